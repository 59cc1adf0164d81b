package rectangula_test

// These tests pin what users have stored. The library keeps each puzzle's grade, and finds its scores
// by a hash of the board's text, so a change to either would break a library that already exists.

import (
	"testing"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
)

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

func TestGradesAreTheReleasedOnes(t *testing.T) {
	tests := []struct {
		board string
		grade puzzle.Difficulty
	}{
		{"9x7:b4c2b4g5_2n9_3a4b8k9b8f3_2", puzzle.Easy},
		{"9x7:b4_4a3k5c4a6a4a8i6c4f2_6e3e4a", puzzle.Medium},
		{"9x7:d2a3c6j6a6d6e4_5d4e6a2b6c3c4c", puzzle.Hard},
		{"9x7:c4b3c8j4c4c4c6a5a3b4g2a5c6c5d", puzzle.Expert},
		{"2 . 2 .\n. ? . .\n. . . 3", puzzle.Ungraded},
	}
	for _, test := range tests {
		b := mustParse(t, test.board)
		grade, err := rectangula.Grade(t.Context(), b)
		if err != nil || grade != test.grade {
			t.Errorf("%q: graded %v, %v, want %v", test.board, grade, err, test.grade)
		}
	}
}
