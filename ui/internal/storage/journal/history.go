package journal

// This file gives undo and redo: a list of steps and a cursor.
//
// Keeping every state would take too much memory, and replaying from the start too much time. So the
// steps are taken in blocks. A history keeps the first state of each block, and all the states of the
// block that the cursor is in. Undo then costs about one move, however long the history is.

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

const blockSize = 32

// A Validator is an immutable state that can check itself. States are checked when they are read from a file.
type Validator interface {
	Validate() error
}

// A Move turns a state into a new one, and leaves the old one as it was.
type Move[S Validator] interface {
	Apply(S) (S, error)
}

// A Step is a move or a whole new state.
type Step[S Validator, M Move[S]] struct {
	State *S `json:"state,omitempty"`
	Move  *M `json:"move,omitempty"`

	// These are set only in a game, for its review. At is what the game's clock showed, in seconds.
	At *int `json:"at,omitempty"`
	// Undone holds the steps that were made and undone since the step before, in the order in which they were made.
	Undone []UndoneStep[S, M] `json:"undone,omitempty"`
}

// After returns the state that the step leads to from the given one.
func (s Step[S, M]) After(state S) (S, error) {
	switch {
	case s.State != nil:
		return *s.State, nil
	case s.Move != nil:
		return (*s.Move).Apply(state)
	}
	return state, errors.New("it is neither a state nor a move")
}

// A Record is a history as plain data. Its first step is a state, and its
// present is the result of the steps up to and including the one at Cursor.
type Record[S Validator, M Move[S]] struct {
	Steps  []Step[S, M] `json:"steps"`
	Cursor int          `json:"cursor"`
}

// States yields the state after each step, with that step's index. The record must be a valid one.
func (r Record[S, M]) States() iter.Seq2[int, S] {
	return func(yield func(int, S) bool) {
		var state S
		for i, step := range r.Steps {
			state, _ = step.After(state)
			if !yield(i, state) {
				return
			}
		}
	}
}

// A History is steps, of which those past the cursor have been undone.
type History[S Validator, M Move[S]] struct {
	steps  []Step[S, M]
	cursor int

	blockStarts []S // the state after the first step of each block
	block       []S // the states of the cursor's block, at least as far as the cursor
}

// NewHistory returns a history with nothing to undo.
func NewHistory[S Validator, M Move[S]](start S) *History[S, M] {
	return &History[S, M]{steps: []Step[S, M]{{State: &start}}, blockStarts: []S{start}, block: []S{start}}
}

// RestoreHistory returns the history that a record describes, after checking every step of it.
func RestoreHistory[S Validator, M Move[S]](record Record[S, M]) (*History[S, M], error) {
	if record.Cursor < 0 || record.Cursor >= len(record.Steps) || record.Steps[0].State == nil {
		return nil, errors.New("the history has no starting state, or its cursor is outside it")
	}
	h := &History[S, M]{steps: record.Steps}
	var state S
	for i, step := range record.Steps {
		var err error
		state, err = step.After(state)
		if step.State != nil {
			err = state.Validate()
		}
		if err != nil {
			return nil, fmt.Errorf("step %d of the history: %w", i, err)
		}
		if i%blockSize == 0 {
			h.blockStarts = append(h.blockStarts, state)
		}
	}
	h.block = []S{h.blockStarts[0]}
	h.Seek(record.Cursor)
	return h, nil
}

// Now returns the present state.
func (h *History[S, M]) Now() S { return h.block[h.cursor%blockSize] }

// Cursor returns the number of steps that can be undone.
func (h *History[S, M]) Cursor() int { return h.cursor }

// Len returns the number of steps, including the first state and those that can be redone.
func (h *History[S, M]) Len() int { return len(h.steps) }

// StepsFrom returns a copy of the steps from an index on, so another goroutine may read it.
func (h *History[S, M]) StepsFrom(index int) []Step[S, M] { return slices.Clone(h.steps[index:]) }

// Record returns a copy of the whole history.
func (h *History[S, M]) Record() Record[S, M] {
	return Record[S, M]{Steps: h.StepsFrom(0), Cursor: h.cursor}
}

// Do applies a move and drops whatever could be redone. If the move fails nothing changes.
func (h *History[S, M]) Do(move M) error { return h.take(Step[S, M]{Move: &move}) }

func (h *History[S, M]) take(step Step[S, M]) error {
	next, err := step.After(h.Now())
	if err != nil {
		return err
	}
	h.push(step, next)
	return nil
}

// Replace makes state the present, as a step that can be undone like any other.
func (h *History[S, M]) Replace(state S) {
	h.push(Step[S, M]{State: &state}, state)
}

func (h *History[S, M]) push(step Step[S, M], next S) {
	if step.At != nil {
		step.Undone = h.undoneSteps()
	}
	h.blockStarts = h.blockStarts[:h.cursor/blockSize+1]
	h.cursor++
	h.steps = append(h.steps[:h.cursor], step)
	h.block = append(h.block[:h.cursor%blockSize], next)
	if h.cursor%blockSize == 0 {
		h.blockStarts = append(h.blockStarts, next)
	}
}

// Seek moves the cursor to a step, if there is such a step.
func (h *History[S, M]) Seek(cursor int) {
	if cursor < 0 || cursor >= len(h.steps) {
		return
	}
	if cursor/blockSize != h.cursor/blockSize {
		h.block = append(h.block[:0], h.blockStarts[cursor/blockSize])
	}
	h.cursor = cursor

	blockStart := cursor - cursor%blockSize
	for i := blockStart + len(h.block); i <= cursor; i++ {
		next, _ := h.steps[i].After(h.block[len(h.block)-1]) // every step has succeeded once, and moves are pure
		h.block = append(h.block, next)
	}
}

// Forget drops the oldest steps, so that only about limit can be undone. It reports whether it dropped any.
func (h *History[S, M]) Forget(limit int) bool {
	blocks := (h.cursor - limit) / blockSize
	if blocks <= 0 {
		return false
	}
	h.blockStarts = h.blockStarts[blocks:]
	h.steps = h.steps[blocks*blockSize:]
	h.steps[0] = Step[S, M]{State: new(h.blockStarts[0])}
	h.cursor -= blocks * blockSize
	return true
}
