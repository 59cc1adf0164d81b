package ui

// This file is the part of [host.Host] that has no file of its own.

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"puzzlebench/ui/internal/app/job"
	"puzzlebench/ui/internal/app/journal"
	"puzzlebench/ui/internal/app/missing"
	"puzzlebench/ui/internal/app/safefile"
	"puzzlebench/ui/internal/app/status"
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
	w.WriteFiles([]job.File{{Path: path, Fill: fill}})
}

func (w *window) WriteFiles(files []job.File) {
	first := files[0].Path
	w.writing = append(w.writing, first)
	w.writers.Add(1)
	var boxes missing.Characters
	write := func(ctx context.Context, progress job.Progress) (written int, err error) {
		defer w.writers.Done()
		for i, file := range files {
			fill := func(out io.Writer) error { return file.Fill(boxes.Watch(ctx), out, progress) }
			if err := safefile.Write(file.Path, fill); err != nil {
				return i, err
			}
		}
		return len(files), nil
	}
	job.Start(w.jobs.NewSlot(), "Writing", write, func(written int, err error) {
		i := slices.Index(w.writing, first)
		w.writing = slices.Delete(w.writing, i, i+1)
		switch {
		case err == nil:
			w.Say(boxes.Wrote(nameFiles(files)))
		case written > 0:
			w.announce(status.Bad, "Only some files were written", fmt.Sprintf("%v. Wrote %s", err, nameFiles(files[:written])))
		default:
			w.Warn(err)
		}
		w.fileWritten(err)
	})
}

func nameFiles(files []job.File) string {
	if len(files) == 1 {
		return files[0].Path
	}
	return fmt.Sprintf("%d files, %s to %s", len(files), files[0].Path, filepath.Base(files[len(files)-1].Path))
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
		line = status.Line{Summary: w.waiting.Title}
	}
	if w.presenting {
		line.Text += " F11 ends the presentation."
	}
	w.Say(line.Tone, line.Text)
	if title := line.Summary + " – Puzzlebench"; title != w.native.Title() {
		w.native.SetTitle(title)
	}
}
