package figure

// This file chooses which calls of a self-similar figure to draw. A view may contain more calls than
// a frame has time for, so the calls are expanded from the largest down until a budget is spent. To
// expand a call is to add the calls that it makes.
//
// A call's rank says how far it has shrunk, and is always higher than its caller's. All the calls of one rank are
// expanded together. If that exceeds the budget, the whole rank is undone. So the picture loses its smallest parts
// evenly, and is never lopsided.

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"puzzlebench/canvas"
)

const (
	// ranksPerHalving is how much higher the rank is of a call that is half the size.
	ranksPerHalving = 8
	// rankUnit is one rank in fixed point. Sums of whole numbers are exact, so calls of one size share a rank.
	rankUnit = 256
)

// A limit says which calls are too small to expand: those that are at most scale long, and fit within a radius of reach
// with all the calls below them. Both are in pixels.
type limit struct{ scale, reach float64 }

// limitOf returns the limit at which a figure's leaves can no longer be told apart or, if every call draws, at which
// the shapes of the next level would be under a pixel.
func limitOf(f SelfSimilar) limit {
	if f.LeavesOnly {
		return limit{scale: 3, reach: 3}
	}
	growth := MinScale
	for _, c := range f.Copies {
		growth = max(growth, c.Growth())
	}
	least := 1.0
	if f.Base.isStroke() {
		least /= lineWidth // it is drawn wider than it is
	}
	return limit{scale: least / growth, reach: 6}
}

// A node is a call that may show in the view.
type node struct {
	affine       // from the base shape to pixels
	rank   int32 // in rankUnits
	level  int8
	extent extent
	// tint is one more than the index of the copy whose colour the call has, or 0 if it has none.
	tint uint8
	// joinDepth is the depth of the call whose branches a curve crosses between as it comes to this call.
	joinDepth uint8
	part      part
}

// A callTree makes the calls of a valid figure in one view.
type callTree struct {
	figure SelfSimilar
	stop   stop
	corner canvas.Point // the view's size in pixels
	copies []affine
	steps  []int32 // for each copy, how much higher its rank is than its caller's
	tints  []uint8 // for each copy
	reach  []disc  // for each level, a disc around a call and all the calls below it
	root   node
}

func newCallTree(f SelfSimilar, view canvas.View) callTree {
	t := callTree{figure: f, stop: f.stop(f.branches()), copies: f.affines(), reach: f.reachByLevel()}
	t.corner = canvas.Pt(view.Size())
	t.tints = make([]uint8, len(t.copies))
	for i, c := range t.copies {
		if f.Copies[i].Color != (canvas.Paint{}) {
			t.tints[i] = uint8(i + 1)
		}
		ranks := max(-math.Log2(c.scale)*ranksPerHalving, 1)
		t.steps = append(t.steps, int32(ranks*rankUnit))
	}
	toPixels := scaling(view.Area.Min().Mul(-view.Scale), baseLength*view.Scale)
	t.root = node{affine: toPixels, level: int8(f.Depth), extent: t.stop.first()}
	return t
}

// setCallee sets n to the call that a caller makes on one of its branches. It runs for every call of every frame,
// so it fills the node in place to save a copy.
func (t *callTree) setCallee(n, caller *node, branch int) {
	inner := &t.copies[branch]
	n.origin, n.x, n.y = caller.point(inner.origin), caller.vector(inner.x), caller.vector(inner.y)
	n.scale = caller.scale * inner.scale
	n.rank = caller.rank + t.steps[branch]
	n.level = caller.level - 1
	n.extent = t.stop.callee(caller.extent, t.depthOf(caller), branch)
	n.tint = cmp.Or(caller.tint, t.tints[branch])
}

func (t *callTree) depthOf(n *node) int { return t.figure.Depth - int(n.level) }

// mayShow reports whether a call, or any call below it, may be in the view.
func (t *callTree) mayShow(n *node) bool { return n.disc(t.reach[n.level]).touches(t.corner) }

// reachOf returns the radius, in pixels, of a call with all the calls below it.
func (t *callTree) reachOf(n *node) float64 { return n.scale * t.reach[n.level].radius }

func (t *callTree) hasCallees(n *node) bool { return n.level > 0 && len(t.copies) > 0 }

// An expansion is the state of drawing a figure whose calls each have a shape.
type expansion struct {
	callTree
	*workspace
	layout   layout
	standIns []affine // by level: see [SelfSimilar.standIns]
	standIn  affine   // the latest result of shapeOf
	least    limit
	spent    float64 // as a share of the budget
	detail   Detail
}

// A workspace has the large slices of an expansion, which the next frame reuses.
type workspace struct {
	waiting [][]node // by rank, the nodes that are yet to be expanded
	spare   [][]node // empty slices for waiting
	batches batches
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// drawParts returns, in pixels, as many of a valid figure's parts as the view can show and the budget allows.
func drawParts(f SelfSimilar, view canvas.View) ([]canvas.Shape, Detail) {
	e := &expansion{callTree: newCallTree(f, view), workspace: workspaces.Get().(*workspace)}
	defer workspaces.Put(e.workspace)
	e.layout = newLayout(f, e.corner, &e.batches)
	e.standIns = f.standIns(e.reach)

	e.least = limitOf(f)

	e.add(&e.root)
	for rank := 0; rank < len(e.waiting); rank++ { //nolint:intrange // waiting grows meanwhile
		callers := e.waiting[rank]
		if callers == nil {
			continue
		}
		if e.detail.Thinned || !e.expandAll(callers) {
			e.detail.Thinned = true
			e.drawAll(callers, false)
		}
		e.spare = append(e.spare, callers[:0])
	}
	e.waiting = nil
	e.detail.Cut = e.detail.Cut && !e.detail.Thinned
	return e.layout.shapes(), e.detail
}

// showsCallers reports whether a call's own shape is drawn as well as those of the calls that it makes.
func (e *expansion) showsCallers() bool { return !e.figure.LeavesOnly || e.figure.ColorByDepth }

// expandAll expands some nodes. If that would overrun the budget, it changes nothing and reports false.
func (e *expansion) expandAll(callers []node) bool {
	e.spent += e.layout.prices.call * float64(len(callers)*len(e.copies))
	if !e.showsCallers() {
		for i := range callers {
			e.spent -= float64(callers[i].part.cost) // its callees are drawn in its place
		}
	}

	undo := e.checkpoint()
	e.drawAll(callers, true)
	var n node
	for i := 0; i < len(callers) && e.spent <= 1; i++ {
		for branch := range e.copies {
			e.setCallee(&n, &callers[i], branch)
			e.add(&n)
		}
	}
	if e.spent > 1 {
		undo()
	}
	return e.spent <= 1
}

// checkpoint returns a function that takes away whatever is added or drawn from now on.
func (e *expansion) checkpoint() (undo func()) {
	waiting := slices.Clone(e.waiting)
	detail, large := e.detail, len(e.layout.large)
	dashes, triangles := len(e.batches.dashes), len(e.batches.triangles)
	return func() {
		e.waiting = waiting
		e.detail = detail
		e.layout.large = e.layout.large[:large]
		e.batches.dashes = e.batches.dashes[:dashes]
		e.batches.triangles = e.batches.triangles[:triangles]
	}
}

// add charges a node to the budget if it may be visible, and then draws it or makes it wait to be expanded.
func (e *expansion) add(n *node) {
	if n.extent == notDrawn || !e.mayShow(n) {
		return
	}
	n.part = e.layout.place(e.shapeOf(n, false), e.layout.paints.index(e.depthOf(n), n.tint))
	e.spent += float64(n.part.cost) + e.layout.chargeBatch(n.part)
	switch {
	case !e.hasCallees(n):
		e.draw(n, false)
	case n.scale <= e.least.scale && e.reachOf(n) <= e.least.reach:
		e.detail.Cut = true
		e.draw(n, false)
	default:
		e.wait(n)
	}
}

func (e *expansion) drawAll(nodes []node, expanded bool) {
	for i := range nodes {
		e.draw(&nodes[i], expanded)
	}
}

func (e *expansion) wait(n *node) {
	rank := int(n.rank / rankUnit)
	for len(e.waiting) <= rank {
		e.waiting = append(e.waiting, nil)
	}
	if last := len(e.spare) - 1; e.waiting[rank] == nil && last >= 0 {
		e.waiting[rank] = e.spare[last]
		e.spare = e.spare[:last]
	}
	e.waiting[rank] = append(withRoom(e.waiting[rank]), *n)
}

// shapeOf returns the map that places a node's shape, which is valid until the next call. With LeavesOnly, a node
// that is not expanded stands in for its leaves.
func (e *expansion) shapeOf(n *node, expanded bool) *affine {
	if expanded || e.standIns == nil || n.level == 0 {
		return &n.affine
	}
	e.standIn = n.after(&e.standIns[n.level])
	return &e.standIn
}

// draw adds a node's shape to the picture, if it has one.
func (e *expansion) draw(n *node, expanded bool) {
	hasLeaves := n.level == 0 || len(e.copies) > 0
	isPart := !e.figure.LeavesOnly || !expanded && hasLeaves && n.extent == wholeDrawn
	if !isPart && !e.showsCallers() {
		return
	}
	shape := e.shapeOf(n, !isPart)
	p := n.part
	if !isPart && e.standIns != nil {
		p = e.layout.place(shape, p.color) // it was placed as a stand-in
	}
	if p.form == hidden {
		return
	}
	if isPart {
		e.detail.Drawn++
		e.detail.Deepest = max(e.detail.Deepest, e.depthOf(n))
	}
	e.layout.add(shape, p)
}
