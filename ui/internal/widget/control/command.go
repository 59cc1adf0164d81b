package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Command is one item of a menu.
type Command struct {
	Label string
	// Key, with Ctrl if Ctrl is set, is shown beside the label. Showing a key does not make it work.
	Key  fyne.KeyName
	Ctrl bool
	// Do is nil while the command does not apply.
	Do      func()
	Checked bool
}

// Separator draws a line between two groups of commands.
var Separator Command

// IsSeparator reports whether c is [Separator].
func (c Command) IsSeparator() bool { return c.Label == "" }

// If returns c, disabled unless it applies.
func (c Command) If(applies bool) Command {
	if !applies {
		c.Do = nil
	}
	return c
}

// keyGap keeps a label clear of its key, for which Fyne leaves hardly any room.
const keyGap = "    "

func (c Command) menuItem() *fyne.MenuItem {
	if c.IsSeparator() {
		return fyne.NewMenuItemSeparator()
	}
	item := &fyne.MenuItem{Label: c.Label, Action: c.Do, Disabled: c.Do == nil, Checked: c.Checked}
	if c.Key != "" {
		item.Label += keyGap
	}
	switch {
	case c.Ctrl:
		item.Shortcut = &desktop.CustomShortcut{KeyName: c.Key, Modifier: fyne.KeyModifierShortcutDefault}
	case c.Key != "":
		item.Shortcut = &desktop.CustomShortcut{KeyName: c.Key}
	}
	return item
}

// MenuButton returns a button that opens a menu. commands is called each time that the menu opens.
func (k *Kit) MenuButton(label string, commands func() []Command) *Button {
	var b *Button
	b = k.Button(label, theme.MenuDropDownIcon(), func() {
		var items []*fyne.MenuItem
		for _, command := range commands() {
			items = append(items, command.menuItem())
		}
		k.showMenuBeside(b, items)
	})
	b.IconPlacement = widget.ButtonIconTrailingText
	return b
}
