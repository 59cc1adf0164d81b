"""What the course gives its students: the Grid class, and the functions that they may call unwritten."""

import builtins
import contextlib
import sys
import types


class Grid:
    """A table of values, None at first. x is the column and y the row, from 0."""

    def __init__(self, width, height):
        self.width = width
        self.height = height
        self.array = [[None] * width for _ in range(height)]

    @staticmethod
    def build(rows):
        if not rows or any(len(row) != len(rows[0]) for row in rows):
            raise ValueError("Grid.build needs a list of rows of one length")
        grid = Grid(len(rows[0]), len(rows))
        grid.array = [list(row) for row in rows]
        return grid

    def in_bounds(self, x, y):
        return 0 <= x < self.width and 0 <= y < self.height

    def get(self, x, y):
        self._check(x, y)
        return self.array[y][x]

    def set(self, x, y, val):
        self._check(x, y)
        self.array[y][x] = val

    def copy(self):
        return Grid.build(self.array)

    def __repr__(self):
        return repr(self.array)

    def _check(self, x, y):
        if not self.in_bounds(x, y):
            raise IndexError(f"x={x}, y={y} is outside a grid of width {self.width} and height {self.height}")


HELPERS = {}


def install():
    """Makes "from grid import Grid" work, and lets a file use Grid with no import."""
    sys.modules["grid"] = types.ModuleType("grid")
    sys.modules["grid"].Grid = Grid
    vars(builtins).update(Grid=Grid)


def supply(sources):
    for name, source in sources.items():
        scope = {}
        exec(source, scope)
        HELPERS[name] = scope[name]
    vars(builtins).update(HELPERS)


@contextlib.contextmanager
def helper_in_place(module, name):
    """Puts one of our helpers in place of the student's for a while. With no name it does nothing."""
    if not name:
        yield
        return
    theirs = getattr(module, name)
    setattr(module, name, HELPERS[name])
    try:
        yield
    finally:
        setattr(module, name, theirs)
