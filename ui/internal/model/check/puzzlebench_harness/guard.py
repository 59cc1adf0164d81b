"""Runs the student's code within limits of time, memory and output, and sends the reply.

Code that breaks a limit could catch any exception that we raised in it. So the guard replies
from where it is and ends the process, and Puzzlebench starts another.
"""

import builtins
import contextlib
import dis
import io
import json
import os
import sys
import threading
import traceback

from .alarm import Alarm
from .sandbox import Refused

MEMORY_LIMIT = 512 << 20  # memoryLimit in problem.go
OUTPUT_LIMIT = 16 << 20
FILE_LIMIT = 64 << 20
LONGEST_MESSAGE = 300
KEPT_OUTPUT = 2000


class Guard:
    def __init__(self, replies):
        self.path = None  # of the student's file
        self.replies = replies
        self.pid = os.getpid()
        self.main_thread = threading.get_ident()
        self.replying = threading.RLock()
        self.seen = {"printed": 0}  # what the present request has done on the side
        self.reserve = bytes(8 << 20)  # given up to report that memory has run out

        self.output = io.TextIOWrapper(io.BufferedWriter(Output(self)), "utf-8", "backslashreplace", line_buffering=True)
        sys.stdout = sys.stderr = self.output
        sys.stdin = io.TextIOWrapper(io.BufferedReader(Input(self)), "utf-8")
        builtins.input = lambda prompt="": self.stop("input")
        self.alarm = Alarm(lambda: self.stop("time"))
        limit_memory()

    def run(self, action, request):
        """Sends the reply to one request."""
        self.seen = {"printed": 0}
        self.alarm.start(request["seconds"])
        try:
            reply = action(request)
        except MemoryError as error:
            self.reserve = None
            self.stop("memory", self.line_in(traceback.walk_tb(error.__traceback__)))
        except BaseException as error:
            reply = {"problem": self.describe(error)}
        with contextlib.suppress(ValueError):  # the file has closed or detached it
            self.output.flush()
        self.send({**reply, **self.seen, "spent": self.alarm.stop()})

    def send(self, reply):
        if os.getpid() != self.pid:  # a copy that the file has forked
            os._exit(0)
        with self.replying:
            self.replies.write(json.dumps(reply, separators=(",", ":"), check_circular=False).encode() + b"\n")
            self.replies.flush()

    def stop(self, kind, line=None):
        """Replies with a problem and ends the process. Any thread may call it."""
        sys.settrace(None)
        if line is None:
            line = self.line_of_thread(self.main_thread)
        with self.replying:
            self.send({"problem": {"kind": kind, "line": line}, **self.seen, "spent": self.alarm.stop()})
            os._exit(0)

    def line_of_thread(self, thread):
        innermost_first = traceback.walk_stack(sys._current_frames()[thread])
        return next((at for frame, at in innermost_first if frame.f_code.co_filename == self.path), 0)

    def describe(self, error):
        line = self.line_in(traceback.walk_tb(error.__traceback__))
        kind = "exception"
        try:
            message = str(error)
        except Exception:
            message = ""
        if isinstance(error, SyntaxError) and error.filename == self.path:
            line = error.lineno
            message = error.msg
        elif isinstance(error, RecursionError):
            kind = "recursion"
        elif isinstance(error, SystemExit):
            kind = "exit"
        elif isinstance(error, Refused):
            kind = "refused"
        return {
            "kind": kind,
            "type": type(error).__name__[:LONGEST_MESSAGE],
            "message": message[:LONGEST_MESSAGE],
            "deliberate": kind == "exception" and self.is_deliberate(error),
            "classes": [base.__name__ for base in type(error).__mro__],
            "line": line,
        }

    def is_deliberate(self, error):
        """Reports whether a raise or an assert in the student's file has raised an error."""
        place = error.__traceback__
        while place and place.tb_next:
            place = place.tb_next
        code = place and place.tb_frame.f_code
        return bool(code) and code.co_filename == self.path and dis.opname[code.co_code[place.tb_lasti]] == "RAISE_VARARGS"

    def line_in(self, outermost_first):
        """Returns the innermost line that is in the student's file, or 0."""
        innermost = 0
        for frame, line in outermost_first:
            if frame.f_code.co_filename == self.path:
                innermost = line
        return innermost

    def saw_refusal(self, error):
        """Keeps the first refusal of a request, since the code may catch the error."""
        line = self.line_of_thread(threading.get_ident())
        self.seen.setdefault("refused", {**self.describe(error), "line": line})

    def saw_window(self):
        self.seen["window"] = True


class Output(io.RawIOBase):
    """Counts what is printed, and keeps the start of it."""

    def __init__(self, guard):
        self.guard = guard

    def writable(self):
        return True

    def fileno(self):
        return 1

    def write(self, data):
        if self.guard.seen["printed"] < KEPT_OUTPUT:
            text = bytes(data[:KEPT_OUTPUT]).decode(errors="replace")
            self.guard.seen["output"] = self.guard.seen.get("output", "") + text
        self.guard.seen["printed"] += len(data)
        if self.guard.seen["printed"] > OUTPUT_LIMIT:
            self.guard.stop("output")
        return len(data)


class Input(io.RawIOBase):
    """Stops the code that reads it."""

    def __init__(self, guard):
        self.guard = guard

    def readable(self):
        return True

    def readinto(self, _):
        self.guard.stop("input")


def limit_memory():
    """Limits the heap and the size of a file, and turns core files off. Windows has no such module, and uses its job object."""
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (FILE_LIMIT, FILE_LIMIT))
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, MEMORY_LIMIT))
