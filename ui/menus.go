package ui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
)

// menus holds the items that change with the tab in front.
type menus struct {
	bar       *fyne.MainMenu
	commands  []commandItem
	copyAs    *fyne.MenuItem
	formNames []string // of the items under copyAs

	systemTheme, lightTheme, darkTheme *fyne.MenuItem
	textSizes                          []*fyne.MenuItem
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

func (w *window) buildMenus() {
	help := fyne.NewMenu("Help",
		w.newItem("Rules and Keys (F1)", nil, w.showHelp),
		w.newCommandItem("Learn to Play (F9)", nil, learnAction),
		w.newItem("About Puzzlebench", nil, w.showAbout))
	w.menus.bar = fyne.NewMainMenu(w.fileMenu(), w.editMenu(), w.viewMenu(), help)
	w.native.SetMainMenu(w.menus.bar)
	w.addAliases()
}

func (w *window) fileMenu() *fyne.Menu {
	quit := w.newItem("Quit", ctrl(fyne.KeyQ), w.requestQuit)
	quit.IsQuit = true
	return fyne.NewMenu("File",
		w.newCommandItem("New", ctrl(fyne.KeyN), newAction),
		w.newItem("Open…", ctrl(fyne.KeyO), w.chooseFileToOpen),
		w.newCommandItem("Save…", ctrl(fyne.KeyS), w.saveAction),
		fyne.NewMenuItemSeparator(),
		w.newItem("Library…", ctrl(fyne.KeyL), w.showLibrary),
		w.newCommandItem("Today's Puzzle", ctrl(fyne.KeyD), dailyAction),
		w.newCommandItem("Next Unsolved", ctrl(fyne.KeyU), nextUnsolvedAction),
		fyne.NewMenuItemSeparator(),
		w.newItem("Back Up Library…", nil, w.chooseBackup),
		w.newItem("Restore Library…", nil, w.chooseBackupToRestore),
		fyne.NewMenuItemSeparator(),
		w.newCommandItem("Print a Booklet…", ctrl(fyne.KeyP), printAction),
		w.newCommandItem("Export…", ctrl(fyne.KeyE), exportAction),
		fyne.NewMenuItemSeparator(),
		w.newItem("Check My Code…", ctrl(fyne.KeyK), w.showCheck),
		fyne.NewMenuItemSeparator(),
		quit)
}

func (w *window) editMenu() *fyne.Menu {
	undo := w.newCommandItem("Undo", &fyne.ShortcutUndo{}, w.undoAction)
	redo := w.newCommandItem("Redo", &fyne.ShortcutRedo{}, w.redoAction)
	w.menus.copyAs = fyne.NewMenuItem("Copy As", nil)
	return fyne.NewMenu("Edit",
		undo,
		redo,
		fyne.NewMenuItemSeparator(),
		w.newCommandItem("Copy", &fyne.ShortcutCopy{}, w.copyAction(0)),
		w.menus.copyAs,
		w.newItem("Paste", &fyne.ShortcutPaste{}, w.paste))
}

func (w *window) viewMenu() *fyne.Menu {
	var items []*fyne.MenuItem
	for i, slot := range w.tabs {
		digit := fyne.KeyName(strconv.Itoa(i + 1))
		items = append(items, w.newItem(slot.title, ctrl(digit), func() { w.show(slot.name) }))
	}
	w.menus.systemTheme = w.newItem("System Theme", nil, func() { w.chooseTheme(nil) })
	w.menus.lightTheme = w.newItem("Light Theme", nil, func() { w.chooseTheme(new(false)) })
	w.menus.darkTheme = w.newItem("Dark Theme", nil, func() { w.chooseTheme(new(true)) })
	items = append(items,
		fyne.NewMenuItemSeparator(),
		w.newItem("Zoom In", ctrl(fyne.KeyEqual), func() { w.front.Page().View.Zoom(1) }),
		w.newItem("Zoom Out", ctrl(fyne.KeyMinus), func() { w.front.Page().View.Zoom(-1) }),
		w.newItem("Fit to Window", ctrl(fyne.Key0), func() { w.front.Page().View.Fit() }),
		fyne.NewMenuItemSeparator(),
		w.menus.systemTheme,
		w.menus.lightTheme,
		w.menus.darkTheme,
		w.newItem("Switch Theme", ctrl(fyne.KeyT), w.toggleTheme),
		fyne.NewMenuItemSeparator(),
		w.textSizeItem(),
		w.newItem("Present (F11)", nil, w.togglePresenting))
	return fyne.NewMenu("View", items...)
}

// newItem returns a menu item. Fyne offers it a shortcut before anything else, even behind a dialog,
// so it passes editing keys on to a field that has the focus.
func (w *window) newItem(label string, shortcut fyne.Shortcut, do func()) *fyne.MenuItem {
	item := fyne.NewMenuItem(label, func() {
		passed := w.passToField(shortcut)
		if !passed && !w.inDialog() {
			do()
		}
	})
	item.Shortcut = shortcut
	w.guardItem(item)
	return item
}

func (w *window) passToField(shortcut fyne.Shortcut) bool {
	if _, isUndo := shortcut.(*fyne.ShortcutUndo); isUndo && w.browsing != nil && w.browsing.Undo() {
		return true
	}
	field, ok := w.native.Canvas().Focused().(*control.Field)
	if !ok {
		return false
	}
	switch shortcut.(type) {
	case *fyne.ShortcutCopy:
		field.TypedShortcut(&fyne.ShortcutCopy{Clipboard: w.app.Clipboard()})
	case *fyne.ShortcutPaste:
		field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: w.app.Clipboard()})
	case *fyne.ShortcutUndo, *fyne.ShortcutRedo:
		field.TypedShortcut(shortcut)
	default:
		return false
	}
	return true
}

func (w *window) newCommandItem(label string, shortcut fyne.Shortcut, a action) *fyne.MenuItem {
	item := w.newItem(label, shortcut, func() { w.perform(a) })
	w.menus.commands = append(w.menus.commands, commandItem{MenuItem: item, action: a})
	return item
}

// updateMenus rebuilds the menu bar only if something in it has changed, since that is slow.
func (w *window) updateMenus(commands host.Commands) {
	m := &w.menus
	stale := false
	set := func(flag *bool, value bool) {
		if *flag != value {
			*flag = value
			stale = true
		}
	}
	for _, item := range m.commands {
		set(&item.Disabled, item.action(commands) == nil)
	}
	followsSystem := w.saved.Dark == nil
	set(&m.systemTheme.Checked, followsSystem)
	set(&m.lightTheme.Checked, !followsSystem && !w.dark)
	set(&m.darkTheme.Checked, !followsSystem && w.dark)
	for i, item := range m.textSizes {
		set(&item.Checked, textSizes[i] == w.chosenTextSize())
	}
	set(&m.copyAs.Disabled, len(commands.Copy) == 0)

	var names []string
	for _, form := range commands.Copy {
		names = append(names, form.Name)
	}
	if !slices.Equal(names, m.formNames) {
		m.formNames = names
		m.copyAs.ChildMenu = w.copyMenu(names)
		stale = true
	}
	if stale {
		m.bar.Refresh()
	}
}

func (w *window) copyMenu(formNames []string) *fyne.Menu {
	if len(formNames) == 0 {
		return nil
	}
	menu := fyne.NewMenu("")
	for i, name := range formNames {
		item := w.newItem(words.Capital(name), nil, func() { w.perform(w.copyAction(i)) })
		menu.Items = append(menu.Items, item)
	}
	return menu
}
