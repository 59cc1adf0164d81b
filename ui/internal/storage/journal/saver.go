package journal

// This file saves a window's work to the library as it changes. The work is divided into parts, such as the
// journal of each tab, and each part implements [Saveable].
//
// A save has three stages. On the window's thread, the saver asks each part for its changes, which is quick
// because nothing is encoded yet. In the background, it encodes them and writes them as one batch. Back on the
// window's thread, it tells each part the result. Only one batch is written at a time.
//
// A part keeps its changes until it is told that they were saved. If a write fails, the part offers them again,
// so nothing is lost as long as the window stays open.

import (
	"context"
	"encoding/json"
	"time"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/storage/library"
)

const (
	// delay is how long a change waits to be saved, so that the changes that follow it can share its write.
	delay = 200 * time.Millisecond
	// retryDelay is the wait after a failure.
	retryDelay = time.Second
)

// A Saveable is a part of a window's work that a [Saver] saves, such as a tab's journal.
type Saveable interface {
	// Section returns the JSON from which the part can be restored: its settings, and the IDs of its documents.
	Section() (json.RawMessage, error)
	// TakeChanges returns the changes to the part's documents since the last call.
	TakeChanges() []Change
	// MarkUnsaved makes the next TakeChanges return everything that the part holds in memory. It is called when
	// the library may have lost what was saved.
	MarkUnsaved()
}

// A Resumable is a [Saveable] that can be restored when the window next opens.
type Resumable interface {
	Saveable
	// HasUnsavedWork reports whether the user has done anything in the part that is not yet in the library.
	HasUnsavedWork() bool
	// Resume shows the saved work. If the user has already done new work, as they can while the library is
	// locked, the new work stays on screen and Undo leads back to the saved work.
	Resume(Saved) error
}

// Saved is what the library holds for one part of a window. The zero value means that nothing was saved.
type Saved struct {
	Section  json.RawMessage
	Document *library.Document // the document that was shown, or nil if the library lacks it
}

// A Change is a piece of work that is waiting to be written to the library.
type Change struct {
	// AddTo encodes the change and adds it to a batch. It is called in the background.
	AddTo func(*library.Batch) error
	// Done is called on the window's thread with the result of the write. It reports whether the change must be
	// saved again.
	Done func(library.Refusals, error) (again bool)
}

// A Saver saves the work of one window. It is used only on that window's thread.
type Saver struct {
	library *library.Library
	window  int
	jobs    *job.Runner
	report  func(error)

	parts    map[string]Saveable
	sections map[string]string // the section of each part, as it was last saved

	timer   *job.Ticker
	write   *write        // the batch that is being written, or nil
	again   bool          // another write is needed when that one ends
	waiting []func(error) // callbacks of SaveThen, to call when the next batch has been written
	held    error         // the reason that was given to Hold, or nil
	closed  bool
}

// A write holds one batch, and the result of writing it.
type write struct {
	changes  []Change
	sections []library.Section
	waiting  []func(error)

	ended    chan struct{} // closed once refusals and err are set
	refusals library.Refusals
	err      error
}

// NewSaver returns the saver for a window, whose number is from [library.Library.ClaimWindow]. report is called
// after each write, with nil if it succeeded.
func NewSaver(lib *library.Library, window int, jobs *job.Runner, report func(error)) *Saver {
	return &Saver{
		library:  lib,
		window:   window,
		jobs:     jobs,
		report:   report,
		parts:    map[string]Saveable{},
		sections: map[string]string{},
		timer:    jobs.NewTicker(),
	}
}

// Add registers a part to be saved. name is the key of its section in the library.
func (s *Saver) Add(name string, part Saveable) { s.parts[name] = part }

// SaveSoon schedules a save of whatever has changed. Call it after every change.
func (s *Saver) SaveSoon() { s.saveAfter(delay) }

func (s *Saver) saveAfter(wait time.Duration) {
	if s.closed || s.timer.Running() {
		return
	}
	s.timer.Start(wait, func() bool {
		s.save()
		return false
	})
}

// SaveThen starts saving at once. It calls done when all the changes so far are in the library, or saving has
// failed.
func (s *Saver) SaveThen(done func(error)) {
	s.waiting = append(s.waiting, done)
	s.save()
}

// SaveEverything schedules a save of all the work in memory, even if it has not changed. Call it when the
// library has been repaired or replaced, and so may lack work that was saved before.
func (s *Saver) SaveEverything() {
	clear(s.sections)
	for _, part := range s.parts {
		part.MarkUnsaved()
	}
	s.SaveSoon()
}

// Hold suspends saving until [Saver.Release]. Meanwhile SaveThen and Close fail with reason. A window holds its
// saver until it has read its saved work, which it would otherwise overwrite.
func (s *Saver) Hold(reason error) { s.held = reason }

// Release ends a Hold, and schedules a save of every part's section and changes.
func (s *Saver) Release() {
	s.held = nil
	clear(s.sections)
	s.SaveSoon()
}

// save starts a write in the background. If one is under way, it arranges for another to follow.
func (s *Saver) save() {
	if s.closed {
		return
	}
	if s.write != nil {
		s.again = true
		return
	}
	if s.held != nil {
		waiting := s.waiting
		s.waiting = nil
		for _, done := range waiting {
			done(s.held)
		}
		return
	}
	w := s.beginWrite()
	go func() {
		s.writeBatch(w)
		s.jobs.Post(func() {
			if s.write == w { // otherwise Close has already handled the result
				s.endWrite()
			}
		})
	}()
}

// beginWrite collects the parts' changes, and those of their sections that differ from what was last saved.
func (s *Saver) beginWrite() *write {
	w := &write{waiting: s.waiting, ended: make(chan struct{})}
	for name, part := range s.parts {
		w.changes = append(w.changes, part.TakeChanges()...)
		section, err := part.Section()
		if err != nil {
			w.err = err
		} else if string(section) != s.sections[name] {
			s.sections[name] = string(section)
			w.sections = append(w.sections, library.Section{Window: s.window, Name: name, JSON: section})
		}
	}
	s.write = w
	s.waiting = nil
	s.again = false
	return w
}

// writeBatch encodes w's changes and saves them in one transaction. It is safe to call in the background.
func (s *Saver) writeBatch(w *write) {
	defer close(w.ended)
	if w.err != nil || len(w.changes)+len(w.sections) == 0 {
		return
	}
	batch := library.Batch{Sections: w.sections}
	for _, change := range w.changes {
		w.err = change.AddTo(&batch)
		if w.err != nil {
			return
		}
	}
	w.refusals, w.err = s.library.Save(context.Background(), batch)
}

// deliverResult tells the parts the result of the current write, which must have ended, and returns that write.
func (s *Saver) deliverResult() *write {
	w := s.write
	s.write = nil
	for _, change := range w.changes {
		if again := change.Done(w.refusals, w.err); again {
			s.again = true
		}
	}
	if w.err != nil {
		for _, section := range w.sections {
			delete(s.sections, section.Name)
		}
	}
	return w
}

// endWrite reports the result of a background write, and starts or schedules the next write if one is needed.
func (s *Saver) endWrite() {
	w := s.deliverResult()
	s.report(w.err)

	wasRefused := len(w.refusals.Conflicting)+len(w.refusals.Missing) > 0
	if wasRefused && w.err == nil {
		// The library refused some changes, so the callers of SaveThen must wait for the write that saves them.
		s.waiting = append(w.waiting, s.waiting...)
		w.waiting = nil
	}
	switch {
	case len(s.waiting) > 0, s.again && w.err == nil:
		s.save()
	case w.err != nil:
		s.saveAfter(retryDelay)
	}
	for _, done := range w.waiting {
		done(w.err)
	}
}

// Close saves the remaining changes, and blocks until they are written. Nothing is saved after that.
func (s *Saver) Close() error {
	if s.closed {
		return nil
	}
	s.closed = true
	s.timer.Stop()
	if s.write != nil {
		<-s.write.ended
		s.deliverResult()
	}
	if s.held != nil {
		return s.held
	}
	for {
		s.writeBatch(s.beginWrite())
		w := s.deliverResult()
		if w.err != nil || !s.again {
			return w.err
		}
	}
}
