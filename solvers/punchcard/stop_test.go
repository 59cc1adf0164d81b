package punchcard_test

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/solvers/solvertest"
)

func TestDesigningAndCheckingCanBeStoppedAtAnyCode(t *testing.T) {
	plan := punchcard.Plan{Rows: 20, Cols: 20, Digits: 3, Values: 5}
	solvertest.StopThroughout(t, plan.Codes(), func(ctx context.Context) {
		if _, err := punchcard.Design(ctx, plan, 1); (err != nil) != solvertest.Ended(ctx) {
			t.Errorf("Design: got the error %v", err)
		}
	})

	deck, _ := punchcard.Design(t.Context(), plan, 1)
	solvertest.StopThroughout(t, plan.Codes(), func(ctx context.Context) {
		if _, err := deck.Check(ctx); (err != nil) != solvertest.Ended(ctx) {
			t.Errorf("Check: got the error %v", err)
		}
	})
}

// BenchmarkStop gives the longest delay from a stop to the return. Try it with -benchtime 20x.
func BenchmarkStop(b *testing.B) {
	run := func(name string, work func(context.Context)) {
		b.Run(name, func(b *testing.B) { solvertest.MeasureStop(b, 300*time.Millisecond, work) })
	}
	reinforce := func(name string, cols int, density float64) {
		rng := rand.New(rand.NewPCG(1, 1))
		var holes []grid.Cell
		for i := range grid.MaxSide * cols {
			if rng.Float64() < density {
				holes = append(holes, grid.Cell{Row: i / cols, Col: i % cols})
			}
		}
		card, _ := punchcard.New(grid.MaxSide, cols, holes...)
		run(name, func(ctx context.Context) { _, _ = punchcard.Reinforce(ctx, card) })
	}
	design := func(name string, plan punchcard.Plan) {
		run(name, func(ctx context.Context) { _, _ = punchcard.Design(ctx, plan, 1) })
	}

	reinforce("reinforce/narrow", 14, 1)
	reinforce("reinforce/wide", grid.MaxSide, 0.6)
	design("design/roomy", punchcard.Plan{Rows: 256, Cols: 256, Digits: 1, Values: punchcard.MaxCodes})
	design("design/tight", punchcard.Plan{Rows: 91, Cols: 91, Digits: punchcard.MaxDigits, Values: 2})
}
