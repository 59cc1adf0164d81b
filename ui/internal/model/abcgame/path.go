package abcgame

// This file lets a setter draw the solution first. The path's letters are on the board, and its border is blank until
// the path is whole.

import (
	"slices"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
)

// A Path is the cells of the first letters of the alphabet, each touching the one before.
type Path []grid.Cell

// Path returns the path that runs from A on the board, as far as it goes.
func (s State) Path() Path {
	var path Path
	for letter := abcpath.First; letter <= abcpath.Last; letter++ {
		cell, found := s.Letters.Find(letter)
		if !found || len(path) > 0 && !path.CanEnter(cell) {
			break
		}
		path = append(path, cell)
	}
	return path
}

// HasBorder reports whether any letter of the border has been filled in.
func (s State) HasBorder() bool { return s.Clues.Border != abcpath.Puzzle{}.Border }

// PathThrough returns the path that a setter goes on with from a cell of the board. If the cell is on the board's path,
// that ends there. An unfinished path takes in a cell that touches its end. Otherwise the cell starts a new path.
func (s State) PathThrough(cell grid.Cell) Path {
	path := s.Path()
	if i := slices.Index(path, cell); i >= 0 {
		return path[:i+1]
	}
	if len(path) > 0 && !s.HasBorder() && path.CanEnter(cell) {
		return append(path, cell)
	}
	return Path{cell}
}

// IsWhole reports whether the path runs from A to Y.
func (p Path) IsWhole() bool { return len(p) == abcpath.Letters }

// End returns the last cell of a path that is not empty.
func (p Path) End() grid.Cell { return p[len(p)-1] }

// CanEnter reports whether a cell is free and touches the path's end.
func (p Path) CanEnter(cell grid.Cell) bool {
	return Inside(cell) && abcpath.Touch(p.End(), cell) && !slices.Contains(p, cell)
}

// Entering returns the path after the pointer has moved onto a cell. Moving back one cell shortens it.
func (p Path) Entering(cell grid.Cell) Path {
	switch {
	case len(p) > 1 && cell == p[len(p)-2]:
		return p[:len(p)-1]
	case p.CanEnter(cell):
		return append(slices.Clip(p), cell)
	}
	return p
}

// Move returns the move that puts the path on the board, under a blank border.
func (p Path) Move() Move {
	var letters abcpath.Board
	for i, cell := range p {
		letters = withLetter(letters, cell, abcpath.First+abcpath.Letter(i))
	}
	return Move{Clues: &abcpath.Puzzle{Given: abcpath.First, At: p[0]}, Letters: &letters}
}
