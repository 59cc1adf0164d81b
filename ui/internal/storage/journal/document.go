package journal

import (
	"encoding/json"
	"fmt"
	"time"

	"puzzlebench/ui/internal/storage/library"
)

// A document is one of the library's, in memory, with what is needed to save only what has changed.
type document[S State, M Move[S]] struct {
	entry      library.Entry
	history    *History[S, M]
	collection string

	revision       int64 // in the library
	unsavedFrom    int   // the first step that the library lacks
	changed        bool  // in its entry or its history
	quietlyChanged bool  // in its clock or its grade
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
	entry.Description = library.Description{Title: stored.Title} // the rest would go out of date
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

// FirstStep returns the step that starts a history at a state, as the library stores it.
func FirstStep(state Describer) (json.RawMessage, error) {
	return json.Marshal(map[string]Describer{"state": state})
}

// Described returns an entry with the description of its document's present state.
func Described(entry library.Entry, present Describer) library.Entry {
	oldTitle := entry.Title
	entry.Description = present.Describe()
	if entry.Title == "" && !entry.Draft {
		entry.Title = oldTitle // a collection may have given it one
	}
	if entry.Status == library.New && entry.Started {
		entry.Status = library.Started
	}
	return entry
}

// Encode completes a change with the present state's description, and with the steps from change.From on.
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
