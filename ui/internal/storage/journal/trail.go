package journal

import (
	"slices"

	"puzzlebench/ui/internal/storage/library"
)

// A trail forgets its oldest visits past either limit. The second keeps a game within a few presses
// of Undo, however many new puzzles have been passed over since.
const (
	maxVisits   = 200
	maxUnlisted = 5
)

// A Trail is the documents that a tab has shown, like a browser's history. None is on it twice.
type Trail struct {
	Visits []Visit `json:"visits"`
	At     int     `json:"at"`
}

// A Visit is one document of a trail.
type Visit struct {
	ID library.ID `json:"id"`
	// Unlisted documents can be reached in no other way, and so go when they leave the trail.
	Unlisted bool `json:"unlisted,omitempty"`
}

// has reports whether there is a visit so many places from the present one.
func (t *Trail) has(offset int) bool { return t.At+offset >= 0 && t.At+offset < len(t.Visits) }

// update brings the present visit up to date with its document.
func (t *Trail) update(e library.Entry) { t.Visits[t.At] = Visit{ID: e.ID, Unlisted: !e.Listed} }

func (t *Trail) remove(index int) {
	t.Visits = slices.Delete(t.Visits, index, index+1)
	if index < t.At {
		t.At--
	}
}

// prepend puts the visits of an earlier trail, as far as its present one, before those of this trail.
func (t *Trail) prepend(earlier Trail) {
	if !earlier.has(0) {
		return
	}
	isRepeated := func(v Visit) bool {
		return slices.ContainsFunc(t.Visits, func(own Visit) bool { return own.ID == v.ID })
	}
	behind := slices.DeleteFunc(slices.Clone(earlier.Visits[:earlier.At+1]), isRepeated)
	t.Visits = append(behind, t.Visits...)
	t.At += len(behind)
}

// cutAhead forgets the visits after the present one, and returns them.
func (t *Trail) cutAhead() []Visit {
	if !t.has(1) {
		return nil
	}
	ahead := slices.Clone(t.Visits[t.At+1:])
	t.Visits = t.Visits[:t.At+1]
	return ahead
}

// add makes a document the next visit and the present one. It returns the visits that it has forgotten.
func (t *Trail) add(e library.Entry) []Visit {
	isThis := func(v Visit) bool { return v.ID == e.ID }
	forgotten := slices.DeleteFunc(t.cutAhead(), isThis)
	t.Visits = slices.DeleteFunc(t.Visits, isThis)
	t.Visits = append(t.Visits, Visit{ID: e.ID, Unlisted: !e.Listed})

	var kept []Visit
	unlisted := 0
	for _, visit := range slices.Backward(t.Visits) {
		if visit.Unlisted {
			unlisted++
		}
		if len(kept) == maxVisits || visit.Unlisted && unlisted > maxUnlisted {
			forgotten = append(forgotten, visit)
		} else {
			kept = append(kept, visit)
		}
	}
	slices.Reverse(kept)
	t.Visits = kept
	t.At = len(kept) - 1
	return forgotten
}
