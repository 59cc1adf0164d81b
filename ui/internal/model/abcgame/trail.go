package abcgame

import (
	"slices"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
)

// A Trail is a path being dragged out from a letter. Its cells get the letters after that one, or before it.
type Trail struct {
	from      State
	cells     []grid.Cell
	backwards bool
	grown     bool // it has been longer than one cell
}

// NewTrail starts a trail on a cell that has a letter.
func NewTrail(from State, cell grid.Cell, backwards bool) *Trail {
	return &Trail{from: from, cells: []grid.Cell{cell}, backwards: backwards}
}

// End returns the last cell.
func (t *Trail) End() grid.Cell { return t.cells[len(t.cells)-1] }

// Contains reports whether a cell is on the trail.
func (t *Trail) Contains(cell grid.Cell) bool { return slices.Contains(t.cells, cell) }

// NextLetter returns the letter that one more cell would get.
func (t *Trail) NextLetter() abcpath.Letter { return t.letterAt(len(t.cells)) }

func (t *Trail) letterAt(step int) abcpath.Letter {
	if t.backwards {
		step = -step
	}
	first := t.from.Letters.At(t.cells[0])
	return abcpath.Letter(int(first) + step)
}

// Enter extends the trail to a cell, or shortens it if the cell is on it.
// The given letter can be passed through but not moved.
func (t *Trail) Enter(cell grid.Cell) {
	if i := slices.Index(t.cells, cell); i >= 0 {
		t.cells = t.cells[:i+1]
		return
	}
	next := t.NextLetter()
	inAlphabet := next >= abcpath.First && next <= abcpath.Last
	keepsGiven := (cell == t.from.Clues.At) == (next == t.from.Clues.Given)
	if abcpath.Touch(t.End(), cell) && inAlphabet && keepsGiven {
		t.cells = append(t.cells, cell)
		t.grown = true
	}
}

// Letters returns the board with the trail's letters on it. A letter that was elsewhere moves.
func (t *Trail) Letters() abcpath.Board {
	b := t.from.Letters
	for step := 1; step < len(t.cells); step++ {
		letter := t.letterAt(step)
		if old, found := b.Find(letter); found {
			b = withLetter(b, old, 0)
		}
		b = withLetter(b, t.cells[step], letter)
	}
	return b
}

// State returns the position as it would be on letting go here.
func (t *Trail) State() State {
	s, _ := placing(t.Letters()).Apply(t.from) // a trail keeps the given letter, so it is valid
	return s
}

// Move returns what letting go does, or nil. A backward trail that never grew is a right click, which clears.
func (t *Trail) Move() *Move {
	if t.backwards && !t.grown {
		return t.from.Clear(t.cells[0])
	}
	return t.from.SetLetters(t.Letters())
}
