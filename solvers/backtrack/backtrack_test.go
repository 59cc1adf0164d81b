package backtrack_test

import (
	"context"
	"errors"
	"maps"
	"slices"
	"testing"

	"puzzlebench/solvers/backtrack"
	"puzzlebench/solvers/solvertest"
)

type (
	solver = backtrack.Solver[queens, int]
	event  = backtrack.Event[queens, int]
)

func TestAnObserverCanReplayTheSearch(t *testing.T) {
	const limit = 3 // of the 4 solutions
	var path []int
	counts := map[backtrack.EventKind]int{}
	observe := func(e event) {
		counts[e.Kind]++
		switch e.Kind {
		case backtrack.Advance:
			path = append(path, e.Move)
		case backtrack.Retreat:
			path = path[:len(path)-1]
		}

		if !slices.Equal(path, e.State.columns) || e.Depth != len(path) {
			t.Fatalf("the moves so far are %v, but the event is %+v", path, e)
		}
		if errors.Is(e.Reason, errAttacked) != (e.Kind == backtrack.Reject) {
			t.Fatalf("a rejection, and nothing else, should have a reason: %+v", e)
		}
	}

	result, err := solver{Limit: limit, Observe: observe}.Solve(t.Context(), queens{size: 6})
	if len(result.Solutions) != limit || err != nil {
		t.Fatalf("got %d solutions, %v, want %d", len(result.Solutions), err, limit)
	}
	advances := result.Tries - counts[backtrack.Reject]
	want := map[backtrack.EventKind]int{
		backtrack.Try:      result.Tries,
		backtrack.Reject:   counts[backtrack.Reject],
		backtrack.Advance:  advances,
		backtrack.Retreat:  advances - len(path),
		backtrack.Solution: limit,
	}
	if !maps.Equal(counts, want) {
		t.Errorf("got these counts of events: %v, want %v", counts, want)
	}
}

func TestCancellingStopsTheSearch(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	s := solver{Observe: func(event) { cancel() }}

	result, err := s.Solve(ctx, queens{size: 8})
	if !errors.Is(err, context.Canceled) || result.Tries > 2000 {
		t.Errorf("cancelled at the first try: got %v after %d tries", err, result.Tries)
	}

	result, err = s.Solve(ctx, queens{size: 4})
	if !errors.Is(err, context.Canceled) || result.Tries > 0 {
		t.Errorf("cancelled before the start: got %v after %d tries", err, result.Tries)
	}
}

func TestNothingPanics(t *testing.T) {
	solvertest.CheckAPI(t, ".", solver{}, event{}, backtrack.Result[queens]{}, backtrack.Try, queens{size: 4})
}
