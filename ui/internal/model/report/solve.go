// Package report writes what the solve and hint commands print about a puzzle, as text or as JSON.
// docs/command-line.md describes both.
package report

import (
	"context"
	"fmt"
	"time"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
)

// SolveOptions is what to say about a puzzle, and how.
type SolveOptions struct {
	JSON    bool
	Explain bool          // add the reasoning and the grade
	Common  bool          // add what every solution has
	Timeout time.Duration // for each puzzle, or 0 for no limit
	Doubt   string        // about how the puzzle was read, for the JSON
}

// A Solution is the report on one puzzle.
type Solution struct {
	Text []byte
	// Found is set if the puzzle has a solution, and all that was asked for was worked out in time.
	Found bool
}

// startClock returns the context in which to work on one puzzle.
func (o SolveOptions) startClock(ctx context.Context) (context.Context, context.CancelFunc) {
	if o.Timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, o.Timeout)
}

func hasSolution(verdict puzzle.Verdict) bool {
	return verdict == puzzle.Unique || verdict == puzzle.Multiple
}

func verdictSentence(verdict puzzle.Verdict) string {
	switch verdict {
	case puzzle.None:
		return "There is no solution."
	case puzzle.Unique:
		return "The solution is unique."
	case puzzle.Multiple:
		return "There are multiple solutions; these are two."
	}
	return "The search was stopped, so the verdict is unknown."
}

func stepLine(index int, deduction fmt.Stringer, text string) string {
	return fmt.Sprintf("%3d. %s: %s\n", index+1, words.Capital(deduction.String()), text)
}

func gradeLine(grade puzzle.Difficulty) string {
	if grade == puzzle.Ungraded {
		return "The deductions go no further, so the puzzle has no grade.\n"
	}
	return fmt.Sprintf("Difficulty: %v.\n", grade)
}
