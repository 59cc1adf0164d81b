"""A stand-in for Tk's canvas, which records what is drawn on it. Package sketch reads the record."""

from __future__ import annotations

import itertools
import math
import numbers
import re
import sys
from types import FrameType
from typing import Any, Callable, Iterator

MOST_SHAPES = 50_000  # sketch.MostShapes
FARTHEST = 1e6  # in pixels; a shape beyond is brought back to here
MOST_FRAMES = 40  # that are looked at for one shape, or an endless recursion would take seconds to fail
LONGEST_TEXT = 200
USUAL_FONT_SIZE = 13  # in pixels

COMMON_OPTIONS = {"fill", "tag", "tags", "state", "stipple", "offset"}
STROKE_OPTIONS = {"width", "dash", "dashoffset"}
OUTLINE_OPTIONS = STROKE_OPTIONS | {"outline", "outlinestipple", "outlineoffset"}
CURVE_OPTIONS = {"smooth", "splinesteps", "joinstyle"}
OPTIONS = {
    "oval": OUTLINE_OPTIONS,
    "rectangle": OUTLINE_OPTIONS,
    "arc": OUTLINE_OPTIONS | {"start", "extent", "style"},
    "polygon": OUTLINE_OPTIONS | CURVE_OPTIONS,
    "line": STROKE_OPTIONS | CURVE_OPTIONS | {"arrow", "arrowshape", "capstyle"},
    "text": {"text", "anchor", "font", "justify", "width", "angle", "underline"},
}


class TclError(Exception):
    """A call that Tk would refuse."""


class Recording:
    """What one request has drawn, on any canvas. The result is sent as it is."""

    def __init__(self, path: str, when_full: Callable[[], None]) -> None:
        self.path = path
        self.when_full = when_full
        self.count_steps: Callable[[], int] = lambda: 0
        self.on_shape: Callable[[], None] = lambda: None
        self.shapes: list[dict[str, Any]] = []
        self.faces: list[dict[str, float]] = []
        self.result: dict[str, object] = {"shapes": self.shapes, "faces": self.faces}
        self.latest_face: FrameType | None = None

    def add(self, shape: dict[str, Any]) -> None:
        if len(self.shapes) == MOST_SHAPES:
            self.when_full()
        frames = itertools.islice(self.student_frames(), MOST_FRAMES)
        innermost = next(frames, None)
        shape["step"] = self.count_steps()
        self.shapes.append(shape)
        self.on_shape()
        frame = innermost
        while frame and frame.f_code.co_name not in ("teddyFace", "fractalTeddy"):
            frame = next(frames, None)
        if innermost:
            shape["line"] = innermost.f_lineno
        if frame and frame.f_code.co_name == "teddyFace" and frame is not self.latest_face:
            self.latest_face = frame
            self.add_face(frame, list(frames))

    def add_face(self, frame: FrameType, callers: list[FrameType]) -> None:
        """Records a call of teddyFace. The line that placed the face is the one that called its fractalTeddy."""
        code = frame.f_code
        arguments = [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]
        lengths = [length(value) for value in arguments if isinstance(value, numbers.Real)]
        if len(lengths) >= 3 and callers:
            x, y, radius = lengths[:3]
            origin = {"line": callers[:2][-1].f_lineno, "step": self.shapes[-1]["step"], "depth": len(callers)}
            self.faces.append({"x": x, "y": y, "radius": radius, **origin})

    def student_frames(self) -> Iterator[FrameType]:
        frame: FrameType | None = sys._getframe()
        while frame:
            if frame.f_code.co_filename == self.path:
                yield frame
            frame = frame.f_back


current = Recording("", lambda: None)


def start(path: str, when_full: Callable[[], None]) -> Recording:
    """Sends what is drawn from now on to a new recording."""
    global current
    current = Recording(path, when_full)
    return current


def creator(kind: str) -> Callable[..., int]:
    """Returns the method of Canvas that makes a kind of shape."""

    def create(canvas: Canvas, *coordinates: Any, **options: object) -> int:
        if coordinates and isinstance(coordinates[-1], dict):
            coordinates, options = coordinates[:-1], {**coordinates[-1], **options}
        check_options(kind, options)
        shape = {"kind": kind, "coords": read_coordinates(kind, coordinates), **appearance(kind, options)}
        # DrawCanvas has already turned its width and height into the last pixel of the box.
        if sys._getframe(1).f_globals["__name__"] == "drawcanvas":
            shape["exact"] = True
        current.add(shape)
        canvas.created += 1
        canvas.items[canvas.created] = (shape, options)
        return canvas.created

    return create


class Canvas:
    create_oval = creator("oval")
    create_rectangle = creator("rectangle")
    create_arc = creator("arc")
    create_polygon = creator("polygon")
    create_line = creator("line")
    create_text = creator("text")

    def __init__(self, *parent: object, **options: object) -> None:
        self.items: dict[int, tuple[dict[str, Any], dict[str, object]]] = {}
        self.created = 0
        self.configure(**options)

    def configure(self, **options: object) -> None:
        current.result.update({side: length(options[side]) for side in ("width", "height") if side in options})

    config = configure

    def find_withtag(self, tag: object) -> list[int]:
        if isinstance(tag, int):
            return [tag] if tag in self.items else []
        return [item for item, (_, options) in self.items.items() if tag == "all" or tag in tags_of(options)]

    def delete(self, *tags: object) -> None:
        for tag in tags:
            for item in self.find_withtag(tag):
                shape, _ = self.items.pop(item)
                shape["erased"] = current.count_steps() + 1

    def itemconfigure(self, tag: object, **changes: object) -> None:
        for item in self.find_withtag(tag):
            shape, options = self.items[item]
            options.update(changes)
            shape.update(appearance(shape["kind"], options))

    itemconfig = itemconfigure

    def move(self, tag: object, across: float, down: float) -> None:
        self.transform(tag, lambda x: x + across, lambda y: y + down)

    def scale(self, tag: object, x0: float, y0: float, across: float, down: float) -> None:
        self.transform(tag, lambda x: x0 + (x - x0) * across, lambda y: y0 + (y - y0) * down)

    def transform(self, tag: object, *axes: Callable[[float], float]) -> None:
        for item in self.find_withtag(tag):
            shape, _ = self.items[item]
            shape["coords"] = [length(axes[i % 2](n)) for i, n in enumerate(shape["coords"])]

    def tag_lower(self, tag: object, *_: object) -> None:
        """Moves shapes under all the others, even if Tk is asked to put them under just one."""
        moved = {id(self.items[item][0]) for item in self.find_withtag(tag)}
        current.shapes.sort(key=lambda shape: id(shape) not in moved)

    def tag_raise(self, tag: object, *_: object) -> None:
        moved = {id(self.items[item][0]) for item in self.find_withtag(tag)}
        current.shapes.sort(key=lambda shape: id(shape) in moved)

    lower = tag_lower
    lift = tag_raise

    def __getattr__(self, name: str) -> Callable[..., None]:
        """Gives the methods that draw nothing, such as pack and update. A misspelt way to draw is an error."""
        if name.startswith(("_", "create", "draw", "fill")):
            raise AttributeError(f"the canvas has no method {name}")
        return lambda *arguments, **options: None

    def __repr__(self) -> str:
        return "<canvas>"


def check_options(kind: str, options: dict[str, object]) -> None:
    for name in options:
        if name not in OPTIONS[kind] and name not in COMMON_OPTIONS and not name.startswith(("active", "disabled")):
            raise TclError(f"create_{kind} has no option {name}")


def tags_of(options: dict[str, object]) -> list[object]:
    tags = options.get("tags", options.get("tag", ""))
    return list(tags) if isinstance(tags, (list, tuple)) else list(str(tags).split())


def length(value: Any) -> float:
    number = float(value)
    if -FARTHEST <= number <= FARTHEST:
        return number
    if math.isfinite(number):
        return math.copysign(FARTHEST, number)
    raise TclError(f"{number} is not a distance on the canvas")


def flat_lengths(values: tuple[object, ...] | list[object]) -> list[float]:
    lengths = []
    for value in values:
        lengths += flat_lengths(value) if isinstance(value, (list, tuple)) else [length(value)]
    return lengths


def read_coordinates(kind: str, values: tuple[object, ...]) -> list[float]:
    coordinates = flat_lengths(values)
    count = len(coordinates)
    wanted = 2 if kind == "text" else 4
    takes_more = kind in ("line", "polygon")
    if count != wanted and not (takes_more and count > wanted and count % 2 == 0):
        more = " or more, in pairs" if takes_more else ""
        raise TclError(f"create_{kind} takes {wanted} coordinates{more}, and was given {count}")
    return coordinates


def appearance(kind: str, given: dict[str, object]) -> dict[str, object]:
    """Applies Tk's defaults. The colour of a line is sent as its outline."""
    options = {name: value for name, value in given.items() if value is not None}
    fill = str(options.get("fill", "black" if kind in ("line", "polygon", "text") else ""))
    if options.get("state") == "hidden":
        return {"fill": "", "outline": ""}
    if kind == "text":
        text = str(options.get("text", ""))[:LONGEST_TEXT]
        return {"fill": fill, "text": text, "anchor": str(options.get("anchor", "center")), **font(options.get("font"))}

    shape: dict[str, object] = {"width": length(options.get("width", 1))}
    if kind == "line":
        shape.update(outline=fill, arrow=str(options.get("arrow", "none")))
    else:
        shape.update(fill=fill, outline=str(options.get("outline", "" if kind == "polygon" else "black")))
    if kind == "arc":
        shape.update(start=length(options.get("start", 0)), extent=length(options.get("extent", 90)))
        shape.update(style=str(options.get("style", "pieslice")))
    for flag in ("smooth", "dash"):
        if options.get(flag) not in (None, False, "", "false"):
            shape[flag] = True
    return shape


def font(description: object) -> dict[str, object]:
    """Reads a font such as "Arial 12 bold" or ("Arial", 12). A size is in points, or in pixels if it is negative."""
    text = str(description) if isinstance(description, (str, tuple, list)) else ""
    number = re.search(r"-?\b\d{1,4}\b", text)
    if not number:
        return {"size": USUAL_FONT_SIZE}
    size = int(number.group())
    return {"size": -size if size < 0 else size * 4 / 3, "bold": "bold" in text}
