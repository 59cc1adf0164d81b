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

// Button returns a button with a label, an icon or both. A bare + or − is [Button.Repeating] already.
func (k *Kit) Button(label string, icon fyne.Resource, action func()) *Button {
	b := &Button{keyable: keyable{kit: k}, action: action}
	b.Text = label
	b.Icon = icon
	b.repeats = label == "" && (icon == theme.ContentAddIcon() || icon == theme.ContentRemoveIcon())
	b.ExtendBaseWidget(b)
	return b
}

// Primary marks the button as the one most likely to be wanted.
func (b *Button) Primary() *Button {
	b.Importance = widget.HighImportance
	return b
}

// Repeating makes Space or Enter press the button for as long as it is held.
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

// Tapped implements [fyne.Tappable]. With a new label, such as Replace for Save, it counts as another button.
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

// key leaves someone who is going through the controls in their place after a press. Any other key is
// for the picture, so the keyboard goes back there.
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

// usable is false of a button that is disabled, or in a part of the panel that has been hidden.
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
