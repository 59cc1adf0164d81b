package course

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/model/exercise"
)

var solveRectangula = exercise.Exercise{
	Name:   "solveRectangula",
	Params: []string{"board"},
	Statement: "Cut the board into rectangles, each of which holds one number, its area. " +
		"Return them as a list of (row, col, width, height), or None if that cannot be done.",
	Examples: []exercise.Example{
		{Call: "solveRectangula([[2, 0, 4], [0, 0, 0]])", Want: "[(0, 0, 1, 2), (0, 1, 2, 2)]"},
	},
	Solve:  solveRectangulaBoard,
	Cases:  rectangulaCases,
	Rules:  exercise.Rules{IsSearch: true, Verify: verifyRectangula},
	NoForm: true, // the Rectangula tab shows it
}

func solveRectangulaBoard(ctx context.Context, args *exercise.Args) (literal.Value, error) {
	b, err := rectangula.FromLiteral(args.Value("board"))
	if err != nil {
		return nil, err
	}
	result, err := rectangula.Solve(ctx, b)
	if result.Solution == nil {
		return literal.None{}, cmp.Or(err, ctx.Err())
	}

	rects := make(literal.List, len(result.Solution))
	for i, r := range result.Solution {
		rects[i] = literal.Tuple{literal.Int(r.Row), literal.Int(r.Col), literal.Int(r.Width), literal.Int(r.Height)}
	}
	return rects, nil
}

// edgeBoards have one solution, several or none. The course is unclear on whether cells may stay
// uncovered, so no board here depends on that.
var edgeBoards = exercise.MustParseArgs(`
	[[1]], [[2]], [[2, 0]], [[0], [2]], [[1, 1]], [[0, 3, 0]], [[2, 2]], [[0, 0], [0, 4]],
	[[2, 0], [0, 2]], [[3, 0], [0, 1]], [[2, 0, 4], [0, 0, 0]], [[0, 2, 0], [2, 0, 2]], [[0, 0, 0], [0, 1, 5]],
	[[3, 0, 0], [0, 3, 0], [0, 0, 3]], [[0, 2, 0], [2, 1, 2], [0, 2, 0]],
	[[4, 0, 0, 0], [0, 0, 4, 0], [0, 4, 0, 0], [0, 0, 0, 4]]`)

// rectangulaCases returns boards that are small enough for a plain backtracking solver.
func rectangulaCases(ctx context.Context, e exercise.Exercise, rng *rand.Rand) ([]exercise.Case, error) {
	const generated = 16
	var calls [][]literal.Value
	for _, rows := range edgeBoards {
		calls = append(calls, []literal.Value{rows})
	}
	for range generated {
		b, err := rectangula.Generate(ctx, 3+rng.IntN(4), 3+rng.IntN(4), puzzle.Easy, rng)
		if err != nil {
			return nil, err
		}
		calls = append(calls, exercise.MustParseArgs(b.Python()))
	}
	return e.CasesFor(ctx, calls)
}

func verifyRectangula(args *exercise.Args, got literal.Value) error {
	errShape := errors.New("a solution is a list of rectangles, each (row, col, width, height)")
	items, ok := literal.Items(got)
	if !ok {
		return errShape
	}
	var rects []rectangula.Rect
	for _, item := range items {
		fields, _ := literal.Items(item)
		var numbers []int
		for _, field := range fields {
			if number, ok := literal.AsInt(field).(literal.Int); ok {
				numbers = append(numbers, int(number))
			}
		}
		if len(fields) != 4 || len(numbers) != 4 {
			return errShape
		}
		rects = append(rects, rectangula.Rect{Row: numbers[0], Col: numbers[1], Width: numbers[2], Height: numbers[3]})
	}

	b, err := rectangula.FromLiteral(args.Value("board"))
	if err != nil {
		return err
	}
	if err := b.Check(rects); err != nil {
		return fmt.Errorf("counting from 1, %w", err)
	}
	return nil
}
