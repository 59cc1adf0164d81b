package abcgame

// This file turns the solver's advice into the words and marks of hints. The words point at the
// marked cells, so that nobody has to count rows and columns.

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/ui/internal/core/words"
)

// A Hint is the solver's advice, with the steps that show it.
type Hint struct {
	*abcpath.Advice
	Steps []step
	After State // the position once the hint has been written down
}

// Hints yields one hint after another, as if the player wrote each down, until the board is full. An error is that of
// [abcpath.Advise], and ends the sequence.
func Hints(ctx context.Context, s State) iter.Seq2[Hint, error] {
	return func(yield func(Hint, error) bool) {
		for {
			advice, err := abcpath.Advise(ctx, s.Clues, s.Letters, s.marks())
			if err != nil {
				yield(Hint{}, err)
			}
			if advice == nil {
				return
			}
			steps := hintSteps(s, advice)
			s, _ = steps[len(steps)-1].Move.Apply(s) // a deduced move is a valid one
			if !yield(Hint{Advice: advice, Steps: steps, After: s}, nil) {
				return
			}
		}
	}
}

// Explain returns the walk-through: the hints from a position onwards, for as long as they are deductions.
func (logic) Explain(ctx context.Context, s State) ([]step, error) {
	var steps []step
	for hint, err := range Hints(ctx, s) {
		if err != nil && !errors.Is(err, abcpath.ErrDeadPosition) {
			return nil, err
		}
		if err != nil || hint.Deduction == abcpath.Search {
			break
		}
		steps = append(steps, hint.Steps...)
	}
	return steps, nil
}

func (l logic) Simplest(ctx context.Context, s State, near *Move) ([]step, error) {
	return l.Hint(ctx, s, near)
}

func (logic) Hint(ctx context.Context, s State, _ *Move) ([]step, error) {
	for hint, err := range Hints(ctx, s) {
		return hint.Steps, err
	}
	return nil, nil
}

// Blame outlines the cell in which each misplaced letter belongs.
func (logic) Blame(s, solved State) Marks {
	var marks Marks
	for _, cell := range s.WrittenSince(solved) {
		letter := s.Letters.At(cell)
		right, _ := solved.Letters.Find(letter)
		marks.add(board.MarkFault, 0, cell)
		marks.add(board.MarkPossible, letter, right)
	}
	return marks
}

// hintSteps returns the steps that show a piece of advice: several for a WhatIf, and otherwise one.
// The last step has the move.
func hintSteps(s State, advice *abcpath.Advice) []step {
	hint := []step{describe(s, advice.Step)}
	if advice.Refutation != nil {
		hint = describeWhatIf(s, advice)
	}
	last := &hint[len(hint)-1]
	last.Move = writeDown(s, advice.Step)
	if !advice.Places {
		last.Why += " Pencil it in there."
	}
	hint[0].Why += unreadNote(s, advice)
	return hint
}

// writeDown returns the move that places a step's letter, or else pencils it in the cells that it has left.
func writeDown(s State, deduced abcpath.Step) *Move {
	if deduced.Places {
		return s.Write(deduced.Cells[0], deduced.Letter)
	}
	return &Move{Narrow: &Narrowing{Letter: deduced.Letter.String(), Cells: deduced.Cells}}
}

// unreadNote returns a sentence to add if the hint ignores the player's marks for a letter that it is about.
// There is no need to say so of marks that the hint bears out.
func unreadNote(s State, advice *abcpath.Advice) string {
	for _, letter := range []abcpath.Letter{advice.Letter, advice.Neighbour} {
		isBorneOut := letter == advice.Letter && slices.Equal(s.marks()[letter], advice.Cells)
		if slices.Contains(advice.Unread, letter) && !isBorneOut {
			return fmt.Sprintf(" This does not rely on your marks for %v, which may be unfinished.", letter)
		}
	}
	return ""
}

// describe returns the words and marks that show a step. The caller adds the move.
func describe(s State, deduced abcpath.Step) step {
	described := step{
		Name:      words.Capital(deduced.Deduction.String()),
		Deduction: deduced.Deduction,
		Look:      fmt.Sprintf("Look at %v. Where on its line can it still go?", deduced.Letter),
		LookMarks: lit(deduced.Letter),
		Why:       reason(s, deduced),
		WhyMarks:  stepMarks(s.Letters, deduced),
		Focus:     board.CellRect(slices.Concat(deduced.Cells, deduced.RuledOut)[0]),
	}
	switch deduced.Deduction {
	case abcpath.Search:
		described.Name = "By search"
	case abcpath.OnlyLetter:
		described.Look = "Look at the marked cell. Which letters can still go there?"
		described.LookMarks = Marks{}.with(board.MarkCells, 0, deduced.Cells...)
	}
	return described
}

// stepMarks marks the cells that a step leaves to its letter and the cells that it rules out. If the step's
// neighbour is not yet on the board, it also marks where the neighbour can go.
func stepMarks(letters abcpath.Board, deduced abcpath.Step) Marks {
	marks := lit(deduced.Letter)
	if _, isWritten := letters.Find(deduced.Neighbour); !isWritten {
		marks.add(board.MarkCells, deduced.Neighbour, deduced.NeighbourCells...)
	}
	if deduced.Deduction != abcpath.OnlyLetter {
		marks.add(board.MarkRuledOut, deduced.Letter, deduced.RuledOut...)
	}
	if deduced.Places {
		return marks.with(board.MarkChosen, deduced.Letter, deduced.Cells...)
	}
	return marks.with(board.MarkPossible, deduced.Letter, deduced.Cells...)
}

// reason says why a step is true. It returns "" for a WhatIf, which describeWhatIf explains in several steps.
func reason(s State, deduced abcpath.Step) string {
	letter := deduced.Letter
	switch deduced.Deduction {
	case abcpath.OnlyCell:
		if s.freeCellsOnLine(letter) > 1 {
			return fmt.Sprintf("Earlier deductions rule out all but the cells where %v is pencilled, "+
				"and only this one of them is free.", letter)
		}
		return fmt.Sprintf("This is the only free cell on %v's line.", letter)
	case abcpath.OnlyLetter:
		return fmt.Sprintf("Only %v can go here. Every other letter that points at this cell "+
			"is on the board, or has been ruled out of it.", letter)
	case abcpath.MustTouch, abcpath.MustReach:
		return touchReason(deduced)
	case abcpath.Search:
		return "No deduction applies here, but a search shows that this letter is part of a solution."
	}
	return ""
}

func touchReason(deduced abcpath.Step) string {
	target := deduced.Neighbour.String()
	if count := len(deduced.NeighbourCells); count > 1 {
		target += fmt.Sprintf(", which is in one of the %d cells with a small %v", count, deduced.Neighbour)
	}
	return fmt.Sprintf("%v must touch %s. That leaves %v %s.", deduced.Letter, target, deduced.Letter, cellsLeft(deduced))
}

func cellsLeft(deduced abcpath.Step) string {
	switch len(deduced.Cells) {
	case 0:
		return "nowhere to go"
	case 1:
		return "only this cell"
	}
	return fmt.Sprintf("these %d cells", len(deduced.Cells))
}

func (s State) freeCellsOnLine(letter abcpath.Letter) int {
	free := 0
	for _, cell := range abcpath.Line(slices.Index(s.Clues.Border[:], letter)) {
		if s.Letters.At(cell) == 0 {
			free++
		}
	}
	return free
}
