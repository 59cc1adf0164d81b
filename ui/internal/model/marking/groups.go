package marking

// This file finds the mistakes that students share. Answers with the same symptom are put together first. Then
// groups are joined if they are likely to have one cause, which shows in several ways.

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/exercise"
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
	return words.Count(len(g.Students), "student") + ": " + cmp.Or(g.Exercise, "the whole file")
}

// Groups returns the ways in which the class's code fails, the commonest first.
func (m *Marks) Groups() []Group {
	var groups []Group
	for _, e := range m.program.Exercises {
		alike := m.groupBy(e.Name, func(s *Sheet) string { return symptomOf(s.Mark(e.Name)) })
		groups = append(groups, m.joinByCause(e, alike)...)
	}
	groups = append(groups, m.groupBy("", symptomOfFile)...)
	slices.SortStableFunc(groups, largestFirst)
	return groups
}

func largestFirst(a, b Group) int { return len(b.Students) - len(a.Students) }

// groupBy leaves out the students whose symptom is "".
func (m *Marks) groupBy(name string, symptomOf func(*Sheet) string) []Group {
	var groups []Group
	for student, sheet := range m.Sheets {
		if sheet == nil || symptomOf(sheet) == "" {
			continue
		}
		symptom := symptomOf(sheet)
		i := slices.IndexFunc(groups, func(g Group) bool { return g.Symptom == symptom })
		if i < 0 {
			i = len(groups)
			groups = append(groups, Group{Exercise: name, Symptom: symptom})
		}
		groups[i].Students = append(groups[i].Students, student)
	}
	slices.SortStableFunc(groups, largestFirst)
	return groups
}

func symptomOf(mark Mark) string {
	switch {
	case mark.Status == Failed:
		return mark.Result.Failure.Symptom
	case mark.misspelling() != "":
		return "Its name is spelled differently, so it is missing."
	}
	return ""
}

func symptomOfFile(s *Sheet) string {
	file := s.Files[0]
	if _, isSyntax := errors.AsType[*check.SyntaxError](file.Err); isSyntax {
		return "A syntax error keeps Python from reading it."
	}
	if file.Err != nil && file.Name != "" {
		return "It cannot be run."
	}
	return ""
}

// joinByCause adds each group to the largest that has its cause, which then says so.
func (m *Marks) joinByCause(e exercise.Exercise, groups []Group) []Group {
	var joined []Group
	places := map[string]int{}
	added := map[int]int{}
	for _, g := range groups {
		cause := m.causeOf(e, g)
		if i, found := places[cause]; found && cause != "" {
			joined[i].Students = append(joined[i].Students, g.Students...)
			added[i] += len(g.Students)
			continue
		}
		places[cause] = len(joined)
		joined = append(joined, g)
	}
	for i, count := range added {
		difference := "that call goes wrong in another way"
		if e.Drawing != nil {
			difference = "the numbers are different"
		}
		joined[i].Symptom += fmt.Sprintf(" For %d of them, %s.", count, difference)
	}
	return joined
}

var number = regexp.MustCompile(`-?\b\d+(\.\d+)?\b`)

// causeOf returns a text that is the same for groups to join, or "". For a drawing, it is the symptom without its
// numbers. Answers that are right on most calls have overlooked one case, such as a negative number, and for those it
// is the call that fails.
func (m *Marks) causeOf(e exercise.Exercise, g Group) string {
	if e.Drawing != nil {
		return number.ReplaceAllString(g.Symptom, "")
	}
	right, all, call := 0, 0, ""
	for _, student := range g.Students {
		result := m.Sheets[student].Mark(e.Name).Result
		if result.Failure == nil || result.Failure.BreaksRule {
			return ""
		}
		right, all, call = right+result.Calls, all+result.Cases, result.Failure.Call
	}
	if 2*right <= all {
		return ""
	}
	return call
}
