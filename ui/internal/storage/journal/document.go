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

	revision    int64 // in the library
	unsavedFrom int   // the first step that the library lacks
	changed     bool  // in its entry or its history
	noted       bool  // in its clock or its grade
	saving      bool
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

func (d *document[S, M]) isSaved() bool { return !d.changed && !d.noted && !d.saving }

func decodeDocument[S State, M Move[S]](stored library.Document) (*document[S, M], error) {
	h, err := DecodeHistory[S, M](stored)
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

// DecodeHistory reads and checks a document's steps.
func DecodeHistory[S State, M Move[S]](stored library.Document) (*History[S, M], error) {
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

// Encode completes a change with the present state's description, and with the steps from change.From on.
func Encode[S State, M Move[S]](
	change library.Change, present S, steps []Step[S, M],
) (library.Change, error) {
	listedTitle := change.Title
	change.Description = present.Describe()
	if change.Title == "" && !change.Draft {
		change.Title = listedTitle // a collection may have given it one
	}
	if change.Status == library.New && change.Started {
		change.Status = library.Started
	}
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
