package rectgame

// Players of Tatham's Rectangles drag from one corner of the grid to another. The cells under those two
// points may lie outside the rectangle that they mean, so such a drag goes by the grid lines.

import (
	"math"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
)

const (
	// nearCorner is how close to both its lines a press is meant for a corner.
	nearCorner = 0.2
	// nearEndLine is how far a drag from a corner may overshoot the line at which it is meant to end.
	nearEndLine = 0.3
)

// CornerAt returns the corner of the grid that a press at a point is meant for, if there is one.
// The corner is named by the cell that has it at its top left, which may be off the board.
func (s State) CornerAt(at canvas.Point) (corner grid.Cell, found bool) {
	x, y := math.Round(at.X), math.Round(at.Y)
	corner = grid.Cell{Row: int(y), Col: int(x)}
	isNear := max(math.Abs(at.X-x), math.Abs(at.Y-y)) <= nearCorner
	return corner, isNear && corner.In(s.Board.Rows()+1, s.Board.Cols()+1)
}

// SpanFrom returns the cell at a corner and the opposite cell of the rectangle that a drag from that corner
// to a point makes. It reports false while the drag is still on one of the corner's own lines.
func (s State) SpanFrom(corner grid.Cell, to canvas.Point) (first, last grid.Cell, ok bool) {
	firstRow, lastRow, hasRows := cellsBetween(corner.Row, to.Y, s.Board.Rows())
	firstCol, lastCol, hasCols := cellsBetween(corner.Col, to.X, s.Board.Cols())
	return grid.Cell{Row: firstRow, Col: firstCol}, grid.Cell{Row: lastRow, Col: lastCol}, hasRows && hasCols
}

// cellsBetween is SpanFrom along one axis, which has count cells.
func cellsBetween(line int, to float64, count int) (first, last int, ok bool) {
	to = min(max(to, 0), float64(count))
	if to > float64(line) {
		last = int(math.Ceil(to-nearEndLine)) - 1
		return line, last, last >= line
	}
	last = int(math.Floor(to + nearEndLine))
	return line - 1, last, last < line
}
