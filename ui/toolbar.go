package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/widget/control"
)

// A toolbar is the buttons beside the tabs' titles.
type toolbar struct {
	box *fyne.Container
	// optional are the buttons that can do without their labels, in the order in which they give them up.
	optional []*control.Button
	labels   []string // of optional
}

func newToolbar(c *commands, showLibrary, showHelp func()) *toolbar {
	library := c.kit.Button("Library", theme.StorageIcon(), showLibrary)
	undo := c.newButton("Undo", theme.ContentUndoIcon(), c.undoAction)
	redo := c.newButton("Redo", theme.ContentRedoIcon(), c.redoAction)
	share := c.kit.MenuButton("Share", func() []control.Command { return c.shareCommands(c.tabs.front.Commands()) })
	rules := c.kit.Button("Rules", theme.HelpIcon(), showHelp)

	bar := container.NewHBox()
	for _, button := range []*control.Button{library, undo, redo, share, rules} {
		button.Importance = widget.LowImportance
		bar.Objects = append(bar.Objects, button)
	}
	t := &toolbar{box: control.Inset(bar, 1, 1, 0, 8), optional: []*control.Button{undo, redo, rules, library}}
	for _, button := range t.optional {
		t.labels = append(t.labels, button.Text)
	}
	return t
}

// setBare takes the labels from the first count optional buttons, and gives the others theirs.
func (t *toolbar) setBare(count int) {
	for i, button := range t.optional {
		label := t.labels[i]
		if i < count {
			label = ""
		}
		button.Set(label, button.Icon)
	}
}

// width returns how wide the toolbar would be after setBare.
func (t *toolbar) width(bareCount int) float32 {
	width := t.box.MinSize().Width
	for i, button := range t.optional {
		switch isBare := button.Text == ""; {
		case i < bareCount && !isBare:
			width -= labelWidth(t.labels[i])
		case i >= bareCount && isBare:
			width += labelWidth(t.labels[i])
		}
	}
	return width
}
