package workbench

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/exercise/course"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// ID names the tab, its section in saved work, and its document.
const ID library.KindID = "workbench"

// All is the exercises that have a page in the Workbench, in the order of its list.
var All = course.All.WithForms()

// State is the exercise on show, and the inputs that have been changed in any exercise. An exercise is
// named by the ID of its form. A field that is missing from Inputs holds its example.
type State struct {
	Exercise string                     `json:"exercise"`
	Inputs   map[string]exercise.Inputs `json:"inputs,omitempty"`
}

// index returns the exercise's place in [All], or -1.
func (s State) index() int {
	return slices.IndexFunc(All, func(e exercise.Exercise) bool { return e.Form.ID == s.Exercise })
}

func (s State) form() exercise.Form { return All[s.index()].Form }

// presentInputs returns a copy of all the inputs of the exercise on show.
func (s State) presentInputs() exercise.Inputs {
	in := s.form().Examples()
	maps.Copy(in, s.Inputs[s.Exercise])
	return in
}

// gridMove returns the move that replaces the grid of the exercise on show.
func (s State) gridMove(text string) Move {
	set := exercise.Inputs{exercise.GridKey: text}
	s.form().KeepColumnsOnGrid(set, s.presentInputs())
	return Move{Exercise: s.Exercise, Set: set}
}

// Validate implements [journal.Validator].
func (s State) Validate() error {
	if s.index() < 0 {
		return fmt.Errorf("there is no exercise called %.40q", s.Exercise)
	}
	if s.form().Brushes() == nil {
		return nil
	}
	g := s.presentInputs().Grid()
	err := g.Validate()
	if err != nil || max(len(g), len(g[0])) > exercise.LargestGrid {
		return errors.Join(err, errors.New("the grid is not one that can be painted"))
	}
	return nil
}

// Describe implements [journal.State].
func (State) Describe() library.Description { return library.Description{Kind: ID} }

// A Move shows an exercise. It may also reset the exercise's inputs to their examples, then set some inputs,
// and then edit one.
type Move struct {
	Exercise string          `json:"exercise"`
	Reset    bool            `json:"reset,omitempty"`
	Set      exercise.Inputs `json:"set,omitempty"`
	Edit     *InputEdit      `json:"edit,omitempty"`
}

// An InputEdit changes part of an input that the state already holds.
type InputEdit struct {
	Key exercise.Key `json:"key"`
	journal.TextEdit
}

// Apply implements [journal.Move].
func (m Move) Apply(s State) (State, error) {
	in := exercise.Inputs{}
	if !m.Reset {
		maps.Copy(in, s.Inputs[m.Exercise])
	}
	maps.Copy(in, m.Set)
	if m.Edit != nil {
		text, err := m.Edit.Apply(in[m.Edit.Key])
		if err != nil {
			return s, err
		}
		in[m.Edit.Key] = text
	}

	next := State{Exercise: m.Exercise, Inputs: map[string]exercise.Inputs{}}
	maps.Copy(next.Inputs, s.Inputs)
	next.Inputs[m.Exercise] = in
	return next, next.Validate()
}

// Compact returns a move that has the same effect on a state. A change of one input becomes an edit, so that
// a keystroke is saved without the whole text of its field.
func (m Move) Compact(s State) Move {
	if m.Reset || m.Edit != nil || len(m.Set) != 1 {
		return m
	}
	for key, text := range m.Set {
		if old, found := s.Inputs[m.Exercise][key]; found {
			return Move{Exercise: m.Exercise, Edit: &InputEdit{Key: key, TextEdit: journal.TextEditBetween(old, text)}}
		}
	}
	return m
}
