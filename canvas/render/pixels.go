package render

// These methods are the only ones that write to a raster's pixels. A pixel is handled as one uint32,
// with red in the lowest byte and alpha in the highest, which is the order of image.RGBA.

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"

	"puzzlebench/canvas"
)

const (
	bytesPerPixel = 4
	fullCoverage  = 0xff // in a mask
	fullWeight    = 256  // in a blend; a power of two, so that dividing by it is a shift
)

// clear sets the whole band to one colour.
func (r *raster) clear(c color.NRGBA) {
	for y := r.band.Min.Y; y < r.band.Max.Y; y++ {
		if c.A < fullAlpha {
			clear(r.pixels(y, r.band.Min.X, r.band.Max.X))
		}
		r.span(y, r.band.Min.X, r.band.Max.X, c)
	}
}

// span paints the whole pixels of row y from one column up to, but not including, another.
func (r *raster) span(y, from, to int, c color.NRGBA) {
	if from >= to || c.A == 0 {
		return
	}
	row := r.pixels(y, from, to)
	source := packOpaque(c)
	if c.A == fullAlpha {
		fillRow(row, source)
		return
	}
	weight := weightOf(c.A, fullCoverage)
	for ; len(row) >= bytesPerPixel; row = row[bytesPerPixel:] {
		blend(row, source, weight)
	}
}

// fillRow sets every pixel of row. It sets the first few one by one, and then doubles what is set
// with copy. A loop over all the pixels makes BenchmarkFrame up to five times as slow.
func fillRow(row []byte, pixel uint32) {
	const firstFew = 16 * bytesPerPixel // copying from the first pixel adds about 7% to BenchmarkDrag/10x10
	done := 0
	for ; done < min(len(row), firstFew); done += bytesPerPixel {
		binary.LittleEndian.PutUint32(row[done:], pixel)
	}
	for done < len(row) {
		done += copy(row[done:], row[:done])
	}
}

// blendPixel paints one pixel with a coverage from 0 to 1.
func (r *raster) blendPixel(x, y int, c color.NRGBA, coverage float64) {
	if coverage > 0 {
		rounded := uint8(clamp01(coverage)*fullCoverage + 0.5)
		blend(r.dst.Pix[r.dst.PixOffset(x, y):], packOpaque(c), weightOf(c.A, rounded))
	}
}

// blendMask paints through a mask of coverage, whose top-left corner lies at the given pixel.
func (r *raster) blendMask(mask *image.Alpha, at image.Point, c color.NRGBA) {
	area := mask.Rect.Add(at).Intersect(r.band)
	source := packOpaque(c)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := r.pixels(y, area.Min.X, area.Max.X)
		start := mask.PixOffset(area.Min.X-at.X, y-at.Y)
		for x, coverage := range mask.Pix[start : start+area.Dx()] {
			if coverage != 0 {
				blend(row[bytesPerPixel*x:], source, weightOf(c.A, coverage))
			}
		}
	}
}

// blend mixes source into the first pixel of row, with a weight from 0 to fullWeight.
//
// It mixes two channels with each multiplication: with a byte of zeros between them, one cannot
// overflow into the other. A loop over the channels makes BenchmarkDrag up to half as slow again.
func blend(row []byte, source, weight uint32) {
	const (
		evenBytes = 0x00ff00ff
		half      = 0x00800080 // of fullWeight, in both channels, to round to the nearest
	)
	old := binary.LittleEndian.Uint32(row)
	oldWeight := fullWeight - weight
	redBlue := (source&evenBytes)*weight + (old&evenBytes)*oldWeight + half
	greenAlpha := (source>>8&evenBytes)*weight + (old>>8&evenBytes)*oldWeight + half

	// Each result is the high byte of its sum, which is where green and alpha belong already.
	binary.LittleEndian.PutUint32(row, (redBlue>>8&evenBytes)|(greenAlpha&^evenBytes))
}

// weightOf multiplies two fractions of 255 into a fraction of fullWeight, rounded to the nearest.
func weightOf(alpha, coverage uint8) uint32 {
	const (
		one   = 1 << 16 // in fixed point
		scale = one * fullWeight / (fullAlpha * fullCoverage)
	)
	return (uint32(alpha)*uint32(coverage)*scale + one/2) / one
}

// packOpaque returns a colour as a pixel, with full alpha. Its own alpha goes into the weight of a blend.
func packOpaque(c color.NRGBA) uint32 {
	return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | fullAlpha<<24
}

// pixels returns the bytes of row y from one column up to, but not including, another.
func (r *raster) pixels(y, from, to int) []byte {
	start := r.dst.PixOffset(from, y)
	return r.dst.Pix[start : start+bytesPerPixel*(to-from)]
}

// pixelsOf returns the pixels of the band that a rectangle touches.
func (r *raster) pixelsOf(rect canvas.Rect) image.Rectangle {
	end := rect.Max()
	return image.Rectangle{
		Min: image.Pt(r.column(rect.X), r.row(rect.Y)),
		Max: image.Pt(r.column(math.Ceil(end.X)), r.row(math.Ceil(end.Y))),
	}
}

// column returns the column that holds x, or the nearer edge of the band.
func (r *raster) column(x float64) int { return clampInt(x, r.band.Min.X, r.band.Max.X) }

// row returns the row that holds y, or the nearer edge of the band.
func (r *raster) row(y float64) int { return clampInt(y, r.band.Min.Y, r.band.Max.Y) }
