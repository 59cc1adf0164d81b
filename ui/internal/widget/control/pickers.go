package control

// This file has the controls that pick a value without typing.

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// A Check is a box to tick.
type Check struct {
	widget.Check
	keyable
}

// Check returns a check box.
func (k *Kit) Check(label string, changed func(bool)) *Check {
	c := &Check{keyable: keyable{kit: k}}
	c.Text = label
	c.OnChanged = changed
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

// Tapped implements [fyne.Tappable].
func (c *Check) Tapped(e *fyne.PointEvent) {
	if c.kit.GuardClick(Target{Widget: c}, e) {
		c.Check.Tapped(e)
		c.kit.Done()
	}
}

// FocusGained implements [fyne.Focusable].
func (c *Check) FocusGained() {
	c.Check.FocusGained()
	c.kit.Focused(c)
}

// TypedRune implements [fyne.Focusable]. A space ticks the box.
func (c *Check) TypedRune(r rune) {
	if r == ' ' {
		c.kit.GuardRune(r, false, c.Check.TypedRune)
		return
	}
	c.kit.passRune(r)
}

// TypedKey implements [fyne.Focusable].
func (c *Check) TypedKey(e *fyne.KeyEvent) { c.kit.GuardKey(e, false, c.key) }

func (c *Check) key(e *fyne.KeyEvent) {
	if e.Name != fyne.KeySpace {
		c.kit.Key(e)
	}
}

// A Choice is a drop-down list.
type Choice struct {
	widget.Select
	keyable
	focused bool
}

// Choice returns a drop-down list that reports the index chosen.
func (k *Kit) Choice(options []string, chosen func(index int)) *Choice {
	c := &Choice{keyable: keyable{kit: k}}
	c.Options = options
	c.Selected = options[0]
	c.PlaceHolder = "100×100" // never shown, but Fyne takes the minimum width from it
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

// Tapped implements [fyne.Tappable].
func (c *Choice) Tapped(e *fyne.PointEvent) {
	if c.kit.GuardClick(Target{Widget: c}, e) {
		c.open()
	}
}

// open shows the menu of options. It first moves the focus to the board, so that the board has it when the menu
// closes.
func (c *Choice) open() {
	canvas := canvasOf(c)
	if canvas == nil || c.Disabled() {
		return
	}
	canvas.Focus(c)
	c.kit.Done()

	var items []*fyne.MenuItem
	for i, option := range c.Options {
		items = append(items, fyne.NewMenuItem(option, func() { c.SetSelectedIndex(i) }))
	}
	c.kit.showMenuBeside(c, items)
}

// FocusGained implements [fyne.Focusable].
func (c *Choice) FocusGained() {
	c.focused = true
	c.Select.FocusGained()
	c.kit.Focused(c)
}

// FocusLost implements [fyne.Focusable].
func (c *Choice) FocusLost() {
	c.focused = false
	c.Select.FocusLost()
}

// CreateRenderer implements [fyne.Widget].
func (c *Choice) CreateRenderer() fyne.WidgetRenderer {
	return withFocusRing(c.Select.CreateRenderer(), &c.focused)
}

// TypedRune implements [fyne.Focusable].
func (c *Choice) TypedRune(r rune) { c.kit.passRune(r) }

// TypedKey implements [fyne.Focusable].
func (c *Choice) TypedKey(e *fyne.KeyEvent) { c.kit.GuardKey(e, false, c.key) }

func (c *Choice) key(e *fyne.KeyEvent) {
	switch {
	case IsPress(e.Name) || e.Name == fyne.KeyDown:
		c.open()
	case e.Name == fyne.KeyLeft || e.Name == fyne.KeyRight:
		c.Select.TypedKey(e)
	default:
		c.kit.Key(e)
	}
}

// A Slider picks a whole number.
type Slider struct {
	widget.Slider
	keyable
	ignoring bool // the input guard rejected the current click or drag
}

// Slider returns a slider from least to most.
func (k *Kit) Slider(least, most int, changed func(int)) *Slider {
	s := &Slider{keyable: keyable{kit: k}}
	s.Min, s.Max = float64(least), float64(most)
	s.Value = s.Min
	s.Step = 1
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

// MouseDown implements [desktop.Mouseable]. The click is checked here rather than in Tapped, because Fyne
// reports a click as a drag if the mouse moves slightly.
func (s *Slider) MouseDown(e *desktop.MouseEvent) {
	s.ignoring = !s.kit.GuardClick(Target{Widget: s}, &e.PointEvent)
}

// MouseUp implements [desktop.Mouseable].
func (*Slider) MouseUp(*desktop.MouseEvent) {}

// Tapped implements [fyne.Tappable].
func (s *Slider) Tapped(e *fyne.PointEvent) {
	if !s.ignoring {
		s.Slider.Tapped(e)
	}
	s.kit.Done()
}

// Dragged implements [fyne.Draggable].
func (s *Slider) Dragged(e *fyne.DragEvent) {
	if !s.ignoring {
		s.Slider.Dragged(e)
	}
}

// DragEnd implements [fyne.Draggable].
func (s *Slider) DragEnd() {
	s.Slider.DragEnd()
	s.kit.Done()
}

// FocusGained implements [fyne.Focusable].
func (s *Slider) FocusGained() {
	s.Slider.FocusGained()
	s.kit.Focused(s)
}

// TypedRune implements [fyne.Focusable].
func (s *Slider) TypedRune(r rune) { s.kit.passRune(r) }

// TypedKey implements [fyne.Focusable].
func (s *Slider) TypedKey(e *fyne.KeyEvent) { s.kit.GuardKey(e, false, s.key) }

func (s *Slider) key(e *fyne.KeyEvent) {
	if e.Name == fyne.KeyLeft || e.Name == fyne.KeyRight {
		s.Slider.TypedKey(e)
	} else {
		s.kit.Key(e)
	}
}
