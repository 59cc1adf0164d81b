"""Answers requests: parse the file, run one of its statements, list its names, or make a call."""

import __future__

import ast
import base64
import builtins
import inspect
import json
import os
import random
import sys
import types

from . import course, definitions, recording, standins, values
from .guard import Guard
from .method import Observer
from .sandbox import Sandbox
from .tracer import Tracer

MODULE_NAME = "student_file"  # not __main__, so that code under that test stays out of the way
USED_BY_CASES = ("repr", "str", "Grid")  # so a call never takes these from the file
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
        random.seed(0)  # so that code which uses it gets the same result on every run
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
        statement = self.statements[request["statement"]]
        if definitions.is_viewer(statement) and definitions.replace_missing_bases(statement, vars(self.module)):
            vars(builtins).update(standins.CONSTANTS)  # the missing module would have brought them
        self.start_recording()
        tree = ast.Module([statement], type_ignores=[])
        exec(compile(tree, self.guard.path, "exec", self.future_flags), vars(self.module))
        return {}

    def names(self, request):
        """Describes the exercises that the file defines, and lists the functions and classes that it wrote itself."""
        found = {name: definitions.describe(self.module, self.statements, name) for name in request["names"]}
        own = [
            name
            for name, value in vars(self.module).items()
            if (inspect.isfunction(value) or inspect.isclass(value)) and value.__module__ == MODULE_NAME
        ]
        return {"defined": {name: found[name] for name in found if found[name]}, "own": own}

    def call(self, request):
        """Runs statements that end in an expression. If that is a call of the exercise, it reports the arguments."""
        name = request.get("function")
        *steps, last = ast.parse(request["code"], "in your call").body
        if not isinstance(last, ast.Expr):
            raise SyntaxError("the last statement must be a call")
        is_direct = isinstance(last.value, ast.Call) and getattr(last.value.func, "id", None) == name
        arguments = []

        def recorded(*given, **keywords):
            if request.get("takesGrid") and given and isinstance(given[0], list):
                given = (course.Grid.build(given[0]), *given[1:])
            arguments[:] = [value for value in given if value is not scope["canvas"]]
            if is_direct and not keywords:
                self.guard.seen["arguments"] = [values.describe(value) for value in arguments]
            return function(*given, **keywords)

        self.start_recording()
        scope = {key: value for key, value in vars(self.module).items() if key not in USED_BY_CASES}
        if request.get("hidesGlobals"):
            scope.clear()
        scope.update(canvas=course.DrawCanvas())
        if name:
            function = definitions.find(self.module, request["definition"])
            scope[name] = recorded
        in_folder = self.sandbox.in_folder(request.get("folder"))
        with course.helper_in_place(self.module, request.get("helper")), in_folder:
            self.watch(request)
            try:
                exec(compile(ast.Module(steps, type_ignores=[]), "<call>", "exec"), scope)
                result = eval(compile(ast.Expression(last.value), "<call>", "eval"), scope)
            finally:
                sys.settrace(None)
        return {"value": values.describe(result), "argument": values.describe(arguments[0] if arguments else None)}

    def start_recording(self):
        return recording.start(self.guard.path, lambda: self.guard.stop("shapes"))

    def watch(self, request):
        """Starts what a call asks for. The results go in guard.seen, so that they are sent even if it is cut short."""
        drawing = self.start_recording()
        self.guard.seen["drawing"] = drawing.result
        if request.get("mostSteps"):
            tracer = Tracer(self.guard.path, request["mostSteps"], request.get("folds", False), self.guard.stop)
            drawing.count_steps = lambda: len(tracer.steps)
            drawing.on_shape = lambda: tracer.add_side_effect("draw")
            self.guard.seen["steps"] = tracer.steps
            tracer.start()
        elif request.get("observe"):
            observer = Observer(self.guard.path, request["observe"])
            self.guard.seen["observed"] = observer.seen
            observer.start()


def is_optional(statement, own_names):
    """Reports whether a statement looks like a test or a main program, rather than a definition."""
    if isinstance(statement, DEFINITIONS):
        return False
    if isinstance(statement, (ast.Expr, ast.Assert, ast.While)):
        return True
    called = {getattr(node.func, "id", None) for node in ast.walk(statement) if isinstance(node, ast.Call)}
    return "input" in called or not called.isdisjoint(own_names)
