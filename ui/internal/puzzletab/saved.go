package puzzletab

import (
	"encoding/json"
	"errors"
	"slices"

	"puzzlebench/ui/internal/history"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/store"
)

// saved is the tab's section of a file.
type saved[S State, M history.Move[S]] struct {
	options
	History history.Record[S, M] `json:"history"`
	Scores  scores[S]            `json:"scores,omitempty"`
}

// Snapshot implements host.Tab.
func (t *Tab[S, M, K]) Snapshot() store.Section {
	return store.SectionOf(saved[S, M]{t.options, t.history.Record(), slices.Clone(t.scores)})
}

// file is the present game alone, for Save.
func (t *Tab[S, M, K]) file() (name string, _ store.Section) {
	return t.fileName(), store.SectionOf(saved[S, M]{t.options, t.history.Present(), scores[S]{t.scores.peek(t.puzzle)}})
}

// Decode implements host.Tab.
func (t *Tab[S, M, K]) Decode(data json.RawMessage) (host.Work, error) {
	s := saved[S, M]{options: options{NewGame: t.kind.Settings}}
	if err := json.Unmarshal(data, &s); err != nil {
		return host.Work{}, err
	}
	for _, one := range s.Scores {
		if one.Checkpoint != nil {
			if err := (*one.Checkpoint).Validate(); err != nil {
				return host.Work{}, err
			}
		}
	}
	if !s.NewGame.valid(t.kind.Hardest) {
		return host.Work{}, errors.New("the settings for a new game are out of range")
	}
	return t.history.Work(s.History, func() {
		t.options, t.scores = s.options, s.Scores
		t.moved()
	}, func() {
		text := t.Now().Puzzle()
		*t.scores.of(text), t.options.Editing = s.Scores.peek(text), s.Editing
		t.begun()
	})
}
