package rectangula

import (
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/engine"
)

// A Deduction is a kind of reasoning about placements, the rectangles that a clue could still take.
type Deduction int

// The deductions, simplest first. Those about cells that no other clue reaches
// apply only to boards that must be covered.
const (
	// OnlyPlacement: a clue has one placement left, so others that overlap it go.
	OnlyPlacement Deduction = iota + 1
	// OnlyOwner: one clue alone reaches a cell, so its placements that miss the cell go.
	OnlyOwner
	// CommonCells: cells in all of a clue's placements are its own, so others on them go.
	CommonCells
	// DeadEnd: a placement would at once leave a clue no placement or a cell out of reach.
	DeadEnd
	// Chain: supposing a placement and following the first three ends in such a contradiction.
	Chain
)

// String returns the deduction's name, in lower case.
func (d Deduction) String() string {
	switch d {
	case OnlyPlacement:
		return "only placement"
	case OnlyOwner:
		return "only owner"
	case CommonCells:
		return "common cells"
	case DeadEnd:
		return "dead end"
	case Chain:
		return "chain"
	}
	return "no deduction"
}

// Difficulty returns the grade of a puzzle whose hardest deduction is d.
func (d Deduction) Difficulty() puzzle.Difficulty { return engine.Deduction(d).Difficulty() }
