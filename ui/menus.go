package ui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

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
	lists        []*listMenu
}

// A listMenu is a menu whose items depend on the tab in front.
type listMenu struct {
	*fyne.Menu
	commandsOf func(host.Commands) []control.Command
	commands   []control.Command // as they were at the last update
}

func (l *listMenu) perform(index int) {
	if index < len(l.commands) && l.commands[index].Do != nil {
		l.commands[index].Do()
	}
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
func (m *menus) set(bar *fyne.MainMenu, tab host.Commands) {
	m.bar = bar
	m.updateItems(tab)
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

// addShortcut makes a shortcut work without an item in any menu.
func (m *menus) addShortcut(shortcut fyne.Shortcut, do func()) {
	unlisted := m.item("", shortcut, do)
	m.native.Canvas().AddShortcut(shortcut, func(fyne.Shortcut) { unlisted.Action() })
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

// listMenu returns a menu whose items depend on the tab in front.
func (m *menus) listMenu(label string, commands func(host.Commands) []control.Command) *fyne.Menu {
	list := &listMenu{Menu: fyne.NewMenu(label), commandsOf: commands}
	m.lists = append(m.lists, list)
	return list.Menu
}

// update rebuilds the menu bar only if something in it has changed, since that is slow.
func (m *menus) update(tab host.Commands) {
	if stale := m.updateItems(tab); stale {
		m.bar.Refresh()
	}
}

// updateItems fits the items to a tab, and reports whether any has changed.
func (m *menus) updateItems(tab host.Commands) (stale bool) {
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
	for _, list := range m.lists {
		old := list.commands
		list.commands = list.commandsOf(tab)
		if !slices.EqualFunc(old, list.commands, looksTheSame) {
			m.fill(list)
			stale = true
		}
	}
	return stale
}

func looksTheSame(a, b control.Command) bool {
	return a.Label == b.Label && a.Checked == b.Checked && (a.Do == nil) == (b.Do == nil)
}

// keyNames has the keys that the manual calls by another name than Fyne does.
var keyNames = map[fyne.KeyName]string{fyne.KeyReturn: "Enter", fyne.KeyEscape: "Esc"}

// fill makes the items of a list. A key is only named in its item's label, since a Mac would take a plain key
// away from the fields if the item had it as a shortcut. The shortcuts with Ctrl are in the File and Edit menus.
func (m *menus) fill(list *listMenu) {
	list.Items = nil
	for i, command := range list.commands {
		label := command.Label
		if command.Key != "" && !command.Ctrl {
			label += " (" + cmp.Or(keyNames[command.Key], string(command.Key)) + ")"
		}
		item := m.item(label, nil, func() { list.perform(i) })
		item.IsSeparator = command.IsSeparator()
		item.Disabled = command.Do == nil
		item.Checked = command.Checked
		list.Items = append(list.Items, item)
	}
}
