package punchcard_test

// These tests guard what users keep: decks that have been cut, and cards in saved work.

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"testing"

	"puzzlebench/solvers/punchcard"
)

// The standard deck, of seed 1, has been cut in wood, and new answer cards must fit it. A printed kit
// of another seed gives the command that makes its deck again.
func TestTheDecksOfCodebreakerNeverChange(t *testing.T) {
	plan := punchcard.Plan{Rows: 12, Cols: 12, Digits: 3, Values: 5}
	hashes := map[uint64]string{1: "616d96fce783f070", 2: "99b9800b792eec89"} // the start of the SHA-256 of the JSON
	for seed, want := range hashes {
		deck, err := punchcard.Design(t.Context(), plan, seed)
		if err != nil {
			t.Fatal(err)
		}
		text, err := json.Marshal(deck)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprintf("%.8x", sha256.Sum256(text)); got != want {
			t.Errorf("seed %d: got %s, want %s", seed, got, want)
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
