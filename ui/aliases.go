package ui

// This file has the other ways to press a menu's shortcuts, most of which come from keyboard layouts.

import (
	"fyne.io/fyne/v2"
)

// addAliases adds shortcuts to the canvas, which hears only those that no menu item has.
func (m *menus) addAliases() {
	// The target is found at each press, since the layout can change at any time.
	alias := func(pressed fyne.Shortcut, target func() fyne.Shortcut) {
		m.native.Canvas().AddShortcut(pressed, func(fyne.Shortcut) { m.trigger(target()) })
	}
	// The menus are away while presenting.
	for _, menu := range m.bar.Items {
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
		alias(ctrl(key), func() fyne.Shortcut { return ctrl(fyne.KeyName(m.kit.Keymap.Digit(digit, false))) })
		alias(ctrlShift(key), func() fyne.Shortcut { return ctrl(fyne.KeyName(m.kit.Keymap.Digit(digit, true))) })
	}
}

// trigger acts on the menu item that has a shortcut, if one has.
func (m *menus) trigger(shortcut fyne.Shortcut) {
	for _, menu := range m.bar.Items {
		for _, item := range menu.Items {
			if item.Shortcut != nil && item.Shortcut.ShortcutName() == shortcut.ShortcutName() {
				item.Action()
			}
		}
	}
}
