package ui

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"puzzlebench/canvas"
	"puzzlebench/solvers/solvertest"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/model/exercise/course"
	"puzzlebench/ui/internal/widget/control"
)

const (
	wrongFlatten = "def flatten(L): return L\n"
	rightCensor  = "def censor_chat(m, p): return ''.join(b.strip() or a for a, b in zip(m, p))\n"
)

func writePython(t testing.TB, path, source string) {
	t.Helper()
	solvertest.NeedPrograms(t, "python3")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
}

// checkSource has some Python checked in My code, and returns its file.
func checkSource(t *testing.T, source string) (u *user, path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "hw.py")
	writePython(t, path, source)
	u = newUser(t, t.TempDir())
	u.pick("My Code")
	u.press("Choose a file…")
	u.want("Check only code that you trust")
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

// saveByRenaming saves a file as many editors do, and waits until the window says a text.
func (u *user) saveByRenaming(path, source, text string) {
	u.t.Helper()
	writePython(u.t, path+".tmp", source)
	if err := os.Rename(path+".tmp", path); err != nil {
		u.t.Fatal(err)
	}
	u.until(text, func() bool { return strings.Contains(u.says(), text) })
	u.settle()
}

func TestEachSaveIsChecked(t *testing.T) {
	u, path := checkSource(t, wrongFlatten+rightCensor)
	u.want("1 of 23 pass in hw.py", "flatten is right on", "It gives [3, []], and should give [3]. Line 1 returned it.")
	u.wantCalmPanel()

	u.saveByRenaming(path, "def flatten(L)\n", "Python cannot read line 1")
	flatten, _ := course.All.Find("flatten")
	u.saveByRenaming(path, flatten.Model, "flatten passes")
	u.pick("Next exercise")
	u.want("hw.py does not define findLargestFile")
	u.saveByRenaming(path, flatten.Model+"\n  # an edit brings its exercise on show\n", "flatten passes")
	u.reopen().want("hw.py has not been run yet", "flatten(L)")
}

const (
	freddyFace = `
class FreddyFractalViewer(App):
    def teddyFace(self, canvas, x, y, r):
        canvas.create_oval(x - r, y - r, x + r, y + r, fill="brown")
`
	rightFreddy = freddyFace + `    def fractalTeddy(self, canvas, x, y, r, level):
        self.teddyFace(canvas, x, y, r)
        if level > 0:
            self.fractalTeddy(canvas, x - r, y - r, r / 2, level - 1)
            self.fractalTeddy(canvas, x + r, y - r, r / 2, level - 1)
`
)

var lowEaredFreddy = strings.Replace(rightFreddy, "x + r, y - r, r / 2", "x + r, y - r / 2, r / 2", 1)

func TestFromAStartedFolderToAFreddyThatPasses(t *testing.T) {
	solvertest.NeedPrograms(t, "python3")
	u := newUser(t, t.TempDir())
	u.tabs.show(drawing.ID)
	u.press("Mine")
	folder := filepath.Join(t.TempDir(), "lesson")
	u.press("Start a folder…")
	u.choose(folder)
	u.want("0 of 23 pass", "Not started")

	path := filepath.Join(folder, "answers.py")
	u.saveByRenaming(path, lowEaredFreddy, "Line 9 drew it.")
	u.want("The right ear is 64 too low to be the mirror image of the other.")
	u.pressKeys(fyne.KeyF5)
	u.want("Line 9 draws it wrong")
	u.wantCalmPanel()
	u.pressKeys(fyne.KeyBackspace)
	u.want("Call fractalTeddy(x=300, y=400, r=128, level=2)", "Step 1 of")
	u.typeText("m")
	u.want("Line 9 draws it wrong")
	u.saveByRenaming(path, rightFreddy, "fractalTeddy passes")
}

func TestTheArrowKeysChangeTheDepthOfTheirFreddy(t *testing.T) {
	u, path := checkSource(t, rightFreddy)
	u.tabs.show(drawing.ID)
	u.press("Mine")
	u.want("Yours is right", "127 shapes")
	u.wantCalmPanel()
	u.pressKeys(fyne.KeyDown, fyne.KeyDown)
	u.want("31 shapes")

	view := u.tabs.front.Page().View
	view.OnHover(&canvas.Point{X: 300, Y: 400})
	u.want("Line 4 drew an oval from (172, 272) to (428, 528)")
	view.OnHover(nil)

	u.saveByRenaming(path, lowEaredFreddy, "Yours is not right yet")
	u.press("Walk through")
	u.want("Line 9 draws it wrong")
	u.pressKeys(fyne.KeyEscape)
	u.press("Ours")
	u.want("31 faces")
}

func TestATypedCallIsJudgedAndWalkedThrough(t *testing.T) {
	u, _ := checkSource(t, wrongFlatten+"def count(n):\n  for i in range(n):\n    print(i)\n")
	call := visible[*control.Field](u)[0]
	enter := func(code string) {
		call.SetText(code)
		call.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
		u.settle()
	}
	enter("flatten([7])")
	u.want("This call is right")
	enter("")
	u.want("flatten is right on")
	enter("count(2)")
	u.pressKeys(fyne.KeyF5, fyne.KeyRight)
	u.want("Line 3 has run. i is now 0.")
}

func TestAModelAnswerIsShownOnlyWhenAskedFor(t *testing.T) {
	u, _ := checkSource(t, wrongFlatten)
	if ours := u.tabs.front.Page().Modes.Commands()[1]; ours.Do != nil {
		t.Errorf("%s can be chosen from My code", ours.Label)
	}
	u.pressKeys(fyne.KeyF5)
	u.want("Step 2 of 2.", "The result is wrong")
	u.pressKeys(fyne.KeyEscape)
	u.pick("Show a model answer…")
	u.wantInDialog("One way to write flatten")
}

func TestACheckCanBeStopped(t *testing.T) {
	u, path := checkSource(t, rightCensor)
	writePython(t, path, rightCensor+"def solveABC(border, start):\n  while True: pass")
	u.until("the loop", func() bool {
		progress, _ := u.jobs.Shown()
		return strings.Contains(progress, "solveABC, 2 of 2")
	})
	u.pressKeys(fyne.KeyEscape)
	u.want("Stopped", "1 of 23 pass")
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

func TestTheFileAndThePythonAreKeptAndRunOnlyWhenAsked(t *testing.T) {
	u, path := checkSource(t, rightCensor)
	u = u.reopen()
	python, log := loggingPython(t)
	u.pick("My Code")
	u.pick("Choose the Python…")
	u.wantInDialog("The newest that is installed", "Python 3.")
	u.press("Another…")
	u.choose(python)

	u = u.reopen()
	u.opener.openFile(path)
	u.settle()
	u.opener.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	u.settle()
	u.pasteText(path)
	u.pick("My Code")
	u.want("hw.py has not been run yet")
	u.press("Run and check")
	u.want("1 of 23 pass")
	if runs, err := os.ReadFile(log); string(runs) != "x" {
		t.Errorf("the runs are %q, %v; want only the one that was asked for", runs, err)
	}
}

func TestTheRestWorksWithoutPython(t *testing.T) {
	u, _ := checkSource(t, rightCensor)
	u.myCode.ChoosePython(filepath.Join(t.TempDir(), "absent"))
	u.settle()
	u.want("The code could not be run", "cannot check code")
	u.press("Try it")
	u.want(" lost")
}

func TestAFailingClassNamesItsMethod(t *testing.T) {
	u, _ := checkSource(t, "class PunchCard:\n  def __init__(self, m, n, holes=()): self.m = m")
	u.want("PunchCard.__init__ is right on ")
}
