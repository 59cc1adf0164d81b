package ui

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/model/abcgame"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/storage/library"
)

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestTheWindowReopensAsItWasLeft(t *testing.T) {
	u := playing(t, "PunchCard(3, 4)")
	u.drag(left, at(0, 0), at(0, 3))
	u.pasteText(smallPuzzle)
	u.drag(left, at(0, 0), at(0, 1))
	u.drag(left, at(3, 0), at(3, 1))
	u.do(u.commands.undoAction)
	u.tabs.show(drawing.ID)
	u.pressKeys(fyne.KeyUp)
	u.appearance.toggleTheme()
	dark := u.appearance.dark
	size := fyne.NewSize(950, 640)
	u.native.Resize(size)

	u = u.reopen()
	u.want("Depth 7")
	if u.appearance.dark != dark || u.native.Canvas().Size() != size {
		t.Errorf("dark is %v and the size %v", u.appearance.dark, u.native.Canvas().Size())
	}
	u.tabs.show(rectgame.ID)
	u.want("1 of 8")
	u.do(u.commands.redoAction)
	u.want("2 of 8")
	u.tabs.show(cards.CardID)
	u.want("Not sturdy, 4 holes")
	u.do(u.commands.undoAction)
	u.want("Sturdy, 0 holes")
}

func TestSaveAndOpenKeepAGameWithItsProgress(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.pressKeys(fyne.KeyF2, fyne.KeyF2, fyne.KeyF2)
	u.do(u.commands.saveAction)
	u.choose(filepath.Join(u.folder, "game"))

	other := newUser(t, t.TempDir())
	other.opener.openFile(filepath.Join(u.folder, "game.puzzlebench"))
	other.settle()
	other.want("1 of 8")
	other.do(other.commands.undoAction)
	other.want("7×7")
}

// A tab's sections depend on its mode, which the window's thread may change at any moment.
func TestOpeningAFileLeavesTheTabsToTheWindowsThread(t *testing.T) {
	u := newUser(t, t.TempDir())
	proceed := make(chan struct{})
	u.opener.load(func() (input.Source, error) {
		<-proceed
		return input.File("testdata/version-2.puzzlebench")
	})
	cards := &watchedTab{Tab: u.tabs.slots[0].Tab}
	u.tabs.slots[0].Tab = cards
	close(proceed)
	u.until("the file", func() bool { return u.tabs.front.name == rectgame.ID })
	if cards.asked.Load() {
		t.Error("the worker asked a tab for its sections")
	}
}

// A watchedTab notes whether it has been asked for its sections.
type watchedTab struct {
	host.Tab
	asked atomic.Bool
}

func (w *watchedTab) Sections() []host.Section {
	w.asked.Store(true)
	return w.Tab.Sections()
}

func TestEveryWayOfOpeningSaysToSaveAsUTF8(t *testing.T) {
	const card = "PunchCard(2, 2, [])\n"
	const savedCard = `"card":{"history":{"steps":[{"state":{"cards":[{"card":"##\n##"}]}}]}}`
	files := map[string]string{
		"one puzzle":    "Caf\xe9\n2 .\n. 2\n",
		"a collection":  "# Caf\xe9\n2x2:2b2\n2x2:a2_2a\n",
		"cards to pick": "# Caf\xe9\n" + card + card,
		"saved work":    `{"format":"puzzlebench","version":1,"by":"Caf` + "\xe9" + `","sections":{` + savedCard + `}}`,
	}
	for name, content := range files {
		t.Run(name, func(t *testing.T) {
			u := newUser(t, t.TempDir())
			path := filepath.Join(u.folder, "latin1.txt")
			writeFile(t, path, content)
			u.opener.openFile(path)
			u.settle()
			u.want("line 1 has a character that could not be read: save the file as UTF-8")
			if strings.Contains(u.says(), "could not be opened") {
				t.Errorf("it was refused: %s", u.says())
			}
		})
	}
}

func TestAFailedOpenChangesNothing(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.drag(left, at(0, 0), at(0, 1))
	const start = `{"format":"puzzlebench","version":`
	const soundCard = `"card":{"history":{"steps":[{"state":{"cards":[{"card":"##\n##"}]}}]}}`
	const halfSound = start + `1,"sections":{` + soundCard + `,"rectangula":{}}}`
	failures := map[string]string{
		"5x4:2b":       "describes 3 cells",
		"\x00\x00\x00": "not UTF-8 text",
		start + `9}`:   "newer version",
		start:          "damaged",
		halfSound:      "Rectangula is damaged",
	}
	for content, want := range failures {
		writeFile(t, filepath.Join(u.folder, "bad"), content)
		u.opener.openFile(filepath.Join(u.folder, "bad"))
		u.settle()
		u.want(want, "1 of 8")
	}
	u.tabs.show(cards.CardID)
	u.wantCardSize(12, 12)
}

func TestADamagedPartOfOldWorkIsReportedAndTheRestResumes(t *testing.T) {
	sample, err := os.ReadFile("testdata/version-1.puzzlebench")
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, "work.json"), strings.Replace(string(sample), "PunchCard(4", "PunchCard(1", 1))
	newUser(t, folder).want("Punch Card is damaged", "as it was", "2 of 8")
}

func TestTheClockIsShownAsItRuns(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.drag(left, at(0, 0), at(0, 1))
	u.until("the clock", func() bool { return strings.Contains(u.says(), "0:01") })
}

// The samples must open as they do here in every later release. The library is what the first start
// made of the other.
func TestEveryVersionOpensWhole(t *testing.T) {
	samples := map[string]string{"version-1.puzzlebench": "work.json", "version-2.sqlite": library.FileName}
	for sample, name := range samples {
		t.Run(sample, func(t *testing.T) { checkSample(t, filepath.Join("testdata", sample), name) })
	}
}

func checkSample(t *testing.T, path, name string) {
	sample, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, name), string(sample))
	start := time.Now()
	u := newUser(t, folder)
	if u.tabs.front.name != rectgame.ID || !u.appearance.dark || u.announcement() != "" {
		t.Errorf("on tab %s, dark %v: %s", u.tabs.front.name, u.appearance.dark, u.announcement())
	}
	u.want("Sample | 4×5", "2 of 8")
	const saved = 75 // seconds; the clock has been running since the game came back
	if got := u.rectangula().Game.Entry().Seconds; got < saved || got > saved+int(time.Since(start).Seconds()) {
		t.Errorf("the clock shows %d seconds", got)
	}
	u.do(u.commands.redoAction)
	u.want("0 of 8")
	u.pick("Back to the checkpoint")
	u.want("1 of 8")
	u.tabs.show(cards.CardID)
	u.want("Code 21. Light shows through one hole, at (1, 0)", "1 code with no hole")
	u.press("Punch a card")
	u.wantCard("Renamed", "Sturdy, 2 holes")
	u.tabs.show(drawing.ID)
	u.want("Depth 7", "4×")
	u.typeText("]")
	u.want("Rings: 2")
	u.tabs.show(abcgame.ID)
	u.want("One solution")
	if s := u.abcPath().Game.Now(); s.Letters.Rows()[1] != "...B." || s.Pencil[0] != "CI" {
		t.Errorf("got %+v", s)
	}
	u.tabs.show(workbench.ID)
	u.settle()
	if got := u.copied(); got != "['é#']" {
		t.Errorf("the Workbench has %s", got)
	}

	u.tabs.show(rectgame.ID)
	for u.rectangula().Game.CanUndo() {
		u.do(u.commands.undoAction)
	}
	u.want("Sample | 3×5")
	if rects := u.rectangula().Game.Now().Rects; len(rects) != 2 {
		t.Errorf("the first position has the rectangles %v", rects)
	}
	u.browse()
	u.want("7 entries")
}

func TestALibraryOfFormat3OpensWithItsResultsTimesAndBooklet(t *testing.T) {
	sample, err := os.ReadFile("testdata/version-3.sqlite")
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, library.FileName), string(sample))
	u := newUser(t, folder)
	u.want("Daily 2026-12-21", "1:19. Best")
	u.button("More puzzles")
	u.press("Review")
	u.want("1 stall, 1 wrong turn", "for 1:15")
	if got := u.abcPath().Game.Now().Pencil[0]; got != "DKLTVW" {
		t.Errorf("ABC Path has the marks %q", got)
	}
	u.do(printAction)
	if c := u.booklet.composer; len(c.Puzzles()) != 1 || !c.Layout().Cover {
		t.Errorf("the booklet has %v and %+v", c.Puzzles(), c.Layout())
	}
}

func TestAFileOfVersion2OpensWithItsMarksAndIsWrittenBack(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.opener.openFile("testdata/version-2.puzzlebench")
	u.settle()
	u.do(u.commands.saveAction)
	u.choose(filepath.Join(u.folder, "again"))

	other := newUser(t, t.TempDir())
	other.opener.openFile(filepath.Join(u.folder, "again.puzzlebench"))
	other.settle()
	const want = `{"rectangles":[[0,0,2,1]],"joins":[[0,3,0,4],[1,1,1,2]]}`
	if got, _ := json.Marshal(other.rectangula().Game.Now().Position()); string(got) != want {
		t.Errorf("got %s", got)
	}
}

func TestADeckOfVersion2OpensWithItsSeedAndSettings(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.opener.openFile("testdata/version-2-deck.puzzlebench")
	u.settle()
	const want = `# digit 1, value 1
PunchCard(2, 3, [(0, 0)])
# digit 1, value 2
PunchCard(2, 3, [(0, 2)])
# Cutting: {"format":"dxf","pitch":5,"hole":3,"kerf":0.15,"bed":"300x200","paper":"A4"}
# Seed 8, edited
`
	if got := u.copied(); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestACodebreakerGameOfVersion2OpensWithItsLogAndNotes(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.opener.openFile("testdata/version-2-codebreaker.puzzlebench")
	u.settle()
	const want = `{"challenge":"` + challengeID + `","title":"Sample",` +
		`"asked":[{"checker":0,"code":"123"},{"checker":1,"code":"123"}],` +
		`"notes":{"digits":[{"color":2,"value":5}],"rules":[{"checker":0,"rule":0}]},"named":"423"}`
	if got, _ := json.Marshal(u.tabs.cards().Game.Now()); string(got) != want {
		t.Errorf("got %s", got)
	}
	u.want("Guessed after 2 questions")
}
