package figure

// This file has the plane geometry of the fractals that are made of copies. The y axis points down.

import (
	"math"

	"puzzlebench/canvas"
)

// An affine is an affine map. It takes (0, 0) to origin, (1, 0) to origin + x, and (0, 1) to origin + y.
type affine struct {
	origin, x, y canvas.Point
	scale        float64 // at least the factor by which the map lengthens any line
}

// newAffine works out the scale, which is the larger singular value of the matrix.
func newAffine(origin, x, y canvas.Point) affine {
	turning := math.Hypot(x.X+y.Y, x.Y-y.X)
	mirroring := math.Hypot(x.X-y.Y, x.Y+y.X)
	return affine{origin: origin, x: x, y: y, scale: (turning + mirroring) / 2}
}

// scaling returns the map that scales about (0, 0), and then moves that point to origin.
func scaling(origin canvas.Point, scale float64) affine {
	return affine{origin: origin, x: canvas.Pt(scale, 0), y: canvas.Pt(0, scale), scale: scale}
}

// vector maps a step, which the origin does not affect.
func (a *affine) vector(v canvas.Point) canvas.Point {
	return canvas.Point{X: a.x.X*v.X + a.y.X*v.Y, Y: a.x.Y*v.X + a.y.Y*v.Y}
}

func (a *affine) point(p canvas.Point) canvas.Point { return a.origin.Add(a.vector(p)) }

// disc returns a disc around the image of d.
func (a *affine) disc(d disc) disc {
	return disc{center: a.point(d.center), radius: a.scale * d.radius}
}

// after returns the map that applies inner first, and then a.
func (a *affine) after(inner *affine) affine {
	return affine{origin: a.point(inner.origin), x: a.vector(inner.x), y: a.vector(inner.y), scale: a.scale * inner.scale}
}

// determinant returns the factor by which the map changes areas. It is negative if the map mirrors.
func (a *affine) determinant() float64 { return a.x.X*a.y.Y - a.x.Y*a.y.X }

// isUpright reports whether a square stays an upright rectangle, to within a hundredth of a unit along each side.
func (a *affine) isUpright() bool {
	const tolerance = 0.01
	return max(math.Abs(a.x.Y), math.Abs(a.y.X)) < tolerance || max(math.Abs(a.x.X), math.Abs(a.y.Y)) < tolerance
}

// keepsCircles reports whether a circle stays a circle, to within a tenth of a unit.
func (a *affine) keepsCircles() bool {
	return a.scale-math.Sqrt(math.Abs(a.determinant())) < 0.1
}

func (a *affine) points(corners []canvas.Point) []canvas.Point {
	points := make([]canvas.Point, len(corners))
	for i, corner := range corners {
		points[i] = a.point(corner)
	}
	return points
}

func squaredLength(v canvas.Point) float64 { return v.X*v.X + v.Y*v.Y }

func length(v canvas.Point) float64 { return math.Sqrt(squaredLength(v)) }

type disc struct {
	center canvas.Point
	radius float64
}

func (d disc) bounds() canvas.Rect { return canvas.Around(d.center, d.radius) }

// touches reports whether the disc has a point in the rectangle from (0, 0) to corner.
func (d disc) touches(corner canvas.Point) bool {
	dx := math.Abs(d.center.X-corner.X/2) - corner.X/2
	dy := math.Abs(d.center.Y-corner.Y/2) - corner.Y/2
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
	around := disc{center: bounds.Center()}
	for _, d := range discs {
		around.radius = max(around.radius, length(d.center.Sub(around.center))+d.radius)
	}
	return around
}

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

// nearPart cuts a line down to the stretch that is near the rectangle from (0, 0) to corner. Readers of SVG and PDF
// misplace ends that are very far away.
func nearPart(from, to, corner canvas.Point) (canvas.Point, canvas.Point) {
	step := to.Sub(from)
	size, reach := length(step), corner.X+corner.Y
	if size <= reach {
		return from, to
	}
	toCenter := corner.Mul(0.5).Sub(from)
	middle := (toCenter.X*step.X + toCenter.Y*step.Y) / size // how far along the line the rectangle's centre is
	at := func(distance float64) canvas.Point { return from.Add(step.Mul(min(max(distance, 0), size) / size)) }
	return at(middle - reach), at(middle + reach)
}
