package journal

// This file changes which document is on show.

import (
	"context"
	"errors"
	"slices"
	"time"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/library"
)

// Begin shows a new document.
func (j *Journal[S, M, X]) Begin(state S, entry library.Entry) {
	j.visit(newDocument[S, M](state, entry))
}

// Open shows the document that has the same text as state, or else begins one with state and entry.
// It then calls done with which of the two it did. If the library cannot be read, the new document stands
// beside any that is there.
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

// Show shows a document of the library, and then calls done.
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

// showNeighbour shows the document before the present one if step is -1, or the one after if it is 1.
func (j *Journal[S, M, X]) showNeighbour(step int) {
	if !j.hasNeighbour(step) {
		return
	}
	id := j.recent.Visits[j.recent.Current+step].ID
	j.loadByID(id, func(d *document[S, M], err error) {
		index := slices.IndexFunc(j.recent.Visits, func(v Visit) bool { return v.ID == id })
		switch {
		case index < 0: // a move has cut it off in the meantime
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

// visit shows a document, as the next on the trail.
func (j *Journal[S, M, X]) visit(d *document[S, M]) {
	j.leave()
	forgotten := j.recent.add(d.entry)
	j.discardHidden(forgotten)
	j.enter(d)
}

func (j *Journal[S, M, X]) leave() {
	j.loading.Drop()
	j.recent.update(j.present.entry)
	j.leftUnsaved = append(j.leftUnsaved, j.present)
}

func (j *Journal[S, M, X]) enter(d *document[S, M]) {
	j.present = d
	j.practice = nil
	j.used = true
	j.leftUnsaved = slices.DeleteFunc(j.leftUnsaved, func(other *document[S, M]) bool { return other == d || other.isSaved() })
	j.owner.StateChanged()
}

// discardHidden lets go of the unlisted documents among visits that the trail has forgotten.
func (j *Journal[S, M, X]) discardHidden(forgotten []Visit) {
	for _, visit := range forgotten {
		if visit.Hidden {
			j.discards = append(j.discards, visit.ID)
			j.leftUnsaved = slices.DeleteFunc(j.leftUnsaved, func(d *document[S, M]) bool { return d.entry.ID == visit.ID })
		}
	}
}

// documents returns those that are in memory, the present one first.
func (j *Journal[S, M, X]) documents() []*document[S, M] {
	return append([]*document[S, M]{j.present}, j.leftUnsaved...)
}

// inMemory returns the first document in memory that matches, or nil. It is newer than the library's.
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

// load passes a document to done: inMemory if that is not nil, and otherwise the one that is fetched
// in the background.
func (j *Journal[S, M, X]) load(
	inMemory *document[S, M], fetch func(context.Context) (library.Document, error), done func(*document[S, M], error),
) {
	if inMemory != nil {
		done(inMemory, nil)
		return
	}
	read := func(ctx context.Context, progress job.Progress) (*document[S, M], error) {
		stored, err := fetch(ctx)
		for errors.Is(err, library.ErrBusy) { // the job is on show, so the user decides when to give up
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
			// The library may have found a document under the text that it had before some unsaved moves.
			if newer := j.withID(d.entry.ID); newer != nil {
				d = newer
			}
		}
		done(d, err)
	})
}

// Follow starts or stops keeping the present game up with any other window that has it too.
// It is for games that are on show, since it asks the library four times a second.
func (j *Journal[S, M, X]) Follow(follow bool) {
	const interval = 250 * time.Millisecond
	switch {
	case !follow:
		j.polling.Stop()
		j.following.Drop()
	case !j.polling.Running():
		j.catchUp()
		j.polling.Start(interval, func() bool {
			j.catchUp()
			return true
		})
	}
}

var errOlderInLibrary = errors.New("the library has only an earlier version of the document, or none")

// catchUp takes up what another window has saved to the present document, if anything. If another program
// has restored or repaired the library, so that it lacks this window's moves, catchUp has them saved again.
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
	job.Start(j.following, "", read, func(newer *document[S, M], err error) { // saving reports failures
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
