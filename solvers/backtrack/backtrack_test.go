package backtrack_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"puzzlebench/solvers/backtrack"
)

// queens has a queen in each of the first rows of a board. A move is the column for the next.
type queens struct {
	size    int
	columns []int
}

var errAttacked = errors.New("another queen attacks that square")

func (q queens) Solved() bool { return len(q.columns) == q.size }

func (q queens) Moves() (columns []int) {
	for col := range q.size {
		columns = append(columns, col)
	}
	return columns
}

func (q queens) Apply(col int) (queens, error) {
	for row, other := range q.columns {
		if apart := len(q.columns) - row; col == other || col == other+apart || col == other-apart {
			return q, errAttacked
		}
	}
	return queens{q.size, append(slices.Clone(q.columns), col)}, nil
}

// Eight queens can stand on a chessboard in 92 ways without attacking each other.
func Example() {
	result, _ := backtrack.Solver[queens, int]{}.Solve(context.Background(), queens{size: 8})
	fmt.Println(len(result.Solutions), "solutions in", result.Tries, "tries; the first is", result.Solutions[0].columns)
	// Output: 92 solutions in 15720 tries; the first is [0 4 7 5 2 6 1 3]
}

func TestAnObserverCanReplayTheSearch(t *testing.T) {
	var path []int
	counts := map[backtrack.EventKind]int{}
	result, _ := backtrack.Solver[queens, int]{Limit: 3, Observe: func(e backtrack.Event[queens, int]) {
		switch counts[e.Kind]++; e.Kind {
		case backtrack.Advance:
			path = append(path, e.Move)
		case backtrack.Retreat:
			path = path[:len(path)-1]
		}
		if !slices.Equal(path, e.State.columns) || e.Depth != len(path) || (e.Reason != nil) != (e.Kind == backtrack.Reject) {
			t.Fatalf("after %v: %+v", path, e)
		}
	}}.Solve(t.Context(), queens{size: 6})
	if len(result.Solutions) != 3 || counts[backtrack.Solution] != 3 || counts[backtrack.Try] != result.Tries ||
		counts[backtrack.Reject] != result.Rejections || counts[backtrack.Retreat] != result.Retreats {
		t.Errorf("saw %v of %+v", counts, result)
	}
}

func TestCancellingStopsTheSearch(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	result, err := backtrack.Solver[queens, int]{Observe: func(backtrack.Event[queens, int]) { cancel() }}.Solve(ctx, queens{size: 30})
	if !errors.Is(err, context.Canceled) || result.Tries > 2000 {
		t.Errorf("%v after %d tries", err, result.Tries)
	}
}
