package board

import (
	"encoding/json"
	"fmt"
	"iter"

	"puzzlebench/solvers/grid"
)

// An Edge lies between two neighbouring cells, of which B is to the right of A or below it.
// Its JSON form is [row, col, row, col].
type Edge struct{ A, B grid.Cell }

// EdgeBetween returns the edge between two cells, in either order. It reports whether they are neighbours.
func EdgeBetween(a, b grid.Cell) (Edge, bool) {
	if b.Row < a.Row || b.Col < a.Col {
		a, b = b, a
	}
	e := Edge{A: a, B: b}
	return e, e == RightOf(a) || e == Below(a)
}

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

// Outline returns the edges around r, except those on the border of the grid.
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

// MarshalJSON writes [row, col, row, col].
func (e Edge) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, "[%d,%d,%d,%d]", e.A.Row, e.A.Col, e.B.Row, e.B.Col), nil
}

// UnmarshalJSON reads [row, col, row, col], with the cells in either order.
func (e *Edge) UnmarshalJSON(data []byte) error {
	var parts []int
	if err := json.Unmarshal(data, &parts); err != nil {
		return err
	}
	if len(parts) != 4 {
		return fmt.Errorf("a wall or a join is [row, col, row, col], not %d numbers", len(parts))
	}
	edge, ok := EdgeBetween(grid.Cell{Row: parts[0], Col: parts[1]}, grid.Cell{Row: parts[2], Col: parts[3]})
	if !ok {
		return fmt.Errorf("the cells of %v are not neighbours", parts)
	}
	*e = edge
	return nil
}
