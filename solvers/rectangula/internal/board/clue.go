package board

import (
	"fmt"
	"strconv"

	"puzzlebench/solvers/grid"
)

const (
	// AnyArea is the clue written "?".
	AnyArea = -1
	// MaxClue is the largest clue that a grid can hold.
	MaxClue = 999_999_999
)

// A Clue is a cell that is not blank.
type Clue struct {
	grid.Cell
	Area int
}

// Label returns the clue as it is printed on the board.
func (c Clue) Label() string {
	if c.Area == AnyArea {
		return "?"
	}
	return strconv.Itoa(c.Area)
}

// String names the clue in a sentence.
func (c Clue) String() string { return fmt.Sprintf("the %s at %s", c.Label(), CellName(c.Cell)) }

// CellName names a cell in a sentence, counting rows and columns from 1 as players do.
func CellName(cell grid.Cell) string { return fmt.Sprintf("row %d, column %d", cell.Row+1, cell.Col+1) }
