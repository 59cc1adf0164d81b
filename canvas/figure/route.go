package figure

// This file finds one call among a fractal's calls, and says how much of the fractal has been drawn by then.

import "math"

// A Route leads from a fractal's first call down to another, by the branch that it takes at each level. Unlike a
// call's number, it can name any call of the deepest fractal. The zero Route leads to the first call.
type Route struct {
	branches [MaxDepth]uint8
	length   int
}

// Then returns the route to one of the calls that r's call makes, counted from 0. It ignores a step past [MaxDepth].
func (r Route) Then(branch int) Route {
	if r.length < MaxDepth {
		r.branches[r.length] = uint8(branch)
		r.length++
	}
	return r
}

// routeTo returns the route to call number n, counted from the call at r.Within. Each call above level 0 makes as
// many calls as there are branches.
func (r Recursion) routeTo(n, branches int64) Route {
	var route Route
	for _, branch := range r.Within.branches[:min(r.Within.length, r.levels())] {
		if int64(branch) >= branches {
			break
		}
		route = route.Then(int(branch))
	}

	// From here on, n is the call's number within the tree of the route's last call, which is itself number 1.
	n = min(n, countCalls(branches, r.levels()-route.length))
	for n > 1 {
		between := n - 2 // the calls after the route's last and before call n
		perBranch := countCalls(branches, r.levels()-route.length-1)
		route = route.Then(int(between / perBranch))
		n = between%perBranch + 1
	}
	return route
}

// stack returns the calls along a route. child gives the call that a caller makes on one of its branches.
func (r Route) stack(root Call, child func(caller Call, branch int) Call) []Call {
	stack := append(make([]Call, 0, 1+r.length), root)
	for i, branch := range r.branches[:r.length] {
		stack = append(stack, child(stack[i], int(branch)))
	}
	return stack
}

// countCalls returns the size of the call tree under a call of the given level, that call included.
// Each call above level 0 makes as many more as there are branches. The count stops at math.MaxInt64.
func countCalls(branches int64, level int) int64 {
	most := (math.MaxInt64 - 1) / max(branches, 1)
	calls := int64(1)
	for range level {
		if calls > most {
			return math.MaxInt64
		}
		calls = calls*branches + 1
	}
	return calls
}

// An extent says how much of a call has been drawn.
type extent uint8

const (
	notDrawn    extent = iota
	partlyDrawn        // its own part, and some or none of the calls that it makes
	wholeDrawn
)

// A stop is the call at which a drawing ends.
type stop struct {
	route    Route
	progress Progress
	levels   int
}

// stop returns where the drawing ends. A whole figure ends when its first call has returned.
func (r Recursion) stop(branches int64) stop {
	if r.StopAt <= 0 {
		return stop{progress: Returned}
	}
	return stop{route: r.routeTo(r.StopAt, branches), progress: r.Progress, levels: r.levels()}
}

// first returns the extent of the first call.
func (s *stop) first() extent { return s.along(0) }

// callee returns the extent of the call that a caller at some depth makes on one of its branches.
func (s *stop) callee(caller extent, depth, branch int) extent {
	switch {
	case caller != partlyDrawn:
		return caller
	case depth == s.route.length || branch > int(s.route.branches[depth]):
		return notDrawn
	case branch < int(s.route.branches[depth]):
		return wholeDrawn
	}
	return s.along(depth + 1)
}

// along returns the extent of the route's call at a depth.
func (s *stop) along(depth int) extent {
	switch {
	case depth < s.route.length:
		return partlyDrawn
	case s.progress == Entered:
		return notDrawn
	case s.progress == Drawn && depth < s.levels:
		return partlyDrawn
	}
	return wholeDrawn
}
