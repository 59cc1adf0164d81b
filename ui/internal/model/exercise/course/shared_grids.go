package course

// This file has what the exercises on grids share.

import (
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/model/exercise"
)

const gridDetails = "A Grid has width, height, get(x, y), set(x, y, value) and in_bounds(x, y). " +
	"x is the column, and an empty square is None."

const paintAdvice = "Paint on the left grid, and the right one shows what the exercise should make of it."

func countSquares(g grid.Grid, wanted grid.Square) int {
	count := 0
	for _, row := range g {
		for _, square := range row {
			if square == wanted {
				count++
			}
		}
	}
	return count
}

// randomGrid returns a grid of the given squares. A square that is listed twice is twice as likely.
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

// randomGridAndPlace returns the arguments grid, x and y.
func randomGridAndPlace(rng *rand.Rand, squares []grid.Square) []literal.Value {
	g := randomGrid(rng, squares)
	return []literal.Value{exercise.GridValue(g), literal.Int(rng.IntN(len(g[0]))), literal.Int(rng.IntN(len(g)))}
}

// smallerGrids drops a row or a column of the first argument, or empties a square. The other arguments must be
// whole numbers. Each is also tried one less, since a position shifts when a row or a column before it is dropped.
func smallerGrids(args []literal.Value) [][]literal.Value {
	rows := args[0].(literal.List)
	var grids []literal.List
	for y := range rows {
		grids = append(grids, withoutItems(rows, y, 1))
	}
	for x := range rows[0].(literal.List) {
		narrower := slices.Clone(rows)
		for y, row := range rows {
			narrower[y] = withoutItems(row.(literal.List), x, 1)
		}
		grids = append(grids, narrower)
	}
	grids = append(grids, emptierGrids(rows)...)

	var calls [][]literal.Value
	for _, g := range grids {
		call := withItem(args, 0, g)
		calls = append(calls, call)
		for i := 1; i < len(args); i++ {
			calls = append(calls, withItem(call, i, args[i].(literal.Int)-1))
		}
	}
	return calls
}

func emptierGrids(rows literal.List) []literal.List {
	var grids []literal.List
	for y, row := range rows {
		squares := row.(literal.List)
		for x, square := range squares {
			if _, isEmpty := square.(literal.None); !isEmpty {
				emptier := withItem(squares, x, literal.None{})
				grids = append(grids, withItem(rows, y, emptier))
			}
		}
	}
	return grids
}
