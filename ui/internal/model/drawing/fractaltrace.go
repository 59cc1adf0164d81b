package drawing

// This file turns a fractal's recursion into a trace for the walk-through. There may be far too many calls to
// store, so a call is represented only by its route and level. The figure works out its arguments on demand.

import (
	"fmt"
	"slices"
	"strconv"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/core/trace"
)

// A program is a fractal's function in Python, and what each of its lines does.
type program struct {
	code     []string
	function string
	// base lists the actions of a call at level 0, and recursive those of a call at any higher level. There is
	// one Call action for each recursive call, in order. [fractalCall.Body] fills in callees and variables.
	base, recursive []trace.Action
	// arguments formats a call's arguments as Python would show them.
	arguments func(figure.Call) trace.Variables
	// locals, if it is set, formats the variables that a call assigns just before its first recursive call.
	locals func(figure.Call) trace.Variables
	// area returns the part of the picture to keep in view during a call.
	area func(figure.Call) canvas.Rect
}

// A fractalRun is one run of a program, which draws the given fractal.
type fractalRun struct {
	program
	fractal figure.Fractal
	// steps[n] counts the steps within a call at level n, including that call itself.
	steps []trace.Number
}

// traceOf returns the trace of p drawing a fractal. display is called for each picture, so that a change of colours
// takes effect during the walk-through.
func traceOf(p program, fractal figure.Fractal, display func() figure.Display) trace.Trace {
	depth := fractal.Stack(1)[0].Level
	run := &fractalRun{program: p, fractal: fractal, steps: []trace.Number{trace.NumberOf(1 + len(p.base))}}
	for level := range depth {
		steps := trace.NumberOf(1)
		for _, action := range p.recursive {
			if action.Kind == trace.Call {
				steps = steps.Add(run.steps[level])
			} else {
				steps = steps.Plus(1)
			}
		}
		run.steps = append(run.steps, steps)
	}

	picture := func(step trace.Step) (canvas.Picture, canvas.Rect) { return run.picture(step, display()) }
	return trace.Trace{Code: p.code, Root: fractalCall{run: run, level: depth}, Picture: picture}
}

// picture shows what has been drawn by the end of a step, with the calls under way outlined.
func (r *fractalRun) picture(step trace.Step, display figure.Display) (canvas.Picture, canvas.Rect) {
	present := step.Present().Node.(fractalCall)
	display.Within = present.route
	display.StopAt = 1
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
	run   *fractalRun
	route figure.Route
	level int
}

func (c fractalCall) call() figure.Call {
	stack := c.run.fractal.Shown(figure.Display{Within: c.route}).Stack(1)
	return stack[len(stack)-1]
}

func (c fractalCall) Heading() trace.Heading {
	call := c.call()
	return trace.Heading{Function: c.run.function, Arguments: c.run.arguments(call), Role: call.Role}
}

func (c fractalCall) Steps() trace.Number { return c.run.steps[c.level] }

func (c fractalCall) Body() []trace.Action {
	body := slices.Clone(c.run.recursive)
	if c.level == 0 {
		body = slices.Clone(c.run.base)
	}
	call := c.call()
	variables := c.run.arguments(call)
	branch := 0
	for i, action := range body {
		if action.Kind == trace.Call {
			if branch == 0 && c.run.locals != nil {
				variables = slices.Concat(variables, c.run.locals(call))
			}
			body[i].Callee = fractalCall{run: c.run, route: c.route.Then(branch), level: c.level - 1}
			branch++
		}
		body[i].Variables = variables
	}
	return body
}

func numberVariable(name string, x float64) trace.Variable {
	return trace.Variable{Name: name, Value: number(x)}
}

func levelVariable(c figure.Call) trace.Variable {
	return trace.Variable{Name: "level", Value: strconv.Itoa(c.Level)}
}

// number formats a length or a coordinate with three significant digits, or as a whole number from 100 up.
func number(x float64) string {
	const wholeFrom = 100
	if x >= wholeFrom || x <= -wholeFrom {
		return fmt.Sprintf("%.0f", x)
	}
	return strconv.FormatFloat(x, 'g', 3, 64)
}
