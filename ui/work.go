package ui

// This file keeps the window's work in the library as it changes, and says so when that fails.

import (
	"encoding/json"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

const windowSection = "window"

// savedWindow is the window's own section.
type savedWindow struct {
	Tab    library.KindID `json:"tab"`
	Width  float32        `json:"width"`
	Height float32        `json:"height"`
	// Dark is missing while the theme follows the system's.
	Dark     *bool    `json:"dark,omitempty"`
	TextSize textSize `json:"textSize,omitempty"`
}

// size returns the saved size if it is a sensible one, and otherwise the size of a first start.
func (s savedWindow) size() fyne.Size {
	const smallest, largest = 300, 16_384
	if min(s.Width, s.Height) < smallest || max(s.Width, s.Height) > largest {
		return fyne.NewSize(1120, 740)
	}
	return fyne.NewSize(s.Width, s.Height)
}

// A windowKeeper implements [journal.Saveable] for the window's own section.
type windowKeeper struct{ *window }

func (w windowKeeper) Section() (json.RawMessage, error) {
	w.rememberSize()
	w.saved.Tab = w.front.name
	return json.Marshal(w.saved)
}

func (windowKeeper) TakeChanges() []journal.Change { return nil }

func (windowKeeper) MarkUnsaved() {}

func (w *window) SaveSoon() { w.saver.SaveSoon() }

// hasUnsavedWork reports whether the user has done anything in a tab that the library lacks.
func (w *window) hasUnsavedWork() bool {
	for _, section := range w.allSections() {
		if section.HasUnsavedWork() {
			return true
		}
	}
	return false
}

// reportSaving tells of the first of a run of failures, and of the success that ends it. In between,
// a sign stays on the status line.
func (w *window) reportSaving(err error) {
	wasFailing := w.saveFailure != nil
	w.setSaveFailure(err)
	switch {
	case err != nil && !wasFailing:
		w.explainSaveFailure()
	case err == nil && wasFailing:
		w.announce(words.Good, "Your work is being saved again", "")
	}
}

func (w *window) setSaveFailure(err error) {
	w.saveFailure = err
	w.statusLine.setUnsaved(err != nil)
}

func (w *window) explainSaveFailure() {
	if w.saveFailure == nil {
		return
	}
	headline := "Your work is not being saved"
	if !w.resumed {
		headline = "Your library cannot be read, so your work is not being saved"
	}
	const advice = ". Your work stays in this window until it can be saved, and File > Save keeps it somewhere else"
	w.announce(words.Bad, headline, w.saveFailure.Error()+advice)
}
