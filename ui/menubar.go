package ui

// This file lists the items of the menus, and joins each to the part of the window that carries it out.

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
)

func (w *window) buildMenus() {
	bar := fyne.NewMainMenu(w.fileMenu(), w.editMenu(), w.viewMenu(), w.actionsMenu(), w.helpMenu())
	w.menus.set(bar, w.tabs.front.Commands())
	w.menus.addShortcut(ctrl(fyne.KeyT), w.appearance.toggleTheme)
}

func (w *window) fileMenu() *fyne.Menu {
	m := w.menus
	quit := m.item("Quit", ctrl(fyne.KeyQ), w.quitter.request)
	quit.IsQuit = true
	return fyne.NewMenu("File",
		m.commandItem("New", ctrl(fyne.KeyN), newAction),
		m.item("Open…", ctrl(fyne.KeyO), w.opener.chooseFile),
		m.commandItem("Save…", ctrl(fyne.KeyS), w.commands.saveAction),
		fyne.NewMenuItemSeparator(),
		m.item("Library…", ctrl(fyne.KeyL), w.library.showFirstPage),
		m.commandItem("Today's Puzzle", ctrl(fyne.KeyD), dailyAction),
		m.commandItem("Next Unsolved", ctrl(fyne.KeyU), nextUnsolvedAction),
		fyne.NewMenuItemSeparator(),
		m.item("Back Up Library…", nil, w.backups.chooseBackup),
		m.item("Restore Library…", nil, w.backups.chooseBackupToRestore),
		fyne.NewMenuItemSeparator(),
		m.commandItem("Print…", ctrl(fyne.KeyP), printAction),
		m.commandItem("Export…", ctrl(fyne.KeyE), exportAction),
		&fyne.MenuItem{Label: "Share", ChildMenu: m.listMenu("Share", w.commands.shareCommands)},
		fyne.NewMenuItemSeparator(),
		m.item("My Code", ctrl(fyne.KeyK), w.ShowMyCode),
		m.item("Mark a Class", nil, w.showClass),
		fyne.NewMenuItemSeparator(),
		quit)
}

func (w *window) editMenu() *fyne.Menu {
	m := w.menus
	return fyne.NewMenu("Edit",
		m.commandItem("Undo", &fyne.ShortcutUndo{}, w.commands.undoAction),
		m.commandItem("Redo", &fyne.ShortcutRedo{}, w.commands.redoAction),
		fyne.NewMenuItemSeparator(),
		m.commandItem("Copy", &fyne.ShortcutCopy{}, w.commands.copyAction(0)),
		m.item("Paste", &fyne.ShortcutPaste{}, w.opener.paste))
}

func (w *window) viewMenu() *fyne.Menu {
	m := w.menus
	var items []*fyne.MenuItem
	for i, slot := range w.tabs.slots {
		digit := fyne.KeyName(strconv.Itoa(i + 1))
		items = append(items, m.item(slot.title, ctrl(digit), func() { w.tabs.show(slot.name) }))
	}
	items = append(items,
		fyne.NewMenuItemSeparator(),
		m.item("Zoom In", ctrl(fyne.KeyEqual), func() { w.tabs.front.Page().View.Zoom(1) }),
		m.item("Zoom Out", ctrl(fyne.KeyMinus), func() { w.tabs.front.Page().View.Zoom(-1) }),
		m.item("Fit to Window", ctrl(fyne.Key0), func() { w.tabs.front.Page().View.Fit() }),
		fyne.NewMenuItemSeparator(),
		w.themeItem("System Theme", nil),
		w.themeItem("Light Theme", new(false)),
		w.themeItem("Dark Theme", new(true)),
		fyne.NewMenuItemSeparator(),
		w.textSizeItem(),
		m.item("Present (F11)", nil, w.togglePresenting))
	return fyne.NewMenu("View", items...)
}

// themeItem returns the item for the dark or the light theme, or for the system's if dark is nil.
func (w *window) themeItem(label string, dark *bool) *fyne.MenuItem {
	isChosen := func() bool {
		chosen := w.appearance.saved.Dark
		if chosen == nil || dark == nil {
			return chosen == dark
		}
		return *chosen == *dark
	}
	return w.menus.choiceItem(label, isChosen, func() { w.appearance.chooseTheme(dark) })
}

func (w *window) textSizeItem() *fyne.MenuItem {
	item := fyne.NewMenuItem("Text Size", nil)
	item.ChildMenu = fyne.NewMenu("")
	for _, size := range textSizes {
		isChosen := func() bool { return w.appearance.chosenTextSize() == size }
		choose := func() { w.appearance.chooseTextSize(size) }
		item.ChildMenu.Items = append(item.ChildMenu.Items, w.menus.choiceItem(fmt.Sprintf("%d%%", size), isChosen, choose))
	}
	return item
}

// actionsMenu has the modes of the tab in front, and all that its panel does.
func (w *window) actionsMenu() *fyne.Menu {
	return w.menus.listMenu("Actions", func(tab host.Commands) []control.Command {
		modes := w.tabs.front.Page().Modes.Commands()
		return slices.Concat(modes, []control.Command{control.Separator}, tab.Actions)
	})
}

func (w *window) helpMenu() *fyne.Menu {
	m := w.menus
	return fyne.NewMenu("Help",
		m.item("Rules and Keys (F1)", nil, w.showHelp),
		m.commandItem("Learn to Play (F9)", nil, learnAction),
		m.item("About Puzzlebench", nil, func() { w.dialogs.Show(aboutDialog(w.services, w.app.Metadata())) }))
}
