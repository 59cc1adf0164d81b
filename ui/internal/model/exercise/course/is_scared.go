package course

import (
	"context"
	"math/rand/v2"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/model/exercise"
)

var isScared = exercise.Exercise{
	Name:      "is_scared",
	Params:    []string{"grid", "x", "y"},
	Points:    exercise.UsualPoints,
	Statement: "Return whether a person is at x and y, yelling or not, with a bear just above or just to the right.",
	Details:   parkDetails,
	Model: `
def is_scared(grid, x, y):
    above = grid.in_bounds(x, y - 1) and grid.get(x, y - 1) == 'b'
    beside = grid.in_bounds(x + 1, y) and grid.get(x + 1, y) == 'b'
    return grid.get(x, y) in ('p', 'y') and (above or beside)
`,
	Examples: []exercise.Example{
		{Call: "is_scared([['p', 'b']], 0, 0)", Want: "True"},
		{Call: "is_scared([['b', 'p']], 1, 0)", Want: "False"},
	},
	Solve: func(_ context.Context, args *exercise.Args) (literal.Value, error) {
		scared, err := grid.IsScared(args.Grid("grid"), args.Int("x"), args.Int("y"))
		return literal.Bool(scared), err
	},
	EdgeCases: []string{
		"[['p']], 0, 0", "[['y', 'b']], 0, 0", "[['b'], ['p']], 0, 1", "[['b'], ['y']], 0, 1",
		"[['p'], ['b']], 0, 0", "[[None, 'b']], 0, 0", "[['b', 'b']], 0, 0",
		"[['b'], [None]], 0, 1", "[[None, 'b'], ['p', None]], 0, 1", "[['p', None, 'b']], 0, 0",
		"[['b', None], ['p', None]], 0, 1", "[[None, None], ['p', 'b']], 0, 1",
	},
	Random:  func(rng *rand.Rand) []literal.Value { return randomGridAndPlace(rng, parkSquares) },
	Smaller: smallerGrids,
	Rules:   exercise.Rules{TakesGrid: true},
	NoForm:  true, // the form of run_away marks everyone who is scared
}

var parkSquares = []grid.Square{grid.Person, grid.Yelling, grid.Bear, grid.Empty}

const parkDetails = gridDetails + " A person is 'p', a yelling person 'y' and a bear 'b'."
