package ui

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/widget/control"
)

func TestEveryExerciseOpensOnAWorkingExample(t *testing.T) {
	u := showing(t, workbench.ID)
	remarks := map[string]string{"jumpdown": "2 grains lost", "yellowstone": "3 scared", "mines": "6 mines"}
	answers := map[string]string{
		"hashtags": "['café#', 'brûlée!#', '10#', 'привет#']", "liked": "['CAB', 'abbé', 'ac']",
		"censor": "'I am xxx, from xxxxxxxxxxxx!'", "encrypt": "'s tsv usyж, zw?'",
		"prefix": "26", "flatten": "[1, 'two', 3, 4, True]", "largest": "'sampleFiles/folderA/folderC/giftwrap.txt'",
	}
	bench := u.tabs.workbench().Bench()
	for _, e := range workbench.All {
		u.settle()
		if !bench.HasAnswer() {
			t.Fatalf("%s: %s", e.Name, u.says())
		}
		u.want(e.Form.Title, e.Name, remarks[e.Form.ID])
		if want, known := answers[e.Form.ID]; known {
			u.wantAnswer(want)
		}
		if said := u.says(); strings.Contains(said, "None") || strings.Contains(said, "puzzlebench eval") {
			t.Errorf("%s shows a raw grid or a command: %s", e.Name, said)
		}
		u.wantCalmPanel()
		u.wantToFitASmallWindow()
		if e.HasWalkThrough() {
			u.press("Our solution")
			u.want("Step 1 of")
			u.wantCalmPanel()
			u.wantToFitASmallWindow()
			u.press("Try it")
		}
		u.typeText("]")
	}
}

func (u *user) wantAnswer(want string) {
	u.t.Helper()
	if got := u.tabs.workbench().Bench().Outcome().Answer; !strings.Contains(got, want) {
		u.t.Fatalf("want %s in the answer %s", want, got)
	}
}

func (u *user) wantToFitASmallWindow() {
	u.t.Helper()
	const width, height = 640, 380 // what a window of 640×480 leaves for a page
	if size := u.tabs.front.Page().Content.MinSize(); size.Width > width || size.Height > height {
		u.t.Fatalf("the page needs %v: %s", size, u.says())
	}
}

// showExercise presses ] until the Workbench shows the exercise with a title.
func (u *user) showExercise(title string) {
	u.t.Helper()
	for range workbench.All {
		if u.tabs.workbench().Bench().Exercise().Form.Title == title {
			return
		}
		u.typeText("]")
	}
	u.t.Fatalf("there is no exercise called %s", title)
}

func TestAGridIsPaintedAndStepped(t *testing.T) {
	u := showing(t, workbench.ID)
	u.showExercise("Yellowstone")
	u.typeText("3")
	u.drag(left, at(0, 4), at(0, 5))
	u.want("4 scared")
	u.press("Take this step")
	u.wantAnswer("[None, 'y', None, 'y', None, None], ['p'")
	u.do(u.commands.undoAction)
	u.reopen().want("4 scared")
}

func TestACensorPatternIsDraggedOut(t *testing.T) {
	u := showing(t, workbench.ID)
	u.showExercise("Censor")
	const firstLine = 1.4 // the height of the middle of the message's first tiles
	u.dragThrough(left, canvas.Pt(0.5, firstLine), canvas.Pt(2.5, firstLine))
	u.wantAnswer("'xxxm xxx, from")
	u.dragThrough(left, canvas.Pt(6.5, firstLine), canvas.Pt(2.5, firstLine))
	u.wantAnswer("'xxam Zox, from")
}

func TestTheGridIsResizedFromTheMenuAndReset(t *testing.T) {
	u := showing(t, workbench.ID)
	u.pick("Grid size…")
	sizes := visible[*control.Number](u)
	sizes[0].Field().SetText("1")
	sizes[1].Field().SetText("2")
	u.press("Resize")
	u.wantAnswer("[['s', None]]")
	u.pick("Reset to the example")
	u.want("2 grains lost")
}

func TestAdviceGoesOnceTheGridHasBeenPainted(t *testing.T) {
	const advice = "on the left grid"
	u := showing(t, workbench.ID)
	u.want(advice)
	u.drag(left, at(1, 0))
	u.pick("Next exercise")
	if strings.Contains(u.says(), advice) {
		t.Error(u.says())
	}
}

func TestThePrimaryButtonChecksCode(t *testing.T) {
	u := showing(t, workbench.ID)
	u.press("Check my code")
	u.want("Write the exercises in your own editor")
}

func TestAWalkThroughThatFailsLeavesTheModeAsItWas(t *testing.T) {
	u := showing(t, workbench.ID)
	u.showExercise("Flatten")
	visible[*control.Field](u)[0].SetText("[")
	u.press("Our solution")
	if modes := u.tabs.front.Page().Modes.Commands(); !modes[0].Checked {
		t.Errorf("the modes are %+v", modes)
	}
}

func TestExpressionsAnswerAsTypedAndFoldersAreDropped(t *testing.T) {
	u := showing(t, workbench.ID)
	u.showExercise("Prefix expressions")
	visible[*control.Field](u)[0].SetText("/ 1 2")
	u.settle()
	u.want("Unknown operator: /")

	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, "only"), "12345")
	u.tabs.show(cards.CardID)
	u.opener.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(folder)})
	u.settle()
	u.want("5 bytes, the largest of 1 file", "only'")
}

func TestAPasteGoesToTheExerciseOnShowAndElseToItsOwnTab(t *testing.T) {
	u := showing(t, workbench.ID)
	u.pasteText("[['s', 's'], ['r', None], [None, None]]")
	u.wantAnswer("[['s', None], ['r', None], [None, 's']]")
	u.pasteText("jumpdown([['s'], [None]], 0, 1)")
	u.wantAnswer("[[None], ['s']]")
	u.do(u.commands.undoAction)
	u.pasteText("[['s', 'b']]")
	u.want("That does not fit Jump down", "x = 1, y = 0 is 'b'")
	u.wantAnswer("[['s', None], ['r', None], [None, 's']]")
	u.pasteText("jumpdown([[2, 0], [0, 2]], 0, 1)")
	u.want("That call could not be pasted")
	u.pasteText("[[2, 0], [0, 2]]")
	if u.tabs.front.name != rectgame.ID {
		t.Errorf("a board was not opened: %s", u.says())
	}
}

func TestTheColumnsRangeIsThatOfTheGrid(t *testing.T) {
	u := showing(t, workbench.ID)
	column := visible[*control.Number](u)[0]
	column.Field().SetText("-1")
	control.Commit(column)
	u.want("from 0 to 3.")
}

func TestARecursiveExerciseIsWalkedThrough(t *testing.T) {
	u := showing(t, workbench.ID)
	u.pasteText("evalPrefixNotation(['+', 2, '*', 3, 4])")
	u.press("Our solution")
	u.pressKeys(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight)
	u.want("Base case", "Step 4 of 17")
	u.pick("Step out")
	u.typeText("uo")
	u.want("Return 14")
	u.pressKeys(fyne.KeyEscape)
	u.want("(2 + (3 * 4))")

	u.showExercise("Flatten")
	u.pressKeys(fyne.KeyF11, fyne.KeyF8, fyne.KeyEnd)
	u.want("Return [1, 'two', 3, 4, True]")
	u.do(u.commands.undoAction)
	if u.tabs.front.Page().HasSide() {
		t.Error("the walk-through has outlasted its input")
	}
}
