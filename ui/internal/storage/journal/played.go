package journal

// This file tells a game as it was played. A move after Undo drops the undone steps from the history, so the new step
// keeps them, for a review to show the wrong turns that the player took back.

import "iter"

// An UndoneStep is a step that has been dropped from a history. Its own Undone is empty.
type UndoneStep[S Validator, M Move[S]] struct {
	Index int `json:"index"` // where it was in the history
	Step[S, M]
}

// undoneSteps returns the steps past the cursor, each after those that were undone before it was made.
func (h *History[S, M]) undoneSteps() []UndoneStep[S, M] {
	var undone []UndoneStep[S, M]
	for index := h.cursor + 1; index < len(h.steps); index++ {
		undone = append(undone, h.steps[index].withUndone(index)...)
	}
	return undone
}

// withUndone returns the steps that were undone before a step was made, and then the step itself.
func (s Step[S, M]) withUndone(index int) []UndoneStep[S, M] {
	all := append([]UndoneStep[S, M]{}, s.Undone...)
	s.Undone = nil
	return append(all, UndoneStep[S, M]{Index: index, Step: s})
}

// A Turn is one step as it was played.
type Turn[S Validator, M Move[S]] struct {
	Step[S, M]
	From, To S
	// AfterUndo is set if From is not the state that the turn before led to.
	AfterUndo bool
}

// Turns yields every step that was made on the way to the cursor, in order, even if it was later undone. The record
// must be a valid one. Undone steps are not checked when a history is read, so Turns skips any that are damaged.
func (r Record[S, M]) Turns() iter.Seq[Turn[S, M]] {
	return func(yield func(Turn[S, M]) bool) {
		h := NewHistory[S, M](*r.Steps[0].State)
		for index := 1; index <= r.Cursor; index++ {
			for _, made := range r.Steps[index].withUndone(index) {
				if made.Index < index || made.Index > h.Len() || made.State != nil && (*made.State).Validate() != nil {
					continue
				}
				turn := Turn[S, M]{Step: made.Step, AfterUndo: made.Index != h.Len()}
				h.Seek(made.Index - 1)
				turn.From = h.Now()
				if h.take(Step[S, M]{State: made.State, Move: made.Move}) != nil {
					continue
				}
				turn.To = h.Now()
				if !yield(turn) {
					return
				}
			}
		}
	}
}
