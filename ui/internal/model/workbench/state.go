package workbench

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// ID names the tab, its section in saved work, and its document.
const ID library.KindID = "workbench"

// State is the exercise on show, and the inputs of every one that has been changed.
type State struct {
	Exercise string            `json:"exercise"`
	Inputs   map[string]Inputs `json:"inputs,omitempty"`
}

// index returns the exercise's place in [All], or -1.
func (s State) index() int {
	return slices.IndexFunc(All, func(e Exercise) bool { return e.Name == s.Exercise })
}

// presentInputs returns a copy of all the inputs of the exercise on show.
func (s State) presentInputs() Inputs {
	in := Inputs{}
	for _, field := range All[s.index()].Fields {
		in[field.Key] = field.Example
	}
	maps.Copy(in, s.Inputs[s.Exercise])
	return in
}

// Validate implements [journal.Validator].
func (s State) Validate() error {
	if s.index() < 0 {
		return fmt.Errorf("there is no exercise called %.40q", s.Exercise)
	}
	if All[s.index()].Brushes == nil {
		return nil
	}
	g := s.presentInputs().Grid()
	err := g.Validate()
	if err != nil || max(len(g), len(g[0])) > LargestGrid {
		return errors.Join(err, errors.New("the grid is not one that can be painted"))
	}
	return nil
}

// Describe implements [journal.State].
func (State) Describe() library.Description { return library.Description{Kind: ID} }

// A Move shows an exercise. It may also bring back the example's inputs, set some, and edit one.
type Move struct {
	Exercise string     `json:"exercise"`
	Reset    bool       `json:"reset,omitempty"`
	Set      Inputs     `json:"set,omitempty"`
	Edit     *InputEdit `json:"edit,omitempty"`
}

// An InputEdit changes an input that the state has.
type InputEdit struct {
	Key Key `json:"key"`
	journal.TextEdit
}

// Apply implements [journal.Move].
func (m Move) Apply(s State) (State, error) {
	in := Inputs{}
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

	next := State{Exercise: m.Exercise, Inputs: map[string]Inputs{}}
	maps.Copy(next.Inputs, s.Inputs)
	next.Inputs[m.Exercise] = in
	return next, next.Validate()
}

// Compact returns a move with the same effect on a state, as an edit if it changes just one input.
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
