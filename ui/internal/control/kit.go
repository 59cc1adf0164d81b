// Package control has the widgets of the side panels. Fyne's own keep the
// keyboard after they are used, and swallow keys that they have no use for.
// These give both back, so the board always answers to the arrows.
package control

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// A Kit makes the controls of one window.
type Kit struct {
	// Done is called when a control has been used, to move the focus back to the board.
	Done func()
	// Focused is called when a control gets the keyboard, so that it can be scrolled into view.
	Focused func(fyne.CanvasObject)
	// Submit is called when Enter is pressed in a field.
	Submit func()
	// Key and Rune are passed what a focused control has no use for.
	Key  func(*fyne.KeyEvent)
	Rune func(rune)
}

// A Button is pressed by a click, Space or Enter.
type Button struct {
	widget.Button
	kit   *Kit
	byKey bool // someone going through the controls keeps their place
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

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.Button.FocusGained()
	b.kit.Focused(b)
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(e *fyne.KeyEvent) {
	if (e.Name == fyne.KeySpace || IsEnter(e.Name)) && b.usable() {
		b.byKey = true
		b.Tapped(nil)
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

// IsEnter reports whether key is either of the two Enter keys.
func IsEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }

// Enable enables or disables controls, and leaves alone those that are so already.
func Enable(enabled bool, controls ...fyne.Disableable) {
	for _, c := range controls {
		if enabled && c.Disabled() {
			c.Enable()
		} else if !enabled && !c.Disabled() {
			c.Disable()
		}
	}
}

// Show shows or hides objects, and leaves alone those that are so already.
func Show(shown bool, objects ...fyne.CanvasObject) {
	for _, o := range objects {
		if shown && !o.Visible() {
			o.Show()
		} else if !shown && o.Visible() {
			o.Hide()
		}
	}
}

// A Check is a box to tick.
type Check struct {
	widget.Check
	kit *Kit
}

// Check returns a check box.
func (k *Kit) Check(label string, changed func(bool)) *Check {
	c := &Check{kit: k}
	c.Text, c.OnChanged = label, changed
	c.ExtendBaseWidget(c)
	return c
}

// Set ticks or clears the box without calling back.
func (c *Check) Set(checked bool) {
	if c.Checked != checked {
		c.Checked = checked
		c.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (c *Check) Tapped(e *fyne.PointEvent) {
	c.Check.Tapped(e)
	c.kit.Done()
}

// FocusGained implements fyne.Focusable.
func (c *Check) FocusGained() {
	c.Check.FocusGained()
	c.kit.Focused(c)
}

// TypedKey implements fyne.Focusable. Space arrives as a rune too, and that ticks the box.
func (c *Check) TypedKey(e *fyne.KeyEvent) {
	if e.Name != fyne.KeySpace {
		c.kit.Key(e)
	}
}

// A Choice is a drop-down list.
type Choice struct {
	widget.Select
	kit *Kit
}

// Choice returns a drop-down list that reports the index chosen.
func (k *Kit) Choice(options []string, chosen func(index int)) *Choice {
	c := &Choice{kit: k}
	c.Options, c.Selected, c.PlaceHolder = options, options[0], "100×100" // the placeholder sets the least width
	c.OnChanged = func(string) { chosen(c.SelectedIndex()) }
	c.ExtendBaseWidget(c)
	return c
}

// Set shows an option without calling back.
func (c *Choice) Set(index int) { c.Display(c.Options[index]) }

// Display shows a text, which need not be an option, without calling back.
func (c *Choice) Display(text string) {
	if c.Selected != text {
		c.Selected = text
		c.Refresh()
	}
}

// Tapped implements fyne.Tappable. The focus goes back at once, under the open
// list, because nothing reports a list that is closed without a change.
func (c *Choice) Tapped(e *fyne.PointEvent) {
	c.Select.Tapped(e)
	c.kit.Done()
}

// FocusGained implements fyne.Focusable.
func (c *Choice) FocusGained() {
	c.Select.FocusGained()
	c.kit.Focused(c)
}

// TypedKey implements fyne.Focusable.
func (c *Choice) TypedKey(e *fyne.KeyEvent) {
	if e.Name == fyne.KeySpace || e.Name == fyne.KeyDown || IsEnter(e.Name) {
		c.Tapped(&fyne.PointEvent{})
	} else if e.Name == fyne.KeyLeft || e.Name == fyne.KeyRight {
		c.Select.TypedKey(e)
	} else {
		c.kit.Key(e)
	}
}

// A Slider picks a whole number.
type Slider struct {
	widget.Slider
	kit *Kit
}

// Slider returns a slider from least to most.
func (k *Kit) Slider(least, most int, changed func(int)) *Slider {
	s := &Slider{kit: k}
	s.Min, s.Max, s.Value, s.Step = float64(least), float64(most), float64(least), 1
	s.OnChanged = func(value float64) { changed(int(value)) }
	s.ExtendBaseWidget(s)
	return s
}

// Set changes the range and the value without calling back.
func (s *Slider) Set(least, most, value int) {
	if s.Min != float64(least) || s.Max != float64(most) || s.Value != float64(value) {
		s.Min, s.Max, s.Value = float64(least), float64(most), float64(value)
		s.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (s *Slider) Tapped(e *fyne.PointEvent) {
	s.Slider.Tapped(e)
	s.kit.Done()
}

// DragEnd implements fyne.Draggable.
func (s *Slider) DragEnd() {
	s.Slider.DragEnd()
	s.kit.Done()
}

// FocusGained implements fyne.Focusable.
func (s *Slider) FocusGained() {
	s.Slider.FocusGained()
	s.kit.Focused(s)
}

// TypedKey implements fyne.Focusable.
func (s *Slider) TypedKey(e *fyne.KeyEvent) {
	if e.Name == fyne.KeyLeft || e.Name == fyne.KeyRight {
		s.Slider.TypedKey(e)
	} else {
		s.kit.Key(e)
	}
}
