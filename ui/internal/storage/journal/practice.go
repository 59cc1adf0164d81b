package journal

import "puzzlebench/ui/internal/storage/library"

// Practise shows a document that is never saved, in place of the present one. Showing any other ends that.
func (j *Journal[S, M, X]) Practise(state S) {
	j.loading.Drop()
	j.practice = newDocument[S, M](state, library.Entry{})
	j.owner.StateChanged()
}

// Practising reports whether such a document is on show.
func (j *Journal[S, M, X]) Practising() bool { return j.practice != nil }

// EndPractice shows the present document again.
func (j *Journal[S, M, X]) EndPractice() {
	j.practice = nil
	j.owner.StateChanged()
}

// shown returns the document that takes moves.
func (j *Journal[S, M, X]) shown() *document[S, M] {
	if j.practice != nil {
		return j.practice
	}
	return j.present
}

// hasNeighbour reports whether Undo or Redo may go on along the trail.
func (j *Journal[S, M, X]) hasNeighbour(step int) bool {
	return j.practice == nil && j.recent.has(step)
}
