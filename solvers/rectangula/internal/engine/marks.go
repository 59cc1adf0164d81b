package engine

// This file writes the marks of a suggestion down, leaving out any that the board already has.

import (
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// marks is what one conclusion lets a player write: either cells that belong to one rectangle, or walls.
type marks struct {
	cells  box  // nowhere if there are walls instead
	whole  bool // the cells are a whole rectangle of the solution
	anchor box  // the cell among them that the conclusion is about
	walls  []board.Edge
}

// apply removes the placements that marks rule out.
func (s *Suggester) apply(m marks) {
	if m.whole {
		s.choose(s.findLive(m.cells.rect()))
	}
	if m.cells != nowhere {
		s.keepTogether(m.cells)
	}
	for _, e := range m.walls {
		s.separate(edgeBox(e))
	}
}

// write applies marks permanently, and returns them as the rectangles, walls and joins that a player would draw.
func (s *Suggester) write(m marks) Suggestion {
	s.apply(m)
	var p board.Position
	switch {
	case m.whole:
		p.Rects = []board.Rect{m.cells.rect()}
		s.place(m.cells.rect())
	case m.cells != nowhere:
		p.Joins = s.written.join(m.cells.rect(), m.anchor.left())
	default:
		p.Walls = m.walls
		s.written.addWalls(m.walls)
	}

	closed := s.placeClosed(m)
	p.Rects = append(p.Rects, closed...)
	for _, r := range p.Rects {
		s.written.absorbWalls(r)
	}
	s.recordSingles()
	return Suggestion{Write: p, Closed: len(closed)}
}

func (s *Suggester) place(r board.Rect) {
	s.placed[s.clueIn(r)] = true
	s.written.cover(r)
}

// placeClosed places and returns the rectangles whose outlines the new marks complete.
func (s *Suggester) placeClosed(m marks) []board.Rect {
	edges := m.walls
	if m.whole {
		edges = s.board.Outline(m.cells.rect())
	}
	if len(s.written.walls) == 0 {
		return nil
	}

	var closed []board.Rect
	for _, e := range edges {
		for _, id := range slices.Clone(s.cluesNear(edgeBox(e))) {
			if r := s.target[id]; !s.placed[id] && s.written.closes(r) {
				s.apply(marks{cells: boxOf(r), whole: true})
				s.place(r)
				closed = append(closed, r)
			}
		}
	}
	return closed
}

// written records the rectangles, walls and joins that are on the board.
type written struct {
	board   board.Grid
	covered []bool              // by cell: whether it is in a rectangle
	walls   map[board.Edge]bool // those that are on no rectangle's outline
	parent  []int               // by cell: a union-find forest of the cells that joins link
}

func newWritten(g board.Grid, p board.Position) written {
	w := written{
		board:   g,
		covered: make([]bool, len(g.Cells)),
		walls:   map[board.Edge]bool{},
		parent:  make([]int, len(g.Cells)),
	}
	for i := range w.parent {
		w.parent[i] = i
	}

	w.addWalls(p.Walls)
	for _, r := range p.Rects {
		w.cover(r)
		w.absorbWalls(r)
	}
	for _, e := range p.Joins {
		w.union(e)
	}
	return w
}

func (w written) addWalls(walls []board.Edge) {
	for _, e := range walls {
		w.walls[e] = true
	}
}

func (w written) cover(r board.Rect) {
	for cell := range r.Cells() {
		w.covered[w.board.Index(cell)] = true
	}
}

// absorbWalls forgets the walls on the outline of r, since the rectangle stands for them.
func (w written) absorbWalls(r board.Rect) {
	if len(w.walls) == 0 {
		return
	}
	for _, e := range w.board.Outline(r) {
		delete(w.walls, e)
	}
}

// closes reports whether r is surrounded by walls and other rectangles, with at least one wall. A gap among
// rectangles alone does not count, because the player has not drawn it.
func (w written) closes(r board.Rect) bool {
	hasWall := false
	for _, e := range w.board.Outline(r) {
		switch {
		case w.walls[e]:
			hasWall = true
		case !w.covered[w.board.Index(e.A)] && !w.covered[w.board.Index(e.B)]:
			return false
		}
	}
	return hasWall
}

// join links all the cells of r, and returns the new joins that this takes. They run down the given column, and
// along each row.
func (w written) join(r board.Rect, col int) []board.Edge {
	var joins []board.Edge
	add := func(e board.Edge) {
		if r.Contains(e.B) && w.union(e) {
			joins = append(joins, e)
		}
	}
	for row := r.Row; row < r.EndRow(); row++ {
		add(board.Below(grid.Cell{Row: row, Col: col}))
	}
	for cell := range r.Cells() {
		add(board.RightOf(cell))
	}
	return joins
}

// union links the cells of an edge, and reports whether they were apart.
func (w written) union(e board.Edge) bool {
	a, b := w.find(e.A), w.find(e.B)
	w.parent[b] = a
	return a != b
}

// find returns the root of a cell's tree, and halves the path to it.
func (w written) find(cell grid.Cell) int {
	i := w.board.Index(cell)
	for w.parent[i] != i {
		w.parent[i] = w.parent[w.parent[i]]
		i = w.parent[i]
	}
	return i
}
