package punchcard

// Give each single hole the 2×2 cells to its right and below, and each pair the
// 2×3. A card is sturdy exactly when these blocks do not overlap, on a sheet one
// row and column larger. Pairs alone fill a band six cells wide, at any length
// from two, so a large card is a small core found by search, plus such bands.

import (
	"cmp"
	"context"

	"puzzlebench/solvers/grid"
)

const bandWidth = 6

// A Best is a sturdy card with as many holes as could be found.
type Best struct {
	Card Card
	// Proved is true if no card that meets the request has more.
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

// maxHoles is the bound that the area of the sheet sets: a pair for every 6 cells, and a single if 4 are left over.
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

// coreSide returns what is left of a side when bands have been taken from it.
func coreSide(side int) int {
	// From 5 to 10 cells a side, a core wastes no more than its area forces it to.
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
