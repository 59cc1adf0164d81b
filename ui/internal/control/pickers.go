package control

// This file has the controls that pick a value without typing.

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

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
	kit     *Kit
	focused bool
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
	if painted(c) {
		c.Select.Tapped(e)
		c.kit.Done()
	}
}

// FocusGained implements fyne.Focusable.
func (c *Choice) FocusGained() {
	c.focused = true
	c.Select.FocusGained()
	c.kit.Focused(c)
}

// FocusLost implements fyne.Focusable.
func (c *Choice) FocusLost() {
	c.focused = false
	c.Select.FocusLost()
}

// CreateRenderer implements fyne.Widget.
func (c *Choice) CreateRenderer() fyne.WidgetRenderer {
	return withRing(c.Select.CreateRenderer(), &c.focused)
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
