package abcpath

import (
	"fmt"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
)

// A Step is one deduction about one letter: it places the letter, or rules out some of the letter's cells.
type Step struct {
	Deduction Deduction
	Letter    Letter
	Places    bool
	Cells     []grid.Cell // where the letter can still go after the step
	RuledOut  []grid.Cell
	// For MustTouch and MustReach: the letter that Letter must touch, and the cells where that neighbour can go.
	Neighbour      Letter
	NeighbourCells []grid.Cell
	Text           string // one sentence
}

// An Explanation is the steps from a position, as far as the deductions go.
type Explanation struct {
	Steps []Step
	// Difficulty is that of the hardest step, or Ungraded if the steps do not finish the puzzle.
	Difficulty puzzle.Difficulty
}

// Explain continues from the placed letters for as long as any deduction applies, always using the simplest.
func Explain(p Puzzle, placed Board) (Explanation, error) {
	pos, err := newPosition(p, placed)
	if err != nil {
		return Explanation{}, err
	}
	var steps []Step
	grade := pos.deduce(func(i inference) bool {
		steps = append(steps, pos.describe(i))
		return true
	})
	return Explanation{Steps: steps, Difficulty: grade}, nil
}

// Grade returns the difficulty of the hardest deduction that p needs. It returns Ungraded if the deductions cannot
// finish p, which is always so unless p has exactly one solution.
func Grade(p Puzzle) puzzle.Difficulty { return gradeUpTo(p, puzzle.Hard) }

// gradeUpTo is like Grade, but gives up at a deduction that is harder than limit.
func gradeUpTo(p Puzzle, limit puzzle.Difficulty) puzzle.Difficulty {
	pos, err := newPosition(p, Board{})
	if err != nil {
		return puzzle.Ungraded
	}
	return pos.deduce(func(i inference) bool { return i.deduction.Difficulty() <= limit })
}

// describe returns the step for an inference that has not yet been applied.
func (pos *position) describe(i inference) Step {
	ruledOut := pos.candidates[i.letter] &^ i.keeps
	step := Step{
		Deduction: i.deduction,
		Letter:    letterAt(i.letter),
		Places:    i.places(),
		Cells:     i.keeps.cells(),
		RuledOut:  ruledOut.cells(),
	}

	switch i.deduction {
	case OnlyCell:
		step.Text = fmt.Sprintf("%v has only one cell left: %s.", step.Letter, cellName(step.Cells[0]))
	case OnlyLetter:
		step.Text = fmt.Sprintf("%v is the only letter left that can go at %s.", step.Letter, cellName(step.Cells[0]))
	case MustTouch, MustReach:
		step.Neighbour = letterAt(i.neighbour)
		step.NeighbourCells = pos.candidates[i.neighbour].cells()
		step.Text = touchSentence(step)
	case WhatIf:
		step.Text = fmt.Sprintf("%v cannot go at %s, because %v.", step.Letter, cellName(i.supposed.first()), i.outcome)
	}
	return step
}

func touchSentence(step Step) string {
	target := step.Neighbour.String()
	if len(step.NeighbourCells) > 1 {
		target = fmt.Sprintf("one of the %d cells where %v can still go", len(step.NeighbourCells), step.Neighbour)
	}
	remaining := fmt.Sprintf("%d cells", len(step.Cells))
	switch len(step.Cells) {
	case 0:
		remaining = "no cell"
	case 1:
		remaining = "only " + cellName(step.Cells[0])
	}
	return fmt.Sprintf("%v must touch %s, which leaves it %s.", step.Letter, target, remaining)
}

// String returns the contradiction as the end of a sentence.
func (c contradiction) String() string {
	if c.letter >= 0 {
		return letterAt(c.letter).String() + " would soon have nowhere to go"
	}
	return "soon no letter could go at " + cellName(c.cells.first())
}

// cellName counts from 1, as players do.
func cellName(cell grid.Cell) string {
	return fmt.Sprintf("row %d, column %d", cell.Row+1, cell.Col+1)
}
