package punchcard_test

// These tests pin results that users keep. A seed can be shared, and saved work holds cards as
// text, so a change here breaks something that has been released.

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"testing"

	"puzzlebench/solvers/punchcard"
)

func TestSeedsGiveTheReleasedDecks(t *testing.T) {
	tests := []struct {
		plan punchcard.Plan
		seed uint64
		want string // the start of the SHA-256 of the deck's JSON
	}{
		{plan: punchcard.Plan{Rows: 4, Cols: 4, Digits: 2, Values: 3}, seed: 1, want: "32539ce7d155b76d"},
		{plan: punchcard.Plan{Rows: 12, Cols: 12, Digits: 3, Values: 5}, seed: 1, want: "616d96fce783f070"},
		{plan: punchcard.Plan{Rows: 12, Cols: 12, Digits: 3, Values: 5}, seed: 2, want: "99b9800b792eec89"},
		{plan: punchcard.Plan{Rows: 16, Cols: 16, Digits: 4, Values: 4}, seed: 1, want: "880dbe3653e7f0fc"},
		{plan: punchcard.Plan{Rows: 25, Cols: 25, Digits: 4, Values: 5}, seed: 2, want: "10a7e185365661eb"},
	}
	for _, test := range tests {
		deck, err := punchcard.Design(t.Context(), test.plan, test.seed)
		if err != nil {
			t.Fatal(err)
		}
		text, err := json.Marshal(deck)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprintf("%.8x", sha256.Sum256(text)); got != test.want {
			t.Errorf("%+v, seed %d: got %s, want %s", test.plan, test.seed, got, test.want)
		}
	}
}

func TestMarshalTextGivesTheReleasedText(t *testing.T) {
	tests := []struct {
		rows string
		want string
	}{
		{rows: "##\n##", want: "PunchCard(2, 2, [])"},
		{rows: "###\n#O#", want: "PunchCard(2, 3, [(1, 1)])"},
		{rows: "##O\nOO#\n##O", want: "PunchCard(3, 3, [(0, 2), (1, 0), (1, 1), (2, 2)])"},
	}
	for _, test := range tests {
		text, err := mustParse(t, test.rows).MarshalText()
		if err != nil || string(text) != test.want {
			t.Errorf("got %q, %v, want %q", text, err, test.want)
		}
	}
}
