package check

// This file runs a teacher's model solution, to learn the answers of an exercise of the teacher's own.

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/model/exercise"
)

// A CallError says why one of a teacher's calls cannot be used.
type CallError struct {
	Index int // among the calls
	Err   error
}

func (e *CallError) Error() string { return e.Err.Error() }

// ErrNotRecursive says that a model solution breaks the rule that it sets.
var ErrNotRecursive = errors.New("the model solution never calls itself, so it would fail its own exercise")

// Solve makes some calls of the model solution in a file. It returns a teacher's own exercise with their answers.
// The model solution has then passed that exercise.
func Solve(ctx context.Context, p Program, e exercise.Exercise, calls []string) (exercise.Exercise, error) {
	p.Exercises = exercise.List{e}
	m, err := openModule(ctx, p)
	defer m.close()
	if err != nil {
		return e, err
	}
	d, isDefined := m.defined[e.Name]
	if !isDefined {
		return e, fmt.Errorf("%s does not define %s", filepath.Base(m.path), e.Name)
	}

	t := trial{module: m, answer: answer{Exercise: e, definition: e.Name}}
	var runs []modelRun
	for i, call := range calls {
		run, err := t.runModel(ctx, withCanvas(call, e.Name, d.Parameters))
		if err != nil {
			return e, err
		}
		if err := run.unintendedProblem(m); err != nil {
			return e, &CallError{Index: i, Err: err}
		}
		runs = append(runs, run)
	}
	own, err := ownOf(e, d.Parameters, runs)
	if err != nil {
		return e, err
	}
	if e.Rules.MustRecurse && own.Compared == exercise.ReturnedValue {
		own.Inner = t.innerAnswers(ctx, own.Answers)
	}
	e = e.With(own)
	e.Model = strings.Join(m.lines(), "\n")
	return e, checkModel(ctx, m, e)
}

var canvasName = regexp.MustCompile(`\bcanvas\b`)

// withCanvas adds the canvas to a call that has left it out.
func withCanvas(call, function string, params []string) string {
	if len(params) == 0 || params[0] != "canvas" || canvasName.MatchString(call) {
		return call
	}
	call = strings.Replace(call, function+"(", function+"(canvas, ", 1)
	return strings.Replace(call, "(canvas, )", "(canvas)", 1)
}

// A modelRun is one call of a model solution.
type modelRun struct {
	call string
	reply
}

func (t *trial) runModel(ctx context.Context, call string) (modelRun, error) {
	r := t.request(call)
	r.HidesGlobals = true
	answer, err := t.ask(ctx, r)
	return modelRun{call: call, reply: answer}, err
}

// unintendedProblem returns nil if the call has returned, or has ended at a raise or an assert in the model.
func (r modelRun) unintendedProblem(m *module) error {
	p := r.Problem
	switch {
	case p == nil, p.Deliberate:
		return nil
	case p.Type == "NameError" && p.Line == 0:
		return fmt.Errorf("%s gives %s; a text needs quotes, and a call cannot use the other names of %s",
			showable(r.call), showable(p.String()), filepath.Base(m.path))
	case p.Line == 0:
		return fmt.Errorf("%s gives %s", showable(r.call), showable(p.String()))
	}
	return fmt.Errorf("%s gives %s, at line %d of %s",
		showable(r.call), showable(p.String()), p.Line, filepath.Base(m.path))
}

// comparedIn returns the first of these that some call does: draw, return a value, change its argument, or print.
// If the teacher has asked for one of them, it considers only that.
func comparedIn(runs []modelRun, asked exercise.Compared) (exercise.Compared, error) {
	for _, part := range exercise.ComparedParts {
		if (asked == "" || asked == part) && slices.ContainsFunc(runs, func(r modelRun) bool { return r.has(part) }) {
			return part, nil
		}
	}
	if asked != "" {
		return "", fmt.Errorf("no call gives anything to compare as %q", asked)
	}
	return "", errors.New("no call returns a value, changes its first argument, prints or draws on a canvas, " +
		"so there is nothing to compare")
}

func (r modelRun) has(part exercise.Compared) bool {
	switch {
	case r.Problem != nil:
		return false
	case part == exercise.DrawnShapes:
		return len(r.Drawing.Shapes) > 0
	case part == exercise.FirstArgument:
		return len(r.Arguments) > 0 && r.Arguments[0] != r.Argument
	case part == exercise.PrintedText:
		return r.Printed > 0
	}
	return !r.Value.parsed().IsNone()
}

func ownOf(e exercise.Exercise, params []string, runs []modelRun) (exercise.Own, error) {
	compared, err := comparedIn(runs, e.Own.Compared)
	if err != nil {
		return exercise.Own{}, err
	}
	own := exercise.Own{Params: params, Compared: compared}
	e.Own = &own
	for i, run := range runs {
		a, err := run.answerTo(e)
		if err != nil {
			return own, &CallError{Index: i, Err: fmt.Errorf("%s cannot be compared: %w", showable(run.call), err)}
		}
		own.Answers = append(own.Answers, a)
	}
	return own, nil
}

func (r modelRun) answerTo(e exercise.Exercise) (exercise.Answer, error) {
	const keptOutput = 2000 // KEPT_OUTPUT in guard.py
	a := exercise.Answer{Call: r.call}
	switch {
	case r.Problem != nil:
		a.Raises = r.Problem.Type
		return a, nil
	case e.Compared() == exercise.DrawnShapes:
		a.Drawing = r.Drawing.Finished()
		return a, a.Drawing.CanBeWanted()
	case e.Compared() == exercise.FirstArgument && r.Argument.parsed().IsNone():
		return a, errors.New("it must be given its first argument by position, not by name")
	case e.Compared() == exercise.PrintedText && r.Printed >= keptOutput:
		return a, errors.New("it must print less than 2,000 bytes")
	}
	result := e.ResultIn(r.seen())
	if result.Value == nil {
		return a, fmt.Errorf("its answer, %s, must be made of up to 20,000 finite numbers, characters, lists, "+
			"tuples, sets and dicts", brief(result.Text))
	}
	a.Value = result.Value
	return a, nil
}

// innerAnswers returns what the model's calls of itself return, in an order that does not show how it works. They
// are only an aid, so a call that cannot be traced is passed over.
func (t *trial) innerAnswers(ctx context.Context, outer []exercise.Answer) []exercise.Answer {
	const mostSteps, mostAnswers = 2000, 200
	values := map[string]literal.Value{}
	for _, a := range outer {
		r := t.request(a.Call)
		r.MostSteps = mostSteps
		traced, _ := t.ask(ctx, r)
		for _, s := range traced.Steps {
			if s.Event != Returned || s.Depth == 1 || s.Function != t.Name || len(values) == mostAnswers {
				continue
			}
			call, value := traced.Steps[s.Entry].CallText(), literalOf(s.Value)
			if _, err := literal.ParseCall(call); err == nil && value != nil {
				values[call] = value
			}
		}
	}
	var inner []exercise.Answer
	for _, call := range slices.Sorted(maps.Keys(values)) {
		inner = append(inner, exercise.Answer{Call: call, Value: values[call]})
	}
	return inner
}

// checkModel checks the model solution as a student's answer is checked.
func checkModel(ctx context.Context, m *module, e exercise.Exercise) error {
	result, err := checkExercise(ctx, m, answer{Exercise: e, definition: e.Name})
	switch {
	case err != nil || result.Passed():
		return err
	case result.Failure.BreaksRule:
		return ErrNotRecursive
	}
	index := slices.IndexFunc(e.Own.Answers, func(a exercise.Answer) bool { return a.Call == result.Failure.Call })
	err = fmt.Errorf("%s does not give the same answer a second time. %s", result.Failure.Call, result.Failure.Mistake())
	return &CallError{Index: max(index, 0), Err: err}
}
