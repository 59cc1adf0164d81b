package board

// This file draws a Rectangula position's walls and joins.

import (
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
)

// In cells.
const (
	wallWidth = 0.045
	// A join is a band from the middle of one cell to the middle of the next. It is wide enough to hold a clue,
	// since any small mark beside a clue reads as a sign or a digit.
	joinWidth = 0.72
)

// wallEnds returns the ends of the line between an edge's cells.
func wallEnds(e rectangula.Edge) (from, to canvas.Point) {
	return CellRect(e.B).Min(), CellRect(e.A).Max()
}

func isInView(e rectangula.Edge, view canvas.View) bool {
	return CellRect(e.A).Union(CellRect(e.B)).Overlaps(view.Area)
}

func addWall(scene *canvas.Scene, e rectangula.Edge, stroke canvas.Stroke) {
	if isInView(e, scene.View) {
		from, to := wallEnds(e)
		scene.Add(canvas.Rule{From: from, To: to, Stroke: stroke})
	}
}

// addJoin draws a join's band, less an inset at each side.
func addJoin(scene *canvas.Scene, e rectangula.Edge, paint canvas.Paint, inset float64) {
	if isInView(e, scene.View) {
		stroke := canvas.Stroke{Paint: paint, Width: joinWidth - 2*inset}
		scene.Add(line(stroke, centerOf(e.A), centerOf(e.B)))
	}
}

// settledMarks holds the marks that were on the board at the checkpoint. All other marks are tentative. If there
// is no checkpoint the pointer is nil, and every mark counts as settled.
type settledMarks struct {
	rects        map[rectangula.Rect]bool
	walls, joins map[rectangula.Edge]bool
	owners       *ownerGrid
}

func (p Rectangula) settled() *settledMarks {
	if p.Checkpoint == nil {
		return nil
	}
	return &settledMarks{
		rects:  setOf(p.Checkpoint.Rects),
		walls:  setOf(p.Checkpoint.Walls),
		joins:  setOf(p.Checkpoint.Joins),
		owners: p.ownersOf(p.Checkpoint.Rects),
	}
}

func setOf[T comparable](items []T) map[T]bool {
	set := make(map[T]bool, len(items))
	for _, item := range items {
		set[item] = true
	}
	return set
}

func (p Rectangula) ownersOf(rects []rectangula.Rect) *ownerGrid {
	owners := newOwnerGrid(p.Board.Rows(), p.Board.Cols())
	for i, r := range rects {
		for row := max(r.Row, 0); row < min(r.Row+r.Height, p.Board.Rows()); row++ {
			for col := max(r.Col, 0); col < min(r.Col+r.Width, p.Board.Cols()); col++ {
				owners.set(grid.Cell{Row: row, Col: col}, i)
			}
		}
	}
	return owners
}

// sides reports whether an edge is on the outline of a rectangle, or inside one.
func (g *ownerGrid) sides(e rectangula.Edge) (onOutline, inside bool) {
	a, hasA := g.at(e.A)
	b, hasB := g.at(e.B)
	inside = hasA && hasB && a == b
	return !inside && (hasA || hasB), inside
}

func (s *settledMarks) hasRect(r rectangula.Rect) bool { return s == nil || s.rects[r] }

func (s *settledMarks) hasJoin(e rectangula.Edge) bool { return s == nil || s.joins[e] }

func (s *settledMarks) hasWall(e rectangula.Edge) bool {
	if s == nil {
		return true
	}
	onOutline, _ := s.owners.sides(e)
	return onOutline || s.walls[e]
}

// addWalls draws the walls, dashed if they are tentative. A wall from before the checkpoint stays solid even where
// it is part of the outline of a tentative rectangle.
func (p Rectangula) addWalls(scene *canvas.Scene, settled *settledMarks) {
	solid := pen(scene.View, canvas.Ink, wallWidth)
	for _, e := range p.Walls {
		if settled.hasWall(e) {
			addWall(scene, e, solid)
		} else if isInView(e, scene.View) {
			from, to := wallEnds(e)
			addDashes(scene, from, to, tentativePen(scene.View))
		}
	}
	if settled == nil {
		return
	}
	owners := p.ownersOf(p.Rects)
	for _, e := range p.Checkpoint.Walls {
		if onOutline, _ := owners.sides(e); onOutline {
			addWall(scene, e, solid)
		}
	}
}

func tentativePen(view canvas.View) canvas.Stroke {
	return canvas.Stroke{Paint: canvas.Accent, Width: max(wallWidth, 1.5*view.Pixel())}
}

// addJoins draws each group of joined cells as one outlined shape, in the tint of its clue. A tentative join has
// dots across it. Joins inside a rectangle are left out, since the rectangle shows that those cells belong together.
func (p Rectangula) addJoins(scene *canvas.Scene, groups []rectangula.Group, settled *settledMarks) {
	if len(groups) == 0 {
		return
	}
	owners := p.ownersOf(p.Rects)
	isInside := func(e rectangula.Edge) bool {
		_, inside := owners.sides(e)
		return inside
	}
	outlineWidth := min(max(0.025, scene.View.Pixel()), joinWidth/4)
	for _, g := range groups {
		joins := slices.DeleteFunc(slices.Clone(g.Joins), isInside)
		outline, fill := p.groupPaints(g)
		// All the outlines come first, so that the fills erase them where two bands meet.
		for _, e := range joins {
			addJoin(scene, e, outline, 0)
		}
		for _, e := range joins {
			addJoin(scene, e, fill, outlineWidth)
		}
		for _, e := range joins {
			if !settled.hasJoin(e) && isInView(e, scene.View) {
				addDotsAlong(scene, e)
			}
		}
	}
}

func (p Rectangula) groupPaints(g rectangula.Group) (outline, fill canvas.Paint) {
	switch {
	case g.Flaw != "" && p.ShowFlaws:
		return canvas.Bad, canvas.Paper
	case g.Clue != nil:
		return canvas.Muted, canvas.Tint(clueTint(g.Clue.Cell))
	}
	return canvas.Muted, canvas.Faint
}

// addDotsAlong draws dots on the line between an edge's cells, where a join crosses that line.
func addDotsAlong(scene *canvas.Scene, e rectangula.Edge) {
	from, to := wallEnds(e)
	for _, share := range [...]float64{0.26, 0.42, 0.58, 0.74} {
		center := from.Add(to.Sub(from).Mul(share))
		scene.Add(canvas.Circle{Center: center, Radius: max(0.035, scene.View.Pixel()), Fill: canvas.Accent})
	}
}

// openGroups returns the groups of joined cells that are not within one rectangle.
func (p Rectangula) openGroups() []rectangula.Group {
	if len(p.Joins) == 0 {
		return nil
	}
	owners := p.ownersOf(p.Rects)
	crossesOut := func(e rectangula.Edge) bool {
		_, inside := owners.sides(e)
		return !inside
	}
	groups := p.Board.Groups(rectangula.Position{Rects: p.Rects, Walls: p.Walls, Joins: p.Joins})
	return slices.DeleteFunc(groups, func(g rectangula.Group) bool { return !slices.ContainsFunc(g.Joins, crossesOut) })
}

// addProposal draws what a hint would write.
func (p Rectangula) addProposal(scene *canvas.Scene) {
	for _, r := range p.Proposal.Rects {
		Mark{Rect: r, Kind: MarkChosen}.addTo(scene)
	}
	stroke := canvas.Stroke{Paint: canvas.Good, Width: max(0.11, 3*scene.View.Pixel())}
	for _, e := range p.Proposal.Walls {
		addWall(scene, e, stroke)
	}
	for _, e := range p.Proposal.Joins {
		addJoin(scene, e, canvas.Good.Fade(0.4), 0)
	}
}

// addTargets shows faintly where a click or a key would put a wall or a join.
func (p Rectangula) addTargets(scene *canvas.Scene) {
	stroke := canvas.Stroke{Paint: canvas.Accent.Fade(0.45), Width: max(0.12, 3*scene.View.Pixel())}
	for _, e := range p.Targets.Walls {
		addWall(scene, e, stroke)
	}
	for _, e := range p.Targets.Joins {
		addJoin(scene, e, canvas.Accent.Fade(0.2), 0)
	}
}
