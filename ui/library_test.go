package ui

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/canvas/figure"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/collection/importer"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/model/abcgame"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
)

// browse opens the library, and waits until it lists something.
func (u *user) browse() {
	u.library.showCollection(0, "")
	u.until("the list", func() bool { return u.library.dialog.Browser.Len() > 0 })
	u.settle()
}

// save saves at once, and waits for that.
func (u *user) save() {
	u.t.Helper()
	saved := false
	u.autosaver.saver.SaveThen(func(err error) {
		if err != nil {
			u.t.Fatal(err)
		}
		saved = true
	})
	u.until("saving", func() bool { return saved })
}

// listed returns the library's entries of a kind.
func (u *user) listed(kind library.KindID) []library.Entry {
	u.t.Helper()
	ids, err := u.env.Library.Search(u.t.Context(), library.Query{Kinds: []library.KindID{kind}})
	if err != nil {
		u.t.Fatal(err)
	}
	entries, err := u.env.Library.Entries(u.t.Context(), ids)
	if err != nil {
		u.t.Fatal(err)
	}
	return entries
}

// lockLibrary holds the library in a folder as another program would, until unlock is called.
func lockLibrary(t *testing.T, folder string) (unlock func()) {
	db, err := sql.Open("sqlite", filepath.Join(folder, library.FileName)+"?_pragma=busy_timeout(60000)")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := db.Exec("BEGIN EXCLUSIVE"); err != nil {
		t.Fatal(err)
	}
	unlock = func() { db.Close() }
	t.Cleanup(unlock)
	return unlock
}

func (u *user) search(text string) {
	visible[*control.Field](u)[0].SetText(text)
	u.settle()
}

func TestAnUntitledGameIsListedByItsNicknameAsItWasLeft(t *testing.T) {
	u := playing(t, "3x2:2a4c")
	u.drag(left, at(0, 0), at(1, 0))
	u.browse()
	u.search("vivid")
	row, _ := u.library.dialog.Browser.Row(0)
	picture, ready := u.library.dialog.Browser.Position(row)
	shown, _ := picture.(board.Rectangula)
	if row.Heading() != "Vivid Meteor" || !ready || len(shown.Rects) != 1 {
		t.Errorf("%s is shown as %+v", row.Heading(), picture)
	}
}

func TestDeletingAllThatIsListedCanBeUndone(t *testing.T) {
	u := playing(t, "2x1:2a\n"+smallPuzzle)
	u.until("the list", func() bool { return u.library.dialog.Browser.Len() == 2 })
	u.press("Tick all")
	u.press("Delete 2")
	u.want("Moved 2 entries to Deleted")
	u.press("Undo")
	if got := u.listed(rectgame.ID); len(got) != 2 {
		t.Errorf("after Undo the library has %+v", got)
	}
}

func TestTheLibrarysButtonsFitTheSmallestWindow(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.native.Resize(fyne.NewSize(640, 480))
	u.pasteText("2x1:2a\n" + smallPuzzle)
	u.until("the list", func() bool { return u.library.dialog.Browser.Len() == 2 })
	var taken []canvas.Rect
	for _, button := range visible[*control.Button](u) {
		corner, size := u.app.Driver().AbsolutePositionForObject(button), button.MinSize()
		box := canvas.Rect{X: float64(corner.X), Y: float64(corner.Y), W: float64(size.Width), H: float64(size.Height)}
		if box.Max().X > 640 || slices.ContainsFunc(taken, box.Overlaps) {
			t.Errorf("%s is at %v, among %v", button.Text, box, taken)
		}
		taken = append(taken, box)
	}
}

func TestAFileOfManyIsACollectionWithANextUnsolved(t *testing.T) {
	u := playing(t, "Puzzles\n2x1:2a\n2x2:oops!\n"+pathPuzzle+"\n"+smallPuzzle)
	u.until("the list", func() bool { return u.library.dialog.Browser.Len() == 3 })
	u.want("1 line could not be read", "line 3")
	u.pickFrom("Collection", "Next unsolved")
	u.drag(left, at(0, 0), at(0, 1))
	u.press("Next puzzle")
	u.until("the next", func() bool { return u.tabs.front.name == abcgame.ID && u.jobs.Idle() })
	if got := u.copied(); got != pathPuzzle {
		t.Errorf("got %s", got)
	}
	u.browse()
	u.press("Statistics")
	if table := textIn(u.native.Canvas().Overlays().Top()); !strings.Contains(table, "1×2. Easy. 1. 0:00") {
		t.Errorf("got %s", table)
	}
}

func TestPastedGridsAreACollectionWithTheirTitles(t *testing.T) {
	u := playing(t, "Monday\n2 . 4\n. . .\n\nTuesday\n3 . .\n. . 3\n")
	u.until("the list", func() bool { return u.library.dialog.Browser.Len() == 2 })
	u.search("Tuesday")
	u.pressKeys(fyne.KeyReturn)
	u.until("the puzzle", func() bool { return u.tabs.front.name == rectgame.ID && u.jobs.Idle() })
	if got := u.copied(); !strings.Contains(got, "3x2:3d3") && !strings.Contains(got, "3 . .") {
		t.Errorf("got %s", got)
	}
}

func TestACancelledCollectionAddsNothing(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.save()
	unlock := lockLibrary(t, u.folder)
	u.app.Clipboard().SetContent("2x1:2a\n" + smallPuzzle)
	u.opener.paste()
	u.until("the write", func() bool { return strings.Contains(u.statusLine.progress.Text, "adding them") })
	u.pressKeys(fyne.KeyEscape)
	u.want("Cancelled. Nothing was changed.")
	unlock()
	if got := u.listed(rectgame.ID); len(got) != 0 || u.dialogs.AnyOpen() {
		t.Errorf("the library has %+v, and a dialog is open: %v", got, u.dialogs.AnyOpen())
	}
}

func TestAGameFromASecondWindowIsOfferedInTheFirst(t *testing.T) {
	first := newUser(t, t.TempDir())
	second := newUser(t, first.folder)
	second.pasteText(smallPuzzle)
	second.drag(left, at(0, 0), at(0, 1))
	second.close()

	first.browse()
	first.search("4x5 started")
	first.pressKeys(fyne.KeyReturn)
	first.want("1 of 8")
}

func TestCardsAndDecksOutlastTheTable(t *testing.T) {
	u := playing(t, "O##\n###")
	u.drag(left, at(1, 2))
	u.pick("Remove")
	u.press("Deck")
	firstDeck := u.copied()
	u.do(newAction)

	u = u.reopen()
	u.browse()
	u.want("3 entries")
	u.search("2x3")
	u.pressKeys(fyne.KeyReturn)
	u.wantCard("Card 2", "Sturdy, 2 holes")
	u.drag(left, at(0, 0))

	u.browse()
	u.want("3 entries")
	u.search("deck")
	u.library.dialog.Browser.Select(1)
	u.pressKeys(fyne.KeyReturn)
	if got := u.copied(); got != firstDeck {
		t.Errorf("got %s, want %s", got, firstDeck)
	}
}

func TestTheDailyPuzzleIsResumed(t *testing.T) {
	u := showing(t, abcgame.ID)
	u.do(dailyAction)
	u.pressKeys(fyne.KeyF2)
	u.do(newAction)
	u.showPuzzles()
	u.pressTile("ABC Path")
	if u.abcPath().Game.Entry().Hints != 1 || !strings.HasPrefix(u.native.Title(), "Daily ") {
		t.Errorf("got %+v in %q", u.abcPath().Game.Entry(), u.native.Title())
	}
}

func TestWhileSavingFailsASignStaysAndQuittingAsks(t *testing.T) {
	blocker := filepath.Join(t.TempDir(), "file")
	writeFile(t, blocker, "")
	u := newUser(t, filepath.Join(blocker, "puzzlebench"))
	u.until("the report", func() bool { return strings.Contains(u.says(), "not being saved") })
	u.pasteText(smallPuzzle)
	u.drag(left, at(0, 0), at(0, 1))
	u.pasteText("2x2:2b2")
	u.button("Not saved")

	u.quitter.request()
	u.until("the question", u.dialogs.AnyOpen)
	u.pressKeys(fyne.KeyReturn)
	if u.hasQuit || u.dialogs.AnyOpen() {
		t.Fatal("Enter did not stay")
	}

	if err := os.Remove(blocker); err != nil {
		t.Fatal(err)
	}
	u.until("saving to resume", func() bool { return strings.Contains(u.says(), "being saved again") })
	u.quitter.request()
	u.until("quitting", func() bool { return u.hasQuit })
	u = u.reopen()
	u.pasteText(smallPuzzle)
	u.want("1 of 8")
}

func TestQuittingWaitsForAFile(t *testing.T) {
	for _, failure := range []error{nil, errors.New("the disk is full")} {
		u := newUser(t, t.TempDir())
		path := filepath.Join(u.folder, "slow")
		proceed := make(chan struct{})
		u.WriteFile(path, func(context.Context, io.Writer, job.Progress) error {
			<-proceed
			return failure
		})
		u.quitter.request()
		u.want("slow is still being written")
		close(proceed)
		u.until("the outcome", func() bool { return u.hasQuit || u.announcement() != "" })
		if _, err := os.Stat(path); u.hasQuit != (failure == nil) || u.hasQuit != (err == nil) {
			t.Errorf("with the failure %v, it has quit: %v; the file: %v", failure, u.hasQuit, err)
		}
	}
}

func TestStayingWithdrawsTheConsentToQuitWithoutAFile(t *testing.T) {
	blocker := filepath.Join(t.TempDir(), "file")
	writeFile(t, blocker, "")
	u := newUser(t, filepath.Join(blocker, "puzzlebench"))
	u.pasteText(smallPuzzle)
	path := filepath.Join(t.TempDir(), "slow")
	proceed := make(chan struct{})
	u.WriteFile(path, func(context.Context, io.Writer, job.Progress) error {
		<-proceed
		return nil
	})
	u.quitter.request()
	test.Tap(u.button("Quit without it"))
	u.until("the second question", func() bool { return strings.Contains(u.says(), "If you quit now") })
	test.Tap(u.button("Do not quit"))
	if u.quitter.state != (quitState{}) {
		t.Errorf("the request is still %+v", u.quitter.state)
	}

	close(proceed)
	u.closed = true
	if err := u.stop(); err == nil {
		t.Error("the unsaved work was lost without a word")
	}
}

func TestAnExportNamesCharactersThatNoFontHas(t *testing.T) {
	u := newUser(t, t.TempDir())
	path := filepath.Join(u.folder, "grid.png")
	picture := figure.Grid{Cells: [][]string{{"\u0378"}}}
	u.WriteFile(path, host.PictureWriter(path, picture, canvas.View{Area: picture.Bounds(), Scale: 1}))
	u.until("the warning", func() bool { return strings.Contains(u.says(), "but no installed font has U+0378") })
}

// libraryOf returns a folder whose library has a number of puzzles, in collections.
func libraryOf(b *testing.B, games int) string {
	const collectionSize = 10_000
	lib := library.In(b.TempDir())
	defer lib.Close()
	rng := rand.New(rand.NewPCG(1, 0))
	for left := games; left > 0; left -= collectionSize {
		var adder importer.Adder
		for range min(left, collectionSize) {
			recipe := rectangula.Recipe{Rows: 10, Cols: 10, Grade: puzzle.Easy}
			board, _ := rectangula.Compose(b.Context(), recipe, rng)
			if err := adder.AddEntry(input.Entry{Source: input.Source{Text: board.String()}}); err != nil {
				b.Fatal(err)
			}
		}
		if _, err := adder.Save(b.Context(), lib, library.Grouping{Name: fmt.Sprint("Set ", left)}); err != nil {
			b.Fatal(err)
		}
	}
	return filepath.Dir(lib.Path())
}

// BenchmarkLibrary times the dialog until its rows have been read. Painting them is the same at any size.
func BenchmarkLibrary(b *testing.B) {
	for _, games := range []int{100, 10_000} {
		u := newUser(b, libraryOf(b, games))
		u.browse() // which grades them
		u.pressKeys(fyne.KeyEscape)
		b.Run(fmt.Sprint("open/games=", games), func(b *testing.B) {
			for b.Loop() {
				u.library.showCollection(0, "")
				u.until("the list", func() bool { return u.library.dialog.Browser.Len() > 0 })
				u.pressKeys(fyne.KeyEscape)
			}
		})

		b.Run(fmt.Sprint("puzzles/games=", games), func(b *testing.B) {
			for b.Loop() {
				u.showPuzzles()
				u.pressKeys(fyne.KeyEscape)
			}
		})

		u.browse()
		list := visible[*control.List](u)[0]
		b.Run(fmt.Sprint("jump/games=", games), func(b *testing.B) {
			for b.Loop() {
				list.ScrollTo(rand.IntN(games))
				u.settle()
			}
		})
		b.Run(fmt.Sprint("search/games=", games), func(b *testing.B) {
			for b.Loop() {
				u.library.dialog.Browser.Search("easy 10x10")
				u.settle()
			}
		})
	}
}

// BenchmarkStart times a window from its first look at the library until every tab has its work.
func BenchmarkStart(b *testing.B) {
	for _, games := range []int{0, 100_000} {
		u := newUser(b, libraryOf(b, games))
		u.close()
		b.Run(fmt.Sprint("games=", games), func(b *testing.B) {
			for b.Loop() {
				work := openSavedWork(u.folder)
				started := startUser(b, work, work.firstReading(nil))
				started.until("the tabs", func() bool { return started.autosaver.resumed })
				b.StopTimer()
				started.close()
				b.StartTimer()
			}
		})
	}
}
