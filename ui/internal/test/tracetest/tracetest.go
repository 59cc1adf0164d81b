// Package tracetest checks a trace against a real run of its code.
package tracetest

import (
	_ "embed"
	"encoding/json"
	"os/exec"
	"strings"
	"testing"

	"puzzlebench/solvers/solvertest"
	"puzzlebench/ui/internal/core/trace"
)

//go:embed record.py
var recorder string

// An Event is a call or a return, as Python or a trace has it.
type Event struct {
	Function string `json:"function"`
	// Line is the one that makes a call, or that returns. It is -1 for the first call.
	Line int `json:"line"`
	// Text is the arguments of a call, or the value returned.
	Text     string `json:"text"`
	IsReturn bool   `json:"return"`
}

// A Program is what Python needs beside a trace's code.
type Program struct {
	// Setup defines what the code uses, and runs after it.
	Setup string `json:"setup"`
	// Call is the expression that makes the first call.
	Call string `json:"call"`
	// Arguments is an expression for a call's arguments as the trace writes them, in terms of its parameters.
	Arguments string `json:"arguments"`
	// Value is an expression for the returned value as the trace writes it, in terms of "value".
	// It may be empty, for repr.
	Value string `json:"value"`
}

// Check runs a trace's code in python3. It fails unless that makes the same calls from the same lines,
// with the same arguments, and returns the same values. Functions that the trace never shows are left out.
func Check(t *testing.T, tr trace.Trace, program Program) {
	t.Helper()
	want := eventsOf(tr)
	got := run(t, tr.Code, program, want)
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("event %d: Python has %+v, and the trace %+v", i, got[i], want[i])
		}
	}
	if len(got) != len(want) {
		t.Fatalf("Python has %d calls and returns, and the trace %d", len(got), len(want))
	}
}

func eventsOf(tr trace.Trace) []Event {
	var events []Event
	for number := range tr.Last() + 1 {
		step := tr.At(number)
		heading := step.Present().Heading()
		switch step.Kind {
		case trace.Call:
			event := Event{Function: heading.Function, Line: -1, Text: heading.Arguments}
			if caller, found := step.Caller(); found {
				event.Line = caller.Line
			}
			events = append(events, event)
		case trace.Return:
			events = append(events, Event{Function: heading.Function, Line: step.Line, Text: step.Value, IsReturn: true})
		}
	}
	return events
}

func run(t *testing.T, code []string, program Program, shown []Event) []Event {
	t.Helper()
	solvertest.NeedPrograms(t, "python3")

	request := struct {
		Program
		Code      string          `json:"code"`
		Functions map[string]bool `json:"functions"`
	}{Program: program, Code: strings.Join(code, "\n"), Functions: map[string]bool{}}
	for _, event := range shown {
		request.Functions[event.Function] = true
	}
	input, _ := json.Marshal(request) // strings can always be written

	python := exec.CommandContext(t.Context(), "python3", "-I", "-c", recorder)
	python.Stdin = strings.NewReader(string(input))
	python.Stderr = t.Output()
	output, err := python.Output()
	if err != nil {
		t.Fatalf("python3: %v", err)
	}
	var events []Event
	if err := json.Unmarshal(output, &events); err != nil {
		t.Fatal(err)
	}
	return events
}
