package ui

// This file brings back the work that the window was left with.
//
// Usually the library has been read before the first frame. If it has not, the window opens on its examples
// and keeps trying to read it. Nothing is saved until that has worked, since saving would write over the
// work that could not be read.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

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

// addTab starts to save a new tab's work, and brings back its old work if the library has been read.
func (a *autosaver) addTab(slot *tabSlot) {
	for _, section := range slot.Sections() {
		a.saver.Add(string(section.Key), section)
	}
	if a.early != nil {
		a.resumeTab(slot, *a.early)
	}
}

// resumeTab brings back the work that was left in a tab. Damage in one tab's work does not affect another's.
func (a *autosaver) resumeTab(slot *tabSlot, r reading) {
	for _, section := range slot.Sections() {
		if err := section.Resume(r.sections[string(section.Key)]); err != nil {
			a.problems = append(a.problems, fmt.Errorf("%s could not be resumed: %w", slot.title, err))
		}
	}
}

// afterResuming brings back the saved work, once every tab has been built. It calls then when the work is back, or
// when the window has to go on without it.
func (a *autosaver) afterResuming(then func()) {
	early := a.early
	a.early = nil
	switch {
	case early == nil:
		a.showWaiting(then)
		a.readLibrary(func(ctx context.Context) reading {
			select {
			case r := <-a.work.first:
				return r
			case <-ctx.Done():
				return reading{err: ctx.Err()}
			}
		})
	case early.err != nil:
		a.readingFailed(early.err)
		then()
	default:
		a.startSaving(*early)
		then()
	}
}

// showWaiting covers the tabs with a dialog. They show their examples, which would look as if the saved work were
// lost.
func (a *autosaver) showWaiting(then func()) {
	const text = "Another program is using your library, or it is taking a while to read. " +
		"Your work will appear here as soon as it can be read."
	a.waiting = &dialog.Dialog{
		Title:      "Waiting for your library",
		Content:    control.NewParagraph(text),
		CloseLabel: "Go on without it",
		Extras:     []fyne.CanvasObject{a.kit.Button("Quit", nil, a.quit)},
		Size:       fyne.NewSize(480, 0),
		OnClosed: func() {
			a.waiting = nil
			a.changed()
			if !a.resumed {
				a.explainFailure()
			}
			then()
		},
	}
	a.setFailure(errStillReading)
	a.dialogs.Show(a.waiting)
	a.changed()
}

func (a *autosaver) stopWaiting() {
	if a.waiting != nil {
		a.waiting.Close()
	}
}

// readLibrary runs a reading in the background, and resumes from it.
func (a *autosaver) readLibrary(read func(context.Context) reading) {
	work := func(ctx context.Context, _ job.Progress) (reading, error) {
		r := read(ctx)
		return r, r.err
	}
	job.Start(a.reading, "", work, func(r reading, err error) {
		if err != nil {
			a.readingFailed(err)
		} else {
			a.resumeLate(r)
		}
	})
}

func (a *autosaver) readingFailed(err error) {
	a.saver.Hold(err)
	isNews := a.failure == nil
	a.setFailure(err)
	if isNews {
		a.explainFailure()
	}

	pause := time.Second
	if errors.Is(err, library.ErrBusy) {
		pause = 0 // the reading itself has waited
	} else {
		a.stopWaiting()
	}
	a.rereading.Start(pause, func() bool {
		a.readLibrary(a.work.read)
		return false
	})
}

// resumeLate brings back saved work in a window that is already on show.
func (a *autosaver) resumeLate(r reading) {
	hadWork := a.tabs.hasUnsavedWork()
	a.problems = append(a.problems, a.appearance.reload(r))
	tab := a.tabs.named(a.appearance.saved.Tab)
	for _, slot := range a.tabs.slots {
		a.resumeTab(slot, r)
	}
	if tab != nil && !hadWork && !a.tabRequested {
		a.tabs.show(tab.name)
	}
	a.changed()

	if a.failure != nil && a.waiting == nil {
		detail := "Your earlier work is back"
		if hadWork {
			detail += ". In a tab that you have used since, Undo leads back to it"
		}
		a.announce(words.Good, "Your work is being saved again", detail)
	}
	a.setFailure(nil)
	a.startSaving(r)
	a.stopWaiting()
}

// startSaving lets the saver write, once every tab has been resumed. It announces any damage or repair.
func (a *autosaver) startSaving(r reading) {
	if err := a.booklet.Resume(r.sections[bookletSection].Section); err != nil {
		a.problems = append(a.problems, fmt.Errorf("the booklet could not be resumed: %w", err))
	}
	a.resumed = true
	a.saver.Release()
	a.work.listen(func() { a.jobs.Post(a.libraryReplaced) })

	message := a.work.takeMessage()
	if problem := errors.Join(append(a.problems, r.damage)...); problem != nil {
		message.Tone = words.Bad
		message.Headline = cmp.Or(message.Headline, "Your saved work could not all be opened")
		message.Detail = sentences(message.Detail, problem.Error())
	}
	a.problems = nil
	if message.Headline != "" {
		a.announce(message.Tone, message.Headline, message.Detail)
	}
	a.started()
}

// libraryReplaced saves again all that the window holds, since the library may have lost some of it.
func (a *autosaver) libraryReplaced() {
	a.saver.SaveEverything()
	if message := a.work.takeMessage(); message.Headline != "" {
		a.announce(message.Tone, message.Headline, message.Detail)
	}
}

// replaceLibrary saves, so that the library that is kept aside is whole, and then runs restore in the background
// with saving held. It calls ended when restore returns, and then shows the work that the library has.
func (a *autosaver) replaceLibrary(restore func(context.Context) (library.Restored, error), ended func()) {
	a.tabs.front.SetShown(false) // a game on show would notice the restore, and save itself over the backup's game

	var after reading
	work := func(ctx context.Context, _ job.Progress) (library.Restored, error) {
		restored, err := restore(ctx)
		if err == nil {
			after = a.work.read(ctx)
		}
		return restored, err
	}
	a.saver.SaveThen(func(error) {
		a.saver.Hold(errors.New("the library is being restored"))
		a.rereading.Stop()
		job.Start(a.reading, "", work, func(restored library.Restored, err error) {
			ended()
			if err != nil {
				a.restoreFailed(err)
			} else {
				a.showRestored(restored, after)
			}
			a.tabs.front.SetShown(true)
		})
	})
}

func (a *autosaver) restoreFailed(err error) {
	if a.resumed {
		a.saver.Release()
	} else {
		a.readingFailed(a.failure)
	}
	a.Warn(err)
}

func (a *autosaver) showRestored(restored library.Restored, r reading) {
	a.resumed = false
	if r.err != nil {
		a.readingFailed(r.err)
		return
	}
	a.setFailure(nil)
	a.announce(words.Good, "Your library has been restored", restored.String())
	a.resumeLate(r)
}
