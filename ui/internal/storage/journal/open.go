package journal

// This file changes which document is shown.

import (
	"context"
	"errors"
	"slices"
	"time"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/library"
)

// Begin creates a document that starts at state, and shows it.
func (j *Journal[S, M, X]) Begin(state S, entry library.Entry) {
	j.visit(newDocument[S, M](state, entry))
}

// Open shows the user's existing game of a puzzle, or begins a new game with state and entry if there is none.
// Games are matched by the Text of their descriptions. Open then calls done, with true if it found a game.
//
// If the library cannot be read, Open begins a new game, and any existing one stays in the library too.
func (j *Journal[S, M, X]) Open(state S, entry library.Entry, done func(resumed bool)) {
	wanted := state.Describe()
	inMemory := j.inMemory(func(d *document[S, M]) bool {
		isCandidate := d.entry.Visible || d == j.present && d.history.Now().Describe().Title == wanted.Title
		return isCandidate && d.history.Now().Describe().Text == wanted.Text
	})
	find := func(ctx context.Context) (library.Document, error) { return j.env.Library.Find(ctx, wanted) }
	j.load(inMemory, find, func(d *document[S, M], err error) {
		switch {
		case err == nil:
			j.visit(d)
			done(true)
		case errors.Is(err, context.Canceled):
			j.env.Warn(err)
		default:
			j.Begin(state, entry)
			done(false)
			if !errors.Is(err, library.ErrNotFound) {
				j.env.Say(words.Notice, "This is a new game. Any earlier game of this puzzle could not be read, and is kept.")
			}
		}
	})
}

// Show loads a document from the library and shows it. If that succeeds, it then calls done.
func (j *Journal[S, M, X]) Show(id library.ID, done func()) {
	j.loadByID(id, func(d *document[S, M], err error) {
		if err != nil {
			j.env.Warn(err)
			return
		}
		j.visit(d)
		done()
	})
}

// showNeighbour shows the previous recent document if step is -1, or the next if it is 1. It skips documents
// that are no longer in the library.
func (j *Journal[S, M, X]) showNeighbour(step int) {
	if !j.hasNeighbour(step) {
		return
	}
	id := j.recent.Visits[j.recent.Current+step].ID
	j.loadByID(id, func(d *document[S, M], err error) {
		index := slices.IndexFunc(j.recent.Visits, func(v Visit) bool { return v.ID == id })
		switch {
		case index < 0: // a move during the load removed it from the recent documents
		case errors.Is(err, library.ErrNotFound):
			j.recent.remove(index)
			j.owner.StateChanged()
			j.showNeighbour(step)
		case err != nil:
			j.env.Warn(err)
		default:
			j.leave()
			j.recent.Current = index
			j.enter(d)
		}
	})
}

// visit shows a document, and makes it the newest of the recent documents.
func (j *Journal[S, M, X]) visit(d *document[S, M]) {
	j.leave()
	forgotten := j.recent.add(d.entry)
	j.discardHidden(forgotten)
	j.enter(d)
}

// leave prepares to show another document. It keeps the present one in memory until that has been saved.
func (j *Journal[S, M, X]) leave() {
	j.loading.Drop()
	j.recent.update(j.present.entry)
	j.leftUnsaved = append(j.leftUnsaved, j.present)
}

// enter makes d the present document, and tells the owner.
func (j *Journal[S, M, X]) enter(d *document[S, M]) {
	j.present = d
	j.practice = nil
	j.used = true
	j.leftUnsaved = slices.DeleteFunc(j.leftUnsaved, func(other *document[S, M]) bool {
		return other == d || other.isSaved()
	})
	j.owner.StateChanged()
}

// discardHidden takes visits that have been removed from the recent documents, and schedules the deletion of
// those that are hidden. Nothing could reach them again.
func (j *Journal[S, M, X]) discardHidden(forgotten []Visit) {
	for _, visit := range forgotten {
		if visit.Hidden {
			j.discards = append(j.discards, visit.ID)
			j.leftUnsaved = slices.DeleteFunc(j.leftUnsaved, func(d *document[S, M]) bool { return d.entry.ID == visit.ID })
		}
	}
}

// documents returns the documents that are in memory, the present one first.
func (j *Journal[S, M, X]) documents() []*document[S, M] {
	return append([]*document[S, M]{j.present}, j.leftUnsaved...)
}

// inMemory returns the first document in memory that matches, or nil. Prefer it to the library's copy, which
// may lack the latest moves.
func (j *Journal[S, M, X]) inMemory(matches func(*document[S, M]) bool) *document[S, M] {
	for _, d := range j.documents() {
		if matches(d) {
			return d
		}
	}
	return nil
}

func (j *Journal[S, M, X]) withID(id library.ID) *document[S, M] {
	return j.inMemory(func(d *document[S, M]) bool { return d.entry.ID == id })
}

func (j *Journal[S, M, X]) loadByID(id library.ID, done func(*document[S, M], error)) {
	fetch := func(ctx context.Context) (library.Document, error) { return j.env.Library.Load(ctx, id) }
	j.load(j.withID(id), fetch, done)
}

// load calls done with a document. If inMemory is not nil, that is the document and done is called at once.
// Otherwise load calls fetch in the background.
func (j *Journal[S, M, X]) load(
	inMemory *document[S, M], fetch func(context.Context) (library.Document, error), done func(*document[S, M], error),
) {
	if inMemory != nil {
		done(inMemory, nil)
		return
	}
	read := func(ctx context.Context, progress job.Progress) (*document[S, M], error) {
		stored, err := fetch(ctx)
		for errors.Is(err, library.ErrBusy) { // keep trying: the user can see the job and cancel it
			progress("waiting for another program to let go of the library")
			stored, err = fetch(ctx)
		}
		if err != nil {
			return nil, err
		}
		return decodeDocument[S, M](stored)
	}
	job.Start(j.loading, "Opening", read, func(d *document[S, M], err error) {
		if err == nil {
			// The document may be in memory after all, if unsaved moves have changed the text that the library
			// found it by.
			if newer := j.withID(d.entry.ID); newer != nil {
				d = newer
			}
		}
		done(d, err)
	})
}

// Follow starts or stops watching for moves that another window makes in the present game. Watching polls the
// library four times a second, so turn it on only while the game is on screen.
func (j *Journal[S, M, X]) Follow(follow bool) {
	const interval = 250 * time.Millisecond
	switch {
	case !follow:
		j.polling.Stop()
		j.following.Drop()
		j.regrouping.Drop()
	case !j.polling.Running():
		j.rereadCollection()
		j.catchUp()
		j.polling.Start(interval, func() bool {
			j.catchUp()
			return true
		})
	}
}

// rereadCollection looks up the present document's collection again, since the user may have changed that in the
// library's list while the game was covered.
func (j *Journal[S, M, X]) rereadCollection() {
	d := j.present
	if !d.entry.Visible {
		return
	}
	id := d.entry.ID
	read := func(ctx context.Context, _ job.Progress) (string, error) { return j.env.Library.CollectionOf(ctx, id) }
	job.Start(j.regrouping, "", read, func(name string, err error) {
		if err == nil && name != d.collection {
			d.collection = name
			j.owner.StateChanged()
		}
	})
}

var errOlderInLibrary = errors.New("the library has only an earlier version of the document, or none")

// catchUp reloads the present document if another window has saved a newer revision. If the library has an
// older revision instead, because another program has restored or repaired it, catchUp marks the whole history
// to be saved again. It does nothing while this window has unsaved changes to the document.
func (j *Journal[S, M, X]) catchUp() {
	d := j.present
	if !d.entry.Visible || j.practice != nil || d.changed || d.saving || j.following.Busy() {
		return
	}
	id := d.entry.ID
	known := d.revision
	read := func(ctx context.Context, _ job.Progress) (*document[S, M], error) {
		revision, err := j.env.Library.Revision(ctx, id)
		if (err == nil || errors.Is(err, library.ErrNotFound)) && revision < known {
			return nil, errOlderInLibrary
		}
		if err != nil || revision == known {
			return nil, err
		}
		stored, err := j.env.Library.Load(ctx, id)
		if err != nil {
			return nil, err
		}
		return decodeDocument[S, M](stored)
	}
	// Other errors are ignored, since the saver reports a library that cannot be used.
	job.Start(j.following, "", read, func(newer *document[S, M], err error) {
		isUntouched := j.present == d && !d.changed && !d.saving && d.revision == known
		switch {
		case !isUntouched:
		case newer != nil:
			j.present = newer
			j.owner.StateChanged()
		case errors.Is(err, errOlderInLibrary):
			d.markUnsavedFrom(0)
			j.owner.StateChanged()
			j.env.Say(words.Notice, "The library has been restored or repaired. This game keeps all its moves.")
		}
	})
}
