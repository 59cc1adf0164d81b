// Package journal is the one way in which a tab's state changes and is saved. Every move, undo and
// opened file goes through a [Journal], which tells its owner so that the picture can follow.
//
// A journal works on one document of the library at a time. Each puzzle is a document of its own, and
// those that a tab has shown form its trail. Undo at the start of one goes back to the one before.
package journal

import (
	"time"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/library"
)

// An Env is what every model needs of its window.
type Env struct {
	words.Reporter
	Jobs    *job.Runner
	Library *library.Library
	// IsActive reports whether the window has the desktop's focus.
	IsActive func() bool
}

// A State is what a document holds at one moment.
type State interface {
	Validator
	Describer
}

// A Describer says what the library should list for it. Describe is called in the background.
type Describer interface {
	Describe() library.Description
}

// Settings is what a tab saves beside its history, and does not undo: its mode, its camera.
// It is a struct whose fields join the history in the tab's section of a file.
type Settings interface {
	Validate() error
}

// An Owner is the model that a journal belongs to.
type Owner[S State, X Settings] interface {
	// Settings returns a copy that later changes leave alone. If forFile is set, it is to go in a file
	// with the present state.
	Settings(forFile bool) X
	// Resumed takes up the settings that the window was left with, in place of StateChanged.
	Resumed(settings X)
	// Opened brings in what a file holds.
	Opened(state S, settings X)
	// StateChanged brings everything up to date with the present state.
	StateChanged()
}

// A Journal is a tab's documents with its settings. It implements [FilePart] and [Saveable].
type Journal[S State, M Move[S], X Settings] struct {
	env      Env
	owner    Owner[S, X]
	first    S // what a newcomer sees
	defaults X // for what a file leaves out

	present     *document[S, M]
	leftUnsaved []*document[S, M] // those that were on show, and have yet to be saved
	practice    *document[S, M]   // on show in place of the present one, or nil
	recent      RecentDocuments
	discards    []library.ID // unlisted documents that the trail has forgotten
	used        bool         // whether it has ever held anything but the first state

	loading   *job.Slot
	following *job.Slot
	polling   *job.Ticker
}

// New returns a journal with nothing to undo.
func New[S State, M Move[S], X Settings](env Env, owner Owner[S, X], first S, defaults X) *Journal[S, M, X] {
	j := &Journal[S, M, X]{
		env:       env,
		owner:     owner,
		defaults:  defaults,
		first:     first,
		loading:   env.Jobs.NewSlot(),
		following: env.Jobs.NewSlot(),
		polling:   env.Jobs.NewTicker(),
	}
	j.startOver()
	return j
}

// startOver lets go of every document, and begins one in the first state. It does not tell the owner.
func (j *Journal[S, M, X]) startOver() {
	j.loading.Drop()
	j.present = newDocument[S, M](j.first, library.Entry{})
	j.leftUnsaved = nil
	j.practice = nil
	j.recent = RecentDocuments{}
	j.recent.add(j.present.entry)
	j.discards = nil
	j.used = false
}

// Now returns the present state.
func (j *Journal[S, M, X]) Now() S { return j.shown().history.Now() }

// Record returns a copy of the present document's history.
func (j *Journal[S, M, X]) Record() Record[S, M] { return j.shown().history.Record() }

// Entry returns the present document's entry, without its description.
func (j *Journal[S, M, X]) Entry() library.Entry { return j.shown().entry }

// Collection returns the name of the collection that the present document is in, or "".
func (j *Journal[S, M, X]) Collection() string { return j.shown().collection }

// UpdateEntry changes the present document's entry.
func (j *Journal[S, M, X]) UpdateEntry(change func(*library.Entry)) {
	change(&j.shown().entry)
	j.touch()
}

// UpdateQuietly is Amend for the clock and the grade. Another window need not hear of those.
func (j *Journal[S, M, X]) UpdateQuietly(change func(*library.Entry)) {
	change(&j.shown().entry)
	j.shown().quietlyChanged = true
}

func (j *Journal[S, M, X]) touch() {
	j.shown().entry.Changed = time.Now()
	j.shown().changed = true
	j.used = true
}

// Make makes a move. If the move is refused nothing changes.
func (j *Journal[S, M, X]) Make(move M) error {
	if err := j.shown().history.Do(move); err != nil {
		return err
	}
	j.stepAdded()
	return nil
}

// Replace makes state the present, as a step that can be undone.
func (j *Journal[S, M, X]) Replace(state S) {
	j.shown().history.Replace(state)
	j.stepAdded()
}

func (j *Journal[S, M, X]) stepAdded() {
	j.shown().markUnsavedFrom(j.shown().history.Cursor())
	j.touch()
	if j.practice == nil {
		j.discardHidden(j.recent.forgetLater())
	}
	j.owner.StateChanged()
}

// Seek goes back or forward to a step of the present document's record.
func (j *Journal[S, M, X]) Seek(cursor int) {
	j.shown().history.Seek(cursor)
	j.touch()
	j.owner.StateChanged()
}

// AtStart reports whether the present document has no step to undo.
func (j *Journal[S, M, X]) AtStart() bool { return j.shown().history.Cursor() == 0 }

// AtEnd reports whether the present document has no step to redo.
func (j *Journal[S, M, X]) AtEnd() bool {
	return j.shown().history.Cursor() == j.shown().history.Len()-1
}

// CanUndo reports whether there is a step or a document to go back to.
func (j *Journal[S, M, X]) CanUndo() bool { return !j.AtStart() || j.hasNeighbour(-1) }

// CanRedo reports whether there is a step or a document to go forward to.
func (j *Journal[S, M, X]) CanRedo() bool { return !j.AtEnd() || j.hasNeighbour(1) }

// Undo goes back a step, or from the start of a document to the one before.
func (j *Journal[S, M, X]) Undo() {
	if j.AtStart() {
		j.showNeighbour(-1)
		return
	}
	j.Seek(j.shown().history.Cursor() - 1)
}

// Redo goes forward a step, or from the end of a document to the next.
func (j *Journal[S, M, X]) Redo() {
	if j.AtEnd() {
		j.showNeighbour(1)
		return
	}
	j.Seek(j.shown().history.Cursor() + 1)
}
