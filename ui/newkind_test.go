package ui

// This file is a whole new kind of puzzle, which no other file knows. It is the model to copy for a real one.
//
// In Lamps, a row of lamps must be lit to match a pattern. Its notation is "lamps:" and a 1 for each lamp to light.

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/cli"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/report"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/screen/puzzletab"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
)

// The state and the move.

const lampsID library.KindID = "lamps"

const (
	lampsName   = "Lamps"
	lampsPrefix = "lamps:"
	lampCount   = 4
)

type lamps struct {
	Pattern [lampCount]bool `json:"pattern"`
	Lit     [lampCount]bool `json:"lit"`
	Title   string          `json:"title,omitempty"`
}

var lampsNotation = regexp.MustCompile(`^` + lampsPrefix + `[01]{4}$`)

func parseLamps(text string) (lamps, error) {
	var s lamps
	text = strings.TrimSpace(text)
	if !lampsNotation.MatchString(text) {
		return s, errors.New("lamps take four digits, each 0 or 1")
	}
	for i, digit := range strings.TrimPrefix(text, lampsPrefix) {
		s.Pattern[i] = digit == '1'
	}
	return s, nil
}

func digits(row [lampCount]bool) []string {
	texts := slices.Repeat([]string{"0"}, lampCount)
	for i, on := range row {
		if on {
			texts[i] = "1"
		}
	}
	return texts
}

func (lamps) KindID() library.KindID { return lampsID }
func (lamps) Validate() error        { return nil }
func (lamps) Name() string           { return lampsName }
func (s lamps) Puzzle() string       { return lampsPrefix + strings.Join(digits(s.Pattern), "") }
func (s lamps) Progress() string     { return "lit " + strings.Join(digits(s.Lit), "") }
func (s lamps) Won() bool            { return s.Lit == s.Pattern }

func (s lamps) Describe() library.Description {
	d := library.Description{Kind: lampsID, KindName: lampsName, Text: s.Puzzle(), Title: s.Title, Status: library.New}
	switch {
	case s.Won():
		d.Status = library.Solved
	case s.Lit != [lampCount]bool{}:
		d.Status = library.Started
	}
	return d
}

type lampsMove struct {
	Lit [lampCount]bool `json:"lit"`
}

func (m lampsMove) Apply(s lamps) (lamps, error) {
	s.Lit = m.Lit
	return s, nil
}

// The reasoning. Nothing is ever marked on the board.

type (
	noMarks    struct{}
	lampsLogic struct{}
	lampsStep  = game.Step[lampsMove, noMarks]
)

func (lampsLogic) Generate(_ context.Context, _ game.Recipe, rng *rand.Rand) (lamps, error) {
	return parseLamps(fmt.Sprintf("%s%04b", lampsPrefix, 1+rng.IntN(15)))
}

func (lampsLogic) Examine(_ context.Context, s lamps, _ bool) (game.Finding[lampsMove, noMarks], error) {
	solution := &lampsMove{Lit: s.Pattern}
	return game.Finding[lampsMove, noMarks]{Verdict: puzzle.Unique, Grade: puzzle.Easy, Solution: solution}, nil
}

func (lampsLogic) Judge(context.Context, lamps) (func(lamps) bool, error) {
	return func(lamps) bool { return true }, nil
}

func (l lampsLogic) Hint(ctx context.Context, s lamps, _ *lampsMove) ([]lampsStep, error) {
	return l.Explain(ctx, s)
}

func (lampsLogic) Explain(_ context.Context, s lamps) ([]lampsStep, error) {
	return []lampsStep{{Name: "Copy", Look: "Look up.", Why: "Copy the pattern.", Move: &lampsMove{Lit: s.Pattern}}}, nil
}

func (l lampsLogic) Simplest(ctx context.Context, s lamps, _ *lampsMove) ([]game.Step[lampsMove, noMarks], error) {
	return l.Hint(ctx, s, nil)
}

func (lampsLogic) Blame(_, _ lamps) noMarks { return noMarks{} }

func (lampsLogic) Restart() lampsMove { return lampsMove{} }

func (lampsLogic) WithTitle(s lamps, title string) lamps {
	s.Title = title
	return s
}

func (lampsLogic) Picture(s lamps, _ noMarks) canvas.Picture { return lampsPicture(s) }

// A lampsPicture is the pattern above the lamps. A cell is one unit wide, as on every board.
type lampsPicture lamps

func (lampsPicture) Bounds() canvas.Rect { return canvas.Rect{W: lampCount, H: 2} }

func (p lampsPicture) Scene(view canvas.View) canvas.Scene {
	scene := canvas.Scene{View: view, Background: canvas.Paper}
	for row, bits := range [][lampCount]bool{p.Pattern, p.Lit} {
		for col, digit := range digits(bits) {
			at := board.CellRect(grid.Cell{Row: row, Col: col}).Center()
			scene.Shapes = append(scene.Shapes, canvas.Text{At: at, Text: digit, Size: 0.6, Paint: canvas.Ink})
		}
	}
	return scene
}

var lampsDefinition = game.Definition[lamps, lampsMove, noMarks]{
	Name:    lampsName,
	Logic:   lampsLogic{},
	First:   lamps{Pattern: [lampCount]bool{true}},
	Recipe:  game.Recipe{Difficulty: puzzle.Easy},
	Hardest: puzzle.Easy,
}

// The kind.

var lampsKind = kind.NewPuzzle(lampsDefinition, kind.PuzzleParts[lamps]{
	Noun: "a Lamps puzzle",
	Notation: kind.Notation{
		Parse: func(text string) (kind.Reading, error) {
			s, err := parseLamps(text)
			return kind.Reading{Item: s}, err
		},
		IsLine:     startsWithLamps,
		Recognises: startsWithLamps,
	},
	StateField: "pattern",
	FromText:   parseLamps,
	Caption:    lamps.Puzzle,
	Grade:      func(context.Context, lamps) puzzle.Difficulty { return puzzle.Easy },
	Sheet: func(_ context.Context, s lamps) (kind.Sheet, error) {
		return kind.Sheet{
			Question: lampsPicture{Pattern: s.Pattern},
			Answer:   lampsPicture{Pattern: s.Pattern, Lit: s.Pattern},
			Rating:   kind.Rating{Verdict: puzzle.Unique, Grade: puzzle.Easy},
			Rules:    []string{"Light the lamps under each 1."},
		}, nil
	},
	Solve: func(_ context.Context, s lamps, _ report.SolveOptions) (report.Solution, error) {
		return report.Solution{Text: fmt.Appendln(nil, "Light", digits(s.Pattern)), Found: true}, nil
	},
	Hint: func(context.Context, lamps, report.HintOptions) ([]byte, error) {
		return []byte("Copy the pattern.\n"), nil
	},
})

func startsWithLamps(text string) bool { return strings.HasPrefix(text, lampsPrefix) }

// The tab, in which the digits 1 to 4 switch the lamps.

type lampsTab struct {
	*puzzletab.Tab[lamps, lampsMove, noMarks]
}

func newLampsTab(h host.Host) host.Tab {
	t := lampsTab{puzzletab.New(h, lampsDefinition)}
	t.Build(puzzletab.Parts[noMarks]{Board: t, Editor: newLampsEditor(t)})
	return t
}

func (t lampsTab) BoardRune(r rune) {
	if '1' <= r && r < '1'+lampCount {
		move := lampsMove{Lit: t.Game.Now().Lit}
		move.Lit[r-'1'] = !move.Lit[r-'1']
		t.Do(&move)
	}
}

func (t lampsTab) LivePicture(noMarks) canvas.Picture { return lampsPicture(t.Game.Now()) }

func (t lampsTab) TextForms() []host.TextForm {
	return []host.TextForm{host.Form("one line", t.Game.Now().Puzzle)}
}

func (lampsTab) Advice() string             { return "Type 1 to 4." }
func (lampsTab) BoardHelp() host.Help       { return host.Help{} }
func (lampsTab) Remark() game.Remark        { return game.Remark{} }
func (lampsTab) BoardKey(fyne.KeyName) bool { return false }
func (lampsTab) BoardBegun()                {}
func (lampsTab) BoardMoved()                {}
func (lampsTab) Press(canvas.Point, bool)   {}
func (lampsTab) Drag(canvas.Point)          {}
func (lampsTab) Release()                   {}
func (lampsTab) Hover(*canvas.Point)        {}

// A lampsEditor has nothing but a way back to playing.
type lampsEditor struct{ play, foot fyne.CanvasObject }

func newLampsEditor(t lampsTab) lampsEditor {
	return lampsEditor{play: t.Host.Kit().Button("Play it", nil, t.Game.PlayEdited).Primary(), foot: t.MoreButton()}
}

func (e lampsEditor) Controls() fyne.CanvasObject               { return e.play }
func (e lampsEditor) Foot() fyne.CanvasObject                   { return e.foot }
func (lampsEditor) Update()                                     {}
func (lampsEditor) BeginBlank()                                 {}
func (lampsEditor) Shown() (string, noMarks)                    { return "", noMarks{} }
func (lampsEditor) Commands() (buttons, more []control.Command) { return nil, nil }

// addLamps adds the kind to the list of kinds and its tab to the list of tabs, until the test ends.
// It returns the folder of the library that the window and the command line then share.
func addLamps(t *testing.T) string {
	kinds, tabs := kind.All, tabDefinitions
	t.Cleanup(func() { kind.All, tabDefinitions = kinds, tabs })
	kind.All = append(slices.Clone(kinds), lampsKind)
	tabDefinitions = append(slices.Clone(tabs), tabDefinition{lampsID, lampsName, theme.InfoIcon(), newLampsTab})

	config := t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, config)
	}
	return library.Folder()
}

// command runs the command line, and returns all that it prints.
func command(t *testing.T, stdin string, args ...string) string {
	var out strings.Builder
	cli.Program{Stdin: strings.NewReader(stdin), Stdout: &out, Stderr: &out}.Run(t.Context(), args)
	return out.String()
}

func TestANewKindIsReadPlayedStoredListedAndPrintedInTheWindow(t *testing.T) {
	u := newUser(t, addLamps(t))
	u.pasteText("lamps:01")
	u.want("Lamps take four digits")
	u.pasteText("Try this one:\n\nlamps:0110\n")
	u.typeText("2")
	u.want("lit 0100")

	u = u.reopen()
	u.want("lit 0100")
	u.pressKeys(fyne.KeyF9, fyne.KeyF2, fyne.KeyF2, fyne.KeyF2)
	u.want("Solved", "with 1 hint")

	u.tabs.show(tabDefinitions[0].name)
	u.browse()
	if row, _ := u.library.dialog.Browser.Row(0); !strings.Contains(row.Facts(), "Easy  ·  Solved in") {
		t.Errorf("the library lists %s as %s", row.Heading(), row.Facts())
	}
	u.pressKeys(fyne.KeyReturn)
	if got := u.copied(); got != "lamps:0110" {
		t.Fatalf("the library has opened %s", got)
	}

	u.do(printAction)
	u.press("New puzzles…")
	u.press("Add")
	u.want("Added 8 puzzles")
	u.press("Save PDF…")
	u.choose(filepath.Join(u.folder, "book"))
	wantPages(t, filepath.Join(u.folder, "book.pdf"), 4)
}

func TestANewKindIsGeneratedStoredListedPrintedAndSolvedOnTheCommandLine(t *testing.T) {
	folder := addLamps(t)
	generated := command(t, "", "generate", "lamps", "--count", "5")
	mixed := generated + "3x2:2a4c\n"
	if got := command(t, mixed, "library", "add"); !strings.HasPrefix(got, "6 added") {
		t.Fatalf("adding %q prints %q", mixed, got)
	}

	listed := command(t, "", "library", "--search", "lamps easy")
	want := "Lamps\t" + strings.Join(strings.Fields(generated), "\tnew\nLamps\t") + "\tnew\n"
	if listed != want {
		t.Errorf("the library lists %q, want %q", listed, want)
	}

	path := filepath.Join(folder, "book.pdf")
	if got := command(t, listed, "print", "--per-page", "1", "-o", path); got != "" {
		t.Fatal(got)
	}
	wantPages(t, path, 5)

	solved := command(t, "Mine\tlamps:0110\tnew\n", "solve") + command(t, "lamps:0110", "hint")
	if solved != "Mine\nLight [0 1 1 0]\nCopy the pattern.\n" {
		t.Errorf("solve and hint print %q", solved)
	}

	const refusal = "puzzlebench: this is a Lamps puzzle, and convert takes only Rectangula puzzles\n"
	if got := command(t, "lamps:0110", "convert", "--to", "id"); got != refusal {
		t.Errorf("convert prints %q", got)
	}
}

func wantPages(t *testing.T, path string, pages int) {
	t.Helper()
	pdf, err := os.ReadFile(path)
	if err != nil || !strings.Contains(string(pdf), fmt.Sprint("/Count ", pages)) {
		t.Errorf("want a PDF of %d pages: %v", pages, err)
	}
}

func TestEveryKindHasItsOwnIdentityAndATab(t *testing.T) {
	u := newUser(t, t.TempDir())
	seen := map[string]bool{"field cards": true, "field figure": true, "field exercise": true} // of the other tabs
	for _, k := range kind.All {
		marks := []string{"ID " + string(k.ID), "name " + k.Name}
		if k.Game != nil {
			marks = append(marks, "field "+k.Game.StateField)
		}
		for _, mark := range marks {
			if seen[mark] {
				t.Errorf("%s has the %s of another kind", k.Name, mark)
			}
			seen[mark] = true
		}
		if _, opener := u.tabs.openerFor(k); opener.Open == nil || opener.OpenEntry == nil {
			t.Errorf("%s cannot be opened", k.Name)
		}
	}
	for _, slot := range u.tabs.slots {
		if got := command(t, "", "--tab", string(slot.name)); strings.Contains(got, "there is no tab") {
			t.Error(got)
		}
	}
}
