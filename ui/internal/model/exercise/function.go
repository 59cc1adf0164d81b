package exercise

// This file matches the arguments of a Python call with the parameters of a function that is written in Go.

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/words"
)

// A Solver computes what a Python function returns. It must not change its arguments. For a call in which
// the Python function must raise an exception, it returns an [Exception].
type Solver func(context.Context, *Args) (literal.Value, error)

// A Function can be called from Python's notation. It is an exercise, a method or a built-in such as len.
type Function struct {
	Name     string
	Params   []string
	Defaults map[string]literal.Value
	Solve    Solver
}

// Signature returns the function's name and parameters, such as "power(base, n)".
func (f Function) Signature() string {
	return f.Name + "(" + strings.Join(f.Params, ", ") + ")"
}

func findFunction(functions []Function, name string) (f Function, found bool) {
	i := slices.IndexFunc(functions, func(f Function) bool { return f.Name == name })
	if i < 0 {
		return Function{}, false
	}
	return functions[i], true
}

func (f Function) call(ctx context.Context, call literal.Call) (literal.Value, error) {
	args, err := f.bind(call)
	if err != nil {
		return nil, err
	}
	result, err := f.Solve(ctx, args)
	if args.Err() != nil {
		// An argument of the wrong type is the cause of anything else that went wrong.
		return nil, args.Err()
	}
	return result, err
}

// bind gives each parameter its value from a call's positional and keyword arguments.
func (f Function) bind(call literal.Call) (*Args, error) {
	given := len(call.Args) + len(call.Keywords)
	if given > len(f.Params) || given < len(f.Params)-len(f.Defaults) {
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
	for i, param := range f.Params {
		if values[i] == nil {
			values[i] = f.Defaults[param]
		}
		if values[i] == nil {
			return nil, fmt.Errorf("%s is given no %s", f.Signature(), param)
		}
	}
	return &Args{params: f.Params, values: values}, nil
}

// CallText writes a call in Python, such as "power(2, 10)".
func CallText(name string, args []literal.Value) string {
	return name + "(" + strings.Join(reprs(args), ", ") + ")"
}

func reprs(values []literal.Value) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = literal.Repr(value)
	}
	return texts
}

// MustParseArgs reads arguments that are written in the program's source, such as "2, [3, 4]".
// It panics if they are not Python.
func MustParseArgs(text string) []literal.Value {
	call, err := literal.ParseCall("f(" + text + ")")
	if err != nil {
		panic(fmt.Sprintf("exercise: in the arguments %s: %v", text, err))
	}
	return call.Args
}
