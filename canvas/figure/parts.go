package figure

// This file turns the calls of a self-similar figure into shapes, and says what each will cost to
// paint. All lengths are in pixels.
//
// Each large part becomes one shape. Small parts are cut into triangles and gathered in batches, which are much
// quicker to paint. The view is divided into a grid, and each cell of the grid has a batch for each colour.

import (
	"math"
	"math/cmplx"

	"puzzlebench/canvas"
)

const (
	lineWidth  = 1.25 // the width of a segment, and the least width of a branch
	maxSpeck   = 2    // a part up to this long is drawn as one triangle of its area
	maxBatched = 16   // and up to this long, as triangles in a batch
	cellSide   = 24
)

// A form is a way to draw a part.
type form uint8

const (
	hidden form = iota
	speck
	batched
	separate
	boxed // an upright square, or any shape that covers the view: a box is far quicker to paint
)

func (f form) inBatch() bool { return f == speck || f == batched }

// A part is how one call's shape is drawn.
type part struct {
	form  form
	color uint8   // an index in the layout's paints
	batch int32   // for a speck or a batched part
	cost  float32 // as a share of the budget
}

// prices are the shares of the budget that one call, triangle, shape and pixel cost. The whole budget is 1.
type prices struct{ call, triangle, shape, pixel float64 }

// pricesFor returns prices that keep a frame of 1600×1000 well within 10 ms in BenchmarkFrame.
func pricesFor(display Display, pixels float64) prices {
	const (
		framePixels = 1600 * 1000
		// Any one of these amounts uses up a frame's whole budget.
		calls, triangles, shapes, frameFills = 200_000, 36_000, 3600, 2.5
		// The budget of an exported file is this many times larger.
		thoroughParts, thoroughFills = 32, 4
	)
	parts := 1.0
	fills := float64(frameFills)
	if display.Thorough {
		parts *= thoroughParts
		fills *= thoroughFills
	}
	return prices{
		call:     1 / (parts * calls),
		triangle: 1 / (parts * triangles),
		shape:    1 / (parts * shapes),
		pixel:    1 / (fills * max(pixels, framePixels)),
	}
}

// A layout places the parts of one figure in one view.
type layout struct {
	base   Base
	corner complex128 // the view's size
	paints []canvas.Paint
	prices prices

	cellSide      float64
	columns, rows int
	batchAt       []int32 // by cell and colour, one more than the batch's index, or 0 if it has none yet
	batchCount    int32
	paidCount     int32 // how many batches have been charged for
}

func newLayout(f SelfSimilar, view canvas.View) layout {
	const mostCells = 512 // along a side
	width, height := view.Size()
	l := layout{
		base:     f.Base,
		corner:   complex(width, height),
		paints:   []canvas.Paint{canvas.Accent},
		prices:   pricesFor(f.Display, width*height),
		cellSide: max(cellSide, max(width, height)/mostCells),
	}
	if f.ColorByDepth {
		l.paints = nil
		for depth := range depthColors {
			l.paints = append(l.paints, depthPaint(depth))
		}
	}
	l.columns = int(width/l.cellSide) + 1
	l.rows = int(height/l.cellSide) + 1
	l.batchAt = make([]int32, l.columns*l.rows*len(l.paints))
	return l
}

func (l *layout) bounds() canvas.Rect { return canvas.Rect{W: real(l.corner), H: imag(l.corner)} }

// place decides how to draw a call's shape.
func (l *layout) place(s similarity, depth int) part {
	around := s.disc(baseShapes[l.base].around)
	around.radius += lineWidth
	if !around.touches(l.corner) {
		return l.outOfView()
	}
	p := part{color: uint8(depth % len(l.paints))}
	if s.scale > maxBatched {
		return l.placeLarge(s, p)
	}

	p.form = batched
	if s.scale <= maxSpeck {
		p.form = speck
	}
	p.cost = float32(l.prices.triangle * float64(l.triangleCount(p)) * (1 + s.scale/10))
	column := min(max(int(real(around.center)/l.cellSide), 0), l.columns-1)
	row := min(max(int(imag(around.center)/l.cellSide), 0), l.rows-1)
	batch := &l.batchAt[(row*l.columns+column)*len(l.paints)+int(p.color)]
	if *batch == 0 {
		l.batchCount++
		*batch = l.batchCount
	}
	p.batch = *batch - 1
	return p
}

// outOfView returns the part for a call whose own shape is out of view. It still has a cost, because most of the
// calls in a deep zoom can be like that.
func (l *layout) outOfView() part { return part{cost: float32(l.prices.triangle)} }

// chargeBatch returns the cost of painting a part's batch if the part is the first in the batch, and otherwise 0.
func (l *layout) chargeBatch(p part) float64 {
	if !p.form.inBatch() || p.batch < l.paidCount {
		return 0
	}
	l.paidCount++
	return l.prices.shape/4 + l.prices.pixel*l.cellSide*l.cellSide/2
}

func (l *layout) placeLarge(s similarity, p part) part {
	// Costs of a pixel along an edge and of a pixel in a box, relative to a pixel in a polygon's bounding box.
	const alongEdge, inBox = 20, 0.15

	area, visible := l.visibleArea(s)
	if !visible {
		return l.outOfView()
	}
	p.form = separate
	pixels := area.W * area.H
	switch {
	case l.base == Segment:
		pixels = alongEdge * (area.W + area.H)
	case l.covers(s), l.base == Square && s.isUpright():
		p.form = boxed
		pixels *= inBox
	case l.base == Disc && s.scale < real(l.corner):
		pixels = inBox*pixels + alongEdge*(area.W+area.H)
	case l.base != Disc:
		pixels = min(pixels, inBox*pixels+alongEdge*(area.W+area.H))
	}
	p.cost = float32(l.prices.shape + l.prices.pixel*pixels)
	return p
}

// visibleArea returns the part of a shape's bounding box that is in the view.
func (l *layout) visibleArea(s similarity) (area canvas.Rect, visible bool) {
	shape := &baseShapes[l.base]
	area = s.disc(shape.around).bounds()
	visible = true
	if l.base != Disc {
		corners := s.points(shape.corners)
		area = boundsOf(corners...)
		visible = convexTouches(corners, l.bounds().Inset(-lineWidth))
	}
	low := canvas.Pt(max(area.X, 0), max(area.Y, 0))
	high := canvas.Pt(min(area.Max().X, real(l.corner)), min(area.Max().Y, imag(l.corner)))
	return boundsOf(low, high), visible
}

// covers reports whether a shape has all four corners of the view in it.
func (l *layout) covers(s similarity) bool {
	if s.scale < imag(l.corner) {
		return false
	}
	outline := s.points(baseShapes[l.base].corners)
	for _, corner := range [...]complex128{0, complex(real(l.corner), 0), complex(0, imag(l.corner)), l.corner} {
		inside := cmplx.Abs(corner-s.origin) <= s.scale/2
		if l.base != Disc {
			inside = convexTouches(outline, boundsOf(toPoint(corner)))
		}
		if !inside {
			return false
		}
	}
	return true
}

func (l *layout) triangleCount(p part) int {
	switch {
	case p.form == speck:
		return 1
	case l.base.isStroke():
		return 2
	}
	return len(baseShapes[l.base].corners) - 2
}

// shapes returns the large parts in order, and over them the batches.
func (l *layout) shapes(nodes []node) []canvas.Shape {
	batches := l.emptyBatches(nodes)
	var shapes []canvas.Shape
	for i := range nodes {
		n := &nodes[i]
		paint := l.paints[n.part.color]
		if !n.part.form.inBatch() {
			shapes = append(shapes, l.largeShape(n, paint))
			continue
		}
		batch := &batches[n.part.batch]
		batch.Fill = paint
		batch.Corners = l.appendTriangles(batch.Corners, n)
	}

	for _, batch := range batches {
		if len(batch.Corners) > 0 {
			batch.Bounds = boundsOfTriangles(batch.Corners)
			shapes = append(shapes, batch)
		}
	}
	return shapes
}

// emptyBatches returns empty batches, each with exactly the capacity for the triangles of its nodes.
func (l *layout) emptyBatches(nodes []node) []canvas.Triangles {
	sizes := make([]int, l.batchCount)
	total := 0
	for i := range nodes {
		p := nodes[i].part
		if p.form.inBatch() {
			sizes[p.batch] += l.triangleCount(p)
			total += l.triangleCount(p)
		}
	}
	room := make([][3]canvas.Point, total)
	batches := make([]canvas.Triangles, l.batchCount)
	for i, size := range sizes {
		batches[i].Corners = room[:0:size]
		room = room[size:]
	}
	return batches
}

// appendTriangles appends the triangles of a small part. They all run clockwise, so overlaps do not cancel out.
func (l *layout) appendTriangles(triangles [][3]canvas.Point, n *node) [][3]canvas.Point {
	shape := &baseShapes[l.base]
	area := shape.area * n.scale * n.scale
	if l.base.isStroke() {
		area = max(area, lineWidth*n.scale)
	}

	corners := shape.corners
	s := n.similarity
	switch {
	case n.part.form == speck:
		corners = baseShapes[Triangle].corners
		side := math.Sqrt(area / baseShapes[Triangle].area)
		s = similarity{origin: n.point(shape.around.center), axis: complex(side, 0)}
	case l.base.isStroke():
		along := 2 * shape.around.center
		across := along * complex(0, area/(2*n.scale*n.scale))
		corners = []complex128{-across, along - across, along + across, across}
	}

	first, last := toPoint(s.point(corners[0])), toPoint(s.point(corners[1]))
	for _, corner := range corners[2:] {
		next := toPoint(s.point(corner))
		triangles = append(triangles, [3]canvas.Point{first, last, next})
		last = next
	}
	return triangles
}

func boundsOfTriangles(triangles [][3]canvas.Point) canvas.Rect {
	low, high := triangles[0][0], triangles[0][0]
	for i := range triangles {
		for _, p := range &triangles[i] {
			low = canvas.Pt(min(low.X, p.X), min(low.Y, p.Y))
			high = canvas.Pt(max(high.X, p.X), max(high.Y, p.Y))
		}
	}
	return boundsOf(low, high)
}

func (l *layout) largeShape(n *node, paint canvas.Paint) canvas.Shape {
	s := n.similarity
	switch {
	case n.part.form == boxed:
		area, _ := l.visibleArea(s)
		return canvas.Box{Rect: area, Fill: paint}
	case l.base == Segment:
		return canvas.Line{Points: l.visibleEnds(s), Stroke: canvas.Stroke{Paint: paint, Width: lineWidth}}
	case l.base == Disc:
		return canvas.Circle{Center: toPoint(s.origin), Radius: s.scale / 2, Fill: paint}
	}
	return canvas.Polygon{Points: s.points(baseShapes[l.base].corners), Fill: paint}
}

// visibleEnds cuts a segment down to the stretch that is near the view. Readers of SVG and PDF
// misplace ends that are very far away.
func (l *layout) visibleEnds(s similarity) []canvas.Point {
	middle := real((l.corner/2 - s.origin) / s.axis) // how far along it the view's centre is
	reach := (real(l.corner) + imag(l.corner)) / s.scale
	return s.points([]complex128{complex(max(middle-reach, 0), 0), complex(min(middle+reach, 1), 0)})
}
