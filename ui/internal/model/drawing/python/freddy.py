from tkinter import Canvas


def circle(canvas: Canvas, x: float, y: float, r: float, fill: str, width: float) -> None:
    canvas.create_oval(x - r, y - r, x + r, y + r, fill=fill, width=width)


def teddyFace(canvas: Canvas, xc: float, yc: float, r: float) -> None:
    circle(canvas, xc, yc, r, fill="brown", width=r / 10)
    circle(canvas, xc, yc + r / 3, r / 2, fill="tan", width=r / 15)
    circle(canvas, xc, yc + 0.18 * r, r / 6, fill="black", width=0)
    for side in (-1, 1):
        circle(canvas, xc + side * r / 3, yc - r / 3, r / 6, fill="black", width=0)
        canvas.create_arc(
            xc, yc + 3 * r / 8, xc + side * r / 4, yc + 5 * r / 8, start=180, extent=180, style="arc", width=r / 15
        )


def fractalTeddy(canvas: Canvas, xc: float, yc: float, r: float, level: int) -> None:
    teddyFace(canvas, xc, yc, r)
    if level == 0 or r < 1:  # smaller ears could not be seen
        return
    d = 1.5 * r / 2**0.5  # to an ear
    fractalTeddy(canvas, xc - d, yc - d, r / 2, level - 1)
    fractalTeddy(canvas, xc + d, yc - d, r / 2, level - 1)
