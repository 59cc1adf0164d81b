package board

import (
	"math/bits"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/solvers/rectangula"
)

// tintsFor gives each rectangle a tint that none beside it has. Tints are dealt
// in the order of drawing, so that a new rectangle leaves the others as they were.
func tintsFor(b rectangula.Board, rects []rectangula.Rect) []int {
	beside := neighbours(b, rects)
	order := make([]int, len(rects))
	for i := range order {
		order[i] = i
	}
	tints, ok := deal(rects, beside, order)
	if !ok {
		tints, _ = deal(rects, beside, fewestLast(beside))
	}
	return tints
}

// deal reports false if a rectangle finds every tint taken by its neighbours.
func deal(rects []rectangula.Rect, beside [][]int, order []int) ([]int, bool) {
	tints, dealt := make([]int, len(rects)), make([]uint, len(rects))
	for _, i := range order {
		taken := uint(0)
		for _, other := range beside[i] {
			taken |= dealt[other]
		}
		if bits.OnesCount(taken) == canvas.Tints {
			return tints, false
		}
		tint := (rects[i].Row*2 + rects[i].Col + rects[i].Area()) % canvas.Tints
		for taken&(1<<tint) != 0 {
			tint = (tint + 1) % canvas.Tints
		}
		tints[i], dealt[i] = tint, 1<<tint
	}
	return tints, true
}

// fewestLast returns an order in which each rectangle follows at most five of
// its neighbours. Every planar map has one, so six tints are always enough.
func fewestLast(beside [][]int) []int {
	var order []int
	left := make([]int, len(beside))
	for i := range beside {
		if left[i] = len(beside[i]); left[i] < canvas.Tints {
			order = append(order, i)
		}
	}
	for next := 0; next < len(order); next++ {
		for _, other := range beside[order[next]] {
			if left[other]--; left[other] == canvas.Tints-1 {
				order = append(order, other)
			}
		}
	}
	slices.Reverse(order)
	return order
}

// neighbours lists, for each rectangle, those that share a side with it.
func neighbours(b rectangula.Board, rects []rectangula.Rect) [][]int {
	// Mark each rectangle's left and top edge, then look along every right and bottom one.
	cols := b.Cols() + 1
	owners := make([]int32, (b.Rows()+1)*cols)
	for i, r := range rects {
		for row := range r.Height {
			owners[(r.Row+row)*cols+r.Col] = int32(i) + 1
		}
		for col := range r.Width {
			owners[r.Row*cols+r.Col+col] = int32(i) + 1
		}
	}
	const typical = 6
	beside, room := make([][]int, len(rects)), make([]int, typical*len(rects))
	for i := range beside {
		beside[i] = room[typical*i : typical*i : typical*(i+1)]
	}
	for i, r := range rects {
		meet := func(row, col int) {
			if other := int(owners[row*cols+col]) - 1; other >= 0 && !slices.Contains(beside[i], other) {
				beside[i], beside[other] = append(beside[i], other), append(beside[other], i)
			}
		}
		for row := range r.Height {
			meet(r.Row+row, r.Col+r.Width)
		}
		for col := range r.Width {
			meet(r.Row+r.Height, r.Col+col)
		}
	}
	return beside
}
