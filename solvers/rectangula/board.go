// Package rectangula solves, explains, grades and generates Rectangula puzzles,
// and reads and writes the notations that people bring them in.
//
// A solution gives every clue a rectangle of its area that lies on the board,
// holds no other clue and overlaps no other rectangle. Cells may stay bare.
// Where the clues add up to the board's area none can, and the game is Shikaku.
// A clue of [AnyArea] takes any area, and a board with one must be covered entirely.
package rectangula

import (
	"fmt"
	"slices"

	"puzzlebench/solvers/grid"
)

const (
	// AnyArea is the clue written "?".
	AnyArea = -1
	// MaxClue is the largest clue that a board can hold, whether or not it could be met.
	MaxClue = 999_999_999
)

// A Board is an immutable grid of clues. A cell holds an area, [AnyArea], or 0 for a blank.
type Board struct {
	rows, cols int
	cells      []int32
}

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
	return fmt.Sprint(c.Area)
}

// String names the clue in a sentence, counting rows and columns from 1 as players do.
func (c Clue) String() string { return fmt.Sprintf("the %s at %s", c.Label(), place(c.Cell)) }

func place(cell grid.Cell) string { return fmt.Sprintf("row %d, column %d", cell.Row+1, cell.Col+1) }

// Blank returns a board with no clues.
func Blank(rows, cols int) (Board, error) {
	if err := grid.CheckSize(rows, cols); err != nil {
		return Board{}, err
	}
	return Board{rows, cols, make([]int32, rows*cols)}, nil
}

// NewBoard returns the board with the given rows of cells.
func NewBoard(rows [][]int) (Board, error) {
	cols := 0
	if len(rows) > 0 {
		cols = len(rows[0])
	}
	b, err := Blank(len(rows), cols)
	if err != nil {
		return Board{}, err
	}
	for row, areas := range rows {
		if len(areas) != cols {
			return Board{}, fmt.Errorf("row %d has %d cells, but the rows above have %d", row+1, len(areas), cols)
		}
		for col, area := range areas {
			if err := b.set(grid.Cell{Row: row, Col: col}, area); err != nil {
				return Board{}, err
			}
		}
	}
	return b, nil
}

// set changes b in place, so it is only for boards that nobody else has seen yet.
func (b Board) set(cell grid.Cell, area int) error {
	switch {
	case !cell.In(b.rows, b.cols):
		return fmt.Errorf("%s is off the board", place(cell))
	case area < AnyArea || area > MaxClue:
		return fmt.Errorf("%s: a clue must be from 1 to %d, not %d", place(cell), MaxClue, area)
	}
	b.cells[cell.Row*b.cols+cell.Col] = int32(area)
	return nil
}

// Rows returns the board's height in cells.
func (b Board) Rows() int { return b.rows }

// Cols returns the board's width in cells.
func (b Board) Cols() int { return b.cols }

// At returns what cell holds. Cells off the board are blank.
func (b Board) At(cell grid.Cell) int {
	if !cell.In(b.rows, b.cols) {
		return 0
	}
	return int(b.cells[cell.Row*b.cols+cell.Col])
}

// With returns a board in which cell holds area.
func (b Board) With(cell grid.Cell, area int) (Board, error) {
	b.cells = slices.Clone(b.cells)
	return b, b.set(cell, area)
}

// Resize returns a board of another size with the clues of b that fit on it.
func (b Board) Resize(rows, cols int) (Board, error) {
	resized, err := Blank(rows, cols)
	if err != nil {
		return Board{}, err
	}
	for row := range min(rows, b.rows) {
		copy(resized.cells[row*cols:][:cols], b.cells[row*b.cols:][:b.cols])
	}
	return resized, nil
}

// Clues returns the clues in reading order.
func (b Board) Clues() []Clue { return b.CluesIn(Rect{Width: b.cols, Height: b.rows}) }

// CluesIn returns the clues inside r, in reading order.
func (b Board) CluesIn(r Rect) []Clue {
	var clues []Clue
	for row := max(r.Row, 0); row < min(r.Row+r.Height, b.rows); row++ {
		for col := max(r.Col, 0); col < min(r.Col+r.Width, b.cols); col++ {
			if area := b.cells[row*b.cols+col]; area != 0 {
				clues = append(clues, Clue{grid.Cell{Row: row, Col: col}, int(area)})
			}
		}
	}
	return clues
}

// Sum returns the total of the numbered clues, and how many clues are [AnyArea].
func (b Board) Sum() (total, open int) {
	for _, area := range b.cells {
		total, open = total+int(area), open+oneIf(area == AnyArea)
	}
	return total - open*AnyArea, open
}

// MustCover reports whether a solution can leave no cell bare.
func (b Board) MustCover() bool {
	total, open := b.Sum()
	return open > 0 || total >= len(b.cells)
}
