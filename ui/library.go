package ui

// This file is the ways from the window into the library.

import (
	"context"
	"errors"

	"puzzlebench/ui/cli"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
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
	switch e.Kind {
	case library.Rectangula:
		w.show(cli.RectangulaTab)
		w.rectangula.Game.PlayEntry(e.ID)
	case library.ABCPath:
		w.show(cli.ABCTab)
		w.paths.Game.PlayEntry(e.ID)
	case library.Codebreaker:
		w.show(cli.CardTab)
		w.cards.Game.PlayEntry(e.ID)
	default:
		w.show(cli.CardTab)
		w.cards.OpenEntry(e)
	}
}

func (w *window) playDaily(kind library.KindID) {
	switch kind {
	case library.ABCPath:
		w.show(cli.ABCTab)
	case library.Codebreaker:
		w.show(cli.CardTab)
	default:
		w.show(cli.RectangulaTab)
	}
	w.perform(dailyAction)
}

func dailyAction(c host.Commands) func() { return c.Daily }

func nextUnsolvedAction(c host.Commands) func() { return c.NextUnsolved }

func (w *window) OpenNextUnsolved(after library.ID) {
	lib := w.work.library
	find := func(ctx context.Context, _ job.Progress) (library.Entry, error) { return lib.NextUnsolved(ctx, after) }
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
