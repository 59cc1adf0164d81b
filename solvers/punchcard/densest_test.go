package punchcard_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
)

func TestDensestMeetsTheKnownValues(t *testing.T) {
	type size struct{ rows, cols int }
	known := map[size]int{
		{rows: 4, cols: 8}:  14,
		{rows: 2, cols: 9}:  10,
		{rows: 3, cols: 10}: 14,
		{rows: 5, cols: 7}:  16,
		{rows: 6, cols: 9}:  22,
	}
	for i, holes := range []int{2, 4, 8, 12, 16, 21, 26, 33, 40, 48, 56} {
		side := punchcard.MinSide + i
		known[size{rows: side, cols: side}] = holes
	}

	for size, want := range known {
		best, err := punchcard.Densest(t.Context(), size.rows, size.cols)
		if err != nil || best.Card.Count() != want {
			t.Errorf("%+v: got %d holes, %v, want %d", size, best.Card.Count(), err, want)
		}
	}
}

func TestDensestIsSturdyAndProvedAtEverySize(t *testing.T) {
	// Past 16, a size differs from a smaller one only by whole bands.
	sides := []int{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 255, 256}
	for _, rows := range sides {
		for _, cols := range sides {
			best, err := punchcard.Densest(t.Context(), rows, cols)
			if err != nil || !best.Proved || !best.Card.Sturdy() {
				t.Fatalf("%d×%d: proved %v, sturdy %v, %v", rows, cols, best.Proved, best.Card.Sturdy(), err)
			}

			// A hole takes at least 3 cells of a sheet one row and column larger. Only narrow cards waste more.
			most := (rows + 1) * (cols + 1) / 3
			least := most - 1
			if min(rows, cols) < 5 {
				least = rows * cols / 3
			}
			if holes := best.Card.Count(); holes < least || holes > most {
				t.Errorf("%d×%d: got %d holes, want %d to %d", rows, cols, holes, least, most)
			}
		}
	}
}

// reinforce calls Reinforce, and checks that the result is a sturdy part of the card.
func reinforce(ctx context.Context, card punchcard.Card) (punchcard.Best, error) {
	best, err := punchcard.Reinforce(ctx, card)
	if err != nil {
		return best, err
	}
	if shared, err := best.Card.Stack(card); err != nil || shared != best.Card {
		return best, errors.New("the result is not a part of the card")
	}
	if !obviouslySturdy(best.Card.Holes()) {
		return best, errors.New("the result is not sturdy")
	}
	return best, nil
}

// mostSturdyHoles tries every subset of the holes.
func mostSturdyHoles(holes []grid.Cell) int {
	most := 0
	for subset := range 1 << len(holes) {
		var kept []grid.Cell
		for i, hole := range holes {
			if subset&(1<<i) != 0 {
				kept = append(kept, hole)
			}
		}
		if obviouslySturdy(kept) {
			most = max(most, len(kept))
		}
	}
	return most
}

func TestReinforceAgreesWithTryingEverySubset(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		card := anyCard(t, 5)
		want := mostSturdyHoles(card.Holes())
		best, err := reinforce(t.Context(), card)
		if err != nil || !best.Proved || best.Card.Count() != want {
			t.Fatalf("kept %d, proved %v, %v, want %d of\n%v", best.Card.Count(), best.Proved, err, want, card)
		}
	})
}

// randomCard returns a square card in which each cell is a hole with the given chance.
func randomCard(t *testing.T, side, percent int) punchcard.Card {
	t.Helper()
	rng := rand.New(rand.NewPCG(1, 0))
	var holes []grid.Cell
	for _, cell := range cellsOf(side, side) {
		if rng.IntN(100) < percent {
			holes = append(holes, cell)
		}
	}
	card, err := punchcard.New(side, side, holes...)
	if err != nil {
		t.Fatal(err)
	}
	return card
}

func TestReinforceClaimsOnlyWhatItProves(t *testing.T) {
	tests := []struct {
		side, percent int
		proved        bool
		minKept       int // as many as it keeps now; more would be an improvement
	}{
		{side: 12, percent: 90, proved: true, minKept: 54},
		{side: 40, percent: 80, proved: false, minKept: 528},
		{side: 40, percent: 100, proved: true, minKept: 560},
		{side: 200, percent: 15, proved: true, minKept: 4660},
	}
	for _, test := range tests {
		best, err := reinforce(t.Context(), randomCard(t, test.side, test.percent))
		if err != nil || best.Proved != test.proved || best.Card.Count() < test.minKept {
			t.Errorf("%+v: kept %d, proved %v, %v", test, best.Card.Count(), best.Proved, err)
		}
	}
}

func TestCancellingStopsTheSweep(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if best, err := punchcard.Densest(ctx, 4, 8); best.Proved || !errors.Is(err, context.Canceled) {
		t.Errorf("Densest: got proved %v, %v", best.Proved, err)
	}
	if best, err := punchcard.Reinforce(ctx, randomCard(t, 12, 90)); best.Proved || !errors.Is(err, context.Canceled) {
		t.Errorf("Reinforce: got proved %v, %v", best.Proved, err)
	}
}
