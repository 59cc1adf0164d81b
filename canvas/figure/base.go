package figure

import (
	"math"

	"puzzlebench/canvas"
)

// A Base is the shape that a [SelfSimilar] figure repeats. Each is one unit long.
type Base int

// The base shapes.
const (
	Branch   Base = iota // goes up from its origin, and tapers
	Segment              // goes right from its origin, and is as thin at any zoom
	Square               // is centred on its origin, as are the rest
	Triangle             // is equilateral, and points up
	Disc
	// Curve is a single line through the origins of the calls of level 0, in order, as in Hilbert's curve. Its outline
	// is a square, which is not drawn.
	Curve
	baseCount
)

// A baseShape is a base in its own units, with y pointing down.
type baseShape struct {
	corners []canvas.Point // clockwise; a disc has enough to look round while it is small
	area    float64
	around  disc
}

const branchFoot, branchTip = 0.11, 0.08 // widths

var unitSquare = baseShape{
	corners: []canvas.Point{{X: 0.5, Y: -0.5}, {X: 0.5, Y: 0.5}, {X: -0.5, Y: 0.5}, {X: -0.5, Y: -0.5}},
	area:    1,
	around:  disc{radius: math.Sqrt2 / 2},
}

var baseShapes = [baseCount]baseShape{
	Branch: {
		corners: []canvas.Point{
			{X: -branchFoot / 2}, {X: -branchTip / 2, Y: -1}, {X: branchTip / 2, Y: -1}, {X: branchFoot / 2},
		},
		area:   (branchFoot + branchTip) / 2,
		around: disc{center: canvas.Pt(0, -0.5), radius: math.Hypot(0.5, branchFoot/2)},
	},
	Segment: {
		corners: []canvas.Point{{}, {X: 1}},
		around:  disc{center: canvas.Pt(0.5, 0), radius: 0.5},
	},
	Square: unitSquare,
	Triangle: {
		corners: regularPolygon(3, 2*triangleHeight/3),
		area:    triangleHeight / 2,
		around:  disc{radius: 2 * triangleHeight / 3},
	},
	Disc: {
		corners: regularPolygon(8, 0.525), // an octagon with the disc's area
		area:    math.Pi / 4,
		around:  disc{radius: 0.5},
	},
	Curve: unitSquare,
}

// roundOutline is the outline of a [Disc] at any size.
var roundOutline = regularPolygon(96, 0.5)

// regularPolygon returns corners on a circle, clockwise from the top.
func regularPolygon(count int, radius float64) []canvas.Point {
	corners := make([]canvas.Point, count)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(count))
		corners[i] = canvas.Pt(radius*sin, -radius*cos)
	}
	return corners
}

// outline returns the corners of the shape when it is large.
func (b Base) outline() []canvas.Point {
	if b < 0 || b >= baseCount || b == Disc {
		return roundOutline
	}
	return baseShapes[b].corners
}

// isStroke reports whether the shape is long and thin.
func (b Base) isStroke() bool { return b == Branch || b == Segment }
