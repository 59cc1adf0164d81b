package rectgame

// This file turns the solver's suggestions into the words and marks of hints.

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
)

// Explain returns the steps of the walk-through. They end where only a search could go on.
func (logic) Explain(ctx context.Context, s State) ([]step, error) {
	var steps []step
	for suggestion, err := range rectangula.Suggestions(ctx, s.Board, s.Position()) {
		if errors.Is(err, rectangula.ErrDeadPosition) || suggestion.IsBySearch() {
			break
		}
		if err != nil {
			return nil, err
		}
		steps = append(steps, stepsOf(suggestion)...)
	}
	return steps, nil
}

func (logic) Hint(ctx context.Context, s State, lastMove *Move) ([]step, error) {
	suggestion, err := rectangula.Suggest(ctx, s.Board, s.Position(), lastMove.focus())
	return stepsOf(suggestion), err
}

func (logic) Simplest(ctx context.Context, s State, near *Move) ([]step, error) {
	suggestion, err := rectangula.SuggestSimplest(ctx, s.Board, s.Position(), near.focus())
	return stepsOf(suggestion), err
}

// Blame crosses out each mistake, and outlines the solution's rectangle at the mistake's first clue or, if it has no
// clue, at its first cell.
func (logic) Blame(s, solved State) Marks {
	var marks Marks
	for _, wrong := range mistakes(s, solved.Rects) {
		cell := wrong.Cell(0)
		if clues := s.Board.CluesIn(wrong); len(clues) > 0 {
			cell = clues[0].Cell
		}
		marks.add(board.MarkFault, wrong)
		if right, found := solved.rectAt(cell); found {
			marks.add(board.MarkPossible, right)
		}
	}
	return marks
}

// mistakes returns the rectangles that are not in a solution or, if there are none, the two cells beside each wall and
// join that is wrong.
func mistakes(s State, solution []rectangula.Rect) []rectangula.Rect {
	isRight := func(r rectangula.Rect) bool { return slices.Contains(solution, r) }
	wrong := slices.DeleteFunc(slices.Clone(s.Rects), isRight)
	if len(wrong) > 0 {
		return wrong
	}
	isInside := func(e rectangula.Edge) bool {
		return slices.ContainsFunc(solution, func(r rectangula.Rect) bool { return r.Contains(e.A) && r.Contains(e.B) })
	}
	for _, e := range s.Walls {
		if isInside(e) {
			wrong = append(wrong, rectangula.Span(e.A, e.B))
		}
	}
	for _, e := range s.Joins {
		if !isInside(e) {
			wrong = append(wrong, rectangula.Span(e.A, e.B))
		}
	}
	return wrong
}

// stepsOf turns a hint into steps. The last step carries the move that writes the hint down, and previews that
// move on the board.
func stepsOf(suggestion rectangula.Suggestion) []step {
	steps := make([]step, len(suggestion.Reasons))
	for i, reason := range suggestion.Reasons {
		steps[i] = stepOf(reason)
	}
	if len(steps) > 0 {
		last := &steps[len(steps)-1]
		last.Move = &Move{Add: &suggestion.Write}
		last.WhyMarks.proposal = suggestion.Write
	}
	for i := range steps {
		steps[i].Focus = steps[i].WhyMarks.bounds()
	}
	return steps
}

func stepOf(reason rectangula.Reason) step {
	s := step{
		Name:      words.Capital(reason.Deduction.String()),
		Deduction: reason.Deduction,
		Why:       reason.Text,
		WhyMarks:  reasonMarks(reason),
	}
	if reason.Deduction == rectangula.Search {
		s.Name = "By search"
	}
	if reason.Clue == nil || reason.Deduction == rectangula.OnlyOwner && len(reason.Cells) > 0 {
		s.Look = "Look at what is shaded. Which clues can reach there?"
		s.LookMarks.addCells(board.MarkCells, reason.Cells...)
		return s
	}
	s.Look = fmt.Sprintf("Look at this %s. Which rectangles can it still take?", reason.Clue.Label())
	s.LookMarks.addCells(board.MarkClue, reason.Clue.Cell)
	return s
}

// reasonMarks returns the marks that a reason's words refer to.
func reasonMarks(reason rectangula.Reason) Marks {
	var marks Marks
	marks.addCells(board.MarkCells, reason.Cells...)
	marks.add(board.MarkPossible, reason.Options...)
	marks.add(board.MarkSupposed, reason.Supposed...)
	marks.add(board.MarkForced, reason.Forced...)
	marks.addCells(board.MarkFault, reason.Breaks...)
	if reason.Clue != nil {
		marks.addCells(board.MarkClue, reason.Clue.Cell)
	}
	return marks
}

// bounds returns the area of all the marks, with a cell to spare around it.
func (m Marks) bounds() canvas.Rect {
	rects := slices.Clone(m.proposal.Rects)
	for _, mark := range m.marks {
		rects = append(rects, mark.Rect)
	}
	for _, e := range slices.Concat(m.proposal.Walls, m.proposal.Joins) {
		rects = append(rects, rectangula.Span(e.A, e.B))
	}
	if len(rects) == 0 {
		return canvas.Rect{}
	}
	area := board.RectOf(rects[0])
	for _, r := range rects {
		area = area.Union(board.RectOf(r))
	}
	return area.Inset(-1)
}
