package drawing

// This file makes a fractal's recursion into a trace. A call's place in the tree is all that is
// kept of it: its arguments come from the figure, when they are asked for.

import (
	"fmt"
	"math"
	"strconv"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/core/trace"
)

// A program is a fractal's function in Python, and what each of its lines does.
type program struct {
	code     []string
	function string
	// base is what a call does at level 0, and recursive what it does above. Their Call actions
	// stand for the branches, in order, and have no callee.
	base, recursive []trace.Action
	// arguments writes those of a call.
	arguments func(figure.Call) string
	// area returns the part of the picture that a call is about.
	area func(figure.Call) canvas.Rect
}

// deepest returns the greatest depth at which the steps of a run can be numbered.
func (p program) deepest() int {
	const mostSteps = 0.9 * math.MaxInt64 // with room for rounding, and for a stride past the end
	branches := 0.0
	for _, action := range p.recursive {
		if action.Kind == trace.Call {
			branches++
		}
	}
	steps := 1 + float64(len(p.base))
	for depth := range figure.MaxDepth {
		steps = 1 + float64(len(p.recursive)) + branches*(steps-1)
		if steps > mostSteps {
			return depth
		}
	}
	return figure.MaxDepth
}

// A fractalRun is a program, run on a figure.
type fractalRun struct {
	program
	fractal figure.Fractal
	// By level: how many calls and how many steps a call stands for, itself included.
	calls, steps []int64
}

// traceOf returns the trace of a fractal that is no deeper than the program allows.
// display gives the way to show it at each step.
func traceOf(p program, fractal figure.Fractal, display func() figure.Display) trace.Trace {
	depth := fractal.Stack(1)[0].Level
	run := &fractalRun{program: p, fractal: fractal, calls: []int64{1}, steps: []int64{1 + int64(len(p.base))}}
	for level := range depth {
		calls, steps := int64(1), int64(1)
		for _, action := range p.recursive {
			if action.Kind == trace.Call {
				calls += run.calls[level]
				steps += run.steps[level]
			} else {
				steps++
			}
		}
		run.calls = append(run.calls, calls)
		run.steps = append(run.steps, steps)
	}

	picture := func(step trace.Step) (canvas.Picture, canvas.Rect) { return run.picture(step, display()) }
	return trace.Trace{Code: p.code, Root: fractalCall{run: run, number: 1, level: depth}, Picture: picture}
}

// picture shows what has been drawn by the end of a step, with the calls under way outlined.
func (r *fractalRun) picture(step trace.Step, display figure.Display) (canvas.Picture, canvas.Rect) {
	present := step.Present().Node.(fractalCall)
	display.StopAt = present.number
	display.Progress = figure.Entered
	for _, action := range present.Body()[:step.Present().Index+1] {
		switch action.Kind {
		case trace.Draw:
			display.Progress = figure.Drawn
		case trace.Return:
			display.Progress = figure.Returned
		}
	}
	return r.fractal.Shown(display), r.area(present.call())
}

// A fractalCall implements [trace.Node].
type fractalCall struct {
	run    *fractalRun
	number int64 // as the figure counts its calls
	level  int
}

func (c fractalCall) call() figure.Call {
	stack := c.run.fractal.Stack(c.number)
	return stack[len(stack)-1]
}

func (c fractalCall) Heading() trace.Heading {
	call := c.call()
	return trace.Heading{Function: c.run.function, Arguments: c.run.arguments(call), Role: call.Role}
}

func (c fractalCall) Steps() int64 { return c.run.steps[c.level] }

func (c fractalCall) Body() []trace.Action {
	if c.level == 0 {
		return c.run.base
	}
	body := make([]trace.Action, len(c.run.recursive))
	next := c.number + 1
	for i, action := range c.run.recursive {
		if action.Kind == trace.Call {
			action.Callee = fractalCall{run: c.run, number: next, level: c.level - 1}
			next += c.run.calls[c.level-1]
		}
		body[i] = action
	}
	return body
}

// number writes a length or a coordinate to three digits, or as a whole number if it has more.
func number(x float64) string {
	const wholeFrom = 100
	if x >= wholeFrom || x <= -wholeFrom {
		return fmt.Sprintf("%.0f", x)
	}
	return strconv.FormatFloat(x, 'g', 3, 64)
}
