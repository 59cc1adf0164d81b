from tkinter import Canvas

MARGIN = 10


def fancy_lines(canvas: Canvas, left: float, top: float, width: float, height: float, n: int) -> None:
    right = left + width - 1
    highest, lowest = top + MARGIN, top + height - 1 - MARGIN
    for i in range(n):
        drop = (lowest - highest) * i / (n - 1)
        canvas.create_line(left, highest + drop, right, lowest - drop)
