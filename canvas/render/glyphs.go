package render

// A board repeats a few characters thousands of times. So a small glyph is rasterised once for each
// quarter of a pixel at which it may start, and its mask is kept. Without this cache, BenchmarkDrag
// takes a sixth longer on a large board.
//
// A large glyph is not cached. Each band rasterises only the part of it that lies in the band.

import (
	"image"
	"image/color"
	"math"

	"puzzlebench/canvas"
	"puzzlebench/canvas/internal/typeset"
)

const (
	maxCachedSize = 64 // in pixels to the em
	subpixels     = 4  // how many starting points in a pixel have masks of their own
)

// A glyphKey identifies a cached mask.
type glyphKey struct {
	glyph    *typeset.Glyph
	size     float64
	subpixel int
}

func (r *raster) text(run textRun) {
	r.missing.check(run)
	for g, origin := range run.line.Glyphs(run.origin, run.size) {
		origin.Y = math.Round(origin.Y)
		r.glyph(g, origin, run.size, run.color)
	}
}

// glyph paints one glyph, whose baseline must be on a pixel boundary.
func (r *raster) glyph(g *typeset.Glyph, origin canvas.Point, size float64, c color.NRGBA) {
	bounds := glyphBounds(g, size)
	area := r.pixelsOf(bounds.Move(origin))
	if area.Empty() || size > maxVectorSize {
		return
	}

	if g.Picture != nil {
		r.emoji(g, origin, size, c.A)
		return
	}
	if size > maxCachedSize {
		r.traceGlyph(g, origin.Sub(pointOf(area.Min)), size, area.Size())
		r.rasterize(&r.mask)
		r.blendMask(&r.mask, area.Min, c)
		return
	}

	// The bias keeps the fraction positive when a glyph starts left of the image.
	const bias = 1 << 20
	column, fraction := math.Modf(origin.X + bias)
	mask := r.glyphMask(glyphKey{glyph: g, size: size, subpixel: int(fraction * subpixels)})
	corner := image.Pt(int(column+bounds.X)-bias, int(origin.Y+bounds.Y))
	r.blendMask(mask, corner, c)
}

// glyphMask returns the coverage of all of a glyph's bounds.
func (r *raster) glyphMask(key glyphKey) *image.Alpha {
	if mask, ok := r.glyphMasks[key]; ok {
		return mask
	}
	bounds := glyphBounds(key.glyph, key.size)
	origin := canvas.Pt(float64(key.subpixel)/subpixels-bounds.X, -bounds.Y)
	r.traceGlyph(key.glyph, origin, key.size, image.Pt(int(bounds.W), int(bounds.H)))

	mask := new(image.Alpha)
	r.rasterize(mask)
	r.glyphMasks[key] = mask
	return mask
}

// traceGlyph resets the rasterizer to the size of a mask, and gives it a glyph's outline as its path.
func (r *raster) traceGlyph(g *typeset.Glyph, origin canvas.Point, size float64, maskSize image.Point) {
	r.rasterizer.Reset(maskSize.X, maskSize.Y)
	for s := range g.Path(origin, size) {
		x1, y1 := float32s(s.Control1)
		x2, y2 := float32s(s.Control2)
		x, y := float32s(s.To)
		switch s.Op {
		case typeset.MoveTo:
			r.rasterizer.MoveTo(x, y)
		case typeset.LineTo:
			r.rasterizer.LineTo(x, y)
		case typeset.QuadTo:
			r.rasterizer.QuadTo(x1, y1, x, y)
		case typeset.CubeTo:
			r.rasterizer.CubeTo(x1, y1, x2, y2, x, y)
		}
	}
}

// glyphBounds returns whole pixels around all that a glyph may paint, relative to its origin.
func glyphBounds(g *typeset.Glyph, size float64) canvas.Rect {
	above, below := math.Ceil(g.Ascent*size), math.Ceil(g.Descent*size)
	overhang := math.Ceil(g.Overhang*size) + 1
	return canvas.Rect{X: -overhang, Y: -above, W: math.Ceil(g.Advance*size) + 2*overhang, H: above + below}
}
