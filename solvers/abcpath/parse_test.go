package abcpath

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

// The puzzle of the exercise, in both notations.
const (
	exampleLine    = "CHJXBOVLFNURGPEKWTSQDYMI 0 4"
	examplePicture = "CHJXBOV\nI....AL\nM.....F\nY.....N\nD.....U\nQ.....R\nSTWKEPG"
)

var exampleSpellings = []string{
	exampleLine,
	`"CHJXBOVLFNURGPEKWTSQDYMI", (0, 4)`,
	`solveABC('CHJXBOVLFNURGPEKWTSQDYMI', (0, 4))`,
	"Title\r\n chjxbovlfnurgpekwtsqdymi,0,4 \r\n",
	examplePicture,
	"Tuesday\n" + examplePicture,
	"\uFEFFABC Path Solver Layout Version 1:\n" + strings.ToLower(strings.ReplaceAll(examplePicture, ".", " ")) + "\n\n",
	strings.Join(strings.Split(examplePicture, ""), " "),
	"C,H,J,X,B,O,V\nI,,,,,\"A\",L\nM;;;;;;F\nY\t\t\t\t\t\tN\nD,,,,,,U\nQ,,,,,,R\nS,T,W,K,E,P,G",
	"| C | H | J | X | B | O | V |\n|-|-|-|-|-|-|:-:|\n|I| | | | |A|L|\n|M||||||F|\n|Y||||||N|\n|D||||||U|\n|Q||||||R|\n" +
		"|S|T|W|K|E|P|G|",
	"C | H J X B O | V\n--+-----------+--\nI |         A | L\nM |           | F\nY |           | N\n" +
		"D |           | U\nQ |           | R\n--+-----------+--\nS | T W K E P | G",
	"C|HJXBO|V\n-+-----+-\nI|....A|L\nM|.....|F\nY|.....|N\nD|.....|U\nQ|.....|R\n-+-----+-\nS|TWKEP|G",
	"C|H|J|X|B|O|V\nI| | | | |A|L\nM| | | | | |F\nY| | | | | |N\nD| | | | | |U\nQ| | | | | |R\nS|T|W|K|E|P|G",
}

func mustParse(t *testing.T, text string) Puzzle {
	t.Helper()
	p, err := Parse(text)
	if err != nil {
		t.Fatalf("Parse(%q): %v", text, err)
	}
	return p
}

func TestEveryNotationGivesTheSamePuzzle(t *testing.T) {
	for _, text := range exampleSpellings {
		if !Recognises(text) {
			t.Errorf("%q is not recognised", text)
		}
		p := mustParse(t, text)
		if p.String() != exampleLine || p.Picture(p.Start()) != examplePicture {
			t.Errorf("%q: got %v:\n%s", text, p, p.Picture(p.Start()))
		}
	}
}

func TestOtherTextIsNotRecognised(t *testing.T) {
	texts := []string{
		"",
		"|",
		"3x2:2a4c",
		"solveRectangula([[0, 3, 0]])",
		"123456789012345678901234 0 4",
		strings.Repeat("O##O\n", pictureSide),
		strings.Repeat("a line of words\n", 20),
	}
	for _, text := range texts {
		if Recognises(text) {
			t.Errorf("%q is recognised", text)
		}
	}
}

func TestEachMistakeHasItsOwnMessage(t *testing.T) {
	edit := func(from, to string) string { return strings.Replace(examplePicture, from, to, 1) }
	tests := []struct {
		text, want string
		kind       error // or nil if it has none
	}{
		{text: "CHJXBOVLFNURGPEKWTSQDY 0 4", kind: errMissing, want: "the border is missing I, M"},
		{text: "CHJXBOVLFNURGPEKWTSQDYMC 0 4", kind: errRepeated, want: "C is repeated, on the border, which leaves out I"},
		{text: "CHJXBOVLFNURGPEKWTSQDYMA 0 4", kind: errRepeated, want: "A is repeated, inside the board and on the border"},
		{text: "CHJXBOVLFNURGPEKWTSQDYMIB 0 4", kind: errRepeated, want: "25 letters"},
		{text: "CHJXB0VLFNURGPEKWTSQDYMI 0 4", kind: ErrNotALetter, want: "character 6 of the border is '0'"},
		{text: "CHJXBOVLFNURGPEKWTSQDYMI 0 5", kind: errOffBoard, want: "the start (0, 5) is off the board"},
		{text: edit("A", "Z"), kind: ErrNotALetter, want: "line 2: character 6 is 'Z'"},
		{text: edit("A", "."), kind: errMissing, want: "the letter inside the board is missing"},
		{text: edit("M.", "MB"), want: "line 3: B is a second letter inside the board"},
		{text: edit("M.", "M"), want: "line 3: this row has 6 characters, and needs 7"},
		{text: edit("M.....F\n", ""), want: "line 6: the picture has 6 lines, and needs 7"},
	}
	for _, test := range tests {
		if !Recognises(test.text) {
			t.Errorf("%q is not recognised", test.text)
		}
		_, err := Parse(test.text)
		if !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%q: got %v, want %s", test.text, err, test.want)
		}
		if test.kind != nil && !errors.Is(err, test.kind) {
			t.Errorf("%q: the error does not wrap %q", test.text, test.kind)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range exampleSpellings {
		f.Add(text)
	}
	f.Add("CH.XBOVLFNURGPEKWTSQDYM. 2 2 .")

	f.Fuzz(func(t *testing.T, text string) {
		var unfinished Puzzle
		if unfinished.UnmarshalText([]byte(text)) == nil {
			checkStoredText(t, unfinished)
		}

		recognised := Recognises(text)
		if IsOneLine(text) && !strings.ContainsAny(text, "\r\n\uFEFF") && !recognised {
			t.Fatal("a puzzle on one line is not recognised")
		}

		p, err := Parse(text)
		if err != nil {
			return
		}
		checkStoredText(t, p)
		if mustParse(t, p.String()) != p || mustParse(t, p.Picture(p.Start())) != p {
			t.Fatalf("%v does not read back", p)
		}
	})
}

func checkStoredText(t *testing.T, p Puzzle) {
	t.Helper()
	var got Puzzle
	if err := got.UnmarshalText([]byte(p.String())); got != p || err != nil {
		t.Fatalf("%v reads back as %v, %v", p, got, err)
	}
}
