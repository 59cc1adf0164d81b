package input

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/model/abcgame"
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
		kinds = append(kinds, item.Noun())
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

func TestABCPathInNumbersIsReadFromEveryContainer(t *testing.T) {
	const (
		want = "CHJXBOVLFNURGPEKWTSQDYMI 0 4"
		rows = "3 8 10 24 2 15 22\n9 - - - - 1 12\n13 - - - - - 6\n25 - - - - - 14\n" +
			"4 - - - - - 21\n17 - - - - - 18\n19 20 23 11 5 16 7"
	)
	as := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(rows) }
	list := "[[" + as(" ", ", ", "-", "0", "\n", "], [") + "]]"
	csv := as(" ", ",", "-", "")
	texts := map[string]int{
		rows:                                   1,
		"5 5\n" + rows:                         1,
		"7 7\n" + rows:                         1,
		"Hello,\ntry this:\n" + rows:           1,
		as("-", "*"):                           1,
		as(" ", "\t", "-", ""):                 1,
		"|" + as(" ", "|", "\n", "|\n|") + "|": 1,
		list:                                   1,
		"import a\nimport b\nx = " + list:      1,
		`{"a": {"problem": "5 5\n` + as("\n", `\n`) + `"}, "b": ` + list + "}":              2,
		"begin\npuzzle abcpath\nsize 5\nproblem\n" + rows + "\nsolution\n1 2 3\n4 5 6\nend": 1,
		rows + "\n\n" + rows:             2,
		csv + "\n,,,,,,\n" + csv:         2,
		list + "\n" + list + "\n" + list: 3,
	}
	for text, count := range texts {
		entries := Source{Text: text}.AllEntries()
		for _, entry := range entries {
			item, err := entry.Parse()
			if err != nil || item.Item.KindID() != abcgame.ID || item.Item.Describe().Text != want || len(entries) != count {
				t.Errorf("%q: got %v among %d entries, %v", text, item, len(entries), err)
			}
		}
	}

	doubtful := Source{Text: as("-", "NaN")}.AllEntries()[0]
	item, err := doubtful.Parse()
	warning := doubtful.Warning(item)
	if err != nil || item.Item.KindID() != abcgame.ID || !strings.Contains(warning, "as a blank") {
		t.Errorf("with NaN for its blanks it is %v with the warning %q, %v", item, warning, err)
	}

	mistakes := map[string]string{
		as("24", "26"):         "in row 1, cell 4 is not a number from 1 to 25",
		as("24", "8"):          "the letter H is repeated",
		as("13 - -", "13 2 -"): "in row 3, B is a second letter inside the board",
		besideItself(csv):      "side by side",
	}
	for text, want := range mistakes {
		if _, err := (Source{Text: text}).AllEntries()[0].Parse(); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

// besideItself returns a CSV text twice, with an empty column between.
func besideItself(csv string) string {
	var both strings.Builder
	for row := range strings.SplitSeq(csv, "\n") {
		both.WriteString(row + ",," + row + "\n")
	}
	return both.String()
}
