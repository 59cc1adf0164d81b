package workbench

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/job"
	"puzzlebench/ui/internal/pycall"
)

// An exercise is one page of the workbench: its inputs, and how to answer from them.
type exercise struct {
	name, title   string // the name is for saved work
	icon          fyne.ThemeIconName
	about, advice string
	fields        []field
	// brushes, if there are any, paint the input named "grid".
	brushes []brush
	// run is called in the background.
	run func(context.Context, inputs, job.Progress) (outcome, error)
}

var exercises = []exercise{jumpDown, yellowstone, minesweeper, hashtags, likedWords, censor, encrypt, prefix, flatten, largestFile}

// A key names an input.
type key string

// A field is an input. One without a label has no box to type in.
type field struct {
	key            key
	label, example string
	most           int // if it is not 0, the field is a whole number from least to most
	least          int
}

type brush struct {
	label  string
	square grid.Square
}

// inputs is an exercise's fields as typed.
type inputs map[key]string

func (in inputs) whole(k key) int {
	n, _ := strconv.Atoi(in[k]) // a number field holds nothing else
	return n
}

// An outcome is what an exercise shows.
type outcome struct {
	call string // the same for puzzlebench eval
	// callCovers says what the call is for, if that is not the whole answer.
	callCovers string
	answer     string
	remark     string
	picture    canvas.Picture // or nil
	rows       []tileRow
	after      grid.Grid // for taking another step from
}

// evaluated returns the outcome of a call, just as puzzlebench eval gives it.
func evaluated(ctx context.Context, name string, args ...literal.Value) (outcome, error) {
	value, err := pycall.Run(ctx, literal.Call{Name: name, Args: args})
	if err != nil {
		return outcome{}, err
	}
	return outcome{call: callText(name, args...), answer: literal.Repr(value)}, nil
}

func callText(name string, args ...literal.Value) string {
	list := literal.Repr(literal.List(args))
	return name + "(" + list[1:len(list)-1] + ")"
}

// State is the exercise on show, and the inputs of every one that has been changed.
type State struct {
	Exercise string            `json:"exercise"`
	Inputs   map[string]inputs `json:"inputs,omitempty"`
}

func (s State) index() int {
	return slices.IndexFunc(exercises, func(e exercise) bool { return e.name == s.Exercise })
}

// present returns the exercise on show, and all of its inputs.
func (s State) present() (exercise, inputs) {
	e, in := exercises[s.index()], inputs{}
	for _, f := range e.fields {
		in[f.key] = f.example
	}
	maps.Copy(in, s.Inputs[e.name])
	return e, in
}

// Validate implements history.State.
func (s State) Validate() error {
	if s.index() < 0 {
		return fmt.Errorf("there is no exercise called %.40q", s.Exercise)
	}
	if e, in := s.present(); e.brushes != nil {
		g := in.grid()
		if err := g.Validate(); err != nil || max(len(g), len(g[0])) > largestGrid {
			return errors.Join(err, errors.New("the grid is not one that can be painted"))
		}
	}
	return nil
}

// A Move shows an exercise, and sets some of its inputs or, if Reset is set, all of them to the example's.
type Move struct {
	Exercise string `json:"exercise"`
	Set      inputs `json:"set,omitempty"`
	Reset    bool   `json:"reset,omitempty"`
}

// Apply implements history.Move.
func (m Move) Apply(s State) (State, error) {
	next, in := State{m.Exercise, map[string]inputs{}}, inputs{}
	maps.Copy(next.Inputs, s.Inputs)
	if !m.Reset {
		maps.Copy(in, s.Inputs[m.Exercise])
	}
	maps.Copy(in, m.Set)
	next.Inputs[m.Exercise] = in
	return next, next.Validate()
}
