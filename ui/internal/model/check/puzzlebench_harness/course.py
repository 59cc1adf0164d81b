"""What the course gives its students: the modules in supplied, and the functions that they may call unwritten."""

import builtins
import contextlib
import os
import sys

sys.path.insert(1, os.path.join(os.path.dirname(os.path.abspath(__file__)), "supplied"))

from backtracking import BacktrackingPuzzleSolver, State
from drawcanvas import DrawCanvas
from grid import Grid

HELPERS = {}


def install():
    """Lets a file use the classes and the constants with no import. It may have a backtracking.py of its own."""
    del sys.modules["backtracking"]
    vars(builtins).update(Grid=Grid, DrawCanvas=DrawCanvas, ARM_LENGTH=100, CELL_SIZE=100)
    vars(builtins).update(BacktrackingPuzzleSolver=BacktrackingPuzzleSolver, State=State)


def supply(sources):
    for name, source in sources.items():
        scope = {}
        exec(source, scope)
        HELPERS[name] = scope[name]
    vars(builtins).update(HELPERS)


@contextlib.contextmanager
def helper_in_place(module, name):
    """Puts one of our helpers in place of the student's for a while. With no name it does nothing."""
    if not name:
        yield
        return
    theirs = getattr(module, name)
    setattr(module, name, HELPERS[name])
    try:
        yield
    finally:
        setattr(module, name, theirs)
