package grid_test

import (
	"slices"
	"strings"
	"testing"

	"puzzlebench/solvers/grid"
)

func TestPartners(t *testing.T) {
	cell := grid.Cell{Row: 0, Col: 1}
	want := map[grid.Symmetry][]grid.Cell{
		grid.NoSymmetry:  nil,
		grid.HalfTurn:    {{Row: 4, Col: 3}},
		grid.QuarterTurn: {{Row: 1, Col: 4}, {Row: 4, Col: 3}, {Row: 3, Col: 0}},
		grid.Mirror:      {{Row: 0, Col: 3}},
		grid.BothMirrors: {{Row: 0, Col: 3}, {Row: 4, Col: 1}, {Row: 4, Col: 3}},
		grid.Diagonal:    {{Row: 1, Col: 0}},
	}
	for symmetry, partners := range want {
		if got := symmetry.Partners(cell, 5, 5); !slices.Equal(got, partners) {
			t.Errorf("%v: got %v, want %v", symmetry, got, partners)
		}
		if got := symmetry.Partners(grid.Cell{Row: 2, Col: 2}, 5, 5); got != nil {
			t.Errorf("%v: the centre has the partners %v", symmetry, got)
		}
	}
	if got := grid.Diagonal.Partners(cell, 4, 5); got != nil {
		t.Errorf("a symmetry that does not fit gives %v", got)
	}
}

func TestSymmetryNamesAreReadBack(t *testing.T) {
	var got grid.Symmetry
	for want := grid.NoSymmetry; want <= grid.Diagonal; want++ {
		err := got.UnmarshalText([]byte(strings.ToUpper(want.String())))
		if err != nil || got != want {
			t.Errorf("%v: got %v, %v", want, got, err)
		}
	}
	if err := got.UnmarshalText([]byte("spiral")); err == nil {
		t.Error("an unknown name was read")
	}
}
