package importer

// This file completes the documents of a damaged library. A lost entry is worked out from the document's steps. A
// game that has lost its steps starts again from the puzzle in its entry.

import (
	"encoding/json"
	"errors"
	"time"

	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// LibraryIn is [library.In] for a library that can rebuild its damaged documents.
func LibraryIn(folder string) *library.Library {
	lib := library.In(folder)
	lib.Rebuild = rebuild
	return lib
}

var errUnknownSteps = errors.New("its steps are of no known kind")

func rebuild(damaged library.Document) (library.Change, error) {
	if len(damaged.Steps) == 0 {
		return restart(damaged.Entry)
	}
	present, err := presentState(damaged)
	if err != nil {
		return library.Change{}, err
	}
	entry := journal.Described(damaged.Entry, present) // which keeps any score that has survived
	_, entry.Visible = present.(kind.Item)
	entry.Changed = time.Now()
	return library.Change{Entry: entry, Cursor: damaged.Cursor, Steps: damaged.Steps}, nil
}

// presentState decodes a history whose kind is unknown. The fields of its first state tell the kind.
func presentState(damaged library.Document) (journal.Describer, error) {
	var first struct {
		State map[string]json.RawMessage `json:"state"`
	}
	if err := json.Unmarshal(damaged.Steps[0], &first); err != nil {
		return nil, err
	}
	has := func(field string) bool { return first.State[field] != nil }

	for _, k := range kind.Games() {
		if has(k.Game.StateField) {
			return k.Game.Position(damaged)
		}
	}
	switch { // the work of the other tabs
	case has("cards"):
		return journal.DecodePresent[cards.State, cards.Move](damaged)
	case has("figure"):
		return journal.DecodePresent[drawing.State, drawing.Move](damaged)
	case has("exercise"):
		return journal.DecodePresent[workbench.State, workbench.Move](damaged)
	}
	return nil, errUnknownSteps
}

// restart returns a game at its start. Its entry stays as it is, so a win still counts.
func restart(entry library.Entry) (library.Change, error) {
	item, err := kind.FromEntry(entry)
	if err != nil {
		return library.Change{}, err
	}
	entry.KindName = kind.Of(item).Name
	step, err := journal.FirstStep(item)
	return library.Change{Entry: entry, Steps: []json.RawMessage{step}}, err
}
