package notation

import (
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// walls is a player's progress as other programs store it: edges drawn between cells, not rectangles.
// The border of the board always counts as a wall, and is not stored.
type walls struct {
	rows, cols int
	left, top  []bool // by cell, in reading order: whether that side of it has a wall
}

func newWalls(g board.Grid) walls {
	return walls{
		rows: g.Rows,
		cols: g.Cols,
		left: make([]bool, len(g.Cells)),
		top:  make([]bool, len(g.Cells)),
	}
}

func (w walls) index(row, col int) int { return row*w.cols + col }

// leftOf reports whether there is a wall to the left of a cell, which may be just past the last column.
func (w walls) leftOf(row, col int) bool {
	return col == 0 || col == w.cols || w.left[w.index(row, col)]
}

// above reports whether there is a wall above a cell, which may be just past the last row.
func (w walls) above(row, col int) bool { return row == 0 || row == w.rows || w.top[w.index(row, col)] }

// setLeftOf draws or erases the wall to the left of a cell, unless that is the border.
func (w walls) setLeftOf(row, col int, wall bool) {
	if 0 < col && col < w.cols {
		w.left[w.index(row, col)] = wall
	}
}

// setAbove draws or erases the wall above a cell, unless that is the border.
func (w walls) setAbove(row, col int, wall bool) {
	if 0 < row && row < w.rows {
		w.top[w.index(row, col)] = wall
	}
}

// has reports whether there is a wall on an edge of the board.
func (w walls) has(e board.Edge) bool {
	if e.A.Row == e.B.Row {
		return w.leftOf(e.B.Row, e.B.Col)
	}
	return w.above(e.B.Row, e.B.Col)
}

// add draws a wall on an edge of the board.
func (w walls) add(e board.Edge) {
	if e.A.Row == e.B.Row {
		w.setLeftOf(e.B.Row, e.B.Col, true)
	} else {
		w.setAbove(e.B.Row, e.B.Col, true)
	}
}

// eraseInside removes the walls inside r.
func (w walls) eraseInside(r board.Rect) {
	for row := r.Row; row < r.EndRow(); row++ {
		start := w.index(row, r.Col)
		end := start + r.Width
		clear(w.left[start+1 : end])
		if row > r.Row {
			clear(w.top[start:end])
		}
	}
}

// outline puts walls around r.
func (w walls) outline(r board.Rect) {
	for row := r.Row; row < r.EndRow(); row++ {
		w.setLeftOf(row, r.Col, true)
		w.setLeftOf(row, r.EndCol(), true)
	}
	for col := r.Col; col < r.EndCol(); col++ {
		w.setAbove(r.Row, col, true)
		w.setAbove(r.EndRow(), col, true)
	}
}

// closedAt returns the rectangle with the given top-left cell that has walls all round and none inside.
func (w walls) closedAt(corner grid.Cell) (board.Rect, bool) {
	if !w.leftOf(corner.Row, corner.Col) || !w.above(corner.Row, corner.Col) {
		return board.Rect{}, false
	}
	r := board.Span(corner, corner)
	for !w.leftOf(r.Row, r.EndCol()) {
		r.Width++
	}
	for !w.above(r.EndRow(), r.Col) {
		r.Height++
	}
	return r, w.enclose(r)
}

// enclose reports whether r has walls all round and none inside.
func (w walls) enclose(r board.Rect) bool {
	for row := r.Row; row < r.EndRow(); row++ {
		for col := r.Col; col <= r.EndCol(); col++ {
			onOutline := col == r.Col || col == r.EndCol()
			if w.leftOf(row, col) != onOutline {
				return false
			}
		}
	}
	for row := r.Row; row <= r.EndRow(); row++ {
		onOutline := row == r.Row || row == r.EndRow()
		for col := r.Col; col < r.EndCol(); col++ {
			if w.above(row, col) != onOutline {
				return false
			}
		}
	}
	return true
}

// game returns g with the rectangles that the walls close, and the walls that close none.
func (w walls) game(g board.Grid) Game {
	game := Game{Board: g}
	used := newWalls(g)
	for corner := range g.Bounds().Cells() {
		r, closed := w.closedAt(corner)
		// The untouched board is closed by its border, but nobody drew it.
		if closed && r != g.Bounds() {
			game.Rects = append(game.Rects, r)
			used.outline(r)
		}
	}

	for e := range g.Edges() {
		if w.has(e) && !used.has(e) {
			game.Walls = append(game.Walls, e)
		}
	}
	return game
}
