package ui

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"slices"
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

func (u *user) showFigure(name string) {
	visible[*control.Gallery](u)[0].Choose(drawing.EntryIndex(name))
	u.settle()
}

func TestEveryFigureHasACalmPanel(t *testing.T) {
	u := showing(t, drawing.ID)
	for _, entry := range drawing.Catalog {
		u.showFigure(entry.Name)
		if u.dialogs.AnyOpen() { // the last picture makes a fractal
			u.answer("Mine")
			u.press("Draw")
		}
		u.wantCalmPanel()
		u.press("Watch it grow")
		u.wantCalmPanel()
		u.pressKeys(fyne.KeyF2)
		u.wantCalmPanel()
		u.press("Draw")
	}
}

func TestAdviceGoesOnceItHasBeenFollowed(t *testing.T) {
	u := showing(t, drawing.ID)
	u.want("Move the slider")
	u.pressKeys(fyne.KeyUp)
	u = u.reopen()
	if strings.Contains(u.says(), "Move the slider") {
		t.Errorf("got %s", u.says())
	}
	u.showFigure("snowman")
	u.want("paste a call")
}

func TestACountPastTheSlidersEndIsTyped(t *testing.T) {
	u := showing(t, drawing.ID)
	u.showFigure("fancy-lines")
	u.pick("Type the number of lines…")
	visible[*control.Field](u)[0].SetText("500")
	u.pressKeys(fyne.KeyReturn)
	u.want("Lines: 500")
}

func TestACallIsDrawnFromAnyTab(t *testing.T) {
	for _, tab := range tabDefinitions {
		u := showing(t, tab.name)
		u.pasteText("draw_bullseye(canvas, 500, 300, [90, 40], ['red', 'blue'])")
		u.want("Rings: 2")
		u.pasteText("draw_bullseye(canvas, 500, 300, [90])")
		u.want("That call could not be drawn", "colors is missing", "Rings: 2")
		u.pasteText("draw_bulseye(canvas, 500, 300, [90])")
		u.want("It calls none of draw_bullseye")
		u.do(u.commands.undoAction)
		u.want("Depth 6")
	}
}

func TestADrawingIsPrintedUnderItsTitle(t *testing.T) {
	u := showing(t, drawing.ID)
	u.showFigure("sierpinski")
	u.do(printAction)
	name := visible[*control.Field](u)[0].Text
	u.choose(filepath.Join(u.folder, name))
	data, err := os.ReadFile(filepath.Join(u.folder, "sierpinskis-triangle.pdf"))
	if !bytes.Contains(data, []byte("841.89 595.2")) {
		t.Errorf("%s is not A4 on its side: %v", name, err)
	}
}

func TestTheCountsFollowTheDepthAndTheZoom(t *testing.T) {
	u := showing(t, drawing.ID)
	if said := u.says(); strings.Count(said, "127 faces") != 1 {
		t.Errorf("the count should be said once in: %s", said)
	}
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
	u.pressKeys(fyne.KeyDown, fyne.KeyDown)
	u.press("Walk through")
	u.pressKeys(fyne.KeyRight, fyne.KeyRight)
	u.want("Call fractalTeddy(xc=-106, yc=-106, r=50, level=3)", "Step 3 of 109")
	u.press("Out")
	u.want("Return None", "Back to line 6 of fractalTeddy.")
	u.typeText("o")
	u.want("Back to line 7")
	u.pressKeys(fyne.KeyDown, fyne.KeyEnd)
	u.want("Depth 3", "the run is over")
	u.press("Draw")
	u.want("15 faces")
}

func TestABadParameterIsExplainedAndTheViewIsExportedAtAnySize(t *testing.T) {
	u := showing(t, drawing.ID)
	u.showFigure("bullseye")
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

func TestADrawingIsCopiedAsPythonOrAsItsCommand(t *testing.T) {
	u := showing(t, drawing.ID)
	u.pressKeys(fyne.KeyUp)
	if got := u.copied(); !strings.Contains(got, "\nFreddyFractalViewer().fractalTeddy(canvas, 300, 400, 128, 7)\n") {
		t.Errorf("got %s", got)
	}
	u.pick("Copy a draw command")
	const want = "puzzlebench draw freddy --depth 7 -o freddy.png"
	if got := u.app.Clipboard().Content(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	u.pick("Reset the figure")
	u.want("Depth 6")
}

func TestAFractalIsEditedByKeysAndHandlesAndKept(t *testing.T) {
	u := showing(t, drawing.ID)
	u.showFigure("carpet")
	u.press("Edit the rule")
	for range 7 {
		u.pressKeys(fyne.KeyDelete)
	}
	u.typeText("Wqx")
	u.want("4 shapes")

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
	u.want("Call fractal(p=Pen(0, 0, 100, 0), level=3)")

	u = u.reopen()
	for _, want := range []string{"p.at(0.5,-0.4,1,0.34)", "p.at(1,-0.9,1,0.34)"} {
		if got := u.copied(); !strings.Contains(got, want) {
			t.Errorf("got %q, want %s in it", got, want)
		}
		u.tabs.front.Commands().History.Undo()
	}
}

func TestOwnFractalsAreNamedAndFoundInTheLibraryAfterARestart(t *testing.T) {
	u := showing(t, drawing.ID)
	for _, name := range []string{"Willow", "Oak"} {
		u.showFigure("tree")
		u.pick("New fractal…")
		u.answer(name)
		u.typeText("cm")
		u.pressKeys(fyne.KeyEscape)
	}

	u = u.reopen()
	u.want("Oak")
	u.pick("My fractals…")
	u.untilItSays("2 entries")
	u.wantInDialog("Willow", "Oak", "3 copies")
	u.search("willow")
	u.pressKeys(fyne.KeyReturn)
	u.want("Willow", "Depth 9")
	if got := u.copied(); !strings.Contains(got, "# Fractal: Willow") || !strings.Contains(got, ",0.3,-1), level-1)") {
		t.Errorf("got %s", got)
	}
}

func TestAFractalOfOnesOwnTravelsInAFileAndAsText(t *testing.T) {
	const text = "Fractal(square, last, 3; 1, 0, 30, 0.5, -1, crimson; matrix 0.2, -0.26, 0.23, 0.22, 0, 1.6)"
	u := playing(t, text)
	u.pick("Rename the fractal…")
	u.answer("Sails")
	path := filepath.Join(t.TempDir(), "sails.puzzlebench")
	u.pick("Save…")
	u.choose(path)

	other := showing(t, drawing.ID)
	for range 2 {
		other.drop(path)
		other.save()
	}
	if got := other.listed(drawing.FractalID); len(got) != 1 || got[0].Title != "Sails" || got[0].Text != text {
		t.Errorf("the library has %+v", got)
	}
}

func TestAStaleWindowNeverUndoesAnothersWorkOnAFractal(t *testing.T) {
	first := playing(t, "Fractal(branch, all, 5; 0, 1, 25, 0.5)")
	first.save()
	second := newUser(t, first.folder)
	second.library.OpenEntry(second.listed(drawing.FractalID)[0])
	second.pressKeys(fyne.KeyF2)
	second.typeText("cc")
	second.save()

	edited := first.listed(drawing.FractalID)[0]
	first.tabs.drawings().Renamed(edited.ID, edited.Title+"!")
	first.library.OpenEntry(edited)
	first.tabs.front.Commands().History.Undo()
	first.save()
	if got := first.listed(drawing.FractalID); len(got) != 1 || got[0].Done != 3 {
		t.Errorf("the library has %+v", got)
	}
}

func TestFractalsOfOneRuleArePastedBackToTheirOwnEntries(t *testing.T) {
	u := showing(t, drawing.ID)
	var programs []string
	for _, name := range []string{"Willow", "Oak"} {
		u.pick("New fractal…")
		u.answer(name)
		programs = append(programs, u.copied())
	}
	for _, program := range slices.Repeat(programs, 2) {
		u.save()
		u.pasteText(program)
	}
	u.save()
	if got := u.listed(drawing.FractalID); len(got) != 2 {
		t.Errorf("the library has %+v", got)
	}
}
