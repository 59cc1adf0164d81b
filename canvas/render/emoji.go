package render

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"puzzlebench/canvas"
	"puzzlebench/canvas/internal/typeset"
)

// pictureArea returns where the picture of a glyph goes.
func pictureArea(g *typeset.Glyph, origin canvas.Point, size float64) canvas.Rect {
	corner := origin.Add(g.PictureArea.Min().Mul(size))
	return canvas.Rect{X: corner.X, Y: corner.Y, W: g.PictureArea.W * size, H: g.PictureArea.H * size}
}

// emoji paints a glyph that is a picture. A small one is scaled once and then cached.
func (r *raster) emoji(g *typeset.Glyph, origin canvas.Point, size float64, alpha uint8) {
	area := pictureArea(g, origin, size)
	band := r.dst.SubImage(r.band).(*image.RGBA)
	opacity := image.NewUniform(color.Alpha{A: alpha})
	source := g.Picture.Rect

	if size > maxCachedSize {
		toBand := f64.Aff3{
			area.W / float64(source.Dx()), 0, area.X,
			0, area.H / float64(source.Dy()), area.Y,
		}
		draw.BiLinear.Transform(band, toBand, g.Picture, source, draw.Over, &draw.Options{SrcMask: opacity})
		return
	}

	key := glyphKey{glyph: g, size: size}
	scaled := r.scaledEmoji[key]
	if scaled == nil {
		scaled = image.NewRGBA(image.Rect(0, 0, wholePixels(area.W), wholePixels(area.H)))
		draw.BiLinear.Scale(scaled, scaled.Rect, g.Picture, source, draw.Src, nil)
		r.scaledEmoji[key] = scaled
	}
	corner := image.Pt(int(math.Round(area.X)), int(math.Round(area.Y)))
	draw.DrawMask(band, scaled.Rect.Add(corner), scaled, image.Point{}, opacity, image.Point{}, draw.Over)
}
