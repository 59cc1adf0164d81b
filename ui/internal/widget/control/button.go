package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Button is pressed by a click, Space or Enter.
type Button struct {
	widget.Button
	keyable
	action  func()
	repeats bool
	focused bool
}

// Button returns a button with a label, an icon or both. A button that shows only a + or − icon repeats while
// its key is held, as if [Button.Repeating] had been called.
func (k *Kit) Button(label string, icon fyne.Resource, action func()) *Button {
	b := &Button{keyable: keyable{kit: k}, action: action}
	b.Text = label
	b.Icon = icon
	b.repeats = label == "" && (icon == theme.ContentAddIcon() || icon == theme.ContentRemoveIcon())
	b.ExtendBaseWidget(b)
	return b
}

// Primary highlights the button as the main action of its panel or dialog.
func (b *Button) Primary() *Button {
	b.Importance = widget.HighImportance
	return b
}

// SetPrimary makes the button the main action or an ordinary one, if that differs.
func (b *Button) SetPrimary(primary bool) {
	importance := widget.MediumImportance
	if primary {
		importance = widget.HighImportance
	}
	if b.Importance != importance {
		b.Importance = importance
		b.Refresh()
	}
}

// Repeating makes the button act again and again while Space or Enter is held.
func (b *Button) Repeating() *Button {
	b.repeats = true
	return b
}

// Set changes the label and icon, if they differ.
func (b *Button) Set(label string, icon fyne.Resource) {
	if b.Text == label && b.Icon == icon {
		return
	}
	b.Text = label
	b.Icon = icon
	b.Refresh()
}

// Tapped implements [fyne.Tappable]. If the first click of a double click changes the label, as from Save to
// Replace, the second click is ignored.
func (b *Button) Tapped(e *fyne.PointEvent) {
	if !b.kit.GuardClick(Target{Widget: b, Label: b.Text}, e) || b.Disabled() {
		return
	}
	b.Button.Tapped(e) // for its animation
	b.kit.Done()
	b.action()
}

// FocusGained implements [fyne.Focusable].
func (b *Button) FocusGained() {
	b.focused = true
	b.Button.FocusGained()
	b.kit.Focused(b)
}

// FocusLost implements [fyne.Focusable].
func (b *Button) FocusLost() {
	b.focused = false
	b.Button.FocusLost()
}

// TypedKey implements [fyne.Focusable].
func (b *Button) TypedKey(e *fyne.KeyEvent) { b.kit.GuardKey(e, b.repeats && IsPress(e.Name), b.key) }

// key presses the button on Space or Enter. The button keeps the focus, so that someone who is tabbing through
// the controls does not lose their place. Other keys are meant for the board, and return the focus to it.
func (b *Button) key(e *fyne.KeyEvent) {
	if IsPress(e.Name) && b.usable() {
		b.Button.Tapped(nil)
		b.action()
		if !b.usable() {
			b.kit.Done()
		}
		return
	}
	isShift := e.Name == desktop.KeyShiftLeft || e.Name == desktop.KeyShiftRight
	if e.Name != fyne.KeyEscape && !isShift {
		b.kit.Done()
	}
	b.kit.Key(e)
}

// usable reports whether the button is enabled and on screen. Fyne gives a zero position for an object whose
// container is hidden.
func (b *Button) usable() bool {
	position := fyne.CurrentApp().Driver().AbsolutePositionForObject(b)
	return !b.Disabled() && !position.IsZero()
}

// TypedRune implements [fyne.Focusable].
func (b *Button) TypedRune(r rune) { b.kit.passRune(r) }

// CreateRenderer implements [fyne.Widget].
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	return withFocusRing(b.Button.CreateRenderer(), &b.focused)
}
