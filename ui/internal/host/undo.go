package host

import (
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/internal/control"
)

// Stepping returns the command that takes a step through a history and then calls after, or nil if it is not possible.
func Stepping(possible bool, step func() bool, after func()) func() {
	if !possible {
		return nil
	}
	return func() {
		step()
		after()
	}
}

// UndoButtons run the Undo and Redo commands of the tab in front.
type UndoButtons struct {
	control.Compound
	undo, redo *control.Button
}

// NewUndoButtons returns the pair.
func (h *Host) NewUndoButtons() *UndoButtons {
	b := &UndoButtons{
		undo: h.Kit.Button("Undo", theme.ContentUndoIcon(), func() { Run(h.Current().Commands().Undo) }),
		redo: h.Kit.Button("Redo", theme.ContentRedoIcon(), func() { Run(h.Current().Commands().Redo) }),
	}
	b.Compose(b, control.Row(b.undo, b.redo))
	return b
}

// A Timeline is a history, as far as the buttons care.
type Timeline interface {
	CanUndo() bool
	CanRedo() bool
}

// Set enables the buttons that would do something.
func (b *UndoButtons) Set(history Timeline) {
	control.Enable(history.CanUndo(), b.undo)
	control.Enable(history.CanRedo(), b.redo)
}
