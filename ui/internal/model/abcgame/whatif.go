package abcgame

// This file shows a WhatIf on the board, step by step: the supposed letter, each thing that would follow from it,
// and then the conclusion that the player can write down.

import (
	"fmt"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
)

// describeWhatIf returns the steps that show a WhatIf. The caller adds the move.
func describeWhatIf(s State, advice *abcpath.Advice) []step {
	letter := advice.Letter
	cell := advice.RuledOut[0]
	supposed := withLetter(abcpath.Board{}, cell, letter)
	conclusion := describe(s, advice.Step)
	conclusion.Why = fmt.Sprintf("So the supposition is false. That leaves %v %s.",
		letter, cellsLeft(advice.Step))

	// The supposition is said together with the first thing that follows from it.
	opening := fmt.Sprintf("Suppose %v is in the dashed ring. ", letter)
	letters := withLetter(s.Letters, cell, letter)
	var steps []step
	for _, deduced := range advice.Refutation.Steps {
		marks := stepMarks(letters, deduced)
		marks.supposed = supposed
		steps = append(steps, step{
			Name:     conclusion.Name,
			Why:      opening + consequence(deduced),
			WhyMarks: marks,
			Focus:    board.CellRect(cell),
		})
		opening = ""
		if deduced.Places {
			supposed = withLetter(supposed, deduced.Cells[0], deduced.Letter)
			letters = withLetter(letters, deduced.Cells[0], deduced.Letter)
		}
	}

	steps[0].Look = fmt.Sprintf("Suppose %v is in the dashed ring. What goes wrong?", letter)
	steps[0].LookMarks = Marks{supposed: steps[0].WhyMarks.supposed}
	addContradiction(&steps[len(steps)-1], advice.Refutation)
	return append(steps, conclusion)
}

// consequence says what follows under a supposition.
func consequence(deduced abcpath.Step) string {
	switch deduced.Deduction {
	case abcpath.OnlyCell:
		return fmt.Sprintf("Then %v has only this cell left.", deduced.Letter)
	case abcpath.OnlyLetter:
		return fmt.Sprintf("Then only %v can go in this cell.", deduced.Letter)
	}
	return "Then " + touchReason(deduced)
}

// addContradiction adds to a refutation's last step what has gone wrong, unless the step itself says so.
func addContradiction(last *step, refutation *abcpath.Refutation) {
	letter := refutation.Steps[len(refutation.Steps)-1].Letter
	switch refutation.Stranded {
	case letter:
	case 0:
		last.Why += fmt.Sprintf(" But %v was the last letter that could fill the crossed cell.", letter)
		last.WhyMarks.remove(board.MarkRuledOut)
		last.WhyMarks.add(board.MarkFault, letter, refutation.Unfilled)
	default:
		last.Why += fmt.Sprintf(" But that was the last cell for %v.", refutation.Stranded)
		last.WhyMarks.lit = append(last.WhyMarks.lit, refutation.Stranded)
	}
}
