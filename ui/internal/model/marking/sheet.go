package marking

// This file marks one student.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/sketch"
	"puzzlebench/ui/internal/model/submission"
)

// Rule says how points are given. [check.Result.Earned] applies it.
const Rule = "An answer earns the exercise's points times the share of its calls that are right, rounded down " +
	"to two decimals. It earns nothing if it is missing, or breaks a rule of method such as having to be recursive."

// A Sheet is one student's marks.
type Sheet struct {
	Student string
	// Files are those that were taken. The first is the one with the most points. Any other has only exercises that
	// the first has not started. A student who has handed in no Python has one file, with only an error.
	Files []*File
	// Choice says which file was taken, if there were several.
	Choice string
	Total  exercise.Points

	marks map[string]Mark
}

// A File is a student's file that has been checked.
type File struct {
	Name    string
	Program check.Program
	Source  []string
	Report  check.Report
	// Err says why the file could not be checked, or not to its end.
	Err error
}

// A Mark is what one answer has earned.
type Mark struct {
	Exercise string
	Status   Status
	Points   exercise.Points
	Result   check.Result // it is empty if the exercise is not defined
	File     *File
}

// A Status is how an answer has fared.
type Status string

// The statuses.
const (
	Passed  Status = "passed"
	Failed  Status = "failed"
	Missing Status = "missing"
	NotRun  Status = "not run" // as after a syntax error
)

// IsStarted reports whether calls of the answer were made.
func (m Mark) IsStarted() bool { return m.Status == Passed || m.Status == Failed }

// misspelling returns the name that the student seems to have given a missing answer, or "".
func (m Mark) misspelling() string { return m.File.Report.Misspelt[m.Exercise] }

// Tone returns Good for a pass, Plain for a missing answer, and otherwise Bad.
func (m Mark) Tone() words.Tone {
	switch m.Status {
	case Passed:
		return words.Good
	case Missing:
		return words.Plain
	}
	return words.Bad
}

// Message says why the answer has earned its points.
func (m Mark) Message() words.Message {
	switch {
	case m.Status == NotRun:
		message, _ := check.Trouble(m.File.Err)
		return message
	case m.Status == Missing && m.File.Err != nil:
		return words.Message{Headline: "Missing", Detail: m.File.Err.Error()}
	case m.Result.NotStarted:
		detail := fmt.Sprintf("In %s, %s is still a placeholder, so it scores 0.", m.File.Name, m.Exercise)
		return words.Message{Headline: "Missing", Detail: detail}
	case m.Status == Missing:
		detail := fmt.Sprintf("%s does not define %s, so it scores 0.", m.File.Name, m.Exercise)
		if name := m.misspelling(); name != "" {
			detail += fmt.Sprintf(" It has %s, but the name must be spelled exactly.", name)
		}
		return words.Message{Headline: "Missing", Detail: detail}
	}
	message := m.Result.Message()
	if m.Points > 0 && m.Result.Total < m.Result.Cases {
		message.Detail += fmt.Sprintf(" The points are for %d of all %d calls.", m.Result.Calls, m.Result.Cases)
	}
	return message
}

// Mark returns the mark for an exercise.
func (s *Sheet) Mark(name string) Mark {
	mark, found := s.marks[name]
	if found {
		return mark
	}
	mark = Mark{Exercise: name, Status: Missing, File: s.Files[0]}
	if mark.File.Err != nil && mark.File.Name != "" {
		mark.Status = NotRun
	}
	return mark
}

func markStudent(ctx context.Context, p check.Program, student submission.Student) (*Sheet, error) {
	if student.Candidates == nil {
		return &Sheet{Student: student.Name, Files: []*File{{Err: errors.New(student.Problem)}}}, nil
	}
	var sheets []*Sheet
	for _, candidate := range student.Candidates {
		file := checkFile(ctx, p, candidate)
		if job.IsStop(file.Err) || errors.Is(file.Err, check.ErrCannotStart) {
			return nil, file.Err
		}
		sheets = append(sheets, sheetOf(student.Name, file))
	}
	slices.SortStableFunc(sheets, func(a, b *Sheet) int {
		return cmp.Or(cmp.Compare(b.Total, a.Total), len(b.started())-len(a.started()))
	})
	best := sheets[0]
	if len(sheets) > 1 {
		best.takeFrom(sheets[1:])
	}
	return best, nil
}

func checkFile(ctx context.Context, p check.Program, candidate submission.Candidate) (f *File) {
	p.Path = candidate.Path
	f = &File{Name: candidate.Name, Program: p}
	defer func() { // code that upsets the checker itself must not cost the rest of the class
		if cause := recover(); cause != nil {
			f.Err = fmt.Errorf("the check broke down: %v", cause)
		}
	}()
	keepSource := func(source []string) string {
		f.Source = source
		return ""
	}
	f.Report, f.Err = check.File(ctx, check.Request{Program: p, OnLoad: keepSource})
	if errors.Is(f.Err, check.ErrNothingDefined) {
		f.Err = nil // each exercise is then missing
	}
	for _, result := range f.Report.Results {
		trim(result.Failure)
		trim(result.Example)
		trim(result.Showpiece)
	}
	return f
}

// trim keeps only the start of a runaway drawing, so that a whole class fits in memory.
func trim(o *check.Outcome) {
	if o == nil {
		return
	}
	if picture, isDrawing := o.Made.(sketch.Picture); isDrawing && len(picture.Shapes) > sketch.MostWanted {
		picture.Shapes, picture.Faces = slices.Clone(picture.Shapes[:sketch.MostWanted]), nil
		o.Made = picture
	}
}

func sheetOf(student string, f *File) *Sheet {
	s := &Sheet{Student: student, Files: []*File{f}, marks: map[string]Mark{}}
	for _, result := range f.Report.Results {
		e, _ := f.Program.Exercises.Find(result.Function)
		mark := Mark{Exercise: e.Name, Status: Failed, Points: result.Earned(e.Points), Result: result, File: f}
		switch {
		case result.NotStarted:
			mark.Status = Missing
		case result.Passed():
			mark.Status = Passed
		}
		s.add(mark)
	}
	return s
}

func (s *Sheet) add(mark Mark) {
	s.marks[mark.Exercise] = mark
	s.Total = s.Total.Plus(mark.Points)
}

// started returns the exercises that the student has started.
func (s *Sheet) started() []string {
	var names []string
	for _, name := range s.Files[0].Program.Exercises.Names() {
		if s.Mark(name).IsStarted() {
			names = append(names, name)
		}
	}
	return names
}

// takeFrom adds those of the student's other files that share no started exercise with the files taken so far, and
// words the choice. A file that does share one is another version, or might even be another student's.
func (s *Sheet) takeFrom(others []*Sheet) {
	choice := []string{fmt.Sprintf("Of %d files, %s was taken, as none earns more.", len(others)+1, s.Files[0].Name)}
	var unused []string
	for _, other := range others {
		file, started := other.Files[0], other.started()
		if started == nil || slices.ContainsFunc(started, func(name string) bool { return s.Mark(name).IsStarted() }) {
			unused = append(unused, file.Name)
			continue
		}
		for _, name := range started {
			s.add(other.Mark(name))
		}
		s.Files = append(s.Files, file)
		choice = append(choice, fmt.Sprintf("%s was taken for %s.", file.Name, strings.Join(started, ", ")))
	}
	if unused != nil {
		choice = append(choice, "Not taken: "+strings.Join(unused, ", ")+".")
	}
	s.Choice = strings.Join(choice, " ")
}
