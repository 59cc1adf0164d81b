package check

// This file decides which of a file's functions answers which exercise.

import (
	"context"
	"math"
	"slices"

	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/sketch"
)

// An answer is an exercise, with the name that the file has for it.
type answer struct {
	exercise.Exercise
	definition string
}

// CheckableNames returns the names of some exercises, and their aliases.
func CheckableNames(exercises exercise.List) []string {
	names := exercises.Names()
	for _, e := range exercises {
		if e.Rules.Alias != "" && !slices.Contains(names, e.Rules.Alias) {
			names = append(names, e.Rules.Alias)
		}
	}
	return names
}

// answers returns the answers to the named exercises or, with no names, to all that the file defines.
func (m *module) answers(ctx context.Context, names []string) ([]answer, error) {
	isAsked := func(name string) bool { return len(names) == 0 || slices.Contains(names, name) }
	var all, aliased []answer
	for _, e := range m.exercises {
		_, isDefined := m.defined[e.Name]
		if isAsked(e.Name) && (isDefined || len(names) > 0) {
			all = append(all, answer{Exercise: e, definition: e.Name})
		}
		if (isAsked(e.Name) || isAsked(e.Rules.Alias)) && m.answersByAlias(e) {
			aliased = append(aliased, answer{Exercise: e, definition: e.Rules.Alias})
		}
	}
	if len(aliased) == 0 {
		return all, nil
	}

	nearest, err := m.nearest(ctx, aliased)
	all = slices.DeleteFunc(all, func(a answer) bool { return a.Name == nearest.Name })
	all = append(all, nearest)
	order := m.exercises.Names()
	slices.SortFunc(all, func(a, b answer) int { return slices.Index(order, a.Name) - slices.Index(order, b.Name) })
	return all, err
}

// answersByAlias reports whether the file has no answer to a drawing under its own name, and has a function under
// its alias that takes a canvas and its parameters.
func (m *module) answersByAlias(e exercise.Exercise) bool {
	own, isDefined := m.defined[e.Name]
	return (!isDefined || own.Placeholder) && m.defined[e.Rules.Alias].Arguments == 1+len(e.Params) && e.Drawing != nil
}

// nearest returns the exercise whose example one function draws most nearly.
func (m *module) nearest(ctx context.Context, candidates []answer) (answer, error) {
	nearest, least := candidates[0], math.Inf(1)
	for _, a := range candidates {
		cases, err := a.AllCases(ctx)
		if err != nil {
			return nearest, err
		}
		t := trial{module: m, answer: a}
		made, err := t.try(ctx, cases[0])
		if err != nil || made.reply.Problem.isFatal() {
			return nearest, err
		}
		if d := sketch.Distance(made.seen.Drawn, made.Sketch(made.seen)); d < least {
			nearest, least = a, d
		}
	}
	return nearest, nil
}
