package classroom

// This file follows the teacher from one student's answer to the next.

import (
	"fmt"
	"slices"
	"strings"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/marking"
	"puzzlebench/ui/internal/model/mycode"
)

// A Visit is one student's answer on show, among some students to step through.
type Visit struct {
	Marks *marking.Marks
	// Exercises are those that counted when the visit began.
	Exercises exercise.List
	Exercise  string

	students []int
	place    int
	isGroup  bool
}

// VisitStudent starts at one student of the class. It returns nil if that student has not been marked.
func VisitStudent(m *marking.Marks, student int, exerciseName string) *Visit {
	v := &Visit{Marks: m, Exercises: m.Exercises(), Exercise: exerciseName}
	for i, sheet := range m.Sheets {
		if sheet != nil {
			v.students = append(v.students, i)
		}
	}
	v.place = slices.Index(v.students, student)
	if v.place < 0 {
		return nil
	}
	v.chooseExercise()
	return v
}

// VisitGroup starts at the example of a group, and steps through that group.
func VisitGroup(m *marking.Marks, g marking.Group) *Visit {
	v := &Visit{Marks: m, Exercises: m.Exercises(), Exercise: g.Exercise, students: g.Students, isGroup: true}
	v.chooseExercise()
	return v
}

// chooseExercise takes the student's first failure, unless an exercise has been named.
func (v *Visit) chooseExercise() {
	if len(v.Exercises) == 0 { // nobody has started any
		v.Exercises = v.Marks.Assignment.List()
	}
	if v.Exercise == "" {
		fails := func(e exercise.Exercise) bool { return v.Sheet().Mark(e.Name).Status == marking.Failed }
		v.Exercise = v.Exercises[max(slices.IndexFunc(v.Exercises, fails), 0)].Name
	}
}

// Sheet returns the marks of the student on show.
func (v *Visit) Sheet() *marking.Sheet { return v.Marks.Sheets[v.students[v.place]] }

// StepStudent goes to a later student or an earlier one, and wraps around.
func (v *Visit) StepStudent(step int) { v.place = (v.place + step + len(v.students)) % len(v.students) }

// Review returns the answer on show.
func (v *Visit) Review() mycode.Review {
	mark := v.Sheet().Mark(v.Exercise)
	r := mycode.Review{
		Program: mark.File.Program, Source: mark.File.Source, Exercise: v.Exercise, Result: mark.Result,
		Message: mark.Message(),
	}
	r.Program.Exercises = v.Marks.Assignment.List()
	if !mark.IsStarted() {
		r.Err = mark.File.Err
	}
	return r
}

// Place returns a line such as "3 out of 5 points. Student 2 of 12 with this mistake."
func (v *Visit) Place() string {
	text := fmt.Sprintf("%v out of %v. Student %d of %d",
		v.Sheet().Total, v.Exercises.Points(), v.place+1, len(v.students))
	if v.isGroup {
		return text + " with this mistake."
	}
	return text + "."
}

// Notes returns what there is to say of the student's files.
func (v *Visit) Notes() string {
	notes := slices.Concat([]string{v.Sheet().Choice}, v.Sheet().Mark(v.Exercise).File.Report.Notes)
	return strings.TrimSpace(strings.Join(notes, "\n\n"))
}

// Status returns the status line.
func (v *Visit) Status() words.Status {
	text := v.Sheet().Student
	if file := v.Sheet().Mark(v.Exercise).File.Name; !strings.HasPrefix(file, text) && file != "" {
		text += ", " + file
	}
	return words.Status{Summary: v.Sheet().Student, Text: text}
}
