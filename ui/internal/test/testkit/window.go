// Package testkit stands in for the window in the tests of the packages that do not use Fyne.
package testkit

import (
	"testing"
	"time"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// A Window runs jobs, with the test's goroutine as its thread, and remembers what it is told.
// It implements [words.Reporter].
type Window struct {
	Jobs    *job.Runner
	Library *library.Library
	Said    string
	Warning error
	// Minimised is for a test to set.
	Minimised bool

	t      testing.TB
	posted chan func()
}

const sectionName = "tab"

// NewWindow returns a window with a library of its own, whose jobs end with the test.
func NewWindow(t testing.TB) *Window { return NewWindowIn(t, t.TempDir()) }

// NewWindowIn is NewWindow with the library in a folder.
func NewWindowIn(t testing.TB, folder string) *Window {
	w := &Window{t: t, posted: make(chan func(), 4096)}
	w.Jobs = &job.Runner{
		Post:       func(f func()) { w.posted <- f },
		OnProgress: func() {},
	}
	w.Library = library.In(folder)
	t.Cleanup(w.Library.Close)
	t.Cleanup(w.Jobs.Close)
	return w
}

// Env returns what a model needs of the window.
func (w *Window) Env() journal.Env {
	return journal.Env{Reporter: w, Jobs: w.Jobs, Library: w.Library, IsActive: func() bool { return !w.Minimised }}
}

// Save saves a part's changes as window number 1, and returns how that went.
func (w *Window) Save(part journal.Saveable) error {
	saver := journal.NewSaver(w.Library, 1, w.Jobs, func(error) {})
	saver.Add(sectionName, part)
	return saver.Close()
}

// Resume brings back what Save has saved.
func (w *Window) Resume(part journal.Resumable) {
	w.t.Helper()
	sections, err := journal.ReadWindow(w.t.Context(), w.Library, 1)
	if err != nil {
		w.t.Fatal(err)
	}
	if err := part.Resume(sections[sectionName]); err != nil {
		w.t.Fatal(err)
	}
}

// Say implements [words.Reporter].
func (w *Window) Say(_ words.Tone, text string) { w.Said = text }

// Warn implements [words.Reporter].
func (w *Window) Warn(err error) { w.Warning = err }

// Until runs what is posted until a condition holds.
func (w *Window) Until(condition func() bool) {
	w.t.Helper()
	giveUp := time.After(2 * time.Minute)
	for !condition() {
		select {
		case f := <-w.posted:
			f()
		case <-giveUp:
			w.t.Fatal("gave up waiting")
		}
	}
}

// Settle waits for every job to deliver.
func (w *Window) Settle() {
	w.t.Helper()
	w.Until(w.Jobs.Idle)
}

// Pass runs what is posted for a length of time. Call it only under testing/synctest, where that takes none.
func (w *Window) Pass(d time.Duration) {
	w.t.Helper()
	timer := w.Jobs.NewTicker()
	timer.Start(d, func() bool { return false })
	w.Until(func() bool { return !timer.Running() })
}
