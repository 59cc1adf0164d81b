package marking

// This file looks at the class as a whole.

import (
	"errors"
	"fmt"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/exercise/course"
	"puzzlebench/ui/internal/model/sketch"
)

// A Group is the students whose code fails in one way.
type Group struct {
	// Exercise is "" if it is the whole file that fails.
	Exercise string
	Symptom  string
	Students []int // the first is the example
}

// Heading returns a line such as "12 students: flatten".
func (g Group) Heading() string {
	if g.Exercise == "" {
		return words.Count(len(g.Students), "student") + ": the whole file"
	}
	return words.Count(len(g.Students), "student") + ": " + g.Exercise
}

// Groups returns the ways in which the class's code fails, the commonest first.
func (m *Marks) Groups() []Group {
	type way struct{ exercise, symptom string }
	var groups []Group
	places := map[way]int{}
	add := func(w way, student int) {
		if _, found := places[w]; !found {
			places[w] = len(groups)
			groups = append(groups, Group{Exercise: w.exercise, Symptom: w.symptom})
		}
		groups[places[w]].Students = append(groups[places[w]].Students, student)
	}
	for _, e := range m.program.Exercises {
		for i, sheet := range m.Sheets {
			if sheet != nil && sheet.Mark(e.Name).Status == Failed {
				add(way{e.Name, sheet.Mark(e.Name).Result.Failure.Symptom}, i)
			}
		}
	}
	for i, sheet := range m.Sheets {
		if sheet != nil && sheet.Files[0].Err != nil && sheet.Files[0].Name != "" {
			add(way{symptom: symptomOf(sheet.Files[0].Err)}, i)
		}
	}
	slices.SortStableFunc(groups, func(a, b Group) int { return len(b.Students) - len(a.Students) })
	return groups
}

func symptomOf(err error) string {
	if _, isSyntax := errors.AsType[*check.SyntaxError](err); isSyntax {
		return "A syntax error keeps Python from reading it."
	}
	return "It cannot be run."
}

// An Exhibit is one student's drawing.
type Exhibit struct {
	Student int
	Mark    Mark
	Picture canvas.Picture
}

// A Gallery is the class's drawings for one exercise.
type Gallery struct {
	Exercise string
	Exhibits []Exhibit
}

// Galleries returns everyone's Freddy, and their drawings for the teacher's own exercises.
func (m *Marks) Galleries() []Gallery {
	var galleries []Gallery
	for _, e := range m.program.Exercises {
		if e.Drawing == nil || e.Own == nil && e.Name != course.FractalTeddy.Name {
			continue
		}
		if exhibits := m.exhibits(e); exhibits != nil {
			galleries = append(galleries, Gallery{Exercise: e.Name, Exhibits: exhibits})
		}
	}
	return galleries
}

// exhibits takes the failure of each student who has one, and otherwise the exercise's first example.
func (m *Marks) exhibits(e exercise.Exercise) []Exhibit {
	var exhibits []Exhibit
	for i, sheet := range m.Sheets {
		if sheet == nil || !sheet.Mark(e.Name).IsStarted() {
			continue
		}
		mark := sheet.Mark(e.Name)
		shown := mark.Result.Failure
		if shown == nil || shown.BreaksRule {
			shown = mark.Result.Example
		}
		picture, _ := shown.Made.(sketch.Picture)
		exhibits = append(exhibits, Exhibit{Student: i, Mark: mark, Picture: picture.Thumbnail()})
	}
	return exhibits
}

// CountPassed returns how many students have passed an exercise.
func (m *Marks) CountPassed(name string) int {
	count := 0
	for _, sheet := range m.Sheets {
		if sheet != nil && sheet.Mark(name).Status == Passed {
			count++
		}
	}
	return count
}

// Summary returns a sentence such as "30 students were marked, with a mean of 3.5 of 5 points."
func (m *Marks) Summary() string {
	var sum exercise.Points
	count := 0
	for _, sheet := range m.Sheets {
		if sheet != nil {
			sum = sum.Plus(sheet.Total)
			count++
		}
	}
	marked := words.Count(len(m.Sheets), "student")
	if count < len(m.Sheets) {
		marked = fmt.Sprintf("%d of %s", count, marked)
	}
	if count == 0 {
		return marked + " marked."
	}
	return fmt.Sprintf("%s marked, with a mean of %v out of %v.", marked, sum.Share(1, count), m.Exercises().Points())
}
