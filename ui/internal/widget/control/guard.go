package control

// This file keeps a held key, and the second half of a double click, from reaching what was not there
// at the first. Every widget passes its input through its kit's Guard methods.
//
// Keys: Fyne reports a repeat just as it does a fresh press, except that no key-down comes before it.
// A repeat is dropped unless its key only moves about, or the control that heard the press wants more.
//
// Clicks: quick clicks in one place form a run, and count only while they hit what the first one hit.

import (
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// A keyPress is a key, from when it goes down until it comes up.
type keyPress struct {
	key    fyne.KeyEvent  // zero if it is not known
	focus  fyne.Focusable // what had the keyboard as it went down, or nil
	events int            // how many it has made: all but the first are repeats
}

// A keyable reports keys going down and up to a kit. Fyne tells only the widget that has the focus, so
// every control embeds one.
type keyable struct{ kit *Kit }

// KeyDown implements [desktop.Keyable].
func (c keyable) KeyDown(e *fyne.KeyEvent) { c.kit.KeyDown(e) }

// KeyUp implements [desktop.Keyable].
func (c keyable) KeyUp(e *fyne.KeyEvent) { c.kit.KeyUp(e) }

// KeyDown notes a fresh press. A widget that calls [Kit.GuardKey] must pass its key-downs on to here.
func (k *Kit) KeyDown(e *fyne.KeyEvent) {
	if !isModifier(e.Name) {
		k.press = &keyPress{key: *e, focus: k.focus()}
		k.clicks = nil
	}
}

// KeyUp notes that a key was let go.
func (k *Kit) KeyUp(e *fyne.KeyEvent) {
	if k.press != nil && (k.press.key == *e || k.press.key == fyne.KeyEvent{}) {
		k.press = nil
	}
	if k.afterMenu() {
		k.clicks = nil // the item was chosen by this key
	}
}

// Repeating reports whether the event that is being handled comes from a key being held.
func (k *Kit) Repeating() bool { return k.repeating }

// GuardKey calls handle, unless the key is a repeat that must be dropped. wantsRepeats is whether the
// widget that has the focus acts on this key for as long as it is held.
func (k *Kit) GuardKey(e *fyne.KeyEvent, wantsRepeats bool, handle func(*fyne.KeyEvent)) {
	switch {
	case k.press != nil && k.press.key == *e:
		k.press.events++
	case e.Physical.ScanCode != 0: // it went down unheard, in the menu bar
		k.press = &keyPress{key: *e, events: 2}
	default: // no keyboard made it
		k.press = nil
	}
	mayRepeat := isMovement(e.Name) || wantsRepeats && k.focusHeardPress()
	k.deliver(mayRepeat, func() { handle(e) })
}

// GuardRune is [Kit.GuardKey] for the character that follows a key.
func (k *Kit) GuardRune(r rune, wantsRepeats bool, handle func(rune)) {
	focusMoved := k.press != nil && !k.focusHeardPress()
	if r == ' ' && (focusMoved || k.afterMenu()) {
		return // Space has pressed something, and must not also be typed into what that opened
	}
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
	case k.closeMenuBar(): // it was a shortcut, since choosing an item closes its menu first
		k.press = &keyPress{events: 1}
	case k.press != nil && (held != 0 || !known):
		k.press.events++
	case held != 0: // macOS keeps the keys of its menus to itself
	default:
		k.press = nil
		k.noteClick(&clickRun{inMenu: true})
	}
	k.deliver(mayRepeat, action)
}

func (k *Kit) deliver(mayRepeat bool, handle func()) {
	isRepeat := k.press != nil && k.press.events > 1
	if isRepeat && !mayRepeat {
		return
	}
	k.repeating = isRepeat
	handle()
	k.repeating = false
}

// closeMenuBar closes a menu that is open, where keys would go down and up unheard. It reports whether one was.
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

func (k *Kit) focusHeardPress() bool { return k.press != nil && k.press.focus == k.focus() }

func (k *Kit) focusIsField() bool {
	_, ok := k.focus().(*Field)
	return ok
}

// modifiers returns the modifier keys that are down. Fyne's test driver does not know them.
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

// A Target is what a click hits. A widget that has come to mean something else is another target.
type Target struct {
	Widget fyne.CanvasObject
	// Label is what it says under the pointer, and Version counts the times that its content was replaced.
	Label   string
	Version int
}

// A clickRun is a click and those that have followed it quickly in the same place.
type clickRun struct {
	target Target
	at     fyne.Position
	inMenu bool      // it began in the menu bar, which does not say where
	count  int       // of the clicks that hit the target
	last   time.Time // zero until the window has caught up with the last click
}

func (run *clickRun) continuesAt(at fyne.Position, now time.Time) bool {
	const (
		longestGap = 400 * time.Millisecond
		wobble     = 4
	)
	moved := at.Subtract(run.at)
	near := run.inMenu || max(moved.X, -moved.X, moved.Y, -moved.Y) < wobble
	soon := run.last.IsZero() || now.Sub(run.last) < longestGap
	return near && soon
}

// GuardClick reports whether a click counts. It does not if it continues a run that began on another target.
func (k *Kit) GuardClick(target Target, e *fyne.PointEvent) bool {
	run := k.clicks
	if run == nil || !run.continuesAt(e.AbsolutePosition, k.Now()) {
		run = &clickRun{target: target}
	}
	run.at = e.AbsolutePosition
	run.inMenu = false
	k.noteClick(run)
	if run.target != target {
		return false
	}
	run.count++
	return true
}

// noteClick starts the wait for a run's next click. Events carry no time, and the next may be queued
// behind slow work, so the wait starts only once this click has been handled and painted.
func (k *Kit) noteClick(run *clickRun) {
	k.clicks = run
	run.last = time.Time{}
	fyne.Do(func() { run.last = k.Now() })
}

func (k *Kit) afterMenu() bool { return k.clicks != nil && k.clicks.inMenu }
