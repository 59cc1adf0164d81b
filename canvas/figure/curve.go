package figure

// This file draws a figure whose base is a [Curve]. The calls must stay in order, so they are expanded a whole level at
// a time, until they are too small to tell apart or too many to paint.

import (
	"puzzlebench/canvas"
)

const (
	// leastCurveReach is a radius in pixels. A call that fits within it is drawn as one point.
	leastCurveReach = 3
	// mostCurvePoints is how many points a frame has time for, and mostCurveLength how many pixels of line.
	mostCurvePoints, mostCurveLength = 20_000, 160_000
)

// A curveDrawing is the state of drawing a curve.
type curveDrawing struct {
	callTree
	// first and last are, by level, where the curve starts and ends within a call.
	first, last []canvas.Point
	paints      paints
	budget      float64 // in frames
	detail      Detail
}

// drawCurve returns, in pixels, the lines of a valid figure's curve.
func drawCurve(f SelfSimilar, view canvas.View) ([]canvas.Shape, Detail) {
	d := curveDrawing{callTree: newCallTree(f, view), first: []canvas.Point{{}}, last: []canvas.Point{{}}}
	d.paints = paintsOf(f)
	d.budget = f.budgetFactor()
	if f.ColorByDepth {
		d.budget /= 3 // the curve is then many short lines, which are slower to paint
	}
	if d.root.extent == notDrawn || len(d.copies) == 0 && f.Depth > 0 {
		return nil, Detail{}
	}
	for level := range f.Depth {
		d.first = append(d.first, d.copies[0].point(d.first[level]))
		d.last = append(d.last, d.copies[len(d.copies)-1].point(d.last[level]))
	}

	calls := []node{d.root}
	for {
		next, grew := d.expand(calls)
		if !grew {
			break
		}
		calls = next
	}
	shapes := d.lines(calls)
	d.detail.Cut = d.detail.Cut && !d.detail.Thinned
	return shapes, d.detail
}

func (d *curveDrawing) isExpandable(n *node) bool {
	return n.level > 0 && d.reachOf(n) > leastCurveReach && d.mayShow(n)
}

// expand returns the calls with each that can be expanded replaced by its callees. It reports false if there is none
// to expand, or if the result would overrun the budget.
func (d *curveDrawing) expand(calls []node) (next []node, grew bool) {
	expandable := 0
	for i := range calls {
		if d.isExpandable(&calls[i]) {
			expandable++
		}
	}
	count := len(calls) + expandable*(len(d.copies)-1)
	d.detail.Thinned = float64(count) > d.budget*mostCurvePoints
	if expandable == 0 || d.detail.Thinned {
		return nil, false
	}

	next = make([]node, 0, count)
	for i := range calls {
		next = d.appendCallees(next, &calls[i])
	}
	d.detail.Thinned = d.lengthInView(next) > d.budget*mostCurveLength
	return next, !d.detail.Thinned
}

// ends returns where the curve enters and leaves a call. One that is out of view has its true ends, so that the lines
// to it are right. Any other is drawn as one point.
func (d *curveDrawing) ends(n *node) (entry, exit canvas.Point) {
	if d.mayShow(n) {
		return n.origin, n.origin
	}
	return n.point(d.first[n.level]), n.point(d.last[n.level])
}

// lengthInView estimates how many pixels of line it takes to join some calls.
func (d *curveDrawing) lengthInView(calls []node) float64 {
	view := boundsOf(canvas.Point{}, d.corner)
	total := 0.0
	var from canvas.Point
	for i := range calls {
		to, exit := d.ends(&calls[i])
		if i > 0 && boundsOf(from, to).Overlaps(view) {
			total += min(length(to.Sub(from)), view.W+view.H)
		}
		from = exit
	}
	return total
}

// appendCallees appends the calls that a caller makes, or the caller itself if it is not to be expanded.
func (d *curveDrawing) appendCallees(calls []node, caller *node) []node {
	if !d.isExpandable(caller) {
		return append(calls, *caller)
	}
	n := node{joinDepth: caller.joinDepth}
	for branch := range d.copies {
		d.setCallee(&n, caller, branch)
		if n.extent != notDrawn {
			calls = append(calls, n)
		}
		n.joinDepth = uint8(d.depthOf(caller))
	}
	return calls
}

// lines joins the calls.
func (d *curveDrawing) lines(calls []node) []canvas.Shape {
	pen := curvePen{corner: d.corner}
	for i := range calls {
		n := &calls[i]
		if n.extent != wholeDrawn {
			break // it is the call at which the drawing stops
		}
		entry, exit := d.ends(n)
		pen.lineTo(entry, d.paints.all[d.paints.index(int(n.joinDepth), n.tint)])
		pen.jumpTo(exit)
		if !d.mayShow(n) {
			continue
		}
		d.detail.Drawn++
		d.detail.Deepest = max(d.detail.Deepest, d.depthOf(n))
		d.detail.Cut = d.detail.Cut || n.level > 0
	}
	return pen.shapes()
}

// A curvePen gathers lines into as few shapes as it can.
type curvePen struct {
	corner  canvas.Point // the view's size
	started bool
	at      canvas.Point
	lines   []canvas.Line
}

func (p *curvePen) jumpTo(to canvas.Point) { p.at, p.started = to, true }

// lineTo draws a line from the last point. The first point of all is drawn as a dot.
func (p *curvePen) lineTo(to canvas.Point, paint canvas.Paint) {
	if !p.started {
		p.jumpTo(to)
	}
	from, end := nearPart(p.at, to, p.corner)
	p.at = to
	if !boundsOf(from, end).Inset(-lineWidth).Overlaps(boundsOf(canvas.Point{}, p.corner)) {
		return
	}
	if len(p.lines) > 0 {
		line := &p.lines[len(p.lines)-1]
		if line.Stroke.Paint == paint && line.Points[len(line.Points)-1] == from {
			line.Points = append(withRoom(line.Points), end)
			return
		}
	}
	stroke := canvas.Stroke{Paint: paint, Width: lineWidth}
	p.lines = append(p.lines, canvas.Line{Points: []canvas.Point{from, end}, Stroke: stroke})
}

func (p *curvePen) shapes() []canvas.Shape {
	shapes := make([]canvas.Shape, len(p.lines))
	for i, line := range p.lines {
		shapes[i] = line
	}
	return shapes
}
