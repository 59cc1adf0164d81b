package board

import "slices"

// A Position is what a player has written on a board. It may break any rule.
type Position struct {
	// Rects do not overlap.
	Rects []Rect `json:"rectangles,omitempty"`
	// Walls separate cells that are in different rectangles. The outlines of Rects are not repeated here.
	Walls []Edge `json:"walls,omitempty"`
	// Joins link cells that are in one rectangle.
	Joins []Edge `json:"joins,omitempty"`
}

// HasWall reports whether e is one of p's walls, or on the outline of one of its rectangles.
func (p Position) HasWall(e Edge) bool {
	separates := func(r Rect) bool { return r.Contains(e.A) != r.Contains(e.B) }
	return slices.Contains(p.Walls, e) || slices.ContainsFunc(p.Rects, separates)
}
