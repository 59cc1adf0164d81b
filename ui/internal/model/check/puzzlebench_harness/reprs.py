"""Writes the values of a trace as repr does. A long value is shortened, at a cost that does not grow with it."""

from __future__ import annotations

import itertools
from typing import Any

LONGEST = 500  # characters
MOST_ITEMS = LONGEST // 3  # no collection with more can fit
KEPT_ITEMS = 3  # at each end of a list that is shortened
MOST_BITS = 3 * LONGEST

NUMBERS = {int, float}
UNCHANGING = {int, float, bool, str, type(None)}
BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}"}


class Writer:
    def __init__(self) -> None:
        # The collections that were too long, as their ids and lengths. They are not written in full again.
        self.too_long: set[tuple[int, int]] = set()

    def write(self, value: Any) -> str:
        """Returns the text of any value. An object that is only half made may have no repr yet."""
        try:
            return self.write_collection(value) if type(value) in BRACKETS else write_single(value)
        except Exception:
            return f"<{type(value).__name__}>"

    def write_collection(self, value: Any) -> str:
        if len(value) <= MOST_ITEMS and (id(value), len(value)) not in self.too_long:
            text = repr(value)
            if len(text) <= LONGEST:
                return text
            self.too_long.add((id(value), len(value)))
        if type(value) is list and len(value) > MOST_ITEMS:
            head, tail = value[:KEPT_ITEMS], value[-KEPT_ITEMS:]
            if NUMBERS.issuperset(map(type, head + tail)):  # the usual long list, which is worth a quicker way
                return f"{repr(head)[:-1]}, …, {repr(tail)[1:]} ({len(value)} items)"[:LONGEST]
        if type(value) is dict:
            items = [f"{brief(key)}: {brief(item)}" for key, item in itertools.islice(value.items(), KEPT_ITEMS)]
        else:
            items = [*map(brief, itertools.islice(value, KEPT_ITEMS))]
        if len(value) > KEPT_ITEMS:
            items.append("…")
        if type(value) in (list, tuple):
            items += map(brief, value[max(KEPT_ITEMS, len(value) - KEPT_ITEMS) :])
        brackets = BRACKETS[type(value)]
        return f"{brackets[0]}{', '.join(items)}{brackets[1]} ({len(value)} items)"


def write_single(value: Any) -> str:
    kind = type(value)
    if kind is int:
        return repr(value) if value.bit_length() <= MOST_BITS else f"<an integer of {value.bit_length()} bits>"
    if kind is str:
        text = repr(value[:LONGEST])
    elif kind in UNCHANGING:
        return repr(value)
    elif is_grid(value) and value.width * value.height <= MOST_ITEMS:
        text = repr([[value.get(x, y) for x in range(value.width)] for y in range(value.height)])
    else:
        text = repr(value)
        if text.startswith("<") and " at 0x" in text:  # an address tells nothing
            text = write_object(value)
    return text if len(text) <= LONGEST else text[:LONGEST] + "…"


def is_grid(value: object) -> bool:
    """Reports whether a value is the course's Grid, or the student's own copy of it."""
    return hasattr(value, "get") and all(isinstance(getattr(value, side, None), int) for side in ("width", "height"))


def write_object(value: object) -> str:
    if callable(value) or not hasattr(value, "__dict__"):
        return f"<{getattr(value, '__name__', type(value).__name__)}>"
    return f"{type(value).__name__}({', '.join(f'{name}={brief(item)}' for name, item in vars(value).items())})"


def brief(value: Any) -> str:
    """Writes an item of a value that is too long. What the item holds in turn is left out, unless that is little."""
    kind = type(value)
    if kind in UNCHANGING:
        text = write_single(value)
        return text if len(text) <= 40 else text[:40] + "…"
    if kind not in BRACKETS:
        return f"<{kind.__name__}>"
    if kind is not dict and len(value) <= KEPT_ITEMS + 1 and NUMBERS.issuperset(map(type, value)):
        return repr(value)
    return "…".join(BRACKETS[kind])
