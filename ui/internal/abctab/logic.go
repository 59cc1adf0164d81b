package abctab

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/puzzletab"
	"puzzlebench/ui/internal/words"
)

// logic implements puzzletab.Logic.
type logic struct{}

type (
	finding = puzzletab.Finding[Move, marks]
	step    = puzzletab.Step[Move, marks]
)

func (logic) Restart() Move { return Move{Restart: true} }

func (logic) Picture(s State, m marks) canvas.Picture { return pictureOf(s, m) }

func pictureOf(s State, m marks) board.ABC {
	return board.ABC{Puzzle: s.Clues, Letters: s.Letters, Pencil: s.pencil(), Marks: m.cells, Lit: m.lit, DimPlaced: len(m.lit) > 0}
}

func (m *marks) add(kind board.MarkKind, letter abcpath.Letter, cells ...grid.Cell) {
	for _, cell := range cells {
		m.cells = append(m.cells, board.LetterMark{Cell: cell, Kind: kind, Letter: letter})
	}
}

func (logic) Generate(ctx context.Context, s puzzletab.Settings, rng *rand.Rand) (State, error) {
	p, err := abcpath.Generate(ctx, s.Difficulty, rng)
	return stateOf(p), err
}

func (logic) Examine(ctx context.Context, s State, _ bool) (finding, error) {
	result, invalid := abcpath.Solve(ctx, s.Clues)
	f := finding{Verdict: result.Verdict}
	if len(result.Solutions) > 0 {
		f.Solution = &Move{Letters: &result.Solutions[0]}
	}
	switch {
	case invalid != nil:
		f.Verdict, f.Detail, f.Marks = puzzle.None, words.Sentence(invalid.Error()), repeats(s.Clues)
	case result.Verdict == puzzle.None:
		f.Detail = "No path from A to Y keeps every letter on its line."
	case result.Verdict == puzzle.Multiple:
		for letter := abcpath.First; letter <= abcpath.Last; letter++ {
			one, _ := result.Solutions[0].Find(letter)
			if other, _ := result.Solutions[1].Find(letter); one != other {
				f.Marks.add(board.MarkPossible, letter, one)
				f.Marks.add(board.MarkAlternative, letter, other)
			}
		}
		f.Detail = fmt.Sprintf("Two solutions differ in %d cells: one is in large letters, the other in small.", len(f.Marks.cells)/2)
	default:
		f.Grade = abcpath.Grade(s.Clues)
	}
	return f, ctx.Err()
}

// repeats marks the border letters that appear more than once.
func repeats(p abcpath.Puzzle) (m marks) {
	count := map[abcpath.Letter]int{p.Given: 1}
	for _, letter := range p.Border {
		count[letter]++
	}
	for i, letter := range p.Border {
		if letter != 0 && count[letter] > 1 {
			m.add(board.MarkFault, 0, abcpath.BorderCell(i))
		}
	}
	return m
}

func (logic) Judge(ctx context.Context, s State) (func(State) bool, error) {
	return func(position State) bool {
		result, _ := abcpath.Complete(ctx, s.Clues, position.Letters) // a malformed puzzle has no solutions
		return len(result.Solutions) > 0
	}, nil
}

func (logic) Explain(_ context.Context, s State) ([]step, error) {
	explanation, err := abcpath.Explain(s.Clues, s.Letters)
	return stepsOf(s, explanation.Steps), err
}

func (logic) Hint(ctx context.Context, s State) ([]step, error) {
	steps, err := abcpath.Hint(s.Clues, s.Letters)
	if err != nil || len(steps) > 0 {
		return stepsOf(s, steps), err
	}
	// Nothing can be deduced, so the hint is a letter from a solution.
	result, err := abcpath.Complete(ctx, s.Clues, s.Letters)
	cell, hasRoom := s.Letters.Find(0)
	if !hasRoom || len(result.Solutions) == 0 {
		return nil, err
	}
	guess := stepsOf(s, []abcpath.Step{{Letter: result.Solutions[0].At(cell), Places: true, Cells: []grid.Cell{cell}}})
	guess[0].Name, guess[0].Why = "By search", "No deduction applies here, but a search shows that this letter is part of a solution."
	return guess, err
}

func stepsOf(from State, steps []abcpath.Step) []step {
	converted, letters := make([]step, len(steps)), from.Letters
	for i, s := range steps {
		lit := marks{lit: []abcpath.Letter{s.Letter}}
		out := step{
			Name: words.Capital(s.Deduction.String()), Why: s.Text, WhyMarks: lit,
			Look: fmt.Sprintf("Look at %v. Where on its line can it still go?", s.Letter), LookMarks: lit,
		}
		if s.Places {
			letters = with(letters, s.Cells[0], s.Letter)
			out.Move = &Move{Letters: new(letters)}
			out.WhyMarks.add(board.MarkChosen, s.Letter, s.Cells...)
		} else {
			out.WhyMarks.add(board.MarkPossible, s.Letter, s.Cells...)
			out.WhyMarks.add(board.MarkRuledOut, s.Letter, s.RuledOut...)
		}
		if len(s.NeighbourCells) > 1 {
			out.WhyMarks.add(board.MarkCells, s.Neighbour, s.NeighbourCells...)
		}
		if s.Deduction == abcpath.OnlyLetter {
			out.Look, out.LookMarks = "Look at the marked cell. Which letters can still go there?", marks{}
			out.LookMarks.add(board.MarkCells, 0, s.Cells...)
		}
		out.Focus = board.CellRect(slices.Concat(s.Cells, s.RuledOut)[0])
		converted[i] = out
	}
	return converted
}
