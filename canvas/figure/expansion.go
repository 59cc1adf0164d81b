package figure

// A view of a self-similar figure may hold more calls than any frame could draw, so they are made
// under a budget, the largest first. A call's rank says how far it has shrunk, and is always higher
// than its caller's. The calls of one rank are expanded together, and if that overruns the budget they
// are all taken back. So the picture loses its smallest parts everywhere, and never one side.

import (
	"math"
	"sync"

	"puzzlebench/canvas"
)

const (
	// ranksPerHalving is how many ranks a call goes up by halving in size.
	ranksPerHalving = 8
	// rankUnit is one rank in fixed point. Sums of whole numbers are exact, so calls of one size share a rank.
	rankUnit = 256
	// leastReach is the radius in pixels up to which a call and all under it are drawn as its own shape.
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
	steps   []int32 // by copy, what it adds to a rank
	reach   []disc  // by level
	calls   []int64 // by level, the size of a call's tree
	nodes   []node
	waiting [][]int32 // by rank, the indexes of the nodes that are yet to be expanded
	spent   float64   // as a share of the budget
	thinned bool
}

// spareNodes keeps the memory of past frames.
var spareNodes = sync.Pool{New: func() any { return new([]node) }}

// expand makes as many of a valid figure's calls as the view can show and the budget allows.
func expand(f SelfSimilar, view canvas.View) *expansion {
	e := &expansion{figure: f, layout: newLayout(f, view), copies: f.similarities(), reach: f.reachByLevel()}
	e.figure.Recursion = f.soFar(f, f.branches())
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

// add keeps a node if it may show, and charges for it.
func (e *expansion) add(n node) {
	e.spent += e.layout.prices.call
	reach := n.disc(e.reach[n.level])
	if !e.figure.reaches(n.number) || !reach.touches(e.layout.corner) {
		return
	}
	n.part = e.layout.place(n.similarity, e.depthOf(&n))
	e.spent += float64(n.part.cost) + e.layout.openBatch(n.part)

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

// counts reports whether a node's shape is one of the figure's parts, or stands in for those under it.
func (e *expansion) counts(n *node) bool {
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
		counts := e.counts(n)
		if counts {
			detail.Drawn++
			detail.Deepest = max(detail.Deepest, e.depthOf(n))
		}
		if counts || e.showsCallers() {
			shown = append(shown, *n)
		}
	}

	shapes := e.layout.shapes(shown)
	spareNodes.Put(new(e.nodes[:0]))
	return shapes, detail
}
