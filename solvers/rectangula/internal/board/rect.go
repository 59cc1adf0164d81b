package board

import (
	"encoding/json"
	"fmt"
	"iter"
	"strconv"

	"puzzlebench/solvers/grid"
)

// A Rect is a rectangle of cells whose top-left one is at Row and Col.
// Its JSON form is [row, col, width, height].
type Rect struct{ Row, Col, Width, Height int }

// Span returns the rectangle with a and b in opposite corners.
func Span(a, b grid.Cell) Rect {
	top, left := min(a.Row, b.Row), min(a.Col, b.Col)
	bottom, right := max(a.Row, b.Row), max(a.Col, b.Col)
	return Rect{Row: top, Col: left, Width: right - left + 1, Height: bottom - top + 1}
}

// EndRow returns the first row below r.
func (r Rect) EndRow() int { return r.Row + r.Height }

// EndCol returns the first column to the right of r.
func (r Rect) EndCol() int { return r.Col + r.Width }

// Area returns the number of cells in r.
func (r Rect) Area() int { return r.Width * r.Height }

// Cell returns the ith cell of r in reading order, counting from 0. If r has no width it returns r's corner.
func (r Rect) Cell(i int) grid.Cell {
	if r.Width == 0 {
		return grid.Cell{Row: r.Row, Col: r.Col}
	}
	return grid.Cell{Row: r.Row + i/r.Width, Col: r.Col + i%r.Width}
}

// Cells yields the cells of r in reading order.
func (r Rect) Cells() iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		for row := r.Row; row < r.EndRow(); row++ {
			for col := r.Col; col < r.EndCol(); col++ {
				if !yield(grid.Cell{Row: row, Col: col}) {
					return
				}
			}
		}
	}
}

// Contains reports whether a cell is in r.
func (r Rect) Contains(cell grid.Cell) bool {
	return r.Row <= cell.Row && cell.Row < r.EndRow() && r.Col <= cell.Col && cell.Col < r.EndCol()
}

// Overlaps reports whether r and other share a cell.
func (r Rect) Overlaps(other Rect) bool {
	return r.Row < other.EndRow() && other.Row < r.EndRow() && r.Col < other.EndCol() && other.Col < r.EndCol()
}

// Intersect returns the cells that r and other share. If there are none it returns the zero Rect.
func (r Rect) Intersect(other Rect) Rect {
	if !r.Overlaps(other) {
		return Rect{}
	}
	row, col := max(r.Row, other.Row), max(r.Col, other.Col)
	endRow, endCol := min(r.EndRow(), other.EndRow()), min(r.EndCol(), other.EndCol())
	return Rect{Row: row, Col: col, Width: endCol - col, Height: endRow - row}
}

// Union returns the smallest rectangle that holds the cells of both r and other.
func (r Rect) Union(other Rect) Rect {
	if r.Area() == 0 {
		return other
	}
	if other.Area() == 0 {
		return r
	}
	row, col := min(r.Row, other.Row), min(r.Col, other.Col)
	endRow, endCol := max(r.EndRow(), other.EndRow()), max(r.EndCol(), other.EndCol())
	return Rect{Row: row, Col: col, Width: endCol - col, Height: endRow - row}
}

// MarshalJSON writes [row, col, width, height].
func (r Rect) MarshalJSON() ([]byte, error) { return r.AppendJSON(nil), nil }

// AppendJSON appends [row, col, width, height] to text.
func (r Rect) AppendJSON(text []byte) []byte {
	text = appendNumber(append(text, '['), r.Row)
	text = appendNumber(append(text, ','), r.Col)
	text = appendNumber(append(text, ','), r.Width)
	text = appendNumber(append(text, ','), r.Height)
	return append(text, ']')
}

// appendNumber is strconv.AppendInt with a shortcut for one digit, which most coordinates have.
func appendNumber(text []byte, n int) []byte {
	if 0 <= n && n <= 9 {
		return append(text, byte('0'+n))
	}
	return strconv.AppendInt(text, int64(n), 10)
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
