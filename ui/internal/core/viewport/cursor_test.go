package viewport

import (
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/grid"
)

func TestTheFirstKeyOnlyShowsTheCursorAndItStaysOnTheBoard(t *testing.T) {
	var c Cursor
	for _, wantCol := range []int{0, 1, 1} {
		c.Move(grid.Cell{Col: 1}, 2, 2)
		if !c.Shown || c.Cell.Col != wantCol {
			t.Errorf("got %+v, want column %d", c, wantCol)
		}
	}
}

func TestBetweenLeavesNoGap(t *testing.T) {
	coordinate := rapid.IntRange(-20, 20)
	rapid.Check(t, func(t *rapid.T) {
		at := grid.Cell{Row: coordinate.Draw(t, "row"), Col: coordinate.Draw(t, "col")}
		to := grid.Cell{Row: coordinate.Draw(t, "to row"), Col: coordinate.Draw(t, "to col")}
		for _, next := range CellsBetween(at, to) {
			rows, cols := next.Row-at.Row, next.Col-at.Col
			if max(rows, -rows, cols, -cols) != 1 {
				t.Fatalf("%v follows %v", next, at)
			}
			at = next
		}
		if at != to {
			t.Fatalf("it ends at %v", at)
		}
	})
}
