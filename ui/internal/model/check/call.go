package check

// This file makes one call that the student has chosen.

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/exercise/course"
	"puzzlebench/ui/internal/model/sketch"
)

// A Run is one call of a student's code.
type Run struct {
	Outcome
	// Source is the file, a line an item.
	Source []string
	// Notes are as in a [Report].
	Notes []string
	// Exercise is the one that was called, with Args, or is the zero Exercise.
	Exercise exercise.Exercise
	Args     []literal.Value
	// Drawing has the erased shapes too.
	Drawing sketch.Sketch

	// These are set by [Trace].
	Steps []Step
	Fault *Fault
	// Omitted has sentences on what the steps leave out.
	Omitted string
}

// Call runs some Python among the names that a file defines, and judges it if it is a call of an exercise. The
// code may use the name canvas, and may call the viewer's methods as functions. It runs in the file's folder.
//
// What goes wrong in the call is part of the run. An error means that there was no call.
func Call(ctx context.Context, p Program, code string) (Run, error) { return run(ctx, p, code, 0) }

// Trace is like [Call], and also records the steps.
func Trace(ctx context.Context, p Program, code string) (Run, error) {
	r, err := run(ctx, p, code, MostSteps)
	if err == nil && len(r.Steps) == 0 {
		return r, fmt.Errorf("that runs no line of %s: it gives %s", filepath.Base(p.Path), r.Got)
	}
	return r, err
}

// longestUnfolded is the most steps of a search that are shown in full.
const longestUnfolded = 2000

func run(ctx context.Context, p Program, code string, mostSteps int) (Run, error) {
	code = strings.TrimPrefix(strings.TrimSpace(code), "self.")
	if code == "" {
		return Run{}, errors.New("there is no call to make: type one such as flatten([1, [2]])")
	}
	isSet := func(e exercise.Exercise) bool { return slices.Contains(p.Exercises.Names(), e.Name) }
	others := slices.DeleteFunc(slices.Clone(course.All), isSet) // a call need not keep to an assignment
	p.Exercises = slices.Concat(p.Exercises, others)
	m, err := openModule(ctx, p)
	defer m.close()
	if err != nil {
		return Run{}, err
	}
	t, err := m.trialFor(ctx, code)
	if err != nil {
		return Run{}, err
	}
	t.isTyped = true
	r := t.request(code)
	r.MostSteps, r.Folder = mostSteps, filepath.Dir(m.path)
	if t.Rules.IsSearch {
		r.MostSteps = min(mostSteps, longestUnfolded)
	}
	made, err := t.attemptTyped(ctx, r)
	if err == nil && t.Rules.IsSearch && len(made.reply.Steps) == longestUnfolded {
		r.MostSteps, r.Folds = mostSteps, true
		made, err = t.attemptTyped(ctx, r)
	}
	if err != nil {
		return Run{}, err
	}

	result := Run{
		Outcome: *t.outcomeOf(made), Source: m.lines(), Notes: m.notes(),
		Exercise: t.Exercise, Args: made.Args, Drawing: made.reply.Drawing,
		Steps: made.reply.Steps, Fault: t.faultIn(ctx, made), Omitted: omitted(made, r.Folds),
	}
	result.blame(result.Fault)
	return result, nil
}

var calledName = regexp.MustCompile(`([.\w]+)\s*\(`)

// trialFor returns the trial of the first exercise that some code calls. If it calls none, the trial has the zero
// exercise, and judges nothing.
func (m *module) trialFor(ctx context.Context, code string) (*trial, error) {
	for _, match := range calledName.FindAllStringSubmatch(code, -1) {
		name := match[1]
		if !slices.Contains(CheckableNames(m.exercises), name) {
			continue
		}
		answers, err := m.answers(ctx, []string{name})
		if err != nil || len(answers) == 0 {
			return &trial{module: m}, err
		}
		if _, isDefined := m.defined[answers[0].definition]; !isDefined {
			return nil, fmt.Errorf("%s does not define %s", filepath.Base(m.path), name)
		}
		return &trial{module: m, answer: answers[0]}, nil
	}
	return &trial{module: m}, nil
}

// attemptTyped makes a call as one of the exercise's cases if it is one, since that may need files. Otherwise it
// finds the case from the arguments that the function turns out to be given.
func (t *trial) attemptTyped(ctx context.Context, r request) (*attempt, error) {
	if t.IsClass() || t.Rules.SearchesByHand || t.Own != nil {
		cases, err := t.AllCases(ctx)
		if err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(cases, func(c exercise.Case) bool { return c.Code == r.Code }); i >= 0 {
			return t.attempt(ctx, cases[i], r)
		}
	}
	if !strings.Contains(r.Code, t.Name) {
		r.Function = t.definition // the code uses the alias
	}

	answer, err := t.ask(ctx, r)
	if err != nil {
		return nil, err
	}
	call := exercise.Call{Folder: r.Folder}
	for _, argument := range answer.Arguments {
		call.Args = append(call.Args, argument.parsed().Value)
	}
	var c exercise.Case
	if answer.Arguments != nil {
		known, isKnown := t.Recognize(ctx, call)
		if isKnown {
			c = known
		}
	}
	c.Code = r.Code
	return t.judge(ctx, c, answer, r.Folder)
}

func omitted(a *attempt, isFolded bool) string {
	var sentences []string
	if isFolded {
		sentences = append(sentences, "The search is folded: a line or a helper is shown the first 3 times, "+
			"and a long dead end as one call.")
	}
	if problem := a.reply.Problem; problem.isFatal() {
		sentences = append(sentences, fmt.Sprintf("The trace is cut short. %s", words.Sentence(problem.String())))
	}
	return showable(strings.Join(sentences, " "))
}

// Wanted returns the outcome that the first example of an exercise should have. It runs no Python.
func Wanted(ctx context.Context, e exercise.Exercise) (Outcome, error) {
	cases, err := e.AllCases(ctx)
	firstCall := e.FirstCall()
	first := slices.IndexFunc(cases, func(c exercise.Case) bool { return c.Code == firstCall })
	if err != nil || first < 0 || len(e.Params) == 0 && e.Own == nil { // that one example would be the whole answer
		return Outcome{Call: firstCall}, err
	}
	t := trial{answer: answer{Exercise: e}}
	o := t.outcomeOf(&attempt{Case: cases[first], mistake: &exercise.Mistake{}})
	return Outcome{Call: o.Call, Expected: o.Expected, Given: o.Given, Wanted: o.Wanted}, nil
}
