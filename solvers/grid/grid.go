package grid

import (
	"fmt"
	"slices"
)

// A Square is what a cell holds in the exercises. Its value is the letter that stands for it in Python.
type Square byte

// The squares.
const (
	Empty   Square = 0
	Sand    Square = 's'
	Rock    Square = 'r'
	Person  Square = 'p'
	Yelling Square = 'y'
	Bear    Square = 'b'
	Mine    Square = 'm'
)

// A Grid is rows of squares. As in the exercises, x is a column and y a row.
// No function changes the grid that it is given.
type Grid [][]Square

// Validate returns an error unless g is a rectangle whose sides are from 1 to [MaxSide].
func (g Grid) Validate() error { return CheckShape(g) }

// CheckShape returns an error unless the rows all have one length, and [CheckSize] accepts their size.
func CheckShape[Row ~[]T, T any](rows []Row) error {
	if len(rows) == 0 {
		return CheckSize(0, 0)
	}
	cols := len(rows[0])
	for y, row := range rows {
		if len(row) != cols {
			return fmt.Errorf("row %d has %d cells, but the rows above have %d", y+1, len(row), cols)
		}
	}
	return CheckSize(len(rows), cols)
}

// checkPosition returns an error unless g is valid, and x and y are on it.
func (g Grid) checkPosition(x, y int) error {
	if err := g.Validate(); err != nil {
		return err
	}
	if x < 0 || x >= len(g[0]) {
		return fmt.Errorf("column x = %d is off the grid, whose columns are 0 to %d", x, len(g[0])-1)
	}
	if y < 0 || y >= len(g) {
		return fmt.Errorf("row y = %d is off the grid, whose rows are 0 to %d", y, len(g)-1)
	}
	return nil
}

// holds reports whether x and y are on the grid, and the given square is there.
func (g Grid) holds(x, y int, square Square) bool {
	onGrid := y >= 0 && y < len(g) && x >= 0 && x < len(g[y])
	return onGrid && g[y][x] == square
}

// clone returns a copy that can be changed.
func (g Grid) clone() Grid {
	copied := make(Grid, len(g))
	for y, row := range g {
		copied[y] = slices.Clone(row)
	}
	return copied
}
