package check

// This file has the steps of a call, as tracer.py records them.

import (
	"slices"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
)

// MostSteps is where a trace is cut.
const MostSteps = 200_000

// An Event is what happens in a step.
type Event string

// The events.
const (
	Entered  Event = "call"
	Reached  Event = "line" // the line is about to run
	Returned Event = "return"
	Raised   Event = "exception"
	Unwound  Event = "unwind" // an exception ends the call
	Printed  Event = "print"
	Drew     Event = "draw"
)

// A Step is one moment of a call of the student's code. Values are as Python's repr wrote them at that moment.
type Step struct {
	Event    Event
	Function string
	Line     int
	// Value is what is returned, raised or printed.
	Value string
	// Changes are the variables of the present call that are new or different since its previous step.
	Changes trace.Variables
	// Parameters names those of a call's variables that are its arguments.
	Parameters []string
	// Generator marks a call that resumes a generator, and a return that is a yield.
	Generator bool
	// Skipped is set if lines of a search have been left out before this step.
	Skipped bool
	// Folded is how many calls under this one have been left out, as a dead end of a search.
	Folded int

	// Depth is 1 in the outermost call.
	Depth int `json:"-"`
	// Locals are all the variables of the present call.
	Locals trace.Variables `json:"-"`
	// Entry is the index of the step that entered the present call, and Caller that of its caller's latest step,
	// or -1.
	Entry, Caller int `json:"-"`
}

// completeSteps fills in the fields that the tracer leaves out, and makes the texts safe to show.
func completeSteps(steps []Step) []Step {
	var latest []int // the index of the latest step of each call under way
	for i := range steps {
		s := &steps[i]
		switch {
		case s.Event == Entered:
			s.Function = showable(s.Function)
			s.Entry, s.Caller = i, -1
			if len(latest) > 0 {
				s.Caller = latest[len(latest)-1]
			}
			latest = append(latest, i)
		case len(latest) == 0:
			return steps[:i]
		default:
			previous := steps[latest[len(latest)-1]]
			s.Function, s.Locals, s.Entry, s.Caller = previous.Function, previous.Locals, previous.Entry, previous.Caller
		}

		s.Depth = len(latest)
		s.Value = words.Printable(s.Value)
		for j, v := range s.Changes {
			s.Changes[j].Name, s.Changes[j].Value = showable(v.Name), showable(v.Value)
			s.Locals = s.Locals.With(s.Changes[j])
		}
		latest[len(latest)-1] = i
		if s.Event == Returned || s.Event == Unwound {
			latest = latest[:len(latest)-1]
		}
	}
	return steps
}

// IsScenery reports whether a variable is the canvas or the viewer, whose values tell a student nothing.
func IsScenery(v trace.Variable) bool {
	return v.Value == "<canvas>" || v.Value == "<viewer>" || strings.HasPrefix(v.Value, "FreddyFractalViewer(")
}

// Arguments returns the arguments of a step that enters a call, without self and the canvas.
func (s Step) Arguments() trace.Variables {
	var arguments trace.Variables
	for _, name := range s.Parameters {
		i := slices.IndexFunc(s.Locals, func(v trace.Variable) bool { return v.Name == name })
		if i >= 0 && name != "self" && !IsScenery(s.Locals[i]) {
			arguments = append(arguments, s.Locals[i])
		}
	}
	return arguments
}

// CallText writes the call that a step enters, as in "flatten([1, [2]])".
func (s Step) CallText() string {
	var texts []string
	for _, v := range s.Arguments() {
		texts = append(texts, v.Value)
	}
	return s.Function + "(" + strings.Join(texts, ", ") + ")"
}

// literalOf returns nil for a text that is not a whole literal.
func literalOf(text string) literal.Value {
	v, err := literal.Parse(text)
	if err != nil {
		return nil
	}
	return v
}
