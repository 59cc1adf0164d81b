"""The base class of FreddyFractalViewer, under the name of the course's module."""

from __future__ import annotations

from types import SimpleNamespace
from typing import Any

# The styles of create_arc.
ARC = "arc"
CHORD = "chord"
PIESLICE = "pieslice"


class App:
    """Making an App opens its window. The window is drawn again after each key."""

    def __init__(self, width: int = 300, height: int = 300) -> None:
        import tkinter  # only now, so that the other exercises run on a Python that lacks it

        self.width = width
        self.height = height
        window = tkinter.Tk()
        window.title(type(self).__name__)
        self._canvas = tkinter.Canvas(window, width=width, height=height, background="white", highlightthickness=0)
        self._canvas.pack()
        window.bind("<Key>", lambda event: self._press(event.keysym))
        self.appStarted()
        self.redrawAll(self._canvas)
        window.mainloop()

    def appStarted(self) -> None:
        """Is called once, before anything is drawn."""

    def keyPressed(self, event: Any) -> None:
        """Is called for each key. event.key is its name, such as 'Up' or 'a'."""

    def redrawAll(self, canvas: Any) -> None:
        """Draws everything on an empty canvas of Tk's."""

    def _press(self, key: str) -> None:
        self.keyPressed(SimpleNamespace(key=key))
        self._canvas.delete("all")
        self.redrawAll(self._canvas)
