package board

import "slices"

// A Position is what a player has written on a board. It may break any rule.
type Position struct {
	// Rects do not overlap.
	Rects []Rect `json:"rectangles,omitempty"`
	// Walls part cells that no rectangle has both of. They are those that are not on an outline of Rects.
	Walls []Edge `json:"walls,omitempty"`
	// Joins link cells that are in one rectangle.
	Joins []Edge `json:"joins,omitempty"`
}

// HasWall reports whether e is one of p's walls, or on the outline of one of its rectangles.
func (p Position) HasWall(e Edge) bool {
	parts := func(r Rect) bool { return r.Contains(e.A) != r.Contains(e.B) }
	return slices.Contains(p.Walls, e) || slices.ContainsFunc(p.Rects, parts)
}
