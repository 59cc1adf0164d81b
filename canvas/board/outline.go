package board

// This file draws the outline of a card. Every outline runs clockwise.

import (
	"math"

	"puzzlebench/canvas"
)

// cardOutline returns a rectangle with its top-left corner bevelled, its other corners rounded, and a notch in its
// top edge. The bevel and the notch show which way up a card goes. The bevel alone is not enough, because a square
// card that is flipped over its diagonal has the bevel in the same place.
//
// The points in bottom are added along the bottom edge, from right to left, to make a tab.
func cardOutline(r canvas.Rect, bevel, radius float64, bottom ...canvas.Point) []canvas.Point {
	low, high := r.Inset(radius).Min(), r.Inset(radius).Max()
	notch := canvas.Pt(high.X-0.65*bevel, r.Y)
	depth := 0.45 * bevel

	points := []canvas.Point{
		canvas.Pt(r.X, r.Y+bevel),
		canvas.Pt(r.X+bevel, r.Y),
		notch.Add(canvas.Pt(-depth, 0)),
		notch.Add(canvas.Pt(0, depth)),
		notch.Add(canvas.Pt(depth, 0)),
	}
	points = appendCorner(points, canvas.Pt(high.X, low.Y), radius, -math.Pi/2)
	points = appendCorner(points, high, radius, 0)
	points = append(points, bottom...)
	return appendCorner(points, canvas.Pt(low.X, high.Y), radius, math.Pi/2)
}

// appendCorner appends a quarter of a circle, which starts at an angle clockwise from three o'clock.
func appendCorner(points []canvas.Point, center canvas.Point, radius, start float64) []canvas.Point {
	const steps = 8
	for step := range steps + 1 {
		direction := unitStep(start + float64(step)/steps*math.Pi/2)
		points = append(points, center.Add(direction.Mul(radius)))
	}
	return points
}

// grown returns an outline with every edge moved outwards by a distance.
func grown(outline []canvas.Point, distance float64) []canvas.Point {
	outwards := func(from, to canvas.Point) canvas.Point {
		along := to.Sub(from)
		return perpendicular(along).Mul(-1 / math.Hypot(along.X, along.Y))
	}
	count := len(outline)
	moved := make([]canvas.Point, count)
	for i, p := range outline {
		a := outwards(outline[(i+count-1)%count], p)
		b := outwards(p, outline[(i+1)%count])
		mitre := a.Add(b).Mul(1 / (1 + a.X*b.X + a.Y*b.Y))
		moved[i] = p.Add(mitre.Mul(distance))
	}
	return moved
}
