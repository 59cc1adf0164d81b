package rectgame

import (
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
)

// A Brush is a drag that draws a pattern of ? clues, or that erases them if it starts on one.
// It leaves numbers alone.
type Brush struct {
	from  State
	paint int
	last  grid.Cell
	cells []ClueChange
}

// NewBrush starts a drag at a cell.
func NewBrush(from State, cell grid.Cell) *Brush {
	b := &Brush{from: from, paint: rectangula.AnyArea, last: cell}
	if from.Board.At(cell) == rectangula.AnyArea {
		b.paint = 0
	}
	b.touch(cell)
	return b
}

// Extend carries the drag on to a cell, through any that a quick pointer has skipped.
func (b *Brush) Extend(to grid.Cell) {
	sign := func(n int) int { return min(max(n, -1), 1) }
	for b.last != to {
		b.last = b.last.Add(cellAt(sign(to.Row-b.last.Row), sign(to.Col-b.last.Col)))
		b.touch(b.last)
	}
}

func (b *Brush) touch(cell grid.Cell) {
	change := ClueChange{Cell: cell, Area: b.paint}
	area := b.from.Board.At(cell)
	if area <= 0 && area != b.paint && !slices.Contains(b.cells, change) {
		b.cells = append(b.cells, change)
	}
}

// Move returns what letting go does, or nil.
func (b *Brush) Move() *Move {
	if len(b.cells) == 0 {
		return nil
	}
	return &Move{Clues: b.cells}
}
