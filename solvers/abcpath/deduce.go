package abcpath

// The deductions are constraint propagation, taken one step at a time as a person would. Each letter
// has candidates: the cells where it may still go. An inference takes some of them from one letter,
// or places it. Always making the simplest inference that applies gives the puzzle's explanation,
// and the hardest one that had to be made gives its grade.
//
// In this file a letter is its index in the alphabet, and its neighbours are the letters before and after it.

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
	// Search is not reasoning: it gives away a letter of a solution. Only [Advise] uses it, when all the others fail.
	Search
)

// String returns the deduction's name. A value out of range is "no deduction".
func (d Deduction) String() string {
	switch d {
	case OnlyCell:
		return "only cell"
	case OnlyLetter:
		return "only letter"
	case MustTouch:
		return "must touch"
	case MustReach:
		return "must reach"
	case WhatIf:
		return "what if"
	case Search:
		return "search"
	}
	return "no deduction"
}

// Difficulty returns the grade of a puzzle whose hardest deduction is d. Search and values out of range
// give Ungraded.
func (d Deduction) Difficulty() puzzle.Difficulty {
	switch d {
	case OnlyCell, OnlyLetter, MustTouch:
		return puzzle.Easy
	case MustReach:
		return puzzle.Medium
	case WhatIf:
		return puzzle.Hard
	}
	return puzzle.Ungraded
}

// An inference is one use of a deduction. Grading needs no text, so the text is added only in a [Step].
type inference struct {
	deduction Deduction
	letter    int
	keeps     cellSet // the letter's candidates afterwards

	neighbour int // for MustTouch and MustReach

	supposed cellSet       // for WhatIf: the cell where the letter was tried,
	outcome  contradiction // and what that led to
}

// places reports whether the inference puts its letter on the board.
func (i inference) places() bool { return i.deduction == OnlyCell || i.deduction == OnlyLetter }

// simplerThan compares by deduction, and then by how few cells are left.
func (i inference) simplerThan(other inference) bool {
	if i.deduction != other.deduction {
		return i.deduction < other.deduction
	}
	return i.keeps.count() < other.keeps.count()
}

// A position is where each letter could still go, and which have been placed.
type position struct {
	candidates candidates
	placed     [Letters]bool
}

// ErrDeadPosition is returned when no solution has the letters that are already placed.
var ErrDeadPosition = errors.New("no solution includes this position")

func newPosition(p Puzzle, placed Board) (position, error) {
	if err := p.Validate(); err != nil {
		return position{}, err
	}
	placed.set(p.At, p.Given)
	if len(p.Flaws(placed)) > 0 {
		return position{}, ErrDeadPosition
	}

	pos := position{candidates: p.candidates()}
	for i := range Letters {
		cell := cellAt(i)
		if letter := placed.At(cell); letter.valid() {
			pos.place(letter.index(), setOf(cell))
		}
	}
	return pos, nil
}

func (pos *position) place(letter int, cell cellSet) {
	pos.placed[letter] = true
	pos.candidates[letter] = cell
	pos.candidates.reserve(cell, letter)
}

func (pos *position) apply(i inference) {
	if i.places() {
		pos.place(i.letter, i.keeps)
	} else {
		pos.candidates[i.letter] = i.keeps
	}
}

// deduce makes inferences until none applies, or until accept refuses one. If they solve the puzzle, it returns the
// grade of the hardest inference. Otherwise it returns Ungraded.
func (pos *position) deduce(accept func(inference) bool) puzzle.Difficulty {
	grade := puzzle.Easy
	for {
		i, found := pos.simplestInference()
		if !found || !accept(i) {
			break
		}
		pos.apply(i)
		grade = max(grade, i.deduction.Difficulty())
	}

	if !pos.solved() {
		return puzzle.Ungraded
	}
	return grade
}

func (pos *position) solved() bool {
	if slices.Contains(pos.placed[:], false) {
		return false
	}
	// Two letters can each be forced into a cell before any inference asks whether they touch.
	return pos.candidates.propagated() == pos.candidates
}

// simplestInference returns the simplest inference that applies. A tie goes to the earliest letter in the alphabet.
// It finds nothing in a position that has a contradiction.
func (pos *position) simplestInference() (best inference, found bool) {
	covered, hiddenSingles := pos.candidates.coverage()
	if covered != allCells || slices.Contains(pos.candidates[:], 0) {
		return inference{}, false
	}

	consider := func(i inference) {
		if !found || i.simplerThan(best) {
			best = i
			found = true
		}
	}
	for letter, cells := range pos.candidates {
		if pos.placed[letter] {
			continue
		}
		if cells.count() == 1 {
			consider(inference{deduction: OnlyCell, letter: letter, keeps: cells})
		} else if needed := cells & hiddenSingles; needed != 0 {
			consider(inference{deduction: OnlyLetter, letter: letter, keeps: setOf(needed.first())})
		}
		for _, neighbour := range [...]int{letter - 1, letter + 1} {
			if neighbour < 0 || neighbour == Letters {
				continue
			}
			if keeps := pos.cellsTouching(letter, neighbour); keeps != cells {
				deduction := touchOrReach(pos.candidates[neighbour])
				consider(inference{deduction: deduction, letter: letter, keeps: keeps, neighbour: neighbour})
			}
		}
	}

	if found {
		return best, true
	}
	return pos.shortestWhatIf()
}

// cellsTouching returns those candidates of a letter that touch a candidate of its neighbour.
func (pos *position) cellsTouching(letter, neighbour int) cellSet {
	return pos.candidates[letter] & pos.candidates[neighbour].touching()
}

// touchOrReach returns MustTouch if the neighbour has at most two cells left, and MustReach if it has more.
func touchOrReach(neighbourCells cellSet) Deduction {
	if neighbourCells.count() <= 2 {
		return MustTouch
	}
	return MustReach
}

// maxWhatIfRounds is how many rounds of propagation a WhatIf may take. It keeps one short enough to follow.
const maxWhatIfRounds = 4

// shortestWhatIf returns the WhatIf that reaches a contradiction in the fewest rounds.
func (pos *position) shortestWhatIf() (best inference, found bool) {
	maxRounds := maxWhatIfRounds
	for letter, cells := range pos.candidates {
		if pos.placed[letter] {
			continue
		}
		for cell := range cells.singletons() {
			if i, rounds, ok := pos.whatIf(letter, cell, maxRounds); ok {
				best = i
				found = true
				maxRounds = rounds - 1
			}
		}
	}
	return best, found
}

// whatIf supposes that a letter is in a cell, and propagates that. If it reaches a contradiction
// within maxRounds, it returns the inference that rules the cell out, and how many rounds it took.
func (pos *position) whatIf(letter int, cell cellSet, maxRounds int) (i inference, rounds int, ok bool) {
	trial := pos.candidates
	trial[letter] = cell
	for round := 1; round <= maxRounds; round++ {
		trial = trial.propagated()
		if outcome, found := trial.contradiction(); found {
			keeps := pos.candidates[letter] &^ cell
			return inference{deduction: WhatIf, letter: letter, keeps: keeps, supposed: cell, outcome: outcome}, round, true
		}
	}
	return inference{}, 0, false
}
