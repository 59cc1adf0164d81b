"""Answers requests: parse the file, run one of its statements, list its names, or make a call."""

import __future__

import ast
import base64
import inspect
import json
import os
import sys
import types

from . import course, standins, values
from .guard import Guard
from .sandbox import Sandbox

MODULE_NAME = "student_file"  # not __main__, so that code under that test stays out of the way
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def serve():
    requests, replies = take_standard_streams()
    sandbox = Sandbox("work", student_file=sys.argv[1])
    guard = Guard(replies)
    sandbox.on_refusal = guard.saw_refusal
    student = Student(guard, sandbox)
    course.install()
    standins.install(guard.saw_window)
    os.chdir("work")

    guard.send({"pid": os.getpid()})
    for line in requests:
        request = json.loads(line)
        guard.run(getattr(student, request["action"]), request)
    os._exit(0)


def take_standard_streams():
    """Returns private copies of standard input and output, and points the originals at nothing."""
    requests = os.fdopen(os.dup(0), "rb")
    replies = os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nothing, descriptor)
    return requests, replies


class Student:
    """The student's file. Each public method is an action, and returns the fields of its reply."""

    def __init__(self, guard, sandbox):
        self.guard = guard
        self.sandbox = sandbox
        self.module = None
        self.statements = []
        self.future_flags = 0

    def parse(self, request):
        path = request["path"]
        self.guard.path = path
        course.supply(request.get("supplied", {}))
        source = base64.b64decode(request["source"])
        # Some syntax errors, such as a return outside a function, are found only by compiling.
        code = compile(source, path, "exec")
        self.future_flags = code.co_flags & __future__.annotations.compiler_flag
        self.statements = ast.parse(source, path).body

        self.module = types.ModuleType(MODULE_NAME)
        self.module.__file__ = path
        sys.modules[MODULE_NAME] = self.module
        sys.argv = [path]
        sys.path[0] = os.path.dirname(path)

        own = {node.name for node in self.statements if isinstance(node, DEFINITIONS)}
        return {"statements": [{"line": node.lineno, "optional": is_optional(node, own)} for node in self.statements]}

    def execute(self, request):
        tree = ast.Module([self.statements[request["statement"]]], type_ignores=[])
        exec(compile(tree, self.guard.path, "exec", self.future_flags), vars(self.module))
        return {}

    def names(self, _):
        """Lists all that can be called, and those functions and classes that the file wrote itself."""
        found = {name: value for name, value in vars(self.module).items() if callable(value)}
        own = [
            name
            for name, value in found.items()
            if (inspect.isfunction(value) or inspect.isclass(value)) and value.__module__ == MODULE_NAME
        ]
        return {"callable": list(found), "own": own}

    def call(self, request):
        """Runs statements that end in an expression, and reports what became of the first argument."""
        name = request["function"]
        function = getattr(self.module, name)
        arguments = []

        def recorded(*given):
            arguments.extend(given)
            return function(*given)

        scope = {name: recorded, "Grid": course.Grid}
        *steps, last = ast.parse(request["code"]).body
        in_scratch = self.sandbox.in_scratch(request.get("inScratch", False))
        with course.helper_in_place(self.module, request.get("helper")), in_scratch:
            exec(compile(ast.Module(steps, type_ignores=[]), "<call>", "exec"), scope)
            result = eval(compile(ast.Expression(last.value), "<call>", "eval"), scope)
        return {"value": values.describe(result), "argument": values.describe(arguments[0])}


def is_optional(statement, own_names):
    """Reports whether a statement looks like a test or a main program, rather than a definition."""
    if isinstance(statement, DEFINITIONS):
        return False
    if isinstance(statement, (ast.Expr, ast.Assert, ast.While)):
        return True
    called = {getattr(node.func, "id", None) for node in ast.walk(statement) if isinstance(node, ast.Call)}
    return "input" in called or not called.isdisjoint(own_names)
