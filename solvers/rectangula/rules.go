package rectangula

import (
	"fmt"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A Flaw is a rule that a rectangle breaks by itself, without regard to other rectangles.
type Flaw int

// The flaws. Sound means that the rectangle has none.
const (
	Sound Flaw = iota
	OffBoard
	NoClue
	ManyClues
	WrongArea
)

// String describes the flaw in a few words.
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
	if !b.grid.Holds(r) {
		return OffBoard
	}
	clues := b.CluesIn(r)
	switch {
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
	covered := make([]bool, len(b.grid.Cells))
	for _, r := range rects {
		if flaw := b.Judge(r); flaw != Sound {
			corner := grid.Cell{Row: r.Row, Col: r.Col}
			return fmt.Errorf("the rectangle at %s: %v", board.CellName(corner), flaw)
		}
		for cell := range r.Cells() {
			i := b.grid.Index(cell)
			if covered[i] {
				return fmt.Errorf("two rectangles overlap at %s", board.CellName(cell))
			}
			covered[i] = true
		}
	}

	mustCover := b.MustCover()
	for i, area := range b.grid.Cells {
		if !covered[i] && (area != 0 || mustCover) {
			return fmt.Errorf("no rectangle covers %s", board.CellName(b.grid.Cell(i)))
		}
	}
	return nil
}

// Bare returns how many cells stay uncovered by rects, which must not overlap.
func (b Board) Bare(rects []Rect) int {
	bare := len(b.grid.Cells)
	for _, r := range rects {
		bare -= r.Area()
	}
	return bare
}
