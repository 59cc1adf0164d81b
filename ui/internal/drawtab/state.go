package drawtab

import (
	"maps"

	"puzzlebench/ui/internal/catalog"
)

// State is the figure on show, and the parameters of every figure that has been changed.
type State struct {
	Figure string                    `json:"figure"`
	Values map[string]catalog.Values `json:"values,omitempty"`
}

func (s State) present() (catalog.Entry, catalog.Values) {
	entry, _ := catalog.Find(s.Figure) // states are validated
	return entry, s.Values[s.Figure]
}

// Validate implements history.State.
func (s State) Validate() error {
	entry, err := catalog.Find(s.Figure)
	if err == nil {
		_, err = entry.Build(s.Values[s.Figure])
	}
	return err
}

// A Move shows a figure, with new parameters if it has any, or with the example's if Reset is set.
type Move struct {
	Figure string         `json:"figure"`
	Values catalog.Values `json:"values,omitempty"`
	Reset  bool           `json:"reset,omitempty"`
}

// Apply implements history.Move.
func (m Move) Apply(s State) (State, error) {
	next := State{m.Figure, map[string]catalog.Values{}}
	maps.Copy(next.Values, s.Values)
	if m.Values != nil || m.Reset {
		next.Values[m.Figure] = m.Values
	}
	return next, next.Validate()
}
