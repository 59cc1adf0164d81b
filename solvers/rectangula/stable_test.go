package rectangula_test

// These tests pin results that users keep. A seed can be shared, and scores are stored under a hash
// of a board's text, so a change here breaks something that has been released.

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"testing"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
)

// digest returns a short hash of a value's JSON, for results that are too long to spell out.
func digest[T any](t *testing.T, value T) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	sum := sha256.Sum256(data)
	return fmt.Sprintf("%x", sum[:8])
}

func TestSeedsGiveTheReleasedPuzzles(t *testing.T) {
	tests := []struct {
		grade      puzzle.Difficulty
		rows, cols int
		seed       uint64
		want       string
	}{
		{puzzle.Easy, 4, 4, 1, "4x4:4c2g4a6a"},
		{puzzle.Easy, 7, 9, 2, "9x7:b4c2b4g5_2n9_3a4b8k9b8f3_2"},
		{puzzle.Medium, 4, 4, 1, "4x4:a4_4e6f2"},
		{puzzle.Medium, 7, 9, 2, "9x7:b4_4a3k5c4a6a4a8i6c4f2_6e3e4a"},
		{puzzle.Hard, 7, 7, 1, "7x7:d6c8g9i10d6d4i6b"},
		{puzzle.Hard, 7, 9, 2, "9x7:d2a3c6j6a6d6e4_5d4e6a2b6c3c4c"},
		{puzzle.Expert, 7, 7, 1, "7x7:e6c8d6j9h6c8d6e"},
		{puzzle.Expert, 7, 9, 2, "9x7:c4b3c8j4c4c4c6a5a3b4g2a5c6c5d"},
	}
	for _, test := range tests {
		id, err := generated(t, test.rows, test.cols, test.grade, test.seed).ID()
		if err != nil || id != test.want {
			t.Errorf("%v, seed %d: got %s, %v, want %s", test.grade, test.seed, id, err, test.want)
		}
	}
}

func TestSeedsGiveTheReleasedLargePuzzles(t *testing.T) {
	tests := []struct {
		grade      puzzle.Difficulty
		rows, cols int
		want       string
	}{
		{puzzle.Easy, 60, 40, "d5b1352ddf12e19e"},
		{puzzle.Medium, 50, 50, "312bed1027337a35"},
		{puzzle.Hard, 20, 25, "4c1d4807872ab76f"},
		{puzzle.Expert, 15, 15, "acec99bd53e967c9"},
	}
	for _, test := range tests {
		if got := digest(t, generated(t, test.rows, test.cols, test.grade, 3)); got != test.want {
			t.Errorf("%v: got %s, want %s", test.grade, got, test.want)
		}
	}
}

func TestMarshalTextGivesTheReleasedText(t *testing.T) {
	tests := []struct {
		board rectangula.Board
		want  string
	}{
		{mustParse(t, "2 . 4\n. . ."), "3x2:2a4c"},
		{mustParse(t, "2 12 .\n. . 999999999"), "3x2:2_12c999999999"},
		{mustParse(t, "shikaku/10/6/zzz"), "10x6:zzh"},
		{mustParse(t, "2 . ?\n. . ."), `[[2, 0, "?"], [0, 0, 0]]`},
		{rectangula.Board{}, "0x0:"},
	}
	for _, test := range tests {
		text, err := test.board.MarshalText()
		if err != nil || string(text) != test.want {
			t.Errorf("got %q, %v, want %q", text, err, test.want)
		}
	}
}

func TestGradesAndExplanationsAreTheReleasedOnes(t *testing.T) {
	tests := []struct {
		board string
		grade puzzle.Difficulty
		want  string
	}{
		{"9x7:b4c2b4g5_2n9_3a4b8k9b8f3_2", puzzle.Easy, "3f603fabebc79f98"},
		{"9x7:b4_4a3k5c4a6a4a8i6c4f2_6e3e4a", puzzle.Medium, "492ae906ad050952"},
		{"9x7:d2a3c6j6a6d6e4_5d4e6a2b6c3c4c", puzzle.Hard, "f700edbfa06d5f22"},
		{"9x7:c4b3c8j4c4c4c6a5a3b4g2a5c6c5d", puzzle.Expert, "5cde6d5b509e728f"},
		{"2 . 2 .\n. ? . .\n. . . 3", puzzle.Ungraded, "ad2976bceb05d543"},
	}
	for _, test := range tests {
		b := mustParse(t, test.board)
		grade, err := rectangula.Grade(t.Context(), b)
		if err != nil || grade != test.grade {
			t.Errorf("%q: graded %v, %v, want %v", test.board, grade, err, test.grade)
		}

		explanation, err := rectangula.Explain(t.Context(), b, nil)
		if got := digest(t, explanation); err != nil || got != test.want {
			t.Errorf("%q: got %s, %v, want %s", test.board, got, err, test.want)
		}
	}
}
