package exercise

// This file has what is particular to the exercises that draw: their cases, and the walk-throughs of their models.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/sketch"
)

// A Drawing is the part of an exercise that says what it draws.
type Drawing struct {
	// Draw does what the exercise's Model does, line by line. A teacher's own exercise has none.
	Draw func(*Pen, *Args)
	// MakesCanvas is set if the function makes its own canvas. Otherwise a canvas is its first argument.
	MakesCanvas bool
	// IsMethod is set for a method of FreddyFractalViewer. Its Model is the method alone.
	IsMethod bool

	// Judge, if it is set, replaces the comparison with what Draw draws. It also sees what the student's code
	// draws for the arguments in Baseline.
	Judge    func(*Args, Reply) *sketch.Difference
	Baseline string
	// Adapt, if it is set, changes the arguments to those for which Draw means what the student's code does.
	Adapt func(args *Args, baseline sketch.Sketch)
}

// A Pen records the shapes that a model answer draws and, for a walk-through, its steps. Lines count from 1.
type Pen struct {
	sketch sketch.Sketch
	call   *trace.Recorded // nil unless the steps are wanted
}

// Canvas sets the size of the canvas.
func (p *Pen) Canvas(width, height float64) { p.sketch.Width, p.sketch.Height = width, height }

// Set records that a line gives a variable a number.
func (p *Pen) Set(line int, name string, x float64) { p.SetText(line, name, sketch.Number(x)) }

// SetText records that a line gives a variable a value, which is written in Python.
func (p *Pen) SetText(line int, name, value string) {
	if p.call != nil {
		p.call.Assign(trace.Variable{Name: name, Value: value})
		p.call.Add(trace.Action{Kind: trace.Work, Line: line - 1, Text: name + " is now " + value + "."})
	}
}

// Draw records that a line draws a shape.
func (p *Pen) Draw(line int, shape sketch.Shape) {
	shape.Line = line
	if p.call != nil {
		shape.Step = p.call.Steps().Int()
		text := fmt.Sprintf("%s is %v.", words.Capital(shape.Name), shape)
		p.call.Add(trace.Action{Kind: trace.Draw, Line: line - 1, Text: text})
	}
	p.sketch.Shapes = append(p.sketch.Shapes, shape)
}

func (e Exercise) drawingCase(values []literal.Value) (Case, error) {
	argsFor := func(r Reply) *Args {
		args := &Args{params: e.Params, values: slices.Clone(values)}
		if e.Drawing.Adapt != nil {
			e.Drawing.Adapt(args, r.Baseline)
		}
		return args
	}
	c := Case{Code: e.Code(values), Args: values, Expected: "a drawing"}
	if e.Drawing.Baseline != "" {
		c.Baseline = e.Code(MustParseArgs(e.Drawing.Baseline))
	}
	c.Sketch = func(r Reply) sketch.Sketch {
		var pen Pen
		e.Drawing.Draw(&pen, argsFor(r))
		return pen.sketch
	}
	c.Judge = func(r Reply) *Mistake {
		if e.Drawing.Judge != nil {
			return mistakeIn(r.Drawn, e.Drawing.Judge(argsFor(r), r))
		}
		return mistakeIn(r.Drawn, sketch.Compare(r.Drawn, c.Sketch(r)))
	}
	return c, e.draw(&Pen{}, values)
}

// mistakeIn returns nil if there is no difference.
func mistakeIn(drawn sketch.Sketch, d *sketch.Difference) *Mistake {
	if d == nil {
		return nil
	}
	return &Mistake{Got: cmp.Or(d.Got, words.Count(len(drawn.Shapes), "shape")), Why: d.String(), InDrawing: d}
}

// draw returns an error if the arguments are not those of a figure.
func (e Exercise) draw(p *Pen, values []literal.Value) error {
	args := &Args{params: e.Params, values: values}
	e.Drawing.Draw(p, args)
	return args.Err()
}

// ModelLines returns the model answer, a line an item.
func (e Exercise) ModelLines() []string { return strings.Split(strings.TrimSpace(e.Model), "\n") }

// TraceDrawing returns the walk-through of the model answer to a drawing, which must end with a loop.
func (e Exercise) TraceDrawing(values []literal.Value) (trace.Trace, error) {
	heading := trace.Heading{Function: e.Name}
	for i, param := range e.Params {
		text := trace.Shorten(literal.Repr(values[i]), trace.LongestValue)
		heading.Arguments = append(heading.Arguments, trace.Variable{Name: param, Value: text})
	}
	pen := Pen{call: trace.Record(heading)}
	if err := e.draw(&pen, values); err != nil {
		return trace.Trace{}, err
	}
	if len(pen.sketch.Shapes) > sketch.MostShapes {
		return trace.Trace{}, errors.New("the figure has more than " + words.Count(sketch.MostShapes, "shape"))
	}
	code := e.ModelLines()
	loop := slices.IndexFunc(code, func(line string) bool { return strings.HasPrefix(line, "  for ") })
	pen.call.Add(trace.Action{Kind: trace.Return, Line: loop, Value: "None", Text: "The loop is over."})

	whole := sketch.NewPicture(pen.sketch)
	picture := func(step trace.Step) (canvas.Picture, canvas.Rect) {
		return whole.AfterStep(step.Number.Int()), whole.Bounds()
	}
	return trace.Trace{Code: code, Root: pen.call, Picture: picture}, nil
}
