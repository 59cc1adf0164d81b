package sceneview

import (
	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
)

// A Cursor is the keyboard's cell on a board. It shows from the first key until the mouse is used.
type Cursor struct {
	Cell  grid.Cell
	Shown bool
}

// Move steps the cursor within a board, or only shows it if it was hidden.
func (c *Cursor) Move(step grid.Cell, rows, cols int) {
	if c.Shown {
		c.Cell = c.Cell.Add(step)
	}
	c.Cell, c.Shown = Clamp(c.Cell, rows, cols), true
}

// Visible returns the cursor's cell, or nil while it is hidden.
func (c *Cursor) Visible() *grid.Cell {
	if !c.Shown {
		return nil
	}
	return new(c.Cell)
}

// Clamp returns the cell of a board that is nearest to the given one.
func Clamp(cell grid.Cell, rows, cols int) grid.Cell {
	return grid.Cell{Row: min(max(cell.Row, 0), rows-1), Col: min(max(cell.Col, 0), cols-1)}
}

// Between returns the cells on a straight line after from, up to and including
// to. A quick drag skips them, and a brush must not.
func Between(from, to grid.Cell) []grid.Cell {
	rows, cols := to.Row-from.Row, to.Col-from.Col
	steps := max(rows, -rows, cols, -cols)
	nearest := func(distance, step int) int {
		if distance < 0 {
			return -((-2*distance*step + steps) / (2 * steps))
		}
		return (2*distance*step + steps) / (2 * steps)
	}
	cells := make([]grid.Cell, steps)
	for i := range cells {
		cells[i] = from.Add(grid.Cell{Row: nearest(rows, i+1), Col: nearest(cols, i+1)})
	}
	return cells
}

// Track keeps *cell at the cell of a board under the pointer, or nil when there is none. It reports whether that changed.
func Track(cell **grid.Cell, at *canvas.Point, rows, cols int) bool {
	was := *cell
	if *cell = nil; at != nil && board.CellAt(*at).In(rows, cols) {
		*cell = new(board.CellAt(*at))
	}
	if was == nil || *cell == nil {
		return was != *cell
	}
	return *was != **cell
}
