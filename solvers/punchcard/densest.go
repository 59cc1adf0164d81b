package punchcard

// This file finds the sturdy card with the most holes, by treating it as a packing problem.
//
// The holes of a sturdy card are singles and side-by-side pairs. Add to each the cells to its right and below, so
// that a single becomes a 2×2 block and a pair a 2×3 block. A card is sturdy exactly when its blocks do not
// overlap, on a sheet that is one row and one column larger than the card.
//
// Pairs can fill a band six cells wide and of any length from two, with nothing wasted. So only a small core of a
// large card has to be searched, and the rest is filled with bands.

import (
	"cmp"
	"context"

	"puzzlebench/solvers/grid"
)

const bandWidth = 6

// A Best is a sturdy card with as many holes as could be found.
type Best struct {
	Card Card
	// Proved is true if it is certain that no card with more holes meets the request.
	Proved bool
}

// Densest returns a sturdy card of the given size with as many holes as possible.
func Densest(ctx context.Context, rows, cols int) (Best, error) {
	if _, err := New(rows, cols); err != nil {
		return Best{}, err
	}

	holes := coreAndBands(ctx, rows, cols)
	proved := len(holes) == maxHoles(rows, cols)
	if !proved {
		// Only narrow cards fall short of the bound, and those can be searched whole.
		if exact, ok := largestSturdySubset(ctx, allCells(rows, cols)); ok {
			holes = exact
			proved = true
		}
	}

	card, err := New(rows, cols, holes...)
	return Best{Card: card, Proved: proved}, cmp.Or(ctx.Err(), err)
}

// maxHoles returns an upper bound on the holes of a sturdy card, from the area of the sheet: a pair needs 6 cells,
// and a single fits if 4 are left over.
func maxHoles(rows, cols int) int {
	area := (rows + 1) * (cols + 1)
	pairs := area / 6
	singles := (area % 6) / 4
	return 2*pairs + singles
}

// coreAndBands returns the holes of a core at the top left, of bands below it, and of bands to the right of both.
func coreAndBands(ctx context.Context, rows, cols int) []grid.Cell {
	coreRows, coreCols := coreSide(rows), coreSide(cols)
	holes, _ := largestSturdySubset(ctx, allCells(coreRows, coreCols)) // it fails only if ctx has ended

	for top := coreRows + 1; top < rows; top += bandWidth {
		for _, hole := range bandOfPairs(coreCols) {
			holes = append(holes, grid.Cell{Row: top + hole.Col, Col: hole.Row}) // the band lies on its side
		}
	}
	for left := coreCols + 1; left < cols; left += bandWidth {
		for _, hole := range bandOfPairs(rows) {
			holes = append(holes, grid.Cell{Row: hole.Row, Col: left + hole.Col})
		}
	}
	return holes
}

// coreSide returns the length of the core along one side of a card. The rest of that side is whole bands.
func coreSide(side int) int {
	// A core of 5 to 10 cells a side can always reach the bound of maxHoles.
	const maxCoreSide = 10
	for side > maxCoreSide {
		side -= bandWidth
	}
	return side
}

// bandOfPairs returns the holes whose blocks fill a sheet of bandWidth columns and one more than the given rows.
func bandOfPairs(rows int) []grid.Cell {
	var holes []grid.Cell
	top := 0
	if rows%2 == 0 {
		// Three upright pairs use up three rows of the sheet, which leaves an even number.
		for col := 0; col < bandWidth; col += 2 {
			holes = append(holes, grid.Cell{Row: 0, Col: col}, grid.Cell{Row: 1, Col: col})
		}
		top = 3
	}
	for row := top; row < rows; row += 2 {
		for _, col := range [...]int{0, 1, 3, 4} {
			holes = append(holes, grid.Cell{Row: row, Col: col})
		}
	}
	return holes
}

// allCells returns every cell of a card, in reading order.
func allCells(rows, cols int) []grid.Cell {
	cells := make([]grid.Cell, 0, rows*cols)
	for row := range rows {
		for col := range cols {
			cells = append(cells, grid.Cell{Row: row, Col: col})
		}
	}
	return cells
}
