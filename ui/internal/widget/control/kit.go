// Package control has the buttons, fields and other widgets of the side panels and dialogs.
//
// Fyne's own widgets keep the keyboard focus after a click, and swallow the keys that they do not use. These
// return the focus to the board and pass unused keys on to it, so the arrow keys always work on the board. They
// also ignore stray key repeats and double clicks, as guard.go explains.
package control

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/core/platform"
)

// A Kit makes the controls of one window, and holds the callbacks and the input state that they share.
type Kit struct {
	// Done is called when a control has been used, to move the focus back to the board.
	Done func()
	// Focused is called when a control gains the focus, so that it can be scrolled into view.
	Focused func(fyne.CanvasObject)
	// Submit is called when Enter is pressed in a field.
	Submit func()
	// Key and Rune receive the keys and characters that the focused control does not use.
	Key  func(*fyne.KeyEvent)
	Rune func(rune)
	// Warn shows the user why a control refused some input, such as a paste that is too long.
	Warn func(error)
	// Keymap is the keyboard's layout.
	Keymap platform.Keymap
	// Now returns the current time. The guard uses it to recognise double clicks.
	Now func() time.Time

	canvas    fyne.Canvas
	press     *keyPress // nil while no key is known to be down
	repeating bool
	clicks    *clickSeries // nil if a key has been pressed since the last click
}

// current is the kit that was attached last. Only the window's thread may use it.
var current = &Kit{Keymap: platform.USKeymap, Now: time.Now}

// CurrentKit returns the kit of the program's one window. It is for widgets that are not made by a kit, such as
// the scene view. They cannot look the kit up by their canvas, because input can arrive before Fyne has
// recorded which canvas they are on.
func CurrentKit() *Kit { return current }

// Attach makes k the current kit, and sends it the keys that are typed while no widget on canvas has the focus.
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

// passRune forwards a character that the focused control does not use to [Kit.Rune].
func (k *Kit) passRune(r rune) { k.GuardRune(r, false, k.Rune) }

// canvasOf returns the canvas that an object is on. Fyne records that when it first paints the object, so the
// result is nil for a click or key that arrives before then.
func canvasOf(object fyne.CanvasObject) fyne.Canvas {
	return fyne.CurrentApp().Driver().CanvasForObject(object)
}

// A focusable is a widget that can take the keyboard focus.
type focusable interface {
	fyne.CanvasObject
	fyne.Focusable
}

func takeFocus(control focusable) {
	if canvas := canvasOf(control); canvas != nil {
		canvas.Focus(control)
	}
}

// Enable enables or disables controls. It does not repaint those that are already in that state.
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

// Show shows or hides objects. It does not repaint those that are already in that state.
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
