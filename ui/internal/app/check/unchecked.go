package check

// This file says which of a file's functions and classes are not checked, and why.

import (
	"fmt"
	"slices"
	"strings"

	"puzzlebench/ui/internal/app/words"
)

var drawings = []string{
	"draw", "draw_bullseye", "draw_snowman", "visualize_grid",
	"FreddyFractalViewer", "runFreddyFractalViewer", "teddyFace", "fractalTeddy",
}

// uncheckedNotes accounts for each name that is not that of an exercise, a test or main.
func uncheckedNotes(defined []string) []string {
	var notes, drawn, others []string
	for _, name := range defined {
		meant, isClose := closeName(name)
		switch {
		case name == meant, name == "main", strings.HasPrefix(name, "test"):
		case slices.Contains(drawings, name):
			drawn = append(drawn, name)
		case isClose && !slices.Contains(defined, meant):
			notes = append(notes, fmt.Sprintf("Not checked: %s. The exercise is spelled %s.", showable(name), meant))
		default:
			others = append(others, name)
		}
	}
	if drawn != nil {
		notes = append(notes, "Not checked, since a drawing has no answer to compare: "+listNames(drawn)+".")
	}
	if others != nil {
		notes = append(notes, "These are not exercises, so they ran only where yours called them: "+listNames(others)+".")
	}
	return notes
}

// closeName returns the exercise whose name differs at most in case and underscores.
func closeName(name string) (meant string, found bool) {
	for _, e := range exercises {
		if strings.EqualFold(strings.ReplaceAll(e.name, "_", ""), strings.ReplaceAll(name, "_", "")) {
			return e.name, true
		}
	}
	return "", false
}

func listNames(names []string) string {
	const mostShown = 12
	text := showable(strings.Join(names[:min(len(names), mostShown)], ", "))
	if len(names) > mostShown {
		text += " and " + words.Count(len(names)-mostShown, "other")
	}
	return text
}
