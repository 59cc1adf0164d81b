package abcpath_test

// These tests pin results that users keep. A seed can be shared, and scores are stored under a hash
// of a puzzle's text, so a change here breaks something that has been released.

import (
	"math/rand/v2"
	"testing"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
)

func TestSeedsGiveTheReleasedPuzzles(t *testing.T) {
	tests := []struct {
		grade puzzle.Difficulty
		seed  uint64
		want  string
	}{
		{grade: puzzle.Easy, seed: 1, want: "WVMNBGHLJYQSDIEPOTRCFUXK 4 4"},
		{grade: puzzle.Easy, seed: 2, want: "BKYTECSVOXFGMRPHUWJILDNQ 3 3"},
		{grade: puzzle.Medium, seed: 1, want: "BTDGWIKFLOYVXNMQUESRPCJH 0 0"},
		{grade: puzzle.Medium, seed: 2, want: "KJHNVUPOSIXCYWRBFGQDETML 4 2"},
		{grade: puzzle.Hard, seed: 1, want: "YEBMVUPKNTFXJSOCLGRDWIHQ 2 2"},
		{grade: puzzle.Hard, seed: 2, want: "UYCVTNKDEFQXRPLWIBHSGOJM 0 0"},
	}
	for _, test := range tests {
		p, err := abcpath.Generate(t.Context(), test.grade, rand.New(rand.NewPCG(test.seed, 0)))
		if err != nil || p.String() != test.want {
			t.Errorf("%v, seed %d: got %v, %v, want %s", test.grade, test.seed, p, err, test.want)
		}
	}
}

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
