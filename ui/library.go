package ui

import (
	"cmp"
	"context"
	"errors"
	"io"

	"puzzlebench/ui/internal/collection/importer"
	"puzzlebench/ui/internal/collection/overview"
	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/pack"
	"puzzlebench/ui/internal/screen/librarydialog"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/chooser"
)

// A libraryView shows the library's dialog, and opens its puzzles in their tabs. It implements [host.Library] for the
// tabs, and [librarydialog.Window].
type libraryView struct {
	services
	*bookletView
	env     journal.Env
	tabs    *tabSet
	files   *fileWriter
	saver   *journal.Saver
	opening *job.Slot // shared with the opener, so that the last thing asked for is the one that opens
	// chooseFile asks for a file and opens it.
	chooseFile func()

	dialog *librarydialog.Dialog // nil while the library is not on show
}

// undo takes back a deletion in the dialog, and reports whether there was one to take back.
func (l *libraryView) undo() bool { return l.dialog != nil && l.dialog.Undo() }

func (l *libraryView) showFirstPage() {
	k, _ := kind.Find(l.tabs.front.name) // nil for a tab that has no kind
	l.ShowPuzzles(k)
}

func (l *libraryView) ShowPuzzles(k *kind.Kind) { l.show(librarydialog.Request{Kind: k}) }

func (l *libraryView) ShowSaved(k *kind.Kind) {
	l.show(librarydialog.Request{Page: librarydialog.SavedPage, Shelf: library.Query{Kinds: []library.KindID{k.ID}}})
}

// showCollection opens the library on a collection, or on everything if that is 0.
func (l *libraryView) showCollection(collection library.CollectionID, notice string) {
	shelf := library.Query{Collection: collection}
	l.show(librarydialog.Request{Page: librarydialog.SavedPage, Shelf: shelf, Notice: notice})
}

func (l *libraryView) showToPick(pick func([]library.ID)) {
	l.show(librarydialog.Request{Page: librarydialog.SavedPage, Pick: pick})
}

func (l *libraryView) show(request librarydialog.Request) {
	d := librarydialog.Show(librarydialog.Services{Window: l, Env: l.env, Kit: l.kit, Dialogs: l.dialogs}, request)
	l.dialog = d
	l.tabs.front.SetShown(false) // the board is covered, so its clock stops

	// The list should have the move that was made a moment ago.
	l.saver.SaveThen(func(error) {
		if l.dialog == d {
			d.Reload()
		}
	})
}

func (l *libraryView) Closed() {
	l.dialog = nil
	l.tabs.front.SetShown(!l.dialogs.AnyOpen())
}

func (l *libraryView) OpenEntry(e library.Entry) {
	l.Dismiss()
	k, err := kind.Find(e.Kind)
	if err != nil {
		l.Warn(err)
		return
	}
	l.tabs.showKind(k).OpenEntry(e)
}

func (l *libraryView) Try(item kind.Item) {
	l.Dismiss()
	l.tabs.showKind(kind.Of(item)).Try(item)
}

func (l *libraryView) PlayDaily(k *kind.Kind) { l.PlayDailyOf(k, library.DayOf(l.kit.Now())) }

func (l *libraryView) PlayDailyOf(k *kind.Kind, day library.Day) {
	lib := l.env.Library
	find := func(ctx context.Context, _ job.Progress) (kind.Item, error) {
		item, err := overview.Daily(ctx, lib, k, day)
		if err != nil {
			return nil, err
		}
		_ = overview.KeepDaily(ctx, lib, day, item) // the saver reports a library that cannot be written
		return item, ctx.Err()
	}
	job.Start(l.opening, "Making the day's puzzle", find, func(item kind.Item, err error) {
		if err != nil {
			l.Warn(err)
			return
		}
		l.Try(item)
	})
}

func (l *libraryView) PlayPack(p *pack.Pack, after *pack.Puzzle) {
	read := func(ctx context.Context, _ job.Progress) (overview.Overview, error) {
		o, _ := overview.ReadPack(ctx, l.env.Library, p) // without the library, every puzzle counts as new
		return o, ctx.Err()
	}
	l.saver.SaveThen(func(error) {
		job.Start(l.opening, "Opening", read, func(o overview.Overview, err error) {
			switch next := o.NextIn(p, after); {
			case err != nil:
				l.Warn(err)
			case next != nil:
				l.Try(next.Item())
			default:
				l.show(librarydialog.Request{Kind: p.Kind, Notice: "You have come to the end of " + p.Name + "."})
			}
		})
	})
}

func (l *libraryView) OpenNextUnsolved(after library.ID) {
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
				l.OpenEntry(next)
			}
		})
	})
}

func (l *libraryView) Renamed(id library.ID, name string) {
	l.tabs.cards().Renamed(id, name)
	l.tabs.drawings().Renamed(id, name)
}

func (l *libraryView) SaveItems(name string, items []kind.Item) {
	add := func(ctx context.Context, _ job.Progress) (library.Added, error) {
		var adder importer.Adder
		for _, item := range items {
			if err := adder.AddItem(item); err != nil {
				return library.Added{}, err
			}
		}
		return adder.Save(ctx, l.env.Library, library.Grouping{Name: name})
	}
	job.Start(l.opening, "Adding the puzzles", add, func(added library.Added, err error) {
		if err != nil {
			l.Warn(err)
			return
		}
		l.showCollection(added.Collection, "")
	})
}

func (l *libraryView) Import() { l.chooseFile() }

func (l *libraryView) Export(name string, ids []library.ID) {
	export := func(path string) {
		l.files.WriteFiles([]string{path}, func(ctx context.Context, _ job.Progress) (notes []string, err error) {
			err = files.Write(path, func(w io.Writer) error {
				note, err := importer.Export(ctx, l.env.Library, ids, w)
				if note != "" {
					notes = append(notes, note)
				}
				return err
			})
			return notes, err
		})
	}
	l.chooser.Choose(chooser.Request{
		Title:      "Export " + words.Count(len(ids), "entry"),
		Action:     "Export",
		Purpose:    chooser.ToSave,
		Name:       cmp.Or(words.FileName(name), "puzzles"),
		Extensions: []string{".txt"},
		Chosen:     export,
	})
}
