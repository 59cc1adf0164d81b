// Package pycall runs the exercises under their Python names, with Python values in and out.
package pycall

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/words"
)

// A Function is one exercise.
type Function struct {
	Name    string
	Params  []string
	Example string // arguments that work
	run     func(context.Context, *arguments) (literal.Value, error)
}

// Signature returns the function as its def line has it.
func (f Function) Signature() string { return f.Name + "(" + strings.Join(f.Params, ", ") + ")" }

// Eval runs one call.
func Eval(ctx context.Context, text string) (literal.Value, error) {
	call, err := literal.ParseCall(text)
	if err != nil {
		return nil, err
	}
	return Run(ctx, call)
}

// Run runs a call that has been read.
func Run(ctx context.Context, call literal.Call) (literal.Value, error) {
	i := slices.IndexFunc(Functions, func(f Function) bool { return f.Name == call.Name })
	if i < 0 {
		return nil, fmt.Errorf("there is no exercise called %.40q: puzzlebench eval lists them", call.Name)
	}
	values, err := Functions[i].bind(call)
	if err != nil {
		return nil, err
	}
	args := &arguments{names: Functions[i].Params, values: values}
	result, err := Functions[i].run(ctx, args)
	return result, cmp.Or(args.err, err)
}

// bind returns the arguments in the order of the parameters.
func (f Function) bind(call literal.Call) ([]literal.Value, error) {
	if given := len(call.Args) + len(call.Keywords); given != len(f.Params) {
		return nil, fmt.Errorf("%s takes %s, not %d", f.Signature(), words.Count(len(f.Params), "argument"), given)
	}
	values := append(slices.Clone(call.Args), make([]literal.Value, len(call.Keywords))...)
	for _, keyword := range call.Keywords {
		i := slices.Index(f.Params, keyword.Name)
		if i < 0 || values[i] != nil {
			return nil, fmt.Errorf("%s has no place for an argument named %.40q", f.Signature(), keyword.Name)
		}
		values[i] = keyword.Value
	}
	return values, nil
}
