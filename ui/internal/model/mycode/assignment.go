package mycode

// This file keeps the assignment that the student's file answers.

import (
	"context"
	"fmt"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/model/assignment"
	"puzzlebench/ui/internal/model/exercise"
)

// Assignment returns the zero Assignment if none is open.
func (f *File) Assignment() assignment.Assignment { return f.assignment }

// List returns the exercises of the assignment, or else of the course.
func (f *File) List() exercise.List { return f.assignment.List() }

// OpenAssignment reads an assignment, and opens it if it has no mistake. The path "" goes back to the whole course.
// Nothing is run, unless the file is being watched already.
func (f *File) OpenAssignment(path string) {
	f.readAssignment(path, func(a assignment.Assignment, err error) {
		if err != nil {
			f.reporter.Warn(err)
			return
		}
		f.switchAssignment(a)
		if f.IsWatched() {
			f.Check()
		}
	})
}

// resumeAssignment opens the assignment that was open when the program last ran.
func (f *File) resumeAssignment() {
	f.assignment.Path = f.assignmentSetting.Load()
	if f.assignment.Path == "" {
		return
	}
	f.readAssignment(f.assignment.Path, func(a assignment.Assignment, err error) {
		f.setAssignment(a)
		if err != nil {
			f.reporter.Warn(fmt.Errorf("the assignment has been closed: %w", err))
			f.remember(f.assignmentSetting, "")
		}
	})
}

func (f *File) readAssignment(path string, done func(assignment.Assignment, error)) {
	read := func(context.Context, job.Progress) (assignment.Assignment, error) { return assignment.Read(path) }
	job.Start(f.reading, "", read, done)
}

// followFile switches to the assignment that lies beside a newly chosen file, or from the one beside the old file.
// The check that follows reads it.
func (f *File) followFile(old, chosen string) {
	beside := assignment.FoundBeside(chosen)
	if beside != "" || f.assignment.Path == assignment.Beside(old) {
		f.reading.Drop()
		f.switchAssignment(assignment.Assignment{Path: beside})
	}
}

func (f *File) switchAssignment(a assignment.Assignment) {
	f.results = nil
	f.remember(f.assignmentSetting, a.Path)
	f.setAssignment(a)
}

func (f *File) setAssignment(a assignment.Assignment) {
	f.assignment = a
	f.tell(Follower.AssignmentChanged)
}

// MayReveal returns an error if our code for one of some exercises must stay hidden. That is so while the open
// assignment sets the exercise, and the student's answer does not pass.
func (f *File) MayReveal(names ...string) error {
	isUnread := f.assignment.Path != "" && f.assignment.Exercises == nil
	for _, name := range names {
		if isUnread || f.assignment.Sets(name) && !f.results[name].Passed() {
			const format = "the exercise %s is in the assignment that is open in My code, " +
				"so our answer is hidden until yours passes"
			return fmt.Errorf(format, name)
		}
	}
	return nil
}
