package abcpath_test

// Scores are stored under a hash of a puzzle's text, so a change to that text would lose them.

import (
	"testing"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
)

func TestMarshalTextGivesTheReleasedText(t *testing.T) {
	givesA, err := abcpath.New("chjxbovlfnurgpekwtsqdymi", grid.Cell{Row: 0, Col: 4})
	if err != nil {
		t.Fatal(err)
	}
	givesC := givesA
	givesC.Border[0] = 'A'
	givesC.Given = 'C'
	givesC.At = grid.Cell{Row: 2, Col: 2}

	tests := []struct {
		puzzle abcpath.Puzzle
		want   string
	}{
		{puzzle: givesA, want: "CHJXBOVLFNURGPEKWTSQDYMI 0 4"},
		{puzzle: givesC, want: "AHJXBOVLFNURGPEKWTSQDYMI 2 2 C"},
		{puzzle: abcpath.Puzzle{}, want: "........................ 0 0 ."},
	}
	for _, test := range tests {
		text, err := test.puzzle.MarshalText()
		if err != nil || string(text) != test.want {
			t.Errorf("got %q, %v, want %q", text, err, test.want)
		}
	}
}
