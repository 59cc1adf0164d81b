package rectgame

// This file is symmetric editing. A cell's orbit is that cell and then its partners.

import (
	"cmp"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
)

func (s State) orbit(cell grid.Cell, symmetry rectangula.Symmetry) []grid.Cell {
	return append([]grid.Cell{cell}, symmetry.Partners(cell, s.Board.Rows(), s.Board.Cols())...)
}

// WithPartners extends a move, which may be nil, to keep a symmetry. A clue that it places gets a ? in
// each blank partner, and one that it removes takes its partners with it.
func (s State) WithPartners(move *Move, symmetry rectangula.Symmetry) *Move {
	if move == nil || symmetry == rectangula.NoSymmetry {
		return move
	}
	after := map[grid.Cell]int{}
	for _, change := range move.Clues {
		after[change.Cell] = change.Area
	}
	isPlaced := func(cell grid.Cell) bool { return after[cell] != 0 }

	extended := *move
	extended.Clues = slices.Clone(move.Clues)
	for _, change := range move.Clues {
		hadClue := s.Board.At(change.Cell) != 0
		if hadClue == isPlaced(change.Cell) {
			continue
		}
		orbit := s.orbit(change.Cell, symmetry)
		staysInUse := slices.ContainsFunc(orbit, isPlaced)
		for _, cell := range orbit {
			switch {
			case !staysInUse:
				extended.Clues = append(extended.Clues, ClueChange{Cell: cell})
			case !isPlaced(cell):
				area := cmp.Or(s.Board.At(cell), rectangula.AnyArea)
				extended.Clues = append(extended.Clues, ClueChange{Cell: cell, Area: area})
			}
		}
	}
	return &extended
}

// MoveClue moves a clue and its partners. If there is a clue in the way, the two change places.
func (s State) MoveClue(from, to grid.Cell, symmetry rectangula.Symmetry) *Move {
	if from == to || s.Board.At(from) == 0 {
		return nil
	}
	source := s.orbit(from, symmetry)
	target := s.orbit(to, symmetry)
	if slices.Contains(source, to) {
		source, target = source[:1], target[:1]
	}
	return &Move{Clues: slices.Concat(s.copyOrbit(target, source), s.copyOrbit(source, target))}
}

// copyOrbit gives one orbit the clues of another. Where it has more cells, those get a ?.
func (s State) copyOrbit(from, to []grid.Cell) []ClueChange {
	changes := make([]ClueChange, len(to))
	for i, cell := range to {
		changes[i].Cell = cell
		switch {
		case i < len(from):
			changes[i].Area = s.Board.At(from[i])
		case s.Board.At(from[0]) != 0:
			changes[i].Area = rectangula.AnyArea
		}
	}
	return changes
}
