"""The model solutions of week11.toml."""

from tkinter import Canvas


def power(base: float, n: int) -> float:
    if n == 0:
        return 1
    return base * power(base, n - 1)


def squares(canvas: Canvas, x: float, y: float, side: float) -> None:
    if side < 10:
        return
    canvas.create_rectangle(x, y, x + side, y + side)
    squares(canvas, x + side, y, side / 2)
