package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	fynestorage "fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/model/abcgame"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/codegame"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
)

// showPuzzles opens the library's first page, and waits until it has been read.
func (u *user) showPuzzles() {
	u.library.showFirstPage()
	u.save()
	u.settle()
}

// tile returns the first tile that has a title.
func (u *user) tile(title string) *control.Tile {
	u.t.Helper()
	for _, tile := range visible[*control.Tile](u) {
		if strings.HasPrefix(textIn(tile), title+". ") {
			return tile
		}
	}
	u.t.Fatalf("there is no tile %q; the window says %s", title, u.says())
	return nil
}

func (u *user) pressTile(title string) {
	u.t.Helper()
	test.Tap(u.tile(title).Button)
	u.settle()
}

func (u *user) wantTile(title, text string) {
	u.t.Helper()
	if got := textIn(u.tile(title)); !strings.Contains(got, text) {
		u.t.Errorf("want %q in: %s", text, got)
	}
}

// think lets some seconds pass on Rectangula's clock.
func (u *user) think(seconds int) {
	u.rectangula().Game.UpdateQuietly(func(e *library.Entry) { e.Seconds += seconds })
}

// solveRectangula draws the solution, and thinks for some seconds before the last rectangle.
func (u *user) solveRectangula(seconds int) {
	u.t.Helper()
	g := u.rectangula().Game
	result, err := rectangula.Solve(u.t.Context(), g.Now().Board)
	if err != nil {
		u.t.Fatal(err)
	}
	for i, r := range result.Solution {
		if i == len(result.Solution)-1 {
			u.think(seconds)
		}
		g.Do(rectgame.Move{Draw: &r})
	}
	u.settle()
}

func (u *user) playNext(title string) {
	u.t.Helper()
	u.press("Next puzzle")
	u.until(title, func() bool { return u.rectangula().Game.Name() == title && u.jobs.Idle() })
}

func TestANewcomerPlaysAPackAndTodaysPuzzleAndReviewsIt(t *testing.T) {
	u := showing(t, rectgame.ID)
	u.clock = time.Now()
	u.pace = time.Second / 2
	u.showPuzzles()
	u.want("START HERE", "No streak yet")
	u.press("Play")
	u.save()
	if got := u.listed(rectgame.ID); len(got) != 0 {
		t.Errorf("before any move the library lists %+v", got)
	}

	u.solveRectangula(80)
	u.want("First steps 1", "Your first best time", "1:20. Best. 1:20. Average. 1 day. Streak")
	u.wantCalmPanel()
	u.playNext("First steps 2")
	u.solveRectangula(40)
	u.want("A new best time!", "0:40 faster than your 1:20 for easy 5×5", "0:40. Best. 1:00. Average")
	u.playNext("First steps 3")
	u.solveRectangula(45)
	u.want("Solved with no hints", "0:05 behind your best")
	u.press("Copy")
	if got := u.clipboard.Content(); got != "Rectangula, First steps 3 (easy 5×5): 0:45 with no hints" {
		t.Errorf("the line to share is %q", got)
	}

	u.showPuzzles()
	u.wantTile("First steps", "3 of 20")
	u.wantTile("First steps 4", "Rectangula")
	u.pressTile("Rectangula")
	u.solveRectangula(200)
	u.press("Review")
	u.want("1 stall, no wrong turns", "for 3:20")
	u.wantCalmPanel()
	u.press("Show me")
	u.want("You stalled for 3:20", "A hint would have said", "The deduction is called Only placement")
	if u.commands.undoAction(u.rectangula().Commands()) != nil {
		t.Error("Undo is on offer during a review")
	}
	u.press("Practise this deduction")
	u.until("the drill", func() bool { return u.rectangula().Game.Name() == "Only placement drill 1" })
	u.want("Find a number that has room for just one rectangle.")

	u = u.reopen()
	u.clock = time.Now()
	u.pace = time.Second / 2
	u.showPuzzles()
	u.wantTile("Rectangula", "Solved in 3:20")
	u.press("Statistics")
	if got := textIn(u.native.Canvas().Overlays().Top()); !strings.Contains(got, "5×5. Easy. 3. 0:40. –. 0:55") {
		t.Errorf("the statistics are %s", got)
	}
}

func TestTheEndOfAPackLeadsBackToThePuzzles(t *testing.T) {
	u := showing(t, rectgame.ID)
	u.showPuzzles()
	u.pressTile("Only owner drill")
	u.pressTile("Only owner drill 5")
	for _, next := range []string{"6", "1", "2", "3", "4"} {
		u.solveRectangula(1)
		u.playNext("Only owner drill " + next)
	}
	u.solveRectangula(1)
	u.press("Next puzzle")
	u.untilItSays("6 of 6")
	u.want("You have come to the end of Only owner drill.")
}

func TestAPastDayIsPlayedFromTheCalendarAndContinued(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.clock = time.Date(2026, time.March, 7, 12, 0, 0, 0, time.Local)
	u.showPuzzles()
	u.pressKeys(fyne.KeyRight, fyne.KeyLeft) // tomorrow cannot be chosen
	u.want("FRIDAY 6 MARCH 2026")
	u.pressTile("Codebreaker")
	u.typeText("a")
	u.do(newAction)

	u.showPuzzles()
	u.pressKeys(fyne.KeyLeft, fyne.KeyLeft)
	u.press("Play 5 March")
	u.until("the day's puzzle", func() bool { return u.rectangula().Game.Name() == "Daily 2026-03-05" })

	u.showPuzzles()
	u.press("Continue")
	if s := u.tabs.cards().Game.Now(); s.Title != "Daily 2026-03-06" || len(s.Asked) != 1 {
		t.Errorf("the game is %+v", s)
	}
}

func TestALostGameOfCodebreakerIsListedAndCountedAsLost(t *testing.T) {
	u := playing(t, challengeID)
	g := u.tabs.cards().Game
	wrong := g.Now().Challenge.Code()
	wrong[0] = wrong[0]%5 + 1
	g.Name(wrong)
	u.showPuzzles()
	if got := u.listed(codegame.ID); got[0].Outcome() != library.Lost {
		t.Errorf("the library lists %+v", got)
	}
	u.press("Statistics")
	if got := textIn(u.native.Canvas().Overlays().Top()); !strings.Contains(got, ". 0. 1. –. –") {
		t.Errorf("the statistics are %s", got)
	}
}

func TestAPauseHidesTheBoardAndTakesNoMoves(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.drag(left, at(0, 0), at(0, 1))
	u.pressKeys(fyne.KeyF12, fyne.KeyF2, fyne.KeyDelete)
	u.wantCalmPanel()
	if shapes := u.scene().Shapes; len(shapes) != 2 {
		t.Errorf("the paused board has the shapes %+v", shapes)
	}
	u = u.reopen()
	if shapes := u.scene().Shapes; len(shapes) != 2 {
		t.Errorf("after a restart the paused board has the shapes %+v", shapes)
	}
	u.drag(left, at(3, 0), at(3, 1)) // which only ends the pause
	if g := u.rectangula().Game; g.Paused() || len(g.Now().Rects) != 1 || g.Entry().Hints != 0 {
		t.Errorf("paused is %v, with %+v and %+v", g.Paused(), g.Now(), g.Entry())
	}
}

func TestEveryPageOfTheLibraryFitsTheSmallestWindow(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.solveRectangula(1)
	u.native.Resize(fyne.NewSize(640, 480))
	u.showPuzzles()
	for _, turn := range []func(){
		func() {}, func() { u.pressTile("Pictures") }, func() { u.press("Saved") }, func() { u.press("Statistics") },
	} {
		turn()
		if least := u.native.Canvas().Overlays().Top().MinSize(); least.Width > 640 || least.Height > 480 {
			t.Errorf("a page needs %v: %s", least, u.says())
		}
	}
}

func (u *user) answer(name string) {
	visible[*control.Field](u)[0].SetText(name)
	u.pressKeys(fyne.KeyReturn)
}

func TestACollectionIsMadeRenamedExportedAndImported(t *testing.T) {
	u := playing(t, "2x1:2a\n"+pathPuzzle+"\n"+smallPuzzle)
	u.untilItSays("3 entries")
	u.pressKeys(fyne.KeyDown, fyne.KeyDown, fyne.KeyRight, fyne.KeyUp, fyne.KeyRight)
	u.pickFrom("Add to", "A new collection…")
	u.answer("Homework")
	u.want("2 entries")
	u.press("Rename…")
	u.answer("=1+1\t# hard")
	u.pickFrom("Collection", "Rename this collection…")
	u.answer("Week 1")
	u.pickFrom("Collection", "Export this list…")
	path := filepath.Join(t.TempDir(), "week.txt")
	u.choose(path)
	want := "=1+1 # hard\t" + smallPuzzle + "\tnew\nABC Path\t" + pathPuzzle + "\tnew\n"
	if got, _ := os.ReadFile(path); string(got) != want {
		t.Errorf("the export is %q", got)
	}
	u.pickFrom("Collection", "Make a booklet of this list…")
	if c := u.booklet.composer; c.Layout().Title != "Week 1" || len(c.Puzzles()) != 2 {
		t.Errorf("the booklet %q has %v", c.Layout().Title, c.Puzzles())
	}

	other := newUser(t, t.TempDir())
	other.library.showCollection(0, "")
	other.pickFrom("Collection", "Import a file…")
	other.choose(path)
	other.untilItSays("2 entries")
	if got := other.listed(rectgame.ID); got[0].Title != "=1+1 # hard" {
		t.Errorf("the other library has %+v", got)
	}
}

func TestTheGameOnTheBoardTakesItsNewNameAndKeepsItsMoves(t *testing.T) {
	u := playing(t, "Old name\n2 . 4\n. . .")
	u.drag(left, at(0, 0), at(1, 0))
	u.browse()
	u.press("Rename…")
	u.answer("New name")
	u.pickFrom("Add to", "A new collection…")
	u.answer("Mine")
	u.pressKeys(fyne.KeyEscape)
	u.untilItSays("New name")
	u.do(u.commands.undoAction)
	u.want("New name", "from Mine", "0 of 2")
	u.browse()
	u.search("old")
	u.want("Nothing here matches")
}

func TestARenamedCardOrDeckKeepsItsNameWhenItIsEdited(t *testing.T) {
	for text, id := range map[string]library.KindID{"O##\n###": cards.CardID, tinyDeck: cards.DeckID} {
		u := playing(t, text)
		u.browse()
		u.press("Rename…")
		u.answer("Mine")
		u.pressKeys(fyne.KeyReturn)
		if id == cards.DeckID {
			u.press("Edit a card")
		}
		u.save()
		before := u.listed(id)[0]
		u.drag(left, at(1, 2))
		u.save()
		if got := u.listed(id); len(got) != 1 || got[0].Title != "Mine" || got[0].Text == before.Text {
			t.Errorf("the library has %+v", got)
		}
	}
}

func TestEmptyingDeletedAsksAndSparesTheBoardAndTheStatistics(t *testing.T) {
	u := playing(t, "2x1:2a")
	u.solveRectangula(5)
	u.pasteText(smallPuzzle)
	u.drag(left, at(0, 0), at(0, 1))
	u.browse()
	u.press("Tick all")
	u.press("Delete 2")
	u.pickFrom("More", "Empty Deleted…")
	u.press("Cancel")
	u.pickFrom("More", "Empty Deleted…")
	u.press("Erase 2 entries")
	if left := u.library.dialog.Browser.Deleted(); left != 0 {
		t.Errorf("Deleted still has %d", left)
	}

	u = u.reopen()
	u.want("1 of 8")
	results, err := u.env.Library.Results(t.Context())
	if listed := u.listed(rectgame.ID); len(listed) != 0 || len(results) != 1 || err != nil || u.announcement() != "" {
		t.Errorf("the library has %+v and %+v, %v; %s", listed, results, err, u.announcement())
	}
}

func TestDroppingSeveralFilesOpensThemAll(t *testing.T) {
	u := newUser(t, t.TempDir())
	folder := t.TempDir()
	var uris []fyne.URI
	for name, text := range map[string]string{
		"one.txt": smallPuzzle, "two.txt": pathPuzzle, "many.txt": "2x1:2a\n1x2:2a", "card.txt": "O##\n###", "bad.txt": "?!",
	} {
		writeFile(t, filepath.Join(folder, name), text)
		uris = append(uris, fynestorage.NewFileURI(filepath.Join(folder, name)))
	}
	u.opener.dropped(fyne.Position{}, uris)
	u.until("five entries in two collections", func() bool {
		d := u.library.dialog
		return d != nil && d.Browser.Len() == 5 && len(d.Browser.Collections()) == 2
	})
	u.want("Opened 5 entries", "1 item could not be read", "bad.txt")
}

func TestASetterDrawsAPathAndPlaysItsPuzzle(t *testing.T) {
	u := showing(t, abcgame.ID)
	u.pressKeys(fyne.KeyF4)
	u.press("Blank board")
	u.drag(left, at(0, 0), at(0, 4), at(1, 4), at(1, 0), at(2, 0), at(2, 2))
	u.want("The path has 13 of its 25 letters")
	u.drag(left, at(2, 3))
	u.pressKeys(fyne.KeyRight, fyne.KeySpace)
	u.drag(left, at(2, 4), at(3, 4), at(3, 0), at(4, 0), at(4, 4))
	u.want("One solution")
	u.wantCalmPanel()
	u.press("Title…")
	u.answer("Snake")
	drawn := u.abcPath().Game.Now().Letters

	u.press("Play it")
	s := u.abcPath().Game.Now()
	if s.Title != "Snake" || s.Letters != s.Clues.Start() || !s.Clues.Solves(drawn) || drawn.At(grid.Cell{Row: 1}) != 'J' {
		t.Errorf("the game is %+v, and the path %v", s, drawn)
	}
}

func TestATypedPuzzleWithSeveralSolutionsIsMadeUnique(t *testing.T) {
	u := playing(t, "LXGUJNFWQCMHBPOIVYRKEDTS 3 2")
	u.pressKeys(fyne.KeyF4)
	u.want("Several solutions")
	u.press("Make it unique")
	u.want("One solution", "marked letters have moved. Undo puts them back")
}

func TestOneCommandPencilsInEveryCandidate(t *testing.T) {
	u := playing(t, pathPuzzle)
	u.pressKeys(fyne.KeyF10)
	if got := u.abcPath().Game.Now().Pencil; got[0] != "CGHILT" || got[3] != "BEIL" || got[18] != "CDEGU" {
		t.Errorf("the marks are %q", got)
	}
}

func TestASettersChangesNeitherWinNorWipeAFinishedDraft(t *testing.T) {
	u := playing(t, pathPuzzle)
	g := u.abcPath().Game
	u.pressKeys(fyne.KeyF4)
	u.press("Another border")
	u.press("Play it")
	u.pressKeys(fyne.KeyF10, fyne.KeyF4) // the draft has now been played
	u.press("Another border")
	u.pressKeys(fyne.KeyF4)
	if g.Won() {
		t.Fatalf("the setter's solution is a win: %s", u.says())
	}

	finished := g.Now().Puzzle()
	u.pressKeys(fyne.KeyF4)
	u.drag(left, at(4, 0), at(4, 2))
	u.want("The path has 3 of its 25 letters")
	u.save()
	if !slices.ContainsFunc(u.listed(abcgame.ID), func(e library.Entry) bool { return e.Text == finished }) {
		t.Errorf("the library has lost %s", finished)
	}
}

func TestAPackIsSavedAsACollectionOnRequest(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.showPuzzles()
	u.pressTile("Chain drill")
	u.press("Add to Saved")
	u.untilItSays("6 entries")
	if got := u.library.dialog.Browser.Collection().Name; got != "Chain drill" {
		t.Errorf("the collection is %q", got)
	}
}
