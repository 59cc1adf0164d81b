package rectangula

import (
	"cmp"
	"encoding/json"
	"fmt"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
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
	return e, e == rightOf(a) || e == below(a)
}

func rightOf(cell grid.Cell) Edge { return Edge(board.RightOf(cell)) }
func below(cell grid.Cell) Edge   { return Edge(board.Below(cell)) }

// compareEdges puts edges in the reading order of their cells.
func compareEdges(e, f Edge) int {
	return cmp.Or(cmp.Compare(e.A.Row, f.A.Row), cmp.Compare(e.A.Col, f.A.Col), cmp.Compare(e.B.Row, f.B.Row))
}

// HasEdge reports whether e lies between two cells of the board.
func (b Board) HasEdge(e Edge) bool { return b.grid.HasEdge(board.Edge(e)) }

// outline returns the edges around r, but for those on the border of the board.
func (b Board) outline(r Rect) []Edge { return publicEdges(b.grid.Outline(board.Rect(r))) }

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
