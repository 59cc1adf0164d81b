package grid

import (
	"fmt"
	"slices"
	"strings"
)

// A Symmetry says how the cells that hold a puzzle's clues are arranged. It does not apply to their numbers.
type Symmetry int

// The symmetries.
const (
	NoSymmetry  Symmetry = iota
	HalfTurn             // the pattern is the same upside down
	QuarterTurn          // only on a square board
	Mirror               // left to right
	BothMirrors          // left to right, and top to bottom
	Diagonal             // about the line from the top left corner; only on a square board
)

var symmetryNames = []string{"none", "half-turn", "quarter-turn", "mirror", "both-mirrors", "diagonal"}

// String returns the symmetry's name. A value out of range is "none".
func (s Symmetry) String() string {
	if s < NoSymmetry || s > Diagonal {
		s = NoSymmetry
	}
	return symmetryNames[s]
}

// MarshalText writes the symmetry's name.
func (s Symmetry) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a symmetry's name, in either case.
func (s *Symmetry) UnmarshalText(text []byte) error {
	i := slices.Index(symmetryNames, strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("%.40q is not a symmetry: use one of %s", text, strings.Join(symmetryNames, ", "))
	}
	*s = Symmetry(i)
	return nil
}

// Check returns an error unless a board of the given size can have the symmetry.
func (s Symmetry) Check(rows, cols int) error {
	if (s == QuarterTurn || s == Diagonal) && rows != cols {
		return fmt.Errorf("%v symmetry needs a square board, not %d rows by %d columns", s, rows, cols)
	}
	return nil
}

// Partners returns the other cells that must have a clue if this one has. There are none if the
// symmetry does not fit the board.
func (s Symmetry) Partners(cell Cell, rows, cols int) []Cell {
	if s.Check(rows, cols) != nil {
		return nil
	}
	row, col := cell.Row, cell.Col
	farRow, farCol := rows-1-row, cols-1-col
	var images []Cell
	switch s {
	case HalfTurn:
		images = []Cell{{Row: farRow, Col: farCol}}
	case QuarterTurn:
		images = []Cell{{Row: col, Col: farRow}, {Row: farRow, Col: farCol}, {Row: farCol, Col: row}}
	case Mirror:
		images = []Cell{{Row: row, Col: farCol}}
	case BothMirrors:
		images = []Cell{{Row: row, Col: farCol}, {Row: farRow, Col: col}, {Row: farRow, Col: farCol}}
	case Diagonal:
		images = []Cell{{Row: col, Col: row}}
	}

	var partners []Cell
	for _, image := range images {
		if image != cell && !slices.Contains(partners, image) {
			partners = append(partners, image)
		}
	}
	return partners
}
