package ui

// This file has the other ways to press a menu's shortcuts, most of which come from keyboard layouts.

import (
	"fyne.io/fyne/v2"
)

// addAliases adds shortcuts to the canvas. Fyne offers the canvas only the shortcuts that no menu item has.
func (m *menus) addAliases() {
	// The target is found at each press, since the layout can change at any time.
	alias := func(pressed fyne.Shortcut, target func() fyne.Shortcut) {
		m.native.Canvas().AddShortcut(pressed, func(fyne.Shortcut) { m.trigger(target()) })
	}
	// The menu bar is hidden during a presentation, so the canvas needs the menus' own shortcuts too.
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

// trigger runs the menu item with a shortcut, if there is such an item.
func (m *menus) trigger(shortcut fyne.Shortcut) {
	for _, menu := range m.bar.Items {
		for _, item := range menu.Items {
			if item.Shortcut != nil && item.Shortcut.ShortcutName() == shortcut.ShortcutName() {
				item.Action()
			}
		}
	}
}
