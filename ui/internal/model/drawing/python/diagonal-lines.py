from tkinter import Canvas


def diagonal_lines(canvas: Canvas, left: float, top: float, width: float, height: float, n: int) -> None:
    right, bottom = left + width - 1, top + height - 1
    for i in range(n):
        drop = (bottom - top) * i / (n - 1)
        canvas.create_line(left, top + drop, right, bottom)
