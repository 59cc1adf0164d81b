package abcpath

import (
	"errors"
	"slices"

	"puzzlebench/solvers/puzzle"
)

// A Deduction is a kind of reasoning about the cells where each letter could still go.
type Deduction int

// The deductions, simplest first.
const (
	// OnlyCell: a letter has one cell left.
	OnlyCell Deduction = iota + 1
	// OnlyLetter: a cell has one letter left.
	OnlyLetter
	// MustTouch: a letter must touch a neighbour in the alphabet that is placed, or has only two cells left.
	MustTouch
	// MustReach: a letter must touch one of the cells left to a neighbour that has more.
	MustReach
	// WhatIf: supposing a letter in a cell soon leaves a letter no cell, or a cell no letter.
	WhatIf
)

func (d Deduction) String() string {
	return [...]string{"no deduction", "only cell", "only letter", "must touch", "must reach", "what if"}[d]
}

// Difficulty returns the grade of a puzzle whose hardest deduction is d.
func (d Deduction) Difficulty() puzzle.Difficulty {
	return [...]puzzle.Difficulty{puzzle.Ungraded, puzzle.Easy, puzzle.Easy, puzzle.Easy, puzzle.Medium, puzzle.Hard}[d]
}

// whatIfRounds keeps a what-if short: it is how many times the other deductions are applied all over the board.
const whatIfRounds = 4

// A position is where each letter could still go, and which have been placed.
type position struct {
	left   table
	placed [Letters]bool
}

// An inference takes cells from one letter, or places it. Its sentence is made only if it is wanted.
type inference struct {
	deduction Deduction
	letter    int
	keeps     cellSet
	other     int // the neighbour; or, for a what-if, the letter that has no cell, or -1
	// For a what-if: the cell that was supposed, and any that has no letter.
	supposed, stranded cellSet
}

func (i inference) places() bool { return i.deduction <= OnlyLetter }

func (pos *position) apply(i inference) {
	if pos.left[i.letter] = i.keeps; i.places() {
		pos.placed[i.letter] = true
		pos.left.exclude(i.letter)
	}
}

// exclude takes a letter's one cell from all the others.
func (t *table) exclude(letter int) {
	cell := t[letter]
	for other := range t {
		t[other] &^= cell
	}
	t[letter] = cell
}

// coverage returns the cells that some letter can take, and those that only one can.
func (t *table) coverage() (some, one cellSet) {
	var several cellSet
	for _, cells := range t {
		some, several = some|cells, several|some&cells
	}
	return some, some &^ several
}

// next returns the simplest inference that applies. Among equals it takes the one that leaves the fewest cells.
func (pos *position) next() (best inference, found bool) {
	consider := func(i inference) {
		if !found || i.deduction < best.deduction || i.deduction == best.deduction && i.keeps.count() < best.keeps.count() {
			best, found = i, true
		}
	}
	some, lonely := pos.left.coverage()
	for letter, cells := range pos.left {
		switch {
		case cells == 0 || some != allCells:
			return inference{}, false
		case pos.placed[letter]:
			continue
		case cells.count() == 1:
			consider(inference{deduction: OnlyCell, letter: letter, keeps: cells})
		case cells&lonely != 0:
			consider(inference{deduction: OnlyLetter, letter: letter, keeps: setOf((cells & lonely).first())})
		}
		for _, other := range [...]int{letter - 1, letter + 1} {
			if other < 0 || other == Letters {
				continue
			}
			if keeps := cells & pos.left[other].touching(); keeps != cells && pos.left[other].count() <= 2 {
				consider(inference{deduction: MustTouch, letter: letter, keeps: keeps, other: other})
			} else if keeps != cells {
				consider(inference{deduction: MustReach, letter: letter, keeps: keeps, other: other})
			}
		}
	}
	if found {
		return best, true
	}
	return pos.whatIf()
}

// whatIf returns the supposition that fails in the fewest rounds.
func (pos *position) whatIf() (best inference, found bool) {
	limit := whatIfRounds
	for letter, cells := range pos.left {
		for cell := range cells.each() {
			if i, rounds, fails := pos.suppose(letter, cell, limit); fails {
				best, found, limit = i, true, rounds-1
			}
		}
	}
	return best, found
}

// suppose puts a letter in a cell and follows that for up to limit rounds, to see whether it fails.
func (pos *position) suppose(letter int, cell cellSet, limit int) (i inference, rounds int, fails bool) {
	t := pos.left
	t[letter] = cell
	for rounds = 1; rounds <= limit && !pos.placed[letter]; rounds++ {
		t = t.followed()
		stuck := slices.Index(t[:], 0)
		if some, _ := t.coverage(); stuck >= 0 || some != allCells {
			return inference{WhatIf, letter, pos.left[letter] &^ cell, stuck, cell, allCells &^ some}, rounds, true
		}
	}
	return inference{}, 0, false
}

// followed returns the table after one round of the first four deductions, all made from t as it is.
func (t table) followed() table {
	next := t
	_, lonely := t.coverage()
	for letter, cells := range t {
		if cells.count() == 1 {
			for other := range next {
				if other != letter {
					next[other] &^= cells
				}
			}
		}
		if letter > 0 {
			next[letter] &= t[letter-1].touching()
			next[letter-1] &= cells.touching()
		}
		for cell := range (cells & lonely).each() {
			next[letter] &= cell
		}
	}
	return next
}

// ErrDeadPosition is returned when the letters already placed break a rule.
var ErrDeadPosition = errors.New("no solution includes this position")

func newPosition(p Puzzle, placed Board) (position, error) {
	if err := p.Validate(); err != nil {
		return position{}, err
	}
	placed[p.At.Row][p.At.Col] = p.Given
	if len(p.Flaws(placed)) > 0 {
		return position{}, ErrDeadPosition
	}
	pos := position{left: p.table()}
	for i := range Letters {
		if letter := placed.At(cellAt(i)); letter.valid() {
			pos.apply(inference{letter: int(letter - First), keeps: 1 << i})
		}
	}
	return pos, nil
}

// finish makes inferences until none applies, and returns the grade if they placed every letter.
// It stops early at an inference that visit returns false for.
func (pos *position) finish(visit func(inference) bool) puzzle.Difficulty {
	grade := puzzle.Easy
	for i, found := pos.next(); found && visit(i); i, found = pos.next() {
		pos.apply(i)
		grade = max(grade, i.deduction.Difficulty())
	}
	// Two letters can each be forced into a cell before anyone asks whether they touch.
	if slices.Contains(pos.placed[:], false) || pos.left.followed() != pos.left {
		return puzzle.Ungraded
	}
	return grade
}
