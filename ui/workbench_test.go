package ui

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/storage"

	"puzzlebench/ui/cli"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
)

func TestEveryExerciseOpensOnAWorkingExample(t *testing.T) {
	config := t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", config)
	u := newUser(t, filepath.Join(config, "puzzlebench"))
	u.show(cli.WorkbenchTab)
	u.settle()
	for _, want := range []string{
		"2 grains lost", "3 scared", "6 mines", "['café#', 'brûlée!#', '10#', 'привет#']", "['CAB', 'abbé', 'ac']",
		"'I am xxx, from xxxxxxxxxxxx!'", "'s tsv usyж, zw?'", "26", "[1, 'two', 3, 4, True]", "the largest of",
	} {
		u.want(want)
		u.typeText("]")
	}
}

func TestAGridIsPaintedAndStepped(t *testing.T) {
	u := showing(t, cli.WorkbenchTab)
	u.typeText("]3")
	u.drag(left, [2]int{0, 4}, [2]int{0, 5})
	u.want("4 scared")
	u.press("Take this step")
	u.want("[None, None, 'y', None, 'y', None], ['p'")
	u.do(host.Undo)
	u.reopen().want("4 scared")
}

func TestACensorPatternIsDraggedOut(t *testing.T) {
	u := showing(t, cli.WorkbenchTab)
	u.typeText("]]]]]")
	type sweepable interface {
		fyne.CanvasObject
		desktop.Mouseable
		fyne.Draggable
	}
	all := visible[sweepable](u)
	message := all[slices.IndexFunc(all, func(s sweepable) bool { return fmt.Sprintf("%T", s) == "*workbench.tiles" })]
	message.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(5, 5)}})
	message.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(60, 5)}})
	message.DragEnd()
	u.settle()
	u.want("'xxxm xxx, from")
}

func TestExpressionsAnswerAsTypedAndFoldersAreDropped(t *testing.T) {
	u := showing(t, cli.WorkbenchTab)
	u.typeText("[[[")
	visible[*control.Field](u)[0].SetText("/ 1 2")
	u.settle()
	u.want("Unknown operator: /")

	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, "only"), "12345")
	u.show(cli.CardTab)
	u.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(folder)})
	u.settle()
	u.want("5 bytes, the largest of 1 file", "only'")
}
