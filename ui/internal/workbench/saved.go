package workbench

import (
	"encoding/json"

	"puzzlebench/ui/internal/history"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/store"
)

// saved is the tab's section of a file.
type saved struct {
	History history.Record[State, Move] `json:"history"`
}

// Snapshot implements host.Tab.
func (t *Tab) Snapshot() store.Section { return store.SectionOf(saved{t.history.Record()}) }

func (t *Tab) file() (name string, _ store.Section) {
	return t.shown, store.SectionOf(saved{t.history.Present()})
}

// Decode implements host.Tab.
func (t *Tab) Decode(data json.RawMessage) (host.Work, error) {
	var s saved
	if err := json.Unmarshal(data, &s); err != nil {
		return host.Work{}, err
	}
	return t.history.Work(s.History, t.moved, t.moved)
}
