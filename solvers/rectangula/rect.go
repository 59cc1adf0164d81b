package rectangula

import (
	"encoding/json"
	"fmt"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A Rect is a rectangle of cells whose top-left one is at Row and Col.
// Its JSON form is [row, col, width, height].
type Rect struct{ Row, Col, Width, Height int }

// Span returns the rectangle with a and b in opposite corners.
func Span(a, b grid.Cell) Rect { return Rect(board.Span(a, b)) }

// Area returns the number of cells in r.
func (r Rect) Area() int { return board.Rect(r).Area() }

// Contains reports whether cell is in r.
func (r Rect) Contains(cell grid.Cell) bool { return board.Rect(r).Contains(cell) }

// Overlaps reports whether r and other share a cell.
func (r Rect) Overlaps(other Rect) bool { return board.Rect(r).Overlaps(board.Rect(other)) }

// MarshalJSON writes [row, col, width, height].
func (r Rect) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, "[%d,%d,%d,%d]", r.Row, r.Col, r.Width, r.Height), nil
}

// UnmarshalJSON reads [row, col, width, height].
func (r *Rect) UnmarshalJSON(data []byte) error {
	var parts []int
	if err := json.Unmarshal(data, &parts); err != nil {
		return err
	}
	if len(parts) != 4 {
		return fmt.Errorf("a rectangle is [row, col, width, height], not %d numbers", len(parts))
	}
	*r = Rect{Row: parts[0], Col: parts[1], Width: parts[2], Height: parts[3]}
	return nil
}
