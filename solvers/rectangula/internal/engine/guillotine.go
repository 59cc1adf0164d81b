package engine

// This file makes a first guess at a solution, from which the search of the cell model starts.

import (
	"cmp"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// guillotine cuts the board in two, and each part in two again, until every clue has a part to itself. It returns
// the parts by clue. If every clue is a "?", they are already a solution.
func guillotine(g board.Grid) []board.Rect {
	var clues []indexedCell
	for c := range g.Clues() {
		clues = append(clues, indexedCell{Cell: c.Cell, index: len(clues)})
	}
	parts := make([]board.Rect, len(clues))
	if len(clues) > 0 {
		cut(g.Bounds(), clues, parts)
	}
	return parts
}

// An indexedCell is the cell of a clue, with the clue's place in reading order.
type indexedCell struct {
	grid.Cell
	index int
}

// cut divides r among the clues inside it, and stores each clue's share in parts. It cuts across the longer side
// of r, unless all the clues lie on one line in that direction.
func cut(r board.Rect, clues []indexedCell, parts []board.Rect) {
	if len(clues) == 1 {
		parts[clues[0].index] = r
		return
	}

	sameRow := !slices.ContainsFunc(clues, func(c indexedCell) bool { return c.Row != clues[0].Row })
	sameCol := !slices.ContainsFunc(clues, func(c indexedCell) bool { return c.Col != clues[0].Col })
	before := r
	after := r
	var count int
	if sameCol || !sameRow && r.Height >= r.Width {
		count, after.Row = halve(clues, func(c indexedCell) int { return c.Row })
		before.Height = after.Row - r.Row
		after.Height -= before.Height
	} else {
		count, after.Col = halve(clues, func(c indexedCell) int { return c.Col })
		before.Width = after.Col - r.Col
		after.Width -= before.Width
	}
	cut(before, clues[:count], parts)
	cut(after, clues[count:], parts)
}

// halve sorts clues by a coordinate, row or column, in which they are not all equal. It picks a cut near their
// median, and returns how many clues lie before the cut and the first line after it.
func halve(clues []indexedCell, coordinate func(indexedCell) int) (count, line int) {
	slices.SortFunc(clues, func(a, b indexedCell) int { return cmp.Compare(coordinate(a), coordinate(b)) })
	median := max(coordinate(clues[len(clues)/2]), coordinate(clues[0])+1)
	count = slices.IndexFunc(clues, func(c indexedCell) bool { return coordinate(c) >= median })
	return count, (coordinate(clues[count-1]) + coordinate(clues[count]) + 1) / 2
}
