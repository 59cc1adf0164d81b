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

var addMineCounts = exercise.Exercise{
	Name:      "add_mine_counts",
	Params:    []string{"grid"},
	Points:    exercise.UsualPoints,
	Statement: "Every square that is not a mine gets the number of mines in the eight squares around it.",
	Details:   gridDetails + " A mine is 'm'. You may call get_num_mines. Change the grid, and return it.",
	Model: `
def add_mine_counts(grid):
    for y in range(grid.height):
        for x in range(grid.width):
            if grid.get(x, y) is None:
                grid.set(x, y, get_num_mines(grid, x, y))
    return grid
`,
	Examples: []exercise.Example{{Call: "add_mine_counts([['m', None], [None, 'm']])", Want: "[['m', 2], [2, 'm']]"}},
	Solve: func(_ context.Context, args *exercise.Args) (literal.Value, error) {
		counts, err := grid.MineCounts(args.Grid("grid"))
		return exercise.ListOfRows(counts, mineCountValue), err
	},
	EdgeCases: []string{"[[None]]", "[['m']]", "[['m', 'm', 'm'], ['m', None, 'm'], ['m', 'm', 'm']]"},
	Random: func(rng *rand.Rand) []literal.Value {
		return []literal.Value{exercise.GridValue(randomGrid(rng, mineSquares))}
	},
	Smaller: smallerGrids,
	Rules:   exercise.Rules{TakesGrid: true, ChangesGrid: true, Helper: getNumMines.Name},
	Form: exercise.Form{
		ID:     "mines",
		Title:  "Mine counts",
		Topic:  exercise.Grids,
		Advice: paintAdvice,
		Fields: []exercise.Field{{Param: "grid", Example: "m..... ..m... .mm..m ...... ....m.", Type: exercise.Grid{
			Brushes: []exercise.Brush{{Label: "Mine", Square: grid.Mine}},
		}}},
		Show: showMineCounts,
	},
}

func mineCountValue(count, _, _ int) literal.Value {
	if count == grid.OnMine {
		return literal.Str(rune(grid.Mine))
	}
	return literal.Int(count)
}

func showMineCounts(ctx context.Context, r exercise.Request) (exercise.Outcome, error) {
	g := r.Grid("grid")
	out, err := r.Answer(ctx)
	counts, _ := grid.MineCounts(g) // Answer has returned the same error
	out.Picture = board.Squares{Before: g, After: g, Counts: counts}
	out.AnswerIsShown = true
	out.Remark = words.Count(countSquares(g, grid.Mine), "mine")
	return out, err
}
