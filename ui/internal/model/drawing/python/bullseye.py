from tkinter import Canvas


def draw_bullseye(canvas: Canvas, width: float, height: float, radii: list[float], colors: list[str]) -> None:
    x, y = width / 2, height / 2
    for i, r in enumerate(radii):
        canvas.create_oval(x - r, y - r, x + r, y + r, fill=colors[i % len(colors)], width=0)
