package figure

import (
	"math"
	"math/cmplx"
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
	baseCount
)

// A baseShape is a base in its own units, with y pointing down.
type baseShape struct {
	corners []complex128 // clockwise; a disc has enough to look round while it is small
	area    float64
	around  disc
}

const branchFoot, branchTip = 0.11, 0.08 // widths

var baseShapes = [baseCount]baseShape{
	Branch: {
		corners: []complex128{-branchFoot / 2, -branchTip/2 - 1i, branchTip/2 - 1i, branchFoot / 2},
		area:    (branchFoot + branchTip) / 2,
		around:  disc{center: -0.5i, radius: math.Hypot(0.5, branchFoot/2)},
	},
	Segment: {
		corners: []complex128{0, 1},
		around:  disc{center: 0.5, radius: 0.5},
	},
	Square: {
		corners: []complex128{0.5 - 0.5i, 0.5 + 0.5i, -0.5 + 0.5i, -0.5 - 0.5i},
		area:    1,
		around:  disc{radius: math.Sqrt2 / 2},
	},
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
}

// roundOutline is the outline of a [Disc] at any size.
var roundOutline = regularPolygon(96, 0.5)

// regularPolygon returns corners on a circle, clockwise from the top.
func regularPolygon(count int, radius float64) []complex128 {
	corners := make([]complex128, count)
	for i := range corners {
		corners[i] = cmplx.Rect(radius, 2*math.Pi*float64(i)/float64(count)-math.Pi/2)
	}
	return corners
}

// isStroke reports whether the shape is long and thin, and so is never drawn thinner than a line.
func (b Base) isStroke() bool { return b == Branch || b == Segment }
