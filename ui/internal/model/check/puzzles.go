package check

// This file has the cases of solveABC and solveRectangula. An answer is judged by the rules, so any
// solution passes. The puzzles are small enough for a plain backtracker.

import (
	"context"
	"math/rand/v2"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/workbench"
)

const (
	abcName        = "solveABC"
	rectangulaName = "solveRectangula"
)

// puzzleCase returns a case for a puzzle. If that has a solution, flaw says why an answer is not one,
// or returns "".
func puzzleCase(
	ctx context.Context, name string, args []literal.Value, flaw func(literal.Value) string,
) (testCase, error) {
	want, err := workbench.Eval(ctx, literal.Call{Name: name, Args: args})
	if err != nil {
		return testCase{}, err
	}
	c := testCase{code: callText(name, args, false), args: args, expected: literal.Repr(want), judge: returns(want)}
	if _, unsolvable := want.(literal.None); unsolvable {
		return c, nil
	}
	c.judge = func(a answer) *mistake {
		if a.value.isNone() {
			return &mistake{got: a.value.Text}
		}
		if why := flaw(a.value.parsed()); why != "" {
			return &mistake{got: a.value.Text, why: "This is not a solution. " + words.Sentence(why)}
		}
		return nil
	}
	return c, nil
}

func abcCases(ctx context.Context, rng *rand.Rand) ([]testCase, error) {
	puzzles, err := abcPuzzles(ctx, rng)
	if err != nil {
		return nil, err
	}
	var cases []testCase
	for _, p := range puzzles {
		border := ""
		for _, letter := range p.Border {
			border += letter.String()
		}
		args := []literal.Value{literal.Str(border), literal.Tuple{literal.Int(p.At.Row), literal.Int(p.At.Col)}}
		c, err := puzzleCase(ctx, abcName, args, func(got literal.Value) string { return abcFlaw(p, got) })
		if err != nil {
			return nil, err
		}
		cases = append(cases, c)
	}
	return cases, nil
}

// abcPuzzles returns random puzzles, changed copies of some of those, and the fixed ones. A change
// mostly leaves no solution, while an answer that lacks one of the rules still finds the old one.
func abcPuzzles(ctx context.Context, rng *rand.Rand) ([]abcpath.Puzzle, error) {
	const (
		generated, changed = 8, 3
		nextCorner         = abcpath.Side + 1 // on the border
	)
	var puzzles []abcpath.Puzzle
	for range generated {
		p, err := abcpath.Generate(ctx, puzzle.Easy, rng)
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, p)
	}
	for i, p := range puzzles[:changed] {
		neighbour := rng.IntN(abcpath.BorderCells - 1)
		corner := i * nextCorner
		moved := p
		moved.At.Row = (p.At.Row + 2) % abcpath.Side
		puzzles = append(puzzles, swapped(p, neighbour, neighbour+1), swapped(p, corner, corner+nextCorner), moved)
	}
	for _, border := range fixedBorders {
		p, err := abcpath.New(border, grid.Cell{Row: 0, Col: 4})
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

// fixedBorders are the course's puzzle, and two that can be solved only by stepping off the top or the left
// of the board onto the far side, as an index of -1 does in Python.
var fixedBorders = []string{"CHJXBOVLFNURGPEKWTSQDYMI", "CHJXBNTLFOURGDEKWVSQPYMI", "CKIXBOVGFNURLPEHWTSQDYMJ"}

// swapped returns the puzzle with two letters of its border in each other's places.
func swapped(p abcpath.Puzzle, i, j int) abcpath.Puzzle {
	p.Border[i], p.Border[j] = p.Border[j], p.Border[i]
	return p
}

func abcFlaw(p abcpath.Puzzle, got literal.Value) string {
	const wrongShape = "a board is a list of five lists of five capital letters"
	var board abcpath.Board
	rows, _ := got.(literal.List)
	if len(rows) != abcpath.Side {
		return wrongShape
	}
	for r, row := range rows {
		cells, _ := row.(literal.List)
		if len(cells) != abcpath.Side {
			return wrongShape
		}
		for c, cell := range cells {
			letter, _ := cell.(literal.Str)
			if len(letter) != 1 || letter[0] < byte(abcpath.First) || letter[0] > byte(abcpath.Last) {
				return wrongShape
			}
			board[r][c] = abcpath.Letter(letter[0])
		}
	}

	if p.Solves(board) {
		return ""
	}
	if flaws := p.Flaws(board); len(flaws) > 0 {
		return flaws[0].Text
	}
	return "each letter must appear once, with A in its place"
}

// edgeBoards have one solution, several or none. No board here can be solved only by leaving cells
// bare, since the exercise both allows that and speaks of filling the grid.
var edgeBoards = argumentsOf(`
	[[1]], [[2]], [[2, 0]], [[0], [2]], [[1, 1]], [[0, 3, 0]], [[2, 2]], [[0, 0], [0, 4]],
	[[2, 0], [0, 2]], [[3, 0], [0, 1]], [[2, 0, 4], [0, 0, 0]], [[0, 2, 0], [2, 0, 2]], [[0, 0, 0], [0, 1, 5]],
	[[3, 0, 0], [0, 3, 0], [0, 0, 3]], [[0, 2, 0], [2, 1, 2], [0, 2, 0]],
	[[4, 0, 0, 0], [0, 0, 4, 0], [0, 4, 0, 0], [0, 0, 0, 4]]`)

func rectangulaCases(ctx context.Context, rng *rand.Rand) ([]testCase, error) {
	const generated = 16
	var boards []rectangula.Board
	for _, rows := range edgeBoards {
		b, err := rectangula.FromLiteral(rows)
		if err != nil {
			return nil, err
		}
		boards = append(boards, b)
	}
	for range generated {
		recipe := rectangula.Recipe{Rows: 3 + rng.IntN(4), Cols: 3 + rng.IntN(4), Grade: puzzle.Easy}
		b, err := rectangula.Generate(ctx, recipe, rng)
		if err != nil {
			return nil, err
		}
		boards = append(boards, b)
	}

	var cases []testCase
	for _, b := range boards {
		flaw := func(got literal.Value) string { return rectangulaFlaw(b, got) }
		c, err := puzzleCase(ctx, rectangulaName, argumentsOf(b.Python()), flaw)
		if err != nil {
			return nil, err
		}
		cases = append(cases, c)
	}
	return cases, nil
}

func rectangulaFlaw(b rectangula.Board, got literal.Value) string {
	const wrongShape = "a solution is a list of rectangles, each (row, col, width, height)"
	items, ok := literal.Items(got)
	if !ok {
		return wrongShape
	}
	var rects []rectangula.Rect
	for _, item := range items {
		fields, _ := literal.Items(item)
		var numbers []int
		for _, field := range fields {
			if number, ok := asInt(field).(literal.Int); ok {
				numbers = append(numbers, int(number))
			}
		}
		if len(fields) != 4 || len(numbers) != 4 {
			return wrongShape
		}
		rects = append(rects, rectangula.Rect{Row: numbers[0], Col: numbers[1], Width: numbers[2], Height: numbers[3]})
	}
	if err := b.Check(rects); err != nil {
		return "counting from 1, " + err.Error()
	}
	return ""
}
