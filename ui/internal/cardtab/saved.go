package cardtab

import (
	"encoding/json"
	"fmt"
	"slices"

	"puzzlebench/ui/internal/history"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/store"
)

// saved is the tab's section of a file.
type saved struct {
	selection
	History history.Record[State, Move] `json:"history"`
}

// Snapshot implements host.Tab.
func (t *Tab) Snapshot() store.Section {
	return store.SectionOf(saved{t.selection, t.history.Record()})
}

func (t *Tab) file() (name string, _ store.Section) {
	return "cards", store.SectionOf(saved{t.selection, t.history.Present()})
}

// Decode implements host.Tab.
func (t *Tab) Decode(data json.RawMessage) (host.Work, error) {
	s := saved{selection: firstSelection}
	if err := json.Unmarshal(data, &s); err != nil {
		return host.Work{}, err
	}
	if !slices.Contains(modes, s.Mode) {
		return host.Work{}, fmt.Errorf("there is no mode %q", s.Mode)
	}
	show := func() { t.selection = s.selection; t.moved() }
	return t.history.Work(s.History, show, show)
}
