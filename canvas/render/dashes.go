package render

// This file paints many short, thin lines at once. Each is cut into pieces of at most a pixel, and a piece's area is
// shared among the four pixels around it. That avoids measuring each nearby pixel's distance from each line.

import (
	"image"
	"image/color"
	"math"
	"slices"

	"puzzlebench/canvas"
)

// The largest dashes, in pixels, that are painted in pieces.
const widestDash, longestDash = 2, 64

func (r *raster) dashes(ends []canvas.Point, bounds canvas.Rect, stroke pen) {
	if stroke.width > widestDash {
		r.polygons(dashOutlines(ends, stroke.width), dashCorners, stroke.color)
		return
	}
	r.thinLines(ends, 2, r.pixelsOf(bounds.Inset(-1)), stroke)
}

// thinLines paints, within an area, the lines from every stride-th point to the point after it.
func (r *raster) thinLines(points []canvas.Point, stride int, area image.Rectangle, stroke pen) {
	if area.Empty() {
		return
	}
	// The ink has a margin of a pixel all round, so that a piece at the edge needs no special case.
	r.ink.reset(area.Inset(-1))
	top, bottom := float64(area.Min.Y-widestDash), float64(area.Max.Y+widestDash)
	for i := 0; i+1 < len(points); i += stride {
		from, to := points[i], points[i+1]
		if from.Y < top && to.Y < top || from.Y > bottom && to.Y > bottom {
			continue
		}
		step := to.Sub(from)
		size := length(step.X, step.Y)
		if size > longestDash {
			r.segment(from, to, stroke)
			continue
		}
		pieces := math.Ceil(size)
		step = step.Mul(1 / pieces)
		pieceArea := stroke.width * size / pieces
		for piece := 0.5; piece < pieces; piece++ {
			r.ink.add(from.Add(step.Mul(piece)), pieceArea)
		}
	}
	r.blendInk(area, stroke.color)
}

// ink adds up how much of each pixel in a rectangle is covered.
type ink struct {
	rect     image.Rectangle
	coverage []float32 // row by row
}

func (k *ink) reset(rect image.Rectangle) {
	k.rect = rect
	size := rect.Dx() * rect.Dy()
	k.coverage = slices.Grow(k.coverage[:0], size)[:size]
	clear(k.coverage)
}

// add shares an area among the four pixels whose centres are around a point, unless one of them is outside.
func (k *ink) add(at canvas.Point, area float64) {
	width, height := k.rect.Dx(), k.rect.Dy()
	x, y := at.X-pixelCenter(k.rect.Min.X), at.Y-pixelCenter(k.rect.Min.Y)
	if inside := x >= 0 && y >= 0 && x < float64(width-1) && y < float64(height-1); !inside {
		return
	}
	column, row := int(x), int(y)
	right := float32(x - float64(column))
	lower := float32(area * (y - float64(row)))
	upper := float32(area) - lower

	i := row*width + column
	k.coverage[i] += upper * (1 - right)
	k.coverage[i+1] += upper * right
	k.coverage[i+width] += lower * (1 - right)
	k.coverage[i+width+1] += lower * right
}

func (r *raster) blendInk(area image.Rectangle, c color.NRGBA) {
	source := packOpaque(c)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := r.pixels(y, area.Min.X, area.Max.X)
		start := (y-r.ink.rect.Min.Y)*r.ink.rect.Dx() + area.Min.X - r.ink.rect.Min.X
		for x, coverage := range r.ink.coverage[start : start+area.Dx()] {
			if coverage > 0 {
				blend(row[bytesPerPixel*x:], source, weightOf(c.A, uint8(clamp01(float64(coverage))*fullCoverage+0.5)))
			}
		}
	}
}

const dashCorners = 4

// dashOutlines returns the corners of the rectangle that each dash covers. The ends of the dashes come in pairs.
func dashOutlines(ends []canvas.Point, width float64) []canvas.Point {
	corners := make([]canvas.Point, 0, 2*len(ends))
	for pair := range slices.Chunk(ends, 2) {
		from, to := pair[0], pair[1]
		step := to.Sub(from)
		across := canvas.Pt(-step.Y, step.X).Mul(width / 2 / max(length(step.X, step.Y), math.SmallestNonzeroFloat32))
		corners = append(corners, from.Sub(across), to.Sub(across), to.Add(across), from.Add(across))
	}
	return corners
}
