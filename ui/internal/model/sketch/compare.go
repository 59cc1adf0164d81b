package sketch

// This file compares a drawing with the wanted one.
//
// Each drawn shape is matched with the wanted shapes that it equals to within a pixel: see match.go. If that leaves
// nothing over on either side, the order is checked wherever one filled shape covers another. Otherwise the first
// wanted shape that is left is paired with the nearest drawn one that is left, and wording.go says how the two differ.

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/words"
)

// tolerance is how far a coordinate may be out. It lets rounding pass, and fails an off-by-one.
const tolerance = 1 - 1e-6

// A Difference is the first thing that is wrong with a drawing.
type Difference struct {
	Sentence string
	// Got and Want describe the shapes that differ. Either may be empty.
	Got, Want string
	// Origin is that of the shape at fault. It is zero if a shape is missing.
	Origin
	// The marks are around all that is wrong in each drawing.
	GotMarks, WantMarks []canvas.Rect
	// Others is how many more shapes are wrong.
	Others int
}

// String says what is wrong, and which line drew it.
func (d Difference) String() string {
	text := d.Sentence
	if d.Line > 0 {
		text += fmt.Sprintf(" Line %d drew it.", d.Line)
	}
	if d.Others > 0 {
		text += fmt.Sprintf(" There is a difference in %s.", words.Count(d.Others, "more shape"))
	}
	return text
}

// Compare returns how a drawing differs from the wanted one, or nil if it does not.
//
// A box that is drawn with Tk's own methods may end at x + width, as a geometer has it, or at x + width - 1, as
// DrawCanvas has it. One drawing must keep to one of the two.
func Compare(got, want Sketch) *Difference {
	if invalid := got.Validate(); invalid != nil {
		return invalid
	}
	best := match(plainShapes(got, -1), want.Shapes)
	if len(best.missing) > 0 {
		byPixel := match(plainShapes(got, 0), want.Shapes)
		if len(byPixel.missing) < len(best.missing) {
			best = byPixel
		}
	}

	switch {
	case len(best.missing)+len(best.extra) > 0:
		return best.firstDifference()
	case got.Width > 0 && (got.Width < want.Width-tolerance || got.Height < want.Height-tolerance):
		return &Difference{Sentence: fmt.Sprintf("The canvas is %s wide and %s high, and the drawing needs %s by %s.",
			Number(got.Width), Number(got.Height), Number(want.Width), Number(want.Height))}
	}
	return best.wrongOrder()
}

// plainShapes returns the shapes that show, each in one form: a path becomes its single lines, and a box goes from
// its top-left corner. The far corner of a box that is not exact is moved by shift.
func plainShapes(s Sketch, shift float64) []Shape {
	var shapes []Shape
	for _, shape := range s.Shapes {
		isPath := shape.Kind == Line || shape.Kind == Polygon && !shape.isFilled()
		switch {
		case !shape.Fill.isSet() && !shape.Outline.isSet(), shape.Kind == Text && shape.Text == "":
		case isPath && !shape.Smooth:
			points := shape.outline()
			for i := range len(points) - 1 {
				shape.Kind = Line
				shape.Coords = []float64{points[i].X, points[i].Y, points[i+1].X, points[i+1].Y}
				shapes = append(shapes, shape)
			}
		case shape.Kind == Oval, shape.Kind == Rectangle, shape.Kind == Arc:
			near, far := shape.Bounds().Min(), shape.Bounds().Max()
			if !shape.Exact {
				far, shape.shift = far.Add(canvas.Pt(shift, shift)), shift
			}
			shape.Coords = []float64{near.X, near.Y, far.X, far.Y}
			shapes = append(shapes, shape)
		case shape.Kind == Polygon && len(shape.Coords) > 4 && shape.isClosedByHand():
			shape.Coords = shape.Coords[:len(shape.Coords)-2]
			shapes = append(shapes, shape)
		default:
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

// isClosedByHand reports whether the shape's last point repeats its first.
func (s Shape) isClosedByHand() bool { return slices.Equal(s.Coords[:2], s.Coords[len(s.Coords)-2:]) }

// isBlank reports whether the shape has no colour but that of the canvas.
func (s Shape) isBlank() bool {
	return (!s.Fill.isSet() || s.Fill.paint == white) && (!s.Outline.isSet() || s.Outline.paint == white)
}

func (m matching) firstDifference() *Difference {
	d := &Difference{GotMarks: marksOf(m.extra), WantMarks: marksOf(m.missing)}
	var got, want *Shape
	if len(m.missing) > 0 {
		want = &m.missing[0]
		got = nearest(m.extra, *want)
		if m.isShifted() {
			got = &m.extra[0]
		}
	} else {
		got = &m.extra[0]
	}

	d.Others = max(len(m.missing), len(m.extra)) - 1
	switch {
	case len(m.got) == 0:
		return &Difference{Sentence: "It draws nothing.", Got: "an empty canvas", Want: want.String()}
	case got == nil:
		d.Sentence = words.Capital(want.Name) + " is missing."
		d.Want = want.String()
	case want == nil:
		d.Sentence = "There is one shape too many: " + got.String() + "."
		d.Got, d.Origin = got.String(), got.Origin
	default:
		d.Sentence = describe(alongside(*got, *want), *want)
		d.Got, d.Want, d.Origin = got.String(), want.String(), got.Origin
	}
	return d
}

// isShifted reports whether the shapes that are left over pair up in order, with each pair out by the same amount.
func (m matching) isShifted() bool {
	if len(m.extra) != len(m.missing) {
		return false
	}
	shift := func(i int) canvas.Point { return m.extra[i].Bounds().Center().Sub(m.missing[i].Bounds().Center()) }
	for i, shape := range m.extra {
		if math.IsInf(gap(shape, m.missing[i]), 1) || distance(shift(i), shift(0)) > tolerance {
			return false
		}
	}
	return true
}

// nearest returns the drawn shape that was most likely meant to be a wanted one, or nil.
func nearest(shapes []Shape, want Shape) *Shape {
	ofKind := slices.DeleteFunc(slices.Clone(shapes), func(s Shape) bool { return math.IsInf(gap(s, want), 1) })
	if len(ofKind) == 0 {
		return nil
	}
	// The size counts for more than the place, since a mistake usually moves all the shapes or resizes them all.
	unlikeness := func(s Shape) float64 {
		box, wanted := s.Bounds(), want.Bounds()
		return gap(s, want) + 2*(math.Abs(box.W-wanted.W)+math.Abs(box.H-wanted.H))
	}
	return new(slices.MinFunc(ofKind, func(a, b Shape) int { return cmp.Compare(unlikeness(a), unlikeness(b)) }))
}

func marksOf(shapes []Shape) []canvas.Rect {
	const mostMarks = 4
	var marks []canvas.Rect
	for _, shape := range shapes[:min(len(shapes), mostMarks)] {
		box := shape.Bounds()
		if shape.Kind == Text {
			box = shape.textBox()
		}
		marks = append(marks, box)
	}
	return marks
}

// wrongOrder finds a shape that should be seen on another, and is drawn before it.
func (m matching) wrongOrder() *Difference {
	for under, below := range m.want {
		cover := m.got[m.drawnBy[under]]
		if !cover.isFilled() || cover.Kind == Text {
			continue
		}
		for over := under + 1; over < len(m.want); over++ {
			above := m.want[over]
			isHidden := m.drawnBy[over] < m.drawnBy[under] && above.Fill.paint != cover.Fill.paint
			if isHidden && cover.covers(above.Bounds().Center(), -1) {
				sentence := fmt.Sprintf("%s is drawn after %s, and hides it.", words.Capital(below.Name), above.Name)
				return &Difference{Sentence: sentence, Origin: cover.Origin, WantMarks: marksOf([]Shape{above})}
			}
		}
	}
	return nil
}

// Distance says how unlike the wanted drawing another is. It is the sum of the gaps from each wanted shape to the
// nearest drawn one.
func Distance(got, want Sketch) float64 {
	shapes := plainShapes(got, 0)
	sum := 0.0
	for _, wanted := range want.Shapes {
		least := math.Inf(1)
		for _, shape := range shapes {
			least = min(least, gap(shape, wanted))
		}
		sum += least
	}
	return sum
}
