package ui

import (
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

// A quitter closes the window, but only once the files that are being written are done and the work is saved,
// or the user has agreed to lose them.
type quitter struct {
	services
	tabs  *tabSet
	files *fileWriter
	saver *journal.Saver
	quit  func()

	state quitState
}

// A quitState is how far a request to quit has come. The zero value is no request.
type quitState struct {
	requested bool
	waiting   *dialog.Dialog // for files to be written, or nil
	// The user has agreed to quit without the files that are being written, or without the unsaved work.
	withoutFiles, withoutWork bool
}

// request is File > Quit, and the window's own close button.
func (q *quitter) request() {
	if q.state.requested {
		return
	}
	q.state.requested = true
	if len(q.files.writing) > 0 {
		q.waitForFiles()
		return
	}
	q.saveAndQuit()
}

func (q *quitter) waitForFiles() {
	name := words.Printable(filepath.Base(q.files.writing[0]))
	text := fmt.Sprintf("%s is still being written. Puzzlebench will quit as soon as it is done.", name)
	q.state.waiting = q.ask("Finishing a file", text, "Quit without it", func() {
		q.state.withoutFiles = true
		q.saveAndQuit()
	})
}

// fileWritten goes on with a request that is waiting for files. A failed write withdraws the request, so that
// the user can read the error.
func (q *quitter) fileWritten(err error) {
	waiting := q.state.waiting
	if waiting == nil || err == nil && len(q.files.writing) > 0 {
		return
	}
	waiting.Close()
	if err == nil {
		q.request()
	}
}

func (q *quitter) saveAndQuit() {
	q.saver.SaveThen(func(err error) {
		if err == nil || !q.tabs.hasUnsavedWork() {
			q.quit()
			return
		}
		text := words.Sentence(words.Printable(err.Error())) + "\n\n" +
			"If you quit now, what you have done since the last save is lost. File > Save can keep it somewhere else."
		q.ask("Your work is not saved", text, "Quit and lose it", func() {
			q.state.withoutWork = true
			q.quit()
		})
	})
}

// ask shows a dialog in which only the button with the label quits. Enter and Esc both withdraw the request,
// and with it whatever the user had agreed to lose.
func (q *quitter) ask(title, text, label string, quit func()) *dialog.Dialog {
	d := &dialog.Dialog{
		Title:      title,
		Content:    control.NewParagraph(text),
		CloseLabel: "Do not quit",
		Size:       fyne.NewSize(480, 0),
		OnClosed:   func() { q.state = quitState{} },
	}
	d.Extras = []fyne.CanvasObject{q.kit.Button(label, nil, func() {
		d.OnClosed = nil // the request stands
		d.Close()
		q.state.waiting = nil
		quit()
	})}
	q.dialogs.Show(d)
	return d
}
