package ui

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
)

func TestEveryTabHasTheSameCommonButtons(t *testing.T) {
	u := newUser(t, t.TempDir())
	for _, p := range u.pages {
		u.show(p.name)
		u.settle()
		u.press("Copy")
		u.want("Copied as")
		for _, label := range []string{"Save…", "Export…", "Rules (F1)"} {
			if u.press(label); !u.host.InDialog() {
				t.Errorf("%s opened nothing in %s", label, p.title)
			}
			u.keys(fyne.KeyEscape)
		}
		u.do(host.Renew)
		u.press("Undo")
		u.press("Redo")
	}
}

func TestADoubleClickDoesNotPressTheButtonThatAppearsUnderIt(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.keys(fyne.KeyF2, fyne.KeyF2)
	spot := &fyne.PointEvent{AbsolutePosition: fyne.NewPos(1000, 230)}
	u.button("Make the move").Tapped(spot)
	u.pace = 100 * time.Millisecond
	u.button("Solve").Tapped(spot)
	u.settle()
	u.want("1 of 8")
	u.pace = time.Second
	u.button("Solve").Tapped(spot)
	u.settle()
	u.want("Solved")
}

func TestANumberIsTypedAfreshAndAMistakeCanBeMendedOrGivenUp(t *testing.T) {
	u := newUser(t, t.TempDir())
	rows, canvas := visible[*control.Number](u)[0].Field(), u.host.Window.Canvas()
	enter := func(text string, key fyne.KeyName) {
		canvas.Focus(rows)
		for _, r := range text {
			rows.TypedRune(r)
		}
		rows.TypedKey(&fyne.KeyEvent{Name: key})
	}
	enter("8", fyne.KeyReturn)
	u.want("That cut off 4 holes")
	enter("999", fyne.KeyReturn)
	if u.want("from 2 to 256"); canvas.Focused() != rows {
		t.Error("the field lost the keyboard")
	}
	if enter("", fyne.KeyEscape); rows.Text != "8" || strings.Contains(u.says(), "from 2 to 256") {
		t.Errorf("the field holds %q, and the window says %s", rows.Text, u.says())
	}
	enter("", fyne.KeyF4)
	u.want("A stack of")
}

func TestAFieldTakesAPasteOnlyUpToItsLimit(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.press("Rename…")
	field := visible[*control.Field](u)[0]
	for _, c := range []struct{ pasted, want int }{{20_001, 0}, {20_000, 20_000}} {
		field.SetText("")
		u.app.Clipboard().SetContent(strings.Repeat("a", c.pasted))
		if field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: u.app.Clipboard()}); len(field.Text) != c.want {
			t.Errorf("of %d characters it took %d", c.pasted, len(field.Text))
		}
	}
	u.want("limit of 20,000 characters")
}
