package render

import (
	"math"

	"puzzlebench/canvas"
)

// flatness is how far, in pixels, a polygon may stray from the curve that it stands for.
const flatness = 0.05

func boundsOf(points []canvas.Point) canvas.Rect {
	low, high := points[0], points[0]
	for _, p := range points[1:] {
		// The builtins min and max cost three times as much here, for their care over NaN.
		if p.X < low.X {
			low.X = p.X
		} else if p.X > high.X {
			high.X = p.X
		}
		if p.Y < low.Y {
			low.Y = p.Y
		} else if p.Y > high.Y {
			high.Y = p.Y
		}
	}
	return canvas.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}

func onCircle(center canvas.Point, radius, angle float64) canvas.Point {
	sin, cos := math.Sincos(angle)
	return canvas.Pt(center.X+radius*cos, center.Y+radius*sin)
}

// appendArc appends points along an arc, both ends included.
func appendArc(points []canvas.Point, center canvas.Point, radius, from, to float64) []canvas.Point {
	const mostSteps = 2048
	steps := min(math.Ceil(math.Abs(to-from)*math.Sqrt(radius/(8*flatness))), mostSteps)
	for i := 0.0; i < steps; i++ {
		points = append(points, onCircle(center, radius, from+(to-from)*i/steps))
	}
	return append(points, onCircle(center, radius, to))
}

// appendNearArc is appendArc for circles of any size: it halves the arc until it is flat, but only near a rectangle.
func appendNearArc(points []canvas.Point, center canvas.Point, radius, from, to float64, near canvas.Rect) []canvas.Point {
	var halve func(from, to float64)
	halve = func(from, to float64) {
		sweep, middle := math.Abs(to-from), (from+to)/2
		bulge := radius * sweep * sweep / 8
		if bulge > flatness && canvas.Around(onCircle(center, radius, middle), radius*sweep/2).Overlaps(near) {
			halve(from, middle)
			halve(middle, to)
			return
		}
		points = append(points, onCircle(center, radius, to))
	}
	points = append(points, onCircle(center, radius, from))
	halve(from, to)
	return points
}

// clipPolygon returns the part of a polygon inside r, by the method of Sutherland and Hodgman.
func clipPolygon(points []canvas.Point, r canvas.Rect) []canvas.Point {
	for _, depthInside := range [4]func(canvas.Point) float64{
		func(p canvas.Point) float64 { return p.X - r.X },
		func(p canvas.Point) float64 { return p.Y - r.Y },
		func(p canvas.Point) float64 { return r.X + r.W - p.X },
		func(p canvas.Point) float64 { return r.Y + r.H - p.Y },
	} {
		kept := make([]canvas.Point, 0, len(points)+2)
		for i, p := range points {
			next := points[(i+1)%len(points)]
			here, there := depthInside(p), depthInside(next)
			if here >= 0 {
				kept = append(kept, p)
			}
			if (here < 0) != (there < 0) {
				kept = append(kept, p.Add(next.Sub(p).Mul(here/(here-there))))
			}
		}
		points = kept
	}
	return points
}
