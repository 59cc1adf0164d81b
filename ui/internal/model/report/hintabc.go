package report

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/abcgame"
)

// An abcHint is the steps that lead to the next letter, and where that letter goes.
type abcHint struct {
	steps  []abcStep
	letter abcpath.Letter
	cell   grid.Cell
}

// HintABC gives the steps to the next letter. It does not read pencil marks.
func HintABC(ctx context.Context, s abcgame.State, o HintOptions) ([]byte, error) {
	p := s.Clues
	placed := s.Letters
	if p.Solves(placed) {
		return o.finished(), nil
	}

	var text []byte
	for !p.Solves(placed) {
		hint, err := nextABCHint(ctx, p, placed)
		if err != nil {
			return nil, err
		}
		placed[hint.cell.Row][hint.cell.Col] = hint.letter

		switch {
		case o.JSON:
			text = append(text, words.JSONLine(hint.report())...)
		case o.All:
			text = append(text, hint.line()...)
		default:
			text = []byte(hint.describe() + drawABC(p, placed))
		}
		if !o.All {
			break
		}
	}
	return text, nil
}

// nextABCHint returns the steps to the next letter. The board must not be solved.
func nextABCHint(ctx context.Context, p abcpath.Puzzle, placed abcpath.Board) (abcHint, error) {
	steps, err := abcpath.Hint(p, placed)
	if errors.Is(err, abcpath.ErrDeadPosition) {
		return abcHint{}, whyNoABCHint(ctx, p)
	}
	if err != nil {
		return abcHint{}, err
	}
	last := steps[len(steps)-1]
	return abcHint{steps: abcSteps(steps), letter: last.Letter, cell: last.Cells[0]}, nil
}

// whyNoABCHint says whether it is the puzzle or the player's letters that allow no solution.
func whyNoABCHint(ctx context.Context, p abcpath.Puzzle) error {
	result, err := abcpath.Solve(ctx, p)
	if len(result.Solutions) > 0 {
		return ErrWrongPosition
	}
	return cmp.Or(err, ctx.Err(), ErrNoSolution)
}

func (h abcHint) report() hintReport[abcStep] {
	report := newHintReport(h.steps, rectangula.Position{})
	report.Letter = h.letter.String()
	report.Cell = &h.cell
	return report
}

func (h abcHint) describe() string {
	var text strings.Builder
	for i, step := range h.steps {
		fmt.Fprintf(&text, "%d. %s: %s\n", i+1, words.Capital(step.Deduction), step.Text)
	}
	return text.String() + h.writeLine()
}

func (h abcHint) line() string {
	var text strings.Builder
	for _, step := range h.steps {
		fmt.Fprintf(&text, "%s ", step.Text)
	}
	return text.String() + h.writeLine()
}

func (h abcHint) writeLine() string {
	return fmt.Sprintf("Write: %v at %s.\n", h.letter, cellName(h.cell))
}
