package compose

// This file makes the first tiling of a draft. Any pattern of clues has a tiling with one clue in each
// tile: cut the board in two between any two clues, and do the same to each piece.

import (
	"cmp"
	"slices"

	"puzzlebench/solvers/rectangula/internal/board"
)

// A cut is the two pieces into which a straight line divides a rectangle.
type cut [2]board.Rect

// cutUp tiles r, which must hold a clue. Each cut is the best of some random ones.
func (d *draft) cutUp(r board.Rect) {
	clues := slices.Collect(d.board.CluesIn(r))
	if len(clues) == 1 {
		d.setTile(r)
		return
	}

	best := d.randomCut(r, clues)
	leastCost := d.cutCost(best, clues)
	for range d.care.cuts - 1 {
		next := d.randomCut(r, clues)
		cost := d.cutCost(next, clues)
		if cost < leastCost {
			best = next
			leastCost = cost
		}
	}
	d.cutUp(best[0])
	d.cutUp(best[1])
}

// randomCut returns a cut of r that passes between two of its clues, across its longer side if it can.
func (d *draft) randomCut(r board.Rect, clues []board.Clue) cut {
	first := d.rng.IntN(len(clues))
	second := (first + 1 + d.rng.IntN(len(clues)-1)) % len(clues)
	between := board.Span(clues[first].Cell, clues[second].Cell)
	before, after := r, r
	if between.Width == 1 || between.Height > 1 && r.Height > r.Width {
		after.Row = between.Row + 1 + d.rng.IntN(between.Height-1)
		before.Height = after.Row - r.Row
		after.Height -= before.Height
	} else {
		after.Col = between.Col + 1 + d.rng.IntN(between.Width-1)
		before.Width = after.Col - r.Col
		after.Width -= before.Width
	}
	return cut{before, after}
}

// cutCost estimates what the tiles will cost that come of a cut between some clues.
func (d *draft) cutCost(c cut, clues []board.Clue) int {
	inFirst := 0
	for _, clue := range clues {
		if c[0].Contains(clue.Cell) {
			inFirst++
		}
	}
	return d.pieceCost(c[0], inFirst) + d.pieceCost(c[1], len(clues)-inFirst)
}

// pieceCost estimates what the tiles will cost in a piece that holds some number of clues.
func (d *draft) pieceCost(r board.Rect, clues int) int {
	const typicalCost, crowdingCost = 3, 3
	cost := typicalCost + faultCost*d.style.fault(r.Area()/clues)
	switch {
	case clues == 1:
		cost = d.style.cost(r.Width, r.Height)
	case r.Area() < 3*clues:
		cost += crowdingCost
	}

	// The piece decides whether these tiles are tall or wide. The rarer kind is cheaper.
	if clues == 1 || min(r.Width, r.Height) == 1 {
		cost += cmp.Compare(r.Height, r.Width) * cmp.Compare(d.tallSurplus, 0)
	}
	return clues * cost
}
