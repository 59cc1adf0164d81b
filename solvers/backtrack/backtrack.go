// Package backtrack solves a puzzle by recursion: try each move, go on from
// those that are legal, and take each back when it leads nowhere.
//
// A puzzle supplies only a [State]. The time taken is exponential in the number
// of moves at worst, and the memory is one state for each move under way.
package backtrack

import "context"

// A State is an immutable position of a puzzle whose states are of type S and moves of type M.
type State[S, M any] interface {
	// Solved reports whether the state is a solution, from which the search goes no deeper.
	Solved() bool
	// Moves returns the moves worth trying. The solver does not change the slice.
	Moves() []M
	// Apply returns the state after a move, or why the move is not legal.
	Apply(M) (S, error)
}

// An EventKind is a thing that a search does.
type EventKind int

// Every Try is followed by a Reject or an Advance, and every Advance in the end
// by a Retreat, unless the search ends first.
const (
	Try EventKind = iota
	Reject
	Advance
	Retreat
	Solution
)

// An Event is one thing that a search did.
type Event[S, M any] struct {
	Kind   EventKind
	State  S     // the position after the event
	Depth  int   // the number of moves in State
	Move   M     // the one tried, rejected, made or taken back
	Reason error // for Reject
}

// A Solver holds the options of a search. The zero Solver finds every solution.
type Solver[S State[S, M], M any] struct {
	// Limit, unless it is 0, ends the search at that many solutions.
	Limit int
	// Observe, unless it is nil, is told of every event.
	Observe func(Event[S, M])
}

// A Result is what a search found, and the effort that it took.
type Result[S any] struct {
	Solutions                   []S
	Tries, Rejections, Retreats int
}

// Solve searches from start. If ctx ends first, it returns its error with what had been found.
func (s Solver[S, M]) Solve(ctx context.Context, start S) (Result[S], error) {
	r := run[S, M]{Solver: s}
	if r.err = ctx.Err(); r.err == nil {
		r.explore(ctx, start, 0)
	}
	return r.Result, r.err
}

type run[S State[S, M], M any] struct {
	Solver[S, M]
	Result[S]
	err error
}

// explore searches below a state, and reports whether the search should go on.
func (r *run[S, M]) explore(ctx context.Context, state S, depth int) bool {
	if state.Solved() {
		r.Solutions = append(r.Solutions, state)
		r.tell(Solution, &state, depth, new(M), nil)
		return len(r.Solutions) != r.Limit
	}
	for _, move := range state.Moves() {
		const pollEvery = 1024
		if r.Tries++; r.Tries%pollEvery == 0 {
			if r.err = ctx.Err(); r.err != nil {
				return false
			}
		}
		r.tell(Try, &state, depth, &move, nil)
		next, reason := state.Apply(move)
		if reason != nil {
			r.Rejections++
			r.tell(Reject, &state, depth, &move, reason)
			continue
		}
		r.tell(Advance, &next, depth+1, &move, nil)
		if !r.explore(ctx, next, depth+1) {
			return false
		}
		r.Retreats++
		r.tell(Retreat, &state, depth, &move, nil)
	}
	return true
}

// tell takes pointers so that nothing is copied while nobody observes.
func (r *run[S, M]) tell(kind EventKind, state *S, depth int, move *M, reason error) {
	if r.Observe != nil {
		r.Observe(Event[S, M]{kind, *state, depth, *move, reason})
	}
}
