package booklet

import (
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/model/abcgame"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/test/testkit"
)

func newComposer(t *testing.T) (*Composer, *testkit.Window) {
	t.Helper()
	w := testkit.NewWindow(t)
	return NewComposer(w.Env(), func() {}), w
}

func orderOf(k *kind.Kind, count int, last puzzle.Difficulty) Order {
	return Order{Kind: k, Recipe: k.Puzzle.Recipe, Last: last, Count: count}
}

func gradesOf(c *Composer) []puzzle.Difficulty {
	var grades []puzzle.Difficulty
	for _, p := range c.Puzzles() {
		grades = append(grades, p.Grade())
	}
	return grades
}

func TestARampIsMadeOrderedAndCut(t *testing.T) {
	const easy, medium, hard = puzzle.Easy, puzzle.Medium, puzzle.Hard
	c, w := newComposer(t)
	want := func(grades ...puzzle.Difficulty) {
		t.Helper()
		w.Settle()
		if got := gradesOf(c); !slices.Equal(got, grades) {
			t.Fatalf("got %v, want %v", got, grades)
		}
	}

	c.AddNew(orderOf(kind.Rectangula, 4, hard))
	want(easy, easy, medium, hard)
	c.Select(3)
	c.Move(1)
	c.Move(-2)
	want(easy, hard, easy, medium)
	c.AddNew(orderOf(kind.ABCPath, 1, easy))
	want(easy, hard, easy, medium, easy)
	c.Sort()
	c.Remove()
	want(easy, easy, medium, hard)
}

func TestAShortRampReachesItsLastGrade(t *testing.T) {
	order := Order{Recipe: game.Recipe{Difficulty: puzzle.Expert}, Last: puzzle.Easy, Count: 2}
	want := []Share{{Grade: puzzle.Expert, Count: 1}, {Grade: puzzle.Easy, Count: 1}}
	if got := order.Shares(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestASizeThatRunsOutIsReportedAndNothingRepeats(t *testing.T) {
	c, w := newComposer(t)
	scarce := *kind.Rectangula
	scarce.Puzzle = new(*scarce.Puzzle)
	scarce.Puzzle.Generate = func(_ context.Context, _ game.Recipe, rng *rand.Rand) (kind.Item, error) {
		b, err := rectangula.Parse([]string{"2x2:4c", "2x2:c4"}[rng.IntN(2)])
		return rectgame.StateOf(b), err
	}
	c.AddNew(orderOf(&scarce, 5, puzzle.Easy))
	w.Settle()

	message, problem := c.Message()
	if message != "Added 2 of 5 puzzles." || problem == nil || !strings.Contains(problem.Error(), "run out") {
		t.Errorf("got %q and %v", message, problem)
	}
}

func TestStoppingKeepsWhatHasBeenAdded(t *testing.T) {
	c, w := newComposer(t)
	c.AddNew(orderOf(kind.Rectangula, 200, puzzle.Easy))
	w.Until(func() bool { return len(c.Puzzles()) == 3 })
	c.Stop()
	w.Settle()
	if len(c.Puzzles()) != 3 || c.Busy() {
		t.Errorf("got %d puzzles, busy %v", len(c.Puzzles()), c.Busy())
	}
}

func TestThePageHasTheTitlesAndTheAuthor(t *testing.T) {
	c, w := newComposer(t)
	state := rectgame.Definition().First
	state.Title = "Heart"
	state.Author = "Ada\nLovelace"
	c.AddItems(state)
	layout := c.Layout()
	layout.Title = "Class 5B"
	c.SetLayout(layout)
	w.Settle()

	var texts []string
	for _, shape := range c.Preview().Shapes {
		if text, ok := shape.(canvas.Text); ok {
			texts = append(texts, text.Text)
		}
	}
	for _, want := range []string{"Class 5B", "1. Heart", "by Ada Lovelace"} {
		if !slices.Contains(texts, want) {
			t.Errorf("%q is not among %q", want, texts)
		}
	}
}

func TestAFailedWriteKeepsTheList(t *testing.T) {
	c, w := newComposer(t)
	c.AddItems(rectgame.Definition().First)
	w.Settle()
	c.Save(filepath.Join(t.TempDir(), "missing", "book.pdf"))
	w.Settle()
	if _, problem := c.Message(); problem == nil || c.written {
		t.Fatalf("got %v, written %v", problem, c.written)
	}

	path := filepath.Join(t.TempDir(), "book.pdf")
	c.Save(path)
	w.Settle()
	if _, err := os.Stat(path); err != nil || !c.written {
		t.Errorf("got %v, written %v", err, c.written)
	}
}

func TestSavingNamesCharactersThatNoFontHas(t *testing.T) {
	c, w := newComposer(t)
	c.AddItems(rectgame.Definition().First)
	w.Settle()
	layout := c.Layout()
	layout.Title = "Class \u0378"
	c.SetLayout(layout)

	c.Save(filepath.Join(t.TempDir(), "book.pdf"))
	w.Settle()
	if message, problem := c.Message(); problem != nil || !strings.Contains(message, "no installed font has U+0378") {
		t.Errorf("got %q and %v", message, problem)
	}
}

// textsOn returns the words on a page, and how many QR codes it has.
func textsOn(t *testing.T, page board.BookletPage) (texts string, codes int) {
	scene, err := page.Draw(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, shape := range scene.Shapes {
		switch s := shape.(type) {
		case canvas.Text:
			texts += s.Text + " | "
		case canvas.Region:
			codes++
		}
	}
	return texts, codes
}

func TestTheCoverAndTheExamplesComeBeforePuzzlesWithCodes(t *testing.T) {
	c, w := newComposer(t)
	bare, _ := rectangula.Parse("2 . .\n1 . .")
	c.AddItems(rectgame.Definition().First, abcgame.Definition().First, rectgame.StateOf(bare))
	w.Settle()
	c.SetLayout(Layout{Title: "5B", PerPage: 4, Paper: board.A4, Cover: true, Example: true, Codes: true})

	want := []struct {
		text  string
		codes int
	}{
		{"5B | 3 puzzles, easy | Name", 0},
		{"This 12 has room for only the outlined rectangle.", 0},
		{"B must touch A.", 0},
		{"It opens puzz.link.", 1}, // ABC Path and a board with bare cells have none
	}
	plan := c.Plan()
	if len(plan.Pages) != len(want) || plan.Places[0].Page != 3 {
		t.Fatalf("there are %d pages, with the places %v", len(plan.Pages), plan.Places)
	}
	for i, page := range plan.Pages {
		if texts, codes := textsOn(t, page); !strings.Contains(texts, want[i].text) || codes != want[i].codes {
			t.Errorf("page %d has %d codes, and %s", i+1, codes, texts)
		}
	}
}

func TestACodeNeverMakesCellsTooSmall(t *testing.T) {
	c, w := newComposer(t)
	tall, _ := rectangula.Parse(strings.Repeat("35"+strings.Repeat(" .", 34)+"\n", 49))
	c.AddItems(rectgame.StateOf(tall))
	w.Settle()
	c.SetLayout(Layout{PerPage: 4, Paper: board.A4, Codes: true})
	if warnings := c.Plan().Warnings(); warnings != nil {
		t.Errorf("got %q", warnings)
	}
}
