package ui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/words"
)

// menus holds the items that change with the tab in front.
type menus struct {
	bar      *fyne.MainMenu
	commands []commandItem
	copyAs   *fyne.MenuItem
	forms    []string // the names in copyAs
	dark     *fyne.MenuItem
}

// A commandItem is a menu item that is disabled while the tab lacks its command.
type commandItem struct {
	*fyne.MenuItem
	action host.Action
}

func ctrl(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func (w *window) buildMenus() {
	m, separator := &w.menus, fyne.NewMenuItemSeparator()
	m.copyAs = fyne.NewMenuItem("Copy As", nil)
	m.dark = w.item("Dark Theme", ctrl(fyne.KeyT), w.toggleTheme)
	redo := w.command("Redo", &fyne.ShortcutRedo{}, host.Redo)
	var view []*fyne.MenuItem
	for i, p := range w.pages {
		view = append(view, w.item(p.title, ctrl(fyne.KeyName(strconv.Itoa(i+1))), func() { w.show(p.name) }))
	}
	quit := w.item("Quit", ctrl(fyne.KeyQ), w.app.Quit)
	quit.IsQuit = true
	m.bar = fyne.NewMainMenu(
		fyne.NewMenu("File",
			w.command("New", ctrl(fyne.KeyN), host.Renew),
			w.item("Open…", ctrl(fyne.KeyO), w.chooseFile),
			w.command("Save…", ctrl(fyne.KeyS), w.host.Save),
			separator,
			w.command("Print a Booklet…", ctrl(fyne.KeyP), host.Print),
			w.command("Export…", ctrl(fyne.KeyE), host.Export),
			separator, quit),
		fyne.NewMenu("Edit",
			w.command("Undo", &fyne.ShortcutUndo{}, host.Undo),
			redo, separator,
			w.command("Copy", &fyne.ShortcutCopy{}, w.host.Copy), m.copyAs,
			w.item("Paste", &fyne.ShortcutPaste{}, w.paste)),
		fyne.NewMenu("View", append(view, separator,
			w.item("Zoom In", ctrl(fyne.KeyEqual), func() { w.host.Current().Page().View.Zoom(1) }),
			w.item("Zoom Out", ctrl(fyne.KeyMinus), func() { w.host.Current().Page().View.Zoom(-1) }),
			w.item("Fit to Window", ctrl(fyne.Key0), func() { w.host.Current().Page().View.Fit() }),
			separator, m.dark)...),
		fyne.NewMenu("Help", w.item("Rules and Keys (F1)", nil, w.host.ShowHelp), w.item("About Puzzlebench", nil, w.showAbout)))
	w.host.Window.SetMainMenu(m.bar)
	shiftZ := &desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
	w.host.Window.Canvas().AddShortcut(shiftZ, func(fyne.Shortcut) { redo.Action() })
}

// item returns a menu item. Fyne offers it a shortcut before anything else, even
// behind a dialog, so it passes editing keys on to a field that has the focus.
func (w *window) item(label string, shortcut fyne.Shortcut, action func()) *fyne.MenuItem {
	item := fyne.NewMenuItem(label, func() {
		if !w.passToField(shortcut) && !w.host.InDialog() {
			action()
		}
	})
	item.Shortcut = shortcut
	return item
}

func (w *window) passToField(shortcut fyne.Shortcut) bool {
	field, ok := w.host.Window.Canvas().Focused().(*control.Field)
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

func (w *window) command(label string, shortcut fyne.Shortcut, action host.Action) *fyne.MenuItem {
	item := w.item(label, shortcut, func() { w.host.Do(action) })
	w.menus.commands = append(w.menus.commands, commandItem{item, action})
	return item
}

// updateMenus rebuilds the menu bar only if something in it has changed, since that is slow.
func (w *window) updateMenus(commands host.Commands) {
	m, stale := &w.menus, false
	set := func(flag *bool, value bool) { *flag, stale = value, stale || *flag != value }
	for _, item := range m.commands {
		set(&item.Disabled, item.action(commands) == nil)
	}
	set(&m.dark.Checked, w.dark)
	set(&m.copyAs.Disabled, len(commands.Copy) == 0)
	var names []string
	for _, form := range commands.Copy {
		names = append(names, form.Name)
	}
	if !slices.Equal(names, m.forms) {
		m.forms, m.copyAs.ChildMenu, stale = names, w.copyMenu(names), true
	}
	if stale {
		m.bar.Refresh()
	}
}

func (w *window) copyMenu(names []string) *fyne.Menu {
	if len(names) == 0 {
		return nil
	}
	menu := fyne.NewMenu("")
	for i, name := range names {
		menu.Items = append(menu.Items, w.item(words.Capital(name), nil, func() { w.host.Do(w.host.CopyAs(i)) }))
	}
	return menu
}

func (w *window) showAbout() {
	text := control.NewParagraph("Punch cards, recursive drawings, Rectangula and ABC Path. It never uses the network.\n\n" +
		"Made with Go and Fyne. Pictures are set in Liberation Sans, under the SIL Open Font License.")
	icon := control.AtLeast(96, 96, widget.NewIcon(w.app.Metadata().Icon))
	w.host.Show(&host.Dialog{
		Title:   "Puzzlebench " + w.app.Metadata().Version,
		Content: container.NewBorder(nil, nil, icon, nil, text), Size: fyne.NewSize(480, 0),
	})
}
