package host

// This file has the buttons that are the same, and in the same place, in every tab.

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/control"
)

// An Action picks what a button or a menu item does out of a tab's commands. It returns nil if that does not apply.
type Action func(Commands) func()

// The actions that are a tab's commands as they are.
var (
	Renew  Action = func(c Commands) func() { return c.New }
	Undo   Action = func(c Commands) func() { return c.Undo }
	Redo   Action = func(c Commands) func() { return c.Redo }
	Export Action = func(c Commands) func() { return c.Export }
	Print  Action = func(c Commands) func() { return c.Print }
)

// Do carries an action out in the tab in front, if it applies.
func (h *Host) Do(action Action) {
	if command := action(h.Current().Commands()); command != nil {
		command()
	}
}

// A commandButton is disabled while its action does not apply.
type commandButton struct {
	*control.Button
	action Action
}

type commandButtons []commandButton

func (b *commandButtons) add(h *Host, label string, icon fyne.Resource, action Action) *control.Button {
	button := h.Kit.Button(label, icon, func() { h.Do(action) })
	*b = append(*b, commandButton{button, action})
	return button
}

func (b commandButtons) update(c Commands) {
	for _, button := range b {
		control.Enable(button.action(c) != nil, button.Button)
	}
}

// toolbar returns what stands beside the tabs' handles.
func (h *Host) toolbar() fyne.CanvasObject {
	bar := container.NewHBox()
	for _, button := range []*control.Button{
		h.tools.add(h, "Undo", theme.ContentUndoIcon(), Undo),
		h.tools.add(h, "Redo", theme.ContentRedoIcon(), Redo),
		h.Kit.Button("Rules (F1)", theme.HelpIcon(), h.ShowHelp),
	} {
		button.Importance = widget.LowImportance
		bar.Objects = append(bar.Objects, button)
	}
	return control.Inset(bar, 1, 1, 0, 8)
}

// footer returns what stands at the foot of a page's panel.
func (h *Host) footer(p *Page) fyne.CanvasObject {
	row := control.Row(p.share.add(h, "Copy", nil, h.Copy), p.share.add(h, "Save…", nil, h.Save), p.share.add(h, "Export…", nil, Export))
	return container.NewVBox(widget.NewSeparator(), control.Inset(row, 2, 6, 6, 10))
}
