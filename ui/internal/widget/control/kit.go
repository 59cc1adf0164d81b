// Package control has the widgets of the side panels. Fyne's own keep the
// keyboard after they are used, and swallow keys that they have no use for.
// These give both back, so the board always answers to the arrows.
package control

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/core/platform"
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
	// Keymap is the keyboard's layout.
	Keymap platform.Keymap
	// Now tells the time, to know a double click by.
	Now func() time.Time

	canvas    fyne.Canvas
	press     *keyPress // nil while no key is known to be down
	repeating bool
	clicks    *clickRun // nil if there has been a key since the last click
}

// current is the kit that was attached last. Like the widgets, it belongs to the window's thread.
var current = &Kit{Keymap: platform.USKeymap, Now: time.Now}

// CurrentKit returns the kit of the program's one window, for widgets that no kit makes. They cannot
// find it by their canvas, since they may hear input before Fyne knows that.
func CurrentKit() *Kit { return current }

// Attach makes the kit the current one, and has it hear a canvas's keys while nothing has the focus.
func (k *Kit) Attach(canvas fyne.Canvas) {
	k.canvas = canvas
	current = k
	canvas.SetOnTypedKey(func(e *fyne.KeyEvent) { k.GuardKey(e, false, k.Key) })
	canvas.SetOnTypedRune(k.passRune)
	if keyboard, ok := canvas.(desktop.Canvas); ok {
		keyboard.SetOnKeyDown(k.KeyDown)
		keyboard.SetOnKeyUp(k.KeyUp)
	}
}

// passRune passes on a character that a control has no use for.
func (k *Kit) passRune(r rune) { k.GuardRune(r, false, k.Rune) }

// canvasOf returns an object's canvas, or nil. Fyne learns it only as it paints, and a quick click or
// key can come sooner.
func canvasOf(object fyne.CanvasObject) fyne.Canvas {
	return fyne.CurrentApp().Driver().CanvasForObject(object)
}

// A focusable is a widget that can have the keyboard.
type focusable interface {
	fyne.CanvasObject
	fyne.Focusable
}

func takeFocus(control focusable) {
	if canvas := canvasOf(control); canvas != nil {
		canvas.Focus(control)
	}
}

// Enable enables or disables controls, and leaves alone those that are so already.
func Enable(enabled bool, controls ...fyne.Disableable) {
	for _, c := range controls {
		switch {
		case enabled && c.Disabled():
			c.Enable()
		case !enabled && !c.Disabled():
			c.Disable()
		}
	}
}

// Show shows or hides objects, and leaves alone those that are so already.
func Show(shown bool, objects ...fyne.CanvasObject) {
	for _, o := range objects {
		switch {
		case shown && !o.Visible():
			o.Show()
		case !shown && o.Visible():
			o.Hide()
		}
	}
}

// SetText changes a label's text, if it differs.
func SetText(label *widget.Label, text string) {
	text = shorten(text, longestMessage)
	if label.Text != text {
		label.SetText(text)
	}
}
