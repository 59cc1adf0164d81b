package typeset

import (
	"image"
	"iter"

	"puzzlebench/canvas"
)

// A Glyph is an outline or a picture, measured from the left end of its baseline. A space has neither.
type Glyph struct {
	Advance float64

	// The glyph paints nothing beyond these limits.
	Ascent   float64 // above the baseline
	Descent  float64 // below it
	Overhang float64 // before its origin, and past its advance

	Picture     *image.RGBA // of a colour emoji, or nil
	PictureArea canvas.Rect

	outline []Segment
}

// An Op says what a segment of a path does.
type Op int

// The kinds of segment.
const (
	MoveTo Op = iota // starts a contour
	LineTo
	QuadTo // a quadratic Bézier curve, with Control1
	CubeTo // a cubic one, with both controls
)

// A Segment is one step of a path.
type Segment struct {
	Op                 Op
	Control1, Control2 canvas.Point
	To                 canvas.Point
}

// newGlyph returns a glyph whose limits are wide enough for nearly any Latin letter.
func newGlyph(advance float64) *Glyph {
	return &Glyph{Advance: advance, Ascent: 1, Descent: 0.3, Overhang: 0.15}
}

// IsBlank reports whether the glyph paints nothing.
func (g *Glyph) IsBlank() bool { return g.Picture == nil && len(g.outline) == 0 }

// Path yields the outline, for a glyph at origin whose em is size long. Each contour ends where it
// starts, and they are filled by the non-zero winding rule.
func (g *Glyph) Path(origin canvas.Point, size float64) iter.Seq[Segment] {
	return func(yield func(Segment) bool) {
		for _, s := range g.outline {
			s.Control1 = origin.Add(s.Control1.Mul(size))
			s.Control2 = origin.Add(s.Control2.Mul(size))
			s.To = origin.Add(s.To.Mul(size))
			if !yield(s) {
				return
			}
		}
	}
}

// add appends a segment, given its controls and then its end. Points after those are ignored.
func (g *Glyph) add(op Op, points [3]canvas.Point) {
	s := Segment{Op: op, To: points[0]}
	switch op {
	case QuadTo:
		s = Segment{Op: op, Control1: points[0], To: points[1]}
	case CubeTo:
		s = Segment{Op: op, Control1: points[0], Control2: points[1], To: points[2]}
	}
	g.outline = append(g.outline, s)
	g.include(s.Control1)
	g.include(s.Control2)
	g.include(s.To)
}

// include widens the glyph's limits to hold a point.
func (g *Glyph) include(p canvas.Point) {
	g.Ascent = max(g.Ascent, -p.Y)
	g.Descent = max(g.Descent, p.Y)
	g.Overhang = max(g.Overhang, -p.X, p.X-g.Advance)
}
