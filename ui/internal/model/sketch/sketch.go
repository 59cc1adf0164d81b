// Package sketch holds a drawing as the list of calls that made it on a canvas. It draws that list, and compares
// two lists shape by shape. Coordinates are Tk's: pixels from the top-left corner, with y growing downwards.
package sketch

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"puzzlebench/canvas"
)

// MostShapes is how many shapes one call may draw. recording.py has the same number.
const MostShapes = 50_000

// A Sketch is what has been drawn on a canvas, in order.
type Sketch struct {
	// Width and Height are 0 if the code drew on a canvas that it was given.
	Width  float64 `json:"width,omitzero"`
	Height float64 `json:"height,omitzero"`
	Shapes []Shape `json:"shapes,omitzero"`
	// Faces has the calls of teddyFace that drew something.
	Faces []Face `json:"faces,omitzero"`
}

// A Kind is what follows create_ in the name of the method that makes a shape.
type Kind string

// The kinds of shape.
const (
	Oval      Kind = "oval"
	Rectangle Kind = "rectangle"
	Arc       Kind = "arc"
	Polygon   Kind = "polygon"
	Line      Kind = "line"
	Text      Kind = "text"
)

// An Origin is where a shape was drawn.
type Origin struct {
	Line int `json:"line,omitzero"` // of the code, from 1
	Step int `json:"step,omitzero"` // of the run, if its steps were recorded
}

// A Shape is one item on the canvas. Most of its fields are Tk's options of the same names.
type Shape struct {
	Origin
	Kind Kind `json:"kind,omitzero"`
	// Coords are x and y in turn. An oval, a rectangle or an arc has two opposite corners of its box.
	Coords []float64 `json:"coords,omitzero"`
	// Exact is set if the far corner of a box is known to be its last pixel, as it is for DrawCanvas.
	Exact bool `json:"exact,omitzero"`
	// Erased, unless it is 0, is one more than the step at which the shape was deleted.
	Erased int `json:"erased,omitzero"`

	// Fill is also the colour of a text, and Outline that of a line.
	Fill    Color   `json:"fill,omitzero"`
	Outline Color   `json:"outline,omitzero"`
	Width   float64 `json:"width,omitzero"`
	Smooth  bool    `json:"smooth,omitzero"`
	Dash    bool    `json:"dash,omitzero"`
	Arrow   string  `json:"arrow,omitzero"`
	Start   float64 `json:"start,omitzero"`  // in degrees, anticlockwise from three o'clock
	Extent  float64 `json:"extent,omitzero"` // in degrees, anticlockwise
	Style   string  `json:"style,omitzero"`
	Text    string  `json:"text,omitzero"`
	Anchor  string  `json:"anchor,omitzero"`
	Size    float64 `json:"size,omitzero"`
	Bold    bool    `json:"bold,omitzero"`

	// Name is what a message calls a wanted shape, such as "the second ball".
	Name string `json:"-"`
	// Room is the area in which a wanted text may be put.
	Room canvas.Rect `json:"-"`
	// shift is how far the comparison has moved the far corner of a box. A message gives it as it was drawn.
	shift float64
	// needsAnchor is set for a wanted text that has an exact place, which then depends on its anchor.
	needsAnchor bool
}

// A Color is one of Tk's colours. The zero Color paints nothing.
type Color struct {
	name  string
	paint canvas.Paint // zero if Tk does not know the name
}

// Named returns the colour with a name.
func Named(name string) Color {
	paint, _ := canvas.ParseColor(name) // Validate reports an unknown name
	return Color{name: name, paint: paint}
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Color) UnmarshalText(name []byte) error {
	if len(name) > 0 {
		*c = Named(string(name))
	}
	return nil
}

// MarshalText implements [encoding.TextMarshaler].
func (c Color) MarshalText() ([]byte, error) { return []byte(c.name), nil }

func (c Color) isSet() bool { return c.name != "" }

// The colours of the ink and of the canvas.
var (
	Black = Color{name: "black", paint: canvas.RGB(0x000000)}
	white = canvas.RGB(0xFFFFFF)
)

// NewLine returns what DrawCanvas.draw_line draws.
func NewLine(name string, x1, y1, x2, y2 float64) Shape {
	return Shape{Name: name, Kind: Line, Coords: []float64{x1, y1, x2, y2}, Outline: Black, Width: 1}
}

// NewBox returns what DrawCanvas.draw_oval or draw_rect draws.
func NewBox(name string, kind Kind, x, y, width, height float64) Shape {
	coords := []float64{x, y, x + width - 1, y + height - 1}
	return Shape{Name: name, Kind: kind, Coords: coords, Exact: true, Outline: Black, Width: 1}
}

// Before returns the sketch as it was just before a step.
func (s Sketch) Before(step int) Sketch {
	isAbsent := func(shape Shape) bool { return shape.Step >= step || shape.Erased != 0 && shape.Erased <= step }
	if slices.ContainsFunc(s.Shapes, isAbsent) {
		s.Shapes = slices.DeleteFunc(slices.Clone(s.Shapes), isAbsent)
	}
	return s
}

// Finished returns the sketch without the shapes that were erased.
func (s Sketch) Finished() Sketch { return s.Before(math.MaxInt) }

// Validate returns the first call that Tk would have refused for its colour, or nil.
func (s Sketch) Validate() *Difference {
	for _, shape := range s.Shapes {
		for _, color := range []Color{shape.Fill, shape.Outline} {
			if color.isSet() && color.paint == (canvas.Paint{}) {
				sentence := fmt.Sprintf("Tk has no colour called %.40q.", color.name)
				return &Difference{Sentence: sentence, Origin: shape.Origin, GotMarks: []canvas.Rect{shape.Bounds()}}
			}
		}
	}
	return nil
}

func (s Shape) points() []canvas.Point {
	points := make([]canvas.Point, len(s.Coords)/2)
	for i := range points {
		points[i] = canvas.Pt(s.Coords[2*i], s.Coords[2*i+1])
	}
	return points
}

// Bounds returns the rectangle around the shape's coordinates.
func (s Shape) Bounds() canvas.Rect {
	var bounds canvas.Rect
	for i := 0; i+1 < len(s.Coords); i += 2 {
		point := canvas.Rect{X: s.Coords[i], Y: s.Coords[i+1]}
		if i == 0 {
			bounds = point
		}
		bounds = bounds.Union(point)
	}
	return bounds
}

// String describes the shape with its coordinates, as in "a red oval from (0, 0) to (9, 9)".
func (s Shape) String() string {
	points := s.points()
	switch {
	case len(points) == 0:
		return "nothing"
	case s.Kind == Text:
		return fmt.Sprintf("the text %.40q at %s", s.Text, PointText(points[0]))
	case s.Kind == Line:
		return fmt.Sprintf("a line from %s to %s", PointText(points[0]), PointText(points[len(points)-1]))
	}
	noun := "a " + string(s.Kind)
	if s.Kind == Oval || s.Kind == Arc {
		noun = "an " + string(s.Kind)
	}
	far := s.Bounds().Max().Sub(canvas.Pt(s.shift, s.shift))
	text := fmt.Sprintf("%s from %s to %s", noun, PointText(s.Bounds().Min()), PointText(far))
	if s.Fill.isSet() {
		text += fmt.Sprintf(", filled with %.40s", s.Fill.name)
	}
	return text
}

// PointText writes a point as "(3, 4.5)".
func PointText(p canvas.Point) string { return "(" + Number(p.X) + ", " + Number(p.Y) + ")" }

// Number writes a length to two decimal places at most.
func Number(x float64) string {
	rounded := math.Round(x*100)/100 + 0 // adding 0 turns -0 into 0
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

func distance(a, b canvas.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
