package rectangula

// This file indexes a position, to find quickly which rectangle a cell is in and whether an edge has a wall.

import (
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

func (b Board) holds(r Rect) bool { return b.grid.Holds(r) }

// An ownerMap says which rectangle of a list each cell is in.
type ownerMap struct {
	rows, cols int
	indexes    []int32 // by cell: the index of its rectangle plus 1, or 0 for none
}

func (b Board) ownersOf(rects []Rect) ownerMap {
	m := ownerMap{rows: b.Rows(), cols: b.Cols(), indexes: make([]int32, b.Rows()*b.Cols())}
	for i, r := range rects {
		if b.holds(r) {
			m.fill(r, i)
		}
	}
	return m
}

func (m ownerMap) fill(r Rect, index int) {
	for cell := range r.Cells() {
		m.indexes[cell.Row*m.cols+cell.Col] = int32(index) + 1
	}
}

// at returns the index of a cell's rectangle, or -1.
func (m ownerMap) at(cell grid.Cell) int {
	if !cell.In(m.rows, m.cols) {
		return -1
	}
	return int(m.indexes[cell.Row*m.cols+cell.Col]) - 1
}

// separates reports whether e is on the outline of a rectangle.
func (m ownerMap) separates(e Edge) bool { return m.at(e.A) != m.at(e.B) }

// joins reports whether e is inside a rectangle.
func (m ownerMap) joins(e Edge) bool { return m.at(e.A) >= 0 && !m.separates(e) }

// A wallMap knows everything that separates two cells: a position's walls, the outlines of its rectangles, and the
// board's border.
type wallMap struct {
	board  Board
	owners ownerMap
	walls  map[Edge]bool
	tried  map[Rect]bool // the rectangles that closedAround has looked at
}

func newWallMap(b Board, p Position) wallMap {
	m := wallMap{board: b, owners: b.ownersOf(p.Rects), walls: make(map[Edge]bool, len(p.Walls)), tried: map[Rect]bool{}}
	for _, e := range p.Walls {
		m.walls[e] = true
	}
	return m
}

func (m wallMap) has(e Edge) bool { return !m.board.HasEdge(e) || m.owners.separates(e) || m.walls[e] }

// reach walks from a cell in one direction, and returns the last cell before a wall.
func (m wallMap) reach(cell, step grid.Cell) grid.Cell {
	for {
		next := cell.Add(step)
		if e, _ := EdgeBetween(cell, next); m.has(e) {
			return cell
		}
		cell = next
	}
}

// closedAround returns the rectangle around an uncovered cell that has walls all round and none inside, and
// reports whether there is one. Asked again about the same rectangle, it reports false.
func (m wallMap) closedAround(cell grid.Cell) (Rect, bool) {
	if m.owners.at(cell) >= 0 {
		return Rect{}, false
	}
	topLeft := grid.Cell{Row: m.reach(cell, grid.Cell{Row: -1}).Row, Col: m.reach(cell, grid.Cell{Col: -1}).Col}
	bottomRight := grid.Cell{Row: m.reach(cell, grid.Cell{Row: 1}).Row, Col: m.reach(cell, grid.Cell{Col: 1}).Col}
	r := Span(topLeft, bottomRight)
	if m.tried[r] {
		return Rect{}, false
	}
	m.tried[r] = true

	for _, e := range m.board.grid.Outline(r) {
		if !m.has(e) {
			return Rect{}, false
		}
	}
	return r, !m.divides(r)
}

// divides reports whether there is a wall between two cells of r.
func (m wallMap) divides(r Rect) bool {
	for cell := range r.Cells() {
		for _, e := range [...]Edge{board.RightOf(cell), board.Below(cell)} {
			if r.Contains(e.B) && m.has(e) {
				return true
			}
		}
	}
	return false
}
