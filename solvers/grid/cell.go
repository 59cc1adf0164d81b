// Package grid holds what every board and card shares, the cell and the size
// limit, and the small exercises that work on a grid.
package grid

import "fmt"

// MaxSide is the most rows or columns that any grid, board or card may have.
const MaxSide = 256

// A Cell is a position counted from zero: rows downwards, columns rightwards.
type Cell struct{ Row, Col int }

// In reports whether c lies on a grid of the given size.
func (c Cell) In(rows, cols int) bool {
	return c.Row >= 0 && c.Row < rows && c.Col >= 0 && c.Col < cols
}

// Add returns c moved by step.
func (c Cell) Add(step Cell) Cell { return Cell{c.Row + step.Row, c.Col + step.Col} }

// String returns c as Python would print the tuple: (row, col).
func (c Cell) String() string { return fmt.Sprintf("(%d, %d)", c.Row, c.Col) }

// CheckSize returns an error that names the limit unless both sides are from 1 to [MaxSide].
func CheckSize(rows, cols int) error {
	switch {
	case rows > MaxSide || cols > MaxSide:
		return fmt.Errorf("%d rows by %d columns is past the limit of %d×%d", rows, cols, MaxSide, MaxSide)
	case rows < 1 || cols < 1:
		return fmt.Errorf("%d rows by %d columns leaves no cells: each side must be at least 1", rows, cols)
	}
	return nil
}
