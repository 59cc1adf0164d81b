package figure

// This file chooses which calls of a self-similar figure to draw. A view may contain more calls than
// a frame has time for, so the calls are expanded from the largest down until a budget is spent. To
// expand a call is to add the calls that it makes.
//
// A call's rank says how far it has shrunk, and is always higher than its caller's. All the calls of one rank are
// expanded together. If that exceeds the budget, the whole rank is undone. So the picture loses its smallest parts
// evenly, and is never lopsided.

import (
	"math"
	"sync"

	"puzzlebench/canvas"
)

const (
	// ranksPerHalving is how much higher the rank is of a call that is half the size.
	ranksPerHalving = 8
	// rankUnit is one rank in fixed point. Sums of whole numbers are exact, so calls of one size share a rank.
	rankUnit = 256
	// leastReach is a radius in pixels. A call that fits within it, with all the calls below, is not expanded.
	leastReach = 1.25
)

// A node is a call that may show in the view.
type node struct {
	similarity // from the base shape to pixels
	number     int64
	rank       int32 // in rankUnits
	level      int8
	expanded   bool // the calls that it makes have nodes of their own
	part       part
}

// An expansion is the calls of a figure that a view shows.
type expansion struct {
	figure  SelfSimilar // with StopAt at the last call whose part is drawn
	layout  layout
	copies  []similarity
	steps   []int32 // for each copy, how much higher its rank is than its caller's
	reach   []disc  // for each level, a disc around a call and all the calls below it
	calls   []int64 // for each level, the number of calls in a call's tree
	nodes   []node
	waiting [][]int32 // by rank, the indexes of the nodes that are yet to be expanded
	spent   float64   // as a share of the budget
	thinned bool
}

// spareNodes lets a frame reuse the slice of nodes of an earlier frame.
var spareNodes = sync.Pool{New: func() any { return new([]node) }}

// expand makes as many of a valid figure's calls as the view can show and the budget allows.
func expand(f SelfSimilar, view canvas.View) *expansion {
	e := &expansion{figure: f, layout: newLayout(f, view), copies: f.similarities(), reach: f.reachByLevel()}
	e.figure.Recursion = f.drawnSoFar(f, f.branches())
	e.nodes = *spareNodes.Get().(*[]node)
	for _, c := range f.Copies {
		ranks := max(-math.Log2(c.Scale)*ranksPerHalving, 1)
		e.steps = append(e.steps, int32(ranks*rankUnit))
	}
	for level := range f.Depth + 1 {
		e.calls = append(e.calls, countCalls(f.branches(), level))
	}

	toPixels := newSimilarity(toComplex(view.Area.Min().Mul(-view.Scale)), 0, view.Scale)
	e.add(node{similarity: toPixels.after(f.root().similarity()), number: 1, level: int8(f.Depth)})
	for rank := 0; rank < len(e.waiting) && !e.thinned; rank++ {
		e.expandAll(e.waiting[rank])
	}
	return e
}

// expandAll expands some nodes, or none of them if that would overrun the budget.
func (e *expansion) expandAll(indexes []int32) {
	before := len(e.nodes)
	if !e.showsCallers() {
		for _, i := range indexes {
			p := e.nodes[i].part
			if p.form != hidden {
				e.spent -= float64(p.cost) // its callees are drawn in its place
			}
		}
	}
	for _, i := range indexes {
		e.addCallees(e.nodes[i])
		if e.spent > 1 {
			e.nodes = e.nodes[:before]
			e.thinned = true
			return
		}
	}
	for _, i := range indexes {
		e.nodes[i].expanded = true
	}
}

// showsCallers reports whether a call's own shape is drawn as well as those of the calls that it makes.
func (e *expansion) showsCallers() bool { return !e.figure.LeavesOnly || e.figure.ColorByDepth }

func (e *expansion) addCallees(caller node) {
	number := addCounts(caller.number, 1)
	for i, c := range e.copies {
		e.add(node{similarity: caller.after(c), number: number, rank: caller.rank + e.steps[i], level: caller.level - 1})
		number = addCounts(number, e.calls[caller.level-1])
	}
}

// add keeps a node if it may be visible, and charges its cost to the budget.
func (e *expansion) add(n node) {
	e.spent += e.layout.prices.call
	reach := n.disc(e.reach[n.level])
	if !e.figure.reaches(n.number) || !reach.touches(e.layout.corner) {
		return
	}
	n.part = e.layout.place(n.similarity, e.depthOf(&n))
	e.spent += float64(n.part.cost) + e.layout.chargeBatch(n.part)

	if n.level > 0 && reach.radius > leastReach {
		rank := int(n.rank / rankUnit)
		for len(e.waiting) <= rank {
			e.waiting = append(e.waiting, nil)
		}
		e.waiting[rank] = append(e.waiting[rank], int32(len(e.nodes)))
	}
	e.nodes = append(e.nodes, n)
}

func (e *expansion) depthOf(n *node) int { return e.figure.Depth - int(n.level) }

// isPart reports whether a node counts as a part of the figure. With LeavesOnly that is a leaf, or a node that was
// too small to expand and is drawn in place of its leaves.
func (e *expansion) isPart(n *node) bool {
	if !e.figure.LeavesOnly {
		return true
	}
	lastCall := addCounts(n.number, e.calls[n.level]-1)
	hasLeaves := n.level == 0 || len(e.copies) > 0
	return !n.expanded && hasLeaves && e.figure.reaches(lastCall)
}

// shapes returns the picture in pixels. The expansion cannot be used again.
func (e *expansion) shapes() ([]canvas.Shape, Detail) {
	detail := Detail{Thinned: e.thinned}
	shown := e.nodes[:0]
	for i := range e.nodes {
		n := &e.nodes[i]
		if n.level > 0 && !n.expanded && len(e.copies) > 0 && !e.thinned {
			detail.Cut = true
		}
		if n.part.form == hidden {
			continue
		}
		isPart := e.isPart(n)
		if isPart {
			detail.Drawn++
			detail.Deepest = max(detail.Deepest, e.depthOf(n))
		}
		if isPart || e.showsCallers() {
			shown = append(shown, *n)
		}
	}

	shapes := e.layout.shapes(shown)
	spareNodes.Put(new(e.nodes[:0]))
	return shapes, detail
}
