package boardtest

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// Placements returns the rectangles that a clue could take if it were alone. It tries every pair of corners.
func Placements(g board.Grid, clue board.Clue) []board.Rect {
	aboveLeft := board.Span(grid.Cell{}, clue.Cell)
	belowRight := board.Span(clue.Cell, grid.Cell{Row: g.Rows - 1, Col: g.Cols - 1})
	var rects []board.Rect
	for from := range aboveLeft.Cells() {
		for to := range belowRight.Cells() {
			if r := board.Span(from, to); suits(g, clue, r) {
				rects = append(rects, r)
			}
		}
	}
	return rects
}

// suits reports whether r lies on the board, has the clue's area and holds that clue alone.
func suits(g board.Grid, clue board.Clue, r board.Rect) bool {
	if !g.Holds(r) || clue.Area != board.AnyArea && clue.Area != r.Area() {
		return false
	}
	return slices.Equal(slices.Collect(g.CluesIn(r)), []board.Clue{clue})
}

// Packings yields every way to take one rectangle from each list so that none overlap.
func Packings(options [][]board.Rect) iter.Seq[[]board.Rect] {
	return func(yield func([]board.Rect) bool) { extend(nil, options, yield) }
}

func extend(chosen []board.Rect, options [][]board.Rect, yield func([]board.Rect) bool) bool {
	if len(options) == 0 {
		return yield(slices.Clone(chosen))
	}
	for _, r := range options[0] {
		if !slices.ContainsFunc(chosen, r.Overlaps) && !extend(append(chosen, r), options[1:], yield) {
			return false
		}
	}
	return true
}

// Solutions tries every rectangle for every clue, and stops at limit solutions.
func Solutions(g board.Grid, limit int) [][]board.Rect {
	var options [][]board.Rect
	for clue := range g.Clues() {
		options = append(options, Placements(g, clue))
	}

	var solutions [][]board.Rect
	for rects := range Packings(options) {
		if coversEnough(g, rects) {
			solutions = append(solutions, rects)
		}
		if len(solutions) == limit {
			break
		}
	}
	return solutions
}

// coversEnough reports whether rectangles that do not overlap leave no cell bare that must be covered.
func coversEnough(g board.Grid, rects []board.Rect) bool {
	covered := 0
	for _, r := range rects {
		covered += r.Area()
	}
	return covered == len(g.Cells) || !g.MustCover()
}

// Check returns an error unless rects solve g, and are in the reading order of their clues.
func Check(g board.Grid, rects []board.Rect) error {
	clues := slices.Collect(g.Clues())
	if len(rects) != len(clues) {
		return fmt.Errorf("%d rectangles for %d clues", len(rects), len(clues))
	}
	for i, r := range rects {
		if !suits(g, clues[i], r) {
			return fmt.Errorf("%v does not suit %v", r, clues[i])
		}
		if slices.ContainsFunc(rects[:i], r.Overlaps) {
			return fmt.Errorf("%v overlaps another rectangle", r)
		}
	}
	if !coversEnough(g, rects) {
		return errors.New("a cell is left bare")
	}
	return nil
}
