// Package control has the widgets of the side panels. Fyne's own keep the
// keyboard after they are used, and swallow keys that they have no use for.
// These give both back, so the board always answers to the arrows.
package control

import (
	"time"

	"fyne.io/fyne/v2"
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
	// Warn says why a control refused something.
	Warn func(error)
	// Now tells the time, to know a double click by.
	Now func() time.Time

	lastClick click
}

// painted reports whether Fyne knows an object's canvas, without which opening a menu on it panics.
// It learns that only as it paints, and a quick click or key can come sooner.
func painted(object fyne.CanvasObject) bool {
	return fyne.CurrentApp().Driver().CanvasForObject(object) != nil
}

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
