"""Writes a student's value as a literal that Puzzlebench can read."""

import reprlib

from .reprs import is_grid

MOST_ITEMS = 20_000  # far more than any right answer has
DEEPEST = 50
reprlib.aRepr.maxother = 200


class NotLiteral(Exception):
    """The value is too large, holds itself, or is of a class that has no literal."""


def describe(value):
    try:
        return {"text": repr(Simplifier().simplify(value, 0)), "literal": True}
    except NotLiteral:
        pass
    try:
        return {"text": reprlib.repr(value)[:MOST_ITEMS]}
    except ValueError:  # Python refuses to write an integer of many thousand digits
        return {"text": "a value too large to show"}


class Simplifier:
    """Turns a grid into its rows, and a subclass such as a named tuple into its built-in class."""

    def __init__(self):
        self.items = 0

    def simplify(self, value, depth):
        self.items += 1 + (len(value) if isinstance(value, str) else 0)
        if self.items > MOST_ITEMS or depth > DEEPEST:
            raise NotLiteral
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, int) and value.bit_length() > 1000:
            raise NotLiteral
        for scalar in (int, float, str):
            if isinstance(value, scalar):
                return scalar(value)
        for collection in (list, tuple, set):
            if isinstance(value, collection):
                return collection(self.simplify(item, depth + 1) for item in value)
        if isinstance(value, dict):
            return {self.simplify(key, depth + 1): self.simplify(item, depth + 1) for key, item in value.items()}
        if is_grid(value):
            rows = [[value.get(x, y) for x in range(value.width)] for y in range(value.height)]
            return self.simplify(rows, depth)
        raise NotLiteral
