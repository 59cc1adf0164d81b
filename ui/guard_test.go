package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/ui/internal/widget/control"
)

// hold sends what Fyne's desktop driver does for a key that goes down, acts a number of times and comes up.
// The key types r, unless that is 0.
func (u *user) hold(key fyne.KeyName, r rune, times int) {
	canvas := u.native.Canvas()
	e := &fyne.KeyEvent{Name: key, Physical: fyne.HardwareKey{ScanCode: 1}}
	u.keyable().KeyDown(e)
	for range times {
		if focused := canvas.Focused(); focused != nil {
			focused.TypedKey(e)
		} else {
			canvas.OnTypedKey()(e)
		}
		if focused := canvas.Focused(); focused != nil && r != 0 {
			focused.TypedRune(r)
		}
		u.settle()
	}
	u.keyable().KeyUp(e)
}

type keyListener interface {
	KeyDown(*fyne.KeyEvent)
	KeyUp(*fyne.KeyEvent)
}

// keyable returns what hears keys go down and up. It panics if the focus is on a widget that does not.
func (u *user) keyable() keyListener {
	if focused := u.native.Canvas().Focused(); focused != nil {
		return focused.(keyListener)
	}
	return u.kit
}

// doubleClickSpot is where both halves of a double click are.
var doubleClickSpot = &fyne.PointEvent{AbsolutePosition: fyne.NewPos(500, 300)}

func TestOnlyTheShortcutsThatPeopleHoldRepeat(t *testing.T) {
	u := newUser(t, t.TempDir())
	tests := []struct {
		shortcut fyne.Shortcut
		want     []bool // what keyIsRepeating says at each action: those of the held key, then a click's
	}{
		{shortcut: &fyne.ShortcutUndo{}, want: []bool{false, true, true, false}},
		{shortcut: ctrl(fyne.KeyMinus), want: []bool{false, true, true, false}},
		{shortcut: &fyne.ShortcutPaste{}, want: []bool{false, false}},
		{shortcut: ctrl(fyne.KeyN), want: []bool{false, false}},
	}
	for _, test := range tests {
		var got []bool
		item := u.menus.item("", test.shortcut, func() { got = append(got, u.kit.Repeating()) })
		e := &fyne.KeyEvent{Name: fyne.KeyZ}
		u.keyable().KeyDown(e)
		for range 3 {
			item.Action()
		}
		u.keyable().KeyUp(e)
		item.Action()
		if !slices.Equal(got, test.want) || u.kit.Repeating() {
			t.Errorf("%s: got %v, want %v", test.shortcut.ShortcutName(), got, test.want)
		}
	}
}

func TestNeitherAHeldKeyNorADoubleClickReplacesAFile(t *testing.T) {
	accidents := map[string]func(*user){
		"Enter in the name": func(u *user) { u.hold(fyne.KeyReturn, 0, 5) },
		"Space on the button": func(u *user) {
			u.native.Canvas().Focus(u.button("Save"))
			u.hold(fyne.KeySpace, ' ', 5)
		},
		"three quick clicks": func(u *user) {
			button := u.button("Save")
			u.pace = 300 * time.Millisecond
			for range 3 {
				button.Tapped(doubleClickSpot)
			}
			u.pace = time.Second
		},
	}
	for name, accident := range accidents {
		u := newUser(t, t.TempDir())
		path := filepath.Join(t.TempDir(), "kept.puzzlebench")
		if err := os.WriteFile(path, nil, 0o600); err != nil {
			t.Fatal(err)
		}
		u.do(u.commands.saveAction)
		visible[*control.Field](u)[0].SetText(path)

		accident(u)
		if !u.dialogs.AnyOpen() {
			t.Fatalf("%s replaced the file", name)
		}
		u.press("Replace")
		u.want("Wrote")
	}
}

func TestSpaceIsNotTypedIntoTheDialogThatItOpens(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.native.Canvas().Focus(u.button("Library"))
	u.hold(fyne.KeySpace, ' ', 5)
	field := visible[*control.Field](u)[0]
	if field.Text != "" {
		t.Errorf("the search is %q", field.Text)
	}

	u.hold(fyne.KeyA, 'a', 5)
	u.hold(fyne.KeySpace, ' ', 4)
	u.hold(fyne.KeyBackspace, 0, 2)
	if field.Text != "aaaaa  " {
		t.Errorf("held keys typed %q", field.Text)
	}
}

func TestAHeldKeyPressesOnlyAButtonThatRepeats(t *testing.T) {
	u := newUser(t, t.TempDir())
	presses := 0
	button := u.kit.Button("Count", nil, func() { presses++ })
	u.tabs.pages.Add(button)
	u.native.Canvas().Focus(button)

	u.hold(fyne.KeyReturn, 0, 5)
	u.hold(fyne.KeyReturn, 0, 1)
	if presses != 2 {
		t.Errorf("a long press and a short one counted as %d", presses)
	}
	button.Repeating()
	u.hold(fyne.KeyReturn, 0, 5)
	if presses != 7 {
		t.Errorf("with five more it counted %d", presses)
	}
}

func TestAHeldKeyTakesOneStepOfAHint(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.hold(fyne.KeyF2, 0, 9)
	u.want("0 of 8")
	u.hold(fyne.KeyF2, 0, 9)
	u.native.Canvas().Focus(u.button("Make the move"))
	u.hold(fyne.KeyReturn, 0, 9)
	u.want("1 of 8")
}

func TestAHeldEscapeBacksOutOfOneThing(t *testing.T) {
	u := playing(t, smallPuzzle)
	u.pressKeys(fyne.KeyF2, fyne.KeyF2, fyne.KeyF1)
	u.hold(fyne.KeyEscape, 0, 5)
	u.button("Make the move")
}

func TestAHeldKeyLeavesAListOfChoicesOpen(t *testing.T) {
	u := editing(t, smallPuzzle)
	u.native.Canvas().Focus(visible[*control.Choice](u)[0])
	u.hold(fyne.KeyReturn, 0, 5)
	if u.native.Canvas().Overlays().Top() == nil {
		t.Error("the list was closed")
	}
}

func TestASecondClickMissesTheCardUnderADialogOrAMenu(t *testing.T) {
	firstClicks := map[string]func(*user){
		"a dialog": func(u *user) {
			u.showHelp()
			u.button("Close").Tapped(doubleClickSpot)
		},
		"a menu": func(u *user) { u.menus.item("", nil, func() {}).Action() },
	}
	for name, firstClick := range firstClicks {
		u := newUser(t, t.TempDir())
		u.pasteText("PunchCard(3, 3)")
		view := u.tabs.front.Page().View
		event := &desktop.MouseEvent{PointEvent: *doubleClickSpot, Button: left}
		event.Position = fyne.NewPos(view.Size().Width/2, view.Size().Height/2)
		punchedAfterAClick := func(pace time.Duration) bool {
			u.pace = pace
			view.MouseDown(event)
			view.MouseUp(event)
			return strings.Contains(u.tabs.front.Status().Summary, "1 hole")
		}

		firstClick(u)
		if punchedAfterAClick(100 * time.Millisecond) {
			t.Errorf("a double click on %s punched the card", name)
		}
		if !punchedAfterAClick(time.Second) || punchedAfterAClick(100*time.Millisecond) {
			t.Errorf("after %s, two quick clicks on the card did not both count", name)
		}
	}
}
