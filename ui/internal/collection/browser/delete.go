package browser

// This file deletes entries. They move to the shelf of deleted ones, and can be restored until that is emptied.

import (
	"context"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/library"
)

// A deletion is entries that have been deleted, or restored.
type deletion struct {
	ids      []library.ID
	restores bool
}

func (d deletion) describe() string {
	if d.restores {
		return "Restored " + words.Count(len(d.ids), "entry") + "."
	}
	return "Moved " + words.Count(len(d.ids), "entry") + " to Deleted, and out of any collection."
}

// DeleteChosen deletes the chosen entries or, among the deleted ones, restores them.
func (b *Browser) DeleteChosen() {
	ids := b.Chosen()
	if len(ids) == 0 {
		return
	}
	d := deletion{ids: ids, restores: b.query.Deleted}
	b.setDeleted(d.ids, !d.restores, func() { b.undoable = append(b.undoable, d) })
}

// CanUndo reports whether there is a deletion to take back.
func (b *Browser) CanUndo() bool { return len(b.undoable) > 0 }

// Undo takes back the last deletion.
func (b *Browser) Undo() {
	if !b.CanUndo() {
		return
	}
	last := b.undoable[len(b.undoable)-1]
	b.undoable = b.undoable[:len(b.undoable)-1]
	b.setDeleted(last.ids, last.restores, nil)
}

func (b *Browser) setDeleted(ids []library.ID, deleted bool, done func()) {
	b.change(func(ctx context.Context, lib *library.Library) error { return lib.SetDeleted(ctx, ids, deleted) }, done)
}

// Deleted returns how many entries are in Deleted.
func (b *Browser) Deleted() int { return b.deleted }

// EraseDeleted erases every deleted entry for good.
func (b *Browser) EraseDeleted() {
	erase := func(ctx context.Context, lib *library.Library) error { return lib.EraseDeleted(ctx) }
	b.change(erase, func() { b.undoable = nil })
}
