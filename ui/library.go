package ui

// This file is the ways from the window into the library.

import (
	"context"
	"errors"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/screen/librarydialog"
	"puzzlebench/ui/internal/storage/library"
)

func (w *window) showLibrary() { w.showCollection(0, "") }

// showCollection opens the library on a collection, or on everything if that is 0.
func (w *window) showCollection(collection library.CollectionID, notice string) {
	d := librarydialog.Show(librarydialog.Options{
		Env:        w.Env(),
		Kit:        w.kit,
		Dialogs:    w.dialogs,
		Collection: collection,
		Notice:     notice,
		Open:       w.openEntry,
		PlayDaily:  w.playDaily,
		Icon:       w.iconOf,
		Closed: func() {
			w.browsing = nil
			w.front.SetShown(true)
		},
	})
	w.browsing = d
	w.front.SetShown(false) // the board is covered, so its clock stops

	// The list should have the move that was made a moment ago.
	w.saver.SaveThen(func(error) {
		if w.browsing == d {
			d.Browser.Reload()
		}
	})
}

func (w *window) openEntry(e library.Entry) {
	w.Dismiss()
	k, err := kind.Find(e.Kind)
	if err != nil {
		w.Warn(err)
		return
	}
	w.showKind(k).OpenEntry(e)
}

func (w *window) playDaily(k *kind.Kind) {
	w.showKind(k)
	w.perform(dailyAction)
}

func dailyAction(c host.Commands) func() { return c.Daily }

func nextUnsolvedAction(c host.Commands) func() { return c.NextUnsolved }

func (w *window) OpenNextUnsolved(after library.ID) {
	lib := w.work.library
	find := func(ctx context.Context, _ job.Progress) (library.Entry, error) {
		return lib.NextUnsolved(ctx, after, kind.IDs(kind.Games()))
	}
	w.saver.SaveThen(func(error) {
		job.Start(w.opening, "Opening", find, func(next library.Entry, err error) {
			switch {
			case errors.Is(err, library.ErrNotFound):
				w.Say(words.Good, "Every other puzzle of this collection is solved.")
			case err != nil:
				w.Warn(err)
			default:
				w.openEntry(next)
			}
		})
	})
}
