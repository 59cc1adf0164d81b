package course

import (
	"context"
	"math/rand/v2"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/model/exercise"
)

var getNumMines = exercise.Exercise{
	Name:      "get_num_mines",
	Params:    []string{"grid", "x", "y"},
	Points:    exercise.UsualPoints,
	Statement: "Return the number of mines in the eight squares around x and y.",
	Details:   gridDetails + " A mine is 'm'.",
	Model: `
def get_num_mines(grid, x, y):
    around = [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    return sum(grid.in_bounds(*place) and grid.get(*place) == 'm' for place in around)
`,
	Examples: []exercise.Example{{Call: "get_num_mines([['m', None], [None, 'm']], 1, 0)", Want: "2"}},
	Solve: func(_ context.Context, args *exercise.Args) (literal.Value, error) {
		count, err := grid.MinesAround(args.Grid("grid"), args.Int("x"), args.Int("y"))
		return literal.Int(count), err
	},
	EdgeCases: []string{
		"[[None]], 0, 0", "[['m']], 0, 0", "[[None, None, 'm']], 0, 0",
		"[['m', 'm', 'm'], ['m', None, 'm'], ['m', 'm', 'm']], 1, 1",
		"[[0, None, 'm']], 1, 0", // add_mine_counts passes a grid in which it has written some counts already
	},
	Random:  func(rng *rand.Rand) []literal.Value { return randomGridAndPlace(rng, mineSquares) },
	Smaller: smallerGrids,
	Rules:   exercise.Rules{TakesGrid: true},
	NoForm:  true, // the form of add_mine_counts shows the count of every square
}

var mineSquares = []grid.Square{grid.Mine, grid.Empty, grid.Empty}
