package engine

import (
	"slices"
	"testing"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/boardtest"
	"puzzlebench/solvers/rectangula/internal/notation"
)

func TestDiagnosedCluesAreAMinimalCore(t *testing.T) {
	mistakes := []boardtest.Mistake{boardtest.Swapped, boardtest.Moved, boardtest.Crowded}
	cores := 0
	for seed := range uint64(600) {
		g := boardtest.Recipe{Rows: 9, Cols: 8, Dominoes: seed%2 == 0, Mistake: mistakes[seed%3], Seed: seed}.Board()
		result, _ := solveAndCheck(t.Context(), g)
		fault, err := Diagnose(t.Context(), g)
		if err != nil || (result.Verdict == puzzle.None) != (fault != nil) {
			t.Fatalf("the verdict is %v, but got %v, %v for\n%s", result.Verdict, fault, err, notation.Plain(g))
		}
		if fault == nil || fault.Kind != Incompatible {
			continue
		}

		cores++
		if canCoexist(g, fault.Clues) {
			t.Fatalf("%v can coexist on\n%s", fault.Clues, notation.Plain(g))
		}
		for i, clue := range fault.Clues {
			if rest := slices.Concat(fault.Clues[:i], fault.Clues[i+1:]); !canCoexist(g, rest) {
				t.Fatalf("%v is not needed among %v on\n%s", clue, fault.Clues, notation.Plain(g))
			}
		}
	}
	if cores < 50 {
		t.Errorf("only %d boards needed a diagnosis", cores)
	}
}

// canCoexist tries every way to give the clues rectangles that cover what no other clue reaches.
func canCoexist(g board.Grid, clues []board.Clue) bool {
	var options [][]board.Rect
	var ofOthers []board.Rect
	for clue := range g.Clues() {
		placements := boardtest.Placements(g, clue)
		if slices.Contains(clues, clue) {
			options = append(options, placements)
		} else {
			ofOthers = append(ofOthers, placements...)
		}
	}

	var required []grid.Cell
	if g.MustCover() {
		required = uncovered(slices.Collect(g.Bounds().Cells()), ofOthers)
	}
	for rects := range boardtest.Packings(options) {
		if len(uncovered(required, rects)) == 0 {
			return true
		}
	}
	return false
}

// uncovered returns the cells that are in none of the rectangles.
func uncovered(cells []grid.Cell, rects []board.Rect) []grid.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(cell grid.Cell) bool {
		return slices.ContainsFunc(rects, func(r board.Rect) bool { return r.Contains(cell) })
	})
}
