package journal

import (
	"slices"

	"puzzlebench/ui/internal/storage/library"
)

// These limit the recent documents. Past either limit, the oldest are forgotten. The limit on hidden documents
// keeps the last played game within a few presses of Undo, however often New game has been pressed since.
const (
	maxVisits = 200
	maxHidden = 5
)

// RecentDocuments lists the documents that a tab has shown, oldest first, like a web browser's history. Undo
// and Redo move along it. No document is in it twice.
type RecentDocuments struct {
	Visits  []Visit `json:"visits"`
	Current int     `json:"at"`
}

// A Visit is one of the recent documents.
type Visit struct {
	ID library.ID `json:"id"`
	// Hidden is set if the document is not in the library's list. It can then be reached only through the
	// recent documents, so it is deleted when it is forgotten from them.
	Hidden bool `json:"unlisted,omitempty"`
}

// has reports whether there is a visit at the given offset from the current one.
func (r *RecentDocuments) has(offset int) bool {
	return r.Current+offset >= 0 && r.Current+offset < len(r.Visits)
}

// update copies the ID and visibility of the present document's entry to the current visit.
func (r *RecentDocuments) update(e library.Entry) {
	r.Visits[r.Current] = Visit{ID: e.ID, Hidden: !e.Visible}
}

func (r *RecentDocuments) remove(index int) {
	r.Visits = slices.Delete(r.Visits, index, index+1)
	if index < r.Current {
		r.Current--
	}
}

// prepend inserts the visits of earlier, up to and including its current one, before those of r.
func (r *RecentDocuments) prepend(earlier RecentDocuments) {
	if !earlier.has(0) {
		return
	}
	isRepeated := func(v Visit) bool {
		return slices.ContainsFunc(r.Visits, func(own Visit) bool { return own.ID == v.ID })
	}
	behind := slices.DeleteFunc(slices.Clone(earlier.Visits[:earlier.Current+1]), isRepeated)
	r.Visits = append(behind, r.Visits...)
	r.Current += len(behind)
}

// forgetLater removes the visits after the current one, and returns them.
func (r *RecentDocuments) forgetLater() []Visit {
	if !r.has(1) {
		return nil
	}
	ahead := slices.Clone(r.Visits[r.Current+1:])
	r.Visits = r.Visits[:r.Current+1]
	return ahead
}

// add appends a visit to a document, in place of any visits after the current one, and makes it current. It
// returns the visits that it has removed.
func (r *RecentDocuments) add(e library.Entry) []Visit {
	isThis := func(v Visit) bool { return v.ID == e.ID }
	forgotten := slices.DeleteFunc(r.forgetLater(), isThis)
	r.Visits = slices.DeleteFunc(r.Visits, isThis)
	r.Visits = append(r.Visits, Visit{ID: e.ID, Hidden: !e.Visible})

	var kept []Visit
	hidden := 0
	for _, visit := range slices.Backward(r.Visits) {
		if visit.Hidden {
			hidden++
		}
		if len(kept) == maxVisits || visit.Hidden && hidden > maxHidden {
			forgotten = append(forgotten, visit)
		} else {
			kept = append(kept, visit)
		}
	}
	slices.Reverse(kept)
	r.Visits = kept
	r.Current = len(kept) - 1
	return forgotten
}
