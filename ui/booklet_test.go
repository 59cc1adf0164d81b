package ui

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/widget/control"
)

func composing(t *testing.T) *user {
	t.Helper()
	u := newUser(t, t.TempDir())
	u.tabs.show(rectgame.ID)
	u.do(printAction)
	return u
}

func TestABookletIsPrinted(t *testing.T) {
	u := composing(t)
	u.press("Save PDF…")
	u.want("Add some puzzles first")
	u.press("New puzzles…")
	u.press("Add")
	u.want("Added 8 puzzles")

	u.press("Save PDF…")
	u.pressKeys(fyne.KeyEscape) // the list outlasts the file dialog
	u.press("Save PDF…")
	u.choose(u.folder + "/book")
	if pdf, err := os.ReadFile(u.folder + "/book.pdf"); err != nil || !bytes.Contains(pdf, []byte("/Count 4")) {
		t.Errorf("want 2 pages of puzzles and 2 of answers: %v", err)
	}
	u.pressKeys(fyne.KeyEscape)
	if u.dialogs.AnyOpen() {
		t.Error("a booklet that is saved did not close at once")
	}
}

func TestABookletTakesPuzzlesFromTheLibraryOnce(t *testing.T) {
	u := newUser(t, t.TempDir())
	path := filepath.Join(u.folder, "three.txt")
	writeFile(t, path, "2x2:4c\n2x2:c4\n"+smallPuzzle+"\n")
	u.opener.openFile(path)
	u.settle()
	u.pressKeys(fyne.KeyEscape)
	u.tabs.show(rectgame.ID)
	u.do(printAction)

	u.press("From library…")
	u.untilItSays("3 entries")
	u.pressKeys(fyne.KeyRight)
	u.want("1 entry ticked")
	u.press("Add to the booklet")
	u.want("Added 1 puzzle.")
	u.press("From library…")
	u.untilItSays("3 entries")
	u.press("Tick all")
	u.press("Add to the booklet")
	u.want("The booklet had 1 already")
}

func TestEscapeStopsTheWorkAndThenClosesTheDialog(t *testing.T) {
	u := composing(t)
	u.press("This puzzle")
	u.press("New puzzles…")
	test.Tap(u.button("Add"))
	u.pressKeys(fyne.KeyEscape)
	u.want("Stopped")

	u.pressKeys(fyne.KeyEscape)
	if u.dialogs.AnyOpen() {
		t.Error("the composer is still open")
	}
}

func TestTheComposerWarnsOfSmallCells(t *testing.T) {
	u := playing(t, "60 1\n60"+strings.Repeat("\n.", 59))
	u.do(printAction)
	u.press("This puzzle")
	u.want("Puzzle 1 is too large for the paper")
}

func TestABookletOutlastsTheWindow(t *testing.T) {
	u := composing(t)
	visible[*control.Field](u)[0].SetText("Class 5B")
	u.pickFrom("Include", "A cover")
	u.press("This puzzle")
	u.pressKeys(fyne.KeyEscape)

	u = u.reopen().reopen() // the second window never opens the booklet
	u.do(printAction)
	u.press("This puzzle")
	u.want("The booklet had 1 already")
	if layout := u.booklet.composer.Layout(); layout.Title != "Class 5B" || !layout.Cover {
		t.Errorf("the layout is %+v", layout)
	}
}

func TestAnotherPackReplacesABookletUnaskedOnlyOnceThatHasBeenWritten(t *testing.T) {
	u := newUser(t, t.TempDir())
	printPack := func(name, answer string, want int) {
		t.Helper()
		u.showPuzzles()
		u.pressTile(name)
		u.press("Print…")
		if answer != "" {
			u.press(answer)
		}
		if got := len(u.booklet.composer.Puzzles()); got != want {
			t.Fatalf("after %s the booklet has %d puzzles, want %d", name, got, want)
		}
	}
	printPack("Chain drill", "", 6)
	u.pressKeys(fyne.KeyEscape)
	printPack("Pictures", "Start a new one", 18)
	u.pressKeys(fyne.KeyEscape)
	printPack("What if drill", "Add to it", 24)
	u.press("Remove all")
	u.press("Put back")
	u.press("Save PDF…")
	u.choose(filepath.Join(u.folder, "book.pdf"))
	u.pressKeys(fyne.KeyEscape)
	u = u.reopen()
	printPack("Dead end drill", "", 6)
}

func TestAPuzzleThatCannotBeSolvedIsLeftOutOfABooklet(t *testing.T) {
	tooOpen, _ := rectangula.Blank(256, 256)
	for cell, area := range map[grid.Cell]int{
		at(40, 100): rectangula.AnyArea, at(90, 200): rectangula.AnyArea, at(150, 30): 128 * 128, at(220, 170): 128 * 128,
	} {
		tooOpen, _ = tooOpen.With(cell, area)
	}
	u := playing(t, tooOpen.String())
	u.do(printAction)
	u.press("This puzzle")
	u.want("Added 0 of 1", "possible rectangles")
}

func TestAnExistingFileIsReplacedOnlyOnPurpose(t *testing.T) {
	u := composing(t)
	u.press("This puzzle")
	path := filepath.Join(u.folder, "book.pdf")
	writeFile(t, path, "old")
	u.press("Save PDF…")
	u.choose(path)
	u.want("exists already")
	if content, _ := os.ReadFile(path); string(content) != "old" {
		t.Errorf("the file now holds %.20q", content)
	}

	u.press("Replace")
	if content, _ := os.ReadFile(path); !bytes.HasPrefix(content, []byte("%PDF")) {
		t.Errorf("the file now holds %.20q", content)
	}
}
