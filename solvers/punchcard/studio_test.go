package punchcard_test

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
)

func TestDensestMeetsTheKnownValues(t *testing.T) {
	known := map[[2]int]int{{4, 8}: 14, {2, 9}: 10, {3, 10}: 14, {5, 7}: 16, {6, 9}: 22}
	for i, holes := range []int{2, 4, 8, 12, 16, 21, 26, 33, 40, 48, 56} {
		known[[2]int{i + 2, i + 2}] = holes
	}
	for size, want := range known {
		if best, err := punchcard.Densest(t.Context(), size[0], size[1]); err != nil || best.Card.Count() != want {
			t.Errorf("%v: %d holes and %v, want %d", size, best.Card.Count(), err, want)
		}
	}
}

func TestDensestIsSturdyAndProvedAtEverySize(t *testing.T) {
	// Past 16, a size differs from a smaller one only by whole bands.
	sides := []int{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 255, 256}
	for _, rows := range sides {
		for _, cols := range sides {
			best, err := punchcard.Densest(t.Context(), rows, cols)
			if err != nil || !best.Proved || !best.Card.Sturdy() || best.Card.Count() > (rows+1)*(cols+1)/3 {
				t.Errorf("%d×%d: %d holes, proved %v, %v", rows, cols, best.Card.Count(), best.Proved, err)
			}
		}
	}
}

func checkReinforced(card punchcard.Card, best punchcard.Best) error {
	if within, _ := best.Card.Stack(card); within != best.Card || !best.Card.Sturdy() {
		return fmt.Errorf("not a sturdy part of the card:\n%v", best.Card)
	}
	return nil
}

func TestReinforceAgreesWithTryingEverySubset(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		card := anyCard(t, 5)
		holes, most := card.Holes(), 0
		for subset := range uint(1) << len(holes) {
			var kept []grid.Cell
			for rest := subset; rest != 0; rest &= rest - 1 {
				kept = append(kept, holes[bits.TrailingZeros(rest)])
			}
			if obviouslySturdy(kept) {
				most = max(most, len(kept))
			}
		}
		best, err := punchcard.Reinforce(t.Context(), card)
		if err = errors.Join(err, checkReinforced(card, best)); err != nil || !best.Proved || best.Card.Count() != most {
			t.Fatalf("kept %d, want %d of\n%v\n%v", best.Card.Count(), most, card, err)
		}
	})
}

func TestReinforceClaimsOnlyWhatItProves(t *testing.T) {
	for _, c := range []struct {
		side, percent int
		proved        bool
	}{{12, 90, true}, {40, 80, false}, {40, 100, true}, {200, 15, true}} {
		var holes []grid.Cell
		for i, rng := 0, rand.New(rand.NewPCG(1, 0)); i < c.side*c.side; i++ {
			if rng.IntN(100) < c.percent {
				holes = append(holes, at(i/c.side, i%c.side))
			}
		}
		card, _ := punchcard.New(c.side, c.side, holes...)
		best, err := punchcard.Reinforce(t.Context(), card)
		if err = errors.Join(err, checkReinforced(card, best)); err != nil || best.Proved != c.proved || best.Card.Count() < len(holes)/3 {
			t.Errorf("%+v: kept %d of %d, proved %v, %v", c, best.Card.Count(), len(holes), best.Proved, err)
		}
	}
}

var plans = []punchcard.Plan{{Rows: 12, Cols: 12, Digits: 3, Values: 5}, {Rows: 25, Cols: 25, Digits: 4, Values: 5}, {Rows: 100, Cols: 100, Digits: 4, Values: 10}, {Rows: 16, Cols: 16, Digits: 4, Values: 4}}

func TestDesignedDecksAreSoundAndSeeded(t *testing.T) {
	for _, plan := range append(plans, punchcard.Plan{Rows: 2, Cols: 40, Digits: 2, Values: 7}, punchcard.Plan{Rows: 2, Cols: 2, Digits: 1, Values: 4}) {
		deck, err := punchcard.Design(t.Context(), plan, 1)
		again, _ := punchcard.Design(t.Context(), plan, 1)
		if err != nil || deck.Validate() != nil || !reflect.DeepEqual(deck, again) {
			t.Fatalf("%+v: %v", plan, err)
		}
		owners := map[grid.Cell]int{}
		for _, card := range deck.Cards {
			for _, hole := range card.Holes() {
				owners[hole]++
			}
			if card.Count() != plan.Codes()/plan.Values || !obviouslySturdy(card.Holes()) {
				t.Fatalf("%+v has the card\n%v", plan, card)
			}
		}
		if len(owners) != plan.Codes() {
			t.Errorf("%+v uses %d cells", plan, len(owners))
		}
	}
}

func TestCheckFindsEveryKindOfFault(t *testing.T) {
	deck := punchcard.Deck{Plan: punchcard.Plan{Rows: 2, Cols: 3, Digits: 2, Values: 2}}
	for _, rows := range []string{"O#O\n###", "O##\n#O#", "O#O\n###", "###\n#O#"} {
		deck.Cards = append(deck.Cards, mustParse(t, rows))
	}
	if got := fmt.Sprint(deck.Check()); got != "{[1] [12] [11] []}" {
		t.Errorf("got %s", got)
	}
	deck.Cards[0] = mustParse(t, "O##\n###")
	if got := fmt.Sprint(deck.Check().Shared); got != "[11 21]" {
		t.Errorf("got %s", got)
	}
}

func TestDesignRefusesOrOffersALargerSize(t *testing.T) {
	_, err := punchcard.Design(t.Context(), punchcard.Plan{Rows: 11, Cols: 11, Digits: 3, Values: 5}, 1)
	wantError(t, err, "too few cells: 3 digits of 5 values make 5^3 = 125 codes, but 11×11 cards have only 121 cells")
	_, err = punchcard.Design(t.Context(), punchcard.Plan{Rows: 256, Cols: 256, Digits: 2, Values: 101}, 1)
	wantError(t, err, "2 digits of 101 values make 101^2 codes, which is past the limit of 10000")

	impossible := punchcard.Plan{Rows: 4, Cols: 4, Digits: 4, Values: 2}
	_, err = punchcard.Design(t.Context(), impossible, 1)
	failure, ok := errors.AsType[*punchcard.NotFoundError](err)
	if !ok {
		t.Fatal(err)
	}
	if _, err := punchcard.Design(t.Context(), failure.Larger, 1); err != nil {
		t.Errorf("the offer of %+v fails: %v", failure.Larger, err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := punchcard.Design(cancelled, impossible, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: %v", err)
	}
}

// BenchmarkDesign includes the check, and uses a new seed each time.
func BenchmarkDesign(b *testing.B) {
	for _, plan := range plans {
		b.Run(fmt.Sprintf("%dx%d_on_%dx%d", plan.Digits, plan.Values, plan.Rows, plan.Cols), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				if _, err := punchcard.Design(b.Context(), plan, seed); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
