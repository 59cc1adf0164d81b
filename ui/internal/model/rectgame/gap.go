package rectgame

// This file finds gaps: rectangles that nobody has drawn, but that others close in. They look finished.

import (
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
)

// gapAt returns the gap around a cell, if there is one and it would be right by itself.
func (s State) gapAt(cell grid.Cell) (gap rectangula.Rect, found bool) {
	first := grid.Cell{Row: s.lastFree(cell, grid.Cell{Row: -1}).Row, Col: s.lastFree(cell, grid.Cell{Col: -1}).Col}
	last := grid.Cell{Row: s.lastFree(cell, grid.Cell{Row: 1}).Row, Col: s.lastFree(cell, grid.Cell{Col: 1}).Col}
	gap = rectangula.Span(first, last)
	if s.Board.Judge(gap) != rectangula.Sound || slices.ContainsFunc(s.Rects, gap.Overlaps) {
		return gap, false
	}

	for row := first.Row; row <= last.Row; row++ {
		if s.isFree(grid.Cell{Row: row, Col: first.Col - 1}) || s.isFree(grid.Cell{Row: row, Col: last.Col + 1}) {
			return gap, false
		}
	}
	for col := first.Col; col <= last.Col; col++ {
		if s.isFree(grid.Cell{Row: first.Row - 1, Col: col}) || s.isFree(grid.Cell{Row: last.Row + 1, Col: col}) {
			return gap, false
		}
	}
	return gap, true
}

// lastFree returns how far one can go from a cell, by one step after another, on free cells.
func (s State) lastFree(cell, step grid.Cell) grid.Cell {
	for s.isFree(cell.Add(step)) {
		cell = cell.Add(step)
	}
	return cell
}

// isFree reports whether a cell is on the board and in no rectangle.
func (s State) isFree(cell grid.Cell) bool {
	_, covered := s.rectAt(cell)
	return !covered && cell.In(s.Board.Rows(), s.Board.Cols())
}

// LastGap returns a clue in a gap, on a board that is so nearly finished that the player may think it is.
func (s State) LastGap() (clue rectangula.Clue, found bool) {
	const nearlyFinished = 4
	clues := s.Board.Clues()
	if len(s.Rects) == 0 || len(clues)-len(s.Rects) > nearlyFinished {
		return clue, false
	}
	var free []rectangula.Clue
	for _, clue := range clues {
		if s.isFree(clue.Cell) {
			free = append(free, clue)
		}
	}
	isOpen := func(clue rectangula.Clue) bool {
		_, closed := s.gapAt(clue.Cell)
		return !closed
	}
	if len(free) == 0 || slices.ContainsFunc(free, isOpen) {
		return clue, false
	}
	return free[0], true
}
