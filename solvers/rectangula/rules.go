package rectangula

import (
	"encoding/json"
	"fmt"

	"puzzlebench/solvers/grid"
)

// A Rect is a rectangle of cells whose top-left one is at Row and Col.
// Its JSON form is [row, col, width, height].
type Rect struct{ Row, Col, Width, Height int }

// Span returns the rectangle with a and b in opposite corners.
func Span(a, b grid.Cell) Rect {
	row, col := min(a.Row, b.Row), min(a.Col, b.Col)
	return Rect{row, col, max(a.Col, b.Col) - col + 1, max(a.Row, b.Row) - row + 1}
}

// Area returns the number of cells in r.
func (r Rect) Area() int { return r.Width * r.Height }

// Contains reports whether cell is in r.
func (r Rect) Contains(cell grid.Cell) bool {
	return cell.Row >= r.Row && cell.Row < r.Row+r.Height && cell.Col >= r.Col && cell.Col < r.Col+r.Width
}

// Overlaps reports whether r and other share a cell.
func (r Rect) Overlaps(other Rect) bool {
	return r.Row < other.Row+other.Height && other.Row < r.Row+r.Height &&
		r.Col < other.Col+other.Width && other.Col < r.Col+r.Width
}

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
	*r = Rect{parts[0], parts[1], parts[2], parts[3]}
	return nil
}

// A Flaw is the rule that one rectangle breaks, whatever the others are.
type Flaw int

// The flaws. A rectangle with none is Sound.
const (
	Sound Flaw = iota
	OffBoard
	NoClue
	ManyClues
	WrongArea
)

func (f Flaw) String() string {
	switch f {
	case OffBoard:
		return "off the board"
	case NoClue:
		return "no clue"
	case ManyClues:
		return "more than one clue"
	case WrongArea:
		return "wrong area"
	}
	return "sound"
}

// Judge returns the rule that r breaks on b, if any.
func (b Board) Judge(r Rect) Flaw {
	if r.Row < 0 || r.Col < 0 || r.Width < 1 || r.Height < 1 || r.Height > b.rows-r.Row || r.Width > b.cols-r.Col {
		return OffBoard
	}
	switch clues := b.CluesIn(r); {
	case len(clues) == 0:
		return NoClue
	case len(clues) > 1:
		return ManyClues
	case clues[0].Area != AnyArea && clues[0].Area != r.Area():
		return WrongArea
	}
	return Sound
}

// Check returns nil if rects solve b, and otherwise the first rule that they break.
func (b Board) Check(rects []Rect) error {
	covered := make([]bool, len(b.cells))
	for _, r := range rects {
		if flaw := b.Judge(r); flaw != Sound {
			return fmt.Errorf("the rectangle at %s: %v", place(grid.Cell{Row: r.Row, Col: r.Col}), flaw)
		}
		for row := r.Row; row < r.Row+r.Height; row++ {
			for col := r.Col; col < r.Col+r.Width; col++ {
				if covered[row*b.cols+col] {
					return fmt.Errorf("two rectangles overlap at %s", place(grid.Cell{Row: row, Col: col}))
				}
				covered[row*b.cols+col] = true
			}
		}
	}
	mustCover := b.MustCover()
	for i, area := range b.cells {
		if !covered[i] && (area != 0 || mustCover) {
			return fmt.Errorf("no rectangle covers %s", place(b.cellAt(i)))
		}
	}
	return nil
}

// Bare returns how many cells stay uncovered by rects, which must not overlap.
func (b Board) Bare(rects []Rect) int {
	bare := len(b.cells)
	for _, r := range rects {
		bare -= r.Area()
	}
	return bare
}

func (b Board) cellAt(index int) grid.Cell {
	return grid.Cell{Row: index / b.cols, Col: index % b.cols}
}
