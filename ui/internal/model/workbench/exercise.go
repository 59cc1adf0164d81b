// Package workbench is the model of the Workbench tab: the small exercises, their inputs and their answers.
// [Eval] runs them under their Python names.
package workbench

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/job"
)

// An Exercise is one page of the workbench: its inputs, and how to answer from them.
type Exercise struct {
	Name   string // in saved work
	Title  string
	Topic  Topic
	About  string
	Advice string
	Fields []Field
	// Brushes, if there are any, paint the exercise's grid.
	Brushes []Brush
	// HasPattern is set if the first row of tiles can be dragged over, to change the censor's pattern.
	HasPattern bool

	// run is called in the background.
	run func(context.Context, Inputs, job.Progress) (Outcome, error)
	// record, if the exercise is recursive, is too.
	record func(context.Context, Inputs, job.Progress) (walk, error)
}

func (e Exercise) field(key Key) Field {
	return e.Fields[slices.IndexFunc(e.Fields, func(f Field) bool { return f.Key == key })]
}

// All lists the exercises in the order in which they are shown.
var All = []Exercise{
	jumpDown, yellowstone, minesweeper,
	hashtags, likedWords, censor, encrypt,
	prefix, flatten, largestFile,
}

// A Topic is what an exercise is about.
type Topic int

// The topics.
const (
	Grids Topic = iota
	Text
	Recursion
	Files
)

// A Key names an input.
type Key string

// A Field is an input.
type Field struct {
	Key      Key
	Kind     FieldKind
	Label    string
	Example  string
	Min, Max int // of a NumberField, but see [Inputs.Range]

	isPython bool // it takes any value as Python writes it, where other boxes take a string without its quotes
}

// A FieldKind says how an input is entered.
type FieldKind int

// The kinds of field.
const (
	TextField      FieldKind = iota
	ShortTextField           // two fit side by side
	AlignedField             // in a font of one width, so that it lines up with the next
	NumberField
	FolderField
	GridField // painted, not typed
)

// A Brush paints one kind of square.
type Brush struct {
	Label  string
	Square grid.Square
}

// Inputs is an exercise's fields as typed.
type Inputs map[Key]string

// Number returns the value of a NumberField.
func (in Inputs) Number(key Key) int {
	n, _ := strconv.Atoi(in[key]) // such a field holds nothing else
	return n
}

// An Outcome is what an exercise shows.
type Outcome struct {
	Call string // the same for puzzlebench eval
	// CallCovers says what the call is for, if that is not the whole answer.
	CallCovers string
	Answer     string
	Remark     string
	Picture    canvas.Picture // or nil
	Rows       []TileRow
	After      grid.Grid // for taking another step from
}

// evaluate returns the outcome of a call, just as puzzlebench eval gives it.
func evaluate(ctx context.Context, name string, args ...literal.Value) (Outcome, error) {
	value, err := Eval(ctx, literal.Call{Name: name, Args: args})
	if err != nil {
		return Outcome{}, err
	}
	return Outcome{Call: callText(name, args...), Answer: literal.Repr(value)}, nil
}

func callText(name string, args ...literal.Value) string {
	texts := make([]string, len(args))
	for i, arg := range args {
		texts[i] = literal.Repr(arg)
	}
	return name + "(" + strings.Join(texts, ", ") + ")"
}
