// Package marking checks every student of a class, gives points, and finds the mistakes that students share.
package marking

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"puzzlebench/ui/internal/model/assignment"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/submission"
)

// Marks are a class, with the sheets of those students who have been marked so far. They must be closed.
type Marks struct {
	*submission.Class
	Assignment assignment.Assignment
	// Sheets has a place for each of the class's students, which is nil until that student is marked.
	Sheets []*Sheet

	program check.Program
}

// Open reads a class from a folder or a zip, to be marked by an assignment from [assignment.Load] with the Python of
// a program. It runs none of the students' code.
func Open(ctx context.Context, classPath string, a assignment.Assignment, p check.Program) (m *Marks, err error) {
	m = &Marks{Assignment: a, program: a.ApplyTo(p)}
	m.program.Found, err = m.program.Interpreter(ctx)
	if err != nil {
		return nil, err
	}
	m.program.Isolated = true
	m.program.Exercises, err = m.Assignment.List().WithCases(ctx)
	if err != nil {
		return nil, err
	}
	m.Class, err = submission.Open(ctx, classPath, check.CheckableNames(m.program.Exercises))
	if err != nil {
		return nil, err
	}
	m.Sheets = make([]*Sheet, len(m.Students))
	return m, nil
}

// Unmarked returns the indexes of the students who have no sheet.
func (m *Marks) Unmarked() []int {
	var indexes []int
	for i, sheet := range m.Sheets {
		if sheet == nil {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// Mark checks some students, as many at a time as there are cores. It neither reads nor changes Sheets, but hands each
// sheet to marked, which is called on several goroutines. An error is never a student's doing.
func (m *Marks) Mark(ctx context.Context, students []int, marked func(student int, sheet *Sheet)) error {
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for _, i := range students {
		workers.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			sheet, err := markStudent(ctx, m.program, m.Students[i])
			if err == nil {
				marked(i, sheet)
			}
			return err
		})
	}
	return workers.Wait()
}

// Exercises returns the exercises that count. With no assignment, they are those that some student has started.
func (m *Marks) Exercises() exercise.List {
	if m.Assignment.Path != "" {
		return m.program.Exercises
	}
	return slices.DeleteFunc(slices.Clone(m.program.Exercises), func(e exercise.Exercise) bool {
		return !slices.ContainsFunc(m.Sheets, func(s *Sheet) bool { return s != nil && s.Mark(e.Name).IsStarted() })
	})
}

// Title returns the assignment's name, or else the class's.
func (m *Marks) Title() string { return cmp.Or(m.Assignment.Name(), m.Name) }

// Notes returns sentences on what a teacher should know before trusting the marks: what was skipped, who has handed
// in no Python, and which file was taken where there was a choice.
func (m *Marks) Notes() []string {
	var notes []string
	if m.Assignment.Path == "" {
		notes = append(notes, "With no assignment, the marks are for the exercises that some student has started.")
	}
	for i, student := range m.Students {
		switch {
		case student.Problem != "":
			notes = append(notes, student.Name+": "+student.Problem)
		case m.Sheets[i] != nil && m.Sheets[i].Choice != "":
			notes = append(notes, student.Name+": "+m.Sheets[i].Choice)
		}
	}
	if slices.ContainsFunc(m.Sheets, func(s *Sheet) bool { return s != nil && s.Choice != "" }) {
		notes = append(notes, "If one folder holds several students, name it as a section, such as Section 1, "+
			"or move their files out of it.")
	}
	for _, skip := range m.Skipped {
		notes = append(notes, skip.String())
	}
	return notes
}
