package control

// The input guard ignores input that was meant for an earlier screen. Without it, holding Enter in the Save
// dialog would also confirm the "Replace?" question that follows, and a double click on a folder would also
// pick the file that appears under the pointer. Every widget passes its input through its kit's Guard methods.
//
// Keys: Fyne reports an auto-repeat as it does a fresh press, except that no key-down event comes first. The
// guard therefore counts the events since the last key-down. It lets a repeat through only if people hold that
// key on purpose (an arrow, say), or if the control that was focused when the key went down asks for repeats.
//
// Clicks: quick clicks in one place form a series. The guard drops any click of a series that lands on a
// different target from the first.

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// A keyPress describes a key that is being held down.
type keyPress struct {
	key    fyne.KeyEvent  // zero if the key is not known, as after a menu shortcut
	focus  fyne.Focusable // the widget that was focused when the key went down, or nil
	events int            // the number of events from this press; all but the first are repeats
}

// A keyable forwards key-down and key-up events to a kit. Fyne sends these only to the focused widget, so every
// control embeds a keyable.
type keyable struct{ kit *Kit }

// KeyDown implements [desktop.Keyable].
func (c keyable) KeyDown(e *fyne.KeyEvent) { c.kit.KeyDown(e) }

// KeyUp implements [desktop.Keyable].
func (c keyable) KeyUp(e *fyne.KeyEvent) { c.kit.KeyUp(e) }

// KeyDown records a fresh key press. A widget that calls [Kit.GuardKey] must forward its key-down events here.
func (k *Kit) KeyDown(e *fyne.KeyEvent) {
	if !isModifier(e.Name) {
		k.press = &keyPress{key: *e, focus: k.focus()}
		k.clicks = nil
	}
}

// KeyUp records that a key was released.
func (k *Kit) KeyUp(e *fyne.KeyEvent) {
	if k.press != nil && (k.press.key == *e || k.press.key == fyne.KeyEvent{}) {
		k.press = nil
	}
	if k.afterMenu() {
		k.clicks = nil // the menu item was chosen with this key, so no second click will follow
	}
}

// Repeating reports whether the event that is being handled comes from a key being held.
func (k *Kit) Repeating() bool { return k.repeating }

// GuardKey calls handle, unless the event is an unwanted auto-repeat. wantsRepeats says whether the focused
// widget acts on this key for as long as it is held, as a field does on Backspace.
func (k *Kit) GuardKey(e *fyne.KeyEvent, wantsRepeats bool, handle func(*fyne.KeyEvent)) {
	switch {
	case k.press != nil && k.press.key == *e:
		k.press.events++
	case e.Physical.ScanCode != 0: // a real key, whose key-down event went to the menu bar
		k.press = &keyPress{key: *e, events: 2}
	default: // an event that code made, which cannot be a repeat
		k.press = nil
	}
	mayRepeat := isMovement(e.Name) || wantsRepeats && k.focusedSinceKeyDown()
	k.deliver(mayRepeat, func() { handle(e) })
}

// GuardRune is like [Kit.GuardKey], for the character that Fyne reports after the key that typed it.
func (k *Kit) GuardRune(r rune, wantsRepeats bool, handle func(rune)) {
	focusMoved := k.press != nil && !k.focusedSinceKeyDown()
	if r == ' ' && (focusMoved || k.afterMenu()) {
		return // Space pressed a button or menu item; do not also type it into the field that opened
	}
	// These characters change a value by one step, so outside a field they repeat as the arrows do.
	const steppers = "+=-−[],."
	steps := strings.ContainsRune(steppers, k.Keymap.Latin(r))
	mayRepeat := steps && !k.focusIsField() || wantsRepeats && !focusMoved
	k.deliver(mayRepeat, func() { handle(r) })
}

// GuardMenuItem calls the action of an item in the menu bar, unless it comes from a held shortcut and
// mayRepeat is false. Fyne does not say whether an item was chosen in its menu or by its shortcut.
func (k *Kit) GuardMenuItem(mayRepeat bool, action func()) {
	held, known := modifiers()
	switch {
	case k.closeMenuBar(): // a shortcut: choosing an item with the menu would have closed the menu already
		k.press = &keyPress{events: 1}
	case k.press != nil && (held != 0 || !known):
		k.press.events++
	case held != 0: // a shortcut on macOS, which reports no key-down event for it
	default:
		k.press = nil
		k.recordClick(&clickSeries{inMenu: true})
	}
	k.deliver(mayRepeat, action)
}

// deliver calls handle, unless the current event is a repeat and mayRepeat is false.
func (k *Kit) deliver(mayRepeat bool, handle func()) {
	isRepeat := k.press != nil && k.press.events > 1
	if isRepeat && !mayRepeat {
		return
	}
	k.repeating = isRepeat
	handle()
	k.repeating = false
}

// closeMenuBar closes the menu bar's open menu, and reports whether there was one. An open menu takes the
// key-down and key-up events that the guard needs.
func (k *Kit) closeMenuBar() bool {
	canvas, ok := k.canvas.(interface{ DismissMenu() bool })
	return ok && canvas.DismissMenu()
}

func (k *Kit) focus() fyne.Focusable {
	if k.canvas == nil {
		return nil
	}
	return k.canvas.Focused()
}

// focusedSinceKeyDown reports whether the focused widget is the one that had the focus when the key went down.
func (k *Kit) focusedSinceKeyDown() bool { return k.press != nil && k.press.focus == k.focus() }

func (k *Kit) focusIsField() bool {
	_, ok := k.focus().(*Field)
	return ok
}

// modifiers returns the modifier keys that are down. Under Fyne's test driver, known is false.
func modifiers() (held fyne.KeyModifier, known bool) {
	driver, ok := fyne.CurrentApp().Driver().(desktop.Driver)
	if !ok {
		return 0, false
	}
	return driver.CurrentKeyModifiers(), true
}

// HeldModifiers returns the modifier keys that are down.
func HeldModifiers() fyne.KeyModifier {
	held, _ := modifiers()
	return held
}

// ShiftIsDown reports whether either Shift key is down.
func ShiftIsDown() bool { return HeldModifiers()&fyne.KeyModifierShift != 0 }

// A Target identifies what a click hits. A widget whose meaning has changed, such as a Save button that has
// become Replace, counts as a different target.
type Target struct {
	Widget fyne.CanvasObject
	// Label is the text under the pointer. Version counts how often the widget's content has been replaced.
	Label   string
	Version int
}

// A clickSeries is a click and those that followed it quickly in the same place, such as a double click.
type clickSeries struct {
	target Target
	at     fyne.Position
	inMenu bool      // the first click was in the menu bar, which reports no position
	count  int       // the number of clicks that hit the target
	last   time.Time // when the latest click was handled; zero until then
}

// continuesAt reports whether a click at the given place and time belongs to the series.
func (series *clickSeries) continuesAt(at fyne.Position, now time.Time) bool {
	const (
		longestGap = 400 * time.Millisecond
		wobble     = 4
	)
	moved := at.Subtract(series.at)
	near := series.inMenu || max(moved.X, -moved.X, moved.Y, -moved.Y) < wobble
	soon := series.last.IsZero() || now.Sub(series.last) < longestGap
	return near && soon
}

// GuardClick reports whether the widget should act on a click. It is false for the later clicks of a series
// that began on a different target.
func (k *Kit) GuardClick(target Target, e *fyne.PointEvent) bool {
	series := k.clicks
	if series == nil || !series.continuesAt(e.AbsolutePosition, k.Now()) {
		series = &clickSeries{target: target}
	}
	series.at = e.AbsolutePosition
	series.inMenu = false
	k.recordClick(series)
	if series.target != target {
		return false
	}
	series.count++
	return true
}

// recordClick starts timing the gap before the next click of a series. Fyne's events have no timestamps, and
// the next click may be queued behind slow work. The gap is therefore timed from when the window has finished
// handling and painting this click.
func (k *Kit) recordClick(series *clickSeries) {
	k.clicks = series
	series.last = time.Time{}
	fyne.Do(func() { series.last = k.Now() })
}

// afterMenu reports whether the latest input chose an item from an open menu of the menu bar.
func (k *Kit) afterMenu() bool { return k.clicks != nil && k.clicks.inMenu }
