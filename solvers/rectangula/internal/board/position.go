package board

import (
	"iter"

	"puzzlebench/solvers/grid"
)

// An Edge lies between two neighbouring cells, of which B is to the right of A or below it.
type Edge struct{ A, B grid.Cell }

// RightOf returns the edge between a cell and the one to its right.
func RightOf(cell grid.Cell) Edge { return Edge{A: cell, B: cell.Add(grid.Cell{Col: 1})} }

// Below returns the edge between a cell and the one below it.
func Below(cell grid.Cell) Edge { return Edge{A: cell, B: cell.Add(grid.Cell{Row: 1})} }

// HasEdge reports whether e lies between two cells of the grid.
func (g Grid) HasEdge(e Edge) bool {
	isEdge := e == RightOf(e.A) || e == Below(e.A)
	return isEdge && e.A.In(g.Rows, g.Cols) && e.B.In(g.Rows, g.Cols)
}

// Edges yields every edge, in the reading order of their cells.
func (g Grid) Edges() iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		for cell := range g.Bounds().Cells() {
			for _, e := range [...]Edge{RightOf(cell), Below(cell)} {
				if g.HasEdge(e) && !yield(e) {
					return
				}
			}
		}
	}
}

// Outline returns the edges around r, but for those on the border of the grid.
func (g Grid) Outline(r Rect) []Edge {
	var edges []Edge
	add := func(e Edge) {
		if g.HasEdge(e) {
			edges = append(edges, e)
		}
	}
	for row := r.Row; row < r.EndRow(); row++ {
		add(RightOf(grid.Cell{Row: row, Col: r.Col - 1}))
		add(RightOf(grid.Cell{Row: row, Col: r.EndCol() - 1}))
	}
	for col := r.Col; col < r.EndCol(); col++ {
		add(Below(grid.Cell{Row: r.Row - 1, Col: col}))
		add(Below(grid.Cell{Row: r.EndRow() - 1, Col: col}))
	}
	return edges
}

// A Position is what a player has written on a board.
type Position struct {
	Rects []Rect
	Walls []Edge // no rectangle has both cells of a wall
	Joins []Edge // some rectangle has both cells of a join
}
