package course

import (
	"context"
	"fmt"
	"math/rand/v2"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/model/exercise"
)

var runAway = exercise.Exercise{
	Name:   "run_away",
	Params: []string{"grid"},
	Points: exercise.UsualPoints,
	Statement: "A person with a bear just above or just to the right is scared. " +
		"Scared people yell, and run one square left if it is empty.",
	Details: parkDetails + " Go through the rows from the top, and each from the left. Change the grid, and return it.",
	Model: `
def run_away(grid):
    for y in range(grid.height):
        for x in range(grid.width):
            if not is_scared(grid, x, y):
                continue
            can_run = x > 0 and grid.get(x - 1, y) is None
            grid.set(x, y, None)
            grid.set(x - 1 if can_run else x, y, 'y')
    return grid
`,
	Examples: []exercise.Example{
		{Call: "run_away([[None, 'p', 'b']])", Want: "[['y', None, 'b']]"},
		{Call: "run_away([[None, 'b', 'b'], [None, 'p', 'p']])", Want: "[[None, 'b', 'b'], ['y', 'y', None]]"},
	},
	Solve: func(_ context.Context, args *exercise.Args) (literal.Value, error) {
		after, err := grid.RunAway(args.Grid("grid"))
		return args.ChangedGrid("grid", after), err
	},
	EdgeCases: []string{"[['p']]", "[['p', 'b']]", "[[None, 'y', 'b']]", "[['p', 'p', 'b']]", "[['p', 'b', None]]"},
	Random: func(rng *rand.Rand) []literal.Value {
		return []literal.Value{exercise.GridValue(randomGrid(rng, parkSquares))}
	},
	Smaller: smallerGrids,
	Rules:   exercise.Rules{TakesGrid: true, ChangesGrid: true, Helper: isScared.Name},
	Form: exercise.Form{
		ID:     "yellowstone",
		Title:  "Yellowstone",
		Topic:  exercise.Grids,
		Advice: paintAdvice,
		Note:   "They are marked with a !.",
		Fields: []exercise.Field{{Param: "grid", Example: ".bbb.. ...p.p p..pb. .ppb.p", Type: exercise.Grid{
			Brushes: []exercise.Brush{
				{Label: "Person", Square: grid.Person},
				{Label: "Yelling", Square: grid.Yelling},
				{Label: "Bear", Square: grid.Bear},
			},
		}}},
		Show: showRunAway,
	},
}

func showRunAway(ctx context.Context, r exercise.Request) (exercise.Outcome, error) {
	before := r.Grid("grid")
	out, err := r.Answer(ctx)
	out.After = exercise.GridOf(out.Value)

	picture := board.Squares{Before: before, After: out.After}
	for y, row := range before {
		for x := range row {
			if scared, _ := grid.IsScared(before, x, y); scared {
				picture.Scared = append(picture.Scared, grid.Cell{Row: y, Col: x})
			}
		}
	}
	out.Picture = picture
	out.AnswerIsShown = true
	out.Remark = fmt.Sprintf("%d scared", len(picture.Scared))
	return out, err
}
