package render

// This file paints wide convex polygons like circles: the inside in spans, and only the edge pixel by pixel.
// Painting them through a mask makes BenchmarkFrame several times as slow when it zooms in on turned squares.

import (
	"image"
	"image/color"
	"math"

	"puzzlebench/canvas"
)

const (
	leastConvexWidth = 32 // in pixels; a mask is as quick for a narrower polygon
	mostConvexSides  = 8
)

// A side is the line through a side of a convex polygon.
type side struct {
	start  canvas.Point
	inward canvas.Point // of length 1
}

// depth returns how far a point is inside the line.
func (s side) depth(p canvas.Point) float64 {
	return (p.X-s.start.X)*s.inward.X + (p.Y-s.start.Y)*s.inward.Y
}

// convexSides appends a polygon's sides. It reports false unless the polygon is convex and has an area.
func convexSides(sides []side, corners []canvas.Point) ([]side, bool) {
	const tolerance = 1e-6 // in pixels
	twiceArea := 0.0
	from := corners[len(corners)-1]
	for _, to := range corners {
		twiceArea += from.X*to.Y - to.X*from.Y
		from = to
	}

	for _, to := range corners {
		step := to.Sub(from)
		size := length(step.X, step.Y)
		if size > tolerance {
			inward := canvas.Pt(-step.Y, step.X).Mul(math.Copysign(1/size, twiceArea))
			sides = append(sides, side{start: from, inward: inward})
		}
		from = to
	}
	for _, s := range sides {
		for _, corner := range corners {
			if s.depth(corner) < -tolerance {
				return nil, false
			}
		}
	}
	return sides, math.Abs(twiceArea) > tolerance && !math.IsInf(twiceArea, 0)
}

// convex paints a polygon within an area if it is wide and convex, and reports whether it is.
func (r *raster) convex(corners []canvas.Point, area image.Rectangle, fill color.NRGBA) bool {
	if area.Dx() < leastConvexWidth || len(corners) > mostConvexSides {
		return false
	}
	sides, ok := convexSides(make([]side, 0, mostConvexSides), corners)
	if !ok {
		return false
	}

	for y := area.Min.Y; y < area.Max.Y; y++ {
		left, right := columnsWithin(sides, -halfPixel, y, area.Min.X, area.Max.X)
		solidLeft, solidRight := columnsWithin(sides, halfPixel, y, left, right)
		r.convexEdge(sides, y, left, solidLeft, fill)
		r.span(y, solidLeft, solidRight, fill)
		r.convexEdge(sides, y, solidRight, right, fill)
	}
	return true
}

// columnsWithin narrows a range of pixels in row y to those whose centres are at least some depth inside every side.
func columnsWithin(sides []side, depth float64, y, from, to int) (int, int) {
	for _, s := range sides {
		lack := depth - s.depth(canvas.Pt(pixelCenter(0), pixelCenter(y)))
		switch {
		case s.inward.X > 0:
			from = clampInt(math.Ceil(lack/s.inward.X), from, to)
		case s.inward.X < 0:
			to = clampInt(math.Floor(lack/s.inward.X)+1, from, to)
		case lack > 0:
			return from, from
		}
	}
	return from, to
}

// convexEdge paints a range of pixels in row y, each by how much of it the polygon covers.
func (r *raster) convexEdge(sides []side, y, from, to int, fill color.NRGBA) {
	for x := from; x < to; x++ {
		r.blendPixel(x, y, fill, convexCoverage(sides, canvas.Pt(pixelCenter(x), pixelCenter(y))))
	}
}

// convexCoverage estimates how much of a pixel is inside the polygon. It subtracts what the nearest side cuts off,
// and then what one other side cuts off. The second side counts for nothing if it faces the same way as the first,
// and counts fully if the two face each other.
func convexCoverage(sides []side, center canvas.Point) float64 {
	nearest := sides[0]
	for _, s := range sides[1:] {
		if s.depth(center) < nearest.depth(center) {
			nearest = s
		}
	}
	further := 0.0
	for _, s := range sides {
		share := edgeCoverage(0, s.depth(center))
		if share > 0 {
			alike := s.inward.X*nearest.inward.X + s.inward.Y*nearest.inward.Y
			further = max(further, share*(1-alike)/2)
		}
	}
	return 1 - edgeCoverage(0, nearest.depth(center)) - further
}
