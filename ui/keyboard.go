package ui

// This file decides who has the keyboard, and where a key goes that they do not want.

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

func (w *window) FocusView() {
	if w.front != nil && !w.inDialog() {
		w.native.Canvas().Focus(w.front.Page().View)
	}
}

// scrollTo shows a control that the keyboard has reached.
func (w *window) scrollTo(control fyne.CanvasObject) {
	if w.front != nil && !w.inDialog() {
		w.front.Page().ScrollTo(control)
	}
}

func (w *window) inDialog() bool { return w.dialogs.Top() != nil }

// tabHearsKeys is false while a dialog or an open list is in front of the tabs.
func (w *window) tabHearsKeys() bool {
	return w.front != nil && w.native.Canvas().Overlays().Top() == nil
}

// keyIsRepeating reports whether the event that is being handled, which may be a shortcut, comes from a
// key being held. It is false for a fresh press and for a click.
func (w *window) keyIsRepeating() bool { return w.kit.Repeating() }

// guardItem makes a menu item act once while its shortcut is held, unless that is one that people hold.
func (w *window) guardItem(item *fyne.MenuItem) {
	action := item.Action
	item.Action = func() { w.kit.GuardMenuItem(mayRepeat(item.Shortcut), action) }
}

// mayRepeat is true of the shortcuts that undo, redo and zoom.
func mayRepeat(shortcut fyne.Shortcut) bool {
	switch s := shortcut.(type) {
	case *fyne.ShortcutUndo, *fyne.ShortcutRedo:
		return true
	case *desktop.CustomShortcut:
		return s.KeyName == fyne.KeyEqual || s.KeyName == fyne.KeyMinus
	}
	return false
}

// routeKey passes on a key that no control wanted.
func (w *window) routeKey(e *fyne.KeyEvent) {
	switch {
	case w.inDialog():
		w.dialogs.Top().Key(e.Name)
	case !w.tabHearsKeys():
	case e.Name == fyne.KeyF1:
		w.showHelp()
	case e.Name == fyne.KeyF11:
		w.togglePresenting()
	case e.Name == fyne.KeyEscape:
		w.escape()
	default:
		if taken := w.front.Page().View.CameraKey(e.Name); !taken {
			w.front.Key(e.Name)
		}
	}
}

// routeRune passes on a character that no control wanted. Commands on letters and signs go by these
// and not by keys, whose names Fyne knows only for some layouts.
func (w *window) routeRune(r rune) {
	if w.tabHearsKeys() {
		w.front.Rune(w.kit.Keymap.Latin(r))
	}
}

// escape backs out of one thing: a control, the banner, long work, presenting, or else whatever the tab is doing.
func (w *window) escape() {
	focused := w.native.Canvas().Focused()
	w.FocusView()
	if focused != nil && focused != w.front.Page().View {
		return
	}
	if w.banner.shown {
		w.Dismiss()
		return
	}
	if cancelled := w.jobs.Cancel(); cancelled {
		return
	}
	if w.presenting && !w.front.Page().HasSide() {
		w.togglePresenting()
		return
	}
	w.front.Key(fyne.KeyEscape)
}

// submit acts on Enter in a field.
func (w *window) submit() {
	if w.inDialog() {
		w.dialogs.Top().Key(fyne.KeyReturn)
		return
	}
	w.FocusView()
}
