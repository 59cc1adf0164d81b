package exercise

// This file is an exercise's page in the Workbench: its form, and what the page shows once the form is filled in.

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
)

// A Form is an exercise's page in the Workbench. Any of its parts may be left out.
type Form struct {
	// ID names the exercise in saved work, so it must never change. The default is the exercise's name.
	ID string
	// Title is the page's name in the list. The default for count_vowels is "Count vowels".
	Title string
	Topic Topic
	// Advice is the line above the picture, which says how to use the page. It should fit a narrow window.
	Advice string
	// Note follows the exercise's statement on the page, to explain the picture or a field.
	Note string
	// Fields has a field for each parameter. By default those are boxes that start with the first example.
	Fields []Field

	// Illustration is the picture that Help opens with. The default is the picture of the first example.
	Illustration canvas.Picture

	// Show returns what the page shows. Most start from [Request.Answer], and add a picture and a remark.
	// The default shows the call and its answer as text. It is called in the background.
	Show func(context.Context, Request) (Outcome, error)
	// WalkThrough records the calls of a recursive exercise. It is called in the background.
	WalkThrough func(context.Context, Request) (trace.Trace, error)
	// DragTiles makes the first row of tiles respond to the mouse. It returns the inputs that change when
	// the tiles from first to last are dragged over, to be lit or unlit.
	DragTiles func(in Inputs, first, last int, lit bool) Inputs
}

// A Topic chooses the icon of an exercise in the Workbench's list.
type Topic int

// The topics.
const (
	General Topic = iota
	Grids
	Strings
	Recursion
	Files
)

// A Request is a form that has been filled in.
type Request struct {
	// Args are the values that the fields stand for.
	*Args
	Inputs   Inputs
	Progress job.Progress

	exercise Exercise
}

// An Outcome is what a page shows.
type Outcome struct {
	// Call is the call in Python that gives the answer.
	Call string
	// Value is the answer, and Answer is the answer as Python prints it.
	Value  literal.Value
	Answer string
	// Remark is a few words above the answer, such as "3 hashtags".
	Remark string

	// AnswerIsShown is set if the remark or the picture has the whole answer, which is then not written again.
	AnswerIsShown bool

	// A page shows a Picture, Rows of tiles, or neither.
	Picture canvas.Picture
	Rows    []TileRow
	// After is the grid that the button "Take this step" puts in the form, or nil.
	After grid.Grid
}

// ShowRows gives the outcome rows of tiles, which show its answer unless one has been cut.
func (o *Outcome) ShowRows(rows ...TileRow) {
	o.Rows = rows
	o.AnswerIsShown = !slices.ContainsFunc(rows, func(row TileRow) bool { return row.Cut })
}

// Call returns the request as a call in Python.
func (r Request) Call() string { return CallText(r.exercise.Name, r.values) }

// Answer runs the exercise's solver, and returns an outcome with the call and its answer.
func (r Request) Answer(ctx context.Context) (Outcome, error) {
	value, err := r.exercise.Eval(ctx, r.values)
	if err != nil {
		return Outcome{}, err
	}
	return Outcome{Call: r.Call(), Value: value, Answer: literal.Repr(value)}, nil
}

// Show returns what the exercise's page shows for some inputs. After an error, the outcome may still have a picture.
func (e Exercise) Show(ctx context.Context, in Inputs, progress job.Progress) (Outcome, error) {
	r, err := e.request(in, progress)
	if err != nil {
		return Outcome{}, err
	}
	return e.Form.Show(ctx, r)
}

// About returns the paragraph that describes the exercise on its page.
func (e Exercise) About() string { return strings.TrimSpace(e.Statement + " " + e.Form.Note) }

// HasWalkThrough reports whether the exercise's recursion can be stepped through.
func (e Exercise) HasWalkThrough() bool { return e.Form.WalkThrough != nil }

// WalkThrough records a run of the exercise on some inputs.
func (e Exercise) WalkThrough(ctx context.Context, in Inputs, progress job.Progress) (trace.Trace, error) {
	r, err := e.request(in, progress)
	if err != nil {
		return trace.Trace{}, err
	}
	return e.Form.WalkThrough(ctx, r)
}

// request reads the fields. If there are several, an error names the field that is wrong.
func (e Exercise) request(in Inputs, progress job.Progress) (Request, error) {
	args := &Args{params: e.Params, values: make([]literal.Value, len(e.Params))}
	for _, field := range e.Form.Fields {
		value, err := field.Type.Parse(in[field.Key])
		if err != nil && len(e.Form.Fields) > 1 {
			return Request{}, fmt.Errorf("in %s, %w", field.Label, err)
		}
		if err != nil {
			return Request{}, err
		}
		args.Set(field.Param, value)
	}
	return Request{Args: args, Inputs: in, Progress: progress, exercise: e}, nil
}

// Examples returns the inputs that the form starts with.
func (f Form) Examples() Inputs {
	in := Inputs{}
	for _, field := range f.Fields {
		in[field.Key] = field.Example
	}
	return in
}

func (e Exercise) formWithDefaults() Form {
	f := e.Form
	f.ID = cmp.Or(f.ID, e.Name)
	f.Title = cmp.Or(f.Title, words.Capital(strings.ReplaceAll(e.Name, "_", " ")))
	f.Advice = cmp.Or(f.Advice, "Type in the boxes, and the answer follows.")
	if f.Show == nil {
		f.Show = showAsText
	}

	f.Fields = slices.Clone(f.Fields)
	if f.Fields == nil {
		f.Fields = e.fieldsFromExamples()
	}
	for i, field := range f.Fields {
		f.Fields[i].Key = cmp.Or(field.Key, Key(field.Param))
		f.Fields[i].Label = cmp.Or(field.Label, field.Param)
	}
	return f
}

func showAsText(ctx context.Context, r Request) (Outcome, error) {
	out, err := r.Answer(ctx)
	out.Remark = trace.Shorten(out.Call, trace.LongestValue)
	return out, err
}

// fieldsFromExamples returns a box for each parameter, which starts with its value in the first example.
// The box takes plain text if every example passes one line of text there, and otherwise a Python value.
func (e Exercise) fieldsFromExamples() []Field {
	calls, err := e.exampleArgs()
	if err != nil || len(calls) == 0 {
		panic(fmt.Sprintf("exercise: %s needs Examples that are calls of it: %v", e.Name, err))
	}

	fields := make([]Field, len(e.Params))
	for i, param := range e.Params {
		field := Field{Param: param, Type: Text{}}
		for _, args := range calls {
			if _, err := field.Type.Format(args[i], nil); err != nil {
				field.Type = Python{}
			}
		}
		field.Example, _ = field.Type.Format(calls[0][i], nil) // the type was chosen to take it
		fields[i] = field
	}
	return fields
}

// exampleArgs returns the arguments of each example.
func (e Exercise) exampleArgs() ([][]literal.Value, error) {
	var calls [][]literal.Value
	for _, example := range e.Examples {
		args, err := e.argsOf(example)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", example.Call, err)
		}
		calls = append(calls, args)
	}
	return calls, nil
}

func (e Exercise) argsOf(example Example) ([]literal.Value, error) {
	call, err := literal.ParseCall(example.Call)
	if err != nil {
		return nil, err
	}
	args, err := e.Function().bind(call)
	if err != nil {
		return nil, err
	}
	return args.values, nil
}
