"""Right answers as a beginner writes them: loops, and grids that are changed in place."""

import os

from grid import Grid


def jumpdown(grid, x, n):
    y = grid.height
    while y > 0:
        y -= 1
        if grid.get(x, y) != "s":
            continue
        grid.set(x, y, None)
        if y + n < grid.height and grid.get(x, y + n) is None:
            grid.set(x, y + n, "s")


def is_scared(grid, x, y):
    if grid.get(x, y) not in ["p", "y"]:
        return False
    above = y > 0 and grid.get(x, y - 1) == "b"
    beside = x + 1 < grid.width and grid.get(x + 1, y) == "b"
    return above or beside


def run_away(grid):
    for i in range(grid.width * grid.height):
        y, x = divmod(i, grid.width)
        if is_scared(grid, x, y):
            grid.set(x, y, None)
            can_move = x > 0 and grid.get(x - 1, y) is None
            grid.set(x - 1 if can_move else x, y, "y")
    return grid


def get_num_mines(grid, x, y):
    count = 0
    for row in range(grid.height):
        for col in range(grid.width):
            if max(abs(row - y), abs(col - x)) == 1 and grid.get(col, row) == "m":
                count += 1
    return count


def add_mine_counts(grid):
    for y in range(grid.height):
        for x in range(grid.width):
            if grid.get(x, y) is None:
                grid.set(x, y, get_num_mines(grid, x, y))


def parse_backwards_hashtags(s):
    tags = []
    word = ""
    for c in s:
        if c == "#":
            tags.append(word + c)
        word = word + c if c.isalnum() or c == "!" else ""
    return tags


def parse_liked(s, liked):
    words = [""]
    for c in s:
        if c.lower() in liked:
            words[-1] += c
        else:
            words.append("")
    return [word for word in words if len(word) > 1]


def censor_chat(message, pattern):
    letters = list(message)
    for i, mark in enumerate(pattern):
        if mark == "x":
            letters[i] = "x"
    return "".join(letters)


def encrypt_double(src1, slug1, src2, slug2, char):
    for i in range(len(src1)):
        if src1[i] == char.lower():
            return slug1[i]
        if src2[i] == char.lower():
            return slug2[-1 - i]
    return char


def largest(path):
    if os.path.isfile(path):
        return path, os.path.getsize(path)
    best = ("", -1)
    for name in sorted(os.listdir(path)):
        found = largest(path + "/" + name)
        if found[1] > best[1]:
            best = found
    return best


def findLargestFile(path):
    return largest(path)[0]


def evalPrefixNotation(L):
    first = L.pop(0)
    if isinstance(first, int):
        return first
    if first not in "+-*":
        raise Exception("Unknown operator: " + first)
    a = evalPrefixNotation(L)
    b = evalPrefixNotation(L)
    return {"+": a + b, "-": a - b, "*": a * b}[first]


def line_of(i):
    side, place = divmod(i, 6)
    if place == 0:
        return [(k, 4 - k if side % 2 else k) for k in range(5)]
    at = place - 1 if side < 2 else 5 - place
    return [(at, k) if side % 2 else (k, at) for k in range(5)]


def extend(path, constraints):
    if len(path) == 25:
        return path
    for row, col in line_of(constraints.index(chr(65 + len(path)))):
        if (row, col) not in path and max(abs(row - path[-1][0]), abs(col - path[-1][1])) == 1:
            whole = extend(path + [(row, col)], constraints)
            if whole:
                return whole
    return None


def solveABC(constraints, aLocation):
    path = extend([aLocation], constraints)
    if path is None:
        return None
    return [[chr(65 + path.index((row, col))) for col in range(5)] for row in range(5)]


def flatten(L):
    if not isinstance(L, list):
        return L
    flat = []
    for item in L:
        flat += flatten(item) if isinstance(item, list) else [item]
    return flat


def place(board, clues, used):
    if not clues:
        return []
    row, col = clues[0]
    area = board[row][col]
    for width in range(1, area + 1):
        height = area // width
        for top in range(max(row - height + 1, 0), min(row, len(board) - height) + 1):
            for left in range(max(col - width + 1, 0), min(col, len(board[0]) - width) + 1):
                cells = {(top + r, left + c) for r in range(height) for c in range(width)}
                if len(cells) == area and not cells & used and not cells & set(clues[1:]):
                    rest = place(board, clues[1:], used | cells)
                    if rest is not None:
                        return [(top, left, width, height)] + rest
    return None


def solveRectangula(board):
    return place(board, [(r, c) for r in range(len(board)) for c in range(len(board[0])) if board[r][c]], set())


class PunchCard:
    def __init__(self, m, n, holes=()):
        self.m, self.n, self.holes = m, n, set(holes)
        assert m >= 2 and n >= 2 and all(self.has(r, k) for r, k in holes), "invalid punch card"

    def has(self, r, k):
        return 0 <= r < self.m and 0 <= k < self.n

    def __repr__(self):
        return f"PunchCard({self.m}, {self.n}, {sorted(self.holes)})"

    def __str__(self):
        return "\n".join("".join("#O"[(r, k) in self.holes] for k in range(self.n)) for r in range(self.m))

    def punch(self, r, k):
        assert self.has(r, k), "invalid position"
        assert (r, k) not in self.holes, f"card already punched at position {(r, k)}"
        self.holes.add((r, k))
        return self

    def fill(self, r, k):
        assert self.has(r, k), "invalid position"
        assert (r, k) in self.holes, f"card not punched at position {(r, k)}"
        self.holes.remove((r, k))
        return self

    def issturdy(self):
        for r, k in self.holes:
            gaps = [(r - a) ** 2 + (k - b) ** 2 for a, b in self.holes]
            if gaps.count(1) > 1 or 2 in gaps:
                return False
        return True

    def __eq__(self, other):
        return (self.m, self.n, self.holes) == (other.m, other.n, other.holes)

    def __add__(self, other):
        assert (self.m, self.n) == (other.m, other.n), "punch cards are not the same size"
        return PunchCard(self.m, self.n, self.holes & other.holes)
