package ui

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
)

func showing(t *testing.T, tab library.KindID) *user {
	t.Helper()
	u := newUser(t, t.TempDir())
	u.tabs.show(tab)
	u.settle()
	return u
}

func TestTheCountsFollowTheDepthAndTheZoom(t *testing.T) {
	u := showing(t, drawing.ID)
	u.want("31 faces, 31 drawn")
	for range 40 {
		u.pressKeys(fyne.KeyUp)
	}
	u.want("Depth 30", "2,147,483,647 faces", "too small to see")
	for range 8 {
		u.pressKeys(fyne.KeyPageUp)
	}
	u = u.reopen()
	u.want("1 drawn", "16×")
	u.pressKeys(fyne.KeyHome)
	u.want("too small to see")
}

func TestTheRecursionIsSteppedThrough(t *testing.T) {
	u := showing(t, drawing.ID)
	u.press("Walk-through")
	u.pressKeys(fyne.KeyRight, fyne.KeyRight)
	u.want("Call fractalTeddy(xc=-106, yc=-106, r=50, level=3)", "Step 3 of 109")
	u.press("Out")
	u.want("Return None", "Back to line 6 of fractalTeddy.")
	u.typeText("o")
	u.want("Back to line 7")
	u.pressKeys(fyne.KeyDown, fyne.KeyEnd)
	u.want("Depth 3", "the run is over")
	u.press("Close")
	u.want("15 drawn")
}

func TestABadParameterIsExplainedAndTheViewIsExportedAtAnySize(t *testing.T) {
	u := showing(t, drawing.ID)
	visible[*control.Choice](u)[0].SetSelected("Bullseye")
	visible[*control.Field](u)[1].SetText("red, bleu")
	u.want(`"bleu" is not a colour`, "Rings: 6")
	u.do(exportAction)
	visible[*control.Number](u)[0].Field().SetText("1000")
	u.choose(filepath.Join(u.folder, "eye"))
	data, _ := os.ReadFile(filepath.Join(u.folder, "eye.png"))
	if size, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || size.Width != 1000 || size.Height != 600 {
		t.Errorf("got %+v, %v", size, err)
	}
}

func TestADrawingIsCopiedAsItsCommand(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.tabs.show(drawing.ID)
	u.pressKeys(fyne.KeyUp)
	const want = "puzzlebench draw freddy --depth 5 -o freddy.png"
	if got := u.copied(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	u.press("Reset")
	u.want("Depth 4")
}

func TestAFractalIsEditedByKeysAndHandlesAndKept(t *testing.T) {
	u := showing(t, drawing.ID)
	visible[*control.Choice](u)[0].SetSelected("Carpet")
	u.press("Edit copies")
	for range 7 {
		u.pressKeys(fyne.KeyDelete)
	}
	u.typeText("Wqx")
	u.want("4 shapes, 4 drawn")

	view := u.tabs.front.Page().View
	mouseAt := func(x, y float64) *desktop.MouseEvent {
		shown := view.Shown()
		pixel := canvas.Pt(x, y).Sub(shown.Area.Min()).Mul(shown.Scale)
		event := &desktop.MouseEvent{Button: left}
		event.Position = fyne.NewPos(float32(pixel.X), float32(pixel.Y))
		return event
	}
	view.MouseDown(mouseAt(100, 90))
	view.MouseMoved(mouseAt(80, 70))
	view.MouseMoved(mouseAt(50, 40))
	view.MouseUp(nil)

	numbers := visible[*control.Field](u)[0]
	numbers.SetText("0, 0, 0, 5")
	numbers.OnDone()
	u.want("the scale is 5, outside the limit")
	u.pressKeys(fyne.KeyF5)
	u.want("Call carpet(p=Pen(0, 0, 100, 0), level=3)")

	u = u.reopen()
	for _, want := range []string{"'0.5, -0.4, 1, 0.34'", "'1, -0.9, 1, 0.34'"} {
		if got := u.copied(); !strings.Contains(got, "--copies "+want) {
			t.Errorf("got %q, want %s in it", got, want)
		}
		u.tabs.front.Commands().History.Undo()
	}
}
