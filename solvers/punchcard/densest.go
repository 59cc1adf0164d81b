package punchcard

// Give each single hole the 2×2 cells to its right and below, and each pair the
// 2×3. A card is sturdy exactly when these blocks do not overlap, on a sheet one
// row and column larger. Pairs alone fill a band six cells wide, at any length
// from two, so a large card is a small one found by search, plus such bands.

import (
	"cmp"
	"context"

	"puzzlebench/solvers/grid"
)

// A Best is a sturdy card with as many holes as could be found.
type Best struct {
	Card Card
	// Proved is true if no card that meets the request has more.
	Proved bool
}

// mostHoles is what the area of the sheet allows: 2 holes for every 6 cells, and 1 for 4 left over.
func mostHoles(rows, cols int) int {
	area := (rows + 1) * (cols + 1)
	return area/6*2 + area%6/4
}

// Densest returns a sturdy card of the given size with as many holes as possible.
func Densest(ctx context.Context, rows, cols int) (Best, error) {
	if _, err := New(rows, cols); err != nil {
		return Best{}, err
	}
	// From 5 to 10 cells a side, a core wastes no more than its area forces it to.
	const band, largestCore = 6, 10
	coreRows, coreCols := rows, cols
	for coreRows > largestCore {
		coreRows -= band
	}
	for coreCols > largestCore {
		coreCols -= band
	}
	holes, _ := sweep(ctx, block(coreRows, coreCols))
	for row := coreRows + 1; row < rows; row += band {
		for _, c := range bandOfPairs(coreCols) {
			holes = append(holes, grid.Cell{Row: row + c.Col, Col: c.Row})
		}
	}
	for col := coreCols + 1; col < cols; col += band {
		for _, c := range bandOfPairs(rows) {
			holes = append(holes, grid.Cell{Row: c.Row, Col: col + c.Col})
		}
	}
	proved := len(holes) == mostHoles(rows, cols)
	if !proved { // only narrow cards fall short, and those can be searched whole
		if exact, ok := sweep(ctx, block(rows, cols)); ok {
			holes, proved = exact, true
		}
	}
	card, err := New(rows, cols, holes...)
	return Best{card, proved}, cmp.Or(ctx.Err(), err)
}

func block(rows, cols int) []grid.Cell {
	cells := make([]grid.Cell, rows*cols)
	for i := range cells {
		cells[i] = grid.Cell{Row: i / cols, Col: i % cols}
	}
	return cells
}

// bandOfPairs returns the holes whose blocks fill a sheet of 6 columns and one more than the given rows.
func bandOfPairs(rows int) (holes []grid.Cell) {
	row := 0
	if rows%2 == 0 { // three upright pairs use up three rows, which leaves an even number
		for col := 0; col < 6; col += 2 {
			holes = append(holes, grid.Cell{Col: col}, grid.Cell{Row: 1, Col: col})
		}
		row = 3
	}
	for ; row < rows; row += 2 {
		for _, col := range [...]int{0, 1, 3, 4} {
			holes = append(holes, grid.Cell{Row: row, Col: col})
		}
	}
	return holes
}
