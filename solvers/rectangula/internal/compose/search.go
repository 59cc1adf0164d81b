package compose

// This file holds the three stages of the search: shape, repair and harden. Each climbs a hill:
// it makes a random move, and takes the move back if the draft got worse.

import (
	"context"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/engine"
)

// A search improves one draft after another, until one is good enough or its effort is used up.
type search struct {
	*draft
	ctx        context.Context //nolint:containedctx // a search lives for one call.
	grader     engine.Grader
	effortLeft int // in cells visited, not in time, so that giving up does not depend on the machine
}

func newSearch(ctx context.Context, cells int) *search {
	const effortPerCell, maxEffort = 400_000, 1_500_000_000
	return &search{ctx: ctx, effortLeft: min(cells, maxEffort/effortPerCell) * effortPerCell}
}

func (s *search) mayContinue() bool { return s.effortLeft > 0 && s.ctx.Err() == nil }

// rate rates the whole draft, with the deductions up to those of the grade limit.
func (s *search) rate(limit puzzle.Difficulty) engine.Rating {
	return s.ratePart(part{Grid: s.board}, limit)
}

func (s *search) ratePart(p part, limit puzzle.Difficulty) engine.Rating {
	s.effortLeft -= len(p.Cells) * int(limit)
	return s.grader.Rate(s.ctx, p.Grid, limit)
}

// try makes a move at a cell. It takes the move back, and reports false, if it fails or adds to the faults.
// After a move that it keeps, the caller can still roll back.
func (s *search) try(m move, cell grid.Cell) bool {
	const effortPerMove = 100
	s.commit()
	done := m(cell)
	s.effortLeft -= effortPerMove + s.visited
	s.visited = 0
	if done && s.isNoWorse() {
		return true
	}
	s.rollBack()
	return false
}

// shape improves the tiles, and reports whether it got rid of every one whose area is not allowed.
func (s *search) shape() bool {
	for range s.care.movesPerTile * s.countTiles() {
		if !s.mayContinue() {
			return false
		}
		s.try(s.retileNear, s.randomCell())
	}

	fewest := s.faults
	for idle := 0; s.faults > 0 && idle < s.care.idleMends; idle++ {
		for _, r := range s.faultyTiles() {
			if !s.mayContinue() {
				return false
			}
			s.try(s.mend, s.cellNear(r))
			s.try(s.mend, s.cellNear(r))
		}
		if s.faults < fewest {
			fewest = s.faults
			idle = 0
		}
	}
	return s.faults == 0
}

// repair changes the draft until the deductions up to limit settle every clue, and reports whether they do.
func (s *search) repair(limit puzzle.Difficulty) bool {
	if s.care.inWindows {
		return s.repairLarge(limit)
	}
	return s.repairWithin(s.board.Bounds(), limit, s.change)
}

// repairWithin is repair for the tiles in a window. It takes back a move that leaves more clues open.
func (s *search) repairWithin(window board.Rect, limit puzzle.Difficulty, m move) bool {
	open := s.openClues(window, limit)
	for idle := 0; len(open) > 0 && idle < s.care.idleRepairs+len(open) && s.mayContinue(); idle++ {
		cell := open[s.rng.IntN(len(open))]
		if s.oneIn(4) {
			cell = s.cellNear(s.tileAt(cell).Rect)
		}
		if !s.try(m, cell) {
			continue
		}

		next := s.openClues(window, limit)
		if len(next) > len(open) {
			s.rollBack()
			continue
		}
		if len(next) < len(open) {
			idle = 0
		}
		open = next
	}
	return len(open) == 0 && s.ctx.Err() == nil
}

// openClues returns the clues of the tiles in a window that the deductions up to limit do not settle.
func (s *search) openClues(window board.Rect, limit puzzle.Difficulty) []grid.Cell {
	p := s.partIn(window)
	s.ratePart(p, limit)
	var open []grid.Cell
	for cell, settled := range s.grader.Clues() {
		if !settled {
			open = append(open, cell.Add(p.origin))
		}
	}
	return open
}

// harden changes a repaired draft until it has the wanted grade, and reports whether it got there.
func (s *search) harden(grade puzzle.Difficulty) bool {
	if s.care.inWindows && grade >= puzzle.Hard {
		return s.hardenLarge(grade)
	}
	return s.hardenWithin(s.board.Bounds(), grade)
}

// hardenWithin is harden for the tiles in a window. It takes back a move that makes them ambiguous, too
// hard or easier. Once they are hard or expert it makes some more moves, so that more clues depend on that.
func (s *search) hardenWithin(window board.Rect, grade puzzle.Difficulty) bool {
	const maxMoves = 6000
	extraMoves := 0
	if grade >= puzzle.Hard {
		extraMoves = 100
	}

	// The moves affect the tiles around the window, so those are rated too.
	rated := s.grown(window, max(window.Width, window.Height)/3)
	current := s.ratePart(s.partIn(rated), grade)
	if current.Grade == puzzle.Ungraded {
		return false
	}
	for moves := 0; moves < maxMoves+window.Area() && s.mayContinue(); moves++ {
		if current.Grade == grade {
			if extraMoves == 0 {
				break
			}
			extraMoves--
		}
		if !s.try(s.change, s.cellIn(window)) {
			continue
		}

		next := s.ratePart(s.partIn(rated), grade)
		noEasier := next.OpenBelow >= current.OpenBelow || current.Grade < grade && s.oneIn(4)
		if next.Grade > current.Grade || next.Grade == current.Grade && noEasier {
			current = next
		} else {
			s.rollBack()
		}
	}
	return current.Grade == grade
}
