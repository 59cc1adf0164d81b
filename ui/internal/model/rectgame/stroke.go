package rectgame

// This file turns the pointer's path into walls or joins. A cell is one unit square.

import (
	"math"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
)

// A Pen is what the player writes with.
type Pen int

// The pens. RectPen also makes walls, from a press that is close to a grid line.
const (
	RectPen Pen = iota
	WallPen
	JoinPen
)

const (
	// nearLine is how close to a grid line a press with RectPen is meant for that line.
	nearLine = 0.14
	// onOutline takes the place of nearLine beside a rectangle, which a click a little further in removes.
	onOutline = 0.06
	// midCell is how far from every line a straight drag with RectPen is surely meant for a rectangle.
	midCell = 0.38
	// alongLine is how far from the middle of an edge a path may pass and still take it.
	alongLine = 0.27
	// sampleGap is the distance between the points at which a path is looked at.
	sampleGap = 0.1
)

// nearestEdge returns the side of the cell under a point that is closest to it, and how far that is.
func nearestEdge(at canvas.Point) (rectangula.Edge, float64) {
	cell := board.CellAt(at)
	offset := at.Sub(board.CellRect(cell).Center())
	step := grid.Cell{Row: int(math.Copysign(1, offset.Y))}
	if math.Abs(offset.X) > math.Abs(offset.Y) {
		step = grid.Cell{Col: int(math.Copysign(1, offset.X))}
	}
	edge, _ := rectangula.EdgeBetween(cell, cell.Add(step))
	return edge, 0.5 - max(math.Abs(offset.X), math.Abs(offset.Y))
}

func middleOf(e rectangula.Edge) canvas.Point {
	return board.CellRect(e.A).Union(board.CellRect(e.B)).Center()
}

// EdgeAt returns the edge that a click at a point would change. With RectPen the inside of a
// rectangle has none, since a click anywhere there removes it.
func (s State) EdgeAt(at canvas.Point, pen Pen) (rectangula.Edge, bool) {
	edge, distance := nearestEdge(at)
	if !s.Board.HasEdge(edge) {
		return edge, false
	}
	if pen != RectPen {
		return edge, true
	}
	first, hasFirst := s.rectAt(edge.A)
	_, hasSecond := s.rectAt(edge.B)
	switch {
	case hasFirst && first.Contains(edge.B):
		return edge, false
	case hasFirst || hasSecond:
		return edge, distance <= onOutline
	}
	return edge, distance <= nearLine
}

// has reports whether an edge has what a pen writes.
func (s State) has(edge rectangula.Edge, pen Pen) bool {
	if pen == JoinPen {
		return slices.Contains(s.Joins, edge)
	}
	return s.Position().HasWall(edge)
}

// Marked returns walls, or joins if that is the pen, on some edges.
func (pen Pen) Marked(edges ...rectangula.Edge) rectangula.Position {
	if pen == JoinPen {
		return rectangula.Position{Joins: edges}
	}
	return rectangula.Position{Walls: edges}
}

// Toggle writes on edges, or erases them if the first is written on already. It returns nil if there are none.
func (s State) Toggle(pen Pen, edges ...rectangula.Edge) *Move {
	switch {
	case len(edges) == 0 || !s.Board.HasEdge(edges[0]):
		return nil
	case s.has(edges[0], pen):
		return &Move{Remove: new(pen.Marked(edges...))}
	}
	return &Move{Add: new(pen.Marked(edges...))}
}

// A Stroke is a drag that makes walls along grid lines, or joins from cell to cell.
type Stroke struct {
	from  State
	pen   Pen
	start canvas.Point
	last  canvas.Point
	edges []rectangula.Edge
}

// NewStroke starts a stroke at a point.
func NewStroke(from State, pen Pen, at canvas.Point) *Stroke {
	return &Stroke{from: from, pen: pen, start: at, last: at}
}

// Extend carries the stroke on in a straight line. It reports false if the drag turns out to be for a rectangle.
func (s *Stroke) Extend(to canvas.Point) bool {
	bounds := canvas.Rect{W: float64(s.from.Board.Cols()), H: float64(s.from.Board.Rows())}.Inset(-1)
	to = canvas.Pt(min(max(to.X, bounds.X), bounds.Max().X), min(max(to.Y, bounds.Y), bounds.Max().Y))

	from := s.last
	path := to.Sub(from)
	samples := math.Ceil(math.Hypot(path.X, path.Y) / sampleGap)
	for n := 1.0; n <= samples; n++ {
		at := from.Add(path.Mul(n / samples))
		if s.pen == JoinPen {
			s.crossTo(at)
		} else {
			s.passThrough(at)
		}
		if s.becomesRectangle(at) {
			return false
		}
		s.last = at
	}
	return true
}

// becomesRectangle reports whether a drag with RectPen has left the grid lines at a point. Once it has
// made two walls, it must go to the middle of a cell beside a line on which it began.
func (s *Stroke) becomesRectangle(at canvas.Point) bool {
	if s.pen != RectPen {
		return false
	}
	_, distance := nearestEdge(at)
	if len(s.edges) < 2 {
		return distance > alongLine
	}
	fromStart := at.Sub(s.start)
	return distance > midCell && min(math.Abs(fromStart.X), math.Abs(fromStart.Y)) < 1
}

// passThrough takes the edge whose middle is at a point, if any.
func (s *Stroke) passThrough(at canvas.Point) {
	edge, _ := nearestEdge(at)
	offset := at.Sub(middleOf(edge))
	if max(math.Abs(offset.X), math.Abs(offset.Y)) <= alongLine {
		s.take(edge)
	}
}

// crossTo takes the edge that the path crosses to reach a point. At a corner it goes sideways first.
func (s *Stroke) crossTo(at canvas.Point) {
	from, to := board.CellAt(s.last), board.CellAt(at)
	corner := grid.Cell{Row: from.Row, Col: to.Col}
	for _, cells := range [][2]grid.Cell{{from, corner}, {corner, to}} {
		if edge, ok := rectangula.EdgeBetween(cells[0], cells[1]); ok {
			s.take(edge)
		}
	}
}

func (s *Stroke) take(edge rectangula.Edge) {
	if s.from.Board.HasEdge(edge) && !slices.Contains(s.edges, edge) {
		s.edges = append(s.edges, edge)
	}
}

// Move returns what letting go does, or nil. A stroke that has taken no edge is a click.
func (s *Stroke) Move() *Move {
	if len(s.edges) > 0 {
		return s.from.Toggle(s.pen, s.edges...)
	}
	edge, found := s.from.EdgeAt(s.start, s.pen)
	if !found {
		return nil
	}
	return s.from.Toggle(s.pen, edge)
}

// Preview returns the position as it would be after letting go.
func (s *Stroke) Preview() State {
	if len(s.edges) == 0 {
		return s.from
	}
	return s.from.After(s.Move())
}
