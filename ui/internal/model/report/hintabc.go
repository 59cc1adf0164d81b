package report

// The text of an ABC Path hint refers to a picture, as in "these 3 cells". A terminal has no picture, so each step is
// printed with a key that gives the rows and columns of those cells.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/abcgame"
)

// HintABC gives the window's hint: the steps to the next letter, or to the next pencil marks.
func HintABC(ctx context.Context, s abcgame.State, o HintOptions) ([]byte, error) {
	var text []byte
	for hint, err := range abcgame.Hints(ctx, s) {
		switch {
		case errors.Is(err, abcpath.ErrDeadPosition):
			return nil, whyNoABCHint(ctx, s.Clues)
		case err != nil:
			return nil, err
		case o.JSON:
			text = append(text, words.JSONLine(abcHintReport(hint))...)
		case o.All:
			text = append(text, abcHintLine(hint)...)
		default:
			text = []byte(describeABCHint(hint) + drawABC(s.Clues, hint.After.Letters))
		}
		if !o.All {
			break
		}
	}
	if text == nil {
		return o.finished(), nil
	}
	return text, nil
}

// whyNoABCHint says whether it is the puzzle or the player's letters that allow no solution.
func whyNoABCHint(ctx context.Context, p abcpath.Puzzle) error {
	result, err := abcpath.Solve(ctx, p)
	if len(result.Solutions) > 0 {
		return ErrWrongPosition
	}
	return cmp.Or(err, ctx.Err(), ErrNoSolution)
}

// reasonsOf returns the solver's step for each of a hint's steps, in the window's words.
func reasonsOf(hint abcgame.Hint) []abcpath.Step {
	reasons := []abcpath.Step{hint.Step}
	if hint.Refutation != nil {
		reasons = slices.Concat(hint.Refutation.Steps, reasons)
	}
	for i := range reasons {
		reasons[i].Text = hint.Steps[i].Why
	}
	return reasons
}

func abcHintReport(hint abcgame.Hint) hintReport[abcStep] {
	report := newHintReport(abcSteps(reasonsOf(hint)), rectangula.Position{})
	report.Letter = hint.Letter.String()
	if hint.Places {
		report.Cell = &hint.Cells[0]
	} else {
		report.Pencil = hint.Cells
	}
	return report
}

func describeABCHint(hint abcgame.Hint) string {
	var text strings.Builder
	for i, reason := range reasonsOf(hint) {
		fmt.Fprintf(&text, "%d. %s: %s\n", i+1, hint.Steps[i].Name, reason.Text)
		for _, entry := range abcKey(hint, i, reason) {
			fmt.Fprintf(&text, "     %s\n", entry)
		}
	}
	return text.String() + abcConclusion(hint)
}

// abcHintLine is describeABCHint on one line.
func abcHintLine(hint abcgame.Hint) string {
	var text strings.Builder
	for i, reason := range reasonsOf(hint) {
		fmt.Fprintf(&text, "%s [%s] ", reason.Text, strings.Join(abcKey(hint, i, reason), " | "))
	}
	return text.String() + abcConclusion(hint)
}

// abcKey gives the rows and columns of the cells that the step at an index refers to.
func abcKey(hint abcgame.Hint, index int, reason abcpath.Step) []string {
	var key []string
	refutation := hint.Refutation
	if refutation != nil && index == 0 {
		key = append(key, "dashed ring: "+cellNames(hint.RuledOut))
	}
	if len(reason.NeighbourCells) > 1 {
		key = append(key, fmt.Sprintf("small %v: %s", reason.Neighbour, cellNames(reason.NeighbourCells)))
	}
	key = append(key, fmt.Sprintf("%v: %s", reason.Letter, cmp.Or(cellNames(reason.Cells), "no cell")))
	if refutation != nil && index == len(refutation.Steps)-1 && refutation.Stranded == 0 {
		key = append(key, "crossed: "+cellName(refutation.Unfilled))
	}
	return key
}

func abcConclusion(hint abcgame.Hint) string {
	verb := "Pencil"
	if hint.Places {
		verb = "Write"
	}
	return fmt.Sprintf("%s: %v at %s.\n", verb, hint.Letter, cellNames(hint.Cells))
}
