// Package checkdialog is "Check my code": a list of the exercises in a Python file, beside the result of one.
package checkdialog

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/widget/chooser"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

// Options is what the dialog needs of the window.
type Options struct {
	Kit        *control.Kit
	Jobs       *job.Runner
	Session    *check.Session
	Show       func(*dialog.Dialog)
	ChooseFile func(chooser.Request)
	Warn       func(error)
	// Load shows a failing call in its exercise. The dialog has closed by then.
	Load func(*check.Failure)
}

type view struct {
	Options
	dialog *dialog.Dialog
	// picked is the row that the user chose, or -1. The row after the results holds the notes on the file.
	picked int

	badge   *control.Badge
	list    *control.List
	detail  *detail
	results fyne.CanvasObject
	names   fyne.CanvasObject // in place of the results, while there are none
	another *control.Button
	load    *control.Button
}

// Show opens the dialog on the session's latest check. It runs nothing until it is asked to.
func Show(options Options) {
	v := &view{Options: options, picked: -1}
	content := v.build()
	v.dialog = &dialog.Dialog{
		Title:      "Check my code",
		Content:    content,
		Action:     v.actionLabel(),
		CloseLabel: "Close",
		Extras:     []fyne.CanvasObject{v.another, v.Kit.Button("Python…", nil, v.choosePython), v.load},
		Size:       fyne.NewSize(840, 600),
		Confirm:    v.act,
		OnKey:      v.key,
		OnClosed: func() {
			v.Session.OnChange = nil
			v.Session.Stop()
		},
	}
	v.Show(v.dialog)
	v.Session.OnChange = v.update
	v.update()
}

func (v *view) build() fyne.CanvasObject {
	v.badge = control.NewBadge()
	v.detail = newDetail()
	v.list = v.Kit.List(control.ListSource{Len: v.rowCount, Row: v.row, Chosen: v.pick})
	v.another = v.Kit.Button("Another file…", theme.FolderOpenIcon(), v.chooseFile)
	v.load = v.Kit.Button("Load this call", theme.NavigateNextIcon(), v.loadCall)

	list := control.OnBackground(theme.ColorNameInputBackground, 6, control.AtLeast(240, 0, v.list))
	v.results = control.Inset(control.Leading(list, v.detail.scroll), 4, 0, 0, 0)
	names := control.NewParagraph(check.NameList())
	v.names = control.Inset(control.Column(-8, control.NewHeading("The names that it looks for"), names), 10, 0, 0, 0)
	return container.NewBorder(v.badge, control.NewNote(check.Warning), nil, nil, v.results, v.names)
}

func (v *view) update() {
	message := v.Session.Status()
	if v.Session.Path() != "" {
		message.Headline = words.Printable(filepath.Base(v.Session.Path())) + ": " + message.Headline
	}
	v.badge.Set(message)
	v.dialog.SetAction(v.actionLabel())
	control.Show(v.Session.Path() != "", v.another)
	control.Show(v.rowCount() > 0, v.results)
	control.Show(v.rowCount() == 0 && !v.Session.Running(), v.names)
	v.list.Refresh()
	v.showRow()
	v.dialog.Content.Refresh()
}

func (v *view) actionLabel() string {
	switch {
	case v.Session.Path() == "":
		return "Choose a file…"
	case v.Session.Running():
		return "Stop"
	}
	return "Check again"
}

// act does what actionLabel says, and keeps the dialog open.
func (v *view) act() bool {
	switch {
	case v.Session.Path() == "":
		v.chooseFile()
	case v.Session.Running():
		v.Session.Stop()
	default:
		v.start(v.Session.Path())
	}
	return false
}

func (v *view) chooseFile() {
	v.ChooseFile(chooser.Request{
		Title:      "Choose the Python file to check",
		Action:     "Run and check",
		Extensions: []string{".py"},
		Options:    control.NewNote(check.Warning),
		Chosen:     v.start,
	})
}

func (v *view) start(path string) {
	v.picked = -1
	v.list.Reset()
	v.Session.Start(path)
}

func (v *view) rowCount() int {
	report := v.Session.Report()
	return len(report.Rows()) + min(len(report.Notes), 1)
}

func (v *view) row(index int) (fyne.Resource, string) {
	report := v.Session.Report()
	rows := report.Rows()
	switch {
	case index >= len(rows):
		return control.ToneIcon(words.Notice), words.Count(len(report.Notes), "note") + " on the file"
	case rows[index].Failure != nil:
		return control.ToneIcon(words.Bad), rows[index].Function
	case !rows[index].Passed():
		return control.ToneIcon(words.Notice), rows[index].Function
	}
	return control.ToneIcon(words.Good), rows[index].Function
}

func (v *view) pick(index int, clicked bool) {
	v.picked = index
	v.showRow()
	if clicked {
		v.dialog.SetFocus(nil) // or the list would keep Page Up and Page Down for itself
	}
}

// shownRow is the row that was picked, or else the first failure, or else the last row.
func (v *view) shownRow() int {
	if v.picked >= 0 {
		return v.picked
	}
	failed := slices.IndexFunc(v.Session.Report().Rows(), func(r check.Result) bool { return r.Failure != nil })
	if failed >= 0 {
		return failed
	}
	return v.rowCount() - 1
}

// shownResult returns the result in the row on show. It reports false for the row of notes.
func (v *view) shownResult() (check.Result, bool) {
	results := v.Session.Report().Rows()
	index := v.shownRow()
	if index < 0 || index >= len(results) {
		return check.Result{}, false
	}
	return results[index], true
}

func (v *view) showRow() {
	if v.rowCount() > 0 {
		v.list.Mark(v.shownRow())
	}
	result, isResult := v.shownResult()
	if isResult {
		v.detail.showResult(result)
	} else {
		v.detail.showNotes(v.Session.Report().Notes)
	}
	control.Show(result.Failure.CanLoad(), v.load)
}

func (v *view) loadCall() {
	if result, _ := v.shownResult(); result.Failure.CanLoad() {
		v.dialog.Close()
		v.Load(result.Failure)
	}
}

func (v *view) key(key fyne.KeyName) {
	if key == fyne.KeyUp || key == fyne.KeyDown {
		v.list.Step(key)
	} else {
		control.ScrollByKey(v.detail.scroll, key)
	}
}
