package cli_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/rectangula"
	"puzzlebench/solvers/solvertest"
	"puzzlebench/ui/cli"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/input"
)

// puzzlesIn returns the cards and puzzles of a text, each on one line, or the error in its place.
func puzzlesIn(text string) []string {
	var list []string
	for entry := range (input.Source{Text: text}).Entries() {
		item, err := entry.Parse()
		switch {
		case err != nil:
			list = append(list, err.Error())
		case item.Item.KindID() == cards.CardID:
			list = append(list, item.Item.(cards.Item).Card.String())
		default:
			list = append(list, item.Item.Describe().Text)
		}
	}
	return list
}

func printed(stdin string, args ...string) string {
	var out bytes.Buffer
	program := cli.Program{Stdin: strings.NewReader(stdin), Stdout: &out, Stderr: new(bytes.Buffer)}
	program.Run(context.Background(), args)
	return out.String()
}

// drawGame returns a small game whose clues are often like labels, sizes or triples.
func drawGame(t *rapid.T) rectangula.Game {
	rows := rapid.IntRange(1, 5).Draw(t, "rows")
	cols := rapid.IntRange(1, 5).Draw(t, "cols")
	labelled := rapid.Bool().Draw(t, "labelled")
	cell := rapid.SampledFrom([]string{"0", "0", "0", "1", "2", "3", "4", "12", "100", "?"})

	text := fmt.Sprintf("pzprv3/shikaku/%d/%d/", rows, cols)
	for row := range rows {
		for col := range cols {
			label := cell.Draw(t, "cell")
			if labelled && min(row, col) == 0 {
				label = fmt.Sprint(row + col)
			}
			text += strings.ReplaceAll(label, "?", "-") + " "
		}
		text += "/"
	}
	game, err := rectangula.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	titles := []string{"", "Puzzle 1", "No. 2, 4x4", "a/b {c", "Smile :}", "Sudoku", "Solved it"}
	game.Title = rapid.SampledFrom(titles).Draw(t, "title")
	game.Author = rapid.SampledFrom([]string{"", "https://example.org/"}).Draw(t, "author")
	return game
}

func TestWhatIsPrintedReadsBack(t *testing.T) {
	commands := []string{"convert --to url", "convert --to grid", "convert --to python", "convert --to pzpr", "solve"}
	rapid.Check(t, func(t *rapid.T) {
		var files string
		var want []string
		for _, game := range rapid.SliceOfN(rapid.Custom(drawGame), 1, 4).Draw(t, "games") {
			files += game.Pzpr()
			line, _ := game.Board.MarshalText()
			want = append(want, string(line))
		}

		texts := []string{strings.Join(want, "\n"), "A title\t" + strings.Join(want, "\tnew\n#2\t") + "\tsolved"}
		for _, command := range commands {
			texts = append(texts, printed(files, strings.Fields(command)...))
		}
		for _, text := range texts {
			if got := puzzlesIn(text); !slices.Equal(got, want) {
				t.Fatalf("%s\nreads as %q, want %q", text, got, want)
			}
		}
	})
}

// useLibrary gives the test an empty library of its own.
func useLibrary(t *testing.T) {
	folder := t.TempDir()
	for _, variable := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(variable, folder)
	}
}

func TestTheLibrarysListReadsBackWhateverTheTitles(t *testing.T) {
	titles := []string{
		"# 1", "#", "## Week", "// one", "5x4:2b3c3c2_2c2a3_3", "from https://puzz.link/p?shikaku/3/2/2g4i", "Solution",
		`"quoted`, "[[1]]", "[", "{", `{"format":"puzzlebench"}`, strings.Repeat("O##", 20), "pzprv3", "SAVEFILE:41:",
		"```", "2 . 4", "3 2", "CHJXBOVLFNURGPEKWTSQDYMI 0 4", "codebreaker:3-7-14-32:674644", "PunchCard(2, 2)",
	}
	want := []string{"3x1:1a2", `[["?", 0], [0, 2]]`, "2x2:2b2"}
	for _, title := range titles {
		useLibrary(t)
		for _, board := range slices.Backward(want) {
			const file = `{"format":"puzzlebench","version":2,"sections":{"rectangula":{"history":{"steps":[{"state":%s}]}}}}`
			state, _ := json.Marshal(map[string]string{"board": board, "title": title})
			printed(fmt.Sprintf(file, state), "library", "add")
		}
		list := printed("", "library")
		for _, text := range []string{list, printed("", "library", "--json"), printed(list, "solve")} {
			if got := puzzlesIn(text); !slices.Equal(got, want) {
				t.Errorf("%s\nreads as %q", text, got)
			}
		}
		firstLine, _, _ := strings.Cut(list, "\n")
		if got := puzzlesIn(firstLine); !slices.Equal(got, want[:1]) {
			t.Errorf("%s\nreads as %q", firstLine, got)
		}

		useLibrary(t)
		printed(list, "library", "add")
		if again := printed("", "library"); again != list {
			t.Errorf("%s\ncame back as\n%s", list, again)
		}
	}
}

func TestAPuzzleWithNoTitleGetsNoneFromTheList(t *testing.T) {
	useLibrary(t)
	printed("", "library", "add", "2x1:2a")
	printed(printed("", "library"), "library", "add")
	if got := printed("", "library", "--json"); !strings.Contains(got, `"title":""`) {
		t.Errorf("got %s", got)
	}
}

func TestTheLibrarysOtherListsReadBack(t *testing.T) {
	useLibrary(t)
	deck := printed("", "deck", "--seed", "1")
	printed("", "library", "add", deck, "PunchCard(2, 2, [(0, 0)])", "CHJXBOVLFNURGPEKWTSQDYMI 0 4")
	printed(printed("", "codebreaker", "--seed", "1", "--count", "2"), "library", "add")
	counts := map[string]int{"--cards": 2, "--codebreaker": 2, "--search=abc": 1}
	for flag, count := range counts {
		for _, list := range []string{printed("", "library", flag), printed("", "library", flag, "--json")} {
			want := fmt.Sprintf("0 added, %d there already", count)
			if got := printed(list, "library", "add"); !strings.HasPrefix(got, want) {
				t.Errorf("%.200s\ngave %q", list, got)
			}
		}
	}
	if got := printed(printed("", "library", "--cards"), "deck", "-"); got != deck {
		t.Errorf("the listed deck reads as\n%s", got)
	}
}

func TestTheLibrarysListReadsBackFromASpreadsheet(t *testing.T) {
	rows := []string{"# 1,2x1:2a,new", "# 1;2x1:2a;Shown;", "# 1\t2x1:2a\tNEW\tmy note", `"# 1","2x1:2a","new"`}
	for _, row := range rows {
		text := row + "\r\n# 1x1:1, easy, new\r\n3x1:1a2\r\n"
		if got := puzzlesIn(text); !slices.Equal(got, []string{"2x1:2a", "3x1:1a2"}) {
			t.Errorf("%s reads as %q", row, got)
		}
	}
}

func FuzzListedTitle(f *testing.F) {
	f.Add("# 1")
	f.Add(`{"kind":"entry","puzzle":"1x1:1"}`)
	f.Fuzz(func(t *testing.T, title string) {
		title = strings.Join(strings.Fields(words.Printable(title)), " ") // as the library command prints it
		list := fmt.Sprintf("%[1]s\t2x1:2a\tnew\n%[1]s\t3x1:1a2\tsolved\n", title)
		if got := puzzlesIn(list); !slices.Equal(got, []string{"2x1:2a", "3x1:1a2"}) {
			t.Errorf("%s\nreads as %q", list, got)
		}
	})
}

func TestGeneratedPuzzlesReadBackFromTheirSolutions(t *testing.T) {
	list := printed("", "generate", "abc", "--count", "2", "--seed", "1") +
		printed("", "generate", "rectangula", "--count", "2", "--seed", "1")
	want := strings.Split(strings.TrimSpace(list), "\n")
	for _, text := range []string{list, printed(list, "solve"), printed(list, "solve", "--explain", "--common")} {
		if got := puzzlesIn(text); len(got) != 4 || !slices.Equal(got, want) {
			t.Errorf("%s\nreads as %q, want %q", text, got, want)
		}
	}
}

func TestFilesFoundInTheWild(t *testing.T) {
	folder := filepath.Join(solvertest.DataFolder(t), "found")
	table, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		name, want, _ := strings.Cut(strings.TrimSuffix(row, ", or a message"), "\t")
		t.Run(name, func(t *testing.T) {
			source, err := input.File(filepath.Join(folder, name))
			if err != nil {
				t.Fatal(err)
			}
			got := strings.Join(puzzlesIn(source.Text), "; ")
			if want == "a message" {
				got = refusalOf(source)
			}
			if got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
}

// refusalOf returns "a message" if every entry of a source is refused, and else the kind of the first that is not.
func refusalOf(source input.Source) string {
	for entry := range source.Entries() {
		if item, err := entry.Parse(); err == nil {
			return item.Noun()
		}
	}
	return "a message"
}

func TestAFileWithAStrayByteIsReadWithAWarning(t *testing.T) {
	for _, text := range []string{"Caf\xe9\n2 .\n. 2\n", "2 .\n. 2\n\xff\n", "Café \x92\n2x2:2b2\n", "2 \xb7\n\xb7 2"} {
		var out, warnings bytes.Buffer
		program := cli.Program{Stdin: strings.NewReader(text), Stdout: &out, Stderr: &warnings}
		status := program.Run(context.Background(), []string{"convert", "--to", "id"})
		if status != 0 || out.String() != "2x2:2b2\n" || !strings.Contains(warnings.String(), "save the file as UTF-8") {
			t.Errorf("%q: got status %d, %q and %q", text, status, &out, &warnings)
		}
	}
}
