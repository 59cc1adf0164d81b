//go:build linux

package e2e

// These tests hold keys and double-click. To show that something did not happen, each then does what
// would have another result if it had, since the program handles its events in order.

import (
	"bufio"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"puzzlebench/solvers/solvertest"
)

// More parts of the window at its first size.
var (
	fileMenu        = image.Pt(20, 12)
	editMenu        = image.Pt(60, 12)
	copyItem        = image.Pt(100, 112)
	moreRowsButton  = image.Pt(1094, 109)
	moreButton      = image.Pt(1075, 680)
	renameCancel    = image.Pt(590, 408)
	shareButton     = image.Pt(1000, 40)
	firstShareItem  = image.Pt(1020, 75) // over the gallery
	chooserFirstRow = image.Pt(500, 196)
	saveButton      = image.Pt(820, 612)
)

// hold keeps a key down until the X server has repeated it a dozen times, as seen by xev.
func (a *app) hold(key string) {
	a.t.Helper()
	a.holdWhile(key, func() {})
}

// holdWhile is hold, but does something between two dozens of repeats.
func (a *app) holdWhile(key string, meanwhile func()) {
	a.t.Helper()
	solvertest.NeedPrograms(a.t, "xev")
	watcher := a.command("xev", "-id", a.window, "-event", "keyboard")
	output, err := watcher.StdoutPipe()
	if err != nil {
		a.t.Fatal(err)
	}
	a.start(watcher)

	var presses atomic.Int64
	go func() {
		for lines := bufio.NewScanner(output); lines.Scan(); {
			if strings.HasPrefix(lines.Text(), "KeyPress") {
				presses.Add(1)
			}
		}
	}()
	waitForRepeats := func() {
		enough := presses.Load() + 12
		a.waitFor("the repeats of "+key, func() bool { return presses.Load() > enough })
	}

	a.xdo("keydown %s", key)
	waitForRepeats()
	meanwhile()
	waitForRepeats()
	a.xdo("keyup %s", key)
}

func (a *app) doubleClick(at image.Point) {
	a.xdo("%s click --repeat 2 --delay 100 1", a.moveTo(at))
}

// wantCopy presses Ctrl+C, and waits for the clipboard to hold text.
func (a *app) wantCopy(text string) {
	a.t.Helper()
	a.keys("ctrl+c")
	if !a.eventually(func() bool { return a.clipboard() == text }) {
		a.t.Fatalf("copied %.100q, want %.100q", a.clipboard(), text)
	}
}

// wantFile waits for a file to be written in the program's folder.
func (a *app) wantFile(name string) {
	a.t.Helper()
	a.waitFor(name, func() bool { return exists(filepath.Join(a.process.Dir, name)) })
}

func TestNoAccidentReplacesAFile(t *testing.T) {
	a := newDesktop(t).launch()
	kept := filepath.Join(a.process.Dir, "kept.puzzlebench")
	if err := os.WriteFile(kept, nil, 0o600); err != nil {
		t.Fatal(err)
	}

	accidents := map[string]func(){
		"enter": func() { a.hold("Return") },
		"space": func() {
			a.keys("Tab Tab")
			a.hold("space")
		},
		"click": func() { a.doubleClick(saveButton) },
	}
	for name, accident := range accidents {
		a.keys("ctrl+s")
		a.xdo("type kept")
		accident()
		a.keys("Escape ctrl+s")
		a.xdo("type %s", name)
		a.keys("Return")
		a.wantFile(name + ".puzzlebench")
		if content, err := os.ReadFile(kept); err != nil || len(content) > 0 {
			t.Fatalf("%s replaced the file (%v)", name, err)
		}
	}

	a.keys("ctrl+s")
	a.xdo("type kept")
	a.keys("Return Return")
	a.waitFor("two fresh presses to replace it", func() bool {
		content, _ := os.ReadFile(kept)
		return len(content) > 0
	})
}

func TestAKeyHeldInAMenuGoesNoFurther(t *testing.T) {
	a := newDesktop(t).launch()
	for i, key := range []string{"Return", "space"} {
		name := fmt.Sprintf("card-%d.puzzlebench", i+1)
		a.click(fileMenu)
		a.keys("Down Down Down")
		a.hold(key) // on Save
		a.wantCopy(name)
		a.keys("Escape")
		a.paste("PunchCard(2, 2)")
		a.wantTitle("0 holes")
	}
}

func TestAHeldKeyActsOnceOnTheCard(t *testing.T) {
	a := newDesktop(t).launch("PunchCard(3, 3)")
	a.wantTitle("0 holes")

	a.keys("F1")
	a.hold("Return")
	a.hold("space")
	a.wantCopy("PunchCard(3, 3, [(0, 0)])")

	// The key comes up in another window, and the next press is still a fresh one.
	a.xdo("keydown space")
	a.wantTitle("0 holes")
	other := a.launch()
	a.xdo("keyup space")
	_ = other.process.Process.Kill()
	a.xdo("windowactivate --sync %s", a.window)
	a.keys("space")
	a.wantTitle("1 hole")

	// The focus moves while the key is down.
	a.holdWhile("space", func() { a.click(moreRowsButton) })
	a.keys("Right Right space")
	a.wantCopy("PunchCard(4, 3, [(0, 2)])")
}

func TestHeldShortcutsAndButtonsActOnceButUndoGoesOn(t *testing.T) {
	a := newDesktop(t).launch("PunchCard(3, 3, [(0, 0)])")
	a.wantTitle("1 hole")

	a.hold("ctrl+n")
	a.wantTitle("0 holes")
	a.keys("ctrl+z")
	a.wantTitle("1 hole")

	a.click(fileMenu)
	a.hold("ctrl+n")
	a.wantTitle("0 holes")
	a.keys("ctrl+z")
	a.wantTitle("1 hole")

	a.keys("ctrl+n ctrl+n ctrl+n space Right Right space")
	a.wantTitle("2 holes")
	a.keys("Tab" + strings.Repeat(" Tab", 12))
	a.hold("Return") // on New card
	a.wantTitle("0 holes")
	a.keys("ctrl+z")
	a.wantCopy("PunchCard(3, 3, [(0, 0), (0, 2)])")
	a.keys("Down Down space")
	a.wantTitle("3 holes")

	a.hold("ctrl+z")
	a.waitFor("more than six steps back", func() bool {
		title := a.xdo("getwindowname %s", a.window)
		return strings.Contains(title, "16 holes") || strings.Contains(title, "1 hole")
	})
	a.hold("ctrl+y")
	a.wantTitle("3 holes")
}

func TestAHeldKeyPlaysNoHintAndBacksOutOnce(t *testing.T) {
	a := newDesktop(t).launch("2x1:2a") // one move solves it
	a.wantTitle("1×2")
	a.hold("F2")

	a.keys("ctrl+2 F5 F1")
	a.hold("Escape")
	a.keys("Left Escape Up") // Left steps the walk-through, if that is still open
	a.wantTitle("Depth 7")

	a.keys("ctrl+3")
	a.wantTitle("1×2")
	if title := a.xdo("getwindowname %s", a.window); strings.Contains(title, "Solved") {
		t.Error("F2 made the move")
	}
	a.keys("F2 F2 F2")
	a.wantTitle("Solved")
}

func TestKeysThatPeopleHoldGoOnRepeating(t *testing.T) {
	a := newDesktop(t).launch("--tab", "drawings")
	a.keys("Tab") // to the button that takes a level away
	a.hold("space")
	a.wantTitle("Depth 0")

	a.keys("ctrl+1 Tab Tab Tab Tab Tab Tab")
	a.hold("Down")
	a.wantCopy("2")

	a.keys("ctrl+a")
	a.hold("7")
	a.keys("shift+Left shift+Left shift+Left")
	a.wantCopy("777")
	a.hold("BackSpace")
	a.hold("BackSpace")
	a.keys("5 ctrl+a")
	a.wantCopy("5")
}

func TestASecondClickReachesOnlyWhatTheFirstDid(t *testing.T) {
	a := newDesktop(t).launch("PunchCard(3, 40)")
	a.wantTitle("0 holes")
	a.xdo("%s click --repeat 3 --delay 60 1", a.moveTo(moreRowsButton))
	a.wantCopy("PunchCard(6, 40, [])")

	// A folder's first row is a folder of the same name.
	if err := os.MkdirAll(filepath.Join(a.process.Dir, "a", "a"), 0o700); err != nil {
		t.Fatal(err)
	}
	a.keys("ctrl+s")
	a.waitFor("the folder to be listed", func() bool {
		a.keys("Down ctrl+a ctrl+c")
		return a.clipboard() == "a"
	})
	a.doubleClick(chooserFirstRow)
	a.keys("ctrl+a b Return")
	a.wantFile("a/b.puzzlebench")

	// Zoomed in, this card lies under both the dialog and the menu.
	a.paste("PunchCard(40, 40)")
	a.wantCopy("PunchCard(40, 40, [])")
	a.keys("Prior Prior Prior Prior")
	a.click(moreButton)
	a.keys("Down Down Return") // Rename
	a.doubleClick(renameCancel)
	a.click(editMenu)
	a.doubleClick(copyItem)
	a.keys("space")
	a.wantCopy("PunchCard(40, 40, [(0, 0)])")

	a.keys("ctrl+2")
	a.click(shareButton)
	a.doubleClick(firstShareItem)
	a.keys("Up")
	a.wantTitle("Freddy. Depth 7")
}
