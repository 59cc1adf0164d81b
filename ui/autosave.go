package ui

import (
	"encoding/json"
	"errors"

	"puzzlebench/ui/internal/collection/booklet"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/journal"
)

const windowSection = "window"

var errStillReading = errors.New("the library is still being read")

// An autosaver keeps the window's work in the library as it changes, and says so when that fails.
// It saves nothing until it has brought back the work that the window was left with: see resume.go.
type autosaver struct {
	services
	tabs       *tabSet
	appearance *appearance
	booklet    *booklet.Composer
	work       *savedWork
	// started is called when saving starts, and quit by a button of the dialog that waits for the library.
	started, quit func()

	saver   *journal.Saver
	failure error // of the last attempt to save or to read
	resuming
}

// newAutosaver loads the window's appearance from early, which is nil if the library has yet to be read.
func newAutosaver(
	s services, tabs *tabSet, appearance *appearance, composer *booklet.Composer, work *savedWork, early *reading,
) *autosaver {
	a := &autosaver{services: s, tabs: tabs, appearance: appearance, booklet: composer, work: work}
	a.resuming = resuming{early: early, reading: s.jobs.NewSlot(), rereading: s.jobs.NewTicker()}
	a.saver = journal.NewSaver(work.library, work.number, s.jobs, a.reportSaving)
	a.saver.Add(windowSection, windowState{appearance: appearance, tabs: tabs})
	a.saver.Add(bookletSection, composer)
	a.saver.Hold(errStillReading)
	if early != nil {
		a.problems = append(a.problems, appearance.load(*early))
	}
	return a
}

// close saves for the last time.
func (a *autosaver) close() error {
	a.rereading.Stop()
	return a.saver.Close()
}

// A windowState implements [journal.Saveable] for the window's own section.
type windowState struct {
	appearance *appearance
	tabs       *tabSet
}

func (s windowState) Section() (json.RawMessage, error) {
	s.appearance.rememberSize()
	s.appearance.saved.Tab = s.tabs.front.name
	return json.Marshal(s.appearance.saved)
}

func (windowState) TakeChanges() []journal.Change { return nil }

func (windowState) MarkUnsaved() {}

// reportSaving announces the first of several failures in a row, and the success that ends them.
// In between, the status line shows "Not saved".
func (a *autosaver) reportSaving(err error) {
	wasFailing := a.failure != nil
	a.setFailure(err)
	switch {
	case err != nil && !wasFailing:
		a.explainFailure()
	case err == nil && wasFailing:
		a.announce(words.Good, "Your work is being saved again", "")
	}
}

func (a *autosaver) setFailure(err error) {
	a.failure = err
	a.statusLine.setUnsaved(err != nil)
}

func (a *autosaver) explainFailure() {
	if a.failure == nil {
		return
	}
	headline := "Your work is not being saved"
	if !a.resumed {
		headline = "Your library cannot be read, so your work is not being saved"
	}
	const advice = ". Your work stays in this window until it can be saved, and File > Save keeps it somewhere else"
	a.announce(words.Bad, headline, a.failure.Error()+advice)
}
