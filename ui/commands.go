package ui

// This file has the actions that every tab shares, and their buttons, which are always in the same place.

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
)

// An action picks what a button or a menu item does out of a tab's commands. It returns nil if that
// does not apply.
type action func(host.Commands) func()

func newAction(c host.Commands) func()    { return c.New }
func exportAction(c host.Commands) func() { return c.Export }
func learnAction(c host.Commands) func()  { return c.Learn }
func printAction(c host.Commands) func()  { return c.Print }

// undoAction stops a key that is held at the start of the puzzle on show. A fresh press goes on.
func (w *window) undoAction(c host.Commands) func() {
	if !c.History.CanUndo() {
		return nil
	}
	return func() {
		if w.keyIsRepeating() && c.History.AtStart() {
			w.Say(words.Plain, "This is the start of the puzzle. Press Undo again to go back to the one before.")
			return
		}
		c.History.Undo()
	}
}

// redoAction stops a key that is held at the puzzle's last move, likewise.
func (w *window) redoAction(c host.Commands) func() {
	if !c.History.CanRedo() {
		return nil
	}
	return func() {
		if w.keyIsRepeating() && c.History.AtEnd() {
			w.Say(words.Plain, "This is the puzzle's last move. Press Redo again to go on to the next one.")
			return
		}
		c.History.Redo()
	}
}

// perform carries an action out in the tab in front, if it applies.
func (w *window) perform(a action) {
	if command := a(w.front.Commands()); command != nil {
		command()
	}
}

// A commandButton is disabled while its action does not apply.
type commandButton struct {
	*control.Button
	action action
}

func (w *window) newCommandButton(label string, icon fyne.Resource, a action) *control.Button {
	button := w.kit.Button(label, icon, func() { w.perform(a) })
	w.buttons = append(w.buttons, commandButton{Button: button, action: a})
	return button
}

func (w *window) updateButtons(commands host.Commands) {
	for _, button := range w.buttons {
		control.Enable(button.action(commands) != nil, button.Button)
	}
}

// newToolbar returns what stands beside the tabs' handles.
func (w *window) newToolbar() fyne.CanvasObject {
	buttons := []*control.Button{
		w.kit.Button("Library", theme.StorageIcon(), w.showLibrary),
		w.newCommandButton("Undo", theme.ContentUndoIcon(), w.undoAction),
		w.newCommandButton("Redo", theme.ContentRedoIcon(), w.redoAction),
		w.kit.Button("Rules (F1)", theme.HelpIcon(), w.showHelp),
	}
	bar := container.NewHBox()
	for _, button := range buttons {
		button.Importance = widget.LowImportance
		bar.Objects = append(bar.Objects, button)
	}
	return control.Inset(bar, 1, 1, 0, 8)
}

// newFooter returns what stands at the foot of a page's panel.
func (w *window) newFooter() fyne.CanvasObject {
	row := control.Row(
		w.newCommandButton("Copy", nil, w.copyAction(0)),
		w.newCommandButton("Save…", nil, w.saveAction),
		w.newCommandButton("Export…", nil, exportAction))
	return container.NewVBox(widget.NewSeparator(), control.Inset(row, 2, 6, 6, 10))
}
