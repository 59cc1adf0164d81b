// Package canvas describes a drawing as a plain value, the [Scene]. Figures and
// boards are functions that return one; the screen, PNG, SVG and PDF all read it.
//
// A scene has its own units, such as the cells of a board. A [View] says which part of it is shown,
// and how many pixels make a unit. Most colours are roles, such as [Ink] and [Paper], so one scene
// can be painted with the light, the dark or the print [Palette].
package canvas

// A Scene is shapes painted in order over a background, and clipped to a view.
type Scene struct {
	View       View
	Background Paint
	Shapes     []Shape
	// TrueSize asks an SVG for its size in millimetres rather than pixels.
	TrueSize bool
	// Title is the title of an SVG file. It may be empty.
	Title string
}

// Add appends shapes, which are painted over those already there.
func (s *Scene) Add(shapes ...Shape) { s.Shapes = append(s.Shapes, shapes...) }

// A Picture is anything that can be drawn: a figure, a card or a board.
type Picture interface {
	// Bounds returns a rectangle around the whole picture.
	Bounds() Rect
	// Scene draws the part of the picture that the view shows.
	Scene(View) Scene
}

// Place returns the scene's shapes as a group that shows its view inside frame, centred and as large as can be.
func (s Scene) Place(frame Rect) Group {
	area := s.View.Area
	scale := min(frame.W/area.W, frame.H/area.H)
	offset := frame.Center().Sub(area.Center().Mul(scale))
	return Group{Offset: offset, Scale: scale, Shapes: s.Shapes}
}
