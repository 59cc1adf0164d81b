from tkinter import Canvas


def sierpinski(canvas: Canvas, x: float, y: float, size: float, level: int) -> None:
    height = size * 3**0.5 / 2
    if level == 0 or size < 3:  # smaller triangles could not be seen
        canvas.create_polygon(x, y, x + size, y, x + size / 2, y - height, fill="teal")
        return
    sierpinski(canvas, x, y, size / 2, level - 1)
    sierpinski(canvas, x + size / 2, y, size / 2, level - 1)
    sierpinski(canvas, x + size / 4, y - height / 2, size / 2, level - 1)
