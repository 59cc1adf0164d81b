package course

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/model/exercise"
)

var solveRectangula = exercise.Exercise{
	Name:   "solveRectangula",
	Params: []string{"board"},
	Points: 3.5,
	Statement: "Cut the board into rectangles, each of which holds one number, its area. " +
		"Return them as a list of (row, col, width, height), or None if that cannot be done.",
	Details: "The board is a list of rows, with 0 in the cells that have no number. Any solution will do, in any order.",
	Model: `
def solveRectangula(board):
    cells = {(r, c) for r in range(len(board)) for c in range(len(board[0]))}
    return cover(board, cells, [])

def cover(board, free, rects):
    if not free:
        return rects
    top, left = min(free)
    for height in range(1, len(board) - top + 1):
        for width in range(1, len(board[0]) - left + 1):
            cells = {(top + r, left + c) for r in range(height) for c in range(width)}
            numbers = [board[r][c] for r, c in cells if board[r][c]]
            if cells <= free and numbers == [len(cells)]:
                solution = cover(board, free - cells, rects + [(top, left, width, height)])
                if solution is not None:
                    return solution
    return None
`,
	Examples: []exercise.Example{
		{Call: "solveRectangula([[2, 0, 4], [0, 0, 0]])", Want: "[(0, 0, 1, 2), (0, 1, 2, 2)]"},
	},
	Solve:   solveRectangulaBoard,
	Cases:   rectangulaCases,
	Rules:   exercise.Rules{IsSearch: true, Verify: verifyRectangula},
	Picture: rectangulaPicture,
	NoForm:  true, // the Rectangula tab shows it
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

// rectsOf reads a list of rectangles, and reports whether v is one.
func rectsOf(v literal.Value) ([]rectangula.Rect, bool) {
	items, isList := literal.Items(v)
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
			return nil, false
		}
		rects = append(rects, rectangula.Rect{Row: numbers[0], Col: numbers[1], Width: numbers[2], Height: numbers[3]})
	}
	return rects, isList
}

// rectangulaPicture marks the rectangles that break a rule. Any others may be part of another solution.
func rectangulaPicture(args *exercise.Args, answer, _ literal.Value) canvas.Picture {
	b, err := rectangula.FromLiteral(args.Value("board"))
	rects, isSolution := rectsOf(answer)
	if err != nil || !isSolution || literal.Equal(answer, args.Value("board")) {
		return nil
	}
	picture := board.Rectangula{Board: b}
	for _, r := range rects {
		switch {
		case b.Judge(r) == rectangula.OffBoard:
			return nil
		case b.Judge(r) != rectangula.Sound || slices.ContainsFunc(picture.Rects, r.Overlaps):
			picture.Marks = append(picture.Marks, board.Mark{Rect: r, Kind: board.MarkFault})
		default:
			picture.Rects = append(picture.Rects, r)
		}
	}
	return picture
}

func verifyRectangula(args *exercise.Args, got literal.Value) error {
	rects, isList := rectsOf(got)
	if !isList {
		return errors.New("a solution is a list of rectangles, each (row, col, width, height)")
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
