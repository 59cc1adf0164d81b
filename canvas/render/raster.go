package render

// The raster paints shapes a row at a time. A pixel on a shape's edge is blended with the shape's
// colour by its coverage: the fraction of it that the shape covers.
//
// For circles, lines and round corners, coverage comes from the distance between the pixel's centre
// and the edge, which is exact at any size. It is only worked out along the edge: the inside is filled
// in spans. So are wide convex polygons. Other polygons and glyphs go through package vector, which
// gives a mask of their coverage.
// Boxes and rules are moved to whole pixels, so their sides need no blending.

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"puzzlebench/canvas"
)

// halfPixel is how far a pixel's centre is from its sides. An edge that passes further from the
// centre than this is taken to miss the pixel.
const halfPixel = 0.5

// A raster is the surface that paints an image, one band at a time, with anti-aliasing.
type raster struct {
	dst  *image.RGBA
	band image.Rectangle // the part of dst that is being painted

	missing missingReporter

	rasterizer  vector.Rasterizer
	mask        image.Alpha // reused for each polygon and large glyph
	ink         ink         // reused for each batch of dashes
	glyphMasks  map[glyphKey]*image.Alpha
	scaledEmoji map[glyphKey]*image.RGBA
}

func newRaster(dst *image.RGBA, missing missingReporter) *raster {
	return &raster{
		dst:         dst,
		missing:     missing,
		glyphMasks:  map[glyphKey]*image.Alpha{},
		scaledEmoji: map[glyphKey]*image.RGBA{},
	}
}

// paintBand paints the part of a scene that lies in one band. See walk for stopped.
func (r *raster) paintBand(band image.Rectangle, scene canvas.Scene, palette *canvas.Palette, stopped func() bool) {
	r.band = band
	r.clear(palette.Color(scene.Background))
	clip := canvas.Rect{X: float64(band.Min.X), Y: float64(band.Min.Y), W: float64(band.Dx()), H: float64(band.Dy())}
	walk(scene, palette, clip, r, stopped)
}

func (r *raster) group(_ string, draw func()) { draw() }

func (r *raster) circle(center canvas.Point, radius float64, fill color.NRGBA, outline pen) {
	if fill.A > 0 {
		r.ring(&ring{center: center, outer: radius, color: fill})
	}
	if outline.visible() {
		half := outline.width / 2
		r.ring(&ring{center: center, inner: radius - half, outer: radius + half, color: outline.color})
	}
}

// A ring is the area between two circles. An inner radius of 0 or less makes it a disc.
type ring struct {
	center       canvas.Point
	inner, outer float64
	color        color.NRGBA
}

// isTiny reports whether a ring is so small and thin that all of its pixels count as edge.
func (g *ring) isTiny() bool { return g.outer < 4 && g.outer-max(g.inner, 0) < 2 }

func (r *raster) ring(g *ring) {
	top := r.row(g.center.Y - g.outer - halfPixel)
	bottom := r.row(g.center.Y + g.outer + halfPixel + 1)
	for y := top; y < bottom; y++ {
		r.ringRow(g, y)
	}
}

// ringRow paints one row of a ring. From left to right, a row crosses the outer edge, a solid span,
// the inner edge and the hole, and then the same in reverse.
func (r *raster) ringRow(g *ring, y int) {
	left, right := r.chord(g.center, g.outer+halfPixel, y)
	if g.isTiny() {
		r.ringEdge(g, y, left, right)
		return
	}

	solidLeft, solidRight := r.chord(g.center, g.outer-halfPixel, y)
	if g.inner <= 0 {
		r.ringEdge(g, y, left, solidLeft)
		r.span(y, solidLeft, solidRight, g.color)
		r.ringEdge(g, y, solidRight, right)
		return
	}

	innerLeft, innerRight := r.chord(g.center, g.inner+halfPixel, y)
	holeLeft, holeRight := r.chord(g.center, g.inner-halfPixel, y)
	// In a thin ring the two edges overlap, and leave no solid span.
	solidLeft = min(solidLeft, innerLeft)
	solidRight = max(solidRight, innerRight)

	r.ringEdge(g, y, left, solidLeft)
	r.span(y, solidLeft, innerLeft, g.color)
	r.ringEdge(g, y, innerLeft, holeLeft)
	r.ringEdge(g, y, holeRight, innerRight)
	r.span(y, innerRight, solidRight, g.color)
	r.ringEdge(g, y, solidRight, right)
}

// chord returns the range of pixels in row y whose centres are in a circle.
func (r *raster) chord(center canvas.Point, radius float64, y int) (from, to int) {
	dy := pixelCenter(y) - center.Y
	half := 0.0
	if radius > math.Abs(dy) {
		half = math.Sqrt(radius*radius - dy*dy)
	}
	return r.column(center.X - half + halfPixel), r.column(center.X + half + halfPixel)
}

// ringEdge paints a range of pixels in row y, each by how much of it the ring covers.
func (r *raster) ringEdge(g *ring, y, from, to int) {
	dy := pixelCenter(y) - g.center.Y
	for x := from; x < to; x++ {
		distance := length(pixelCenter(x)-g.center.X, dy)
		r.blendPixel(x, y, g.color, discCoverage(g.outer, distance)-discCoverage(g.inner, distance))
	}
}

// discCoverage is edgeCoverage for a disc of any size. One that is smaller than a pixel fades with its area.
func discCoverage(radius, distance float64) float64 {
	const unitRadius = 0.564 // of a disc whose area is one pixel
	switch {
	case radius <= 0:
		return 0
	case radius < unitRadius:
		return edgeCoverage(unitRadius, distance) * radius * radius / (unitRadius * unitRadius)
	}
	return edgeCoverage(radius, distance)
}

// edgeCoverage returns the fraction of a pixel that is on the near side of an edge. Its arguments are the distances
// of the edge and of the pixel's centre from the same point, such as a circle's centre.
func edgeCoverage(edge, distance float64) float64 { return clamp01(edge + halfPixel - distance) }

func pixelCenter(i int) float64 { return float64(i) + halfPixel }

func (r *raster) rule(from, to canvas.Point, stroke pen) {
	rect, _ := stroke.snapAround(snap(boundsOf(from, to)))
	area := r.pixelsOf(rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		r.span(y, area.Min.X, area.Max.X, stroke.color)
	}
}

func (r *raster) box(rect canvas.Rect, radius float64, fill color.NRGBA, outline pen) {
	rect = snap(rect)
	radius = min(radius, rect.W/2, rect.H/2)
	if fill.A > 0 {
		r.border(&border{rect: rect, radius: radius, width: math.Inf(1), color: fill})
	}
	if outline.visible() {
		outside, width := outline.snapAround(rect)
		if radius > 0 {
			radius += width / 2
		}
		r.border(&border{rect: outside, radius: radius, width: width, color: outline.color})
	}
}

// snap moves a rectangle's edges to the nearest pixel boundaries.
func snap(r canvas.Rect) canvas.Rect {
	left, top := math.Floor(r.X+halfPixel), math.Floor(r.Y+halfPixel)
	right, bottom := math.Floor(r.X+r.W+halfPixel), math.Floor(r.Y+r.H+halfPixel)
	return canvas.Rect{X: left, Y: top, W: right - left, H: bottom - top}
}

// snapAround returns the outside of the pen's line around a rectangle of whole pixels,
// and the line's width, which is a whole number and at least 1.
func (p pen) snapAround(r canvas.Rect) (outside canvas.Rect, width float64) {
	width = max(1, math.Round(p.width))
	before := math.Floor(width / 2)
	return canvas.Rect{X: r.X - before, Y: r.Y - before, W: r.W + width, H: r.H + width}, width
}

// A border is a strip just inside a rectangle of whole pixels. An infinite width fills the rectangle.
type border struct {
	rect   canvas.Rect
	radius float64 // of the corners, on the outside
	width  float64
	color  color.NRGBA
}

func (r *raster) border(b *border) {
	area := r.pixelsOf(b.rect)
	left, right := b.rect.Min().X, b.rect.Max().X
	for y := area.Min.Y; y < area.Max.Y; y++ {
		depth := depthIn(b.rect.Y, b.rect.H, y)
		from, to := area.Min.X, area.Max.X

		// Paint the corners, if the row has them, and leave from and to around what lies between.
		hasCorners := depth < b.radius
		if hasCorners {
			from = r.column(left + math.Ceil(b.radius))
			to = max(from, r.column(right-math.Ceil(b.radius)))
			r.borderCorner(b, y, area.Min.X, from)
			r.borderCorner(b, y, to, area.Max.X)
		}

		switch {
		case depth < b.width || b.rect.W <= 2*b.width: // the row is solid
			r.span(y, from, to, b.color)
		case !hasCorners: // the row crosses the two sides
			r.span(y, from, r.column(left+b.width), b.color)
			r.span(y, r.column(right-b.width), to, b.color)
		}
	}
}

// borderCorner paints a range of pixels in row y, each by how much of it a round corner covers.
func (r *raster) borderCorner(b *border, y, from, to int) {
	dy := b.radius - depthIn(b.rect.Y, b.rect.H, y)
	for x := from; x < to; x++ {
		dx := max(0, b.radius-depthIn(b.rect.X, b.rect.W, x))
		distance := length(dx, dy)
		r.blendPixel(x, y, b.color, edgeCoverage(b.radius, distance)-edgeCoverage(b.radius-b.width, distance))
	}
}

// depthIn returns how far the centre of row or column i is from the nearer end of an interval.
func depthIn(start, size float64, i int) float64 {
	return min(pixelCenter(i)-start, start+size-pixelCenter(i))
}

// line paints a long, thin line all at once. It paints any other one segment at a time, so there a pen that is not
// opaque shows the joints.
func (r *raster) line(points []canvas.Point, closed bool, stroke pen) {
	const manyPoints = 250
	if len(points) >= manyPoints && stroke.width <= widestDash {
		r.thinLines(points, 1, r.pixelsOf(boundsOf(points...).Inset(-1)), stroke)
	} else {
		for i := 1; i < len(points); i++ {
			r.segment(points[i-1], points[i], stroke)
		}
	}
	if closed {
		r.segment(points[len(points)-1], points[0], stroke)
	}
}

// segment paints a straight line with round ends. A position along it is a fraction t, from 0 at a to 1 at b.
func (r *raster) segment(a, b canvas.Point, stroke pen) {
	const epsilon = 1e-12 // keeps a segment of no length from dividing by zero
	step := b.Sub(a)
	lengthSquared := max(step.X*step.X+step.Y*step.Y, epsilon)
	halfWidth := stroke.width / 2
	reach := halfWidth + halfPixel

	top := r.row(min(a.Y, b.Y) - reach)
	bottom := r.row(max(a.Y, b.Y) + reach + 1)
	for y := top; y < bottom; y++ {
		dy := pixelCenter(y) - a.Y

		// Only the part of the segment within reach of this row can touch it.
		t0, t1 := 0.0, 1.0
		if step.Y != 0 {
			t0 = clamp01((dy - reach) / step.Y)
			t1 = clamp01((dy + reach) / step.Y)
		}
		from := r.column(a.X + min(t0*step.X, t1*step.X) - reach)
		to := r.column(a.X + max(t0*step.X, t1*step.X) + reach + 1)

		for x := from; x < to; x++ {
			dx := pixelCenter(x) - a.X
			t := clamp01((dx*step.X + dy*step.Y) / lengthSquared) // the nearest point
			distance := length(dx-t*step.X, dy-t*step.Y)
			r.blendPixel(x, y, stroke.color, edgeCoverage(halfWidth, distance)-edgeCoverage(-halfWidth, distance))
		}
	}
}

func (r *raster) polygons(points []canvas.Point, cornersEach int, fill color.NRGBA) {
	area := r.pixelsOf(boundsOf(points...))
	if area.Empty() {
		return
	}
	if len(points) == cornersEach && r.convex(points, area, fill) {
		return
	}
	r.maskedPolygons(points, cornersEach, area, fill)
}

func (r *raster) maskedPolygons(points []canvas.Point, cornersEach int, area image.Rectangle, fill color.NRGBA) {
	r.rasterizer.Reset(area.Dx(), area.Dy())
	origin := pointOf(area.Min)
	for polygon := range slices.Chunk(points, cornersEach) {
		r.tracePolygon(polygon, origin)
	}
	r.rasterize(&r.mask)
	r.blendMask(&r.mask, area.Min, fill)
}

// maxVectorSize is the largest length, in pixels, that is given to package vector. Its fixed-point
// numbers overflow soon after, and then it may panic or run for minutes.
const maxVectorSize = 1 << 20

// tracePolygon adds a polygon to the rasterizer's path, unless a corner is NaN or impossibly far from origin.
func (r *raster) tracePolygon(polygon []canvas.Point, origin canvas.Point) {
	limit := canvas.Around(origin, maxVectorSize)
	for _, corner := range polygon {
		if !limit.Contains(corner) {
			return
		}
	}

	last := polygon[len(polygon)-1]
	r.rasterizer.MoveTo(float32s(last.Sub(origin)))
	for _, corner := range polygon {
		r.rasterizer.LineTo(float32s(corner.Sub(origin)))
	}
}

// rasterize sets mask to the coverage of the rasterizer's path. It reuses the mask's memory.
func (r *raster) rasterize(mask *image.Alpha) {
	bounds := r.rasterizer.Bounds()
	pixels := bounds.Dx() * bounds.Dy()
	if cap(mask.Pix) < pixels {
		mask.Pix = make([]byte, pixels)
	}
	*mask = image.Alpha{Pix: mask.Pix[:pixels], Stride: bounds.Dx(), Rect: bounds}

	r.rasterizer.DrawOp = draw.Src
	r.rasterizer.Draw(mask, bounds, image.Opaque, image.Point{})
}

func pointOf(p image.Point) canvas.Point { return canvas.Pt(float64(p.X), float64(p.Y)) }

func float32s(p canvas.Point) (x, y float32) { return float32(p.X), float32(p.Y) }
