"""Times Puzzlebench and its peers as whole processes, taking turns. Run by compare.sh."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from ortools.sat.python import cp_model

OURS, DATA = sys.argv[1], Path(sys.argv[2])


def run(command, stdin=""):
    """Returns the seconds that a command took, and its output."""
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+", errors="replace") as sink:
        source.write(stdin)
        source.seek(0)
        start = time.perf_counter()
        status = subprocess.run(command, stdin=source, stdout=sink, check=False).returncode
        seconds = time.perf_counter() - start
        if status > 1:
            sys.exit(f"{command} failed")
        sink.seek(0)
        return seconds, sink.read()


def medians(*commands, stdin="", rounds=15):
    times = [[run(command, stdin)[0] for command in commands] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times)]


def report(work, peer, theirs, ours, remark=""):
    print(f"| {work} | {peer} | {theirs * 1000:,.0f} ms | {ours * 1000:,.1f} ms | {theirs / ours:.1f}×{remark} |", flush=True)


def table(name):
    return [line.split("\t") for line in (DATA / name).read_text().splitlines()[1:]]


def placements(board, row, col):
    """Yields the cells of each rectangle that the clue at row and col could take."""
    rows, cols, area = len(board), len(board[0]), board[row][col]

    def clear(r, left, right):
        return all(not board[r][c] or (r, c) == (row, col) for c in range(left, right))

    widest = cols if area == "?" else area
    for left in range(col, max(col - widest, -1), -1):
        for right in range(col + 1, min(left + widest, cols) + 1):
            if not clear(row, left, right):
                break
            if area != "?" and area % (right - left):
                continue
            first, last = row, row
            while first > 0 and clear(first - 1, left, right):
                first -= 1
            while last < rows - 1 and clear(last + 1, left, right):
                last += 1
            for top in range(first, row + 1):
                for bottom in range(row, last + 1):
                    if area in ("?", (bottom - top + 1) * (right - left)):
                        yield [(r, c) for r in range(top, bottom + 1) for c in range(left, right)]


def cp_sat(board):
    """Returns CP-SAT's verdict and its solving time on one worker, without the time to build the model."""
    model, covers, choices = cp_model.CpModel(), {}, []
    clues = [(r, c) for r, line in enumerate(board) for c, area in enumerate(line) if area]
    for clue in clues:
        options = []
        for cells in placements(board, *clue):
            options.append(model.NewBoolVar(""))
            for cell in cells:
                covers.setdefault(cell, []).append(options[-1])
        model.AddExactlyOne(options)
        choices += options
    areas = [board[r][c] for r, c in clues]
    must_cover = "?" in areas or sum(areas) >= len(board) * len(board[0])
    for r, line in enumerate(board):
        for c in range(len(line)):
            (model.AddExactlyOne if must_cover else model.AddAtMostOne)(covers.get((r, c), []))
    solver, seconds = cp_model.CpSolver(), 0
    solver.parameters.num_search_workers = 1
    for verdict in ("none", "unique"):
        status = solver.Solve(model)
        seconds += solver.WallTime()
        if status == cp_model.INFEASIBLE:
            return verdict, seconds
        model.AddBoolOr([choice.Not() for choice in choices if solver.Value(choice)])
    return "multiple", seconds


def published():
    ids = "".join(row[-1] + "\n" for row in table("shikaku-published.tsv")) * 50
    printing = ["sgt-rect", "--print", "1x1"]
    solved, plain, ours = medians(printing + ["--with-solutions"], printing, [OURS, "solve", "--json"], stdin=ids)
    report("Solve 5,000 published puzzles", "sgt-rect", solved - plain, ours)


def stress():
    rows = table("rectangula-stress.tsv")
    text = "".join(row[-1] + "\n" for row in rows)
    theirs = [cp_sat(json.loads(line)) for line in run([OURS, "convert", "--to", "python"], text)[1].splitlines()]
    verdicts = [json.loads(line)["verdict"] for line in run([OURS, "solve", "--json"], text)[1].splitlines()]
    if verdicts != [verdict for verdict, _ in theirs]:
        sys.exit("the verdicts differ from CP-SAT's")
    slowest = max(run([OURS, "solve", "--json"], row[-1])[0] for row in rows)
    (ours,) = medians([OURS, "solve", "--json"], stdin=text)
    report(f"Solve {len(rows)} stress boards", "CP-SAT", sum(s for _, s in theirs), ours, f"; slowest board {slowest * 1000:.0f} ms")


def generating():
    def ours(side, grade, seed):
        size = ["--rows", str(side), "--cols", str(side)]
        return run([OURS, "generate", "rectangula", *size, "--difficulty", grade, "--seed", str(seed)])[0]

    times = [(run(["sgt-rect", "--generate", "1", f"50x50#{seed}"])[0], ours(50, "medium", seed), ours(15, "expert", seed)) for seed in range(21)]
    theirs, medium, expert = (statistics.median(column) for column in zip(*times))
    report("Generate one 50×50, medium", "sgt-rect", theirs, medium)
    report("Generate one 15×15, expert", "sgt-rect at 50×50", theirs, expert)


FREDDY = """
startshape teddy []
CF::Background = [b 1]
shape teddy {
  CIRCLE [s 2.1]
  CIRCLE [s 1.9 h 0 sat 0.745 b 0.647]
  CIRCLE [y -0.333 s 1.067]
  CIRCLE [y -0.333 s 0.933 h 34 sat 0.333 b 0.824]
  CIRCLE [x -0.333 y 0.333 s 0.333]
  CIRCLE [x 0.333 y 0.333 s 0.333]
  CIRCLE [y -0.18 s 0.333]
  mouth []
  teddy [x -1.0607 y 1.0607 s 0.5]
  teddy [x 1.0607 y 1.0607 s 0.5]
}
path mouth {
  MOVETO(-0.25, -0.5) ARCTO(0, -0.5, 0.125) ARCTO(0.25, -0.5, 0.125)
  STROKE(0.0667) []
}
"""


def drawing():
    """Context Free also stops at shapes under a pixel, so its Freddy needs no depth."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "freddy.cfdg").write_text(FREDDY)
        peer = ["cfdg", "-q", "-w", "1600", "-h", "1000", f"{folder}/freddy.cfdg", f"{folder}/theirs.png"]
        ours = [OURS, "draw", "freddy", "--depth", "20", "--width", "1600", "--height", "1000", "-o", f"{folder}/ours.png"]
        report("Draw Freddy at depth 20, 1600×1000 PNG", "Context Free", *medians(peer, ours))


def largest_file():
    with tempfile.TemporaryDirectory() as root:
        for n in range(100_000):
            path = Path(root, str(n // 10_000), str(n // 100), str(n))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(bytes(n % 50))
        peer = ["find", root, "-type", "f", "-printf", "%s %p\\n"]
        report("Find the largest of 100,000 files", "find", *medians(peer, [OURS, "eval", f"findLargestFile({root!r})"]))


print("| Work | Peer | Peer's time | Ours | Ratio |\n|---|---|---|---|---|")
for comparison in (published, stress, generating, drawing, largest_file):
    if comparison.__name__ in sys.argv[3:] or not sys.argv[3:]:
        comparison()
