package engine

import "puzzlebench/solvers/puzzle"

// A Deduction is a rule of reasoning. Package rectangula exports these constants, and describes each.
type Deduction int

// The deductions, simplest first. Propagation applies OnlyPlacement, OnlyOwner and CommonCells, and probing
// applies DeadEnd and Chain. Search labels a hint that no deduction gave.
const (
	Search Deduction = iota
	OnlyPlacement
	OnlyOwner
	CommonCells
	DeadEnd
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
	return "search"
}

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
