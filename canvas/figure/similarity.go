package figure

// A point is a complex number here, since one multiplication then turns and scales it.

import (
	"math"
	"math/cmplx"

	"puzzlebench/canvas"
)

// A similarity moves, turns and scales the plane. It takes 0 to origin, and 1 to origin + axis.
type similarity struct {
	origin, axis complex128
	scale        float64 // the length of axis
}

// newSimilarity takes its angle in degrees anticlockwise, on a plane whose y points down.
func newSimilarity(origin complex128, degrees, scale float64) similarity {
	return similarity{origin: origin, axis: cmplx.Rect(scale, -degrees*math.Pi/180), scale: scale}
}

func (s similarity) point(p complex128) complex128 { return s.origin + s.axis*p }

func (s similarity) disc(d disc) disc {
	return disc{center: s.point(d.center), radius: s.scale * d.radius}
}

// after returns the similarity that applies inner first, and then s.
func (s similarity) after(inner similarity) similarity {
	return similarity{origin: s.point(inner.origin), axis: s.axis * inner.axis, scale: s.scale * inner.scale}
}

// isUpright reports whether s turns by a multiple of a right angle, to within a hundredth of a unit over its axis.
func (s similarity) isUpright() bool {
	return min(math.Abs(real(s.axis)), math.Abs(imag(s.axis))) < 0.01
}

func (s similarity) points(corners []complex128) []canvas.Point {
	points := make([]canvas.Point, len(corners))
	for i, corner := range corners {
		points[i] = toPoint(s.point(corner))
	}
	return points
}

type disc struct {
	center complex128
	radius float64
}

func (d disc) bounds() canvas.Rect { return canvas.Around(toPoint(d.center), d.radius) }

// touches reports whether the disc has a point in the rectangle from 0 to corner.
func (d disc) touches(corner complex128) bool {
	dx := math.Abs(real(d.center)-real(corner)/2) - real(corner)/2
	dy := math.Abs(imag(d.center)-imag(corner)/2) - imag(corner)/2
	if dx <= 0 || dy <= 0 {
		return dx <= d.radius && dy <= d.radius
	}
	return dx*dx+dy*dy <= d.radius*d.radius
}

// enclose returns a small disc around one or more others. It is not always the smallest possible.
func enclose(discs []disc) disc {
	bounds := discs[0].bounds()
	for _, d := range discs {
		bounds = bounds.Union(d.bounds())
	}
	around := disc{center: toComplex(bounds.Center())}
	for _, d := range discs {
		around.radius = max(around.radius, cmplx.Abs(d.center-around.center)+d.radius)
	}
	return around
}

func toPoint(p complex128) canvas.Point { return canvas.Pt(real(p), imag(p)) }

func toComplex(p canvas.Point) complex128 { return complex(p.X, p.Y) }

// boundsOf returns the smallest rectangle around one or more points.
func boundsOf(points ...canvas.Point) canvas.Rect {
	low, high := points[0], points[0]
	for _, p := range points[1:] {
		low = canvas.Pt(min(low.X, p.X), min(low.Y, p.Y))
		high = canvas.Pt(max(high.X, p.X), max(high.Y, p.Y))
	}
	return canvas.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}

// convexTouches reports whether a convex polygon, whose corners go clockwise, overlaps a rectangle. They are apart
// exactly when a side of one of them separates the two.
func convexTouches(corners []canvas.Point, rect canvas.Rect) bool {
	from := corners[len(corners)-1]
	for _, to := range corners {
		outward := canvas.Pt(to.Y-from.Y, from.X-to.X)
		offset := rect.Center().Sub(from)
		reach := (math.Abs(outward.X)*rect.W + math.Abs(outward.Y)*rect.H) / 2
		if offset.X*outward.X+offset.Y*outward.Y > reach {
			return false
		}
		from = to
	}
	return boundsOf(corners...).Overlaps(rect)
}
