package ui

// This file brings back the work that the window was left with.
//
// Usually the library has been read before the first frame. If it has not, the window opens on its examples
// and keeps trying to read it. Nothing is saved until that has worked, since saving would write over the
// work that could not be read.

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

var errStillReading = errors.New("the library is still being read")

// resuming is the state of bringing the saved work back.
type resuming struct {
	resumed  bool           // the library has been read, so the window may save
	early    *reading       // what was read before the first frame, until every tab has been built
	problems []error        // in the saved work, to be told together
	waiting  *dialog.Dialog // says that the window is waiting for the library, or is nil
	// tabRequested is set if the command line named a tab, which then stays in front.
	tabRequested bool

	reading   *job.Slot
	rereading *job.Ticker
}

// keepWork sets up saving, and takes the window's own section from an early reading, which may be nil.
func (w *window) keepWork(work *savedWork, early *reading) {
	w.work = work
	w.resuming = resuming{early: early, reading: w.jobs.NewSlot(), rereading: w.jobs.NewTicker()}
	w.saver = journal.NewSaver(work.library, work.number, w.jobs, w.reportSaving)
	w.saver.Keep(windowSection, windowKeeper{w})
	w.saver.Hold(errStillReading)
	if early != nil {
		w.readWindowSection(*early)
	}
}

func (w *window) readWindowSection(r reading) {
	if saved, found := r.sections[windowSection]; found {
		w.saved = savedWindow{}
		w.problems = append(w.problems, json.Unmarshal(saved.Section, &w.saved))
	}
}

// keepTab has a new tab's work saved, and brings back any that was read early.
func (w *window) keepTab(slot *tabSlot) {
	for _, section := range slot.Sections() {
		w.saver.Keep(string(section.Key), section)
	}
	if w.early != nil {
		w.resumeTab(slot, *w.early)
	}
}

// resumeTab brings back the work that was left in a tab, whatever is wrong with that of others.
func (w *window) resumeTab(slot *tabSlot, r reading) {
	for _, section := range slot.Sections() {
		if err := section.Resume(r.sections[string(section.Key)]); err != nil {
			w.problems = append(w.problems, fmt.Errorf("%s could not be resumed: %w", slot.title, err))
		}
	}
}

// afterResuming is called once every tab has been built. It calls then when the saved work is back, or
// the window has to go on without it.
func (w *window) afterResuming(then func()) {
	early := w.early
	w.early = nil
	switch {
	case early == nil:
		w.showWaiting(then)
		w.readLibrary(func(ctx context.Context) reading {
			select {
			case r := <-w.work.first:
				return r
			case <-ctx.Done():
				return reading{err: ctx.Err()}
			}
		})
	case early.err != nil:
		w.readingFailed(early.err)
		then()
	default:
		w.startSaving(*early)
		then()
	}
}

// showWaiting covers the examples, which would look as if the saved work had gone.
func (w *window) showWaiting(then func()) {
	const text = "Another program is using your library, or it is taking a while to read. " +
		"Your work will appear here as soon as it can be read."
	w.waiting = &dialog.Dialog{
		Title:      "Waiting for your library",
		Content:    control.NewParagraph(text),
		CloseLabel: "Go on without it",
		Extras:     []fyne.CanvasObject{w.kit.Button("Quit", nil, w.requestQuit)},
		Size:       fyne.NewSize(480, 0),
		OnClosed: func() {
			w.waiting = nil
			w.RefreshStatus()
			if !w.resumed {
				w.explainSaveFailure()
			}
			then()
		},
	}
	w.setSaveFailure(errStillReading)
	w.ShowDialog(w.waiting)
	w.RefreshStatus()
}

func (w *window) stopWaiting() {
	if w.waiting != nil {
		w.waiting.Close()
	}
}

// readLibrary runs a reading in the background, and resumes from it.
func (w *window) readLibrary(read func(context.Context) reading) {
	work := func(ctx context.Context, _ job.Progress) (reading, error) {
		r := read(ctx)
		return r, r.err
	}
	job.Start(w.reading, "", work, func(r reading, err error) {
		if err != nil {
			w.readingFailed(err)
		} else {
			w.resumeLate(r)
		}
	})
}

func (w *window) readingFailed(err error) {
	w.saver.Hold(err)
	isNews := w.saveFailure == nil
	w.setSaveFailure(err)
	if isNews {
		w.explainSaveFailure()
	}

	pause := time.Second
	if errors.Is(err, library.ErrBusy) {
		pause = 0 // the reading itself has waited
	} else {
		w.stopWaiting()
	}
	w.rereading.Start(pause, func() bool {
		w.readLibrary(w.work.read)
		return false
	})
}

// resumeLate brings back saved work in a window that is already on show.
func (w *window) resumeLate(r reading) {
	hadWork := w.hasUnsavedWork()
	textScale := w.textScale()
	w.readWindowSection(r)
	tab := w.tabNamed(w.saved.Tab)
	w.updateTheme()
	if w.textScale() != textScale {
		w.applyTheme()
	}
	if !w.presenting {
		w.native.Resize(w.saved.size())
	}
	for _, slot := range w.tabs {
		w.resumeTab(slot, r)
	}
	if tab != nil && !hadWork && !w.tabRequested {
		w.show(tab.name)
	}
	w.Changed()

	if w.saveFailure != nil && w.waiting == nil {
		detail := "Your earlier work is back"
		if hadWork {
			detail += ". In a tab that you have used since, Undo leads back to it"
		}
		w.announce(words.Good, "Your work is being saved again", detail)
	}
	w.setSaveFailure(nil)
	w.startSaving(r)
	w.stopWaiting()
}

// startSaving is called once every tab has been resumed. It tells of anything amiss.
func (w *window) startSaving(r reading) {
	w.resumed = true
	w.saver.Release()
	w.work.listen(func() { w.jobs.Post(w.libraryReplaced) })

	message := w.work.takeMessage()
	if problem := errors.Join(append(w.problems, r.damage)...); problem != nil {
		message.Tone = words.Bad
		message.Headline = cmp.Or(message.Headline, "Your saved work could not all be opened")
		message.Detail = sentences(message.Detail, problem.Error())
	}
	w.problems = nil
	if message.Headline != "" {
		w.announce(message.Tone, message.Headline, message.Detail)
	}
	w.lookAfterLibrary()
}

// libraryReplaced saves again all that the window holds, since the library may have lost some of it.
func (w *window) libraryReplaced() {
	w.saver.SaveEverything()
	if message := w.work.takeMessage(); message.Headline != "" {
		w.announce(message.Tone, message.Headline, message.Detail)
	}
}
