package importer

// Format version 1 had one history for all the puzzles of a tab. This file splits such a history into a game for
// each puzzle. The games become the tab's recent documents, so Undo and Redo pass through the same positions as
// before.

import (
	"encoding/json"
	"time"

	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// A part is the steps of one game.
type part[S game.State, M journal.Move[S]] struct {
	journal.Record[S, M]
	present S
	draft   bool
}

// split returns the games in a history, and the index of the game that has the history's cursor.
func split[S game.State, M journal.Move[S]](record journal.Record[S, M]) (parts []*part[S, M], current int) {
	var last *part[S, M]
	var lastPuzzle string
	for i, state := range record.States() {
		step := record.Steps[i]
		puzzle := state.Puzzle()
		isEdit := step.Move != nil
		staysOneDraft := isEdit && last.draft
		if i == 0 || puzzle != lastPuzzle && !staysOneDraft {
			last = &part[S, M]{present: state, draft: isEdit || state.Describe().Total == 0}
			parts = append(parts, last)
			step = journal.Step[S, M]{State: &state}
		}
		lastPuzzle = puzzle
		last.Steps = append(last.Steps, step)
		if i <= record.Cursor {
			last.Cursor = len(last.Steps) - 1
			last.present = state
			current = len(parts) - 1
		}
	}
	return parts, current
}

func addGames[S game.State, M journal.Move[S], K any](
	m *migration, section json.RawMessage, definition game.Definition[S, M, K],
) error {
	h, settings, err := journal.DecodeSection[S, M](section, definition.Defaults())
	if err != nil {
		return err
	}
	parts, current := split(h.Record())
	trail := journal.RecentDocuments{Current: current}
	for i, p := range parts {
		age := time.Duration(len(parts)-i) * time.Millisecond // only their order is known
		entry := library.Entry{
			ID:      library.NewID(),
			Score:   settings.ScoreOf(p.present),
			Draft:   p.draft,
			Visible: true,
			Changed: m.changed.Add(-age),
		}
		change, err := journal.Encode(library.Change{Entry: entry, Cursor: p.Cursor}, p.present, p.Steps)
		if err != nil {
			return err
		}
		m.batch.Changes = append(m.batch.Changes, change)
		trail.Visits = append(trail.Visits, journal.Visit{ID: entry.ID})
	}
	settings.Scores = nil
	return addTab(m, definition.First.KindID(), settings, trail)
}
