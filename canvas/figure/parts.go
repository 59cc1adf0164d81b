package figure

// This file turns the calls of a self-similar figure into shapes, and says what each will cost to
// paint. All lengths are in pixels. Each large part becomes one shape. A small one becomes a dash or some triangles,
// which batches.go gathers.

import (
	"math"
	"slices"

	"puzzlebench/canvas"
)

const (
	lineWidth  = 1.25 // the width of a segment, and the least width of a branch
	maxSpeck   = 2    // a part up to this long is drawn as one dash of its area
	maxBatched = 16   // and up to this long, in a batch
)

// A form is a way to draw a part.
type form uint8

const (
	hidden     form = iota
	speck           // a dash that has the part's area
	shortLine       // a dash along a thin part
	smallShape      // triangles
	longLine        // the rest are not in batches
	separate        // a polygon or a circle
	boxed           // an upright square, or any shape that covers the view: a box is far quicker to paint
)

func (f form) inBatch() bool { return f == speck || f == shortLine || f == smallShape }

// A part is how one call's shape is drawn.
type part struct {
	form  form
	color uint8   // an index in the layout's paints
	batch int32   // if the form is in a batch
	cost  float32 // as a share of the budget
}

// prices are the shares of the budget that one call, dash, triangle, shape and pixel cost. The whole budget is 1.
type prices struct{ call, dash, triangle, shape, pixel float64 }

// budgetFactor returns how many times as many parts as a frame the picture may have.
func (d Display) budgetFactor() float64 {
	if d.Thorough {
		return 32
	}
	return 1
}

// pricesFor returns prices that keep a frame of 1600×1000 within 10 ms in BenchmarkFrame.
func pricesFor(display Display, pixels float64) prices {
	const (
		framePixels = 1600 * 1000
		// Any one of these amounts uses up a frame's whole budget.
		calls, dashes, triangles, shapes, frameFills = 120_000, 150_000, 36_000, 3600, 2.5
		// An exported file may be painted over this many times as often as a frame.
		thoroughFills = 4
	)
	parts := display.budgetFactor()
	fills := frameFills * min(parts, thoroughFills)
	return prices{
		call:     1 / (parts * calls),
		dash:     1 / (parts * dashes),
		triangle: 1 / (parts * triangles),
		shape:    1 / (parts * shapes),
		pixel:    1 / (fills * max(pixels, framePixels)),
	}
}

// paints holds the paints of a figure's parts.
type paints struct {
	all     []canvas.Paint // by depth, or else by tint
	byDepth bool
}

func paintsOf(f SelfSimilar) paints {
	p := paints{byDepth: f.ColorByDepth}
	if p.byDepth {
		for depth := range depthColors {
			p.all = append(p.all, depthPaint(depth))
		}
		return p
	}
	p.all = append(p.all, canvas.Accent)
	for _, c := range f.Copies {
		p.all = append(p.all, c.Color)
	}
	return p
}

func (p *paints) index(depth int, tint uint8) uint8 {
	if p.byDepth {
		return uint8(depth % len(depthColors))
	}
	return tint
}

// A layout places the parts of one figure in one view.
type layout struct {
	base   Base
	shape  *baseShape
	corner canvas.Point // the view's size
	paints paints
	prices prices

	large     []canvas.Shape
	batches   *batches
	paidCount int32 // how many batches have been charged for
}

func newLayout(f SelfSimilar, corner canvas.Point, b *batches) layout {
	l := layout{base: f.Base, shape: &baseShapes[f.Base], corner: corner, paints: paintsOf(f), batches: b}
	l.prices = pricesFor(f.Display, corner.X*corner.Y)
	b.reset(corner, len(l.paints.all))
	return l
}

func (l *layout) bounds() canvas.Rect { return canvas.Rect{W: l.corner.X, H: l.corner.Y} }

// place decides how to draw a call's shape.
func (l *layout) place(a *affine, color uint8) part {
	around := a.disc(l.shape.around)
	around.radius += lineWidth
	if !around.touches(l.corner) {
		return part{cost: float32(l.prices.dash)} // most of the calls in a deep zoom can be like this
	}
	p := part{color: color}
	switch {
	case a.scale > maxBatched:
		return l.placeLarge(a, p)
	case l.isThin(a):
		p.form = shortLine
		p.cost = float32(l.prices.dash * (1 + a.scale/3))
	case a.scale <= maxSpeck:
		p.form = speck
		p.cost = float32(l.prices.dash)
	default:
		p.form = smallShape
		p.cost = float32(l.prices.triangle * float64(len(l.shape.corners)-2) * (1 + a.scale/10))
	}
	p.batch = l.batches.indexFor(around.center, color)
	return p
}

// spine returns the step from one end of a thin shape to the other.
func (l *layout) spine(a *affine) canvas.Point {
	if l.base == Segment || l.base != Branch && squaredLength(a.x) > squaredLength(a.y) {
		return a.x
	}
	return a.y
}

// isThin reports whether a shape is to be drawn as a line, because it is narrower than one and far longer than wide.
func (l *layout) isThin(a *affine) bool {
	const slender = 0.1 // its width as a share of its length
	area := l.shape.area * math.Abs(a.determinant())
	squared := squaredLength(l.spine(a))
	return area <= slender*squared && area*area <= lineWidth*lineWidth*squared
}

// ends returns the ends of a line that is as long as step, through the middle of a shape.
func (l *layout) ends(a *affine, step canvas.Point) (from, to canvas.Point) {
	from = a.point(l.shape.around.center).Sub(step.Mul(0.5))
	return from, from.Add(step)
}

// chargeBatch returns the cost of painting a part's batch if the part is the first in the batch, and otherwise 0.
func (l *layout) chargeBatch(p part) float64 {
	if !p.form.inBatch() || p.batch < l.paidCount {
		return 0
	}
	l.paidCount = p.batch + 1
	return l.prices.shape/8 + l.prices.pixel*l.batches.cellSide*l.batches.cellSide/4
}

func (l *layout) placeLarge(a *affine, p part) part {
	// Costs of a pixel along an edge and of a pixel in a box, relative to a pixel in a polygon's bounding box.
	const alongEdge, inBox = 20, 0.15

	area, visible := l.visibleArea(a)
	if !visible {
		return part{cost: float32(l.prices.triangle * float64(len(l.base.outline())) / 4)}
	}
	p.form = separate
	pixels := area.W * area.H
	edges := alongEdge * (area.W + area.H)
	switch {
	case l.isThin(a):
		p.form = longLine
		pixels = edges
	case l.covers(a), l.base == Square && a.isUpright():
		p.form = boxed
		pixels *= inBox
	case l.isCircle(a) && a.scale < l.corner.X:
		pixels = inBox*pixels + edges
	case l.base == Disc:
		pixels += alongEdge * alongEdge * float64(len(roundOutline))
	default:
		pixels = min(pixels, inBox*pixels+edges)
	}
	p.cost = float32(l.prices.shape + l.prices.pixel*pixels)
	return p
}

func (l *layout) isCircle(a *affine) bool { return l.base == Disc && a.keepsCircles() }

// clockwise returns the corners of a large shape. A thin one has two.
func (l *layout) clockwise(a *affine) []canvas.Point {
	if l.isThin(a) {
		from, to := l.ends(a, l.spine(a))
		return []canvas.Point{from, to}
	}
	corners := a.points(l.base.outline())
	if a.determinant() < 0 {
		slices.Reverse(corners)
	}
	return corners
}

// visibleArea returns the part of a shape's bounding box that is in the view.
func (l *layout) visibleArea(a *affine) (area canvas.Rect, visible bool) {
	area = a.disc(l.shape.around).bounds()
	visible = true
	if !l.isCircle(a) {
		corners := l.clockwise(a)
		area = boundsOf(corners...)
		visible = convexTouches(corners, l.bounds().Inset(-lineWidth))
	}
	low := canvas.Pt(max(area.X, 0), max(area.Y, 0))
	high := canvas.Pt(min(area.Max().X, l.corner.X), min(area.Max().Y, l.corner.Y))
	return boundsOf(low, high), visible
}

// covers reports whether a shape has all four corners of the view in it.
func (l *layout) covers(a *affine) bool {
	if a.scale < l.corner.Y {
		return false
	}
	outline := l.clockwise(a)
	for _, corner := range [...]canvas.Point{{}, {X: l.corner.X}, {Y: l.corner.Y}, l.corner} {
		if !convexTouches(outline, boundsOf(corner)) {
			return false
		}
	}
	return true
}

// add draws a shape in the way that [layout.place] has decided.
func (l *layout) add(a *affine, p part) {
	switch p.form {
	case speck:
		area := l.shape.area * math.Abs(a.determinant())
		from, to := l.ends(a, canvas.Pt(area/lineWidth, 0))
		l.batches.addDash(p.batch, from, to)
	case shortLine:
		from, to := l.ends(a, l.spine(a))
		l.batches.addDash(p.batch, from, to)
	case smallShape:
		l.addTriangles(a, p.batch)
	default:
		l.large = append(l.large, l.largeShape(a, p))
	}
}

// addTriangles cuts a shape into triangles. They all run clockwise, so overlaps do not cancel out.
func (l *layout) addTriangles(a *affine, batch int32) {
	corners := l.shape.corners
	first, last := a.point(corners[0]), a.point(corners[1])
	for _, corner := range corners[2:] {
		next := a.point(corner)
		if a.determinant() < 0 {
			l.batches.addTriangle(batch, [3]canvas.Point{first, next, last})
		} else {
			l.batches.addTriangle(batch, [3]canvas.Point{first, last, next})
		}
		last = next
	}
}

func (l *layout) largeShape(a *affine, p part) canvas.Shape {
	paint := l.paints.all[p.color]
	switch {
	case p.form == boxed:
		area, _ := l.visibleArea(a)
		return canvas.Box{Rect: area, Fill: paint}
	case p.form == longLine:
		from, to := l.ends(a, l.spine(a))
		from, to = nearPart(from, to, l.corner)
		return canvas.Line{Points: []canvas.Point{from, to}, Stroke: canvas.Stroke{Paint: paint, Width: lineWidth}}
	case l.isCircle(a):
		return canvas.Circle{Center: a.origin, Radius: a.scale / 2, Fill: paint}
	}
	return canvas.Polygon{Points: l.clockwise(a), Fill: paint}
}

// shapes returns the large parts, and over them the batches.
func (l *layout) shapes() []canvas.Shape { return append(l.large, l.batches.shapes(l.paints.all)...) }
