package abcpath

import (
	"iter"
	"math/bits"

	"puzzlebench/solvers/grid"
)

// A cellSet has a bit for each cell, in reading order.
type cellSet uint32

const (
	allCells    cellSet = 1<<Letters - 1
	firstColumn cellSet = 0b00001_00001_00001_00001_00001
	lastColumn          = firstColumn << (Side - 1)
)

func setOf(cell grid.Cell) cellSet { return 1 << (cell.Row*Side + cell.Col) }

func cellAt(index int) grid.Cell { return grid.Cell{Row: index / Side, Col: index % Side} }

func (s cellSet) count() int       { return bits.OnesCount32(uint32(s)) }
func (s cellSet) first() grid.Cell { return cellAt(bits.TrailingZeros32(uint32(s))) }

// touching returns the cells that touch any of s.
func (s cellSet) touching() cellSet {
	beside := s&^lastColumn<<1 | s&^firstColumn>>1
	return (beside | (s|beside)<<Side | (s|beside)>>Side) & allCells
}

// each yields the set's cells as sets of one.
func (s cellSet) each() iter.Seq[cellSet] {
	return func(yield func(cellSet) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest & -rest) {
				return
			}
		}
	}
}

func (s cellSet) cells() []grid.Cell {
	cells := make([]grid.Cell, 0, s.count())
	for one := range s.each() {
		cells = append(cells, one.first())
	}
	return cells
}

// A table has, for each letter, the cells where it may go.
type table [Letters]cellSet

// table needs a valid puzzle.
func (p Puzzle) table() (t table) {
	for i, letter := range p.Border {
		for _, cell := range Line(i) {
			t[letter-First] |= setOf(cell)
		}
	}
	t[p.Given-First] = setOf(p.At)
	return t
}
