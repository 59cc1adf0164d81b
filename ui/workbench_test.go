package ui

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/storage"

	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/widget/control"
)

func TestEveryExerciseOpensOnAWorkingExample(t *testing.T) {
	config := t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", config)
	u := newUser(t, filepath.Join(config, "puzzlebench"))
	u.tabs.show(workbench.ID)
	known := map[string]string{
		"jumpdown": "2 grains lost", "yellowstone": "3 scared", "mines": "6 mines",
		"hashtags": "['café#', 'brûlée!#', '10#', 'привет#']", "liked": "['CAB', 'abbé', 'ac']",
		"censor": "'I am xxx, from xxxxxxxxxxxx!'", "encrypt": "'s tsv usyж, zw?'",
		"prefix": "26", "flatten": "[1, 'two', 3, 4, True]", "largest": "the largest of",
	}
	bench := u.tabs.workbench().Bench()
	for _, e := range workbench.All {
		u.settle()
		if !bench.HasAnswer() {
			t.Fatalf("%s: %s", e.Name, u.says())
		}
		u.want(e.Form.Title, bench.Summary().Detail, known[e.Form.ID])
		u.typeText("]")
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
	u.want("[None, None, 'y', None, 'y', None], ['p'")
	u.do(u.commands.undoAction)
	u.reopen().want("4 scared")
}

func TestACensorPatternIsDraggedOut(t *testing.T) {
	u := showing(t, workbench.ID)
	u.showExercise("Censor")
	type sweepable interface {
		fyne.CanvasObject
		desktop.Mouseable
		fyne.Draggable
	}
	all := visible[sweepable](u)
	isTiles := func(s sweepable) bool { return fmt.Sprintf("%T", s) == "*workbenchtab.tiles" }
	message := all[slices.IndexFunc(all, isTiles)]
	message.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(5, 5)}})
	message.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(60, 5)}})
	message.DragEnd()
	u.settle()
	u.want("'xxxm xxx, from")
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
	u.want("[['s', None], ['r', None], [None, 's']]")
	u.pasteText("jumpdown([['s'], [None]], 0, 1)")
	u.want("[[None], ['s']]")
	u.do(u.commands.undoAction)
	u.pasteText("[['s', 'b']]")
	u.want("That does not fit Jump down", "x = 1, y = 0 is 'b'", "[['s', None], ['r', None], [None, 's']]")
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
	u.press("Walk-through")
	u.pressKeys(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight)
	u.want("Base case", "Step 4 of 17")
	u.typeText("uuo")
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
