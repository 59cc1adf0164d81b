// Package punchcard models cards with holes punched in a grid: whether they
// stay sturdy, and what shows through a stack of them.
package punchcard

import (
	"errors"
	"fmt"

	"puzzlebench/solvers/grid"
)

// MinSide is the fewest rows or columns that a card may have.
const MinSide = 2

// The errors of the card type, worded as in the exercise that defines it.
var (
	errInvalidCard     = errors.New("invalid punch card")
	errInvalidPosition = errors.New("invalid position")
	errAlreadyPunched  = errors.New("card already punched")
	errNotPunched      = errors.New("card not punched")
	errSizeMismatch    = errors.New("punch cards are not the same size")
)

// A Card is an immutable value. Two cards are == when they have the same size and holes.
type Card struct {
	rows, cols int
	holes      bitset // of the cells in reading order
}

// New returns a card with the given holes. It fails if a
// side is under [MinSide] or over [grid.MaxSide], or a hole is off the card.
func New(rows, cols int, holes ...grid.Cell) (Card, error) {
	if rows < MinSide || cols < MinSide {
		return Card{}, errInvalidCard
	}
	if err := grid.CheckSize(rows, cols); err != nil {
		return Card{}, fmt.Errorf("%w: %w", errInvalidCard, err)
	}
	for _, hole := range holes {
		if !hole.In(rows, cols) {
			return Card{}, errInvalidCard
		}
	}
	return newCard(rows, cols, holes), nil
}

// newCard is New for a size and holes that are known to be valid.
func newCard(rows, cols int, holes []grid.Cell) Card {
	c := Card{rows: rows, cols: cols}
	set := newBitsetBuilder(rows * cols)
	for _, hole := range holes {
		set.add(c.index(hole))
	}
	c.holes = bitset(set)
	return c
}

// index returns the place of a cell in reading order.
func (c Card) index(cell grid.Cell) int { return cell.Row*c.cols + cell.Col }

// Rows returns the card's height in cells.
func (c Card) Rows() int { return c.rows }

// Cols returns the card's width in cells.
func (c Card) Cols() int { return c.cols }

// Punched reports whether there is a hole at cell. There is none off the card.
func (c Card) Punched(cell grid.Cell) bool {
	return cell.In(c.rows, c.cols) && c.holes.has(c.index(cell))
}

// Count returns the number of holes.
func (c Card) Count() int { return c.holes.count() }

// Holes returns the holes in reading order.
func (c Card) Holes() []grid.Cell {
	holes := make([]grid.Cell, 0, c.Count())
	for i := range c.holes.all() {
		holes = append(holes, grid.Cell{Row: i / c.cols, Col: i % c.cols})
	}
	return holes
}

// Punch returns the card with a new hole. On an error it returns c unchanged.
func (c Card) Punch(row, col int) (Card, error) {
	cell := grid.Cell{Row: row, Col: col}
	if !cell.In(c.rows, c.cols) {
		return c, errInvalidPosition
	}
	if c.Punched(cell) {
		return c, fmt.Errorf("%w at position %v", errAlreadyPunched, cell)
	}
	c.holes = c.holes.toggled(c.index(cell))
	return c, nil
}

// Fill returns the card with a hole closed. On an error it returns c unchanged.
func (c Card) Fill(row, col int) (Card, error) {
	cell := grid.Cell{Row: row, Col: col}
	if !cell.In(c.rows, c.cols) {
		return c, errInvalidPosition
	}
	if !c.Punched(cell) {
		return c, fmt.Errorf("%w at position %v", errNotPunched, cell)
	}
	c.holes = c.holes.toggled(c.index(cell))
	return c, nil
}

// Stack returns what shows through c laid on other: the holes that both have.
func (c Card) Stack(other Card) (Card, error) {
	if c.rows != other.rows || c.cols != other.cols {
		return Card{}, errSizeMismatch
	}
	c.holes = c.holes.intersection(other.holes)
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
