// Package grid defines the [Cell] and the size limit that all boards and cards share.
// It also solves the small exercises that work on a [Grid].
package grid

import (
	"encoding/json"
	"fmt"
)

// MaxSide is the most rows or columns that any grid, board or card may have.
const MaxSide = 256

// A Cell is a position counted from zero: rows downwards, columns rightwards.
// Its JSON form is [row, col].
type Cell struct{ Row, Col int }

// In reports whether c lies on a grid of the given size.
func (c Cell) In(rows, cols int) bool {
	return c.Row >= 0 && c.Row < rows && c.Col >= 0 && c.Col < cols
}

// Add returns c moved by step.
func (c Cell) Add(step Cell) Cell {
	return Cell{Row: c.Row + step.Row, Col: c.Col + step.Col}
}

// String returns c as Python would print the tuple: (row, col).
func (c Cell) String() string { return fmt.Sprintf("(%d, %d)", c.Row, c.Col) }

// MarshalJSON writes [row, col].
func (c Cell) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, "[%d,%d]", c.Row, c.Col), nil
}

// UnmarshalJSON reads [row, col].
func (c *Cell) UnmarshalJSON(data []byte) error {
	var pair []int
	if err := json.Unmarshal(data, &pair); err != nil {
		return err
	}
	if len(pair) != 2 {
		return fmt.Errorf("a cell is [row, col], not %d numbers", len(pair))
	}
	*c = Cell{Row: pair[0], Col: pair[1]}
	return nil
}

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
