// Package trace steps through a recursive function, beside its code in Python.
//
// A run is a tree of calls. Its steps are numbered from 0 in the order in which they happen: a call,
// then each action of its body, where a further call counts with all of its own steps. A [Node] knows
// how many steps it has, so any step is found by one walk down the tree, and a tree of billions of
// calls never has to be built.
package trace

import (
	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/words"
)

// A Kind says what happens in a step.
type Kind int

// The kinds of step.
const (
	Call     Kind = iota
	BaseCase      // the function finds that it need not call itself
	Draw
	Print
	Raise
	Work // any other line that is worth stopping at
	Return
)

// An Action is one thing that a call does.
type Action struct {
	Kind Kind
	// Line is the line of the code that does it, from 0.
	Line int
	// Text says in a sentence what happens. A Call and a Return may leave it out.
	Text   string
	Callee Node   // for a Call
	Value  string // for a Return, as Python would print it; empty if the call ends without one
	Brief  string // for a Return whose Value is long, a shorter way to say it
	// Variables are the call's arguments and locals after the action or, for a Call, while the call waits.
	Variables Variables
}

// A Heading identifies a call: its function and its arguments.
type Heading struct {
	Function  string
	Arguments Variables
	// Role is a word or two that tells the call from the others that its caller makes, such as "left ear".
	Role string
	// Line is where the function is defined.
	Line int
}

// String returns the call as it would be written.
func (h Heading) String() string { return h.Function + "(" + h.Arguments.String() + ")" }

// A Node is one call, with all the calls under it.
type Node interface {
	Heading() Heading
	// Body returns what the call does, in order. The last action is its Return.
	Body() []Action
	// Steps returns one for the call, one for each action that is not a Call, and the steps of each callee.
	Steps() Number
}

// A Trace is one run of a function.
type Trace struct {
	// Code is the function in Python, a line an item.
	Code []string
	Root Node
	// Picture returns the picture as it is after a step, and the part of it that the present call is about.
	Picture func(Step) (picture canvas.Picture, focus canvas.Rect)

	// The rest is optional. Tree is like Picture, for the tree of calls. A trace that has it may have no Picture.
	Tree func(Step) (picture canvas.Picture, focus canvas.Rect)
	// Printed returns what has been printed by the end of a step.
	Printed func(Step) string
	// Omitted is a sentence that says what the trace leaves out.
	Omitted string
	Mistake *Mistake
}

// A Mistake is the step at which a run goes wrong. A walk-through opens there, unless it is vague.
type Mistake struct {
	// IsVague is set if the step only shows that something has gone wrong before.
	IsVague bool
	Step    Number
	Line    int // to highlight, which for a call is the line that makes it
	Message words.Message
}

// A Frame is a call that is under way.
type Frame struct {
	Node
	// Start is the number of the step that made the call.
	Start Number
	// Index is the index of the action in its body that it has reached, or -1 before the first.
	Index int
}

// End returns the number of the step at which the call returns.
func (f Frame) End() Number { return f.Start.Add(f.Steps()).Plus(-1) }

// Line returns the line of the code that the call has reached.
func (f Frame) Line() int {
	if f.Index < 0 {
		return f.Heading().Line
	}
	return f.Body()[f.Index].Line
}

// A Step is one moment of a trace. If it is a Call, its Line is that of the called function's def.
type Step struct {
	Action
	Number Number
	// Stack is the calls under way, outermost first. The step is in the last.
	Stack []Frame
}

// Present returns the call that the step is in.
func (s Step) Present() Frame { return s.Stack[len(s.Stack)-1] }

// Caller returns the action that made the present call. It reports false for the outermost call.
func (s Step) Caller() (caller Action, found bool) {
	if len(s.Stack) == 1 {
		return Action{}, false
	}
	frame := s.Stack[len(s.Stack)-2]
	return frame.Body()[frame.Index], true
}

// Steps returns how many steps the action takes.
func (a Action) Steps() Number {
	if a.Kind == Call {
		return a.Callee.Steps()
	}
	return NumberOf(1)
}

// Last returns the number of the last step.
func (t Trace) Last() Number { return t.Root.Steps().Plus(-1) }

// At returns the step with a number. A number out of range gives the first or the last step.
func (t Trace) At(number Number) Step {
	step := Step{Number: number.within(t.Last())}
	step.Action = Action{Kind: Call, Callee: t.Root}
	start := Number{}

	for step.Kind == Call {
		frame := Frame{Node: step.Callee, Start: start, Index: -1}
		if start == step.Number {
			step.Line = frame.Heading().Line
			step.Stack = append(step.Stack, frame)
			break
		}

		body := frame.Body()
		frame.Index = 0
		start = start.Plus(1)
		end := start.Add(body[0].Steps())
		for !step.Number.Less(end) {
			frame.Index++
			start = end
			end = start.Add(body[frame.Index].Steps())
		}
		step.Action = body[frame.Index]
		step.Stack = append(step.Stack, frame)
	}
	return step
}

// Over is a debugger's "step over". It returns the number of the next step or, if that step is a call,
// of that call's return.
func (t Trace) Over(number Number) Number {
	next := t.At(number.Plus(1))
	if next.Kind == Call {
		return next.Present().End()
	}
	return next.Number
}

// BackOver is Over in reverse. It returns the number of the previous step or, from a return, of the step
// before the call was made.
func (t Trace) BackOver(number Number) Number {
	if step := t.At(number); step.Kind == Return {
		number = step.Present().Start
	}
	return number.Plus(-1).within(t.Last())
}

// Out is a debugger's "step out". It returns the number of the step at which the present call returns or,
// from that return, at which the caller returns.
func (t Trace) Out(number Number) Number {
	step := t.At(number)
	if step.Kind == Return && len(step.Stack) > 1 {
		return step.Stack[len(step.Stack)-2].End()
	}
	return step.Present().End()
}
