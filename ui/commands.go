package ui

import (
	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
)

// commands carries out the actions that every tab shares, on the tab in front, and keeps their buttons up to date.
type commands struct {
	services
	tabs  *tabSet
	files *fileWriter

	buttons []commandButton
}

// An action picks what a button or a menu item does out of a tab's commands. It returns nil if that
// does not apply.
type action func(host.Commands) func()

func newAction(tab host.Commands) func()   { return tab.New }
func learnAction(tab host.Commands) func() { return tab.Learn }
func printAction(tab host.Commands) func() { return tab.Print.Do }
func dailyAction(tab host.Commands) func() { return tab.Daily }

func nextUnsolvedAction(tab host.Commands) func() { return tab.NextUnsolved }

// undoAction undoes. If the key is held down, it stops at the start of the puzzle on show, so that the user does not
// fly past into earlier puzzles.
func (c *commands) undoAction(tab host.Commands) func() {
	if tab.History == nil || !tab.History.CanUndo() {
		return nil
	}
	return func() {
		if c.kit.Repeating() && tab.History.AtStart() {
			c.Say(words.Plain, "This is the start of the puzzle. Press Undo again to go back to the one before.")
			return
		}
		tab.History.Undo()
	}
}

// redoAction redoes. If the key is held down, it stops at the puzzle's last move.
func (c *commands) redoAction(tab host.Commands) func() {
	if tab.History == nil || !tab.History.CanRedo() {
		return nil
	}
	return func() {
		if c.kit.Repeating() && tab.History.AtEnd() {
			c.Say(words.Plain, "This is the puzzle's last move. Press Redo again to go on to the next one.")
			return
		}
		tab.History.Redo()
	}
}

// perform carries an action out in the tab in front, if it applies.
func (c *commands) perform(a action) {
	if command := a(c.tabs.front.Commands()); command != nil {
		command()
	}
}

// A commandButton is disabled while its action does not apply.
type commandButton struct {
	*control.Button
	action action
}

func (c *commands) newButton(label string, icon fyne.Resource, a action) *control.Button {
	button := c.kit.Button(label, icon, func() { c.perform(a) })
	c.buttons = append(c.buttons, commandButton{Button: button, action: a})
	return button
}

func (c *commands) updateButtons(tab host.Commands) {
	for _, button := range c.buttons {
		control.Enable(button.action(tab) != nil, button.Button)
	}
}
