package check

// This file says which of a file's functions and classes are not checked, and why.

import (
	"fmt"
	"slices"
	"strings"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/exercise/course"
)

// scaffolding is what a starter file or the course defines around the exercises.
var scaffolding = []string{
	"main", "FreddyFractalViewer", "runFreddyFractalViewer", "BacktrackingPuzzleSolver", "State", "ABCState", "ABCSolver",
}

// addUnchecked explains why the file's other functions and classes were not checked. It skips tests.
func (r *Report) addUnchecked(defined []string, exercises exercise.List) {
	var others []string
	r.Misspelt = map[string]string{}
	known := slices.Concat(CheckableNames(exercises), CheckableNames(course.All), scaffolding)
	for _, name := range defined {
		meant, isClose := CloseName(name, exercises.Names())
		switch {
		case slices.Contains(known, name), strings.HasPrefix(name, "test"):
		case isClose && !slices.Contains(defined, meant):
			r.Notes = append(r.Notes, misspelt(name, meant))
			r.Misspelt[meant] = showable(name)
		default:
			others = append(others, name)
		}
	}
	if others != nil {
		const format = "These are not exercises, so they ran only where yours called them: %s."
		r.Notes = append(r.Notes, fmt.Sprintf(format, listNames(others)))
	}
}

func misspelt(name, meant string) string {
	return fmt.Sprintf("Not checked: %s. The exercise is spelled %s.", showable(name), meant)
}

// CloseName returns the exercise that a name is probably a misspelling of, such as "solveABC" for "solve_abc".
// The two must have most of their letters in common, in order. A short name such as "solve" matches nothing.
func CloseName(name string, exercises []string) (meant string, found bool) {
	const (
		shortest      = 6
		longest       = 60
		leastLikeness = 0.7
	)
	plain := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
	given := plain(name)
	if len(given) < shortest || len(given) > longest {
		return "", false
	}
	best := leastLikeness
	for _, exercise := range exercises {
		wanted := plain(exercise)
		likeness := float64(2*commonLength(given, wanted)) / float64(len(given)+len(wanted))
		if likeness >= best {
			best = likeness
			meant = exercise
		}
	}
	return meant, meant != ""
}

// commonLength returns the length of the longest common subsequence of two texts.
func commonLength(a, b string) int {
	above := make([]int, len(b)+1)
	for i := range len(a) {
		row := make([]int, len(b)+1)
		for j := range len(b) {
			row[j+1] = max(row[j], above[j+1])
			if a[i] == b[j] {
				row[j+1] = above[j] + 1
			}
		}
		above = row
	}
	return above[len(b)]
}

func listNames(names []string) string {
	const mostShown = 12
	text := showable(strings.Join(names[:min(len(names), mostShown)], ", "))
	if len(names) > mostShown {
		text += " and " + words.Count(len(names)-mostShown, "other")
	}
	return text
}
