package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/internal/model/abcgame"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/traceview"
)

func TestPresentingHidesThePanelButNotTheCode(t *testing.T) {
	u := showing(t, drawing.ID)
	usual := theme.TextSize()
	u.pressKeys(fyne.KeyF11)
	if !u.native.FullScreen() || theme.TextSize() <= usual || len(visible[*control.Button](u)) > 0 {
		t.Fatalf("text of size %v, and %d buttons", theme.TextSize(), len(visible[*control.Button](u)))
	}

	u.pressKeys(fyne.KeyF5)
	u.press("Into")
	u.want("Step 2 of")
	u.wantCalmPanel()
	u.pressKeys(fyne.KeyEscape, fyne.KeyEscape)
	if u.native.FullScreen() || theme.TextSize() != usual {
		t.Errorf("two Escapes left text of size %v", theme.TextSize())
	}
	if len(visible[*control.Button](u)) == 0 {
		t.Error("the panel has not come back")
	}
}

// stackText returns what the call stack shows, with a space between its pieces.
func (u *user) stackText() string {
	var pieces []string
	for _, text := range visibleIn[*fynecanvas.Text](visible[*traceview.Stack](u)[0]) {
		pieces = append(pieces, strings.TrimSpace(text.Text))
	}
	return strings.Join(pieces, " ")
}

func TestFramesShowTheirVariablesAndOneSharedList(t *testing.T) {
	u := showing(t, workbench.ID)
	u.native.Resize(fyne.NewSize(1120, 740))
	u.pasteText("evalPrefixNotation(['+', 2, '*', 3, 4])")
	u.pressKeys(fyne.KeyF5)
	u.typeText(".......")
	const want = "evalPrefixNotation line 8 left → 2 right ↓ L = [3, 4] shared item = '+' left = 2 " +
		"evalPrefixNotation line 2 left right L = [3, 4] shared item = '*'"
	if got := u.stackText(); got != want {
		t.Errorf("the stack shows %s", got)
	}

	stack := visible[*traceview.Stack](u)[0]
	test.TapAt(stack, fyne.NewPos(20, 10))
	u.want("Step 1 of")
}

func TestAPresentationEnlargesTheCodeAndKeepsEveryFrame(t *testing.T) {
	u := showing(t, workbench.ID)
	u.native.Resize(fyne.NewSize(1280, 720))
	u.showExercise("Prefix expressions")
	u.pressKeys(fyne.KeyF5)
	u.typeText(strings.Repeat(".", 21))
	code := visible[*traceview.Code](u)[0]
	codeSize := func() float32 { return visibleIn[*fynecanvas.Text](code)[0].TextSize }
	usual := codeSize()

	u.pressKeys(fyne.KeyF11)
	u.native.Resize(fyne.NewSize(1280, 721)) // the test driver lays nothing out by itself
	if frames := strings.Count(u.stackText(), "evalPrefixNotation"); frames != 4 || codeSize() < 1.4*usual {
		t.Errorf("there are %d frames, and the code has grown from %v to %v", frames, usual, codeSize())
	}
	u.pressKeys(fyne.KeyF11)
	if side := u.tabs.front.Page().Side(); len(visibleIn[*traceview.Stack](side)) != 1 {
		t.Error("the stack has not come back under the code")
	}
}

func TestAClickerStepsThroughEveryWalkThrough(t *testing.T) {
	for _, walk := range []struct {
		tab   library.KindID
		runes string
		key   fyne.KeyName
	}{
		{drawing.ID, "", fyne.KeyF5},
		{workbench.ID, "[", fyne.KeyF5},
		{abcgame.ID, "", fyne.KeyF8},
		{rectgame.ID, "", fyne.KeyF5},
	} {
		u := showing(t, walk.tab)
		u.typeText(walk.runes)
		u.pressKeys(walk.key)
		says := []string{u.says()}
		for _, key := range []fyne.KeyName{fyne.KeyPageDown, fyne.KeyPageDown, fyne.KeyPageUp} {
			u.pressKeys(key)
			says = append(says, u.says())
		}
		if says[1] == says[0] || says[2] == says[1] || says[3] != says[1] {
			t.Errorf("the steps of %s say %q", walk.tab, says)
		}

		u.pressKeys(fyne.KeyEscape, fyne.KeyHome)
		view := u.tabs.front.Page().View
		fitted := view.Shown().Scale
		u.pressKeys(fyne.KeyPageUp)
		if view.Shown().Scale <= fitted {
			t.Errorf("Page Up does not zoom %s once the walk-through has closed", walk.tab)
		}
	}
}

func TestTheTextSizeIsKept(t *testing.T) {
	u := showing(t, drawing.ID)
	usual := theme.TextSize()
	u.appearance.chooseTextSize(150)
	u.reopen()
	if got := theme.TextSize(); got != 1.5*usual {
		t.Errorf("got %v", got)
	}
}

// The canvas has the menus' shortcuts too, for when they are away. A field must not hand them back to it.
func TestAFieldPastesOnce(t *testing.T) {
	u := showing(t, workbench.ID)
	field := visible[*control.Field](u)[0]
	field.SetText("")
	u.native.Canvas().Focus(field)
	u.app.Clipboard().SetContent("1")
	u.menus.trigger(&fyne.ShortcutPaste{})
	field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: u.app.Clipboard()})
	if got := field.Text; got != "11" {
		t.Errorf("two pastes gave %q", got)
	}
}
