// Package assignment reads the TOML file in which a teacher picks exercises, gives them points, and adds their own.
//
// An exercise of the teacher's own names a model solution, which must be run to learn its answers. The students' copy
// of the file has those answers in its place, and so can be used without running anything of the teacher's.
package assignment

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/exercise/course"
)

// An Assignment is a list of exercises with their points. The zero Assignment stands for the whole course.
type Assignment struct {
	Path      string
	Title     string
	Exercises exercise.List

	unsolved  []unsolved
	solutions []string          // the paths of the model solutions that have been run
	python    check.Interpreter // that has run them
}

// An unsolved exercise is one whose model solution has not been run yet.
type unsolved struct {
	index    int // in Exercises
	solution string
	calls    []string
	table    table
}

// An Error is a mistake in an assignment's file.
type Error struct {
	File string // its name
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("%s, line %d: %v", e.File, e.Line, e.Err) }

func (e *Error) Unwrap() error { return e.Err }

// Read reads an assignment, and runs nothing. An exercise that has a model solution can then be listed, but not
// checked: see [Load]. For the path "", it returns the zero Assignment.
func Read(path string) (Assignment, error) {
	if path == "" {
		return Assignment{}, nil
	}
	text, err := files.ReadTextFile(path)
	if err != nil {
		return Assignment{}, err
	}
	return parse(path, text)
}

// Load is like [Read], and also runs the model solutions, with the Python of a program.
func Load(ctx context.Context, path string, p check.Program) (Assignment, error) {
	a, err := Read(path)
	if err != nil {
		return Assignment{}, err
	}
	return a.solve(ctx, p)
}

// solve runs the model solutions.
func (a Assignment) solve(ctx context.Context, p check.Program) (_ Assignment, err error) {
	if a.unsolved == nil {
		return a, nil
	}
	p.Found, err = p.Interpreter(ctx)
	if err != nil {
		return Assignment{}, err
	}
	for _, u := range a.unsolved {
		p.Path = u.solution
		if !filepath.IsAbs(p.Path) {
			p.Path = filepath.Join(filepath.Dir(a.Path), p.Path)
		}
		a.solutions = append(a.solutions, p.Path)
		a.Exercises[u.index], err = check.Solve(ctx, p, a.Exercises[u.index], u.calls)
		if err != nil {
			return Assignment{}, u.locate(err)
		}
	}
	a.unsolved, a.python = nil, p.Found
	return a, nil
}

// locate gives an error from running a model solution the line of the assignment that it concerns.
func (u unsolved) locate(err error) error {
	callErr, isOfCall := errors.AsType[*check.CallError](err)
	switch {
	case job.IsStop(err), errors.Is(err, check.ErrCannotStart):
		return err
	case isOfCall:
		return u.table.errorInItem(callsKey, u.calls[callErr.Index], err)
	case errors.Is(err, check.ErrNotRecursive):
		return u.table.errorAt(recursiveKey, err)
	}
	// The model's own error is not wrapped, so that its line is not taken for one of a student's file.
	return u.table.errorAt(solutionKey, errors.New(err.Error()))
}

// Name returns the title, or else the file's name. It is "" for the zero Assignment.
func (a Assignment) Name() string {
	if a.Path == "" {
		return ""
	}
	return cmp.Or(a.Title, words.Title(filepath.Base(a.Path)))
}

// List returns the assignment's exercises or, for the zero Assignment, the course's.
func (a Assignment) List() exercise.List {
	if a.Exercises == nil {
		return course.All
	}
	return a.Exercises
}

// ApplyTo returns the program that was given to [Load], with the assignment's exercises. If Load has searched for a
// Python, the program need not search again.
func (a Assignment) ApplyTo(p check.Program) check.Program {
	p.Exercises, p.Found = a.Exercises, cmp.Or(p.Found, a.python)
	return p
}

// Sets reports whether the assignment has an exercise.
func (a Assignment) Sets(name string) bool { return slices.Contains(a.Exercises.Names(), name) }

// Beside returns the path of the assignment that belongs to a student's file: answers.assignment.toml for answers.py.
func Beside(studentFile string) string {
	return strings.TrimSuffix(studentFile, filepath.Ext(studentFile)) + ".assignment.toml"
}

// FoundBeside is like [Beside], but returns "" if there is no such file.
func FoundBeside(studentFile string) string {
	if !files.Exists(Beside(studentFile)) {
		return ""
	}
	return Beside(studentFile)
}
