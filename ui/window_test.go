package ui

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/internal/widget/control"
)

func TestEveryTabHasTheSameCommonCommands(t *testing.T) {
	u := newUser(t, t.TempDir())
	for _, slot := range u.tabs.slots {
		u.tabs.show(slot.name)
		u.settle()
		u.pick("Copy")
		u.want("Copied")
		for _, label := range []string{"Save to a file…", "Export…", "Rules and Keys"} {
			u.pick(label)
			if !u.dialogs.AnyOpen() {
				t.Errorf("%s opened nothing in %s", label, slot.title)
			}
			u.pressKeys(fyne.KeyEscape)
		}
		u.do(newAction)
		u.press("Undo")
		u.press("Redo")
	}
}

func TestADoubleClickDoesNotPressTheButtonThatAppearsUnderIt(t *testing.T) {
	u := playing(t, smallPuzzle)
	spot := &fyne.PointEvent{AbsolutePosition: fyne.NewPos(1000, 230)}
	u.button("Hint").Tapped(spot)
	u.settle()
	u.pace = 100 * time.Millisecond
	u.button("Tell me why").Tapped(spot)
	u.want("Where to look")
	u.pace = time.Second
	u.button("Tell me why").Tapped(spot)
	u.want("Only placement")
}

func TestAdviceGoesForGoodOnceItIsFollowed(t *testing.T) {
	const advice = "Drag a rectangle round each number"
	u := playing(t, smallPuzzle)
	u.want(advice)
	size := u.rectangula().View.Size()
	u.drag(left, at(3, 0), at(3, 1))
	u.root.Refresh()
	if strings.Contains(u.says(), advice) || u.rectangula().View.Size() != size {
		t.Errorf("the board's view went from %v to %v: %s", size, u.rectangula().View.Size(), u.says())
	}
	u = u.reopen()
	if strings.Contains(u.says(), advice) {
		t.Error("the advice is back after a restart")
	}
	u.press("Walls")
	u.want("Click an edge")
}

func TestALargeWindowHasLargerTextButNoHugeCells(t *testing.T) {
	u := playing(t, "2x1:2a")
	usual := theme.TextSize()
	u.native.Resize(fyne.NewSize(2560, 1440))
	u.until("larger text", func() bool { return theme.TextSize() > 1.5*usual })
	if cell := u.rectangula().View.Shown().Scale; cell < 100 || cell > 140 {
		t.Errorf("a cell is %.0f pixels wide", cell)
	}
	u.native.Resize(fyne.NewSize(1120, 740))
	u.until("the usual text", func() bool { return theme.TextSize() == usual })
}

func TestANumberIsTypedAfreshAndAMistakeCanBeMendedOrGivenUp(t *testing.T) {
	u := newUser(t, t.TempDir())
	rows := visible[*control.Number](u)[0].Field()
	canvas := u.native.Canvas()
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
	u.want("from 2 to 256")
	if canvas.Focused() != rows {
		t.Error("the field lost the keyboard")
	}
	enter("", fyne.KeyEscape)
	if rows.Text != "8" || strings.Contains(u.says(), "from 2 to 256") {
		t.Errorf("the field holds %q, and the window says %s", rows.Text, u.says())
	}
	enter("", fyne.KeyF4)
	u.want("A stack of")
}

func TestAFieldTakesAPasteOnlyUpToItsLimit(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.pick("Rename…")
	field := visible[*control.Field](u)[0]
	field.SetText("")
	pastes := []struct{ pasted, want int }{
		{pasted: 20_001, want: 0},
		{pasted: 15_000, want: 15_000},
		{pasted: 15_000, want: 15_000},
		{pasted: 5000, want: 20_000},
		{pasted: 1, want: 20_000},
	}
	for _, c := range pastes {
		u.app.Clipboard().SetContent(strings.Repeat("a", c.pasted))
		field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: u.app.Clipboard()})
		if len(field.Text) != c.want {
			t.Errorf("after a paste of %d characters it holds %d", c.pasted, len(field.Text))
		}
	}
	u.want("limit of 20,000 characters")
}

func TestAnErrorThatQuotesALongFieldIsShortened(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.opener.chooseFile()
	u.choose(strings.Repeat("a", 20_000))
	u.want("a…a", "too long")
	if said := u.says(); len(said) > 1000 {
		t.Errorf("the window says %d characters", len(said))
	}
}

// A taller line would resize the picture, whose own status would then replace what a job has just said.
func TestTheStatusLineKeepsItsHeightWhileBusy(t *testing.T) {
	line := newUser(t, t.TempDir()).statusLine
	idle := line.box.MinSize().Height
	line.setProgress("Writing", true)
	line.setUnsaved(true)
	if busy := line.box.MinSize().Height; busy != idle {
		t.Errorf("it is %g high, and %g while busy", idle, busy)
	}
	line.setProgress("", false)
}
