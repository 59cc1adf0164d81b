package recttab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/puzzletab"
	"puzzlebench/ui/internal/words"
)

// logic implements puzzletab.Logic.
type logic struct{}

type (
	finding = puzzletab.Finding[Move, marks]
	step    = puzzletab.Step[Move, marks]
)

func (logic) Restart() Move { return setTo(nil) }

func (logic) Picture(s State, m marks) canvas.Picture {
	return board.Rectangula{Board: s.Board, Rects: s.Rects, Marks: m}
}

func (logic) Generate(ctx context.Context, s puzzletab.Settings, rng *rand.Rand) (State, error) {
	b, err := rectangula.Generate(ctx, s.Rows, s.Cols, s.Difficulty, rng)
	return State{Board: b}, err
}

func (logic) Examine(ctx context.Context, s State, thorough bool) (finding, error) {
	result, err := rectangula.Solve(ctx, s.Board)
	f := finding{Verdict: result.Verdict}
	if result.Solution != nil {
		f.Solution = new(setTo(result.Solution))
	}
	switch {
	case result.Verdict == puzzle.Multiple:
		f.Marks, f.Detail = differences(result.Solution, result.Other)
	case result.Verdict == puzzle.Unique && len(result.Solution) == 0:
		f.Detail = "There are no clues yet, so the one solution is to draw nothing."
	case result.Verdict == puzzle.Unique && thorough:
		f.Grade, err = rectangula.Grade(ctx, s.Board)
		if f.Grade == puzzle.Ungraded {
			f.Detail = "The five deductions cannot finish it: a player would have to search."
		}
	case result.Fault != nil:
		f.Marks, f.Detail = blame(*result.Fault)
	case result.Verdict == puzzle.None && thorough:
		var fault rectangula.Fault
		fault, err = rectangula.Diagnose(ctx, s.Board)
		f.Marks, f.Detail = blame(fault)
	}
	return f, cmp.Or(err, ctx.Err())
}

func differences(one, other []rectangula.Rect) (m marks, text string) {
	for i := range one {
		if one[i] != other[i] {
			m = append(m, board.Mark{Rect: one[i], Kind: board.MarkPossible}, board.Mark{Rect: other[i], Kind: board.MarkAlternative})
		}
	}
	return m, fmt.Sprintf("Two solutions differ in %s: one is outlined solid, the other dotted.", words.Count(len(m)/2, "rectangle"))
}

func blame(fault rectangula.Fault) (m marks, text string) {
	for _, clue := range fault.Clues {
		m = append(m, board.CellMark(clue.Cell, board.MarkFault))
	}
	for _, cell := range fault.Cells {
		m = append(m, board.CellMark(cell, board.MarkFault))
	}
	return m, words.Sentence(fault.Text)
}

func (logic) Judge(ctx context.Context, s State) (func(State) bool, error) {
	result, err := rectangula.Solve(ctx, s.Board)
	inSolution := map[rectangula.Rect]bool{}
	for _, r := range result.Solution {
		inSolution[r] = true
	}
	return func(position State) bool {
		if result.Solution != nil && !slices.ContainsFunc(position.Rects, func(r rectangula.Rect) bool { return !inSolution[r] }) {
			return true
		}
		if result.Verdict != puzzle.Multiple {
			return false
		}
		completed, _ := rectangula.Complete(ctx, s.Board, position.Rects) // Solve would have had the same error
		return completed.Solution != nil
	}, err
}

func (logic) Explain(ctx context.Context, s State) ([]step, error) {
	explanation, err := rectangula.Explain(ctx, s.Board, s.Rects)
	if errors.Is(err, rectangula.ErrDeadPosition) {
		return nil, nil
	}
	return stepsOf(explanation.Steps), err
}

func (logic) Hint(ctx context.Context, s State) ([]step, error) {
	steps, err := rectangula.Hint(ctx, s.Board, s.Rects)
	if err != nil || len(steps) > 0 {
		return stepsOf(steps), err
	}
	// Nothing can be deduced, so the hint is a rectangle from a solution.
	result, err := rectangula.Complete(ctx, s.Board, s.Rects)
	i := slices.IndexFunc(result.Solution, func(r rectangula.Rect) bool { return !slices.Contains(s.Rects, r) })
	if i < 0 {
		return nil, err
	}
	r := result.Solution[i]
	guess := stepOf(rectangula.Step{Clues: s.Board.CluesIn(r), Place: &r})
	guess.Name, guess.Why = "By search", "No deduction applies here, but a search shows that this rectangle is part of a solution."
	return []step{guess}, err
}

func stepsOf(steps []rectangula.Step) []step {
	converted := make([]step, len(steps))
	for i, s := range steps {
		converted[i] = stepOf(s)
	}
	return converted
}

func stepOf(s rectangula.Step) step {
	subject := board.CellMark(s.Clues[0].Cell, board.MarkClue)
	out := step{
		Name: words.Capital(s.Deduction.String()), Why: s.Text,
		Look: fmt.Sprintf("Look at %v. Which rectangles can it still take?", s.Clues[0]), LookMarks: marks{subject},
	}
	add := func(kind board.MarkKind, rects ...rectangula.Rect) {
		for _, r := range rects {
			out.WhyMarks = append(out.WhyMarks, board.Mark{Rect: r, Kind: kind})
		}
	}
	switch {
	case s.Place != nil:
		out.Move = &Move{Draw: s.Place}
		add(board.MarkChosen, *s.Place)
	case s.Deduction >= rectangula.DeadEnd:
		add(board.MarkPossible, s.Forced...)
		add(board.MarkRuledOut, s.RuledOut...)
		add(board.MarkFault, rectangula.Span(s.Cells[0], s.Cells[0]))
	default:
		add(board.MarkCells, rectangula.Span(s.Cells[0], s.Cells[len(s.Cells)-1]))
		add(board.MarkPossible, s.Options...)
	}
	if s.Deduction == rectangula.OnlyOwner {
		cell := s.Cells[0]
		out.Look, out.LookMarks = fmt.Sprintf("Look at the cell at row %d, column %d. Which clues can reach it?", cell.Row+1, cell.Col+1), out.WhyMarks[:1]
	}
	out.WhyMarks, out.Focus = append(out.WhyMarks, subject), board.RectOf(subject.Rect)
	for _, mark := range out.WhyMarks {
		out.Focus = out.Focus.Union(board.RectOf(mark.Rect).Inset(-1))
	}
	return out
}
