"""Solves exact cover problems with OR-Tools' CP-SAT, on one worker.

It reads a JSON list of problems (see exact_cover.py), and prints the number of solutions of each, up to two,
and the seconds of solving. The time to build the models is left out.
"""

import json
import sys

from ortools.sat.python import cp_model

from exact_cover import Problem


def count_solutions(problem):
    """Returns the number of solutions, up to two, and the seconds that CP-SAT took."""
    model = cp_model.CpModel()
    chosen = [model.NewBoolVar("") for _ in problem.options]
    required = set(problem.required)
    for item, options in enumerate(problem.options_by_item()):
        covering = [chosen[option] for option in options]
        if item in required:
            model.AddExactlyOne(covering)
        else:
            model.AddAtMostOne(covering)

    solver = cp_model.CpSolver()
    solver.parameters.num_search_workers = 1
    seconds = 0
    for found in range(2):
        status = solver.Solve(model)
        seconds += solver.WallTime()
        if status == cp_model.INFEASIBLE:
            return found, seconds
        # The next solution must leave out one of this one's options.
        model.AddBoolOr([option.Not() for option in chosen if solver.Value(option)])
    return 2, seconds


def main():
    results = [count_solutions(Problem(**fields)) for fields in json.load(sys.stdin)]
    counts, seconds = zip(*results)
    json.dump({"counts": counts, "seconds": sum(seconds)}, sys.stdout)


if __name__ == "__main__":
    main()
