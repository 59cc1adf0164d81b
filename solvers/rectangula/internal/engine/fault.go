package engine

// This file finds the simple reasons for a board to have no solution, such as a clue with no room. diagnose.go
// finds the others.

import (
	"context"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A Fault is why a board has no solution.
type Fault struct {
	Kind  FaultKind
	Clues []board.Clue
	Cells []grid.Cell
	Area  int
}

// A FaultKind says what is wrong, and what the other fields of a [Fault] mean.
type FaultKind int

// The kinds of fault.
const (
	// Overfull: the clues need Area cells, which the board lacks. Clues is those that are too large even alone.
	Overfull FaultKind = iota + 1
	// NoRoom: Clues[0] has no placement. Area is the least that it could take.
	NoRoom
	// Unreachable: Cells[0] must be covered, but no clue reaches it.
	Unreachable
	// Incompatible: whatever the other clues do, Clues cannot all have rectangles and, if the
	// board must be covered, cover the cells that only they reach.
	Incompatible
)

// examine sets up a state for g in which every placement is live. If g has a simple fault, it returns that
// instead. A "?" may take the areas of anyArea.
func examine(ctx context.Context, g board.Grid, anyArea areaRange) (*state, *Fault, error) {
	if fault := checkTotal(g); fault != nil {
		return nil, fault, nil
	}
	s := new(state)
	if err := s.reset(ctx, g, setup{anyArea: anyArea}); err != nil {
		return nil, nil, err
	}

	if s.conflict.found {
		stuck := s.boardClue(s.conflict.clue)
		area := stuck.Area
		if area == board.AnyArea {
			area = anyArea.least
		}
		return nil, &Fault{Kind: NoRoom, Clues: []board.Clue{stuck}, Area: area}, nil
	}

	if s.mustCover {
		s.countCoverage()
	}
	if s.conflict.found {
		return nil, &Fault{Kind: Unreachable, Cells: []grid.Cell{s.conflict.cell.topLeft()}}, nil
	}
	return s, nil, nil
}

// checkTotal returns a fault if the clues need more cells than g has.
func checkTotal(g board.Grid) *Fault {
	total, unknown := g.Sum()
	needed := total + unknown // a "?" needs at least its own cell
	if needed <= len(g.Cells) {
		return nil
	}
	fitsAlone := func(c board.Clue) bool { return c.Area <= len(g.Cells) }
	tooLarge := slices.DeleteFunc(slices.Collect(g.Clues()), fitsAlone)
	return &Fault{Kind: Overfull, Clues: tooLarge, Area: needed}
}
