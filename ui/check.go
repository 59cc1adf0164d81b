package ui

import (
	"context"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/screen/checkdialog"
)

// A codeCheck is "Check my code": its dialog, and the way from a failing call to the tab that can show it.
type codeCheck struct {
	services
	opener *opener
	folder string // where the choice of Python is kept

	session *check.Session // nil until the dialog has been opened
}

func (c *codeCheck) show() {
	if c.session == nil {
		c.session = check.NewSession(c.jobs, check.ChoiceIn(c.folder))
	}
	checkdialog.Show(checkdialog.Options{
		Kit:        c.kit,
		Jobs:       c.jobs,
		Warn:       c.Warn,
		Session:    c.session,
		Show:       c.dialogs.Show,
		ChooseFile: c.chooser.Choose,
		Load:       c.loadFailure,
	})
}

// loadFailure shows a failing call in the Workbench, or its card or puzzle in the tab for that.
func (c *codeCheck) loadFailure(failure *check.Failure) {
	c.Dismiss()
	prepare := func(context.Context, job.Progress) (string, error) { return failure.Load() }
	job.Start(c.opener.opening, "Loading", prepare, func(call string, err error) {
		switch {
		case err != nil:
			c.Warn(err)
		case workbench.HasCall(call):
			c.opener.tabs.show(workbench.ID)
			c.opener.pasteIntoWorkbench(call)
		default:
			c.opener.load(func() (input.Source, error) { return input.Text(call) })
		}
	})
}
