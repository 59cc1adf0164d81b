// Package mycode is the window's model of the student's own Python. A [File] checks that again at each save, and
// the Workbench and the Drawings tab both follow it. [Exercises] is the Workbench's screen for it.
package mycode

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/assignment"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/starter"
)

// A Follower is told what happens to a file.
type Follower interface {
	// CodeChanged is called when a check begins, since the file may now be different.
	CodeChanged()
	// ResultsChanged is called when a check has got further.
	ResultsChanged()
	// AssignmentChanged is called when the list of exercises may be different.
	AssignmentChanged()
}

// A File is the student's file, with the results of its latest check. It is used only on the window's thread.
//
// The path is remembered from one run of the program to the next, but nothing is run until [File.Check] is called.
type File struct {
	// First is the exercise to check before the others. A save that changes just one exercise makes it that one.
	First string

	jobs      *job.Runner
	reporter  words.Reporter
	followers []Follower

	pathSetting, pythonSetting, assignmentSetting check.Setting
	// program keeps the Python that the latest check has found, because the search takes a while.
	program    check.Program
	assignment assignment.Assignment

	watcher  *watcher // nil until the first check
	checking *job.Slot
	starting *job.Slot
	reading  *job.Slot // of an assignment
	checks   int       // how many have begun

	source  []string
	results map[string]check.Result
	fresh   map[string]bool // the results that are from the latest check
	report  check.Report    // of the latest check to end
	err     error
}

// NewFile returns the file that was last chosen. Its path, its assignment's and the choice of Python are kept in
// folder.
func NewFile(jobs *job.Runner, reporter words.Reporter, folder string) *File {
	f := &File{jobs: jobs, reporter: reporter, checking: jobs.NewSlot(), starting: jobs.NewSlot(), reading: jobs.NewSlot()}
	f.pathSetting, f.pythonSetting = check.FileSetting(folder), check.PythonSetting(folder)
	f.assignmentSetting = check.AssignmentSetting(folder)
	f.program = check.Program{Path: f.pathSetting.Load(), Python: f.pythonSetting.Load()}
	f.resumeAssignment()
	return f
}

// Follow adds a follower.
func (f *File) Follow(follower Follower) { f.followers = append(f.followers, follower) }

// Path returns "" if no file has been chosen.
func (f *File) Path() string { return f.program.Path }

// Name returns the file's name, made safe to show.
func (f *File) Name() string { return words.Printable(filepath.Base(f.program.Path)) }

// IsWatched reports whether the user has asked for a check, after which each save is checked too.
func (f *File) IsWatched() bool { return f.watcher != nil }

// Checking reports whether a check is under way.
func (f *File) Checking() bool { return f.checking.Busy() }

// Source returns the lines of the file as it was last checked.
func (f *File) Source() []string { return f.source }

// Result returns the latest result of an exercise. While a check runs, that may be from the check before.
func (f *File) Result(name string) (result check.Result, found bool) {
	result, found = f.results[name]
	return result, found
}

// Python returns the path of the Python that the user has chosen, or "" for the best one.
func (f *File) Python() string { return f.program.Python }

// ChoosePython sets the Python to use, and checks again with it if the file is being watched.
func (f *File) ChoosePython(path string) {
	f.program.Python, f.program.Found = path, check.Interpreter{}
	f.remember(f.pythonSetting, path)
	if f.IsWatched() {
		f.Check()
	}
}

func (f *File) remember(setting check.Setting, path string) {
	if err := setting.Save(path); err != nil {
		f.reporter.Warn(fmt.Errorf("that choice holds only until this window closes: %w", err))
	}
}

// Start writes a starter folder, and opens its file.
func (f *File) Start(folder string) {
	assignmentPath, program := f.assignment.Path, f.program
	write := func(ctx context.Context, _ job.Progress) (bool, error) {
		a, err := assignment.Load(ctx, assignmentPath, program)
		if err != nil {
			return false, err
		}
		return starter.Write(folder, a)
	}
	job.Start(f.starting, "Starting the folder", write, func(_ bool, err error) {
		if err != nil {
			f.reporter.Warn(err)
			return
		}
		f.Open(filepath.Join(folder, starter.FileName))
	})
}

// Open chooses another file, and checks it.
func (f *File) Open(path string) {
	f.Close()
	f.followFile(f.program.Path, path)
	f.program.Path = path
	f.source, f.results, f.report, f.err = nil, nil, check.Report{}, nil
	f.remember(f.pathSetting, path)
	f.Check()
}

// Close stops watching the file.
func (f *File) Close() {
	if f.watcher != nil {
		f.watcher.close()
		f.watcher = nil
	}
}

// runnable returns the file with its assignment's exercises.
func (f *File) runnable() check.Program {
	p := f.program
	p.Exercises = f.assignment.Exercises
	return p
}

// Check checks the file as it is now, in place of any check that is under way.
func (f *File) Check() {
	var unwatched error
	if f.watcher == nil {
		f.watcher, unwatched = watch(f.jobs, f.program.Path, f.Check)
	}
	f.checks++
	this := f.checks
	post := func(change func()) {
		f.jobs.Post(func() {
			if f.checks == this && f.Checking() {
				change()
				f.tell(Follower.ResultsChanged)
			}
		})
	}
	first, before, results := f.First, f.source, maps.Clone(f.results)
	f.fresh = map[string]bool{}
	request := check.Request{
		Program: f.program,
		OnLoad: func(source []string) string {
			edited := editedExercise(before, source, results)
			post(func() { f.source, f.err, f.First = source, nil, cmp.Or(edited, f.First) })
			return cmp.Or(edited, first)
		},
		OnResult: func(result check.Result) { post(func() { f.keep(result) }) },
	}
	assignmentPath := f.assignment.Path
	work := func(ctx context.Context, progress job.Progress) (check.Report, error) {
		a, err := assignment.Load(ctx, assignmentPath, request.Program)
		if err != nil {
			return check.Report{}, err
		}
		if assignmentPath != "" {
			post(func() { f.setAssignment(a) })
		}
		request.Program = a.ApplyTo(request.Program)
		request.OnStart = func(name string, number, total int) { progress(fmt.Sprintf("%s, %d of %d", name, number, total)) }
		return check.File(ctx, request)
	}
	job.Start(f.checking, "Checking "+f.Name(), work, func(report check.Report, err error) {
		f.finish(report, err)
		if unwatched != nil && err == nil {
			f.reporter.Warn(fmt.Errorf("saves cannot be noticed, so use Check again after each: %w", unwatched))
		}
	})
	f.tell(Follower.CodeChanged)
}

func (f *File) keep(result check.Result) {
	if f.results == nil {
		f.results = map[string]check.Result{}
	}
	f.results[result.Function] = result
	f.fresh[result.Function] = true
}

func (f *File) finish(report check.Report, err error) {
	f.report, f.err = report, err
	if _, isTypo := errors.AsType[*check.SyntaxError](err); !isTypo { // a slip of the fingers keeps the marks
		f.results = nil
	}
	f.program.Found = report.Python
	if errors.Is(err, check.ErrCannotStart) { // that Python may have been removed
		f.program.Found = check.Interpreter{}
	}
	for _, result := range report.Results {
		f.keep(result)
	}
	if errors.Is(err, check.ErrNothingDefined) {
		f.err = nil // the screen then says of each exercise that it is missing
	}
	f.tell(Follower.ResultsChanged)
}

func (f *File) tell(event func(Follower)) {
	for _, follower := range f.followers {
		event(follower)
	}
}

// Call makes a call of the file's code in the background.
func (f *File) Call(slot *job.Slot, code string, done func(check.Run, error)) {
	program := f.runnable()
	work := func(ctx context.Context, _ job.Progress) (check.Run, error) { return check.Call(ctx, program, code) }
	job.Start(slot, "Running "+f.Name(), work, done)
}
