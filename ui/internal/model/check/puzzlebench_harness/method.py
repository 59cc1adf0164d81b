"""Watches a call for the course's rules of method. method.go judges what is seen."""

from __future__ import annotations

import collections
import os
import sys
from types import CodeType, FrameType
from typing import Any, Callable

Tracer = Callable[[FrameType, str, Any], Any]

# The library's functions that search a whole tree of folders. Those that take a pattern do so only if it has **.
WALKERS = {"os.walk", "os.fwalk", "pathlib.walk", "pathlib.rglob"}
PATTERN_WALKERS = {"glob.iglob", "pathlib.glob"}
# How many calls of each function have their arguments looked at for subclasses.
INSPECTED_CALLS = 3


class Observer:
    """Watches one call. seen is sent as it is."""

    def __init__(self, path: str, wanted: dict[str, Any]) -> None:
        self.path = path
        self.folder = os.path.dirname(path)
        self.seeks_recursion = bool(wanted.get("recursion"))
        self.sought_bases = set(wanted.get("bases") or ())
        self.files = {os.path.realpath(name) for name in wanted.get("files") or ()}
        self.measured: set[str] = set()
        self.calls: collections.Counter[CodeType] = collections.Counter()
        self.seen: dict[str, Any] = {"bases": []}

    def start(self) -> None:
        sys.settrace(self.on_call)

    def on_call(self, frame: FrameType, event: str, _: object) -> Tracer | None:
        if not (self.seeks_recursion or self.sought_bases or self.files):
            sys.settrace(None)  # nothing is left to see, so the rest runs at full speed
            return None
        code = frame.f_code
        if os.path.dirname(code.co_filename) != self.folder and code.co_name != "solveFromState":
            if self.files:
                self.see_library_call(frame)
            return None
        if self.seeks_recursion and is_recursive(frame):
            self.seeks_recursion = False
            self.seen["recursion"] = True
        self.calls[code] += 1
        if self.sought_bases and self.calls[code] <= INSPECTED_CALLS:
            self.see_subclasses(frame)
        frame.f_trace_lines = False
        return self.on_return if self.files else None

    def see_subclasses(self, frame: FrameType) -> None:
        """Notes the instances that are passed around. To be made and never used is not enough."""
        if frame.f_code.co_name != "__init__":
            bases = {base.__name__ for value in frame.f_locals.values() for base in type(value).__mro__[1:]}
            self.seen["bases"] += bases & self.sought_bases
            self.sought_bases -= bases

    def see_library_call(self, frame: FrameType) -> None:
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        name = f"{package}.{frame.f_code.co_name}"
        if name == "genericpath.getsize":
            self.see_measuring(frame)
        elif name in WALKERS or name in PATTERN_WALKERS and any("**" in str(v) for v in frame.f_locals.values()):
            self.note("walked", name.replace("pathlib.", "Path.").replace("iglob", "glob"), frame)

    def see_measuring(self, frame: FrameType) -> None:
        name = frame.f_locals.get("filename")
        path = os.path.realpath(name) if isinstance(name, (str, os.PathLike)) else ""
        if path in self.files and path in self.measured:
            self.note("measuredTwice", os.path.basename(path), frame)
        self.measured.add(path)

    def on_return(self, frame: FrameType, event: str, returned: object) -> Tracer:
        """Looks for a list of all the files. A helper's own variables may be a list of those still to measure."""
        is_outermost = frame.f_back is None or frame.f_back.f_code.co_filename != self.path
        values = [returned, *frame.f_locals.values()] if is_outermost else [returned]
        if event == "return" and any(map(self.lists_every_file, values)):
            self.note("gathered", frame.f_code.co_name, frame)
        return self.on_return

    def lists_every_file(self, value: object) -> bool:
        """Reports whether a value lists all the files, alone or in pairs with their sizes.

        A right answer may list the winner of each entry of a folder. So this reports false unless some folder
        under the outermost has several files, of which one must have been dropped.
        """
        if not isinstance(value, (list, tuple, set)) or len(value) < len(self.files):
            return False
        parts = [part for item in value for part in (item if isinstance(item, (list, tuple)) else [item])]
        listed = {os.path.realpath(part) for part in parts if isinstance(part, (str, os.PathLike))}
        folders = collections.Counter(map(os.path.dirname, self.files))
        outermost = os.path.commonpath(list(folders))
        return self.files <= listed and any(count > 1 and name != outermost for name, count in folders.items())

    def note(self, fact: str, name: str, frame: FrameType | None) -> None:
        while frame and frame.f_code.co_filename != self.path:
            frame = frame.f_back
        self.seen.setdefault(fact, {"name": name, "line": frame.f_lineno if frame else 0})


def is_recursive(frame: FrameType) -> bool:
    """Reports whether a call is made, directly or not, by another call of the same function."""
    caller = frame.f_back
    while caller and caller.f_code is not frame.f_code:
        caller = caller.f_back
    return caller is not None
