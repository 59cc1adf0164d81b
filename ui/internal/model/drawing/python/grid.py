from tkinter import Canvas

CELL_SIZE = 100


def visualize_grid(canvas: Canvas, grid: list[list[object]]) -> None:
    for row, texts in enumerate(grid):
        for col, text in enumerate(texts):
            x, y = col * CELL_SIZE, row * CELL_SIZE
            canvas.create_rectangle(x, y, x + CELL_SIZE - 1, y + CELL_SIZE - 1)
            canvas.create_text(x + 6, y + 6, text=str(text), anchor="nw")
