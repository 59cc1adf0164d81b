package cli

import (
	"context"
	"fmt"
	"strings"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
)

// An abcHint is the steps to the next letter.
type abcHint struct {
	steps  []abcStep
	letter abcpath.Letter
	cell   grid.Cell
}

func (c *hintCmd) hintABC(ctx context.Context, p abcpath.Puzzle, placed abcpath.Board) ([]byte, error) {
	solution, err := completeABC(ctx, p, placed)
	if err != nil {
		return nil, err
	}
	if placed == solution {
		return c.finished(), nil
	}

	var text []byte
	for placed != solution {
		hint, err := nextABCHint(p, placed, solution)
		if err != nil {
			return nil, err
		}
		placed[hint.cell.Row][hint.cell.Col] = hint.letter

		switch {
		case c.asJSON:
			text = append(text, jsonLine(hint.report())...)
		case c.all:
			text = append(text, hint.line()...)
		default:
			text = []byte(hint.describe() + drawABC(p, placed))
		}
		if !c.all {
			break
		}
	}
	return text, nil
}

// completeABC returns a solution that keeps the letters placed.
func completeABC(ctx context.Context, p abcpath.Puzzle, placed abcpath.Board) (abcpath.Board, error) {
	result, err := abcpath.Complete(ctx, p, placed)
	if err != nil {
		return abcpath.Board{}, err
	}
	if len(result.Solutions) > 0 {
		return result.Solutions[0], nil
	}

	result, err = abcpath.Solve(ctx, p)
	switch {
	case err != nil:
		return abcpath.Board{}, err
	case ctx.Err() != nil:
		return abcpath.Board{}, ctx.Err()
	case len(result.Solutions) == 0:
		return abcpath.Board{}, errNoSolution
	}
	return abcpath.Board{}, errWrongPosition
}

// nextABCHint takes a letter from the solution if none can be deduced.
func nextABCHint(p abcpath.Puzzle, placed, solution abcpath.Board) (abcHint, error) {
	steps, err := abcpath.Hint(p, placed)
	if err != nil {
		return abcHint{}, err
	}
	if len(steps) > 0 {
		last := steps[len(steps)-1]
		return abcHint{steps: abcSteps(steps), letter: last.Letter, cell: last.Cells[0]}, nil
	}

	cell, _ := placed.Find(0)
	letter := solution.At(cell)
	text := fmt.Sprintf("No deduction applies here, but a search finds a solution with %v at %s.", letter, cellName(cell))
	step := abcStep{Deduction: searchName, Text: text, Letter: letter.String(), Cells: []grid.Cell{cell}, Places: true}
	return abcHint{steps: []abcStep{step}, letter: letter, cell: cell}, nil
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
