package ui

// This file keeps the window's work in the library as it changes, and brings it back.

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/cli"
	"puzzlebench/ui/internal/app/autosave"
	"puzzlebench/ui/internal/app/importer"
	"puzzlebench/ui/internal/app/job"
	"puzzlebench/ui/internal/app/library"
	"puzzlebench/ui/internal/app/status"
)

const windowSection = "window"

// savedWindow is the window's own section.
type savedWindow struct {
	Tab    cli.Tab `json:"tab"`
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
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

// savedWork is the library, and what a window finds in it as it starts.
type savedWork struct {
	library  *library.Library
	number   int
	release  func()
	sections map[string]json.RawMessage
	damage   []error // in what has been read so far
	setAside error   // why the library has started afresh, if it has
}

// openSavedWork opens the library in a folder, which is "" if there is none. It needs no window, and
// so can run while one is being made.
func openSavedWork(folder string) *savedWork {
	ctx := context.Background()
	s := &savedWork{library: library.In(folder)}
	s.library.OnReplaced = func(why error) { s.setAside = why }
	s.number, s.release = s.library.ClaimWindow()

	damage, err := importer.Version1(ctx, s.library)
	if damage != nil {
		s.damage = append(s.damage, fmt.Errorf("%w. The rest is in the library, and the file is as it was", damage))
	}
	if err != nil {
		s.damage = append(s.damage, fmt.Errorf("earlier work could not be brought in, and is left as it was: %w", err))
	}
	s.sections, _ = s.library.Sections(ctx, s.number) // the first save reports a failure
	return s
}

func (s *savedWork) close() {
	s.library.Close()
	s.release()
}

// keepWork starts saving, and reads how the window was left.
func (w *window) keepWork(work *savedWork) {
	w.work = work
	w.saver = autosave.New(work.library, work.number, w.jobs, w.reportSaving)
	w.saver.Keep(windowSection, windowKeeper{w})
	work.library.OnReplaced = func(why error) {
		w.jobs.Post(func() { w.libraryReplaced(why) })
	}
	if section, found := work.sections[windowSection]; found {
		work.damage = append(work.damage, json.Unmarshal(section, &w.saved))
	}
}

// A windowKeeper implements [autosave.Keeper] for the window's own section.
type windowKeeper struct{ *window }

func (w windowKeeper) Section() (json.RawMessage, error) {
	w.rememberSize()
	w.saved.Tab = w.front.name
	return json.Marshal(w.saved)
}

func (windowKeeper) TakeChanges() []autosave.Change { return nil }

func (windowKeeper) MarkUnsaved() {}

// resume brings back the work that was left in a tab, whatever is wrong with that of others.
func (w *window) resume(slot *tabSlot) {
	for _, section := range slot.Sections() {
		w.saver.Keep(string(section.Key), section)
		saved, found := w.work.sections[string(section.Key)]
		if !found {
			continue
		}
		if err := section.Resume(context.Background(), saved); err != nil {
			w.work.damage = append(w.work.damage, fmt.Errorf("%s could not be resumed: %w", slot.title, err))
		}
	}
}

// reportResuming tells of anything amiss, once every tab has been resumed, and has the rest of the
// library checked.
func (w *window) reportResuming() {
	damage := errors.Join(w.work.damage...)
	switch {
	case w.work.setAside != nil:
		w.libraryReplaced(errors.Join(w.work.setAside, damage))
	case damage != nil:
		w.announce(status.Bad, "Your saved work could not all be opened", damage.Error())
	}

	lib := w.work.library
	verify := func(ctx context.Context, _ job.Progress) (struct{}, error) { return struct{}{}, lib.Verify(ctx) }
	job.Start(w.jobs.NewSlot(), "", verify, func(struct{}, error) {}) // damage comes to libraryReplaced
}

func (w *window) libraryReplaced(why error) {
	w.saver.SaveEverything()
	if why != nil {
		w.announce(status.Bad, "Your library could not be opened", why.Error())
	}
}

func (w *window) SaveSoon() { w.saver.SaveSoon() }

// reportSaving tells of the first of a run of failures, and of the success that ends it. In between,
// a sign stays on the status line.
func (w *window) reportSaving(err error) {
	wasFailing := w.saveFailure != nil
	w.saveFailure = err
	w.statusLine.setUnsaved(err != nil)
	switch {
	case err != nil && !wasFailing:
		w.explainSaveFailure()
	case err == nil && wasFailing:
		w.announce(status.Good, "Your work is being saved again", "")
	}
}

func (w *window) explainSaveFailure() {
	if w.saveFailure == nil {
		return
	}
	const advice = ". You can go on, and use File > Save to keep it somewhere else"
	w.announce(status.Bad, "Your work is not being saved", w.saveFailure.Error()+advice)
}
