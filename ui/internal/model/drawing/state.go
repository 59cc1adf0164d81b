// Package drawing is the model of the Drawings tab: a figure, its parameters, and a walk through its recursion.
// Its [Catalog] of figures also gives the draw command its flags.
package drawing

import (
	"maps"

	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// ID names the tab, and its section in saved work.
const ID library.KindID = "drawings"

// State holds the name of the figure that is shown, and the parameters of the figures.
type State struct {
	Figure string            `json:"figure"`
	Values map[string]Values `json:"values,omitempty"`
	// Own identifies the user's own fractal that the tab has, if any. Its parameters are among the Values.
	Own Label `json:"own,omitzero"`
}

// firstState shows the first figure, and gives every figure its defaults.
func firstState() State {
	s := State{Figure: Catalog[0].Name, Values: map[string]Values{}}
	for _, entry := range Catalog {
		if defaults := entry.Defaults(); defaults != nil {
			s.Values[entry.Name] = defaults
		}
	}
	return s
}

// Validate implements [journal.Validator].
func (s State) Validate() error {
	entry, err := findEntry(s.Figure)
	if err != nil {
		return err
	}
	if _, err := entry.Build(s.Values[s.Figure]); err != nil {
		return err
	}
	if s.Own.Name == "" {
		return nil
	}
	_, err = own.Build(s.Values[own.Name])
	return err
}

// Describe implements [journal.State].
func (State) Describe() library.Description { return library.Description{Kind: "drawing"} }

// A Move shows a figure, and may also change it. Values replaces all its parameters, Edit changes the text of
// one, and Reset drops those that Values does not have.
type Move struct {
	Figure string     `json:"figure"`
	Values Values     `json:"values,omitempty"`
	Edit   *ValueEdit `json:"edit,omitempty"`
	Reset  bool       `json:"reset,omitempty"`
	// Own replaces the label of the user's own fractal.
	Own *Label `json:"own,omitempty"`
	// Restore names an example whose rule goes back to its default. Release 1.1.0 edited the examples themselves.
	Restore string `json:"restore,omitempty"`
}

// A ValueEdit changes part of the text of one parameter.
type ValueEdit struct {
	Key Key `json:"key"`
	journal.TextEdit
}

// Apply implements [journal.Move].
func (m Move) Apply(s State) (State, error) {
	next := State{Figure: m.Figure, Values: map[string]Values{}, Own: s.Own}
	maps.Copy(next.Values, s.Values)
	if m.Own != nil {
		next.Own = *m.Own
	}
	if edited := s.Values[m.Restore]; edited != nil {
		next.Values[m.Restore] = maps.Clone(edited)
		maps.DeleteFunc(next.Values[m.Restore], func(key Key, _ string) bool { return key != Depth })
	}
	if m.Values != nil || m.Reset {
		next.Values[m.Figure] = m.Values
	}
	if m.Edit != nil {
		values := Values{}
		maps.Copy(values, next.Values[m.Figure])
		text, err := m.Edit.Apply(values[m.Edit.Key])
		if err != nil {
			return s, err
		}
		values[m.Edit.Key] = text
		next.Values[m.Figure] = values
	}
	return next, next.Validate()
}

// Compact returns a move that has the same effect on s, but may take less room to save. If m changes only one
// parameter, the result holds just the edited part of its text.
func (m Move) Compact(s State) Move {
	before := s.Values[m.Figure]
	if m.Edit != nil || m.Reset || len(m.Values) != len(before) {
		return m
	}
	var edits []ValueEdit
	for key, text := range m.Values {
		old, found := before[key]
		if !found {
			return m
		}
		if old != text {
			edits = append(edits, ValueEdit{Key: key, TextEdit: journal.TextEditBetween(old, text)})
		}
	}
	if len(edits) != 1 {
		return m
	}
	m.Values, m.Edit = nil, &edits[0]
	return m
}
