package abcgame

import (
	"context"
	"fmt"
	"math/rand/v2"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/game"
)

type (
	finding = game.Finding[Move, Marks]
	step    = game.Step[Move, Marks]
)

// firstPuzzle is what `generate abc --difficulty easy --seed 1` makes.
const firstPuzzle = "WVMNBGHLJYQSDIEPOTRCFUXK 4 4"

// Definition describes ABC Path to package game.
func Definition() game.Definition[State, Move, Marks] {
	first, _ := abcpath.Parse(firstPuzzle)
	return game.Definition[State, Move, Marks]{
		Name:    Name,
		Logic:   logic{},
		First:   StateOf(first),
		Recipe:  game.Recipe{Difficulty: puzzle.Easy},
		Hardest: puzzle.Hard,
		Course:  course,
		Legend:  "In the steps, a cell with a small cross in its corner is ruled out.",
	}
}

// Picture draws a position with marks.
func Picture(s State, marks Marks) board.ABC {
	return board.ABC{
		Puzzle:    s.Clues,
		Letters:   s.Letters,
		Pencil:    s.pencilByCell(),
		Supposed:  marks.supposed,
		Marks:     marks.cells,
		Lit:       marks.lit,
		DimPlaced: len(marks.lit) > 0,
	}
}

// logic implements [game.Logic].
type logic struct{}

func (logic) Restart() Move { return Move{Restart: true} }

func (logic) WithTitle(s State, title string) State {
	s.Title = title
	return s
}

func (logic) Picture(s State, marks Marks) canvas.Picture { return Picture(s, marks) }

func (logic) Generate(ctx context.Context, recipe game.Recipe, rng *rand.Rand) (State, error) {
	p, err := abcpath.Generate(ctx, recipe.Difficulty, rng)
	return StateOf(p), err
}

// Examine is always thorough, since that is quick.
func (logic) Examine(ctx context.Context, s State, _ bool) (finding, error) {
	result, grade, malformed := SolveAndGrade(ctx, s.Clues)
	f := finding{Verdict: result.Verdict, Grade: grade}
	if len(result.Solutions) > 0 {
		f.Solution = placing(result.Solutions[0])
	}
	switch {
	case !s.HasBorder():
		f.IsBlank = true
		f.Verdict = puzzle.None
	case malformed != nil:
		f.Verdict = puzzle.None
		f.Detail = words.Sentence(malformed.Error())
		f.Marks = markRepeats(s.Clues)
	case result.Verdict == puzzle.None:
		f.Detail = "No path from A to Y keeps every letter on its line."
	case result.Verdict == puzzle.Multiple:
		f.Marks, f.Detail = showDifferences(result.Solutions[0], result.Solutions[1])
	}
	return f, ctx.Err()
}

// SolveAndGrade solves a puzzle and then, if its solution is unique, grades it.
// An error means that the puzzle is malformed.
func SolveAndGrade(ctx context.Context, p abcpath.Puzzle) (abcpath.Result, puzzle.Difficulty, error) {
	result, err := abcpath.Solve(ctx, p)
	if result.Verdict != puzzle.Unique {
		return result, puzzle.Ungraded, err
	}
	return result, abcpath.Grade(p), nil
}

func showDifferences(one, other abcpath.Board) (Marks, string) {
	var marks Marks
	differing := 0
	for letter := abcpath.First; letter <= abcpath.Last; letter++ {
		inOne, _ := one.Find(letter)
		inOther, _ := other.Find(letter)
		if inOne == inOther {
			continue
		}
		differing++
		marks.add(board.MarkPossible, letter, inOne)
		marks.add(board.MarkAlternative, letter, inOther)
	}
	const format = "Two solutions differ in %d cells: one is in large letters, the other in small."
	return marks, fmt.Sprintf(format, differing)
}

// markRepeats marks the border letters that appear more than once.
func markRepeats(p abcpath.Puzzle) Marks {
	count := map[abcpath.Letter]int{p.Given: 1}
	for _, letter := range p.Border {
		count[letter]++
	}
	var marks Marks
	for i, letter := range p.Border {
		if letter != 0 && count[letter] > 1 {
			marks.add(board.MarkFault, 0, abcpath.BorderCell(i))
		}
	}
	return marks
}

func (logic) Judge(ctx context.Context, s State) (func(State) bool, error) {
	return func(position State) bool {
		result, _ := abcpath.Complete(ctx, s.Clues, position.Letters) // a malformed puzzle has no solutions
		return len(result.Solutions) > 0
	}, nil
}
