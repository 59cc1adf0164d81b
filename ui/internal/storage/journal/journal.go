// Package journal gives a tab undo, redo and automatic saving. Every move, undo and opened file goes through
// the tab's [Journal], which records it and then tells the tab's model, so that the picture can follow. A
// [Saver] writes the journals' changes to the library in the background.
//
// A journal works on one document at a time. A document is a history of moves with its entry in the library,
// and each puzzle that is played is a separate document. The journal remembers which documents the tab has
// shown ([RecentDocuments]), so that Undo at the start of one puzzle can go back to the previous puzzle.
package journal

import (
	"time"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/library"
)

// An Env holds the services that a window provides to each of its models.
type Env struct {
	words.Reporter
	Jobs    *job.Runner
	Library *library.Library
	// IsActive reports whether the window has the desktop's focus.
	IsActive func() bool
}

// A State is the content of a document at one moment, such as a board and the rectangles drawn on it.
type State interface {
	Validator
	Describer
}

// A Describer can describe itself for the library's list. Describe is called in the background.
type Describer interface {
	Describe() library.Description
}

// Settings holds what a tab saves but Undo does not change, such as its mode and its camera. It must be a
// struct, because in a file its fields share one JSON object with the history.
type Settings interface {
	Validate() error
}

// An Owner is the model that a journal belongs to.
type Owner[S State, X Settings] interface {
	// Settings returns a copy of the settings that shares no memory with the model. forFile is set if the copy
	// is for a .puzzlebench file, and not for the library.
	Settings(forFile bool) X
	// Resumed is called when the journal has restored the work that the window was last closed with. It must
	// apply the settings and show the present state, since StateChanged is not called.
	Resumed(settings X)
	// Opened is called with the state and the settings from a .puzzlebench file that the user has opened.
	Opened(state S, settings X)
	// StateChanged is called after the present state has changed, whether by a move, an undo or a change of
	// document.
	StateChanged()
}

// A Journal holds a tab's documents, and tracks which of their changes have yet to be saved. S is the tab's
// state, M its move and X its settings. A Journal is used only on the window's thread. It implements [FilePart]
// and [Resumable].
type Journal[S State, M Move[S], X Settings] struct {
	env      Env
	owner    Owner[S, X]
	first    S // the state to show when there is no saved work
	defaults X // the values of settings that saved work leaves out

	present     *document[S, M]
	leftUnsaved []*document[S, M] // earlier documents, kept in memory until they have been saved
	practice    *document[S, M]   // shown in place of the present document, or nil
	recent      RecentDocuments
	discards    []library.ID // hidden documents to delete from the library at the next save
	used        bool         // false until the journal holds anything but the first state

	loading    *job.Slot
	following  *job.Slot
	regrouping *job.Slot
	polling    *job.Ticker
}

// New returns a journal with nothing to undo.
func New[S State, M Move[S], X Settings](env Env, owner Owner[S, X], first S, defaults X) *Journal[S, M, X] {
	j := &Journal[S, M, X]{
		env:        env,
		owner:      owner,
		defaults:   defaults,
		first:      first,
		loading:    env.Jobs.NewSlot(),
		following:  env.Jobs.NewSlot(),
		regrouping: env.Jobs.NewSlot(),
		polling:    env.Jobs.NewTicker(),
	}
	j.startOver()
	return j
}

// startOver forgets every document, and begins a new one in the first state. It does not tell the owner.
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

// Entry returns the present document's entry. Its Description is not kept up to date: use the state's Describe.
func (j *Journal[S, M, X]) Entry() library.Entry { return j.shown().entry }

// Collection returns the name of the collection that the present document is in, or "".
func (j *Journal[S, M, X]) Collection() string { return j.shown().collection }

// UpdateEntry changes the present document's entry, for example to count a hint. Undo does not take that back.
func (j *Journal[S, M, X]) UpdateEntry(change func(*library.Entry)) {
	change(&j.shown().entry)
	j.touch()
}

// UpdateQuietly changes the entry's clock or grade, and must change nothing else. Saving that does not give the
// document a new revision, so a running clock does not make other windows reload the game or conflict with it.
func (j *Journal[S, M, X]) UpdateQuietly(change func(*library.Entry)) {
	change(&j.shown().entry)
	j.shown().quietlyChanged = true
}

// touch records that the shown document has changed and needs saving.
func (j *Journal[S, M, X]) touch() {
	j.shown().entry.Changed = time.Now()
	j.shown().changed = true
	j.used = true
}

// Make applies a move to the present state. If the move returns an error, nothing changes.
func (j *Journal[S, M, X]) Make(move M) error {
	if err := j.shown().history.take(Step[S, M]{Move: &move, At: j.clock()}); err != nil {
		return err
	}
	j.stepAdded()
	return nil
}

// Replace makes state the present state, as a step that can be undone.
func (j *Journal[S, M, X]) Replace(state S) {
	j.shown().history.push(Step[S, M]{State: &state, At: j.clock()}, state)
	j.stepAdded()
}

// clock returns what the clock of the present game shows, or nil if the document is not a game that is being played.
func (j *Journal[S, M, X]) clock() *int {
	if !j.Entry().Started {
		return nil
	}
	return new(j.Entry().Seconds)
}

func (j *Journal[S, M, X]) stepAdded() {
	j.shown().markUnsavedFrom(j.shown().history.Cursor())
	j.touch()
	if j.practice == nil {
		j.discardHidden(j.recent.forgetLater())
	}
	j.owner.StateChanged()
}

// Seek undoes or redoes steps until the present one is the step at index cursor of [Journal.Record].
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

// Undo takes back a step. At the start of a document, it shows the previous document instead.
func (j *Journal[S, M, X]) Undo() {
	if j.AtStart() {
		j.showNeighbour(-1)
		return
	}
	j.Seek(j.shown().history.Cursor() - 1)
}

// Redo makes an undone step again. At the end of a document, it shows the next document instead.
func (j *Journal[S, M, X]) Redo() {
	if j.AtEnd() {
		j.showNeighbour(1)
		return
	}
	j.Seek(j.shown().history.Cursor() + 1)
}
