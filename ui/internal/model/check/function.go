package check

// This file makes the cases of a function that has one right answer, which pycall gives.

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/recursion"
	"puzzlebench/ui/internal/model/workbench"
)

// A function describes the calls of an exercise.
type function struct {
	name   string
	helper string
	// examples are lists of arguments, in Python.
	examples []string
	// unloadable are more examples, which the Workbench cannot show.
	unloadable []string
	random     func(*rand.Rand) []literal.Value
	// smaller, if it is set, returns simpler arguments. Those that the solver refuses are dropped.
	smaller func(args []literal.Value) [][]literal.Value

	takesGrid     bool // the first argument is passed as a Grid
	changesGrid   bool // the answer may be returned, or left in that grid
	keepsArgument bool // the first argument must not change
}

func (f function) exercise() exercise {
	return exercise{name: f.name, helper: f.helper, cases: f.cases}
}

func (f function) cases(ctx context.Context, rng *rand.Rand) ([]testCase, error) {
	var calls [][]literal.Value
	for _, example := range f.examples {
		calls = append(calls, argumentsOf(example))
	}
	for range randomCases {
		calls = append(calls, f.random(rng))
	}

	var cases []testCase
	for _, args := range calls {
		c, err := f.newCase(ctx, args)
		if err != nil {
			return nil, err
		}
		cases = append(cases, c)
	}
	for _, example := range f.unloadable {
		c, err := f.newCase(ctx, argumentsOf(example))
		if err != nil {
			return nil, err
		}
		c.args = nil
		c.smaller = nil
		cases = append(cases, c)
	}
	return cases, nil
}

func (f function) newCase(ctx context.Context, args []literal.Value) (testCase, error) {
	code := callText(f.name, args, f.takesGrid)
	want, err := workbench.Eval(ctx, literal.Call{Name: f.name, Args: args})
	if unknown, ok := errors.AsType[recursion.UnknownOperatorError](err); ok {
		c := raising(code, exception{message: unknown.Error()})
		c.args = args
		return c, nil
	}
	if err != nil {
		return testCase{}, fmt.Errorf("%s: %w", code, err)
	}

	c := testCase{code: code, args: args, expected: literal.Repr(want)}
	c.judge = func(a answer) *mistake { return f.judge(args, want, a) }
	if f.smaller != nil {
		c.smaller = func(ctx context.Context) []testCase { return f.smallerCases(ctx, args) }
	}
	return c, nil
}

func (f function) smallerCases(ctx context.Context, args []literal.Value) []testCase {
	var cases []testCase
	for _, fewer := range f.smaller(args) {
		if c, err := f.newCase(ctx, fewer); err == nil && c.raises == nil {
			cases = append(cases, c)
		}
	}
	return cases
}

func (f function) judge(args []literal.Value, want literal.Value, a answer) *mistake {
	if f.changesGrid && a.value.isNone() {
		if equal(want, a.argument.parsed()) {
			return nil
		}
		return &mistake{got: a.argument.Text, why: "It returned None, so this is the grid as the call left it."}
	}
	if wrong := returns(want)(a); wrong != nil {
		return wrong
	}
	if f.keepsArgument && !equal(args[0], a.argument.parsed()) {
		return &mistake{
			got: a.value.Text + ", with the argument changed to " + a.argument.Text,
			why: "The answer is right, but the list must be left as it was.",
		}
	}
	return nil
}

// callText writes a call in Python.
func callText(name string, args []literal.Value, takesGrid bool) string {
	texts := make([]string, len(args))
	for i, arg := range args {
		texts[i] = literal.Repr(arg)
	}
	if takesGrid {
		texts[0] = "Grid.build(" + texts[0] + ")"
	}
	return name + "(" + strings.Join(texts, ", ") + ")"
}

// pick returns one of the choices.
func pick[T any](rng *rand.Rand, choices []T) T { return choices[rng.IntN(len(choices))] }
