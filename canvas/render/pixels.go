package render

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"

	"puzzlebench/canvas"
)

// A raster is the surface that paints one band of an image, with anti-aliasing.
type raster struct {
	dst  *image.RGBA
	band image.Rectangle

	outlines vector.Rasterizer
	mask     image.Alpha
	stamps   map[stampKey]*image.Alpha
}

// pixelsOf returns the pixels of the band that a rectangle touches.
func (r *raster) pixelsOf(bounds canvas.Rect) image.Rectangle {
	return image.Rectangle{
		Min: image.Pt(r.column(bounds.X), r.row(bounds.Y)),
		Max: image.Pt(r.column(math.Ceil(bounds.X+bounds.W)), r.row(math.Ceil(bounds.Y+bounds.H))),
	}
}

// column returns the pixel that holds x, or the nearer edge of the band.
func (r *raster) column(x float64) int { return clamp(x, r.band.Min.X, r.band.Max.X) }
func (r *raster) row(y float64) int    { return clamp(y, r.band.Min.Y, r.band.Max.Y) }

func clamp(v float64, low, high int) int {
	switch {
	case v >= float64(high):
		return high
	case v > float64(low):
		return int(v)
	}
	return low
}

func (r *raster) clear(c color.NRGBA) {
	for y := r.band.Min.Y; y < r.band.Max.Y; y++ {
		row := r.pixels(y, r.band.Min.X, r.band.Max.X)
		if c.A < 0xff {
			clear(row)
		}
		r.span(y, r.band.Min.X, r.band.Max.X, c)
	}
}

func (r *raster) pixels(y, from, to int) []byte {
	start := r.dst.PixOffset(from, y)
	return r.dst.Pix[start : start+4*(to-from)]
}

// span paints whole pixels in one row.
func (r *raster) span(y, from, to int, c color.NRGBA) {
	if from >= to || c.A == 0 {
		return
	}
	row, source := r.pixels(y, from, to), opaque(c)
	if c.A < 0xff {
		for weight := weightOf(c.A, 0xff); len(row) >= 4; row = row[4:] {
			blend(row, source, weight)
		}
		return
	}
	const shortRun = 64 // bytes; past this, doubling with copy is quicker
	done := 0
	for ; done < min(len(row), shortRun); done += 4 {
		binary.LittleEndian.PutUint32(row[done:], source)
	}
	for done < len(row) {
		done += copy(row[done:], row[:done])
	}
}

// dot paints the given share of one pixel.
func (r *raster) dot(x, y int, c color.NRGBA, share float64) {
	if share > 0 {
		blend(r.dst.Pix[r.dst.PixOffset(x, y):], opaque(c), weightOf(c.A, uint8(unit(share)*0xff+0.5)))
	}
}

func unit(v float64) float64 {
	switch {
	case v > 1:
		return 1
	case v > 0:
		return v
	}
	return 0
}

// stencil paints through a mask whose top-left corner lies at the given pixel.
func (r *raster) stencil(mask *image.Alpha, at image.Point, c color.NRGBA) {
	area, source := mask.Rect.Add(at).Intersect(r.band), opaque(c)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := r.pixels(y, area.Min.X, area.Max.X)
		for x, cover := range mask.Pix[mask.PixOffset(area.Min.X-at.X, y-at.Y):][:area.Dx()] {
			if cover != 0 {
				blend(row[4*x:], source, weightOf(c.A, cover))
			}
		}
	}
}

func opaque(c color.NRGBA) uint32 { return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | 0xff<<24 }

// weightOf multiplies two fractions of 255 into a fraction of 256.
func weightOf(alpha, cover uint8) uint32 { return (uint32(alpha)*uint32(cover)*258 + 0x8000) >> 16 }

// blend mixes source into the first pixel of row, two channels at a time.
func blend(row []byte, source, weight uint32) {
	const even, half = 0x00ff00ff, 0x00800080
	old := binary.LittleEndian.Uint32(row)
	redBlue := (source&even*weight + old&even*(256-weight) + half) >> 8 & even
	greenAlpha := (source>>8&even*weight + old>>8&even*(256-weight) + half) &^ even
	binary.LittleEndian.PutUint32(row, redBlue|greenAlpha)
}
