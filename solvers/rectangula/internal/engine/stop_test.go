package engine

import (
	"context"
	"math/rand/v2"
	"testing"

	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/boardtest"
)

// On a roomy board, learning one clause can take seconds.
func TestLearningCanBeStopped(t *testing.T) {
	g := boardtest.Blank(40, 40)
	rng := rand.New(rand.NewPCG(1, 1))
	for range 5 {
		g.Cells[rng.IntN(len(g.Cells))] = board.AnyArea
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	s := searchOf(ctx, g)
	if s.run(0) != solved {
		t.Fatal("the search found no solution at once")
	}

	cancel()
	s.work = 0
	s.blockSolution()
	if len(s.clauses.all) > 0 {
		t.Error("the analysis went on to its end")
	}
}
