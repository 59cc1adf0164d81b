package viewport

// This file tracks which cell of a board the keyboard or the pointer is on.

import (
	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
)

// A Cursor marks one cell of a board, or is hidden. The keyboard's cursor appears at the first key press, and
// is hidden when the mouse is used. The pointer's cursor is shown while the pointer is over the board.
type Cursor struct {
	Cell  grid.Cell
	Shown bool
}

// CursorUnder returns a cursor on the cell under the pointer. The cursor is hidden if the pointer is off the
// board, or if at is nil, which means that the pointer has left the picture.
func CursorUnder(at *canvas.Point, rows, cols int) Cursor {
	if at == nil {
		return Cursor{}
	}
	cell := board.CellAt(*at)
	if !cell.In(rows, cols) {
		return Cursor{}
	}
	return Cursor{Cell: cell, Shown: true}
}

// Move moves the cursor by step, keeping it on the board. A hidden cursor is shown without being moved.
func (c *Cursor) Move(step grid.Cell, rows, cols int) {
	if c.Shown {
		c.Cell = c.Cell.Add(step)
	}
	c.Show(rows, cols)
}

// Show shows the cursor, on the nearest cell of a board.
func (c *Cursor) Show(rows, cols int) {
	c.Cell = ClampCell(c.Cell, rows, cols)
	c.Shown = true
}

// Visible returns the cursor's cell, or nil while it is hidden.
func (c Cursor) Visible() *grid.Cell {
	if !c.Shown {
		return nil
	}
	return &c.Cell
}

// ClampCell returns the cell of a board that is nearest to the given one.
func ClampCell(cell grid.Cell, rows, cols int) grid.Cell {
	return grid.Cell{
		Row: min(max(cell.Row, 0), rows-1),
		Col: min(max(cell.Col, 0), cols-1),
	}
}

// CellsBetween returns the cells on a straight line after from, up to and including to. The mouse events of a
// quick drag skip cells, and painting uses this to fill them in.
func CellsBetween(from, to grid.Cell) []grid.Cell {
	rows, cols := to.Row-from.Row, to.Col-from.Col
	steps := max(rows, -rows, cols, -cols)
	cells := make([]grid.Cell, steps)
	for i := range cells {
		cells[i] = grid.Cell{
			Row: from.Row + divideRounding(rows*(i+1), steps),
			Col: from.Col + divideRounding(cols*(i+1), steps),
		}
	}
	return cells
}

// divideRounding returns the whole number nearest to n/d, for a positive d. Halves go away from zero.
func divideRounding(n, d int) int {
	if n < 0 {
		return -divideRounding(-n, d)
	}
	return (2*n + d) / (2 * d)
}
