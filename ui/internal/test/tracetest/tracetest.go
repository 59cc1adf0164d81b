// Package tracetest checks a trace against a real run of its code.
package tracetest

import (
	_ "embed"
	"encoding/json"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"puzzlebench/solvers/solvertest"
	"puzzlebench/ui/internal/core/trace"
)

//go:embed record.py
var recorder string

type eventKind string

const (
	callEvent   eventKind = "call"
	lineEvent   eventKind = "line"
	returnEvent eventKind = "return"
)

// An event is a call, the end of a line or a return, as Python or a trace has it.
type event struct {
	Kind eventKind `json:"kind"`
	// Line is the one that makes a call, that has run, or that returns. It is -1 for the first call.
	Line int `json:"line"`
	// Frames has the function and the variables of every call under way or, after a line, of the present call.
	Frames string `json:"frames"`
	Value  string `json:"value"`
}

// A Program is what Python needs beside a trace's code.
type Program struct {
	// Prelude runs before the code, and defines its base classes.
	Prelude string `json:"prelude"`
	// Setup defines what the code uses, and runs after it.
	Setup string `json:"setup"`
	// Call is the expression that makes the first call.
	Call string `json:"call"`
	// Show is an expression for a value as the trace writes it, in terms of "value" and of "name", which is
	// the variable's name or None for a returned value. It may be empty, for repr.
	Show string `json:"show"`
}

// Check runs a trace's code in python3. It fails unless that makes the same calls from the same lines, has the
// same variables at every step, and returns the same values. A trace need not stop at every line, and functions
// that it never shows are left out, as is the self of a method.
func Check(t *testing.T, tr trace.Trace, program Program) {
	t.Helper()
	var steps []event
	functions := map[string]bool{}
	for i := range tr.Last().Int() + 1 {
		number := trace.NumberOf(i)
		step := tr.At(number)
		steps = append(steps, eventOf(step))
		functions[step.Present().Heading().Function] = true
	}

	python := run(t, tr.Code, program, functions)
	for number, want := range steps {
		next := slices.IndexFunc(python, func(e event) bool { return e == want || e.Kind != lineEvent })
		if next < 0 {
			t.Fatalf("Python has ended before step %d", number)
		}
		if python[next] != want {
			t.Fatalf("step %d is %+v, and Python goes on with %+v", number, want, python[:next+1])
		}
		python = python[next+1:]
	}
	if len(python) > 0 {
		t.Fatalf("the trace has ended, and Python goes on with %+v", python[0])
	}
}

func eventOf(step trace.Step) event {
	var frames []string
	for depth, bindings := range step.Bindings() {
		var variables []string
		for _, binding := range bindings {
			variables = append(variables, binding.Name+"="+binding.Value)
		}
		slices.Sort(variables)
		frames = append(frames, step.Stack[depth].Heading().Function+"("+strings.Join(variables, ", ")+")")
	}

	switch step.Kind {
	case trace.Call:
		call := event{Kind: callEvent, Line: -1, Frames: strings.Join(frames, "\n")}
		if caller, found := step.Caller(); found {
			call.Line = caller.Line
		}
		return call
	case trace.Return:
		return event{Kind: returnEvent, Line: step.Line, Frames: strings.Join(frames, "\n"), Value: step.Value}
	}
	return event{Kind: lineEvent, Line: step.Line, Frames: frames[len(frames)-1]}
}

func run(t *testing.T, code []string, program Program, functions map[string]bool) []event {
	t.Helper()
	solvertest.NeedPrograms(t, "python3")

	request := struct {
		Program
		Code      string          `json:"code"`
		Functions map[string]bool `json:"functions"`
	}{Program: program, Code: strings.Join(code, "\n"), Functions: functions}
	input, _ := json.Marshal(request) // strings can always be written

	python := exec.CommandContext(t.Context(), "python3", "-I", "-c", recorder)
	python.Stdin = strings.NewReader(string(input))
	python.Stderr = t.Output()
	output, err := python.Output()
	if err != nil {
		t.Fatalf("python3: %v", err)
	}
	var events []event
	if err := json.Unmarshal(output, &events); err != nil {
		t.Fatal(err)
	}
	return events
}
