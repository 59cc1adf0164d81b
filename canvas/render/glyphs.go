package render

import (
	"image"
	"image/color"
	"math"

	"puzzlebench/canvas"
)

// A board repeats a few characters thousands of times, so small ones are
// rasterised once for each quarter-pixel position and then stamped.
const (
	largestStamp = 64 // pixels to the em
	subpixels    = 4
)

type stampKey struct {
	glyph *glyph
	size  float64
	shift int
}

func (r *raster) text(origin canvas.Point, text string, size, _ float64, f *typeface, c color.NRGBA) {
	origin.Y = math.Round(origin.Y)
	for _, char := range text {
		g := f.glyph(char)
		cell := g.cell(size).Move(origin)
		switch area := r.pixelsOf(cell); {
		case area.Empty():
		case size <= largestStamp:
			left, fraction := math.Modf(origin.X + 1<<20) // the offset keeps the fraction positive
			key := stampKey{g, size, int(fraction * subpixels)}
			corner := g.cell(size).Min()
			r.stencil(r.stamp(key), image.Pt(int(left+corner.X)-1<<20, int(origin.Y+corner.Y)), c)
		default:
			r.trace(g, size, origin.Sub(canvas.Pt(float64(area.Min.X), float64(area.Min.Y))), area.Size())
			r.stencil(r.coverage(&r.mask), area.Min, c)
		}
		origin.X += g.advance * size
	}
}

// cell returns whole pixels around all that the glyph may paint, relative to its origin.
func (g *glyph) cell(size float64) canvas.Rect {
	overhang, above, below := math.Ceil(0.15*size)+1, math.Ceil(size), math.Ceil(0.3*size)
	return canvas.Rect{X: -overhang, Y: -above, W: math.Ceil(g.advance*size) + 2*overhang, H: above + below}
}

func (r *raster) stamp(key stampKey) *image.Alpha {
	if r.stamps[key] == nil {
		if r.stamps == nil {
			r.stamps = map[stampKey]*image.Alpha{}
		}
		cell := key.glyph.cell(key.size)
		origin := canvas.Pt(float64(key.shift)/subpixels-cell.X, -cell.Y)
		r.trace(key.glyph, key.size, origin, image.Pt(int(cell.W), int(cell.H)))
		r.stamps[key] = r.coverage(&image.Alpha{})
	}
	return r.stamps[key]
}

// trace draws a glyph's outline into an area of the given size.
func (r *raster) trace(g *glyph, size float64, origin canvas.Point, area image.Point) {
	r.outlines.Reset(area.X, area.Y)
	for _, s := range g.outline {
		control, to := origin.Add(s.control.Mul(size)), origin.Add(s.to.Mul(size))
		switch {
		case s.starts:
			r.outlines.MoveTo(float32(to.X), float32(to.Y))
		case s.curved:
			r.outlines.QuadTo(float32(control.X), float32(control.Y), float32(to.X), float32(to.Y))
		default:
			r.outlines.LineTo(float32(to.X), float32(to.Y))
		}
	}
}
