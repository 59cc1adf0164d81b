package engine

import "puzzlebench/solvers/puzzle"

// A Deduction is a kind of reasoning. Package rectangula describes each, and gives it the same number.
type Deduction int

// The deductions, simplest first. Propagation applies the first three, and probing the last two.
const (
	OnlyPlacement Deduction = iota + 1
	OnlyOwner
	CommonCells
	DeadEnd
	Chain
)

// Difficulty returns the grade of a puzzle whose hardest deduction is d.
func (d Deduction) Difficulty() puzzle.Difficulty {
	switch d {
	case OnlyPlacement:
		return puzzle.Easy
	case OnlyOwner, CommonCells:
		return puzzle.Medium
	case DeadEnd:
		return puzzle.Hard
	case Chain:
		return puzzle.Expert
	}
	return puzzle.Ungraded
}
