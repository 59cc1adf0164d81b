package cli_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/cli"
	"puzzlebench/ui/internal/app/input"
)

// puzzlesIn returns the cards and puzzles of a text, each on one line, or the error in its place.
func puzzlesIn(text string) []string {
	var list []string
	for entry := range (input.Source{Text: text}).Entries() {
		item, err := entry.Parse()
		switch {
		case err != nil:
			list = append(list, err.Error())
		case item.ABC != nil:
			list = append(list, item.ABC.String())
		case item.Card != nil:
			list = append(list, item.Card.String())
		default:
			line, _ := item.Rectangula.Board.MarshalText()
			list = append(list, string(line))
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
	game.Title = rapid.SampledFrom([]string{"", "Puzzle 1", "No. 2, 4x4", "a/b {c", "Solved it"}).Draw(t, "title")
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
	const folder = "../../../shared/data/found"
	table, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	if err != nil {
		t.Skip("the shared data is not here")
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		name, want, _ := strings.Cut(strings.TrimSuffix(row, ", or a message"), "\t")
		source, err := input.File(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(puzzlesIn(source.Text), "; "); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}
