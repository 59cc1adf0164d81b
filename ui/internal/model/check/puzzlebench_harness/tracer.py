"""Records the steps of a call: the calls, lines, returns, exceptions, prints and shapes of the student's file.

A step carries only the variables that have changed in its frame. steps.go puts them together again.

A search has far too many steps to read, so it may be folded. A line or a call of a helper is then recorded only
the first few times that it runs, a recursive call always, and a long dead end as a single call.
"""

from __future__ import annotations

import collections
import dis
import gc
import inspect
import sys
from types import CodeType, FrameType
from typing import Any, Callable, TextIO

from .reprs import LONGEST, UNCHANGING, Writer, is_grid, write_single

MOST_CHARACTERS = 24_000_000  # of values, in all the steps
DEEPEST = 3000
SPARE_FRAMES = 100  # for the tracer's own calls, over the student's deepest
SHOWN_RUNS = 3  # of each line and helper, in a folded search
LONGEST_DEAD_END = 40  # in steps

COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}
RETURNS = {code for name, code in dis.opmap.items() if name.startswith("RETURN")}


class Call:
    """A call under way whose steps are recorded."""

    def __init__(self, frame: FrameType, first_step: int) -> None:
        self.frame = frame
        self.first_step = first_step
        self.values: dict[str, object] = {}
        self.texts: dict[str, str] = {}
        self.line = 0  # of its latest step
        self.has_skipped = False  # lines, since its latest step
        self.has_raised = False
        self.calls = 0  # that have been made under it


class Tracer:
    def __init__(self, path: str, most_steps: int, folds: bool, stop: Callable[[str], None]) -> None:
        """stop ends the process, and is given the kind of problem."""
        self.path = path
        self.most_steps = most_steps
        self.folds = folds
        self.stop = stop
        self.steps: list[dict[str, Any]] = []
        self.stack: list[Call] = []
        self.writer = Writer()
        self.characters = 0
        self.runs: collections.Counter[CodeType | int] = collections.Counter()
        self.latest_detail = 0  # the index of the latest step that a folded search must keep
        self.deepest = min(sys.getrecursionlimit(), DEEPEST)
        self.is_writing = False

    def start(self) -> None:
        sys.setrecursionlimit(sys.getrecursionlimit() + SPARE_FRAMES)
        gc.set_threshold(self.most_steps)  # or the collector would keep going through the steps, none of which it frees
        sys.stdout = sys.stderr = Output(self, sys.stdout)
        sys.settrace(self.on_call)

    def on_call(self, frame: FrameType, event: str, _: object) -> Callable[[FrameType, str, Any], Any] | None:
        code = frame.f_code
        is_own = code.co_filename == self.path and code.co_name not in COMPREHENSIONS
        if not is_own and not (code.co_name == "solveFromState" and self.stack):
            return None
        if self.folds and not self.is_first_runs(code) and all(call.frame.f_code is not code for call in self.stack):
            frame.f_trace = None  # a generator keeps the tracer of its last run
            return None
        if len(self.stack) == self.deepest:
            self.stop("depth")

        if self.folds and self.stack and self.stack[-1].frame.f_trace_lines:
            caller = self.stack[-1]
            if caller.line != caller.frame.f_lineno:  # its line has been left out
                self.add("line", caller.frame)
        self.stack.append(Call(frame, len(self.steps)))
        frame.f_trace_lines = is_own
        count = code.co_argcount + code.co_kwonlyargcount + bool(code.co_flags & inspect.CO_VARARGS)
        step = self.add("call", frame)
        step.update(function=code.co_name, parameters=code.co_varnames[:count])
        if frame.f_trace:
            step["generator"] = True
        return self.on_event

    def is_first_runs(self, place: CodeType | int) -> bool:
        self.runs[place] += 1
        if self.runs[place] > SHOWN_RUNS:
            return False
        self.latest_detail = len(self.steps)
        return True

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Callable[[FrameType, str, Any], Any]:
        if event == "line":
            if not self.folds or self.is_first_runs(frame.f_lineno):
                self.add("line", frame)
            else:
                self.stack[-1].has_skipped = True
        elif event == "return":
            self.on_return(frame, argument)
        elif not issubclass(argument[0], (StopIteration, GeneratorExit)):  # those two are how loops end
            self.stack[-1].has_raised = True
            self.add("exception", frame)["value"] = self.write(argument[1])
        return self.on_event

    def on_return(self, frame: FrameType, value: object) -> None:
        call = self.stack[-1]
        is_long = len(self.steps) - call.first_step > LONGEST_DEAD_END
        if self.folds and is_long and call.first_step > self.latest_detail and is_failure(value):
            del self.steps[call.first_step + 1 :]
            self.steps[-1]["folded"] = call.calls
            call.texts.clear()
            call.values.clear()

        is_returning = frame.f_code.co_code[frame.f_lasti] in RETURNS
        if call.has_raised and value is None and not is_returning:
            self.add("unwind", frame)
        else:
            step = self.add("return", frame)
            step["value"] = self.write(value)
            if frame.f_code.co_flags & inspect.CO_GENERATOR and not is_returning:
                step["generator"] = True
        self.stack.pop()
        if self.stack:
            self.stack[-1].calls += call.calls + 1

    def add_side_effect(self, event: str, text: str = "") -> None:
        """Records a print or a shape, at the line of the present call."""
        if not self.stack or self.is_writing:
            return
        self.characters += len(text)
        if event == "print" == self.steps[-1]["event"] and len(self.steps[-1]["value"]) < LONGEST:
            self.steps[-1]["value"] += text  # print writes each of its arguments by itself
        else:
            self.add(event, self.stack[-1].frame)["value"] = text

    def add(self, event: str, frame: FrameType) -> dict[str, Any]:
        if len(self.steps) >= self.most_steps or self.characters > MOST_CHARACTERS:
            self.stop("steps")
        step: dict[str, Any] = {"event": event, "line": self.line_of(frame)}
        call = self.stack[-1]
        call.line = step["line"]
        if call.has_skipped:
            step["skipped"] = True
            call.has_skipped = False
        changes = self.changes(call)
        if changes:
            step["changes"] = changes
        self.steps.append(step)
        return step

    def line_of(self, frame: FrameType) -> int:
        """Returns the line that a frame is at. The supplied solver is shown at the line that called it."""
        while frame.f_code.co_filename != self.path and frame.f_back:
            frame = frame.f_back
        return frame.f_lineno or frame.f_code.co_firstlineno

    def changes(self, call: Call) -> list[dict[str, object]]:
        changes: list[dict[str, object]] = []
        values, texts = call.values, call.texts
        for name, value in call.frame.f_locals.items():
            is_same = values.get(name, call) is value
            if is_same and type(value) in UNCHANGING or name[0] == ".":  # the dot marks a variable of Python's own
                continue
            text = self.write(value)
            if is_same and text == texts[name]:
                continue
            values[name] = value
            texts[name] = text
            self.characters += len(text)
            changes.append({"name": name, "value": text})
            if type(value) not in UNCHANGING and (isinstance(value, (list, dict, set)) or is_grid(value)):
                changes[-1]["object"] = id(value)
        return changes

    def write(self, value: object) -> str:
        """Returns the text of a value. What the student's __repr__ prints meanwhile is no step."""
        if type(value) in UNCHANGING:
            return write_single(value)
        self.is_writing = True
        text = self.writer.write(value)
        self.is_writing = False
        return text


def is_failure(value: object) -> bool:
    return value is None or value is False or isinstance(value, tuple) and any(item is None for item in value)


class Output:
    """Standard output, with a step for all that is written to it."""

    def __init__(self, tracer: Tracer, stream: TextIO) -> None:
        self.tracer = tracer
        self.stream = stream

    def write(self, text: str) -> int:
        written = self.stream.write(text)
        self.tracer.add_side_effect("print", text[:LONGEST])
        return written

    def __getattr__(self, name: str) -> object:
        return getattr(self.stream, name)
