package input

import (
	"errors"
	"slices"
	"testing"

	"puzzlebench/solvers/puzzle"
)

func TestAListIsSplitIntoItsLinesAndEachIsRecognised(t *testing.T) {
	source := Source{Text: "A title\n2x2:2b2\n# a comment\n,,\nPunchCard(2, 2)\nCHJXBOVLFNURGPEKWTSQDYMI 0 4\n"}
	var lines []int
	var kinds []string
	for entry := range source.Entries() {
		item, err := entry.Parse()
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, entry.Line)
		kinds = append(kinds, item.Kind())
	}
	wantKinds := []string{"a Rectangula puzzle", "a punch card", "an ABC Path puzzle"}
	if !slices.Equal(lines, []int{2, 5, 6}) || !slices.Equal(kinds, wantKinds) {
		t.Errorf("got %q on lines %v", kinds, lines)
	}
}

func TestSeveralOfEachKindAreFoundAmongProse(t *testing.T) {
	const picture = "CHJXBOV\nI....AL\nM.....F\nY.....N\nD.....U\nQ.....R\nSTWKEPG\n"
	tests := []struct {
		text  string
		lines []int
	}{
		{text: "Two:\n2x1:2a\n2x1:a2\nEnjoy!", lines: []int{2, 3}},
		{text: "Monday\n" + picture + "\nTuesday\n2 . 4\n. . .\n" + picture, lines: []int{2, 11, 13}},
		{text: "O#\n#O\n\n##\nOO\n", lines: []int{1, 4}},
		{text: "O#\n\n#O\n", lines: []int{0}},
	}
	for _, test := range tests {
		var lines []int
		for entry := range (Source{Text: test.text}).Entries() {
			if _, err := entry.Parse(); err != nil {
				t.Errorf("%q: %v", test.text, err)
			}
			lines = append(lines, entry.Line)
		}
		if !slices.Equal(lines, test.lines) {
			t.Errorf("%q: got entries on lines %v, want %v", test.text, lines, test.lines)
		}
	}
}

func TestAMistakeInAListIsPlacedInTheWholeFile(t *testing.T) {
	source := Source{Name: "cards.txt", Text: "PunchCard(2, 2)\n\nPunchCard(2, two)\n"}
	_, err := source.AllEntries()[1].Parse()
	syntax, ok := errors.AsType[*puzzle.SyntaxError](err)
	if !ok || syntax.Line != 3 || syntax.Column != 14 {
		t.Fatalf("got %v", err)
	}
	const want = `cards.txt: line 3, column 14: "two" is not a value: text needs quotes around it`
	if err.Error() != want {
		t.Errorf("got %q, want %q", err, want)
	}
}
