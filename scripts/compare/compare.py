"""Times Puzzlebench and its peers, taking turns, and prints a table. compare.sh installs the peers and runs this.

Puzzlebench is always timed as a whole process, once held to one core and once free to use all. Every peer is
single-threaded, and is left free. The general solvers get each board with its rectangles already listed.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import clingo_solver
import exact_cover

HERE = Path(__file__).parent
ALL_CORES = os.sched_getaffinity(0)
ONE_CORE = {max(ALL_CORES)}
VERDICTS = ["none", "unique", "multiple"]  # by the number of solutions, up to two
PUBLISHED_COPIES = 50


class Run(NamedTuple):
    seconds: float
    output: str


def run(command, stdin="", cores=ALL_CORES):
    """Runs a command on some cores. Its input and output are files, so that no time goes to serving a pipe."""
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+", errors="replace") as sink:
        source.write(stdin)
        source.seek(0)

        os.sched_setaffinity(0, cores)  # which the command inherits
        start = time.perf_counter()
        process = subprocess.run(command, stdin=source, stdout=sink, check=False)
        seconds = time.perf_counter() - start
        os.sched_setaffinity(0, ALL_CORES)

        # Puzzlebench's status is 1 if a board has no solution.
        passing = (0, 1) if "solve" in command else (0,)
        if process.returncode not in passing:
            sys.exit(f"{command} failed with status {process.returncode}")
        sink.seek(0)
        return Run(seconds=seconds, output=sink.read())


def is_installed(peer, path):
    """Reports whether a peer's program is there, and says so if it is not."""
    found = Path(path).exists() or shutil.which(path) is not None
    if not found:
        print(f"Skipping {peer}: {path} is not installed.", file=sys.stderr)
    return found


def milliseconds(seconds):
    return f"{seconds * 1000:,.1f} ms"


def print_line(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


class Comparison:
    """The rows of the table. Each method named in GROUPS prints the rows for one kind of work."""

    GROUPS = ["published", "stress", "generating", "drawing", "largest_file"]

    def __init__(self, settings):
        self.ours = settings.ours
        self.data = settings.data
        self.peers = settings.peers
        self.rounds = settings.rounds

    def published(self):
        puzzles = self.read_puzzles("shikaku-published.tsv")
        batch = puzzles * PUBLISHED_COPIES
        work = f"Solve {len(batch.splitlines()):,} published puzzles"
        solve = ["solve", "--json"]

        script = self.peers / "dancing-links" / "dancing_links.mjs"
        if is_installed("dancing-links", script):
            problems = self.problems(puzzles)

            def dancing_links():
                command = ["node", script, str(PUBLISHED_COPIES)]
                return self.run_solver("dancing-links", command, problems, puzzles)

            self.take_turns(work, "dancing-links", dancing_links, solve, batch)

        if is_installed("sgt-rect", "sgt-rect"):

            def sgt_rect():
                """It cannot only solve, so this is the time to print with solutions, less the time without."""
                printing = ["sgt-rect", "--print", "1x1"]
                return run([*printing, "--with-solutions"], batch).seconds - run(printing, batch).seconds

            self.take_turns(work, "sgt-rect", sgt_rect, solve, batch)

    def stress(self):
        puzzles = self.read_puzzles("rectangula-stress.tsv")
        problems = self.problems(puzzles)
        work = f"Solve {len(problems)} stress boards"
        solve = ["solve", "--json"]

        clingo_path = self.peers / "clingo" / "bin" / "clingo"
        if is_installed("clingo", clingo_path):
            programs = [clingo_solver.ground(problem) for problem in problems]

            def clingo():
                counts, seconds = clingo_solver.count_solutions(clingo_path, programs)
                self.check_verdicts("clingo", counts, puzzles)
                return seconds

            self.take_turns(work, "clingo", clingo, solve, puzzles)

        python = self.peers / "ortools" / "bin" / "python"
        if is_installed("CP-SAT", python):
            # It is slow, so it runs only once.
            seconds = self.run_solver("CP-SAT", [python, "-B", HERE / "cp_sat.py"], problems, puzzles)
            self.take_turns(work, "CP-SAT", lambda: seconds, solve, puzzles)

        slowest = max(run([self.ours, *solve], puzzle, ONE_CORE).seconds for puzzle in puzzles.splitlines())
        print(f"Our slowest stress board takes {milliseconds(slowest)} on one core.", file=sys.stderr)

    def generating(self):
        """sgt-rect has no grades, so both rows are set against its 50×50."""
        if not is_installed("sgt-rect", "sgt-rect"):
            return
        rows = [
            ("Generate twenty 50×50, medium", "sgt-rect", "--rows 50 --cols 50"),
            ("Generate twenty 15×15, expert", "sgt-rect at 50×50", "--rows 15 --cols 15 --difficulty expert"),
        ]
        for work, peer, flags in rows:
            samples = []
            for seed in range(self.rounds):
                theirs = run(["sgt-rect", "--generate", "20", f"50x50#{seed}"]).seconds
                args = ["generate", "rectangula", *flags.split(), "--count", "20", "--seed", str(seed)]
                samples.append(self.sample(theirs, args))
            print_row(work, peer, samples)

    def drawing(self):
        if not is_installed("Context Free", "cfdg"):
            return
        size = ["--depth", "25", "--width", "1600", "--height", "1000"]
        for figure in ["freddy", "sierpinski", "tree", "koch", "fern", "carpet", "dragon", "pythagoras", "barnsley", "hilbert"]:
            with tempfile.TemporaryDirectory() as folder:
                cfdg = ["cfdg", "-q", "-w", "1600", "-h", "1000", HERE / f"{figure}.cfdg", f"{folder}/theirs.png"]
                draw = ["draw", figure, *size, "-o", f"{folder}/a.png"]
                self.take_turns(f"Draw {figure}, 1600×1000 PNG", "Context Free", lambda: run(cfdg).seconds, draw)

    def largest_file(self):
        with tempfile.TemporaryDirectory() as root:
            for n in range(100_000):
                path = Path(root, str(n // 10_000), str(n // 100), str(n))
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(bytes(n % 50))

            find = ["find", root, "-type", "f", "-printf", "%s %p\\n"]
            call = ["eval", f"findLargestFile({root!r})"]
            self.take_turns("Find the largest of 100,000 files", "find", lambda: run(find).seconds, call)

    def take_turns(self, work, peer, time_peer, args, stdin=""):
        """Prints a row. In each round it calls time_peer for the peer's seconds, and runs Puzzlebench with args."""
        samples = [self.sample(time_peer(), args, stdin) for _ in range(self.rounds)]
        print_row(work, peer, samples)

    def sample(self, theirs, args, stdin=""):
        """Returns the peer's seconds with ours, on one core and on all."""
        command = [self.ours, *args]
        return theirs, run(command, stdin, ONE_CORE).seconds, run(command, stdin, ALL_CORES).seconds

    def read_puzzles(self, name):
        """Returns the last column of a table in the data folder, a puzzle a line."""
        _, *rows = (self.data / name).read_text().splitlines()
        return "".join(row.split("\t")[-1] + "\n" for row in rows)

    def problems(self, puzzles):
        boards = run([self.ours, "convert", "--to", "python"], puzzles).output
        return [exact_cover.from_board(json.loads(board)) for board in boards.splitlines()]

    def run_solver(self, peer, command, problems, puzzles):
        """Runs cp_sat.py or dancing_links.mjs, checks its verdicts, and returns its own count of the seconds."""
        request = json.dumps([problem._asdict() for problem in problems])
        report = json.loads(run(command, request).output)
        self.check_verdicts(peer, report["counts"], puzzles)
        return report["seconds"]

    def check_verdicts(self, peer, counts, puzzles):
        """Stops the comparison unless the peer's numbers of solutions agree with our verdicts."""
        reports = run([self.ours, "solve", "--json"], puzzles).output.splitlines()
        for number, (report, count) in enumerate(zip(reports, counts, strict=True), start=1):
            ours = json.loads(report)["verdict"]
            if ours != VERDICTS[count]:
                sys.exit(f"Puzzle {number}: our verdict is {ours}, but that of {peer} is {VERDICTS[count]}.")


def print_header():
    titles = ["Work", "Peer", "Peer's time", "Ours, one core", "Ratio", f"Ours, {len(ALL_CORES)} cores", "Ratio"]
    print_line(*titles)
    print("|---" * len(titles) + "|")


def print_row(work, peer, samples):
    theirs, one_core, all_cores = (statistics.median(column) for column in zip(*samples))
    cells = [work, peer, milliseconds(theirs)]
    for ours in (one_core, all_cores):
        cells += [milliseconds(ours), f"{theirs / ours:.1f}×"]
    print_line(*cells)


def main():
    parser = argparse.ArgumentParser(prog="compare.sh", description=__doc__)
    parser.add_argument("--ours", required=True, help="the Puzzlebench to time")
    parser.add_argument("--peers", required=True, type=Path, help="the folder that the peers are installed in")
    parser.add_argument("--data", required=True, type=Path, help="the folder with the two tables of puzzles")
    parser.add_argument("--rounds", default=15, type=int, help="how many runs to take the median of")
    parser.add_argument("--only", nargs="+", default=Comparison.GROUPS, choices=Comparison.GROUPS)
    settings = parser.parse_args()
    if settings.rounds < 1:
        parser.error("--rounds must be at least 1")

    comparison = Comparison(settings)
    print_header()
    for group in settings.only:
        getattr(comparison, group)()


if __name__ == "__main__":
    main()
