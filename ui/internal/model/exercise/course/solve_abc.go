package course

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/model/exercise"
)

var solveABC = exercise.Exercise{
	Name:   "solveABC",
	Params: []string{"constraints", "aLocation"},
	Statement: "Fill a 5×5 board with a path from A to Y, in which each letter is in line with its place on the border. " +
		"Return the board's rows, or None if there is no such path.",
	Examples: []exercise.Example{{
		Call: "solveABC('CHJXBOVLFNURGPEKWTSQDYMI', (0, 4))",
		Want: "[['I', 'J', 'K', 'L', 'A'], ['H', 'G', 'F', 'B', 'M'], ['T', 'Y', 'C', 'E', 'N'], " +
			"['U', 'S', 'X', 'D', 'O'], ['V', 'W', 'R', 'Q', 'P']]",
	}},
	Solve:  solveABCPath,
	Cases:  abcCases,
	Rules:  exercise.Rules{IsSearch: true, Verify: verifyABC},
	NoForm: true, // the ABC Path tab shows it
}

func abcPuzzle(args *exercise.Args) (abcpath.Puzzle, error) {
	return abcpath.New(args.Text("constraints"), args.Cell("aLocation"))
}

func solveABCPath(ctx context.Context, args *exercise.Args) (literal.Value, error) {
	p, err := abcPuzzle(args)
	if err != nil {
		return nil, err
	}
	result, err := abcpath.Solve(ctx, p)
	if len(result.Solutions) == 0 {
		return literal.None{}, cmp.Or(err, ctx.Err())
	}

	var rows literal.List
	for _, row := range result.Solutions[0].Rows() {
		rows = append(rows, exercise.CharList(row))
	}
	return rows, nil
}

func abcCases(ctx context.Context, e exercise.Exercise, rng *rand.Rand) ([]exercise.Case, error) {
	puzzles, err := abcPuzzles(ctx, rng)
	if err != nil {
		return nil, err
	}
	var calls [][]literal.Value
	for _, p := range puzzles {
		border := ""
		for _, letter := range p.Border {
			border += letter.String()
		}
		start := literal.Tuple{literal.Int(p.At.Row), literal.Int(p.At.Col)}
		calls = append(calls, []literal.Value{literal.Str(border), start})
	}
	return e.CasesFor(ctx, calls)
}

// abcPuzzles returns random puzzles, changed copies of some of them, and the fixed ones. A changed copy usually
// has no solution, but a student's solver that ignores one of the rules still finds the original's.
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

func verifyABC(args *exercise.Args, got literal.Value) error {
	errShape := errors.New("a board is a list of five lists of five capital letters")
	var board abcpath.Board
	rows, _ := got.(literal.List)
	if len(rows) != abcpath.Side {
		return errShape
	}
	for r, row := range rows {
		cells, _ := row.(literal.List)
		if len(cells) != abcpath.Side {
			return errShape
		}
		for c, cell := range cells {
			letter, _ := cell.(literal.Str)
			if len(letter) != 1 || letter[0] < byte(abcpath.First) || letter[0] > byte(abcpath.Last) {
				return errShape
			}
			board[r][c] = abcpath.Letter(letter[0])
		}
	}

	p, err := abcPuzzle(args)
	if err != nil || p.Solves(board) {
		return err
	}
	if flaws := p.Flaws(board); len(flaws) > 0 {
		return errors.New(flaws[0].Text)
	}
	return errors.New("each letter must appear once, with A in its place")
}
