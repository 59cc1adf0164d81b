package ui

// This file is the part of [host.Host] that has no file of its own.

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/printing"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/widget/chooser"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
	"puzzlebench/ui/internal/widget/page"
)

func (w *window) Kit() *control.Kit { return w.kit }

func (w *window) Env() journal.Env {
	return journal.Env{Reporter: w, Jobs: w.jobs, Library: w.work.library, IsActive: w.isActive}
}

func (w *window) isActive() bool { return !w.inBackground }

// followFocus keeps inBackground true while another window has the focus. Fyne does not say when
// a window is minimised, but that takes its focus away.
func (w *window) followFocus() {
	w.app.Lifecycle().SetOnEnteredForeground(func() { w.inBackground = false })
	w.app.Lifecycle().SetOnExitedForeground(func() { w.inBackground = true })
}

func (w *window) Jobs() *job.Runner { return w.jobs }

func (w *window) NewPage(parts page.Parts) *page.Page {
	parts.View.OnKey = w.routeKey
	parts.View.OnRune = w.routeRune
	return page.New(parts, w.newFooter())
}

func (w *window) ShowDialog(d *dialog.Dialog) { w.dialogs.Show(d) }

func (w *window) ChooseFile(request chooser.Request) { w.chooser.Choose(request) }

func (w *window) WriteFile(path string, fill job.Writer) {
	w.WriteFiles([]string{path}, func(ctx context.Context, progress job.Progress) ([]string, error) {
		return nil, files.Write(path, func(out io.Writer) error { return fill(ctx, out, progress) })
	})
}

func (w *window) WriteFiles(paths []string, write job.FilesWriter) {
	w.writing = append(w.writing, paths[0])
	w.writers.Add(1)
	var boxes printing.MissingCharacters
	work := func(ctx context.Context, progress job.Progress) ([]string, error) {
		defer w.writers.Done()
		return write(boxes.Watch(ctx), progress)
	}
	job.Start(w.jobs.NewSlot(), "Writing", work, func(notes []string, err error) {
		i := slices.Index(w.writing, paths[0])
		w.writing = slices.Delete(w.writing, i, i+1)
		switch {
		case err != nil:
			w.Warn(err)
		case len(notes) > 0:
			w.announce(words.Notice, "Wrote "+nameFiles(paths), sentences(append(notes, boxes.Warning())...))
		default:
			w.Say(boxes.Wrote(nameFiles(paths)))
		}
		w.fileWritten(err)
	})
}

func nameFiles(paths []string) string {
	if len(paths) == 1 {
		return paths[0]
	}
	return fmt.Sprintf("%d files, %s to %s", len(paths), paths[0], filepath.Base(paths[len(paths)-1]))
}

func (w *window) Changed() {
	w.RefreshCommands()
	w.SaveSoon()
}

func (w *window) RefreshCommands() {
	if w.front == nil {
		return
	}
	commands := w.front.Commands()
	w.updateButtons(commands)
	w.updateMenus(commands)
	w.RefreshStatus()
}

func (w *window) RefreshStatus() {
	if w.front == nil {
		return
	}
	line := w.front.Status()
	if w.waiting != nil {
		line = words.Status{Summary: w.waiting.Title}
	}
	if w.presenting {
		line.Text += " F11 ends the presentation."
	}
	w.Say(line.Tone, line.Text)
	if title := line.Summary + " – Puzzlebench"; title != w.native.Title() {
		w.native.SetTitle(title)
	}
}
