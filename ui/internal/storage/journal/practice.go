package journal

import "puzzlebench/ui/internal/storage/library"

// Practise shows a temporary document, such as a lesson of the course, in place of the present one. Its moves
// are never saved. Practice ends with [Journal.EndPractice], or when any other document is shown.
func (j *Journal[S, M, X]) Practise(state S) {
	j.loading.Drop()
	j.practice = newDocument[S, M](state, library.Entry{})
	j.owner.StateChanged()
}

// Practising reports whether the document of [Journal.Practise] is shown.
func (j *Journal[S, M, X]) Practising() bool { return j.practice != nil }

// EndPractice shows the present document again.
func (j *Journal[S, M, X]) EndPractice() {
	j.practice = nil
	j.owner.StateChanged()
}

// shown returns the document that moves apply to: the practice document if there is one, and otherwise the
// present one.
func (j *Journal[S, M, X]) shown() *document[S, M] {
	if j.practice != nil {
		return j.practice
	}
	return j.present
}

// hasNeighbour reports whether Undo (step -1) or Redo (step 1) can go to another document.
func (j *Journal[S, M, X]) hasNeighbour(step int) bool {
	return j.practice == nil && j.recent.has(step)
}
