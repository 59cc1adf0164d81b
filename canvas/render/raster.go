package render

// Round shapes are painted from each pixel's distance to their edge, which is
// exact at any size, and only along that edge: the inside is filled in runs.

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"puzzlebench/canvas"
)

func (r *raster) group(_ string, draw func()) { draw() }

func (r *raster) circle(center canvas.Point, radius float64, fill color.NRGBA, outline pen) {
	r.ring(center, 0, radius, fill)
	if outline.visible() {
		r.ring(center, radius-outline.width/2, radius+outline.width/2, outline.color)
	}
}

// ring paints between two circles. An inner radius of 0 or less makes it a disc.
func (r *raster) ring(center canvas.Point, inner, outer float64, c color.NRGBA) {
	if c.A == 0 {
		return
	}
	for y, end := r.row(center.Y-outer-0.5), r.row(center.Y+outer+1.5); y < end; y++ {
		dy := float64(y) + 0.5 - center.Y
		// within returns the pixels of this row whose centres are within a radius.
		within := func(radius float64) (from, to int) {
			half := 0.0
			if radius > math.Abs(dy) {
				half = math.Sqrt(radius*radius - dy*dy)
			}
			return r.column(center.X - half + 0.5), r.column(center.X + half + 0.5)
		}
		edge := func(from, to int) {
			for x := from; x < to; x++ {
				dx := float64(x) + 0.5 - center.X
				distance := math.Sqrt(dx*dx + dy*dy)
				r.dot(x, y, c, discShare(outer, distance)-discShare(inner, distance))
			}
		}
		from, to := within(outer + 0.5)
		if outer-max(inner, 0) < 2 && outer < 4 {
			edge(from, to)
			continue
		}
		solidFrom, solidTo := within(outer - 0.5)
		if inner <= 0 {
			edge(from, solidFrom)
			r.span(y, solidFrom, solidTo, c)
			edge(solidTo, to)
			continue
		}
		rimFrom, rimTo := within(inner + 0.5)
		holeFrom, holeTo := within(inner - 0.5)
		solidFrom, solidTo = min(solidFrom, rimFrom), max(solidTo, rimTo)
		edge(from, solidFrom)
		r.span(y, solidFrom, rimFrom, c)
		edge(rimFrom, holeFrom)
		edge(holeTo, rimTo)
		r.span(y, rimTo, solidTo, c)
		edge(solidTo, to)
	}
}

// discShare returns how much of a pixel a disc covers. A disc smaller than a pixel fades with its area.
func discShare(radius, distance float64) float64 {
	const onePixel = 0.564 // the radius of a disc of area 1
	if radius <= 0 {
		return 0
	}
	if radius < onePixel {
		return unit(onePixel+0.5-distance) * radius * radius / (onePixel * onePixel)
	}
	return unit(radius + 0.5 - distance)
}

// snap moves a rectangle's edges to the nearest pixel boundaries.
func snap(b canvas.Rect) canvas.Rect {
	x, y := math.Floor(b.X+0.5), math.Floor(b.Y+0.5)
	return canvas.Rect{X: x, Y: y, W: math.Floor(b.X+b.W+0.5) - x, H: math.Floor(b.Y+b.H+0.5) - y}
}

// wholePixels returns a pen's width in whole pixels, and how many of them lie before the line's position.
func (p pen) wholePixels() (width, before float64) {
	width = max(1, math.Round(p.width))
	return width, math.Floor(width / 2)
}

func (r *raster) solid(b canvas.Rect, c color.NRGBA) {
	area := r.pixelsOf(b)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		r.span(y, area.Min.X, area.Max.X, c)
	}
}

func (r *raster) rule(from, to canvas.Point, p pen) {
	width, before := p.wholePixels()
	b := snap(boundsOf([]canvas.Point{from, to}))
	r.solid(canvas.Rect{X: b.X - before, Y: b.Y - before, W: b.W + width, H: b.H + width}, p.color)
}

func (r *raster) box(b canvas.Rect, radius float64, fill color.NRGBA, outline pen) {
	b = snap(b)
	radius = min(radius, b.W/2, b.H/2)
	if fill.A > 0 {
		r.frame(b, radius, math.Inf(1), fill)
	}
	if outline.visible() {
		width, before := outline.wholePixels()
		if radius > 0 {
			radius += width / 2
		}
		r.frame(canvas.Rect{X: b.X - before, Y: b.Y - before, W: b.W + width, H: b.H + width}, radius, width, outline.color)
	}
}

// frame paints a border of the given width just inside a box of whole pixels with round corners.
func (r *raster) frame(b canvas.Rect, radius, width float64, c color.NRGBA) {
	area, corner := r.pixelsOf(b), math.Ceil(radius)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		depth := min(float64(y)+0.5-b.Y, b.Y+b.H-float64(y)-0.5) // below the nearer level side
		from, to := area.Min.X, area.Max.X
		if depth < radius {
			from = r.column(b.X + corner)
			to = max(from, r.column(b.X+b.W-corner))
			for _, run := range [2][2]int{{area.Min.X, from}, {to, area.Max.X}} {
				for x := run[0]; x < run[1]; x++ {
					dx := max(0, radius-min(float64(x)+0.5-b.X, b.X+b.W-float64(x)-0.5))
					distance := math.Sqrt(dx*dx + (radius-depth)*(radius-depth))
					r.dot(x, y, c, unit(radius+0.5-distance)-unit(radius-width+0.5-distance))
				}
			}
		}
		if depth < width || b.W <= 2*width {
			r.span(y, from, to, c)
		} else if depth >= radius {
			r.span(y, from, r.column(b.X+width), c)
			r.span(y, r.column(b.X+b.W-width), to, c)
		}
	}
}

// line paints each segment in turn, so a pen that is not opaque shows the joints.
func (r *raster) line(points []canvas.Point, closed bool, p pen) {
	for i := 1; i < len(points); i++ {
		r.segment(points[i-1], points[i], p)
	}
	if closed {
		r.segment(points[len(points)-1], points[0], p)
	}
}

func (r *raster) segment(a, b canvas.Point, p pen) {
	half, step := p.width/2, b.Sub(a)
	reach := half + 0.5
	lengthSquared := max(step.X*step.X+step.Y*step.Y, 1e-12)
	for y, end := r.row(min(a.Y, b.Y)-reach), r.row(max(a.Y, b.Y)+reach+1); y < end; y++ {
		// Only the part of the segment within reach of this row can touch it.
		dy, first, last := float64(y)+0.5-a.Y, 0.0, 1.0
		if step.Y != 0 {
			first, last = unit((dy-reach)/step.Y), unit((dy+reach)/step.Y)
		}
		left, right := min(first*step.X, last*step.X), max(first*step.X, last*step.X)
		for x, end := r.column(a.X+left-reach), r.column(a.X+right+reach+1); x < end; x++ {
			dx := float64(x) + 0.5 - a.X
			along := unit((dx*step.X + dy*step.Y) / lengthSquared)
			offX, offY := dx-along*step.X, dy-along*step.Y
			distance := math.Sqrt(offX*offX + offY*offY)
			r.dot(x, y, p.color, unit(half+0.5-distance)-unit(0.5-half-distance))
		}
	}
}

func (r *raster) fill(points []canvas.Point, size int, c color.NRGBA) {
	area := r.pixelsOf(boundsOf(points))
	if area.Empty() {
		return
	}
	r.outlines.Reset(area.Dx(), area.Dy())
	left, top := float64(area.Min.X), float64(area.Min.Y)
	for ; len(points) > 0; points = points[size:] {
		last := points[size-1]
		r.outlines.MoveTo(float32(last.X-left), float32(last.Y-top))
		for _, p := range points[:size] {
			r.outlines.LineTo(float32(p.X-left), float32(p.Y-top))
		}
	}
	r.stencil(r.coverage(&r.mask), area.Min, c)
}

// coverage turns the outlines drawn so far into mask, reusing its memory.
func (r *raster) coverage(mask *image.Alpha) *image.Alpha {
	size := r.outlines.Size()
	if cap(mask.Pix) < size.X*size.Y {
		mask.Pix = make([]byte, size.X*size.Y)
	}
	*mask = image.Alpha{Pix: mask.Pix[:size.X*size.Y], Stride: size.X, Rect: image.Rectangle{Max: size}}
	r.outlines.DrawOp = draw.Src
	r.outlines.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}
