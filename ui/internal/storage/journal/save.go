package journal

// This file makes a journal [Saveable]: it hands the journal's changes to the saver, and handles the results.

import (
	"encoding/json"
	"slices"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/library"
)

// A TabSection is what the library stores about a tab, apart from its documents.
type TabSection[X Settings] struct {
	Settings X               `json:"settings"`
	Recent   RecentDocuments `json:"trail"`
}

// Section implements [Saveable].
func (j *Journal[S, M, X]) Section() (json.RawMessage, error) {
	j.recent.update(j.present.entry)
	return json.Marshal(TabSection[X]{Settings: j.owner.Settings(false), Recent: j.recent})
}

// MarkUnsaved implements [Saveable].
func (j *Journal[S, M, X]) MarkUnsaved() {
	for _, d := range j.documents() {
		d.markUnsavedFrom(0)
	}
}

// TakeChanges implements [Saveable].
func (j *Journal[S, M, X]) TakeChanges() []Change {
	j.leftUnsaved = slices.DeleteFunc(j.leftUnsaved, (*document[S, M]).isSaved)
	var changes []Change
	for _, d := range j.documents() {
		switch {
		case d.changed:
			changes = append(changes, j.takeChange(d))
		case d.quietlyChanged:
			changes = append(changes, d.takeQuietUpdate())
		}
	}
	if len(j.discards) > 0 {
		changes = append(changes, j.takeDiscards())
	}
	return changes
}

func (j *Journal[S, M, X]) takeChange(d *document[S, M]) Change {
	change := library.Change{Entry: d.entry, Revision: d.revision, Cursor: d.history.Cursor(), From: d.unsavedFrom}
	present := d.history.Now()
	steps := d.history.StepsFrom(d.unsavedFrom)
	d.unsavedFrom = d.history.Len()
	d.changed = false
	d.quietlyChanged = false
	d.saving = true

	addTo := func(batch *library.Batch) error {
		encoded, err := Encode(change, present, steps)
		batch.Changes = append(batch.Changes, encoded)
		return err
	}
	done := func(refusals library.Refusals, err error) bool {
		d.saving = false
		switch {
		case err != nil:
			d.markUnsavedFrom(change.From)
		case slices.Contains(refusals.Missing, change.ID):
			d.markUnsavedFrom(0)
		case slices.Contains(refusals.Conflicting, change.ID):
			j.makeCopy(d)
		default:
			d.revision++
			return false
		}
		return true
	}
	return Change{AddTo: addTo, Done: done}
}

// makeCopy resolves a conflict with another window that saved the same document first. It gives this window's
// version a new ID, so that the library keeps both versions.
func (j *Journal[S, M, X]) makeCopy(d *document[S, M]) {
	id := library.NewID()
	for i, visit := range j.recent.Visits {
		if visit.ID == d.entry.ID {
			j.recent.Visits[i].ID = id
		}
	}
	d.entry.ID = id
	d.collection = ""
	d.revision = 0
	d.markUnsavedFrom(0)
	if d.entry.Visible {
		j.env.Say(words.Notice, "Another window changed this game at the same moment. The library keeps both versions.")
	}
}

func (d *document[S, M]) takeQuietUpdate() Change {
	update := library.QuietUpdate{ID: d.entry.ID, Revision: d.revision, Seconds: d.entry.Seconds, Grade: d.entry.Grade}
	d.quietlyChanged = false
	d.saving = true
	addTo := func(batch *library.Batch) error {
		batch.QuietUpdates = append(batch.QuietUpdates, update)
		return nil
	}
	done := func(_ library.Refusals, err error) bool {
		d.saving = false
		if err != nil {
			d.quietlyChanged = true
		}
		return err != nil
	}
	return Change{AddTo: addTo, Done: done}
}

func (j *Journal[S, M, X]) takeDiscards() Change {
	discards := j.discards
	j.discards = nil
	addTo := func(batch *library.Batch) error {
		batch.Discards = append(batch.Discards, discards...)
		return nil
	}
	done := func(_ library.Refusals, err error) bool {
		if err != nil {
			j.discards = append(j.discards, discards...)
		}
		return err != nil
	}
	return Change{AddTo: addTo, Done: done}
}
