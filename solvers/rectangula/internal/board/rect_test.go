package board_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

func drawRect(t *rapid.T) board.Rect {
	line := rapid.IntRange(0, 6)
	from := grid.Cell{Row: line.Draw(t, "row"), Col: line.Draw(t, "col")}
	to := grid.Cell{Row: line.Draw(t, "row"), Col: line.Draw(t, "col")}
	return board.Span(from, to)
}

func TestIntersectIsTheSharedCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := drawRect(t), drawRect(t)
		var want []grid.Cell
		for cell := range a.Cells() {
			if b.Contains(cell) {
				want = append(want, cell)
			}
		}

		got := slices.Collect(a.Intersect(b).Cells())
		if !slices.Equal(got, want) || a.Overlaps(b) != (len(want) > 0) {
			t.Fatalf("%v and %v share %v, want %v", a, b, got, want)
		}
	})
}

func TestUnionIgnoresAnEmptyRect(t *testing.T) {
	a := board.Rect{Row: 2, Col: 3, Width: 2, Height: 1}
	b := board.Rect{Row: 4, Col: 1, Width: 1, Height: 2}
	tests := []struct{ first, second, want board.Rect }{
		{a, b, board.Rect{Row: 2, Col: 1, Width: 4, Height: 4}},
		{a, board.Rect{}, a},
		{board.Rect{}, b, b},
	}
	for _, test := range tests {
		if got := test.first.Union(test.second); got != test.want {
			t.Errorf("%v and %v: got %v, want %v", test.first, test.second, got, test.want)
		}
	}
}
