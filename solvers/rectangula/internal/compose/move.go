package compose

import (
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A move changes the draft near a cell, and reports whether it succeeded.
// A move that fails may leave the draft broken, for the caller to roll back.
type move func(grid.Cell) bool

// change makes a random move that keeps about the same number of clues.
func (d *draft) change(cell grid.Cell) bool {
	if d.partners == nil || d.oneIn(3) {
		return d.retileNear(cell)
	}
	return d.moveClue(cell)
}

// changeLocally is change for a large board. It seldom moves a clue, because the clue's partners then
// disturb distant parts of the board that may be finished.
func (d *draft) changeLocally(cell grid.Cell) bool {
	if d.partners == nil || !d.oneIn(4) {
		return d.retileNear(cell)
	}
	return d.moveClue(cell)
}

// mend is change, but may also add or remove clues, as there may be too few or too many for the areas allowed.
func (d *draft) mend(cell grid.Cell) bool {
	if d.partners == nil || !d.oneIn(4) {
		return d.change(cell)
	}

	t := d.tileAt(cell)
	if t.Area() > d.style.meanArea {
		return d.board.At(cell) == 0 && d.refit(d.setOrbit(cell, board.AnyArea))
	}
	clue, _ := d.clueOf(t.Rect)
	return d.refit(d.setOrbit(clue, 0))
}

// retileNear gives other shapes to the tile at a cell and to some of its neighbours.
func (d *draft) retileNear(cell grid.Cell) bool {
	return d.retile(d.grown(d.tileAt(cell).Rect, 1+d.rng.IntN(4)/3))
}

// moveClue moves the clue of the tile at a cell, and its partners with it.
func (d *draft) moveClue(cell grid.Cell) bool {
	t := d.tileAt(cell)
	from, _ := d.clueOf(t.Rect)
	to := d.cellIn(d.around(from, 1))
	if d.oneIn(2) {
		to = d.cellIn(t.Rect)
	}
	if d.board.At(to) != 0 {
		return false
	}

	before := neatness(d.board, from)
	changed := d.setOrbit(from, 0)
	changed = append(changed, d.setOrbit(to, board.AnyArea)...)
	return d.isNeatEnough(to, before) && d.refit(changed)
}

// isNeatEnough reports whether to keep a clue that has moved. The more neatness it lost, the less likely that is.
func (d *draft) isNeatEnough(clue grid.Cell, before int) bool {
	lost := before - neatness(d.board, clue)
	return lost <= 0 || d.oneIn(1<<lost)
}

// orbit returns a cell and its partners.
func (d *draft) orbit(cell grid.Cell) []grid.Cell {
	if d.partners == nil {
		return []grid.Cell{cell}
	}
	return append(d.partners(cell), cell)
}

// setOrbit puts a clue, or 0 for a blank, in a cell and its partners, and returns those cells.
func (d *draft) setOrbit(cell grid.Cell, clue int32) []grid.Cell {
	orbit := d.orbit(cell)
	for _, member := range orbit {
		d.setClue(member, clue)
	}
	return orbit
}

// refit makes the tiles fit the clues again, after some cells have changed.
func (d *draft) refit(changed []grid.Cell) bool {
	for _, cell := range changed {
		r := d.tileAt(cell).Rect
		if _, count := d.clueOf(r); count == 1 {
			d.setTile(r)
		} else if !d.retile(d.grown(r, 1)) {
			return false
		}
	}
	return true
}
