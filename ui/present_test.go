package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/widget/control"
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
	u.pressKeys(fyne.KeyEscape, fyne.KeyEscape)
	if u.native.FullScreen() || theme.TextSize() != usual {
		t.Errorf("two Escapes left text of size %v", theme.TextSize())
	}
	u.press("Walk through")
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
