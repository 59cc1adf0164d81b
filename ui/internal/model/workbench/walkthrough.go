package workbench

// This file opens and closes the walk-through of an exercise's recursion.

import (
	"cmp"
	"context"
	"fmt"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
)

var errTooLongToWalk = fmt.Errorf("a walk-through takes up to %s characters: try a shorter input",
	words.Thousands(longestDrawn))

// A walk is a recorded run of an exercise.
type walk struct {
	trace.Trace
	// limit says what has been left out, if anything has.
	limit string
}

// CanWalk reports whether the exercise has a walk-through.
func (e Exercise) CanWalk() bool { return e.record != nil }

// Walking reports whether the walk-through is on show.
func (w *Workbench) Walking() bool { return w.Player.IsOpen() }

// ToggleWalkThrough records the exercise in the background and opens its walk-through, or closes that.
func (w *Workbench) ToggleWalkThrough() {
	if w.Walking() || !w.exercise.CanWalk() {
		w.closeWalkThrough()
		return
	}
	e := w.exercise
	in := w.Inputs()
	record := func(ctx context.Context, progress job.Progress) (walk, error) { return e.record(ctx, in, progress) }
	job.Start(w.recording, "Recording the calls", record, func(recorded walk, err error) {
		if err != nil {
			w.reporter.Warn(err)
			return
		}
		w.walkLimit = recorded.limit
		w.Player.Open(recorded.Trace)
		w.view.WalkChanged()
	})
}

func (w *Workbench) closeWalkThrough() {
	w.recording.Drop()
	if w.Walking() {
		w.Player.Close()
		w.view.WalkChanged()
	}
}

// Advice returns the line over the picture.
func (w *Workbench) Advice() string {
	if w.Walking() {
		return cmp.Or(w.walkLimit, trace.Advice)
	}
	return w.exercise.Advice
}
