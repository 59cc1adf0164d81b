package ui

// This file has the other ways to press a menu's shortcuts, most of which come from keyboard layouts.

import (
	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/core/platform"
)

// keymapOf returns the app's layout, as [Run] describes it, or else the US one.
func keymapOf(app fyne.App) platform.Keymap {
	if keyboard, ok := app.(interface{ KeyCharacter(us rune) string }); ok {
		return keyboard.KeyCharacter
	}
	return platform.USKeymap
}

// addAliases adds shortcuts to the canvas, which hears only those that no menu item has.
func (w *window) addAliases() {
	// The target is found at each press, since the layout can change at any time.
	alias := func(pressed fyne.Shortcut, target func() fyne.Shortcut) {
		w.native.Canvas().AddShortcut(pressed, func(fyne.Shortcut) { w.triggerMenu(target()) })
	}
	// The menus are away while presenting.
	for _, menu := range w.menus.bar.Items {
		for _, item := range menu.Items {
			if item.Shortcut != nil {
				alias(item.Shortcut, func() fyne.Shortcut { return item.Shortcut })
			}
		}
	}
	alias(ctrlShift(fyne.KeyZ), func() fyne.Shortcut { return &fyne.ShortcutRedo{} })

	zoomIn := func() fyne.Shortcut { return ctrl(fyne.KeyEqual) }
	alias(ctrl(fyne.KeyPlus), zoomIn)       // German, and the keypad
	alias(ctrlShift(fyne.KeyEqual), zoomIn) // + on most others

	for _, digit := range "0123456789" {
		key := fyne.KeyName(digit)
		alias(ctrl(key), func() fyne.Shortcut { return ctrl(fyne.KeyName(w.kit.Keymap.Digit(digit, false))) })
		alias(ctrlShift(key), func() fyne.Shortcut { return ctrl(fyne.KeyName(w.kit.Keymap.Digit(digit, true))) })
	}
}

// triggerMenu acts on the menu item that has a shortcut, if one has.
func (w *window) triggerMenu(shortcut fyne.Shortcut) {
	for _, menu := range w.menus.bar.Items {
		for _, item := range menu.Items {
			if item.Shortcut != nil && item.Shortcut.ShortcutName() == shortcut.ShortcutName() {
				item.Action()
			}
		}
	}
}
