"""Solves exact cover problems with clingo, on one thread and with its default settings.

clingo gets each problem already ground, in its intermediate format, aspif, so none of its time goes to grounding.
In its own language the program would be:

    { chosen(O) } :- option(O).
    :- required(I), not chosen(O) : covers(O, I).
    :- item(I), 2 { chosen(O) : covers(O, I) }.
"""

import json
import subprocess


def ground(problem):
    """Returns a problem as an aspif program, in which atom n + 1 means that option n is chosen."""
    atoms = range(1, len(problem.options) + 1)
    lines = ["asp 1 0 0", choice_of(atoms)]

    required = set(problem.required)
    for item, options in enumerate(problem.options_by_item()):
        covering = [atoms[option] for option in options]
        if item in required:
            lines.append(at_least_one_of(covering))
        if len(covering) > 1:
            lines.append(at_most_one_of(covering))

    lines.append("0")
    return "\n".join(lines) + "\n"


# A rule in aspif is a 1, a head and a body. Each of those starts with its type, and each list with its length.
NO_HEAD = "0 0"
NO_BODY = "0 0"


def choice_of(atoms):
    return f"1 1 {counted(atoms)} {NO_BODY}"


def at_least_one_of(atoms):
    all_false = [-atom for atom in atoms]
    return f"1 {NO_HEAD} 0 {counted(all_false)}"


def at_most_one_of(atoms):
    bound = 2
    weighted = [f"{atom} 1" for atom in atoms]
    return f"1 {NO_HEAD} 1 {bound} {counted(weighted)}"


def counted(values):
    return " ".join(str(value) for value in [len(values), *values])


def count_solutions(clingo, programs):
    """Returns the number of solutions of each program, up to two, and clingo's own count of the seconds in all.

    That holds reading, preprocessing and search, but not the start of each process.
    """
    command = [clingo, "--mode=clasp", "--models=2", "--quiet", "--outf=2"]
    counts = []
    seconds = 0
    for program in programs:
        # clingo's exit status gives its result, and is not 0 when all is well.
        process = subprocess.run(command, input=program, stdout=subprocess.PIPE, text=True, check=False)
        report = json.loads(process.stdout)
        if report["Result"] == "UNKNOWN":
            raise RuntimeError("clingo gave no verdict")
        counts.append(report["Models"]["Number"])
        seconds += report["Time"]["Total"]
    return counts, seconds
