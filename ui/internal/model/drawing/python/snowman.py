from tkinter import Canvas

ARM_LENGTH = 100


def draw_snowman(canvas: Canvas, width: float, height: float, radii: list[float]) -> None:
    x = width / 2
    top = height - 2 * sum(radii)
    for i, r in enumerate(radii):
        canvas.create_oval(x - r, top, x + r, top + 2 * r)
        if i == len(radii) // 2:
            for side in (-1, 1):
                canvas.create_line(x + side * r, top + r, x + side * (r + ARM_LENGTH), top + r)
        top += 2 * r
