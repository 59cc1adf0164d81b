package punchcard_test

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"puzzlebench/solvers/punchcard"
)

var benchmarkPlans = []punchcard.Plan{
	{Rows: 12, Cols: 12, Digits: 3, Values: 5},
	{Rows: 25, Cols: 25, Digits: 4, Values: 5},
	{Rows: 100, Cols: 100, Digits: 4, Values: 10},
	{Rows: 16, Cols: 16, Digits: 4, Values: 4},
}

// checkDeck judges a deck without Deck.Check. Each cell that has holes must have one for every
// digit, so that it spells a code. Every code must be spelled exactly once.
func checkDeck(deck punchcard.Deck) error {
	if err := deck.Validate(); err != nil {
		return err
	}
	for i, card := range deck.Cards {
		if !obviouslySturdy(card.Holes()) {
			return fmt.Errorf("card %d is not sturdy", i)
		}
	}

	seen := map[string]bool{}
	for _, cell := range cellsOf(deck.Rows, deck.Cols) {
		var code punchcard.Code
		for i, card := range deck.Cards {
			if !card.Punched(cell) {
				continue
			}
			position, value := deck.Label(i)
			if position != len(code) {
				return fmt.Errorf("%v does not have one value for each digit", cell)
			}
			code = append(code, value)
		}
		if len(code) == 0 {
			continue
		}
		if len(code) != deck.Digits || seen[code.String()] {
			return fmt.Errorf("the code %v at %v is short or repeated", code, cell)
		}
		seen[code.String()] = true
	}
	if len(seen) != deck.Codes() {
		return fmt.Errorf("only %d codes have a hole", len(seen))
	}
	return nil
}

func TestDesignedDecksAreSoundAndSeeded(t *testing.T) {
	narrowPlans := []punchcard.Plan{
		{Rows: 2, Cols: 40, Digits: 2, Values: 7},
		{Rows: 2, Cols: 2, Digits: 1, Values: 4},
	}
	for _, plan := range slices.Concat(benchmarkPlans, narrowPlans) {
		deck, err := punchcard.Design(t.Context(), plan, 1)
		if err != nil || deck.Plan != plan {
			t.Fatalf("%+v: got %+v, %v", plan, deck.Plan, err)
		}
		if err := checkDeck(deck); err != nil {
			t.Errorf("%+v: %v", plan, err)
		}
		if again, err := punchcard.Design(t.Context(), plan, 1); err != nil || !reflect.DeepEqual(deck, again) {
			t.Errorf("%+v: the same seed gives another deck, or the error %v", plan, err)
		}
	}
}

func TestCheckFindsEveryKindOfFault(t *testing.T) {
	tests := []struct {
		name  string
		cards []string
		want  string // the Health: Weak, NoHole, Several and Shared
	}{
		{name: "sound", cards: []string{"O#O\n###", "###\nO#O", "O##\nO##", "##O\n##O"}, want: "{[] [] [] []}"},
		{name: "weak", cards: []string{"O#O\n###", "###\nOOO", "O##\nO##", "##O\n##O"}, want: "{[1] [] [] []}"},
		{name: "no hole", cards: []string{"O##\n###", "###\nO#O", "O##\nO##", "##O\n##O"}, want: "{[] [12] [] []}"},
		{name: "several", cards: []string{"OO#\n###", "###\nO#O", "O##\nO##", "OO#\n###"}, want: "{[] [22] [12] []}"},
		{name: "shared", cards: []string{"O#O\n###", "O#O\n###", "O##\n###", "##O\n###"}, want: "{[] [] [] [11 12 21 22]}"},
	}
	for _, test := range tests {
		deck := punchcard.Deck{Plan: punchcard.Plan{Rows: 2, Cols: 3, Digits: 2, Values: 2}}
		for _, rows := range test.cards {
			deck.Cards = append(deck.Cards, mustParse(t, rows))
		}
		health, err := deck.Check(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if fmt.Sprint(health) != test.want || health.Sound() != (test.name == "sound") {
			t.Errorf("%s: got %v, sound %v, want %s", test.name, health, health.Sound(), test.want)
		}
	}
}

func TestADeckThatLacksACardIsNotSound(t *testing.T) {
	deck := punchcard.Deck{
		Plan:  punchcard.Plan{Rows: 2, Cols: 2, Digits: 1, Values: 2},
		Cards: []punchcard.Card{mustParse(t, "O#\n##")},
	}
	wantError(t, deck.Validate(), "the deck needs 2 cards of 2×2")
	if health, err := deck.Check(t.Context()); err != nil || health.Sound() {
		t.Errorf("got %v, %v", health, err)
	}
}

func TestDesignRefusesAnInvalidPlan(t *testing.T) {
	tests := map[punchcard.Plan]string{
		{Rows: 11, Cols: 11, Digits: 3, Values: 5}: "too few cells: " +
			"3 digits of 5 values make 5^3 = 125 codes, but 11×11 cards have only 121 cells; 12×12 works",
		{Rows: 256, Cols: 256, Digits: 2, Values: 101}: "2 digits of 101 values make 101^2 codes, " +
			"which is past the limit of 10000",
		{Rows: 4, Cols: 4, Digits: 2, Values: 1}: "a deck needs at least 1 digit and 2 values",
	}
	for plan, want := range tests {
		_, err := punchcard.Design(t.Context(), plan, 1)
		wantError(t, err, want)
	}
}

var impossiblePlan = punchcard.Plan{Rows: 4, Cols: 4, Digits: 4, Values: 2}

func TestDesignOffersALargerSize(t *testing.T) {
	_, err := punchcard.Design(t.Context(), impossiblePlan, 1)
	notFound, ok := errors.AsType[*punchcard.NotFoundError](err)
	if !ok {
		t.Fatalf("got %v, want a NotFoundError", err)
	}
	if _, err := punchcard.Design(t.Context(), notFound.Larger, 1); err != nil {
		t.Errorf("the offer of %+v fails: %v", notFound.Larger, err)
	}
}

func TestDesignCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	// A search that ignored the context would find a deck for this plan.
	if _, err := punchcard.Design(ctx, benchmarkPlans[0], 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want %v", err, context.Canceled)
	}
}

// BenchmarkDesign includes the check, and uses a new seed each time.
func BenchmarkDesign(b *testing.B) {
	for _, plan := range benchmarkPlans {
		name := fmt.Sprintf("%dx%d_on_%dx%d", plan.Digits, plan.Values, plan.Rows, plan.Cols)
		b.Run(name, func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				if _, err := punchcard.Design(b.Context(), plan, seed); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
