package abcpath

import (
	"iter"
	"math/bits"

	"puzzlebench/solvers/grid"
)

// cellAt returns the cell with an index in reading order.
func cellAt(index int) grid.Cell { return grid.Cell{Row: index / Side, Col: index % Side} }

// indexOf is the inverse of cellAt.
func indexOf(cell grid.Cell) int { return cell.Row*Side + cell.Col }

// A cellSet is a bitboard: it has a bit for each cell, in reading order from the lowest.
type cellSet uint32

const (
	allCells    cellSet = 1<<Letters - 1
	firstColumn cellSet = 0b00001_00001_00001_00001_00001
	lastColumn          = firstColumn << (Side - 1)
)

// setOf returns the set of one cell, which must be on the board.
func setOf(cell grid.Cell) cellSet { return 1 << indexOf(cell) }

func (s cellSet) has(cell grid.Cell) bool { return s&setOf(cell) != 0 }
func (s cellSet) count() int              { return bits.OnesCount32(uint32(s)) }
func (s cellSet) first() grid.Cell        { return cellAt(bits.TrailingZeros32(uint32(s))) }

// touching returns the cells that touch any cell of s.
func (s cellSet) touching() cellSet {
	right := (s &^ lastColumn) << 1
	left := (s &^ firstColumn) >> 1
	widened := left | s | right
	above := widened >> Side
	below := widened << Side
	return (left | right | above | below) & allCells
}

// singletons yields each cell of s as a set of one.
func (s cellSet) singletons() iter.Seq[cellSet] {
	return func(yield func(cellSet) bool) {
		for rest := s; rest != 0; {
			lowest := rest & -rest
			if !yield(lowest) {
				return
			}
			rest &^= lowest
		}
	}
}

// cells lists the cells of s in reading order.
func (s cellSet) cells() []grid.Cell {
	cells := make([]grid.Cell, 0, s.count())
	for singleton := range s.singletons() {
		cells = append(cells, singleton.first())
	}
	return cells
}
