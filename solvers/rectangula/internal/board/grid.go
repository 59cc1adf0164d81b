// Package board holds the values that the parts of rectangula pass to each other: a grid of clues, a clue,
// a rectangle, an edge and a player's position. It knows nothing of notations or of solving.
package board

import (
	"fmt"
	"iter"

	"puzzlebench/solvers/grid"
)

// A Grid is the cells of a board. Copies of a Grid share their cells, so a Grid must not be changed once it has
// been passed to other code.
type Grid struct {
	Rows, Cols int
	Cells      []int32 // in reading order: an area, AnyArea, or 0 for a blank
}

// New returns a grid with no clues.
func New(rows, cols int) (Grid, error) {
	if err := grid.CheckSize(rows, cols); err != nil {
		return Grid{}, err
	}
	return Grid{Rows: rows, Cols: cols, Cells: make([]int32, rows*cols)}, nil
}

// FromRows returns the grid with the given rows of cells.
func FromRows(rows [][]int) (Grid, error) {
	cols := 0
	if len(rows) > 0 {
		cols = len(rows[0])
	}
	g, err := New(len(rows), cols)
	if err != nil {
		return Grid{}, err
	}

	for row, areas := range rows {
		if len(areas) != cols {
			return Grid{}, fmt.Errorf("row %d has %d cells, but the rows above have %d", row+1, len(areas), cols)
		}
		for col, area := range areas {
			if err := g.Set(grid.Cell{Row: row, Col: col}, area); err != nil {
				return Grid{}, err
			}
		}
	}
	return g, nil
}

// Index returns the place of a cell in g.Cells.
func (g Grid) Index(cell grid.Cell) int { return cell.Row*g.Cols + cell.Col }

// Cell is the inverse of [Grid.Index].
func (g Grid) Cell(index int) grid.Cell { return grid.Cell{Row: index / g.Cols, Col: index % g.Cols} }

// Row returns the part of g.Cells that is one row.
func (g Grid) Row(row int) []int32 { return g.Cells[row*g.Cols : (row+1)*g.Cols] }

// At returns what a cell holds. Cells off the grid are blank.
func (g Grid) At(cell grid.Cell) int {
	if !cell.In(g.Rows, g.Cols) {
		return 0
	}
	return int(g.Cells[g.Index(cell)])
}

// Set changes a cell in place, unless the cell or the area is out of range.
func (g Grid) Set(cell grid.Cell, area int) error {
	if !cell.In(g.Rows, g.Cols) {
		return fmt.Errorf("%s is off the board", CellName(cell))
	}
	if area < AnyArea || area > MaxClue {
		return fmt.Errorf("%s: a clue must be from 1 to %d, not %d", CellName(cell), MaxClue, area)
	}
	g.Cells[g.Index(cell)] = int32(area)
	return nil
}

// Bounds returns the rectangle of all the cells.
func (g Grid) Bounds() Rect { return Rect{Width: g.Cols, Height: g.Rows} }

// Around returns r with a margin of cells on every side, as far as the grid has room.
func (g Grid) Around(r Rect, margin int) Rect {
	wider := Rect{Row: r.Row - margin, Col: r.Col - margin, Width: r.Width + 2*margin, Height: r.Height + 2*margin}
	return wider.Intersect(g.Bounds())
}

// Holds reports whether r has at least one cell and lies on the grid.
func (g Grid) Holds(r Rect) bool {
	if r.Row < 0 || r.Col < 0 || r.Width < 1 || r.Height < 1 {
		return false
	}
	return r.Height <= g.Rows-r.Row && r.Width <= g.Cols-r.Col
}

// Clues yields the clues in reading order.
func (g Grid) Clues() iter.Seq[Clue] { return g.CluesIn(g.Bounds()) }

// CluesIn yields the clues inside r, in reading order. The rectangle may reach off the grid.
func (g Grid) CluesIn(r Rect) iter.Seq[Clue] {
	return func(yield func(Clue) bool) {
		for row := max(r.Row, 0); row < min(r.Row+r.Height, g.Rows); row++ {
			areas := g.Row(row)
			for col := max(r.Col, 0); col < min(r.Col+r.Width, g.Cols); col++ {
				if areas[col] == 0 {
					continue
				}
				if !yield(Clue{Cell: grid.Cell{Row: row, Col: col}, Area: int(areas[col])}) {
					return
				}
			}
		}
	}
}

// Sum returns the total of the numbered clues, and how many clues are [AnyArea].
func (g Grid) Sum() (total, open int) {
	t := g.Totals()
	return t.Numbers, t.AnyAreas
}

// Totals sums up the clues of a grid.
type Totals struct {
	Count    int // how many clues there are
	AnyAreas int // how many of them are "?"
	Numbers  int // the sum of the others
}

// LeastArea returns how many cells the clues need. A "?" needs at least its own cell.
func (t Totals) LeastArea() int { return t.Numbers + t.AnyAreas }

// Totals sums up the clues. The loop has no branches, because where clues fall cannot be predicted.
func (g Grid) Totals() Totals {
	var t Totals
	for _, area := range g.Cells {
		t.Count += int(min(uint32(area), 1))
		t.AnyAreas += int(uint32(area) >> 31) // AnyArea is the only negative value
		t.Numbers += int(max(area, 0))
	}
	return t
}

// AddsUp reports whether the numbered clues fill the grid exactly.
func (g Grid) AddsUp() bool {
	total, _ := g.Sum()
	return total == len(g.Cells)
}

// MustCover reports whether a solution can leave no cell bare.
func (g Grid) MustCover() bool {
	total, open := g.Sum()
	return open > 0 || total >= len(g.Cells)
}
