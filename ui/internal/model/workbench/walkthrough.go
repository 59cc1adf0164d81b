package workbench

// This file opens and closes the walk-through of an exercise's recursion.

import (
	"context"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/trace"
)

// Walking reports whether the walk-through is on show.
func (w *Workbench) Walking() bool { return w.Player.IsOpen() }

// SetWalking closes the walk-through, or records the exercise in the background and then opens it.
func (w *Workbench) SetWalking(walking bool) {
	if !walking {
		w.closeWalkThrough()
		return
	}
	if w.Walking() || !w.exercise.HasWalkThrough() {
		return
	}
	e := w.exercise
	in := w.Inputs()
	record := func(ctx context.Context, progress job.Progress) (trace.Trace, error) {
		return e.WalkThrough(ctx, in, progress)
	}
	job.Start(w.recording, "Recording the calls", record, func(recorded trace.Trace, err error) {
		if err != nil {
			w.reporter.Warn(err)
			return
		}
		w.Player.Open(recorded)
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
		return trace.Advice
	}
	return w.exercise.Form.Advice
}
