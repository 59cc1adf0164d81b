"""Finds an exercise in the student's file, and tells whether it has been started."""

from __future__ import annotations

import ast
import contextlib
import functools
import inspect
from types import ModuleType
from typing import Any, Callable

VIEWER = "FreddyFractalViewer"
# The exercises that are methods of the viewer, and how many arguments each takes after self.
VIEWER_METHODS = {"teddyFace": 4, "fractalTeddy": 5}
VIEWER_SIZE = 600
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
PLACEHOLDER = 42


class App:
    """The viewer's base class. It opens no window, and so never calls redrawAll."""

    latest: App | None = None

    def __init__(self, *arguments: object, width: int = VIEWER_SIZE, height: int = VIEWER_SIZE, **_: object) -> None:
        self.width = width
        self.height = height
        App.latest = self
        self.appStarted()

    def appStarted(self, *arguments: object, **options: object) -> None:
        pass

    run = setSize = setPosition = showMessage = getUserInput = loadImage = scaleImage = appStarted

    def __repr__(self) -> str:
        return "<viewer>"


def is_viewer(node: ast.stmt) -> bool:
    if not isinstance(node, ast.ClassDef):
        return False
    return node.name == VIEWER or any(isinstance(item, FUNCTIONS) and item.name in VIEWER_METHODS for item in node.body)


def replace_missing_bases(node: ast.ClassDef, names: dict[str, object]) -> bool:
    """Has a class inherit from App if a base of its own is not defined. Reports whether it did that."""
    used = {item.id for base in node.bases for item in ast.walk(base) if isinstance(item, ast.Name)}
    if used <= {*names, "object"}:
        return False
    names["_App"] = App
    node.bases = [ast.copy_location(ast.Name("_App", ast.Load()), node)]
    return True


def viewer_class(module: ModuleType, method: str) -> type | None:
    classes = [value for value in vars(module).values() if inspect.isclass(value)]
    own = [c for c in classes if c.__module__ == module.__name__ or c.__name__ == VIEWER]
    own.sort(key=lambda c: c.__name__ != VIEWER)
    return next((c for c in own if inspect.isfunction(inspect.unwrap(getattr(c, method, len)))), None)


def new_viewer(module: ModuleType, viewer: Any) -> object:
    """Returns a viewer with the attributes that it has when it starts to draw.

    It is made as the file makes it, if the file does. A mistake in that is not one in the drawing, and is passed over.
    """
    with contextlib.suppress(Exception):
        module.runFreddyFractalViewer()
    instance: Any = App.latest
    if not isinstance(instance, viewer):
        instance = viewer.__new__(viewer)
        vars(instance).update(width=VIEWER_SIZE, height=VIEWER_SIZE)
        with contextlib.suppress(Exception):
            instance.__init__(*[VIEWER_SIZE] * count_required(instance.__init__))
    with contextlib.suppress(Exception):
        instance.redrawAll(None)  # it ends at its first use of the canvas
    return instance


def find(module: ModuleType, name: str) -> Callable[..., object]:
    """Returns an exercise, ready to be called. The viewer's methods may also be plain functions."""
    viewer = viewer_class(module, name) if name in VIEWER_METHODS else None
    function: Callable[..., object] = getattr(new_viewer(module, viewer) if viewer else module, name)
    if name in VIEWER_METHODS and not viewer and count_required(function) == VIEWER_METHODS[name] + 1:
        return functools.partial(function, App())
    return function


def parameters_of(function: Callable[..., object]) -> list[inspect.Parameter]:
    try:
        return list(inspect.signature(function).parameters.values())
    except ValueError:  # a built-in function need not have a signature
        return []


def count_required(function: Callable[..., object]) -> int:
    starred = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
    return sum(p.default is p.empty and p.kind not in starred for p in parameters_of(function))


def describe(module: ModuleType, statements: list[ast.stmt], name: str) -> dict[str, object] | None:
    """Returns where an exercise is defined and whether it is still a placeholder, or None if it is not defined."""
    viewer = viewer_class(module, name) if name in VIEWER_METHODS else None
    function = getattr(viewer or module, name, None)
    if not callable(function):
        return None
    if viewer:
        classes = [node for node in statements if isinstance(node, ast.ClassDef) and is_viewer(node)]
        classes.sort(key=lambda node: node.name == viewer.__name__)
        statements = [item for node in classes for item in node.body]
    nodes = [node for node in statements if isinstance(node, (ast.ClassDef, *FUNCTIONS)) and node.name == name]
    parameters = [str(p.replace(annotation=p.empty)) for p in parameters_of(function)]
    description: dict[str, object] = {"arguments": count_required(function), "parameters": parameters}
    if nodes and getattr(function, "__name__", "") == name:
        description.update(line=nodes[-1].lineno, placeholder=is_placeholder(nodes[-1]))
    return description


def is_placeholder(node: ast.AST | None) -> bool:
    """Reports whether some code is only what a starter file has: comments, pass, and return 42."""
    if isinstance(node, (ast.ClassDef, *FUNCTIONS)):
        is_subclass = isinstance(node, ast.ClassDef) and bool(node.bases)
        return not is_subclass and all(map(is_placeholder, node.body))
    if isinstance(node, ast.Return):
        return is_placeholder(node.value)
    if isinstance(node, ast.Dict):
        return bool(node.values) and all(map(is_placeholder, node.values))
    if isinstance(node, ast.Constant):
        return node.value == PLACEHOLDER
    if isinstance(node, ast.Raise):
        return "NotImplementedError" in ast.dump(node)
    return isinstance(node, ast.Pass) or isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
