package compose

// This file repairs and hardens a large draft. Rating the whole board after every move would take time
// in proportion to the square of its area. So these stages work on one window of the board at a time,
// as if it were a small puzzle with all the tiles around it settled. That is only nearly true, so they
// rate the whole board between rounds.

import (
	"math"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
)

// isLarge reports whether a board of so many cells counts as large.
func isLarge(cells int) bool { return cells >= 30*30 }

// repairLarge is repair for a large board.
func (s *search) repairLarge(limit puzzle.Difficulty) bool {
	const maxIdle = 30 // rounds without progress
	fewest := len(s.board.Cells)
	for idle := 0; idle < maxIdle && s.mayContinue(); idle++ {
		open := s.openClues(s.board.Bounds(), limit)
		if len(open) == 0 {
			return s.ctx.Err() == nil
		}
		if len(open) < fewest {
			fewest = len(open)
			idle = 0
		}

		if limit == puzzle.Easy {
			s.peel()
		} else {
			// A window misses an ambiguity that crosses its edge, so the windows grow while nothing helps.
			s.repairAround(open, s.lengthOfTiles(5+idle), limit)
		}
	}
	return false
}

// repairAround repairs windows of some radius, until each of the clues has been well inside one.
func (s *search) repairAround(clues []grid.Cell, radius int, limit puzzle.Difficulty) {
	for len(clues) > 0 && s.mayContinue() {
		centre := clues[s.rng.IntN(len(clues))]
		s.repairWithin(s.around(centre, radius), limit, s.changeLocally)
		clues = slices.DeleteFunc(clues, s.around(centre, radius*2/3).Contains)
	}
}

// hardenLarge is harden for a large board. It hardens windows all over the board, so that the grade
// does not depend on one spot, and then repairs what that has broken.
func (s *search) hardenLarge(grade puzzle.Difficulty) bool {
	const maxRounds = 10
	for range maxRounds {
		for _, window := range s.separateWindows(s.lengthOfTiles(3)) {
			s.hardenWithin(window, grade)
		}
		if !s.repairLarge(grade) {
			return false
		}
		if s.rate(grade).Grade == grade {
			return true
		}
	}
	return false
}

// separateWindows returns random windows of some radius. Moving a clue in one window also moves its
// partners, so no window lies near another or near a place that is symmetric to another.
func (d *draft) separateWindows(radius int) []board.Rect {
	const tilesPerTry, gap = 100, 2
	var windows, taken []board.Rect
	for range 1 + d.countTiles()/tilesPerTry {
		centre := d.randomCell()
		window := d.around(centre, radius)
		if slices.ContainsFunc(taken, window.Overlaps) {
			continue
		}
		windows = append(windows, window)
		for _, cell := range d.orbit(centre) {
			taken = append(taken, d.around(cell, radius+gap))
		}
	}
	return windows
}

// lengthOfTiles returns how many cells long a row of n tiles is, if they are squares of the mean area.
func (d *draft) lengthOfTiles(n int) int {
	return int(math.Sqrt(float64(n * n * len(d.tiles) / d.countTiles())))
}

// A part is some of a draft's tiles as a puzzle of their own.
type part struct {
	board.Grid
	origin grid.Cell // where its top-left cell is on the draft's board
}

// partIn returns the part with the tiles that overlap a window. Those stick out unevenly, and the gaps
// between them are filled with 1s, which only take up room.
func (d *draft) partIn(window board.Rect) part {
	if window == d.board.Bounds() {
		return part{Grid: d.board}
	}

	bounds := window
	for r := range d.tilesIn(window) {
		bounds = bounds.Union(r)
	}
	g := board.Grid{Rows: bounds.Height, Cols: bounds.Width, Cells: slices.Repeat([]int32{1}, bounds.Area())}
	for r := range d.tilesIn(window) {
		for row := r.Row; row < r.EndRow(); row++ {
			copy(g.Row(row - bounds.Row)[r.Col-bounds.Col:], d.board.Row(row)[r.Col:r.EndCol()])
		}
	}
	return part{Grid: g, origin: bounds.Cell(0)}
}
