package workbench

// This file runs the exercises under their Python names, with Python values in and out.

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
)

// A Function is one exercise.
type Function struct {
	Name    string
	Params  []string
	Example string // arguments that work
	run     body
	inPlace bool // whether the course's function changes its grid, as well as returning it
}

type body func(context.Context, *arguments) (literal.Value, error)

// Signature returns the function as its def line has it.
func (f Function) Signature() string {
	return f.Name + "(" + strings.Join(f.Params, ", ") + ")"
}

// Eval runs a call that has been parsed. It returns as soon as ctx ends.
func Eval(ctx context.Context, call literal.Call) (literal.Value, error) {
	return job.Await(ctx, func() (literal.Value, error) { return runCall(ctx, call) })
}

func runCall(ctx context.Context, call literal.Call) (literal.Value, error) {
	f, found := find(call.Name)
	if !found {
		return nil, fmt.Errorf("there is no exercise called %.40q: puzzlebench eval lists them", call.Name)
	}
	return f.call(ctx, call)
}

func find(name string) (Function, bool) { return findIn(Functions, name) }

func findIn(functions []Function, name string) (Function, bool) {
	i := slices.IndexFunc(functions, func(f Function) bool { return f.Name == name })
	if i < 0 {
		return Function{}, false
	}
	return functions[i], true
}

func (f Function) call(ctx context.Context, call literal.Call) (literal.Value, error) {
	values, err := f.bind(call)
	if err != nil {
		return nil, err
	}

	args := &arguments{names: f.Params, values: values}
	result, err := f.run(ctx, args)
	if args.err != nil {
		// An argument of the wrong type is the cause of anything else that went wrong.
		return nil, args.err
	}
	return result, err
}

// bind returns a call's arguments in the order of the parameters.
func (f Function) bind(call literal.Call) ([]literal.Value, error) {
	given := len(call.Args) + len(call.Keywords)
	if given != len(f.Params) {
		return nil, fmt.Errorf("%s takes %s, not %d", f.Signature(), words.Count(len(f.Params), "argument"), given)
	}

	values := make([]literal.Value, len(f.Params))
	copy(values, call.Args)
	for _, keyword := range call.Keywords {
		i := slices.Index(f.Params, keyword.Name)
		if i < 0 || values[i] != nil {
			return nil, fmt.Errorf("%s has no place for an argument named %.40q", f.Signature(), keyword.Name)
		}
		values[i] = keyword.Value
	}
	return values, nil
}
