package rectgame

// This file works out the choices that two tools of Edit mode offer: the changes that would make a board unique,
// and the deductions that a puzzle needs.

import (
	"context"
	"fmt"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
)

func repairOptions(ctx context.Context, b rectangula.Board, keep rectangula.Symmetry) (string, []Option, error) {
	result, err := rectangula.Solve(ctx, b)
	if err != nil || result.Verdict != puzzle.Multiple {
		return "This is for a board with several solutions.", nil, err
	}
	repairs, err := rectangula.Repairs(ctx, b, keep)
	if len(repairs) == 0 {
		return "No small change makes it unique. Add a clue where it is shaded, and it will look again.", nil, err
	}

	options := make([]Option, len(repairs))
	for i, repair := range repairs {
		grade := words.Capital(repair.Grade.String())
		if (State{Board: b}).Asymmetry(keep) == "" && (State{Board: repair.Board}).Asymmetry(keep) != "" {
			grade += ", not symmetric"
		}
		options[i] = Option{
			Text:  grade + ": " + repair.Text,
			marks: repairMarks(repair),
			move:  &Move{Board: &repair.Board},
		}
	}
	return "Each of these leaves one solution. The board shows the new clues in green boxes.", options, nil
}

func repairMarks(repair rectangula.Repair) Marks {
	marks := Marks{revised: &repair.Board}
	for _, cell := range repair.Changed {
		if repair.Board.At(cell) != 0 {
			marks.addCells(board.MarkChosen, cell)
		} else {
			marks.addCells(board.MarkRuledOut, cell)
		}
	}
	return marks
}

// hardnessOptions lists the deductions that a board needs, the hardest first.
func hardnessOptions(ctx context.Context, b rectangula.Board) (string, []Option, error) {
	result, err := rectangula.Solve(ctx, b)
	if err != nil || result.Verdict != puzzle.Unique || len(result.Solution) == 0 {
		return "This is for a puzzle with one solution.", nil, err
	}
	explanation, err := rectangula.Explain(ctx, b)
	if err != nil {
		return "", nil, err
	}

	var options []Option
	if explanation.Difficulty == puzzle.Ungraded {
		options = append(options, searchOption(b, explanation.Hints))
	}
	for deduction := rectangula.Chain; deduction >= rectangula.OnlyPlacement; deduction-- {
		if option, needed := deductionOption(deduction, explanation.Hints); needed {
			options = append(options, option)
		}
	}
	return "", options, nil
}

var deductionMeanings = map[rectangula.Deduction]string{
	rectangula.OnlyPlacement: "A clue has one rectangle left.",
	rectangula.OnlyOwner:     "Only one clue can reach some cell.",
	rectangula.CommonCells:   "All of a clue's rectangles share some cells.",
	rectangula.DeadEnd:       "A rectangle would leave a clue no room, or a cell out of reach.",
	rectangula.Chain:         "A rectangle fails only after the moves that it forces.",
}

// deductionOption counts the uses of a deduction in some hints, and rings their clues. It reports whether there
// are any.
func deductionOption(deduction rectangula.Deduction, hints []rectangula.Suggestion) (Option, bool) {
	var option Option
	uses := 0
	marked := map[grid.Cell]bool{}
	for _, hint := range hints {
		for _, reason := range hint.Reasons {
			if reason.Deduction != deduction {
				continue
			}
			uses++
			if reason.Clue != nil && !marked[reason.Clue.Cell] {
				marked[reason.Clue.Cell] = true
				option.marks.addCells(board.MarkClue, reason.Clue.Cell)
			}
		}
	}
	option.detail = deductionMeanings[deduction] + " The clues that need this are ringed."
	name := words.Capital(deduction.String())
	option.Text = fmt.Sprintf("%s (%v): %s", name, deduction.Difficulty(), words.Count(uses, "time"))
	return option, uses > 0
}

// searchOption shades the part of the board that the hints leave unsolved.
func searchOption(b rectangula.Board, hints []rectangula.Suggestion) Option {
	var placed []rectangula.Rect
	for _, hint := range hints {
		placed = append(placed, hint.Write.Rects...)
	}
	option := Option{Text: "Search, where it is shaded: " + words.Count(len(b.Clues())-len(placed), "clue")}
	option.detail = "The deductions stop here, so a player would have to guess."
	option.marks.add(board.MarkOpen, uncovered(b, placed)...)
	return option
}
