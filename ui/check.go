package ui

// This file is the window's part in "Check my code".

import (
	"context"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/screen/checkdialog"
)

func (w *window) showCheck() {
	if w.checking == nil {
		w.checking = check.NewSession(w.jobs, check.ChoiceIn(w.work.folder))
	}
	checkdialog.Show(checkdialog.Options{
		Kit:        w.kit,
		Jobs:       w.jobs,
		Warn:       w.Warn,
		Session:    w.checking,
		Show:       w.ShowDialog,
		ChooseFile: w.ChooseFile,
		Load:       w.loadFailure,
	})
}

// loadFailure shows a failing call in the Workbench, or its card or puzzle in the tab for that.
func (w *window) loadFailure(failure *check.Failure) {
	w.Dismiss()
	prepare := func(context.Context, job.Progress) (string, error) { return failure.Load() }
	job.Start(w.opening, "Loading", prepare, func(call string, err error) {
		switch {
		case err != nil:
			w.Warn(err)
		case workbench.HasCall(call):
			w.show(workbench.ID)
			w.pasteIntoWorkbench(call)
		default:
			w.load(func() (input.Source, error) { return input.Text(call) })
		}
	})
}
