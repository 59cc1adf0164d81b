package ui

// This file closes the window only once the files that are being written are done and the work is
// saved, or the user has said to do without.

import (
	"fmt"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

// quitting is the state of a request to quit. The zero value is none.
type quitting struct {
	requested bool
	waiting   *dialog.Dialog // for files to be written, or nil
	// The user has agreed to quit without the files that are being written, or without the unsaved work.
	withoutFiles, withoutWork bool
}

// requestQuit is File > Quit, and the window's own close button.
func (w *window) requestQuit() {
	if w.quitting.requested {
		return
	}
	w.quitting.requested = true
	if len(w.writing) > 0 {
		w.waitForFiles()
		return
	}
	w.saveAndQuit()
}

func (w *window) waitForFiles() {
	name := words.Printable(filepath.Base(w.writing[0]))
	text := fmt.Sprintf("%s is still being written. Puzzlebench will quit as soon as it is done.", name)
	w.quitting.waiting = w.askToQuit("Finishing a file", text, "Quit without it", func() {
		w.quitting.withoutFiles = true
		w.saveAndQuit()
	})
}

// fileWritten goes on with a request to quit that is waiting for files. A failure calls it off, so
// that its message can be read.
func (w *window) fileWritten(err error) {
	waiting := w.quitting.waiting
	if waiting == nil || err == nil && len(w.writing) > 0 {
		return
	}
	waiting.Close()
	if err == nil {
		w.requestQuit()
	}
}

func (w *window) saveAndQuit() {
	w.saver.SaveThen(func(err error) {
		if err == nil || !w.hasUnsavedWork() {
			w.quit()
			return
		}
		text := words.Sentence(words.Printable(err.Error())) + "\n\n" +
			"If you quit now, what you have done since the last save is lost. File > Save can keep it somewhere else."
		w.askToQuit("Your work is not saved", text, "Quit and lose it", func() {
			w.quitting.withoutWork = true
			w.quit()
		})
	})
}

// askToQuit shows a dialog in which both Enter and Esc stay. Only its own button quits. Staying withdraws
// the request, with all that the user had agreed to do without.
func (w *window) askToQuit(title, text, label string, quit func()) *dialog.Dialog {
	d := &dialog.Dialog{
		Title:      title,
		Content:    control.NewParagraph(text),
		CloseLabel: "Do not quit",
		Size:       fyne.NewSize(480, 0),
		OnClosed:   func() { w.quitting = quitting{} },
	}
	d.Extras = []fyne.CanvasObject{w.kit.Button(label, nil, func() {
		d.OnClosed = nil // the request stands
		d.Close()
		w.quitting.waiting = nil
		quit()
	})}
	w.ShowDialog(d)
	return d
}

// finishFiles gives the files that are being written some time, when the program is told to stop and
// cannot ask.
func (w *window) finishFiles() {
	const longestWait = 20 * time.Second
	if w.quitting.withoutFiles {
		return
	}
	done := make(chan struct{})
	go func() {
		w.writers.Wait()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(longestWait):
	}
}
