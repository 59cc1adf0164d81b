"""A window to draw in. x runs to the right and y down, from (0, 0) in the top-left corner."""

from __future__ import annotations

from typing import Any, Sequence


class DrawCanvas:
    """A color is one of Tk's names, or (red, green, blue) from 0 to 255. A box ends at x + width - 1."""

    def __init__(self, width: float = 500, height: float = 300, fast_draw: bool = True, title: str = "Drawing") -> None:
        import tkinter  # only now, so that the other exercises run on a Python that lacks it

        window = tkinter.Tk()
        window.title(title)
        self.canvas = tkinter.Canvas(window, width=width, height=height, background="white", highlightthickness=0)
        self.canvas.pack()

    def draw_line(self, x1: float, y1: float, x2: float, y2: float, color: str | Sequence[int] = "black") -> None:
        self.canvas.create_line(x1, y1, x2, y2, fill=tk_color(color))

    def draw_rect(self, x: float, y: float, width: float, height: float, color: str | Sequence[int] = "black") -> None:
        self.canvas.create_rectangle(x, y, x + width - 1, y + height - 1, outline=tk_color(color))

    def fill_rect(self, x: float, y: float, width: float, height: float, color: str | Sequence[int] = "black") -> None:
        name = tk_color(color)
        self.canvas.create_rectangle(x, y, x + width - 1, y + height - 1, outline=name, fill=name)

    def draw_oval(self, x: float, y: float, width: float, height: float, color: str | Sequence[int] = "black") -> None:
        self.canvas.create_oval(x, y, x + width - 1, y + height - 1, outline=tk_color(color))

    def fill_oval(self, x: float, y: float, width: float, height: float, color: str | Sequence[int] = "black") -> None:
        name = tk_color(color)
        self.canvas.create_oval(x, y, x + width - 1, y + height - 1, outline=name, fill=name)

    def draw_string(self, x: float, y: float, text: object, color: str | Sequence[int] = "black") -> None:
        self.canvas.create_text(x, y, text=str(text), anchor="nw", fill=tk_color(color))

    def erase(self) -> None:
        self.canvas.delete("all")

    @staticmethod
    def mainloop() -> None:
        """Keeps the window open until it is closed."""
        import tkinter

        tkinter.mainloop()

    def __getattr__(self, name: str) -> Any:
        """Gives the methods of Tk's canvas too, such as update and create_arc."""
        return getattr(self.canvas, name)

    def __repr__(self) -> str:
        return "<canvas>"


def tk_color(color: str | Sequence[int]) -> str:
    if isinstance(color, str):
        return color
    red, green, blue = (int(part) for part in color)
    return f"#{red:02x}{green:02x}{blue:02x}"
