package board

// Tinting rectangles is graph colouring: no two that share a side may have the same tint.
//
// The colouring is greedy. It first takes the rectangles in the order in which they were drawn, so that
// a new one leaves the others as they were. If that runs out of tints, it starts again in a degeneracy
// order, in which each rectangle follows at most five of its neighbours. Every planar map has such an
// order, so six tints are always enough.

import (
	"math/bits"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
)

// tintsFor gives each rectangle a tint that none of its neighbours has.
func tintsFor(b rectangula.Board, rects []rectangula.Rect) []int {
	neighbours := findNeighbours(b, rects)
	preferred := make([]int, len(rects))
	for i, r := range rects {
		preferred[i] = clueTint(firstClueIn(b, r))
	}
	drawingOrder := make([]int, len(rects))
	for i := range drawingOrder {
		drawingOrder[i] = i
	}

	tints, ok := tintGreedily(preferred, neighbours, drawingOrder)
	if !ok {
		tints, _ = tintGreedily(preferred, neighbours, degeneracyOrder(neighbours))
	}
	return tints
}

// tintGreedily gives each rectangle in turn a tint that its neighbours have not taken.
// It reports false if they have taken every one.
func tintGreedily(preferred []int, neighbours [][]int, order []int) ([]int, bool) {
	tints := make([]int, len(preferred))
	tintBits := make([]uint, len(preferred)) // 1<<tint, or 0 for a rectangle that has none yet
	for _, i := range order {
		var taken uint
		for _, other := range neighbours[i] {
			taken |= tintBits[other]
		}
		if bits.OnesCount(taken) == canvas.Tints {
			return tints, false
		}

		tint := preferred[i]
		for taken&(1<<tint) != 0 {
			tint = (tint + 1) % canvas.Tints
		}
		tints[i] = tint
		tintBits[i] = 1 << tint
	}
	return tints, true
}

// clueTint returns the preferred tint for a clue's rectangle and for the cells joined to the clue. Clues that are
// near each other mostly get different tints.
func clueTint(clue grid.Cell) int { return int(uint(2*clue.Row+clue.Col) % canvas.Tints) }

// firstClueIn returns the cell of a rectangle's first clue, or its corner if it has none.
func firstClueIn(b rectangula.Board, r rectangula.Rect) grid.Cell {
	for row := r.Row; row < min(r.Row+r.Height, b.Rows()); row++ {
		for col := r.Col; col < min(r.Col+r.Width, b.Cols()); col++ {
			if cell := (grid.Cell{Row: row, Col: col}); b.At(cell) != 0 {
				return cell
			}
		}
	}
	return grid.Cell{Row: r.Row, Col: r.Col}
}

// degeneracyOrder returns an order in which each rectangle follows fewer of its neighbours than there
// are tints. It keeps removing a rectangle that has so few neighbours left, and then reverses the order.
func degeneracyOrder(neighbours [][]int) []int {
	const maxDegree = canvas.Tints - 1

	var order []int
	degree := make([]int, len(neighbours)) // how many neighbours have not been removed
	for i := range neighbours {
		degree[i] = len(neighbours[i])
		if degree[i] <= maxDegree {
			order = append(order, i)
		}
	}

	// The order is also the queue of rectangles to remove, so it grows during the loop.
	for next := 0; next < len(order); next++ {
		for _, other := range neighbours[order[next]] {
			degree[other]--
			if degree[other] == maxDegree {
				order = append(order, other)
			}
		}
	}
	slices.Reverse(order)
	return order
}

// findNeighbours lists, for each rectangle, the indexes of those that share a side with it.
// It marks the left and top edge of each, and then looks just past the right and bottom edge of each.
func findNeighbours(b rectangula.Board, rects []rectangula.Rect) [][]int {
	owners := newOwnerGrid(b.Rows(), b.Cols())
	for i, r := range rects {
		for row := range r.Height {
			owners.set(grid.Cell{Row: r.Row + row, Col: r.Col}, i)
		}
		for col := range r.Width {
			owners.set(grid.Cell{Row: r.Row, Col: r.Col + col}, i)
		}
	}

	neighbours := make([][]int, len(rects))
	link := func(i int, cell grid.Cell) {
		other, ok := owners.at(cell)
		if ok && !slices.Contains(neighbours[i], other) {
			neighbours[i] = append(neighbours[i], other)
			neighbours[other] = append(neighbours[other], i)
		}
	}
	for i, r := range rects {
		for row := range r.Height {
			link(i, grid.Cell{Row: r.Row + row, Col: r.Col + r.Width})
		}
		for col := range r.Width {
			link(i, grid.Cell{Row: r.Row + r.Height, Col: r.Col + col})
		}
	}
	return neighbours
}

// An ownerGrid says which rectangle a cell belongs to. Cells off the board belong to none.
type ownerGrid struct {
	rows, cols int
	owners     []int32 // one more than the rectangle's index, or 0 for none
}

func newOwnerGrid(rows, cols int) *ownerGrid {
	return &ownerGrid{rows: rows, cols: cols, owners: make([]int32, rows*cols)}
}

func (g *ownerGrid) set(cell grid.Cell, owner int) {
	if cell.In(g.rows, g.cols) {
		g.owners[cell.Row*g.cols+cell.Col] = int32(owner) + 1
	}
}

func (g *ownerGrid) at(cell grid.Cell) (owner int, ok bool) {
	if !cell.In(g.rows, g.cols) {
		return 0, false
	}
	owner = int(g.owners[cell.Row*g.cols+cell.Col]) - 1
	return owner, owner >= 0
}
