package ui

// This file implements [host.Host], through which the tabs reach the window's parts.

import (
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/mycode"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/widget/chooser"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
	"puzzlebench/ui/internal/widget/page"
)

func (w *window) Kit() *control.Kit { return w.kit }

func (w *window) Env() journal.Env { return w.env }

func (w *window) Jobs() *job.Runner { return w.jobs }

func (w *window) NewPage(parts page.Parts) *page.Page {
	parts.View.OnKey = w.keys.routeKey
	parts.View.OnRune = w.keys.routeRune
	return page.New(parts, &w.appearance.saved.Followed)
}

func (w *window) ShowDialog(d *dialog.Dialog) { w.dialogs.Show(d) }

func (w *window) ChooseFile(request chooser.Request) { w.chooser.Choose(request) }

func (w *window) WriteFile(path string, fill job.Writer) { w.files.WriteFile(path, fill) }

func (w *window) WriteFiles(paths []string, write job.FilesWriter) { w.files.WriteFiles(paths, write) }

func (w *window) Library() host.Library { return w.library }

func (w *window) Copy(form host.TextForm) { w.commands.copy(form) }

func (w *window) MyCode() *mycode.File { return w.myCode }

func (w *window) showClass() {
	w.tabs.workbench().ShowClass()
	w.tabs.show(workbench.ID)
}

func (w *window) ShowMyCode() {
	w.tabs.workbench().ShowMyCode()
	w.tabs.show(workbench.ID)
}

func (w *window) FocusView() { w.tabs.focusView() }

func (w *window) SaveSoon() { w.autosaver.saver.SaveSoon() }

func (w *window) Changed() {
	w.RefreshCommands()
	w.SaveSoon()
}

func (w *window) RefreshCommands() {
	if w.tabs.front == nil {
		return
	}
	tab := w.tabs.front.Commands()
	w.commands.updateButtons(tab)
	w.menus.update(tab)
	w.RefreshStatus()
}

func (w *window) RefreshStatus() {
	if w.tabs.front == nil {
		return
	}
	status := w.tabs.front.Status()
	if waiting := w.autosaver.waiting; waiting != nil {
		status = words.Status{Summary: waiting.Title}
	}
	if w.appearance.presenting {
		status.Text += " F11 ends the presentation."
	}
	w.setStatus(status)
	title := status.Summary + " – Puzzlebench"
	if title != w.native.Title() {
		w.native.SetTitle(title)
	}
}
