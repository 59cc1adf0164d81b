package mycode

import (
	"slices"
	"strings"

	"puzzlebench/ui/internal/model/check"
)

// editedExercise returns the exercise in whose definition all the differences between two versions of a file lie,
// or "". results are those of the earlier version.
func editedExercise(before, after []string, results map[string]check.Result) string {
	if slices.Equal(before, after) {
		return ""
	}
	shorter := min(len(before), len(after))
	start, tail := 0, 0 // how many lines the two share at their start and at their end
	for start < shorter && before[start] == after[start] {
		start++
	}
	for start+tail < shorter && before[len(before)-1-tail] == after[len(after)-1-tail] {
		tail++
	}

	end := len(after) - tail
	for name, result := range results {
		if result.Line > 0 && result.Line <= start && isInside(after[result.Line:end], after[result.Line-1]) {
			return name
		}
	}
	return ""
}

// isInside reports whether some lines are all blank, or indented more than a heading such as a def.
func isInside(lines []string, heading string) bool {
	indent := func(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
	isOutside := func(line string) bool { return strings.TrimSpace(line) != "" && indent(line) <= indent(heading) }
	return !slices.ContainsFunc(lines, isOutside)
}
