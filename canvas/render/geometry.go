package render

import (
	"math"

	"puzzlebench/canvas"
)

// flatness is how far, in pixels, a polygon may stray from the curve that it stands for.
const flatness = 0.05

// An arc is the part of a circle between two angles, in radians.
//
// It is drawn as a series of chords. A chord that spans a small angle θ
// strays from the circle by about radius × θ² / 8, which is called its sagitta.
type arc struct {
	center   canvas.Point
	radius   float64
	from, to float64
}

func (a arc) at(angle float64) canvas.Point { return onCircle(a.center, a.radius, angle) }

func onCircle(center canvas.Point, radius, angle float64) canvas.Point {
	sin, cos := math.Sincos(angle)
	return canvas.Pt(center.X+radius*cos, center.Y+radius*sin)
}

// appendPoints appends evenly spaced points along the arc, both ends included.
func (a arc) appendPoints(points []canvas.Point) []canvas.Point {
	const maxChords = 2048
	sweep := a.to - a.from
	chordsPerRadian := math.Sqrt(a.radius / (8 * flatness))
	chords := min(math.Ceil(math.Abs(sweep)*chordsPerRadian), maxChords)
	for i := 0.0; i < chords; i++ {
		points = append(points, a.at(a.from+sweep*i/chords))
	}
	return append(points, a.at(a.to))
}

// appendPointsNear is appendPoints for a circle of any size. It follows the arc closely only
// where that is near a rectangle.
func (a arc) appendPointsNear(points []canvas.Point, near canvas.Rect) []canvas.Point {
	points = append(points, a.at(a.from))
	return a.bisect(points, a.from, a.to, near)
}

// bisect halves the arc between two angles until each piece is flat or out of the way.
// It appends the end of each piece.
func (a arc) bisect(points []canvas.Point, from, to float64, near canvas.Rect) []canvas.Point {
	sweep := math.Abs(to - from)
	middle := (from + to) / 2
	sagitta := a.radius * sweep * sweep / 8
	halfLength := a.radius * sweep / 2
	if sagitta > flatness && canvas.Around(a.at(middle), halfLength).Overlaps(near) {
		points = a.bisect(points, from, middle, near)
		return a.bisect(points, middle, to, near)
	}
	return append(points, a.at(to))
}

// clipPolygon returns the part of a polygon inside r, by the method of Sutherland and Hodgman.
func clipPolygon(points []canvas.Point, r canvas.Rect) []canvas.Point {
	points = clipToEdge(points, func(p canvas.Point) float64 { return p.X - r.X })
	points = clipToEdge(points, func(p canvas.Point) float64 { return p.Y - r.Y })
	points = clipToEdge(points, func(p canvas.Point) float64 { return r.X + r.W - p.X })
	return clipToEdge(points, func(p canvas.Point) float64 { return r.Y + r.H - p.Y })
}

// clipToEdge returns the part of a polygon on one side of a straight edge.
// The function distance says how far a point is from the edge, and is negative on the other side.
func clipToEdge(points []canvas.Point, distance func(canvas.Point) float64) []canvas.Point {
	kept := make([]canvas.Point, 0, len(points)+2)
	for i, p := range points {
		next := points[(i+1)%len(points)]
		here, there := distance(p), distance(next)
		if here >= 0 {
			kept = append(kept, p)
		}
		if (here < 0) != (there < 0) {
			crossing := p.Add(next.Sub(p).Mul(here / (here - there)))
			kept = append(kept, crossing)
		}
	}
	return kept
}

// boundsOf returns the smallest rectangle around one or more points.
func boundsOf(points ...canvas.Point) canvas.Rect {
	low, high := points[0], points[0]
	for _, p := range points[1:] {
		// The builtins min and max take care over NaN, which adds 5% to BenchmarkFrame on Sierpinski.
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

// length returns the length of a step. Pixels are never so far apart as to need the care of [math.Hypot].
func length(dx, dy float64) float64 { return math.Sqrt(dx*dx + dy*dy) }

// clampInt returns the whole part of v, kept between low and high. NaN gives low.
func clampInt(v float64, low, high int) int {
	switch {
	case v >= float64(high):
		return high
	case v > float64(low):
		return int(v)
	}
	return low
}

// clamp01 returns v kept between 0 and 1. NaN gives 0.
func clamp01(v float64) float64 {
	switch {
	case v > 1:
		return 1
	case v > 0:
		return v
	}
	return 0
}
