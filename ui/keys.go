package ui

import (
	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/core/platform"
)

// keys passes on the keys that no control has used: to the dialog in front, or else to the tab in front.
type keys struct {
	services
	canvas     fyne.Canvas
	tabs       *tabSet
	appearance *appearance
	// These are called for F1 and F11.
	showHelp, togglePresenting func()
}

// tabHearsKeys is false while a dialog or an open list is in front of the tabs.
func (k *keys) tabHearsKeys() bool {
	return k.tabs.front != nil && k.canvas.Overlays().Top() == nil
}

// routeKey passes on a key that no control wanted.
func (k *keys) routeKey(e *fyne.KeyEvent) {
	switch {
	case k.dialogs.AnyOpen():
		k.dialogs.Top().Key(e.Name)
	case !k.tabHearsKeys():
	case e.Name == fyne.KeyF1:
		k.showHelp()
	case e.Name == fyne.KeyF11:
		k.togglePresenting()
	case e.Name == fyne.KeyEscape:
		k.escape()
	case isPageKey(e.Name) && k.tabs.front.Commands().Walking:
		k.tabs.front.Key(e.Name)
	default:
		if taken := k.tabs.front.Page().View.CameraKey(e.Name); !taken {
			k.tabs.front.Key(e.Name)
		}
	}
}

func isPageKey(key fyne.KeyName) bool { return key == fyne.KeyPageUp || key == fyne.KeyPageDown }

// routeRune passes on a character that no control wanted. The tabs' commands on letters and signs use characters
// rather than keys, because Fyne knows the names of keys only for some layouts.
func (k *keys) routeRune(r rune) {
	if k.tabHearsKeys() {
		k.tabs.front.Rune(k.kit.Keymap.Latin(r))
	}
}

// escape backs out of one thing: a control, the banner, long work, presenting, or else whatever the tab is doing.
func (k *keys) escape() {
	focused := k.canvas.Focused()
	k.tabs.focusView()
	if focused != nil && focused != k.tabs.front.Page().View {
		return
	}
	if k.banner.shown {
		k.Dismiss()
		return
	}
	if cancelled := k.jobs.Cancel(); cancelled {
		return
	}
	if k.appearance.presenting && !k.tabs.front.Page().HasSide() {
		k.togglePresenting()
		return
	}
	k.tabs.front.Key(fyne.KeyEscape)
}

// submit acts on Enter in a field.
func (k *keys) submit() {
	if k.dialogs.AnyOpen() {
		k.dialogs.Top().Key(fyne.KeyReturn)
		return
	}
	k.tabs.focusView()
}

// keymapOf returns the app's layout, as [Run] describes it, or else the US one.
func keymapOf(app fyne.App) platform.Keymap {
	if keyboard, ok := app.(interface{ KeyCharacter(us rune) string }); ok {
		return keyboard.KeyCharacter
	}
	return platform.USKeymap
}
