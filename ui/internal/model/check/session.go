package check

import (
	"context"
	"errors"
	"fmt"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
)

// A Session is a window's latest check, which runs in the background. It is used only on the window's thread.
type Session struct {
	// OnChange, if it is set, is called when the report or the status has changed.
	OnChange func()

	jobs   *job.Runner
	slot   *job.Slot
	choice Choice
	python string // the path that was chosen, or ""
	latest *attempt
}

// An attempt is one check of a file, which may still be running.
type attempt struct {
	path     string
	report   Report
	progress string
	err      error
}

// NewSession returns a session that has checked nothing.
func NewSession(jobs *job.Runner, choice Choice) *Session {
	return &Session{jobs: jobs, slot: jobs.NewSlot(), choice: choice, python: choice.Load(), latest: &attempt{}}
}

// Python returns the path of the Python that the user has chosen, or "" for the best one.
func (s *Session) Python() string { return s.python }

// ChoosePython sets the Python for later checks. An error means that the choice could not be saved.
func (s *Session) ChoosePython(path string) error {
	s.python = path
	return s.choice.Save(path)
}

// Path returns the file, or "" before the first check.
func (s *Session) Path() string { return s.latest.path }

// Report returns the results so far.
func (s *Session) Report() Report { return s.latest.report }

// Running reports whether a check is under way.
func (s *Session) Running() bool { return s.slot.Busy() }

// Start checks a file as it is now, in place of any check that is under way.
func (s *Session) Start(path string) {
	this := &attempt{path: path, progress: "Loading the file"}
	s.latest = this
	post := func(change func()) {
		s.jobs.Post(func() {
			if s.latest == this && s.Running() {
				change()
				s.changed()
			}
		})
	}
	request := Request{
		Path:   path,
		Python: s.python,
		OnStart: func(name string, number, total int) {
			post(func() { this.progress = fmt.Sprintf("%s, %d of %d", name, number, total) })
		},
		OnResult: func(result Result) {
			post(func() { this.report.Results = append(this.report.Results, result) })
		},
	}
	work := func(ctx context.Context, _ job.Progress) (Report, error) { return File(ctx, request) }
	job.Start(s.slot, "", work, func(report Report, err error) {
		this.report = report
		this.err = err
		s.changed()
	})
	s.changed()
}

// Stop ends a check that is under way, and keeps its results so far.
func (s *Session) Stop() {
	if s.Running() {
		s.slot.Drop()
		s.latest.err = context.Canceled
		s.changed()
	}
}

func (s *Session) changed() {
	if s.OnChange != nil {
		s.OnChange()
	}
}

// Status says how the check stands.
func (s *Session) Status() words.Message {
	report := s.latest.report
	switch {
	case s.Path() == "":
		return words.Message{
			Headline: "Test your own answers",
			Detail: "Choose a Python file. Each exercise in it is run on the course's examples, edge cases and " +
				"random cases, and you are shown the smallest call that fails.",
		}
	case s.Running():
		return words.Message{Headline: "Checking…", Detail: s.latest.progress}
	case errors.Is(s.latest.err, context.Canceled):
		detail := words.Count(len(report.Results), "exercise") + " had been checked."
		return words.Message{Tone: words.Notice, Headline: "Stopped", Detail: detail}
	case s.latest.err != nil:
		// It is not made a sentence, since it may start with the file's name.
		detail := words.Printable(s.latest.err.Error())
		return words.Message{Tone: words.Bad, Headline: "The file could not be checked", Detail: detail}
	case report.Failed() > 0:
		detail := "Edit and save the file, then check again. It ran on " + report.Python + "."
		return words.Message{Tone: words.Bad, Headline: report.Summary(), Detail: detail}
	}
	detail := "Every call gave a right answer on " + report.Python + "."
	return words.Message{Tone: words.Good, Headline: report.Summary(), Detail: detail}
}
