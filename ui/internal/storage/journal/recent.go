package journal

import (
	"slices"

	"puzzlebench/ui/internal/storage/library"
)

// A trail forgets its oldest visits past either limit. The second keeps a game within a few presses
// of Undo, however many new puzzles have been passed over since.
const (
	maxVisits = 200
	maxHidden = 5
)

// A RecentDocuments is the documents that a tab has shown, like a browser's history. None is on it twice.
type RecentDocuments struct {
	Visits  []Visit `json:"visits"`
	Current int     `json:"at"`
}

// A Visit is one document of a trail.
type Visit struct {
	ID library.ID `json:"id"`
	// Hidden documents can be reached in no other way, and so go when they leave the trail.
	Hidden bool `json:"unlisted,omitempty"`
}

// has reports whether there is a visit so many places from the present one.
func (t *RecentDocuments) has(offset int) bool {
	return t.Current+offset >= 0 && t.Current+offset < len(t.Visits)
}

// update brings the present visit up to date with its document.
func (t *RecentDocuments) update(e library.Entry) {
	t.Visits[t.Current] = Visit{ID: e.ID, Hidden: !e.Visible}
}

func (t *RecentDocuments) remove(index int) {
	t.Visits = slices.Delete(t.Visits, index, index+1)
	if index < t.Current {
		t.Current--
	}
}

// prepend puts the visits of an earlier trail, as far as its present one, before those of this trail.
func (t *RecentDocuments) prepend(earlier RecentDocuments) {
	if !earlier.has(0) {
		return
	}
	isRepeated := func(v Visit) bool {
		return slices.ContainsFunc(t.Visits, func(own Visit) bool { return own.ID == v.ID })
	}
	behind := slices.DeleteFunc(slices.Clone(earlier.Visits[:earlier.Current+1]), isRepeated)
	t.Visits = append(behind, t.Visits...)
	t.Current += len(behind)
}

// forgetLater forgets the visits after the present one, and returns them.
func (t *RecentDocuments) forgetLater() []Visit {
	if !t.has(1) {
		return nil
	}
	ahead := slices.Clone(t.Visits[t.Current+1:])
	t.Visits = t.Visits[:t.Current+1]
	return ahead
}

// add makes a document the next visit and the present one. It returns the visits that it has forgotten.
func (t *RecentDocuments) add(e library.Entry) []Visit {
	isThis := func(v Visit) bool { return v.ID == e.ID }
	forgotten := slices.DeleteFunc(t.forgetLater(), isThis)
	t.Visits = slices.DeleteFunc(t.Visits, isThis)
	t.Visits = append(t.Visits, Visit{ID: e.ID, Hidden: !e.Visible})

	var kept []Visit
	unlisted := 0
	for _, visit := range slices.Backward(t.Visits) {
		if visit.Hidden {
			unlisted++
		}
		if len(kept) == maxVisits || visit.Hidden && unlisted > maxHidden {
			forgotten = append(forgotten, visit)
		} else {
			kept = append(kept, visit)
		}
	}
	slices.Reverse(kept)
	t.Visits = kept
	t.Current = len(kept) - 1
	return forgotten
}
