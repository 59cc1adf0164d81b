package rectangula

import (
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

const (
	// AnyArea is the clue written "?". Its value is -1.
	AnyArea = board.AnyArea
	// MaxClue is the largest clue that a board can hold, whether or not it could be met. It has nine digits.
	MaxClue = board.MaxClue
)

// A Board is an immutable grid of clues. A cell holds an area, [AnyArea], or 0 for a blank.
// The zero Board has no cells.
type Board struct{ grid board.Grid }

// Blank returns a board with no clues.
func Blank(rows, cols int) (Board, error) {
	g, err := board.New(rows, cols)
	return Board{grid: g}, err
}

// NewBoard returns the board with the given rows of cells.
func NewBoard(rows [][]int) (Board, error) {
	g, err := board.FromRows(rows)
	return Board{grid: g}, err
}

// Rows returns the board's height in cells.
func (b Board) Rows() int { return b.grid.Rows }

// Cols returns the board's width in cells.
func (b Board) Cols() int { return b.grid.Cols }

// At returns what cell holds. Cells off the board are blank.
func (b Board) At(cell grid.Cell) int { return b.grid.At(cell) }

// With returns a board in which cell holds area.
func (b Board) With(cell grid.Cell, area int) (Board, error) {
	changed := b.grid
	changed.Cells = slices.Clone(changed.Cells)
	err := changed.Set(cell, area)
	return Board{grid: changed}, err
}

// Resize returns a board of another size with the clues of b that fit on it.
func (b Board) Resize(rows, cols int) (Board, error) {
	resized, err := board.New(rows, cols)
	if err != nil {
		return Board{}, err
	}
	for row := range min(rows, b.Rows()) {
		copy(resized.Row(row), b.grid.Row(row))
	}
	return Board{grid: resized}, nil
}

// Clues returns the clues in reading order.
func (b Board) Clues() []Clue { return b.CluesIn(b.grid.Bounds()) }

// CluesIn returns the clues inside r, in reading order.
func (b Board) CluesIn(r Rect) []Clue {
	var clues []Clue
	for clue := range b.grid.CluesIn(r) {
		clues = append(clues, clue)
	}
	return clues
}

// Sum returns the total of the numbered clues, and how many clues are [AnyArea].
func (b Board) Sum() (total, open int) { return b.grid.Sum() }

// MustCover reports whether a solution can leave no cell bare.
func (b Board) MustCover() bool { return b.grid.MustCover() }
