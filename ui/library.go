package ui

import (
	"context"
	"errors"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/screen/librarydialog"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// A libraryView shows the library's dialog, and opens its entries in their tabs.
type libraryView struct {
	services
	env     journal.Env
	tabs    *tabSet
	saver   *journal.Saver
	opening *job.Slot // shared with the opener, so that the last thing asked for is the one that opens

	dialog *librarydialog.Dialog // nil while the library is not on show
}

// undo takes back a deletion in the dialog, and reports whether there was one to take back.
func (l *libraryView) undo() bool { return l.dialog != nil && l.dialog.Undo() }

func (l *libraryView) showAll() { l.showCollection(0, "") }

// showCollection opens the library on a collection, or on everything if that is 0.
func (l *libraryView) showCollection(collection library.CollectionID, notice string) {
	d := librarydialog.Show(librarydialog.Options{
		Env:        l.env,
		Kit:        l.kit,
		Dialogs:    l.dialogs,
		Collection: collection,
		Notice:     notice,
		Open:       l.openEntry,
		PlayDaily:  l.playDaily,
		Icon:       l.tabs.iconOf,
		Closed: func() {
			l.dialog = nil
			l.tabs.front.SetShown(true)
		},
	})
	l.dialog = d
	l.tabs.front.SetShown(false) // the board is covered, so its clock stops

	// The list should have the move that was made a moment ago.
	l.saver.SaveThen(func(error) {
		if l.dialog == d {
			d.Browser.Reload()
		}
	})
}

func (l *libraryView) openEntry(e library.Entry) {
	l.Dismiss()
	k, err := kind.Find(e.Kind)
	if err != nil {
		l.Warn(err)
		return
	}
	l.tabs.showKind(k).OpenEntry(e)
}

func (l *libraryView) playDaily(k *kind.Kind) {
	l.tabs.showKind(k)
	l.tabs.front.Commands().Daily()
}

func (l *libraryView) openNextUnsolved(after library.ID) {
	find := func(ctx context.Context, _ job.Progress) (library.Entry, error) {
		return l.env.Library.NextUnsolved(ctx, after, kind.IDs(kind.Games()))
	}
	l.saver.SaveThen(func(error) {
		job.Start(l.opening, "Opening", find, func(next library.Entry, err error) {
			switch {
			case errors.Is(err, library.ErrNotFound):
				l.Say(words.Good, "Every other puzzle of this collection is solved.")
			case err != nil:
				l.Warn(err)
			default:
				l.openEntry(next)
			}
		})
	})
}
