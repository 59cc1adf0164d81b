package browser

// This file deletes entries. They only move to the shelf of deleted ones, from which they can be restored.

import (
	"context"
	"slices"

	"puzzlebench/ui/internal/core/job"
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
	return "Moved " + words.Count(len(d.ids), "entry") + " to Deleted."
}

// DeleteSelected deletes the selected entry or, among the deleted ones, restores it.
func (b *Browser) DeleteSelected() {
	if b.selected >= 0 {
		b.delete(b.ids[b.selected : b.selected+1])
	}
}

// DeleteAll deletes every entry of the list or, among the deleted entries, restores them all.
func (b *Browser) DeleteAll() { b.delete(b.ids) }

func (b *Browser) delete(ids []library.ID) {
	if len(ids) == 0 || b.searching.Busy() { // the list on show is about to change
		return
	}
	d := deletion{ids: slices.Clone(ids), restores: b.query.Deleted}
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
	b.setDeleted(last.ids, last.restores, func() {})
}

// setDeleted deletes or restores entries in the background. Neither a search nor closing the browser cuts it short.
func (b *Browser) setDeleted(ids []library.ID, deleted bool, done func()) {
	lib := b.env.Library
	write := func(ctx context.Context, _ job.Progress) (struct{}, error) {
		return struct{}{}, lib.SetDeleted(ctx, ids, deleted)
	}
	job.Start(b.env.Jobs.NewSlot(), "", write, func(_ struct{}, err error) {
		if err != nil {
			b.failure = err
			b.view.Changed()
			return
		}
		done()
		b.Reload()
	})
}
