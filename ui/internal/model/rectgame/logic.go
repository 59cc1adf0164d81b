package rectgame

import (
	"context"
	"fmt"
	"math/rand/v2"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/game"
)

// Marks is what a hint or a finding points out on the board.
type Marks struct {
	marks    []board.Mark
	proposal rectangula.Position // what a hint would write
	revised  *rectangula.Board   // what a repair would make of the board
}

func (m *Marks) add(kind board.MarkKind, rects ...rectangula.Rect) {
	for _, r := range rects {
		m.marks = append(m.marks, board.Mark{Rect: r, Kind: kind})
	}
}

func (m *Marks) addCells(kind board.MarkKind, cells ...grid.Cell) {
	for _, cell := range cells {
		m.marks = append(m.marks, board.CellMark(cell, kind))
	}
}

// Picture draws a position with marks.
func Picture(s State, marks Marks) board.Rectangula {
	return board.Rectangula{
		Board:    s.Board,
		Rects:    s.Rects,
		Walls:    s.Walls,
		Joins:    s.Joins,
		Marks:    marks.marks,
		Proposal: marks.proposal,
		Revised:  marks.revised,
	}
}

type (
	finding = game.Finding[Move, Marks]
	step    = game.Step[Move, Marks]
)

// firstPuzzle is an easy, symmetric puzzle for a newcomer to start with.
const firstPuzzle = "7x7:a6b4b3d4e12c4c3c3e2d3b3b2a"

// Definition describes Rectangula to package game.
func Definition() game.Definition[State, Move, Marks] {
	first, _ := rectangula.Parse(firstPuzzle)
	return game.Definition[State, Move, Marks]{
		Name:    Name,
		Logic:   logic{},
		First:   StateOf(first),
		Recipe:  game.Recipe{Rows: 7, Cols: 7, Difficulty: puzzle.Easy, Symmetry: rectangula.HalfTurn},
		Hardest: puzzle.Expert,
		Course:  course,
	}
}

// ParseRecipe returns a recipe as the generator takes it, or the reason why no puzzle can follow it.
func ParseRecipe(r game.Recipe) (rectangula.Recipe, error) {
	areas, err := rectangula.ParseAreas(r.Areas)
	if err != nil {
		return rectangula.Recipe{}, err
	}
	recipe := rectangula.Recipe{Rows: r.Rows, Cols: r.Cols, Grade: r.Difficulty, Symmetry: r.Symmetry, Areas: areas}
	return recipe, recipe.Check()
}

// logic implements [game.Logic].
type logic struct{}

func (logic) Restart() Move { return SetTo(nil) }

func (logic) WithTitle(s State, title string) State {
	s.Title = title
	return s
}

func (logic) Picture(s State, marks Marks) canvas.Picture { return Picture(s, marks) }

func (logic) Generate(ctx context.Context, recipe game.Recipe, rng *rand.Rand) (State, error) {
	parsed, err := ParseRecipe(recipe)
	if err != nil {
		return State{}, err
	}
	b, err := rectangula.Compose(ctx, parsed, rng)
	return State{Board: b}, err
}

func (logic) Examine(ctx context.Context, s State, thorough bool) (finding, error) {
	result, grade, err := solve(ctx, s.Board, thorough)
	f := finding{Verdict: result.Verdict}
	if result.Solution != nil {
		f.Solution = new(SetTo(result.Solution))
	}
	switch {
	case result.Verdict == puzzle.Multiple:
		f.Marks, f.Detail = showDifferences(result.Solution, result.Other)
	case result.Verdict == puzzle.Unique && len(result.Solution) == 0:
		f.IsBlank = true
	case result.Verdict == puzzle.Unique && thorough:
		f.Grade = grade
		if grade == puzzle.Ungraded {
			f.Detail = "The five deductions cannot finish it: a player would have to search."
		}
	case result.Fault != nil:
		f.Marks, f.Detail = showFault(*result.Fault)
	case result.Verdict == puzzle.None && thorough:
		var fault *rectangula.Fault
		fault, err = rectangula.Diagnose(ctx, s.Board)
		if fault != nil {
			f.Marks, f.Detail = showFault(*fault)
		}
	}
	if err != nil {
		return f, err
	}
	return f, ctx.Err()
}

func solve(ctx context.Context, b rectangula.Board, withGrade bool) (rectangula.Result, puzzle.Difficulty, error) {
	if withGrade {
		return SolveAndGrade(ctx, b)
	}
	result, err := rectangula.Solve(ctx, b)
	return result, puzzle.Ungraded, err
}

// SolveAndGrade solves a board and then, if its solution is unique, grades it.
func SolveAndGrade(ctx context.Context, b rectangula.Board) (rectangula.Result, puzzle.Difficulty, error) {
	result, err := rectangula.Solve(ctx, b)
	if result.Verdict != puzzle.Unique {
		return result, puzzle.Ungraded, err
	}
	grade, err := rectangula.Grade(ctx, b)
	return result, grade, err
}

func showDifferences(one, other []rectangula.Rect) (Marks, string) {
	var marks Marks
	differing := 0
	for i := range one {
		if one[i] == other[i] {
			continue
		}
		differing++
		marks.add(board.MarkPossible, one[i])
		marks.add(board.MarkAlternative, other[i])
	}
	count := words.Count(differing, "rectangle")
	return marks, fmt.Sprintf("Two solutions differ in %s: one is outlined solid, the other dotted.", count)
}

func showFault(fault rectangula.Fault) (Marks, string) {
	var marks Marks
	for _, clue := range fault.Clues {
		marks.addCells(board.MarkFault, clue.Cell)
	}
	marks.addCells(board.MarkFault, fault.Cells...)
	return marks, words.Sentence(fault.Text)
}

func (logic) Judge(ctx context.Context, s State) (func(State) bool, error) {
	result, err := rectangula.Solve(ctx, s.Board)
	if err != nil {
		return nil, err
	}
	return func(position State) bool {
		if result.Solution != nil && s.Board.Agrees(position.Position(), result.Solution) {
			return true
		}
		if result.Verdict != puzzle.Multiple {
			return false
		}
		completed, _ := rectangula.SolveFrom(ctx, s.Board, position.Position()) // Solve would have had any error
		return completed.Solution != nil
	}, nil
}
