package notation_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/boardtest"
	"puzzlebench/solvers/rectangula/internal/notation"
)

const (
	sampleID  = "5x4:2b3c3c2_2c2a3_3"
	pzprClues = "pzprv3.1/shikaku/4/5/2 . . 3 ./. . 3 . ./. 2 2 . ./. 2 . 3 3/"
)

// saveFile returns a save file of the sample board. Each move is written KEY=value.
func saveFile(position int, moves ...string) string {
	headers := []string{
		"SAVEFILE=Simon Tatham's Portable Puzzle Collection",
		"GAME=Rectangles",
		"PARAMS=7x7",
		"CPARAMS=5x4",
		"DESC=" + strings.TrimPrefix(sampleID, "5x4:"),
		fmt.Sprint("STATEPOS=", position),
	}
	var text strings.Builder
	for _, record := range slices.Concat(headers, moves) {
		key, value, _ := strings.Cut(record, "=")
		fmt.Fprintf(&text, "%-8s:%d:%s\n", key, len(value), value)
	}
	return text.String()
}

// spellings are the board of sampleID in every notation.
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
	saveFile(1),
}

func TestEveryNotationGivesTheSameBoard(t *testing.T) {
	want, err := board.FromRows([][]int{{2, 0, 0, 3, 0}, {0, 0, 3, 0, 0}, {0, 2, 2, 0, 0}, {0, 2, 0, 3, 3}})
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range spellings {
		game, err := notation.Parse(text)
		if err != nil || !boardtest.Equal(game.Board, want) {
			t.Errorf("%q: got %v, %v", text, game.Board, err)
		}
	}
}

func TestEmptyEdgesOfASpreadsheetRangeCount(t *testing.T) {
	tests := []struct{ text, want string }{
		{",,\n,6,\n,,", "3x3:d6d"},
		{"\t\n\t12\n\t\n", "2x3:c12b"},
		{"|4|\n|2|", "3x2:a4b2a"},
	}
	for _, test := range tests {
		got, err := notation.GameID(boardtest.Parse(t, test.text))
		if err != nil || got != test.want {
			t.Errorf("%q: got %s, %v, want %s", test.text, got, err, test.want)
		}
	}
}

func TestPaddingIsKeptButMentioned(t *testing.T) {
	tests := []struct {
		text     string
		doubtful bool
	}{
		{"2,2,\n,,\n", true},
		{"4,\n,\n,\n", true},
		{"2,2\n,\n", false},
		{"2,1\n,\n", false},
	}
	for _, test := range tests {
		game, err := notation.Parse(test.text)
		if err != nil || (game.Doubt != "") != test.doubtful {
			t.Errorf("%q: got %q, %v", test.text, game.Doubt, err)
		}
	}
}

func TestProgressComesAlong(t *testing.T) {
	const pzprWalls = "0 2 0 0/0 0 0 0/0 0 -1 0/0 0 0 0/1 1 0 0 0/0 0 0 0 0/0 0 0 0 0/history"
	domino := board.Rect{Width: 2, Height: 1}
	strip := board.Rect{Row: 1, Col: 4, Width: 1, Height: 3}
	tests := []struct {
		text       string
		rects      []board.Rect
		looseEdges int
	}{
		{saveFile(3, "MOVE=R0,0,2,1", "MOVE=V3,3", "MOVE=R2,0,3,1"), []board.Rect{domino}, 1},
		{saveFile(4, "MOVE=R0,0,2,1", "RESTART=x", "MOVE=R4,1,1,3"), []board.Rect{strip}, 0},
		{saveFile(3, "MOVE=R0,0,2,1", "MOVE=E0,0,5,4"), nil, 0},
		{pzprClues + pzprWalls, []board.Rect{domino}, 0},
	}
	for _, test := range tests {
		game, err := notation.Parse(test.text)
		if err != nil || !slices.Equal(game.Rects, test.rects) || len(game.Walls) != test.looseEdges {
			t.Errorf("%q: got %v and %d loose edges, %v", test.text, game.Rects, len(game.Walls), err)
		}
	}
}

func TestErrorsNameCauseAndPlace(t *testing.T) {
	tests := []struct{ text, want string }{
		{"", "the text is empty"},
		{"5x4:2b3", "describes 4 cells, but 5 wide by 4 high needs 20"},
		{"5x4:2b!", `character 7 of the game ID: expected a digit, a to z or _, found "!"`},
		{"5x4#demo", "Game > Specific"},
		{"257x4:a", "limit of 256×256"},
		{"99999999999999999999x4:a", "limit of 256×256"},
		{"https://puzz.link/p?nurikabe/5/5/", `a link to a "nurikabe" puzzle`},
		{"https://example.org/penpa-edit/#m", "Penpa+"},
		{"shikaku/2/1/222", "character 3 of the link's cells: more than the 2 cells"},
		{"2 . .\n. 4", "line 2: this row has 2 cells, but the rows above have 3"},
		{"2 xx .\n. 4 .", `line 1: cell 2 is "xx"`},
		{"2 .\n. \x1b", `line 2: cell 2 is "\x1b"`},
		{"[[1, 2], [3]]", "row 2 has 1 cells"},
		{"[[1, -1]]", "row 1, column 2 is -1"},
		{"pzprv3/shikaku/2/2/. .", "line 1: the pzprv3 file ends here"},
		{saveFile(3, "MOVE=R0,0,2,1"), "line 6: STATEPOS"},
		{saveFile(2, "MOVE=R4,0,2,1"), `line 7: "R4,0,2,1" is not a move on this board`},
		{strings.Replace(saveFile(1), "10:Rectangles", "4:Solo", 1), `a saved game of "Solo"`},
	}
	for _, test := range tests {
		_, err := notation.Parse(test.text)
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q: got %v, want %s", test.text, err, test.want)
		}
	}
}

func TestPlainWritesTheSizeOnlyWhereItIsNeeded(t *testing.T) {
	tests := []struct{ id, want string }{
		{"3x2:2a4c", "2 . 4\n. . ."},
		{"3x2:12a4c", "12  .  4\n .  .  ."},
		{"2x1:2a", "1 2\n2 ."},
		{"3x1:1_1_1", "1 3\n1 1 1"},
		{"3x3:1_2_3_6e", "3 3\n1 2 3\n6 . .\n. . ."},
		{"4x2:10_10a10_10_10a10", "10 10  . 10\n10 10  . 10"},
		{"4x2:100_100a100_100_100a100", "2 4\n100 100   . 100\n100 100   . 100"},
	}
	for _, test := range tests {
		if got := notation.Plain(boardtest.Parse(t, test.id)); got != test.want {
			t.Errorf("%s: got %q, want %q", test.id, got, test.want)
		}
	}
}

// checkReadsBack writes a board in every notation that can hold it, and reads each text again.
func checkReadsBack(g board.Grid) error {
	texts := []string{notation.Plain(g), notation.Python(g), notation.Pzpr(notation.Game{Board: g})}
	if id, err := notation.GameID(g); err == nil {
		texts = append(texts, id)
	}
	if link, err := notation.Link(g); err == nil {
		texts = append(texts, link)
	}

	for _, text := range texts {
		game, err := notation.Parse(text)
		if err != nil {
			return fmt.Errorf("%q: %w", text, err)
		}
		if !boardtest.Equal(game.Board, g) {
			return fmt.Errorf("%q reads back as %v", text, game.Board)
		}
	}
	return nil
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	// The larger areas are where a link changes how it writes a clue.
	areas := rapid.SampledFrom([]int32{
		board.AnyArea, 1, 2, 3, 15, 16, 255, 256, 4095, 4096, 8192, 12287, 12288, 65536, board.MaxClue,
	})
	rapid.Check(t, func(t *rapid.T) {
		rows := rapid.IntRange(1, 4).Draw(t, "rows")
		cols := rapid.SampledFrom([]int{1, 2, 3, 30}).Draw(t, "cols")
		if err := checkReadsBack(boardtest.Scattered(t, rows, cols, 5, areas)); err != nil {
			t.Fatal(err)
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, text := range spellings {
		f.Add(text)
	}
	f.Add(saveFile(2, "SOLVE=S"+strings.Repeat("1", 31)))

	f.Fuzz(func(t *testing.T, text string) {
		game, err := notation.Parse(text)
		if err != nil || len(game.Board.Cells) > 2000 {
			return
		}
		if err := checkReadsBack(game.Board); err != nil {
			t.Fatal(err)
		}
		again, err := notation.Parse(notation.Pzpr(game))
		if err != nil || !reflect.DeepEqual(again.Position, game.Position) {
			t.Fatalf("the progress %v came back as %v, %v", game.Position, again.Position, err)
		}
	})
}

// BenchmarkBatch finds and parses the published puzzles, as solve does with a file of them.
func BenchmarkBatch(b *testing.B) {
	var text strings.Builder
	for _, row := range boardtest.Table(b, "shikaku-published.tsv") {
		id, err := notation.GameID(row.Board)
		if err != nil {
			b.Fatal(err)
		}
		fmt.Fprintln(&text, id)
	}
	for b.Loop() {
		for p := range notation.Find(text.String(), false) {
			if _, err := p.Parse(); err != nil {
				b.Fatal(err)
			}
		}
	}
}
