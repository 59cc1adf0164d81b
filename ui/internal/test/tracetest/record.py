"""Runs the code in a request on standard input, and prints its calls, lines and returns as JSON."""

import json
import sys

FILE = "<trace>"
HIDDEN = ("self", "canvas")

request = json.load(sys.stdin)
names = {}
exec(request["prelude"], names)
exec(compile(request["code"], FILE, "exec"), names)
exec(request["setup"], names)
show = eval("lambda name, value: " + (request["show"] or "repr(value)"), names)
events = []
stack = []
running = {}  # the line that each frame of the stack is running


def describe(frame):
    variables = sorted(f"{name}={show(name, value)}" for name, value in frame.f_locals.items() if name not in HIDDEN)
    return f"{frame.f_code.co_name}({', '.join(variables)})"


def add(kind, line, frames, value=""):
    events.append({"kind": kind, "line": line - 1, "frames": "\n".join(map(describe, frames)), "value": value})


def record(frame, event, value):
    if frame.f_code.co_filename != FILE or frame.f_code.co_name not in request["functions"]:
        return None
    if event == "call":
        line = stack[-1].f_lineno if stack else 0
        stack.append(frame)
        add("call", line, stack)
    elif event == "line":
        if frame in running:
            add("line", running[frame], [frame])
        running[frame] = frame.f_lineno
    elif event == "return":
        add("return", frame.f_lineno, stack, show(None, value))
        del running[stack.pop()]
    return record


sys.settrace(record)
eval(request["call"], names)
sys.settrace(None)
json.dump(events, sys.stdout)
