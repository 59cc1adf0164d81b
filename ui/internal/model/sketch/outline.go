package sketch

// This file turns shapes into the points of their outlines, and finds the shape under a point.

import (
	"math"
	"slices"

	"puzzlebench/canvas"
)

// outline returns the points of the shape's edge. If the shape is closed, the last point repeats the first.
func (s Shape) outline() []canvas.Point {
	box := s.Bounds()
	switch s.Kind {
	case Oval:
		points := ellipse(box, 0, 360)
		points[len(points)-1] = points[0] // exactly
		return points
	case Arc:
		return s.arcOutline()
	case Rectangle:
		return corners(box)
	case Text:
		return corners(s.textBox())
	}
	points := s.points()
	if s.Kind == Polygon && len(points) > 0 {
		points = append(points, points[0])
	}
	if s.Smooth && len(points) > 2 {
		return spline(points)
	}
	return points
}

func corners(box canvas.Rect) []canvas.Point {
	near, far := box.Min(), box.Max()
	return []canvas.Point{near, canvas.Pt(far.X, near.Y), far, canvas.Pt(near.X, far.Y), near}
}

// ellipse returns points on the ellipse in a box. The angles are those of [Shape.Start] and [Shape.Extent].
func ellipse(box canvas.Rect, start, extent float64) []canvas.Point {
	const degreesPerPiece = 5
	pieces := int(math.Abs(extent)/degreesPerPiece) + 1
	points := make([]canvas.Point, pieces+1)
	for i := range points {
		sin, cos := math.Sincos((start + extent*float64(i)/float64(pieces)) * math.Pi / 180)
		points[i] = box.Center().Add(canvas.Pt(cos*box.W/2, -sin*box.H/2))
	}
	return points
}

func (s Shape) arcOutline() []canvas.Point {
	points := ellipse(s.Bounds(), s.Start, math.Mod(s.Extent, 360))
	switch s.Style {
	case "arc":
		return points
	case "chord":
		return append(points, points[0])
	}
	return append(points, s.Bounds().Center(), points[0])
}

// spline rounds the corners of a path by Chaikin's method, which approaches the quadratic spline that Tk draws.
func spline(points []canvas.Point) []canvas.Point {
	const rounds = 3
	for range rounds {
		var cut []canvas.Point
		for i := range len(points) - 1 {
			quarter := points[i+1].Sub(points[i]).Mul(0.25)
			cut = append(cut, points[i].Add(quarter), points[i+1].Sub(quarter))
		}
		if last := points[len(points)-1]; last == points[0] {
			cut = append(cut, cut[0])
		} else {
			cut[0] = points[0]
			cut[len(cut)-1] = last
		}
		points = cut
	}
	return points
}

// isFilled reports whether the inside of the shape is painted.
func (s Shape) isFilled() bool { return s.Fill.isSet() && s.Style != "arc" }

// covers reports whether the shape paints a point, or comes within reach of it.
func (s Shape) covers(p canvas.Point, reach float64) bool {
	reach += s.Width / 2
	if s.Kind != Text && !s.Bounds().Overlaps(canvas.Around(p, reach)) {
		return false
	}
	inside := false
	points := s.outline()
	for i := range len(points) - 1 {
		a, b := points[i], points[i+1]
		if distanceToSegment(p, a, b) <= reach {
			return true
		}
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			inside = !inside
		}
	}
	return inside && s.isFilled()
}

func distanceToSegment(p, a, b canvas.Point) float64 {
	along, toPoint := b.Sub(a), p.Sub(a)
	share := (along.X*toPoint.X + along.Y*toPoint.Y) / max(along.X*along.X+along.Y*along.Y, 1e-12)
	return distance(p, a.Add(along.Mul(min(max(share, 0), 1))))
}

// At returns the topmost shape that is within a few pixels of a point.
func (s Sketch) At(p canvas.Point, pixel float64) (shape Shape, found bool) {
	const reach = 4
	for _, shape := range slices.Backward(s.Shapes) {
		if shape.covers(p, reach*pixel) {
			return shape, true
		}
	}
	return Shape{}, false
}
