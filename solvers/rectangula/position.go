package rectangula

import (
	"cmp"
	"slices"

	"puzzlebench/solvers/grid"
)

// HasEdge reports whether e lies between two cells of the board.
func (b Board) HasEdge(e Edge) bool { return b.grid.HasEdge(e) }

// Add returns p with the rectangles, walls and joins of more written on it. Anything off the board is left out.
//
// New marks replace those that they contradict. A rectangle replaces the rectangles that it overlaps and the walls
// inside it. A wall inside a rectangle turns the rectangle's outline into walls. A wall replaces a join on the
// same edge, and a join replaces a wall.
//
// Walls that enclose a rectangle then become that rectangle. They stay as walls if the player may yet divide the
// region: if it has several clues or, on a board where cells may stay bare, more cells than its clue needs.
func (b Board) Add(p, more Position) Position {
	p = b.onBoard(p)
	more = b.onBoard(more)
	for _, r := range more.Rects {
		p.Rects = append(slices.DeleteFunc(p.Rects, r.Overlaps), r)
		p.Walls = slices.DeleteFunc(p.Walls, func(e Edge) bool { return r.Contains(e.A) && r.Contains(e.B) })
	}
	p = b.breakOpen(p, more.Walls, func(r Rect, e Edge) bool { return r.Contains(e.A) && r.Contains(e.B) })
	p.Walls = union(without(p.Walls, more.Joins), more.Walls)
	p.Joins = union(without(p.Joins, more.Walls), more.Joins)
	return b.closeRects(p, nil)
}

// Remove returns p without the rectangles, walls and joins of less. Removing a wall from the outline of a
// rectangle turns the rest of the outline into walls.
func (b Board) Remove(p, less Position) Position {
	p = b.onBoard(p)
	less = b.onBoard(less)
	p.Rects = slices.DeleteFunc(p.Rects, func(r Rect) bool { return slices.Contains(less.Rects, r) })
	p = b.breakOpen(p, less.Walls, func(r Rect, e Edge) bool { return r.Contains(e.A) != r.Contains(e.B) })
	p.Walls = without(p.Walls, less.Walls)
	p.Joins = without(p.Joins, less.Joins)
	return b.closeRects(p, less.Walls)
}

// onBoard returns a copy of p, without what is off the board.
func (b Board) onBoard(p Position) Position {
	isOff := func(e Edge) bool { return !b.HasEdge(e) }
	return Position{
		Rects: slices.DeleteFunc(slices.Clone(p.Rects), func(r Rect) bool { return !b.holds(r) }),
		Walls: slices.DeleteFunc(slices.Clone(p.Walls), isOff),
		Joins: slices.DeleteFunc(slices.Clone(p.Joins), isOff),
	}
}

// breakOpen replaces a rectangle of p by the walls of its outline if breaks is true of it and one of the edges.
func (b Board) breakOpen(p Position, edges []Edge, breaks func(Rect, Edge) bool) Position {
	if len(edges) == 0 {
		return p
	}
	owners := b.ownersOf(p.Rects)
	broken := map[Rect]bool{}
	for _, e := range edges {
		for _, cell := range []grid.Cell{e.A, e.B} {
			i := owners.at(cell)
			if i >= 0 && breaks(p.Rects[i], e) && !broken[p.Rects[i]] {
				broken[p.Rects[i]] = true
				p.Walls = append(p.Walls, b.grid.Outline(p.Rects[i])...)
			}
		}
	}
	p.Rects = slices.DeleteFunc(p.Rects, func(r Rect) bool { return broken[r] })
	return p
}

// closeRects turns each enclosed rectangular region into a rectangle, if it lies beside one of p's walls or one of
// the edges in also. A gap that only rectangles surround stays a gap, because the player has not drawn it.
func (b Board) closeRects(p Position, also []Edge) Position {
	if len(p.Walls)+len(also) == 0 {
		return p
	}
	walls := newWallMap(b, p)
	mustCover := b.MustCover()
	for _, e := range slices.Concat(p.Walls, also) {
		for _, cell := range []grid.Cell{e.A, e.B} {
			r, closed := walls.closedAround(cell)
			if closed && !b.mayBeDivided(r, mustCover) {
				walls.owners.fill(r, len(p.Rects))
				p.Rects = append(p.Rects, r)
			}
		}
	}
	p.Walls = union(slices.DeleteFunc(p.Walls, walls.owners.separates), nil)
	return p
}

// mayBeDivided reports whether more walls inside r could still make it part of a solution.
func (b Board) mayBeDivided(r Rect, mustCover bool) bool {
	clues := b.CluesIn(r)
	if len(clues) > 1 || mustCover {
		return len(clues) > 1
	}
	return len(clues) == 0 || clues[0].Area < r.Area()
}

// union returns the edges of both lists once each, in order. It may reuse the first.
func union(edges, more []Edge) []Edge {
	edges = append(edges, more...)
	slices.SortFunc(edges, compareEdges)
	return slices.Compact(edges)
}

// compareEdges puts edges in the reading order of their cells.
func compareEdges(e, f Edge) int {
	return cmp.Or(cmp.Compare(e.A.Row, f.A.Row), cmp.Compare(e.A.Col, f.A.Col), cmp.Compare(e.B.Row, f.B.Row))
}

// without removes some edges from a list, in place.
func without(edges, unwanted []Edge) []Edge {
	if len(unwanted) == 0 {
		return edges
	}
	set := map[Edge]bool{}
	for _, e := range unwanted {
		set[e] = true
	}
	return slices.DeleteFunc(edges, func(e Edge) bool { return set[e] })
}

// Agrees reports whether a solution has every rectangle of p, crosses none of its walls, and keeps together every
// pair of cells that it joins.
func (b Board) Agrees(p Position, solution []Rect) bool {
	owners := b.ownersOf(solution)
	for _, r := range p.Rects {
		i := owners.at(grid.Cell{Row: r.Row, Col: r.Col})
		if i < 0 || solution[i] != r {
			return false
		}
	}
	isFalseJoin := func(e Edge) bool { return !owners.joins(e) }
	return !slices.ContainsFunc(p.Walls, owners.joins) && !slices.ContainsFunc(p.Joins, isFalseJoin)
}
