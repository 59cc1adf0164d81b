package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
)

// menus makes menu items that act only when they should, and keeps them in step with the tab in front.
// What is in each menu is in menubar.go.
type menus struct {
	services
	native   fyne.Window
	commands *commands
	// undoInDialog reports whether the dialog in front has used Undo.
	undoInDialog func() bool

	bar          *fyne.MainMenu
	commandItems []commandItem
	choiceItems  []choiceItem
	copyAs       *fyne.MenuItem
	formNames    []string // of the items under copyAs
}

// A choiceItem is a menu item that is ticked while it is the one chosen.
type choiceItem struct {
	*fyne.MenuItem
	isChosen func() bool
}

// A commandItem is a menu item that is disabled while its action does not apply.
type commandItem struct {
	*fyne.MenuItem
	action action
}

func ctrl(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func ctrlShift(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

// set gives the window its menus.
func (m *menus) set(all ...*fyne.Menu) {
	m.bar = fyne.NewMainMenu(all...)
	m.show(true)
	m.addAliases()
}

// show shows or hides the menu bar. The shortcuts work either way.
func (m *menus) show(shown bool) {
	if shown {
		m.native.SetMainMenu(m.bar)
	} else {
		m.native.SetMainMenu(nil)
	}
}

// item returns a menu item. Fyne offers a shortcut to the menus before anything else, even behind a dialog,
// so the item passes the editing keys on to a field that has the focus. While its shortcut is held down, it
// acts only once, unless [mayRepeat].
func (m *menus) item(label string, shortcut fyne.Shortcut, do func()) *fyne.MenuItem {
	act := func() {
		passed := m.passToField(shortcut)
		if !passed && !m.dialogs.AnyOpen() {
			do()
		}
	}
	item := fyne.NewMenuItem(label, func() { m.kit.GuardMenuItem(mayRepeat(shortcut), act) })
	item.Shortcut = shortcut
	return item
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

func (m *menus) passToField(shortcut fyne.Shortcut) bool {
	if _, isUndo := shortcut.(*fyne.ShortcutUndo); isUndo && m.undoInDialog() {
		return true
	}
	field, ok := m.native.Canvas().Focused().(*control.Field)
	if !ok {
		return false
	}
	switch shortcut.(type) {
	case *fyne.ShortcutCopy:
		field.TypedShortcut(&fyne.ShortcutCopy{Clipboard: m.clipboard})
	case *fyne.ShortcutPaste:
		field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: m.clipboard})
	case *fyne.ShortcutUndo, *fyne.ShortcutRedo:
		field.TypedShortcut(shortcut)
	default:
		return false
	}
	return true
}

func (m *menus) commandItem(label string, shortcut fyne.Shortcut, a action) *fyne.MenuItem {
	item := m.item(label, shortcut, func() { m.commands.perform(a) })
	m.commandItems = append(m.commandItems, commandItem{MenuItem: item, action: a})
	return item
}

func (m *menus) choiceItem(label string, isChosen func() bool, choose func()) *fyne.MenuItem {
	item := m.item(label, nil, choose)
	m.choiceItems = append(m.choiceItems, choiceItem{MenuItem: item, isChosen: isChosen})
	return item
}

// copyAsItem returns the item under which the text forms of the tab in front are listed.
func (m *menus) copyAsItem() *fyne.MenuItem {
	m.copyAs = fyne.NewMenuItem("Copy As", nil)
	return m.copyAs
}

// update rebuilds the menu bar only if something in it has changed, since that is slow.
func (m *menus) update(tab host.Commands) {
	stale := false
	set := func(flag *bool, value bool) {
		if *flag != value {
			*flag = value
			stale = true
		}
	}
	for _, item := range m.commandItems {
		set(&item.Disabled, item.action(tab) == nil)
	}
	for _, item := range m.choiceItems {
		set(&item.Checked, item.isChosen())
	}
	set(&m.copyAs.Disabled, len(tab.Copy) == 0)

	var names []string
	for _, form := range tab.Copy {
		names = append(names, form.Name)
	}
	if !slices.Equal(names, m.formNames) {
		m.formNames = names
		m.copyAs.ChildMenu = m.copyMenu(names)
		stale = true
	}
	if stale {
		m.bar.Refresh()
	}
}

func (m *menus) copyMenu(formNames []string) *fyne.Menu {
	if len(formNames) == 0 {
		return nil
	}
	menu := fyne.NewMenu("")
	for i, name := range formNames {
		item := m.item(words.Capital(name), nil, func() { m.commands.perform(m.commands.copyAction(i)) })
		menu.Items = append(menu.Items, item)
	}
	return menu
}
