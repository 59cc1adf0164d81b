package rectangula

import (
	"fmt"

	"puzzlebench/solvers/grid"
)

// A Group is a set of cells that a player has linked by joins, to say that they are in one rectangle.
type Group struct {
	Cells []grid.Cell
	Joins []Edge
	// Bounds is the smallest rectangle around the cells. The group's own rectangle must include it.
	Bounds Rect
	// Clue is the clue among the cells. It is nil if they have none, or several.
	Clue *Clue
	// Flaw says in a few words which rule the group breaks by itself, such as "2 clues". It is "" if none.
	Flaw string
}

// Groups returns the groups that a position's joins form.
func (b Board) Groups(p Position) []Group {
	if len(p.Joins) == 0 {
		return nil
	}
	p = b.onBoard(p)
	joinsAt := map[grid.Cell][]Edge{}
	for _, e := range p.Joins {
		joinsAt[e.A] = append(joinsAt[e.A], e)
		joinsAt[e.B] = append(joinsAt[e.B], e)
	}

	walls := newWallMap(b, p)
	seen := map[grid.Cell]bool{}
	var groups []Group
	for _, e := range p.Joins {
		if !seen[e.A] {
			group := gatherGroup(e.A, joinsAt, seen)
			group.Clue = b.onlyClueAmong(group.Cells)
			group.Flaw = b.groupFlaw(group.Bounds, walls)
			groups = append(groups, group)
		}
	}
	return groups
}

// gatherGroup is a breadth-first search along joins.
func gatherGroup(first grid.Cell, joinsAt map[grid.Cell][]Edge, seen map[grid.Cell]bool) Group {
	g := Group{Cells: []grid.Cell{first}}
	seen[first] = true
	low, high := first, first
	for next := 0; next < len(g.Cells); next++ {
		cell := g.Cells[next]
		low = grid.Cell{Row: min(low.Row, cell.Row), Col: min(low.Col, cell.Col)}
		high = grid.Cell{Row: max(high.Row, cell.Row), Col: max(high.Col, cell.Col)}
		for _, e := range joinsAt[cell] {
			other := e.A
			if e.A == cell {
				other = e.B
				g.Joins = append(g.Joins, e)
			}
			if !seen[other] {
				seen[other] = true
				g.Cells = append(g.Cells, other)
			}
		}
	}
	g.Bounds = Span(low, high)
	return g
}

func (b Board) onlyClueAmong(cells []grid.Cell) *Clue {
	var clues []Clue
	for _, cell := range cells {
		if area := b.At(cell); area != 0 {
			clues = append(clues, Clue{Cell: cell, Area: area})
		}
	}
	if len(clues) != 1 {
		return nil
	}
	return &clues[0]
}

func (b Board) groupFlaw(bounds Rect, walls wallMap) string {
	clues := b.CluesIn(bounds)
	if len(clues) > 1 {
		return fmt.Sprintf("%d clues", len(clues))
	}
	if walls.divides(bounds) {
		return "a wall across"
	}
	if len(clues) == 1 && clues[0].Area != AnyArea && !b.hasShapeAround(bounds, clues[0].Area) {
		return fmt.Sprintf("no fit for %d", clues[0].Area)
	}
	return ""
}

// hasShapeAround reports whether some rectangle of an area is at least as wide and high as bounds,
// and no larger than the board.
func (b Board) hasShapeAround(bounds Rect, area int) bool {
	for width := bounds.Width; width <= b.Cols(); width++ {
		height := area / width
		if area%width == 0 && height >= bounds.Height && height <= b.Rows() {
			return true
		}
	}
	return false
}
