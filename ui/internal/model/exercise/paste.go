package exercise

// This file turns a pasted call of an exercise into the inputs of a form.

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"puzzlebench/solvers/literal"
)

// FormFor returns the exercise whose form shows the calls of a function. That is the function's own exercise
// or, if that has no form, the exercise whose helper it is.
func (l List) FormFor(name string) (e Exercise, found bool) {
	i := slices.IndexFunc(l, func(e Exercise) bool { return !e.NoForm && e.Name == name })
	if i < 0 {
		i = slices.IndexFunc(l, func(e Exercise) bool { return !e.NoForm && e.Rules.Helper == name })
	}
	if i < 0 {
		return Exercise{}, false
	}
	return l[i], true
}

var callStart = regexp.MustCompile(`\w+\(`)

// HasCall reports whether a text has the start of a call that a form could show. The call may be malformed.
func (l List) HasCall(text string) bool {
	return slices.ContainsFunc(callStart.FindAllString(text, -1), func(start string) bool {
		_, found := l.FormFor(strings.TrimSuffix(start, "("))
		return found
	})
}

// ReadCall finds the first call that a form can show in some lines of Python, such as a test. It returns the
// form's exercise, and the call's arguments as its inputs.
func (l List) ReadCall(text string) (Exercise, Inputs, error) {
	call, err := l.firstCall(text)
	if err != nil {
		return Exercise{}, nil, err
	}
	called, _ := l.Find(call.Name)
	args, err := called.Function().bind(call)
	if err != nil {
		return Exercise{}, nil, err
	}

	shown, _ := l.FormFor(call.Name)
	in := Inputs{}
	for _, field := range shown.Form.Fields {
		if !slices.Contains(called.Params, field.Param) { // a helper may have other parameters
			continue
		}
		in[field.Key], err = field.Type.Format(args.Value(field.Param), in)
		if err != nil {
			return Exercise{}, nil, fmt.Errorf("in the argument %s of %s, %w", field.Param, call.Name, err)
		}
	}
	return shown, in, nil
}

// firstCall runs the statements of a text until one makes a call that a form can show. So the call's arguments
// may be names that earlier lines have assigned.
func (l List) firstCall(text string) (literal.Call, error) {
	var first *literal.Call
	interpreter := literal.Interpreter{Call: func(receiver literal.Value, call literal.Call) (literal.Value, error) {
		if _, found := l.FormFor(call.Name); found && receiver == nil && first == nil {
			first = &call
		}
		return literal.None{}, nil
	}}
	for statement := range literal.Statements(text) {
		_, err := interpreter.Run(statement)
		if first != nil {
			return *first, nil
		}
		if err != nil {
			return literal.Call{}, err
		}
	}
	return literal.Call{}, errors.New("it names an exercise, but does not call it")
}
