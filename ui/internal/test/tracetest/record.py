"""Runs the code in a request on standard input, and prints its calls and returns as JSON."""

import json
import sys

FILE = "<trace>"

request = json.load(sys.stdin)
names = {}
exec(compile(request["code"], FILE, "exec"), names)
exec(request["setup"], names)
events = []


def record(frame, event, value):
    function = frame.f_code.co_name
    if frame.f_code.co_filename != FILE or function not in request["functions"]:
        return
    if event == "call":
        line = frame.f_back.f_lineno - 1 if events else -1
        text = eval(request["arguments"], {**names, **frame.f_locals})
        events.append({"function": function, "line": line, "text": text})
    elif event == "return":
        text = eval(request["value"] or "repr(value)", {**names, "value": value})
        events.append({"function": function, "line": frame.f_lineno - 1, "text": text, "return": True})


sys.setprofile(record)
eval(request["call"], names)
sys.setprofile(None)
json.dump(events, sys.stdout)
