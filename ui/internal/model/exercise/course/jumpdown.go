package course

import (
	"context"
	"math/rand/v2"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
)

var jumpDown = exercise.Exercise{
	Name:   "jumpdown",
	Params: []string{"grid", "x", "n"},
	Points: exercise.UsualPoints,
	Statement: "Every grain of sand in column x jumps n squares down, lowest first, over anything in its way. " +
		"One that would land on something, or off the grid, is lost.",
	Details: gridDetails + " Sand is 's' and rock is 'r'. Change the grid, and return it.",
	Model: `
def jumpdown(grid, x, n):
    for y in range(grid.height - 1, -1, -1):
        if grid.get(x, y) != 's':
            continue
        grid.set(x, y, None)
        if y + n < grid.height and grid.get(x, y + n) is None:
            grid.set(x, y + n, 's')
    return grid
`,
	Examples: []exercise.Example{
		{Call: "jumpdown([['s'], ['r'], [None]], 0, 2)", Want: "[[None], ['r'], ['s']]"},
		{Call: "jumpdown([['s', 's'], ['r', None], [None, 'r']], 0, 2)", Want: "[[None, 's'], ['r', None], ['s', 'r']]"},
		{Call: "jumpdown([['s', 's'], ['r', None], [None, 'r']], 1, 2)", Want: "[['s', None], ['r', None], [None, 'r']]"},
	},
	Solve: func(_ context.Context, args *exercise.Args) (literal.Value, error) {
		after, err := grid.JumpDown(args.Grid("grid"), args.Int("x"), args.Int("n"))
		return args.ChangedGrid("grid", after), err
	},
	EdgeCases: []string{
		"[['s', None], ['s', None], [None, None]], 0, 1",
		"[[None]], 0, 1", "[['s']], 0, 1", "[['r'], [None]], 0, 1", "[['s'], [None]], 0, 5",
		"[['s'], ['s']], 0, 1", "[['s'], ['r']], 0, 1",
	},
	Random: func(rng *rand.Rand) []literal.Value {
		g := randomGrid(rng, []grid.Square{grid.Sand, grid.Sand, grid.Rock, grid.Empty, grid.Empty})
		return []literal.Value{exercise.GridValue(g), literal.Int(rng.IntN(len(g[0]))), literal.Int(1 + rng.IntN(3))}
	},
	Smaller: smallerGrids,
	Rules:   exercise.Rules{TakesGrid: true, ChangesGrid: true},
	Form: exercise.Form{
		Title:  "Jump down",
		Topic:  exercise.Grids,
		Advice: paintAdvice,
		Fields: []exercise.Field{
			{Param: "grid", Example: "ss.s .sr. .r.s s... .s.r", Type: exercise.Grid{
				Brushes: []exercise.Brush{{Label: "Sand", Square: grid.Sand}, {Label: "Rock", Square: grid.Rock}},
			}},
			{Param: "x", Label: "Column x", Example: "1", Type: exercise.Number{IsColumn: true}},
			{Param: "n", Label: "Jump n", Example: "2", Type: exercise.Number{Min: 1, Max: exercise.LargestGrid}},
		},
		Show: showJumpDown,
	},
}

func showJumpDown(ctx context.Context, r exercise.Request) (exercise.Outcome, error) {
	before := r.Grid("grid")
	out, err := r.Answer(ctx)
	if err != nil {
		return exercise.Outcome{Picture: board.Squares{Before: before}}, err // the grid can still be painted
	}
	out.After = exercise.GridOf(out.Value)

	picture := board.Squares{Before: before, After: out.After}
	for y := range before {
		picture.Lit = append(picture.Lit, grid.Cell{Row: y, Col: r.Int("x")})
	}
	out.Picture = picture
	out.AnswerIsShown = true
	lost := countSquares(before, grid.Sand) - countSquares(out.After, grid.Sand)
	out.Remark = words.Count(lost, "grain") + " lost"
	return out, nil
}
