package control

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// A Button is pressed by a click, Space or Enter.
type Button struct {
	widget.Button
	kit     *Kit
	focused bool
	byKey   bool // someone going through the controls keeps their place
}

// Button returns a button with a label, an icon or both.
func (k *Kit) Button(label string, icon fyne.Resource, action func()) *Button {
	b := &Button{kit: k}
	b.Text, b.Icon = label, icon
	b.OnTapped = func() {
		if !b.byKey {
			k.Done()
		}
		action()
	}
	b.ExtendBaseWidget(b)
	return b
}

// Primary marks the button as the one most likely to be wanted.
func (b *Button) Primary() *Button {
	b.Importance = widget.HighImportance
	return b
}

// Set changes the label and icon, if they differ.
func (b *Button) Set(label string, icon fyne.Resource) {
	if b.Text != label || b.Icon != icon {
		b.Text, b.Icon = label, icon
		b.Refresh()
	}
}

// A click is a button being pressed with the mouse.
type click struct {
	button *Button
	at     fyne.Position
	when   time.Time
}

// Tapped implements fyne.Tappable. A press may put another button under the
// pointer, such as Solve, so the second half of a double click counts only on the same one.
func (b *Button) Tapped(e *fyne.PointEvent) {
	const doubleClick, wobble = 400 * time.Millisecond, 4
	last, this := b.kit.lastClick, click{b, e.AbsolutePosition, b.kit.Now()}
	moved := this.at.Subtract(last.at)
	if last.button != b && this.when.Sub(last.when) < doubleClick && max(moved.X, -moved.X, moved.Y, -moved.Y) < wobble {
		return
	}
	b.kit.lastClick = this
	b.Button.Tapped(e)
}

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() {
	b.focused = false
	b.Button.FocusLost()
}

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.focused = true
	b.Button.FocusGained()
	b.kit.Focused(b)
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(e *fyne.KeyEvent) {
	if (e.Name == fyne.KeySpace || IsEnter(e.Name)) && b.usable() {
		b.byKey = true
		b.Button.Tapped(nil)
		if b.byKey = false; !b.usable() {
			b.kit.Done()
		}
		return
	}
	if e.Name != fyne.KeyEscape && !strings.HasSuffix(string(e.Name), "Shift") { // the key is for the board, so the keyboard goes back there
		b.kit.Done()
	}
	b.kit.Key(e)
}

// usable is false of a button that is disabled, or in a part of the panel that has been hidden.
func (b *Button) usable() bool {
	return !b.Disabled() && !fyne.CurrentApp().Driver().AbsolutePositionForObject(b).IsZero()
}

// TypedRune implements fyne.Focusable.
func (b *Button) TypedRune(r rune) { b.kit.Rune(r) }

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	return withRing(b.Button.CreateRenderer(), &b.focused)
}
