package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/model/abcgame"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/model/exercise/course"
)

const (
	exampleAssignment = "../docs/example/week11.toml"
	zeroPower         = "def power(b, n):\n  if n == 0: return 0\n  return b * power(b, n - 1)\n"
)

func (u *user) wantInCells(texts ...string) {
	u.t.Helper()
	shown := textIn(u.tabs.front.Page().Content)
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			u.t.Fatalf("want %q in: %s", text, shown)
		}
	}
}

// chooseClass opens the example assignment, and starts to choose a class that has some files.
func chooseClass(t *testing.T, sources map[string]string) (u *user, folder string) {
	folder = t.TempDir()
	for name, source := range sources {
		writePython(t, filepath.Join(folder, name), source)
	}
	u = newUser(t, t.TempDir())
	u.pick("Mark a Class")
	u.press("Choose an assignment…")
	example, _ := filepath.Abs(exampleAssignment)
	u.choose(example)
	u.want("Week 11: recursion is ready")
	u.pressKeys(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	u.wantInDialog("power(3, 4) returns 81")
	u.pressKeys(fyne.KeyEscape)
	u.press("Choose a class…")
	return u, folder
}

func TestATeacherMarksAClassAndLooksIntoItsCommonestMistake(t *testing.T) {
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	u, folder := chooseClass(t, map[string]string{
		"ann.py": rightFreddy + zeroPower, "bo.py": lowEaredFreddy + zeroPower, "cy.py": "def power(",
	})
	u.choose(folder)
	u.want("3 students marked, with a mean of 1 out of 10.")
	u.wantInCells("not run", "missing")
	u.wantCalmPanel()
	u.pick("Gallery")
	u.wantInCells("ann. bo")

	u.pick("Mistakes")
	u.wantInCells("2 students: power", "power(2, 0) gives 0, not 1.", "1 student: the whole file")
	u.pressKeys(fyne.KeyDown, fyne.KeyReturn)
	u.want("3 out of 10. Student 1 of 2 with this mistake.", "It gives 0, and should give 1. Line 11")
	u.wantCalmPanel()
	u.pressKeys(fyne.KeyRight, fyne.KeyUp)
	u.want("bo |", "The right ear is 64 too low")
	u.press("Walk through it")
	u.want("draws it wrong")
	u.pressKeys(fyne.KeyEscape, fyne.KeyEscape)

	marks := filepath.Join(t.TempDir(), "marks")
	u.press("Save the marks…")
	u.choose(marks)
	if table, err := os.ReadFile(filepath.Join(marks, "marks.csv")); !strings.Contains(string(table), `"ann",0,3,0,0,3`) {
		t.Errorf("got %s, %v", table, err)
	}
	u.press("Save the marks…")
	u.choose(marks)
	u.wantInDialog("marks.csv and 4 more exist already")

	u.close()
	if left, _ := filepath.Glob(filepath.Join(temporary, "puzzlebench-*")); left != nil {
		t.Errorf("%v is left", left)
	}
}

func TestMarkingCanBeStoppedAndTakenUpAgain(t *testing.T) {
	slow := strings.Replace(zeroPower, "\n", "\n  while n == 5: pass\n", 1)
	u, folder := chooseClass(t, map[string]string{"ann.py": zeroPower, "bo.py": slow})
	u.native.Canvas().Focused().(interface{ SetText(string) }).SetText(folder)
	u.dialogs.Top().Key(fyne.KeyReturn)
	u.untilItSays("1 of 2 students marked")
	u.press("Stop")
	u.want("Stopped", "1 of 2 students marked")
	u.press("Mark the rest")
	u.want("2 students marked")
}

func TestAnOpenAssignmentHidesOurCodeUntilTheExercisePasses(t *testing.T) {
	u, path := checkSource(t, wrongFlatten)
	assignment := filepath.Join(t.TempDir(), "week.toml")
	writePython(t, assignment, "title = 'Week 3'\n[[exercise]]\nname = 'flatten'\n[[exercise]]\nname = 'fractalTeddy'\n"+
		"[[exercise]]\nname = 'solveABC'\n")
	u.drop(assignment)
	u.want("Week 3", "0 of 3 pass")
	wantHidden := func() {
		t.Helper()
		if !strings.Contains(u.announcement(), "hidden until yours passes") || u.tabs.front.Page().HasSide() {
			t.Fatalf("our code is not hidden: %s", u.says())
		}
		u.Dismiss()
	}
	u.pick("Show a model answer…")
	wantHidden()
	u.pick("Try it")
	u.pressKeys(fyne.KeyF5)
	wantHidden()

	u = u.reopen()
	u.tabs.show(drawing.ID)
	u.pressKeys(fyne.KeyF5)
	wantHidden()
	u.pick("Copy")
	wantHidden()
	u.tabs.show(abcgame.ID)
	u.pressKeys(fyne.KeyF8)
	wantHidden()

	flatten, _ := course.All.Find("flatten")
	writePython(t, path, flatten.Model)
	u.pick("My Code")
	u.press("Run and check")
	u.want("flatten passes")
	u.pick("Show a model answer…")
	u.wantInDialog("One way to write flatten")
	u.pressKeys(fyne.KeyEscape)
	u.pick("Close the assignment")
	u.want("1 of 23 pass")
}

func TestAStudentStartsAFolderForAnAssignment(t *testing.T) {
	u, _ := checkSource(t, wrongFlatten)
	example, _ := filepath.Abs(exampleAssignment)
	u.pick("Open an assignment…")
	u.choose(example)
	folder := filepath.Join(t.TempDir(), "week")
	u.pick("Start a folder…")
	u.choose(folder)
	u.want("0 of 4 pass in answers.py")
	u.saveByRenaming(filepath.Join(folder, "answers.py"), zeroPower, "does not define flatten")
	u.pressKeys(fyne.KeyDown, fyne.KeyDown)
	u.want("power(base, n)", "Return base to the power n", "It gives 0, and should give 1.")

	other := filepath.Join(t.TempDir(), "other.py")
	writePython(t, other, wrongFlatten)
	u.pick("Choose a file…")
	u.choose(other)
	u.want("0 of 23 pass in other.py")
}
