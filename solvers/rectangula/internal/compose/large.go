package compose

// On a large board a rating costs as much as dozens of moves, so the repair has two ways to need fewer.
// Each makes a 100×100 puzzle several times sooner: see BenchmarkGenerate.

import (
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
)

// largeBoard is the fewest cells for which they pay.
const largeBoard = 900

// resample makes many moves for each rating, all over the open clues, for as long as that leaves fewer
// of them. It is the method of Moser and Tardos, and needs the open clues to lie in small clusters.
func (s *search) resample(limit puzzle.Difficulty) {
	const maxIdle = 30 // rounds without progress
	fewest := len(s.board.Cells)
	for idle := 0; idle < maxIdle && fewest > 0 && s.mayContinue(); idle++ {
		open := s.openClues(limit)
		if len(open) < fewest {
			fewest = len(open)
			idle = 0
		}
		for _, cell := range open {
			if s.oneIn(3) && s.mayContinue() { // not all, because one move often settles a whole cluster
				s.try(s.change, cell)
			}
		}
	}
}

// peel is for an easy puzzle, whose open clues lie in one mass that has to be settled from its rim.
// It rates only the moves that leave an open clue one placement, and keeps those that do no harm elsewhere.
func (s *search) peel() {
	const maxIdle = 10 // moves without progress, for each open clue
	open := s.openClues(puzzle.Easy)
	unsettled := s.cellsOf(open)
	for idle := 0; idle < maxIdle*len(open) && s.mayContinue(); idle++ {
		if !s.try(s.change, open[s.rng.IntN(len(open))]) {
			continue
		}
		gained, lost := s.countSettled(unsettled)
		if lost > 0 || gained == 0 {
			s.rollBack()
			continue
		}

		next := s.openClues(puzzle.Easy)
		if len(next) > len(open) {
			s.rollBack()
			continue
		}
		if len(next) < len(open) {
			idle = 0
		}
		open = next
		unsettled = s.cellsOf(open)
	}
}

// cellsOf returns, by cell, whether it is in the tile of one of the clues.
func (d *draft) cellsOf(clues []grid.Cell) []bool {
	within := make([]bool, len(d.board.Cells))
	for _, clue := range clues {
		r := d.tileAt(clue).Rect
		for row := r.Row; row < r.EndRow(); row++ {
			for col := r.Col; col < r.EndCol(); col++ {
				within[row*d.board.Cols+col] = true
			}
		}
	}
	return within
}

// countSettled looks at the clues that the last move touched. It counts those in unsettled cells
// that have one placement, and those in settled cells that have more.
func (d *draft) countSettled(unsettled []bool) (gained, lost int) {
	for _, e := range d.journal {
		if d.board.Cells[e.index] == 0 {
			continue
		}
		isOpen := d.hasOtherPlacement(d.board.Cell(e.index), unsettled)
		switch {
		case isOpen && !unsettled[e.index]:
			lost++
		case !isOpen && unsettled[e.index]:
			gained++
		}
	}
	return gained, lost
}

// hasOtherPlacement reports whether a clue has room for a rectangle besides its tile.
func (d *draft) hasOtherPlacement(clue grid.Cell, unsettled []bool) bool {
	own := d.tileAt(clue).Rect
	hasRoom := func(r board.Rect) bool {
		for cell := range r.Cells() {
			index := d.board.Index(cell)
			if !own.Contains(cell) && (!unsettled[index] || d.board.Cells[index] != 0) {
				return false
			}
		}
		return true
	}

	area := own.Area()
	for height := 1; height <= min(area, d.board.Rows); height++ {
		if area%height != 0 {
			continue
		}
		width := area / height
		corners := board.Span(clue, grid.Cell{Row: clue.Row - height + 1, Col: clue.Col - width + 1})
		for corner := range corners.Cells() {
			r := board.Rect{Row: corner.Row, Col: corner.Col, Width: width, Height: height}
			if r != own && d.board.Holds(r) && hasRoom(r) {
				return true
			}
		}
	}
	return false
}
