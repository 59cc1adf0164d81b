package journal

// This file saves a window's work to the library as it changes.
//
// The window's thread takes each keeper's changes, which costs no more than they do. They are then
// encoded and written in the background, one batch at a time. A keeper holds on to its work until it
// hears that it has been saved, so a failure loses nothing while the window stays open.

import (
	"context"
	"encoding/json"
	"time"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/storage/library"
)

const (
	// delay is the longest that a change waits to be saved, together with any that follow it.
	delay = 200 * time.Millisecond
	// retryDelay is the wait after a failure.
	retryDelay = time.Second
)

// A Saveable holds some of a window's work.
type Saveable interface {
	// Section returns how to come back to the work: switches, and the IDs of its documents.
	Section() (json.RawMessage, error)
	// TakeChanges returns what has changed in its documents since the last call.
	TakeChanges() []Change
	// MarkUnsaved makes all that it holds count as changed, since the library may have lost it.
	MarkUnsaved()
}

// A Resumable is a keeper that can come back to its work.
type Resumable interface {
	Saveable
	// HasUnsavedWork reports whether the user has done anything in it that the library lacks.
	HasUnsavedWork() bool
	// Resume puts saved work on show. If it has unsaved work that stays instead, and Undo leads to the saved.
	Resume(Saved) error
}

// Saved is what the library has of a keeper. The zero value is nothing.
type Saved struct {
	Section  json.RawMessage
	Document *library.Document // the one that was on show, or nil if the library lacks it
}

// A Change is some work on its way to the library.
type Change struct {
	// AddTo is called in the background.
	AddTo func(*library.Batch) error
	// Done is called on the window's thread. It reports whether there is something to save again.
	Done func(library.Refusals, error) (again bool)
}

// A Saver belongs to one window, and is used only on its thread.
type Saver struct {
	library *library.Library
	window  int
	jobs    *job.Runner
	report  func(error)

	parts    map[string]Saveable
	sections map[string]string // each keeper's, as last saved

	timer   *job.Ticker
	write   *write        // the batch that is being written, or nil
	again   bool          // something has changed since that batch was taken
	waiting []func(error) // for the next batch to be written
	held    error         // why nothing may be written for now, or nil
	closed  bool
}

// A write is a batch while it is being written.
type write struct {
	changes  []Change
	sections []library.Section
	waiting  []func(error)

	ended    chan struct{} // closed once the two below are set
	refusals library.Refusals
	err      error
}

// NewSaver returns the saver for the window with a number. report is told how each write went.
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

// Add adds a keeper, whose section has the given name.
func (s *Saver) Add(name string, keeper Saveable) { s.parts[name] = keeper }

// SaveSoon has whatever has changed saved in a moment.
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

// SaveThen saves at once, and then calls done with how that went.
func (s *Saver) SaveThen(done func(error)) {
	s.waiting = append(s.waiting, done)
	s.save()
}

// SaveEverything is for when the library has been repaired, or has started afresh.
func (s *Saver) SaveEverything() {
	clear(s.sections)
	for _, keeper := range s.parts {
		keeper.MarkUnsaved()
	}
	s.SaveSoon()
}

// Hold stops saving until Release, for a reason that SaveThen and Close then give. A window must not
// save before it has read how it was left, or it would write over that.
func (s *Saver) Hold(reason error) { s.held = reason }

// Release lets saving go on, with every section.
func (s *Saver) Release() {
	s.held = nil
	clear(s.sections)
	s.SaveSoon()
}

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
			if s.write == w { // otherwise Close has seen to it
				s.endWrite()
			}
		})
	}()
}

func (s *Saver) beginWrite() *write {
	w := &write{waiting: s.waiting, ended: make(chan struct{})}
	for name, keeper := range s.parts {
		w.changes = append(w.changes, keeper.TakeChanges()...)
		section, err := keeper.Section()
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

// writeBatch may be called in the background.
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

// deliverResult tells the keepers how the write went.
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

func (s *Saver) endWrite() {
	w := s.deliverResult()
	s.report(w.err)

	wasRefused := len(w.refusals.Conflicting)+len(w.refusals.Missing) > 0
	if wasRefused && w.err == nil {
		s.waiting = append(w.waiting, s.waiting...) // the work is safe only after another write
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

// Close saves for the last time, and waits for that.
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
