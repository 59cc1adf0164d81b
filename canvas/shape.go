package canvas

// A Shape is a [Circle], [Box], [Rule], [Line], [Arc], [Polygon], [Region], [Triangles], [Dashes],
// [Text], [Group] or [Deferred].
type Shape interface{ isShape() }

// A Stroke is a line's paint and width. An outline straddles the edge of its shape.
type Stroke struct {
	Paint Paint
	Width float64
}

// A Circle is filled, then outlined.
type Circle struct {
	Center Point
	Radius float64
	Fill   Paint
	Stroke Stroke
}

// A Box is a rectangle, filled and then outlined. On screen its edges move to
// the nearest pixel boundary, so that boxes in a grid stay crisp and meet exactly.
type Box struct {
	Rect   Rect
	Radius float64 // of the corners
	Fill   Paint
	Stroke Stroke
}

// A Rule is a horizontal or vertical line with square ends. On screen it covers whole pixels, and at least one.
type Rule struct {
	From, To Point
	Stroke   Stroke
}

// A Line joins its points in order, with round ends and corners.
type Line struct {
	Points []Point
	Stroke Stroke
}

// An Arc is part of a circle, with round ends. Angles are in radians, clockwise from three o'clock.
type Arc struct {
	Center   Point
	Radius   float64
	From, To float64
	Stroke   Stroke
}

// A Polygon is closed and filled, then outlined.
type Polygon struct {
	Points []Point
	Fill   Paint
	Stroke Stroke
}

// A Region is the filled area within closed contours. A contour inside another that runs in the opposite direction
// makes a hole, as in the letter O.
type Region struct {
	Contours [][]Point
	Fill     Paint
}

// Triangles is many filled triangles that do not overlap, at far less cost than as many polygons.
type Triangles struct {
	Bounds  Rect // around all of them
	Corners [][3]Point
	Fill    Paint
}

// Dashes is many short, thin lines with flat ends, at far less cost than as many lines. A dash may be smaller than a
// pixel, which it then darkens by its area.
type Dashes struct {
	Bounds Rect // around all their ends
	Ends   [][2]Point
	Stroke Stroke
}

// An Align says which point of a text lies at its position.
type Align int

// The alignments.
const (
	Middle Align = iota
	Start
	End
)

// Text is one line, centred vertically on the height of its capitals. It is never read as markup.
type Text struct {
	At    Point
	Text  string
	Size  float64
	Bold  bool
	Align Align
	Paint Paint
	// MaxWidth, unless it is 0, makes a longer text smaller until it fits.
	MaxWidth float64
}

// A Group is shapes that are scaled about their origin and then moved. Its name becomes an ID in SVG.
type Group struct {
	Name   string
	Offset Point
	Scale  float64 // 0 means 1
	Shapes []Shape
}

// Deferred is a function that makes shapes each time they are painted, so that a huge scene need not be in memory
// all at once. It may be called from several goroutines.
type Deferred func() []Shape

func (Circle) isShape()    {}
func (Box) isShape()       {}
func (Rule) isShape()      {}
func (Line) isShape()      {}
func (Arc) isShape()       {}
func (Polygon) isShape()   {}
func (Region) isShape()    {}
func (Triangles) isShape() {}
func (Dashes) isShape()    {}
func (Text) isShape()      {}
func (Group) isShape()     {}
func (Deferred) isShape()  {}
