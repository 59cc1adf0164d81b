// Package punchcard models cards with holes punched in a grid: whether they
// stay sturdy, and what shows through a stack of them.
package punchcard

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"

	"puzzlebench/solvers/grid"
)

// MinSide is the fewest rows or columns that a card may have.
const MinSide = 2

// The errors of the card type, worded as in the exercise that defines it.
var (
	ErrInvalidCard     = errors.New("invalid punch card")
	ErrInvalidPosition = errors.New("invalid position")
	ErrAlreadyPunched  = errors.New("card already punched")
	ErrNotPunched      = errors.New("card not punched")
	ErrSizeMismatch    = errors.New("punch cards are not the same size")
)

// A Card is an immutable value. Two cards are == when they have the same size and holes.
type Card struct {
	rows, cols int
	holes      string // one bit a cell in reading order, in whole 64-bit words; a string keeps Card comparable
}

// New returns a card with the given holes. It fails with [ErrInvalidCard] if a
// side is under [MinSide] or over [grid.MaxSide], or a hole is off the card.
func New(rows, cols int, holes ...grid.Cell) (Card, error) {
	if rows < MinSide || cols < MinSide {
		return Card{}, ErrInvalidCard
	}
	if err := grid.CheckSize(rows, cols); err != nil {
		return Card{}, fmt.Errorf("%w: %w", ErrInvalidCard, err)
	}
	set := make([]byte, (rows*cols+63)/64*8)
	for _, hole := range holes {
		if !hole.In(rows, cols) {
			return Card{}, ErrInvalidCard
		}
		i := hole.Row*cols + hole.Col
		set[i/8] |= 1 << (i % 8)
	}
	return Card{rows, cols, string(set)}, nil
}

// Rows returns the card's height in cells.
func (c Card) Rows() int { return c.rows }

// Cols returns the card's width in cells.
func (c Card) Cols() int { return c.cols }

// Punched reports whether there is a hole at cell. There is none off the card.
func (c Card) Punched(cell grid.Cell) bool {
	i := cell.Row*c.cols + cell.Col
	return cell.In(c.rows, c.cols) && c.holes[i/8]&(1<<(i%8)) != 0
}

func (c Card) word(at int) uint64 { return binary.LittleEndian.Uint64([]byte(c.holes[at : at+8])) }

// Count returns the number of holes.
func (c Card) Count() int {
	count := 0
	for at := 0; at < len(c.holes); at += 8 {
		count += bits.OnesCount64(c.word(at))
	}
	return count
}

// Holes returns the holes in reading order.
func (c Card) Holes() []grid.Cell {
	holes := make([]grid.Cell, 0, c.Count())
	for at := 0; at < len(c.holes); at += 8 {
		for rest := c.word(at); rest != 0; rest &= rest - 1 {
			i := at*8 + bits.TrailingZeros64(rest)
			holes = append(holes, grid.Cell{Row: i / c.cols, Col: i % c.cols})
		}
	}
	return holes
}

// Punch returns the card with a new hole. On an error it returns c unchanged.
func (c Card) Punch(row, col int) (Card, error) {
	return c.flip(grid.Cell{Row: row, Col: col}, false, ErrAlreadyPunched)
}

// Fill returns the card with a hole closed. On an error it returns c unchanged.
func (c Card) Fill(row, col int) (Card, error) {
	return c.flip(grid.Cell{Row: row, Col: col}, true, ErrNotPunched)
}

func (c Card) flip(cell grid.Cell, wantHole bool, otherwise error) (Card, error) {
	if !cell.In(c.rows, c.cols) {
		return c, ErrInvalidPosition
	}
	if c.Punched(cell) != wantHole {
		return c, fmt.Errorf("%w at position %v", otherwise, cell)
	}
	set, i := []byte(c.holes), cell.Row*c.cols+cell.Col
	set[i/8] ^= 1 << (i % 8)
	c.holes = string(set)
	return c, nil
}

// Stack returns what shows through c laid on other: the holes that both have.
func (c Card) Stack(other Card) (Card, error) {
	if c.rows != other.rows || c.cols != other.cols {
		return Card{}, ErrSizeMismatch
	}
	set := make([]byte, len(c.holes))
	for at := 0; at < len(set); at += 8 {
		binary.LittleEndian.PutUint64(set[at:], c.word(at)&other.word(at))
	}
	c.holes = string(set)
	return c, nil
}

// Resize returns a card of another size with the holes of c that fit on it.
func (c Card) Resize(rows, cols int) (Card, error) {
	var kept []grid.Cell
	for _, hole := range c.Holes() {
		if hole.In(rows, cols) {
			kept = append(kept, hole)
		}
	}
	return New(rows, cols, kept...)
}
