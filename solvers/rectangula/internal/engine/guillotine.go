package engine

// This file solves a board by its cell model, for when its clues have too many placements to search.

import (
	"cmp"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// guillotine cuts the board in two, and each part again, until every clue has a part to itself.
// It returns the parts by clue. They are a solution if every clue is a "?", and otherwise a first guess.
func guillotine(g board.Grid) []board.Rect {
	var clues []numberedCell
	for c := range g.Clues() {
		clues = append(clues, numberedCell{Cell: c.Cell, index: len(clues)})
	}
	parts := make([]board.Rect, len(clues))
	if len(clues) > 0 {
		cut(g.Bounds(), clues, parts)
	}
	return parts
}

type numberedCell struct {
	grid.Cell
	index int
}

// cut shares a rectangle out among the clues in it. It cuts the longer side if it can.
func cut(r board.Rect, clues []numberedCell, parts []board.Rect) {
	if len(clues) == 1 {
		parts[clues[0].index] = r
		return
	}

	sameRow := !slices.ContainsFunc(clues, func(c numberedCell) bool { return c.Row != clues[0].Row })
	sameCol := !slices.ContainsFunc(clues, func(c numberedCell) bool { return c.Col != clues[0].Col })
	before := r
	after := r
	var count int
	if sameCol || !sameRow && r.Height >= r.Width {
		count, after.Row = halve(clues, func(c numberedCell) int { return c.Row })
		before.Height = after.Row - r.Row
		after.Height -= before.Height
	} else {
		count, after.Col = halve(clues, func(c numberedCell) int { return c.Col })
		before.Width = after.Col - r.Col
		after.Width -= before.Width
	}
	cut(before, clues[:count], parts)
	cut(after, clues[count:], parts)
}

// halve sorts clues by a coordinate in which they differ. It returns a line between them, near
// their median, and how many lie before it.
func halve(clues []numberedCell, coordinate func(numberedCell) int) (count, line int) {
	slices.SortFunc(clues, func(a, b numberedCell) int { return cmp.Compare(coordinate(a), coordinate(b)) })
	median := max(coordinate(clues[len(clues)/2]), coordinate(clues[0])+1)
	count = slices.IndexFunc(clues, func(c numberedCell) bool { return coordinate(c) >= median })
	return count, (coordinate(clues[count-1]) + coordinate(clues[count]) + 1) / 2
}
