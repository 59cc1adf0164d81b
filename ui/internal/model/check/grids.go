package check

import (
	"math/rand/v2"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/model/workbench"
)

// What the random grids are made of. A square that is listed twice is twice as likely.
var (
	sandSquares = []grid.Square{grid.Sand, grid.Sand, grid.Rock, grid.Empty, grid.Empty}
	parkSquares = []grid.Square{grid.Person, grid.Yelling, grid.Bear, grid.Empty}
	mineSquares = []grid.Square{grid.Mine, grid.Empty, grid.Empty}
)

var jumpDown = function{
	name: "jumpdown",
	examples: []string{
		"[['s', 's'], ['r', None], [None, 'r']], 0, 2",
		"[['s', 's'], ['r', None], [None, 'r']], 1, 2",
		"[['s', None], ['s', None], [None, None]], 0, 1",
		"[[None]], 0, 1", "[['s']], 0, 1", "[['r'], [None]], 0, 1", "[['s'], [None]], 0, 5",
		"[['s'], ['s']], 0, 1", "[['s'], ['r']], 0, 1", "[['s'], ['r'], [None]], 0, 2",
	},
	random: func(rng *rand.Rand) []literal.Value {
		g := randomGrid(rng, sandSquares)
		return []literal.Value{workbench.GridValue(g), literal.Int(rng.IntN(len(g[0]))), literal.Int(1 + rng.IntN(3))}
	},
	smaller:     smallerGrids,
	takesGrid:   true,
	changesGrid: true,
}

var isScared = function{
	name: "is_scared",
	examples: []string{
		"[['p']], 0, 0", "[['p', 'b']], 0, 0", "[['y', 'b']], 0, 0", "[['b'], ['p']], 0, 1", "[['b'], ['y']], 0, 1",
		"[['b', 'p']], 1, 0", "[['p'], ['b']], 0, 0", "[[None, 'b']], 0, 0", "[['b', 'b']], 0, 0",
		"[['b'], [None]], 0, 1", "[[None, 'b'], ['p', None]], 0, 1", "[['p', None, 'b']], 0, 0",
		"[['b', None], ['p', None]], 0, 1", "[[None, None], ['p', 'b']], 0, 1",
	},
	random:    gridAndPlace(parkSquares),
	smaller:   smallerGrids,
	takesGrid: true,
}

var runAway = function{
	name:   "run_away",
	helper: isScared.name,
	examples: []string{
		"[['p']]", "[['p', 'b']]", "[[None, 'p', 'b']]", "[[None, 'y', 'b']]", "[['p', 'p', 'b']]",
		"[['p', 'b', None]]", "[[None, 'b', 'b'], [None, 'p', 'p']]",
	},
	random:      gridAlone(parkSquares),
	smaller:     smallerGrids,
	takesGrid:   true,
	changesGrid: true,
}

var addMineCounts = function{
	name:        "add_mine_counts",
	helper:      getNumMines.name,
	examples:    []string{"[[None]]", "[['m']]", "[['m', 'm', 'm'], ['m', None, 'm'], ['m', 'm', 'm']]"},
	random:      gridAlone(mineSquares),
	smaller:     smallerGrids,
	takesGrid:   true,
	changesGrid: true,
}

var getNumMines = function{
	name: "get_num_mines",
	examples: []string{
		"[[None]], 0, 0", "[['m']], 0, 0", "[[None, None, 'm']], 0, 0",
		"[['m', 'm', 'm'], ['m', None, 'm'], ['m', 'm', 'm']], 1, 1",
	},
	unloadable: []string{"[[0, None, 'm']], 1, 0"}, // as add_mine_counts calls it, halfway
	random:     gridAndPlace(mineSquares),
	smaller:    smallerGrids,
	takesGrid:  true,
}

func randomGrid(rng *rand.Rand, squares []grid.Square) grid.Grid {
	const longestSide = 6
	g := make(grid.Grid, 1+rng.IntN(longestSide))
	cols := 1 + rng.IntN(longestSide)
	for y := range g {
		for range cols {
			g[y] = append(g[y], pick(rng, squares))
		}
	}
	return g
}

func gridAlone(squares []grid.Square) func(*rand.Rand) []literal.Value {
	return func(rng *rand.Rand) []literal.Value {
		return []literal.Value{workbench.GridValue(randomGrid(rng, squares))}
	}
}

func gridAndPlace(squares []grid.Square) func(*rand.Rand) []literal.Value {
	return func(rng *rand.Rand) []literal.Value {
		g := randomGrid(rng, squares)
		return []literal.Value{workbench.GridValue(g), literal.Int(rng.IntN(len(g[0]))), literal.Int(rng.IntN(len(g)))}
	}
}
