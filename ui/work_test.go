package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/cli"
	"puzzlebench/ui/internal/host"
)

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestTheWindowReopensAsItWasLeft(t *testing.T) {
	u := playing(t, "PunchCard(3, 4)")
	u.drag(left, [2]int{0, 0}, [2]int{0, 3})
	u.pasteText(smallPuzzle)
	u.drag(left, [2]int{0, 0}, [2]int{0, 1})
	u.drag(left, [2]int{3, 0}, [2]int{3, 1})
	u.do(host.Undo)
	u.show(cli.DrawingsTab)
	u.keys(fyne.KeyUp)
	u.toggleTheme()
	dark, size := u.dark, fyne.NewSize(950, 640)
	u.host.Window.Resize(size)

	u = u.reopen()
	if u.want("Depth 5"); u.dark != dark || u.host.Window.Canvas().Size() != size {
		t.Errorf("dark is %v and the size %v", u.dark, u.host.Window.Canvas().Size())
	}
	u.show(cli.RectangulaTab)
	u.want("1 of 8")
	u.do(host.Redo)
	u.want("2 of 8")
	u.show(cli.CardTab)
	u.want("Not sturdy, 4 holes")
	u.do(host.Undo)
	u.want("Sturdy, 0 holes")
}

func TestSaveAndOpenKeepAGameWithItsProgress(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.keys(fyne.KeyF2, fyne.KeyF2, fyne.KeyF2)
	u.do(u.host.Save)
	u.choose(filepath.Join(u.folder, "game"))

	other := newUser(t, t.TempDir())
	other.openFile(filepath.Join(u.folder, "game.puzzlebench"))
	other.settle()
	other.want("1 of 8")
	other.do(host.Undo)
	other.want("7×7")
}

func TestAFailedOpenChangesNothing(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.drag(left, [2]int{0, 0}, [2]int{0, 1})
	const start = `{"format":"puzzlebench","version":`
	for content, want := range map[string]string{
		"5x4:2b": "describes 3 cells", "\x00\x00\x00": "not text", start + `9}`: "newer version", start: "damaged",
		start + `1,"sections":{"card":{"history":{"steps":[{"state":{"cards":[{"card":"##\n##"}]}}]}},"rectangula":{}}}`: "Rectangula is damaged",
	} {
		writeFile(t, filepath.Join(u.folder, "bad"), content)
		u.openFile(filepath.Join(u.folder, "bad"))
		u.settle()
		u.want(want, "1 of 8")
	}
	u.show(cli.CardTab)
	u.want("12×12")
}

func TestAnExistingFileIsReplacedOnlyOnPurposeAndOnlyBySuccess(t *testing.T) {
	u := playing(t, "2 2\n? .\n. ?")
	u.keys(fyne.KeyF4)
	u.typeText(strings.Repeat("+", 100)) // too open to solve, so its booklet fails
	u.drag(left, [2]int{50, 50})
	u.typeText("?")
	path := filepath.Join(u.folder, "book.pdf")
	writeFile(t, path, "old")
	u.do(host.Print)
	u.choose(path)
	u.want("exists already")
	u.press("Replace")
	u.want("Cannot write", "possible rectangles")
	if content, _ := os.ReadFile(path); string(content) != "old" {
		t.Errorf("the file now holds %.20q", content)
	}
}

func TestADamagedPartIsSetAsideAndTheRestResumes(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.stop()
	path := filepath.Join(u.folder, "work.json")
	content, _ := os.ReadFile(path)
	writeFile(t, path, strings.Replace(string(content), "PunchCard(12, 12", "PunchCard(1, 12", 1))
	newUser(t, u.folder).want("Punch Card is damaged", "kept as", "0 of 8")
}

func TestAFailureToSaveIsReportedAndTheWindowGoesOn(t *testing.T) {
	blocker := filepath.Join(t.TempDir(), "file")
	writeFile(t, blocker, "")
	u := newUser(t, filepath.Join(blocker, "puzzlebench"))
	u.until("the report", func() bool { return strings.Contains(u.says(), "not being saved") })
	u.press("Clear")
	u.want("Sturdy, 0 holes")
	if err := os.Remove(blocker); err != nil {
		t.Fatal(err)
	}
	u.until("saving to resume", func() bool { return strings.Contains(u.says(), "being saved again") })
}

func TestTheClockRunsOnlyWhileTheGameIsShown(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.drag(left, [2]int{0, 0}, [2]int{0, 1})
	u.until("the clock", func() bool { return strings.Contains(u.says(), "0:01") })
	u.show(cli.CardTab)
	twoSeconds := u.host.Jobs.NewTicker()
	twoSeconds.Start(2*time.Second, func() bool { return false })
	u.until("two seconds", func() bool { return !twoSeconds.Running() })
	u.show(cli.RectangulaTab)
	u.want("0:01")
}

// The sample must open as it does here in every later release.
func TestVersion1OpensWhole(t *testing.T) {
	sample, err := os.ReadFile("testdata/version-1.puzzlebench")
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, "work.json"), string(sample))
	u := newUser(t, folder)
	if u.front.name != cli.RectangulaTab || !u.dark || u.host.Announcement() != "" {
		t.Errorf("on tab %s, dark %v: %s", u.front.name, u.dark, u.host.Announcement())
	}
	u.want("Sample 4×5", "1:15", "2 of 8")
	u.do(host.Redo)
	u.want("0 of 8")
	u.press("Go back")
	u.want("1 of 8")
	u.show(cli.CardTab)
	u.want("Code 21. Light shows through one hole, at (1, 0)", "1 code with no hole")
	u.press("Card")
	u.want("Renamed, 2×3. Sturdy, 2 holes")
	u.show(cli.DrawingsTab)
	u.want("Depth 7", "4×")
	u.typeText("]")
	u.want("Rings: 2")
	u.show(cli.ABCTab)
	if u.want("One solution"); u.paths.Now().Letters.Rows()[1] != "...B." || u.paths.Now().Pencil[0] != "CI" {
		t.Errorf("got %+v", u.paths.Now())
	}
	u.show(cli.WorkbenchTab)
	u.settle()
	u.want("['é#']")
}
