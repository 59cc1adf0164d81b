package generate

// A recut shares out the cells of two neighbouring tiles differently. It tries every straight cut
// across the box around the two, and keeps those that leave a rectangle on each side.

import (
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A pair is two rectangles that touch.
type pair [2]board.Rect

var directions = [...]grid.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}}

// recut recuts a tile and a random neighbour, and returns a function that takes that back.
// It reports false if it changed nothing.
func (d *draft) recut(index int) (undo func(), ok bool) {
	other, ok := d.randomNeighbour(index)
	if !ok {
		return nil, false
	}
	first, second := d.tiles[index], d.tiles[other]
	old := pair{first.Rect, second.Rect}

	// Poorer shapes may replace better ones only now and then, or they would take over.
	var allowed []pair
	for _, p := range old.recuts() {
		if d.rng.IntN(d.pairWeight(old)+1) < d.pairWeight(p) {
			allowed = append(allowed, p)
		}
	}
	if len(allowed) == 0 {
		return nil, false
	}

	picked := allowed[d.rng.IntN(len(allowed))]
	d.put(index, withRandomClue(picked[0], d.rng))
	d.put(other, withRandomClue(picked[1], d.rng))
	undo = func() {
		d.put(index, first)
		d.put(other, second)
	}
	return undo, true
}

// randomNeighbour walks out of a tile from a random cell in a random direction, and returns the tile
// that it comes to. It reports false if it comes to the edge of the board.
func (d *draft) randomNeighbour(index int) (other int, ok bool) {
	r := d.tiles[index].Rect
	cell := randomCell(r, d.rng)
	step := directions[d.rng.IntN(len(directions))]
	for r.Contains(cell) {
		cell = cell.Add(step)
	}
	if !cell.In(d.board.Rows, d.board.Cols) {
		return 0, false
	}
	return d.tileAt(cell), true
}

func (d *draft) pairWeight(p pair) int { return d.shapes.weight(p[0]) * d.shapes.weight(p[1]) }

// recuts returns the other ways to cut the cells of p into two rectangles.
func (p pair) recuts() []pair {
	var recuts []pair
	for _, sides := range straightCuts(p[0].Union(p[1])) {
		first, firstOK := p.cellsWithin(sides[0])
		second, secondOK := p.cellsWithin(sides[1])
		if firstOK && secondOK && first != p[0] && first != p[1] {
			recuts = append(recuts, pair{first, second})
		}
	}
	return recuts
}

// cellsWithin returns the cells of p that lie within r, and reports whether they make a rectangle.
func (p pair) cellsWithin(r board.Rect) (board.Rect, bool) {
	a, b := p[0].Intersect(r), p[1].Intersect(r)
	bounds := a.Union(b)
	return bounds, bounds.Area() == a.Area()+b.Area()
}

// straightCuts returns every way to cut r in two: first between rows, and then between columns.
func straightCuts(r board.Rect) []pair {
	cuts := make([]pair, 0, r.Height+r.Width)
	for height := 1; height < r.Height; height++ {
		above := board.Rect{Row: r.Row, Col: r.Col, Width: r.Width, Height: height}
		below := board.Rect{Row: above.EndRow(), Col: r.Col, Width: r.Width, Height: r.Height - height}
		cuts = append(cuts, pair{above, below})
	}
	for width := 1; width < r.Width; width++ {
		left := board.Rect{Row: r.Row, Col: r.Col, Width: width, Height: r.Height}
		right := board.Rect{Row: r.Row, Col: left.EndCol(), Width: r.Width - width, Height: r.Height}
		cuts = append(cuts, pair{left, right})
	}
	return cuts
}
