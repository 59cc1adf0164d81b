// Package classroom is the window's model of marking a class.
package classroom

import (
	"context"
	"fmt"
	"sync"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/assignment"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/marking"
)

// A Classroom is the assignment and the class that a teacher has chosen, with the marks so far. It is used only on
// the window's thread.
type Classroom struct {
	// Marks is nil until a class has been read.
	Marks *marking.Marks
	// Assignment is the zero Assignment if none has been chosen, or the chosen one has a mistake.
	Assignment assignment.Assignment

	jobs    *job.Runner
	python  func() string
	changed func()

	classPath, assignmentPath string
	marking                   *job.Slot
	err                       error

	// opened is the class whose copies are still to be removed, or nil. A job puts its class there, since the job's
	// result is lost if it is dropped.
	opened     *marking.Marks
	openedLock sync.Mutex
}

// New returns an empty classroom. python gives the Python that the user has chosen, and changed is called after each
// change.
func New(jobs *job.Runner, python func() string, changed func()) *Classroom {
	return &Classroom{jobs: jobs, python: python, changed: changed, marking: jobs.NewSlot()}
}

// ChooseAssignment loads an assignment, and marks the class again by it. The path "" stands for the whole course.
func (c *Classroom) ChooseAssignment(path string) {
	c.assignmentPath, c.Assignment = path, assignment.Assignment{}
	c.Restart()
}

// ChooseClass marks the class in a folder or a zip.
func (c *Classroom) ChooseClass(path string) {
	c.classPath = path
	c.Restart()
}

// HasChoice reports whether a class or an assignment has been chosen.
func (c *Classroom) HasChoice() bool { return c.classPath != "" || c.HasAssignment() }

// HasAssignment reports whether an assignment has been chosen, even one with a mistake.
func (c *Classroom) HasAssignment() bool { return c.assignmentPath != "" }

// Restart reads the assignment and the class afresh, and marks every student.
func (c *Classroom) Restart() {
	type opening struct {
		assignment assignment.Assignment
		marks      *marking.Marks
	}
	c.Marks, c.err = nil, nil
	classPath, assignmentPath, program := c.classPath, c.assignmentPath, check.Program{Python: c.python()}
	open := func(ctx context.Context, _ job.Progress) (o opening, err error) {
		c.openedLock.Lock()
		defer c.openedLock.Unlock()
		if ctx.Err() != nil { // a later job may have opened its class already
			return o, ctx.Err()
		}
		c.closeOpened()
		o.assignment, err = assignment.Load(ctx, assignmentPath, program)
		if err != nil || classPath == "" {
			return o, err
		}
		o.marks, err = marking.Open(ctx, classPath, o.assignment, program)
		c.opened = o.marks
		return o, err
	}
	job.Start(c.marking, "", open, func(o opening, err error) {
		c.Assignment, c.Marks, c.err = o.assignment, o.marks, err
		if o.marks != nil {
			c.MarkTheRest()
		} else {
			c.changed()
		}
	})
	c.changed()
}

// MarkTheRest marks the students who have no sheet yet.
func (c *Classroom) MarkTheRest() {
	marks, students := c.Marks, c.Marks.Unmarked()
	c.err = nil
	work := func(ctx context.Context, _ job.Progress) (struct{}, error) {
		return struct{}{}, marks.Mark(ctx, students, func(student int, sheet *marking.Sheet) {
			c.jobs.Post(func() {
				if c.Marks == marks && marks.Sheets[student] == nil {
					marks.Sheets[student] = sheet
					c.changed()
				}
			})
		})
	}
	// The job has no label, since the screen shows its progress, and Esc in a student's code must not stop it.
	job.Start(c.marking, "", work, func(_ struct{}, err error) {
		c.err = err
		c.changed()
	})
	c.changed()
}

// Stop ends the marking, and keeps the marks so far.
func (c *Classroom) Stop() {
	c.marking.Drop()
	c.err = context.Canceled
	c.changed()
}

// Busy reports whether a class is being read or marked.
func (c *Classroom) Busy() bool { return c.marking.Busy() }

// IsFinished reports whether every student has been marked.
func (c *Classroom) IsFinished() bool { return c.Marks != nil && c.Marks.Unmarked() == nil }

// Progress returns the share of the students who have been marked.
func (c *Classroom) Progress() float32 {
	if c.Marks == nil {
		return 0
	}
	return 1 - float32(len(c.Marks.Unmarked()))/float32(len(c.Marks.Sheets))
}

// NeedsRestart reports whether reading has been stopped, or has met a mistake that the teacher can mend in place.
func (c *Classroom) NeedsRestart() bool {
	return c.Marks == nil && c.err != nil && (job.IsStop(c.err) || c.hasBadAssignment())
}

func (c *Classroom) hasBadAssignment() bool { return c.HasAssignment() && c.Assignment.Path == "" }

// Message returns what to say in place of the marks or over them, or the zero Message.
func (c *Classroom) Message() words.Message {
	switch {
	case job.IsStop(c.err):
		return words.Message{Tone: words.Notice, Headline: "Stopped", Detail: "The marks can be saved once all are in."}
	case c.err != nil:
		headline := "The class cannot be marked"
		if c.hasBadAssignment() {
			headline = "The assignment cannot be used"
		}
		return words.Message{Tone: words.Bad, Headline: headline, Detail: words.Printable(c.err.Error())}
	case c.Marks != nil:
		return words.Message{}
	case c.Busy():
		return words.Message{Headline: "Reading…"}
	case c.HasAssignment():
		detail := "Students' copy… writes the file to hand out. When their work is in, choose the class."
		return words.Message{Tone: words.Good, Headline: c.Assignment.Name() + " is ready", Detail: detail}
	}
	return words.Message{
		Headline: "Mark a whole class's Python",
		Detail: "Choose the folder or the zip that your course site gives you. To pick the exercises and their points, " +
			"or to add your own, first choose an assignment.",
	}
}

// AssignmentLine returns the assignment's name, with how many exercises and points it has.
func (c *Classroom) AssignmentLine() string {
	a := c.Assignment
	switch {
	case !c.HasAssignment():
		return "No assignment: the course's exercises, with its points."
	case a.Path == "":
		return ""
	}
	return fmt.Sprintf("%s\n%s, %s", a.Name(), words.Count(len(a.Exercises), "exercise"), a.Exercises.Points().Phrase())
}

// Close removes the copies of the students' files. Call it once the window's jobs have been ended.
func (c *Classroom) Close() {
	c.openedLock.Lock()
	defer c.openedLock.Unlock()
	c.closeOpened()
}

func (c *Classroom) closeOpened() {
	if c.opened != nil {
		c.opened.Close()
		c.opened = nil
	}
}
