package ui

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"

	"puzzlebench/solvers/solvertest"
	"puzzlebench/ui/internal/model/abcgame"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/storage/library"
)

const (
	wrongFlatten = "def flatten(L): return L\n"
	rightCensor  = "def censor_chat(m, p): return ''.join(b.strip() or a for a, b in zip(m, p))\n"
)

func writePython(t *testing.T, path, source string) {
	t.Helper()
	solvertest.NeedPrograms(t, "python3")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
}

// checkSource has some Python checked in the dialog, and returns its file.
func checkSource(t *testing.T, source string) (u *user, path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "hw.py")
	writePython(t, path, source)
	u = newUser(t, t.TempDir())
	u.codeCheck.show()
	u.want("Check only code that you trust")
	u.press("Choose a file…")
	u.choose(path)
	return u, path
}

func (u *user) wantInDialog(texts ...string) {
	u.t.Helper()
	shown := textIn(u.native.Canvas().Overlays().Top())
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			u.t.Fatalf("want %q in: %s", text, shown)
		}
	}
}

func TestCheckingCodeFromAFailureToAPass(t *testing.T) {
	u, path := checkSource(t, wrongFlatten+rightCensor)
	u.wantInDialog("hw.py: 1 of 2 exercises failed", "flatten failed", "flatten([[]])")
	u.pressKeys(fyne.KeyUp)
	u.wantInDialog("censor_chat passed")
	u.pressKeys(fyne.KeyDown)

	u.press("Load this call")
	if call := u.tabs.workbench().Bench().Outcome().Call; u.tabs.front.name != workbench.ID || call != "flatten([[]])" {
		t.Errorf("the %s tab is in front, and the Workbench has %s", u.tabs.front.name, call)
	}

	writePython(t, path, "def flatten(L)\n")
	u.codeCheck.show()
	u.wantInDialog("1 of 2 exercises failed")
	u.press("Check again")
	u.want("hw.py, line 1: SyntaxError")

	writePython(t, path, rightCensor)
	u.pressKeys(fyne.KeyReturn)
	u.want("1 exercise passed")
}

func TestAFailingPuzzleLoadsIntoItsOwnTab(t *testing.T) {
	for source, tab := range map[string]library.KindID{
		"def solveRectangula(board): return None": rectgame.ID,
		"def solveABC(border, start): return 1":   abcgame.ID,
	} {
		u, _ := checkSource(t, source)
		u.press("Load this call")
		if u.tabs.front.name != tab {
			t.Errorf("%s: the %s tab is in front: %s", source, u.tabs.front.name, u.says())
		}
	}
}

func TestACheckCanBeStopped(t *testing.T) {
	u, path := checkSource(t, rightCensor)
	writePython(t, path, rightCensor+"def solveABC(border, start):\n  while True: pass")
	startLoop := func() {
		test.Tap(u.button("Check again"))
		u.until("the loop", func() bool { return strings.Contains(u.says(), "solveABC, 2 of 2") })
	}

	startLoop()
	u.press("Stop")
	u.wantInDialog("Stopped", "censor_chat passed")

	startLoop()
	u.kit.Key(&fyne.KeyEvent{Name: fyne.KeyEscape})
	if u.codeCheck.session.Running() {
		t.Error("the check has outlived its dialog")
	}
}

// loggingPython returns a program that stands for Python, and adds a letter to its log each time that it is run.
func loggingPython(t *testing.T) (program, log string) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("the program is a shell script")
	}
	program = filepath.Join(t.TempDir(), "my-python")
	script := "#!/bin/sh\nprintf x >> \"$0.log\"\nexec python3 \"$@\"\n"
	if err := os.WriteFile(program, []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	return program, program + ".log"
}

func TestTheChosenPythonIsKeptAndRunsOnlyWhenAsked(t *testing.T) {
	path := filepath.Join(t.TempDir(), "hw.py")
	writePython(t, path, rightCensor)
	python, log := loggingPython(t)
	folder := t.TempDir()
	u := newUser(t, folder)
	u.codeCheck.show()
	u.press("Python…")
	u.wantInDialog("The newest that is installed", "Python 3.")
	u.press("Another…")
	u.choose(python)
	u.press("Close")
	if kept := check.ChoiceIn(folder).Load(); kept != python {
		t.Errorf("the choice that is kept is %q", kept)
	}

	u.tabs.show(workbench.ID)
	u.opener.openFile(path)
	u.settle()
	u.opener.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	u.settle()
	u.pasteText(path)

	u.codeCheck.show()
	u.press("Choose a file…")
	u.choose(path)
	u.wantInDialog("Every call gave a right answer on Python 3.")
	u.press("Close")
	u.codeCheck.show()
	u.settle()
	if runs, err := os.ReadFile(log); string(runs) != "x" {
		t.Errorf("the runs are %q, %v; want only the one that was asked for", runs, err)
	}
}

func TestAFailingClassIsListedByItsMethods(t *testing.T) {
	u, _ := checkSource(t, "class PunchCard:\n  def __init__(self, m, n, holes=()): pass")
	u.wantInDialog("1 of 1 exercise failed", "PunchCard.__init__ failed, with ", "PunchCard.issturdy")
}
