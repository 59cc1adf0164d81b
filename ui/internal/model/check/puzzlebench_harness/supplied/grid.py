"""The table that the exercises on grids are given."""

from __future__ import annotations


class Grid:
    """A table of values, None at first. x is the column and y the row, from 0."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.array: list[list[object]] = [[None] * width for _ in range(height)]

    @staticmethod
    def build(rows: list[list[object]]) -> Grid:
        if not rows or any(len(row) != len(rows[0]) for row in rows):
            raise ValueError("Grid.build needs a list of rows of one length")
        grid = Grid(len(rows[0]), len(rows))
        grid.array = [list(row) for row in rows]
        return grid

    def in_bounds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def get(self, x: int, y: int) -> object:
        self._check(x, y)
        return self.array[y][x]

    def set(self, x: int, y: int, val: object) -> None:
        self._check(x, y)
        self.array[y][x] = val

    def copy(self) -> Grid:
        return Grid.build(self.array)

    def __repr__(self) -> str:
        return repr(self.array)

    def _check(self, x: int, y: int) -> None:
        if not self.in_bounds(x, y):
            raise IndexError(f"x={x}, y={y} is outside a grid of width {self.width} and height {self.height}")
