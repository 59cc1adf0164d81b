"""Stand-ins for the modules that open windows, and for the course's linter and tester.

All that is in them can be called, subclassed and asked for any attribute, and does nothing. The exceptions are
Tk's constants, the canvas and the viewer's base class.
"""

import fnmatch
import importlib.machinery
import sys

from . import definitions, recording

WINDOW_MODULES = ["tkinter", "turtle", "cmu_112_graphics*", "basic_graphics"]
OTHER_MODULES = ["cs112_*", "hw*_rectangula_tester"]

# What "import *" brings.
EXPORTS = """
    Tk Toplevel Canvas Frame Label Button Entry Text Menu Listbox Scale Scrollbar Checkbutton Radiobutton
    PhotoImage StringVar IntVar BooleanVar TclError mainloop messagebox simpledialog
    App TopLevelApp ModalApp Mode runApp Turtle Screen done testSolveRectangula playRectangula
""".split()

CONSTANT_NAMES = """
    ALL ARC BEVEL BOTH BOTTOM BUTT CENTER CHORD DISABLED END FIRST HIDDEN LAST LEFT MITER NONE NORMAL PIESLICE
    PROJECTING RIGHT ROUND TOP N NE E SE S SW W NW X Y
""".split()
CONSTANTS = {name: name.lower() for name in CONSTANT_NAMES}


def install(saw_window):
    sys.meta_path.insert(0, Importer(saw_window))


def matches(module_name, patterns):
    package = module_name.partition(".")[0]
    return any(fnmatch.fnmatchcase(package, pattern) for pattern in patterns)


class Importer:
    def __init__(self, saw_window):
        self.saw_window = saw_window

    def find_spec(self, name, path=None, target=None):
        if matches(name, WINDOW_MODULES + OTHER_MODULES):
            return importlib.machinery.ModuleSpec(name, self, is_package=True)
        return None

    def create_module(self, _):
        return None

    def exec_module(self, module):
        on_use = self.saw_window if matches(module.__name__, WINDOW_MODULES) else lambda: None
        stand_in = new_stand_in(on_use)
        module.__all__ = EXPORTS + CONSTANT_NAMES
        vars(module).update(CONSTANTS, Canvas=recording.Canvas, TclError=recording.TclError)
        module.App = new_app(on_use)
        module.__getattr__ = lambda name: attribute(stand_in, name)


def attribute(stand_in, name):
    if name.startswith("__"):
        raise AttributeError(name)
    return stand_in


def new_stand_in(on_use):
    class StandInType(type):
        def __getattr__(cls, name):
            return attribute(StandIn, name)

    class StandIn(metaclass=StandInType):
        def __init__(self, *args, **keywords):
            on_use()

        def __getattr__(self, name):
            return attribute(StandIn, name)

    return StandIn


def new_app(on_use):
    class App(definitions.App):
        def __init__(self, *args, **keywords):
            on_use()
            super().__init__(*args, **keywords)

    return App
