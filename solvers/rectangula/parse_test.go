package rectangula

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/puzzle"
)

const sampleID = "5x4:2b3c3c2_2c2a3_3"

func save(position int, moves ...string) string {
	text := ""
	for _, r := range append([]string{
		"SAVEFILE=Simon Tatham's Portable Puzzle Collection", "GAME=Rectangles", "PARAMS=7x7", "CPARAMS=5x4",
		"DESC=" + sampleID[4:], fmt.Sprint("STATEPOS=", position),
	}, moves...) {
		key, value, _ := strings.Cut(r, "=")
		text += fmt.Sprintf("%-8s:%d:%s\n", key, len(value), value)
	}
	return text
}

const pzprClues = "pzprv3.1/shikaku/4/5/2 . . 3 ./. . 3 . ./. 2 2 . ./. 2 . 3 3/"

var spellings = []string{
	sampleID,
	"5x4e0.5a:2b3c3c2_2c2a3_3",
	"\uFEFFPuzzle at 12:30\r\n\r\n  " + sampleID + "  \r\n",
	"Monday\tunique\t" + sampleID,
	"rect.html#5x4%3A2b3c3c2_2c2a3_3",
	"https://puzz.link/p?shikaku/5/4/2h3i3i22i2g33",
	"https://example.org/p?type=editor&shikaku_play/v:/5/4/2h3i3i22i2g33/&utm=a/b",
	"shikaku/5/4/2h3i3i22i2g33",
	"20030\n00300\n02200\n02033",
	"Size\n4 5\n2..3.\n..3..\n.22..\n.2.33",
	"2 _ _ 3 _\r_ _ 3 _ _\r_ 2 2 _ _\r_ 2 _ 3 3",
	"2\t\t\t3\t\n\t\t3\t\t\n\t2\t2\t\t\n\t2\t\t3\t3\n",
	"\t2 . . 3 .\n\t. . 3 . .\n\t. 2 2 . .\n\t. 2 . 3 3\n",
	"My puzzle,,,,\n,,,,\n\"2\",,,3.0,\n,,3,,\n,2,2,,\n,2,,3,3\n",
	"2|||3|\n||3||\n|2|2||\n|2||3|3",
	"| 2 | | | 3 | |\n|---|---|---|---|---|\n| | | 3 | | |\n| | 2 | 2 | | |\n| | 2 | | 3 | 3 |",
	"A title\nb = [[2,0,0,3,0],(0,0,3,0,0),[0,2,2,null,0],[0,2,0,3,3,],]",
	pzprClues,
	save(1),
}

func TestEveryNotationGivesTheSameBoard(t *testing.T) {
	want := mustParse(t, sampleID)
	for _, text := range spellings {
		if game, err := Parse(text); err != nil || !game.Board.equal(want) {
			t.Errorf("%q: got %v\n%v", text, err, game.Board)
		}
	}
}

func TestEmptyEdgesOfASpreadsheetRangeCount(t *testing.T) {
	for text, want := range map[string]string{",,\n,6,\n,,": "3x3:d6d", "\t\n\t12\n\t\n": "2x3:c12b", "|4|\n|2|": "3x2:a4b2a"} {
		if got, _ := mustParse(t, text).ID(); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestPaddingIsKeptButMentioned(t *testing.T) {
	for text, doubtful := range map[string]bool{"2,2,\n,,\n": true, "4,\n,\n,\n": true, "2,2\n,\n": false, "2,1\n,\n": false} {
		if game, err := Parse(text); err != nil || (game.Doubt != "") != doubtful {
			t.Errorf("%q: %q, %v", text, game.Doubt, err)
		}
	}
}

func TestProgressComesAlong(t *testing.T) {
	for _, c := range []struct {
		text  string
		rects []Rect
		note  string
	}{
		{save(3, "MOVE=R0,0,2,1", "MOVE=V3,3", "MOVE=R2,0,3,1"), []Rect{{0, 0, 2, 1}}, "1 loose edge closed no rectangle and was left out"},
		{save(4, "MOVE=R0,0,2,1", "RESTART=x", "MOVE=R4,1,1,3"), []Rect{{1, 4, 1, 3}}, ""},
		{save(3, "MOVE=R0,0,2,1", "MOVE=E0,0,5,4"), nil, ""},
		{pzprClues + "0 2 0 0/0 0 0 0/0 0 -1 0/0 0 0 0/1 1 0 0 0/0 0 0 0 0/0 0 0 0 0/history", []Rect{{0, 0, 2, 1}}, ""},
	} {
		if game, err := Parse(c.text); err != nil || !slices.Equal(game.Rects, c.rects) || game.Note() != c.note {
			t.Errorf("%q: got %v, %q, %v", c.text, game.Rects, game.Note(), err)
		}
	}
}

func TestErrorsNameCauseAndPlace(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "the text is empty",
		"5x4:2b3":                           "describes 4 cells, but 5 wide by 4 high needs 20",
		"5x4:2b!":                           `character 7 of the game ID: expected a digit, a to z or _, found "!"`,
		"5x4#demo":                          "Game > Specific",
		"257x4:a":                           "limit of 256×256",
		"99999999999999999999x4:a":          "limit of 256×256",
		"https://puzz.link/p?nurikabe/5/5/": `a link to a "nurikabe" puzzle`,
		"https://example.org/penpa-edit/#m": "Penpa+",
		"shikaku/2/1/222":                   "character 3 of the link's cells: more than the 2 cells",
		"2 . .\n. 4":                        "line 2: this row has 2 cells, but the rows above have 3",
		"2 xx .\n. 4 .":                     `line 1: cell 2 is "xx"`,
		"2 .\n. \x1b":                       `line 2: cell 2 is "\x1b"`,
		"[[1, 2], [3]]":                     "row 2 has 1 cells",
		"[[1, -1]]":                         "row 1, column 2 is -1",
		"pzprv3/shikaku/2/2/. .":            "line 1: the pzprv3 file ends here",
		save(3, "MOVE=R0,0,2,1"):            "line 6: STATEPOS",
		save(2, "MOVE=R4,0,2,1"):            `line 7: "R4,0,2,1" is not a move on this board`,
		strings.Replace(save(1), "10:Rectangles", "4:Solo", 1): `a saved game of "Solo"`,
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

// written returns a board in every notation that can hold it.
func written(b Board) []string {
	texts := []string{b.String(), b.Python(), Game{Board: b}.Pzpr()}
	for _, write := range []func() (string, error){b.ID, b.URL} {
		if text, err := write(); err == nil {
			texts = append(texts, text)
		}
	}
	return texts
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	areas := []int32{0, 0, 0, 0, 0, AnyArea, 1, 2, 3, 15, 16, 255, 256, 4095, 4096, 8192, 12287, 12288, 65536, MaxClue}
	rapid.Check(t, func(t *rapid.T) {
		b, _ := Blank(rapid.IntRange(1, 4).Draw(t, "rows"), rapid.SampledFrom([]int{1, 2, 3, 30}).Draw(t, "cols"))
		for range rapid.IntRange(0, 5).Draw(t, "clues") {
			b.cells[rapid.IntRange(0, len(b.cells)-1).Draw(t, "cell")] = rapid.SampledFrom(areas).Draw(t, "area")
		}
		for _, text := range written(b) {
			if game, err := Parse(text); err != nil || !game.Board.equal(b) {
				t.Fatalf("%q reads back as %v\n%v", text, err, game.Board)
			}
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, text := range append(spellings, save(2, "SOLVE=S"+strings.Repeat("1", 31))) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		game, err := Parse(text)
		if err != nil || len(game.Board.cells) > 2000 {
			return
		}
		for _, text := range written(game.Board) {
			if !mustParse(t, text).equal(game.Board) {
				t.Fatalf("%q does not read back", text)
			}
		}
		if again, err := Parse(game.Pzpr()); err != nil || len(again.Rects) < len(game.Rects) {
			t.Fatalf("the progress %v came back as %v, %v", game.Rects, again.Rects, err)
		}
	})
}

func tatham(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	path, err := exec.LookPath("sgt-rect")
	if err != nil {
		path, err = exec.LookPath("/usr/games/sgt-rect")
	}
	if err != nil && os.Getenv("PUZZLEBENCH_ALL_TESTS") == "" {
		t.Skip("sgt-rect is not installed; make test installs it")
	}
	cmd := exec.Command(path, args...)
	cmd.Stdin = strings.NewReader(stdin)
	output, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(output)
}

func TestTathamAcceptsOurIDsAndWeAcceptHis(t *testing.T) {
	for id := range strings.FieldsSeq(tatham(t, "", "--generate", "20", "13x9#seed")) {
		b := mustParse(t, id)
		result, _ := Solve(t.Context(), b)
		if ours, _ := b.ID(); ours != id || result.Verdict != puzzle.Unique {
			t.Errorf("%s is %v, and we write it %s", id, result.Verdict, ours)
		}
	}
	b, _ := Generate(t.Context(), 30, 40, puzzle.Medium, rand.New(rand.NewPCG(1, 0)))
	if id, _ := b.ID(); !strings.Contains(tatham(t, id+"\n", "--print", "1x1", "--with-solutions"), "%%Pages: 2") {
		t.Errorf("sgt-rect did not print %s with its solution", id)
	}
}
