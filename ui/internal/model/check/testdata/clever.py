"""Right answers in other styles: new grids, the library, other ties and orders, and the course's helpers."""

from __future__ import annotations

import collections
import dataclasses
import itertools
import operator
import pathlib
import re

Rect = collections.namedtuple("Rect", "row col width height")


def jumpdown(grid: Undeclared, x, n):
    rows = [[grid.get(col, y) for col in range(grid.width)] for y in range(grid.height)]
    sand = [y for y, row in enumerate(rows) if row[x] == "s"]
    for y in sand:
        rows[y][x] = None
    for y in sand:
        if y + n < len(rows) and rows[y + n][x] != "r":
            rows[y + n][x] = "s"
    return rows


def run_away(grid):
    after = grid.copy()
    for y, x in itertools.product(range(grid.height), range(grid.width)):
        if is_scared(after, x, y):
            after.set(x, y, "y")
            if after.in_bounds(x - 1, y) and not after.get(x - 1, y):
                after.set(x, y, None)
                after.set(x - 1, y, "y")
    return after


def add_mine_counts(grid):
    counts = Grid(grid.width, grid.height)
    for y, x in itertools.product(range(grid.height), range(grid.width)):
        counts.set(x, y, grid.get(x, y) or get_num_mines(grid, x, y))
    return counts


parse_backwards_hashtags = re.compile("[A-Za-z0-9!]*#").findall

censor_chat = lambda message, pattern: "".join(p.strip() or m for m, p in zip(message, pattern))


def parse_liked(s, liked):
    runs = ("".join(run) for ok, run in itertools.groupby(s, lambda c: c.lower() in liked) if ok)
    return [run for run in runs if run[1:]]


def encrypt_double(src1, slug1, src2, slug2, char):
    slug2.reverse()
    return dict(zip(src1 + src2, slug1 + slug2)).get(char.lower(), char)


def findLargestFile(path):
    files = [(f.stat().st_size, str(f.resolve())) for f in pathlib.Path(path).rglob("*") if f.is_file()]
    return max(files, default=(0, ""))[1]


def evalPrefixNotation(L):
    operators = {"+": operator.add, "-": operator.sub, "*": operator.mul}
    stack = []
    for token in reversed(L):
        if isinstance(token, str) and token not in operators:
            raise ValueError(f"Unknown operator: {token}")
        stack.append(operators[token](stack.pop(), stack.pop()) if token in operators else token)
    return stack[0]


def flatten(L):
    while isinstance(L, list) and list in map(type, L):
        L = [leaf for item in L for leaf in (item if isinstance(item, list) else [item])]
    return L


def tilings(board, free):
    """Covers the last free cell first, and so finds other solutions than a search by clue does."""
    if not free:
        yield []
        return
    bottom, right = max(free)
    for top, left in itertools.product(range(bottom + 1), range(right, -1, -1)):
        cells = set(itertools.product(range(top, bottom + 1), range(left, right + 1)))
        if cells <= free and [board[r][c] for r, c in cells if board[r][c]] == [len(cells)]:
            for rest in tilings(board, free - cells):
                yield [Rect(top, left, right - left + 1, bottom - top + 1), *rest]


def solveRectangula(board):
    return next(tilings(board, set(itertools.product(range(len(board)), range(len(board[0]))))), None)


@dataclasses.dataclass
class Unused:
    field: int = 0
