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

// An EventKind says what a search did.
type EventKind int

// The kinds of event. Every Try is followed by a Reject or an Advance. Every Advance is eventually followed by a
// Retreat, unless the search ends first.
const (
	Try      EventKind = iota // a move is about to be applied
	Reject                    // the move is not legal
	Advance                   // the move is made
	Retreat                   // the move is taken back
	Solution                  // the state is solved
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
	Solutions []S
	Tries     int // how many moves were tried, legal or not
}

// Solve searches from start. If ctx ends first, Solve returns the solutions so far and the context's error.
func (s Solver[S, M]) Solve(ctx context.Context, start S) (Result[S], error) {
	if err := ctx.Err(); err != nil {
		return Result[S]{}, err
	}
	r := run[S, M]{Solver: s}
	r.explore(ctx, start, 0)
	return r.Result, r.err
}

// A run is one search under way.
type run[S State[S, M], M any] struct {
	Solver[S, M]
	Result[S]
	err error // the context's, if that stopped the search
}

// triesPerPoll is how many moves a search tries between checks of its context.
const triesPerPoll = 1024

// explore searches below a state, and reports whether the search should go on.
func (r *run[S, M]) explore(ctx context.Context, state S, depth int) bool {
	if state.Solved() {
		var noMove M
		r.Solutions = append(r.Solutions, state)
		r.notify(Solution, &state, depth, &noMove, nil)
		return len(r.Solutions) != r.Limit
	}

	for _, move := range state.Moves() {
		r.Tries++
		if r.Tries%triesPerPoll == 0 && ctx.Err() != nil {
			r.err = ctx.Err()
			return false
		}

		r.notify(Try, &state, depth, &move, nil)
		next, reason := state.Apply(move)
		if reason != nil {
			r.notify(Reject, &state, depth, &move, reason)
			continue
		}

		r.notify(Advance, &next, depth+1, &move, nil)
		if !r.explore(ctx, next, depth+1) {
			return false
		}
		r.notify(Retreat, &state, depth, &move, nil)
	}
	return true
}

// notify tells the observer of an event. It takes pointers so that nothing is copied when there is no observer.
// That saves about a tenth of the time of BenchmarkVerdict in package abcpath.
func (r *run[S, M]) notify(kind EventKind, state *S, depth int, move *M, reason error) {
	if r.Observe != nil {
		r.Observe(Event[S, M]{Kind: kind, State: *state, Depth: depth, Move: *move, Reason: reason})
	}
}
