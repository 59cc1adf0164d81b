package journal

import (
	"encoding/json"
	"fmt"
	"time"

	"puzzlebench/ui/internal/storage/library"
)

// A document is a library document that is loaded in memory. It tracks its changes, so that only they are
// saved.
type document[S State, M Move[S]] struct {
	entry      library.Entry
	history    *History[S, M]
	collection string

	revision       int64 // the revision that was last read from the library or saved to it
	unsavedFrom    int   // the index of the first step that the library lacks
	changed        bool  // the entry or the history needs saving
	quietlyChanged bool  // the clock or the grade needs saving
	saving         bool
}

func newDocument[S State, M Move[S]](state S, entry library.Entry) *document[S, M] {
	entry.ID = library.NewID()
	entry.Changed = time.Now()
	return &document[S, M]{entry: entry, history: NewHistory[S, M](state), changed: true}
}

func (d *document[S, M]) markUnsavedFrom(step int) {
	d.unsavedFrom = min(d.unsavedFrom, step)
	d.changed = true
}

func (d *document[S, M]) isSaved() bool { return !d.changed && !d.quietlyChanged && !d.saving }

func decodeDocument[S State, M Move[S]](stored library.Document) (*document[S, M], error) {
	h, err := decodeHistory[S, M](stored)
	if err != nil {
		return nil, err
	}
	entry := stored.Entry
	entry.Description = library.Description{Title: stored.Title} // the other fields would go stale as moves are made
	return &document[S, M]{
		entry:       entry,
		history:     h,
		collection:  stored.Collection,
		revision:    stored.Revision,
		unsavedFrom: h.Len(),
	}, nil
}

// decodeHistory reads and checks a document's steps.
func decodeHistory[S State, M Move[S]](stored library.Document) (*History[S, M], error) {
	record := Record[S, M]{Steps: make([]Step[S, M], len(stored.Steps)), Cursor: stored.Cursor}
	for i, step := range stored.Steps {
		if err := json.Unmarshal(step, &record.Steps[i]); err != nil {
			return nil, fmt.Errorf("its record in the library is damaged: step %d of the history: %w", i, err)
		}
	}
	h, err := RestoreHistory(record)
	if err != nil {
		return nil, fmt.Errorf("its record in the library is damaged: %w", err)
	}
	return h, nil
}

// DecodePresent reads and checks a document's steps, and returns the state at its cursor.
func DecodePresent[S State, M Move[S]](stored library.Document) (S, error) {
	h, err := decodeHistory[S, M](stored)
	if err != nil {
		var none S
		return none, err
	}
	return h.Now(), nil
}

// FirstStep returns the JSON that the library stores as the first step of a history that starts at state.
func FirstStep(state Describer) (json.RawMessage, error) {
	return json.Marshal(map[string]Describer{"state": state})
}

// Described returns entry with its Description filled in from the document's present state.
func Described(entry library.Entry, present Describer) library.Entry {
	oldTitle := entry.Title
	entry.Description = present.Describe()
	if entry.Title == "" && !entry.Draft {
		entry.Title = oldTitle // the title may have come from the file of a collection
	}
	if entry.Status == library.New && entry.Started {
		entry.Status = library.Started
	}
	return entry
}

// Encode completes a change for the library. It fills in the description of the present state, and the JSON of
// steps, which are the document's steps from index change.From on.
func Encode[S State, M Move[S]](
	change library.Change, present S, steps []Step[S, M],
) (library.Change, error) {
	change.Entry = Described(change.Entry, present)
	change.Steps = make([]json.RawMessage, len(steps))
	for i, step := range steps {
		var err error
		change.Steps[i], err = json.Marshal(step)
		if err != nil {
			return library.Change{}, err
		}
	}
	return change, nil
}
