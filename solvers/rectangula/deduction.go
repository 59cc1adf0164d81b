package rectangula

import "puzzlebench/solvers/rectangula/internal/engine"

// A Deduction is a rule of reasoning about placements, which are the rectangles that a clue could still take.
// Its String method returns its name in lower case, and its Difficulty method the grade of a puzzle that
// needs no harder deduction.
type Deduction = engine.Deduction

// The deductions, simplest first. Reasoning about cells that only one clue can reach, or that none can,
// applies only to a board that must be covered.
const (
	// Search is not reasoning: a search found the rectangle, because no short argument leads to it.
	Search = engine.Search
	// OnlyPlacement says that a clue has one placement left, so other clues cannot use its cells.
	OnlyPlacement = engine.OnlyPlacement
	// OnlyOwner says that only one clue can reach a cell, so that clue's rectangle must cover the cell.
	OnlyOwner = engine.OnlyOwner
	// CommonCells says that all of a clue's placements cover some cells, so other clues cannot use those cells.
	CommonCells = engine.CommonCells
	// DeadEnd rules out a placement that would at once leave another clue no room, or a cell out of reach.
	DeadEnd = engine.DeadEnd
	// Chain rules out a placement from which the first three deductions lead to such a dead end.
	Chain = engine.Chain
)
