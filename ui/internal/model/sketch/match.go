package sketch

import (
	"cmp"
	"image"
	"iter"
	"math"
	"slices"
	"strings"

	"puzzlebench/canvas"
)

// This file decides which drawn shapes are which wanted ones.

// gap returns the most by which a coordinate of a drawn shape differs from that of a wanted one of its kind.
func gap(got, want Shape) float64 {
	if got.Kind != want.Kind || len(got.Coords) != len(want.Coords) {
		return math.Inf(1)
	}
	if want.Kind == Text && want.Room.Move(canvas.Pt(-tolerance, -tolerance)).Contains(got.Bounds().Min()) {
		return 0
	}
	most := 0.0
	for i, coordinate := range alongside(got, want).Coords {
		most = max(most, math.Abs(coordinate-want.Coords[i]))
	}
	return most
}

// alongside returns a drawn shape with its points in the order of a wanted one's. A line may run either way, and a
// polygon may also start at any corner.
func alongside(got, want Shape) Shape {
	if got.Kind != Line && got.Kind != Polygon {
		return got
	}
	points, wanted := got.points(), want.points()
	if got.Kind == Polygon {
		byDistance := func(a, b canvas.Point) int { return cmp.Compare(distance(a, wanted[0]), distance(b, wanted[0])) }
		first := slices.Index(points, slices.MinFunc(points, byDistance))
		points = slices.Concat(points[first:], points[:first])
	}
	backwards := slices.Clone(points)
	if got.Kind == Polygon {
		slices.Reverse(backwards[1:])
	} else {
		slices.Reverse(backwards)
	}
	if sumOfDistances(backwards, wanted) < sumOfDistances(points, wanted) {
		points = backwards
	}
	got.Coords = make([]float64, 0, len(got.Coords))
	for _, p := range points {
		got.Coords = append(got.Coords, p.X, p.Y)
	}
	return got
}

func sumOfDistances(points, others []canvas.Point) float64 {
	sum := 0.0
	for i, p := range points {
		sum += distance(p, others[i])
	}
	return sum
}

// looksLike reports whether a drawn shape has the text and the colours of a wanted one. No exercise says whether a
// filled shape has an outline, or whether an empty one is filled with the white of the canvas.
func looksLike(got, want Shape) bool {
	isOtherArc := want.Kind == Arc && (!hasSameAngles(got, want) || got.Style != want.Style)
	if isOtherArc || want.needsAnchor && got.Anchor != want.Anchor {
		return false
	}
	if want.isFilled() {
		return got.Fill.paint == want.Fill.paint && got.Text == want.Text
	}
	return got.Outline.paint == want.Outline.paint && (!got.isFilled() || got.Fill.paint == white)
}

// hasSameAngles reports whether two arcs cover the same part of their ovals, to within a degree.
func hasSameAngles(a, b Shape) bool {
	middle := func(s Shape) float64 { return s.Start + s.Extent/2 }
	return math.Abs(math.Remainder(middle(a)-middle(b), 360)) < 1 && math.Abs(math.Abs(a.Extent)-math.Abs(b.Extent)) < 1
}

// isRimOf reports whether a drawn shape is only an outline on a wanted filled one, in the same colour.
func isRimOf(got, want Shape) bool {
	return want.isFilled() && !got.isFilled() && got.Outline.paint == want.Fill.paint && gap(got, want) < tolerance
}

// sidesOf returns a bit for each side of an empty wanted rectangle that a drawn line runs along. Boxes that touch may
// share one line, so the line may be a whole pixel out.
func sidesOf(got, want Shape) (sides int) {
	line := got.Bounds()
	if got.Kind != Line || min(line.W, line.H) >= tolerance || want.Kind != Rectangle || !looksLike(got, want) {
		return 0
	}
	reach := line.Inset(-1.01)
	points := corners(want.Bounds())
	for side := range len(points) - 1 {
		if reach.Contains(points[side]) && reach.Contains(points[side+1]) {
			sides |= 1 << side
		}
	}
	return sides
}

// A matching says which drawn shapes are which wanted ones.
type matching struct {
	got, want []Shape
	// drawnBy has, for each wanted shape that is not missing, the index of the last shape that drew it.
	drawnBy        []int
	missing, extra []Shape
}

func match(got, want []Shape) matching {
	const allSides = 0b1111
	m := matching{got: got, want: want, drawnBy: make([]int, len(want))}
	sides := make([]int, len(want)) // a bit for each that has been drawn
	rims := map[int]Shape{}
	nearby := newIndex(want)
	for g, shape := range got {
		isWanted := false
		for w := range nearby.around(shape) {
			drawn := sidesOf(shape, want[w])
			if looksLike(shape, want[w]) && gap(shape, want[w]) < tolerance {
				drawn = allSides
			}
			switch {
			case drawn != 0:
				sides[w] |= drawn
				m.drawnBy[w] = g
				isWanted = true
			case isRimOf(shape, want[w]):
				rims[w] = shape
				isWanted = true
			}
		}
		if !isWanted && !isUnseen(shape, got[:g]) {
			m.extra = append(m.extra, shape)
		}
	}
	for w, shape := range want {
		if sides[w] == allSides {
			continue
		}
		m.missing = append(m.missing, shape)
		if rim, found := rims[w]; found {
			m.extra = append(m.extra, rim)
		}
	}
	if m.missing == nil {
		m.extra = slices.DeleteFunc(m.extra, Shape.isGuide)
	}
	return m
}

// isGuide reports whether a shape is a grey outline. The course's pictures mark a figure's edges and margins so.
func (s Shape) isGuide() bool {
	name := strings.ToLower(s.Outline.name)
	return !s.isFilled() && (strings.Contains(name, "gray") || strings.Contains(name, "grey"))
}

// isUnseen reports whether a shape is as white as the canvas, and hides none of the earlier shapes.
func isUnseen(s Shape, earlier []Shape) bool {
	isHidden := func(other Shape) bool { return !other.isBlank() && s.Bounds().Contains(other.Bounds().Center()) }
	return s.isBlank() && !slices.ContainsFunc(earlier, isHidden)
}

// An index lists the wanted shapes by the squares of the canvas in which the shapes that match them can be.
type index map[image.Point][]int

func squaresUnder(area canvas.Rect) iter.Seq[image.Point] {
	const side = 64
	square := func(x float64) int { return int(math.Floor(x / side)) }
	return func(yield func(image.Point) bool) {
		for y := square(area.Y); y <= square(area.Max().Y); y++ {
			for x := square(area.X); x <= square(area.Max().X); x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

func newIndex(want []Shape) index {
	squares := index{}
	for w, shape := range want {
		area := canvas.Around(shape.Bounds().Center(), 0)
		switch shape.Kind {
		case Rectangle:
			area = shape.Bounds()
		case Text:
			area = shape.Room
		}
		for square := range squaresUnder(area.Inset(-2)) {
			squares[square] = append(squares[square], w)
		}
	}
	return squares
}

// around returns the set of the wanted shapes that a drawn one may match. A level or upright line may run along many.
func (squares index) around(s Shape) map[int]bool {
	area := s.Bounds()
	if s.Kind != Line || min(area.W, area.H) >= tolerance {
		area = canvas.Around(area.Center(), 0)
	}
	found := map[int]bool{}
	for square := range squaresUnder(area) {
		for _, w := range squares[square] {
			found[w] = true
		}
	}
	return found
}
