// Package history gives a tab undo and redo: a list of steps and a cursor.
package history

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// The oldest steps are forgotten past either limit. Whole states are the larger kind of step.
const (
	maxSteps  = 5000
	maxStates = 100
)

// A State is an immutable value that can tell whether it makes sense, since it may come from a file.
type State interface{ Validate() error }

// A Move turns a state into a new one, and leaves the old one as it was.
type Move[S State] interface{ Apply(S) (S, error) }

// A Step is a move or a whole new state.
type Step[S State, M Move[S]] struct {
	State *S `json:"state,omitempty"`
	Move  *M `json:"move,omitempty"`
}

// A Record is a history as plain data. Its first step is a state, and its
// present is the result of the steps up to and including the one at Cursor.
type Record[S State, M Move[S]] struct {
	Steps  []Step[S, M] `json:"steps"`
	Cursor int          `json:"cursor"`
}

// A History keeps only the present state, and replays moves to reach an earlier one.
type History[S State, M Move[S]] struct {
	record Record[S, M]
	now    S
}

// New returns a history with nothing to undo.
func New[S State, M Move[S]](start S) *History[S, M] {
	return &History[S, M]{Record[S, M]{Steps: []Step[S, M]{{State: &start}}}, start}
}

// Restore returns the history that a record describes, after checking every step of it.
func Restore[S State, M Move[S]](record Record[S, M]) (*History[S, M], error) {
	if record.Cursor < 0 || record.Cursor >= len(record.Steps) || record.Steps[0].State == nil {
		return nil, errors.New("the history has no starting state, or its cursor is outside it")
	}
	h := &History[S, M]{record: record}
	var state S
	for i, step := range record.Steps {
		var err error
		if state, err = step.after(state); err == nil && step.State != nil {
			err = state.Validate()
		}
		if err != nil {
			return nil, fmt.Errorf("step %d of the history: %w", i, err)
		}
		if i == record.Cursor {
			h.now = state
		}
	}
	return h, nil
}

func (s Step[S, M]) after(state S) (S, error) {
	switch {
	case s.State != nil:
		return *s.State, nil
	case s.Move != nil:
		return (*s.Move).Apply(state)
	}
	return state, errors.New("it is neither a state nor a move")
}

// Past yields the states from the oldest up to the present, each with its cursor. The record must be a valid one.
func (r Record[S, M]) Past() iter.Seq2[int, S] {
	return func(yield func(int, S) bool) {
		var state S
		for cursor, step := range r.Steps[:r.Cursor+1] {
			if state, _ = step.after(state); !yield(cursor, state) {
				return
			}
		}
	}
}

// Now returns the present state.
func (h *History[S, M]) Now() S { return h.now }

// Cursor returns the number of steps that can be undone.
func (h *History[S, M]) Cursor() int { return h.record.Cursor }

// Record returns a copy that later changes leave alone, so another goroutine may read it.
func (h *History[S, M]) Record() Record[S, M] {
	return Record[S, M]{slices.Clone(h.record.Steps), h.record.Cursor}
}

// Present returns a record of the present state alone.
func (h *History[S, M]) Present() Record[S, M] { return New[S, M](h.now).record }

// Do applies a move and drops whatever could be redone. If the move fails nothing changes.
func (h *History[S, M]) Do(move M) error {
	next, err := move.Apply(h.now)
	if err == nil {
		h.push(Step[S, M]{Move: &move}, next)
	}
	return err
}

// Replace makes state the present, as a step that can be undone like any other.
func (h *History[S, M]) Replace(state S) { h.push(Step[S, M]{State: &state}, state) }

func (h *History[S, M]) push(step Step[S, M], next S) {
	h.record.Steps = append(h.record.Steps[:h.record.Cursor+1], step)
	h.record.Cursor, h.now = h.record.Cursor+1, next
	states := 0
	for _, step := range h.record.Steps {
		if step.State != nil {
			states++
		}
	}
	for len(h.record.Steps) > maxSteps || states > maxStates {
		if h.record.Steps[1].State != nil {
			states--
		}
		second := h.at(1)
		h.record.Steps = h.record.Steps[1:]
		h.record.Steps[0] = Step[S, M]{State: &second}
		h.record.Cursor--
	}
}

// at returns the state that the history had with its cursor at the given step.
func (h *History[S, M]) at(cursor int) S {
	start := cursor
	for h.record.Steps[start].State == nil {
		start--
	}
	var state S
	for _, step := range h.record.Steps[start : cursor+1] {
		state, _ = step.after(state) // every step has succeeded once, and moves are pure
	}
	return state
}

// Seek moves the cursor, and reports whether there was such a step to move to.
func (h *History[S, M]) Seek(cursor int) bool {
	if cursor < 0 || cursor >= len(h.record.Steps) {
		return false
	}
	h.record.Cursor, h.now = cursor, h.at(cursor)
	return true
}

// Undo goes back a step, and reports whether there was one.
func (h *History[S, M]) Undo() bool { return h.Seek(h.record.Cursor - 1) }

// Redo goes forward a step, and reports whether there was one.
func (h *History[S, M]) Redo() bool { return h.Seek(h.record.Cursor + 1) }

// CanUndo reports whether Undo would do anything.
func (h *History[S, M]) CanUndo() bool { return h.record.Cursor > 0 }

// CanRedo reports whether Redo would do anything.
func (h *History[S, M]) CanRedo() bool { return h.record.Cursor < len(h.record.Steps)-1 }
