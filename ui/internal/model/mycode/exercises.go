package mycode

// This file is the model of My code in the Workbench: which exercise is on show, and which call of it.

import (
	"context"
	"slices"
	"strings"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/exercise"
)

// A View shows [Exercises].
type View interface {
	// Changed is called when anything but the walk-through has changed.
	Changed()
	// WalkChanged is called when the walk-through has opened or closed, and Stepped when it moves, starts or stops.
	WalkChanged()
	Stepped()
}

// Exercises is all the exercises with their states in the student's file. It is used only on the window's thread.
type Exercises struct {
	*File
	// Player is open while the walk-through is on show.
	Player *trace.Player

	view   View
	name   string  // of the exercise on show; if the list has no such exercise, its first is shown
	review *Review // nil in My code
	picked bool    // whether the user has chosen the exercise, or has been shown a failure already

	example check.Outcome // what the exercise's first example should give
	// typed is the call that the user has asked for in place of the check's, or "".
	typed    string
	typedRun check.Run
	typedErr error

	preparing, calling, recording *job.Slot
}

// NewExercises returns a model that shows the first exercise. Call [Exercises.Show] when it first comes into view.
func NewExercises(file *File, view View) *Exercises {
	jobs := file.jobs
	x := &Exercises{File: file, view: view, preparing: jobs.NewSlot(), calling: jobs.NewSlot(), recording: jobs.NewSlot()}
	x.Player = trace.NewPlayer(jobs, view.Stepped)
	file.Follow(x)
	return x
}

// Index returns the place of the exercise on show in [File.List].
func (x *Exercises) Index() int { return max(slices.Index(x.List().Names(), x.name), 0) }

// Exercise returns the exercise on show.
func (x *Exercises) Exercise() exercise.Exercise { return x.List()[x.Index()] }

// Pick shows the exercise that the user has chosen.
func (x *Exercises) Pick(name string) {
	x.picked = true
	x.Show(name)
}

// Step picks a later exercise or an earlier one, and wraps around.
func (x *Exercises) Step(step int) {
	list := x.List()
	x.Pick(list[(x.Index()+step+len(list))%len(list)].Name)
}

// Show shows an exercise.
func (x *Exercises) Show(name string) {
	x.name, x.First = name, name
	x.typed = ""
	x.calling.Drop()
	x.CloseWalkThrough()
	x.example = check.Outcome{Call: x.Exercise().FirstCall()}
	x.prepareExample()
}

// AssignmentChanged implements [Follower].
func (x *Exercises) AssignmentChanged() {
	if x.example.Call != x.Exercise().FirstCall() {
		x.Show(x.name)
		return
	}
	x.prepareExample()
}

func (x *Exercises) prepareExample() {
	e := x.Exercise()
	prepare := func(ctx context.Context, _ job.Progress) (check.Outcome, error) { return check.Wanted(ctx, e) }
	job.Start(x.preparing, "", prepare, func(example check.Outcome, _ error) { // without it, there is just no picture
		x.example = example
		x.view.Changed()
	})
	x.view.Changed()
}

// CodeChanged implements [Follower]. A walk-through of the old code is closed, so that the new result is seen.
func (x *Exercises) CodeChanged() {
	x.CloseWalkThrough()
	x.Type(x.typed)
}

// ResultsChanged implements [Follower]. It goes to the exercise that has just been edited or, until the user has
// chosen one, to the first that fails.
func (x *Exercises) ResultsChanged() {
	fails := func(e exercise.Exercise) bool { return x.results[e.Name].Failure != nil }
	failing := slices.IndexFunc(x.List(), fails)
	switch {
	case x.First != x.name:
		x.Pick(x.First)
	case !x.picked && failing >= 0:
		x.Pick(x.List()[failing].Name)
	}
	x.view.Changed()
}

// Type makes a call of the user's own, and shows that in place of the check's. With "" it shows the check's again.
func (x *Exercises) Type(code string) {
	x.typed = strings.TrimSpace(code)
	x.calling.Drop()
	if x.typed != "" {
		x.picked = true
		x.Call(x.calling, x.typed, func(run check.Run, err error) {
			x.typedRun, x.typedErr = run, err
			x.view.Changed()
		})
	}
	x.view.Changed()
}

// CanRun reports whether the file has been loaded, so that calls of it can be made.
func (x *Exercises) CanRun() bool { return x.err == nil && x.source != nil }

// Walking reports whether the walk-through is on show.
func (x *Exercises) Walking() bool { return x.Player.IsOpen() }

// OpenWalkThrough records a call in the background, and then opens its walk-through.
func (x *Exercises) OpenWalkThrough(code string) {
	if code != x.Shown().Call {
		x.Type(code)
	}
	x.WalkThrough(x.recording, code, func(recorded trace.Trace, err error) {
		if err != nil {
			x.reporter.Warn(err)
			return
		}
		x.Player.Open(recorded)
		x.view.WalkChanged()
	})
}

// CloseWalkThrough closes the walk-through, or stops its recording.
func (x *Exercises) CloseWalkThrough() {
	x.recording.Drop()
	if x.Walking() {
		x.Player.Close()
		x.view.WalkChanged()
	}
}

// State returns Good for an exercise that passes, Bad for one that fails, and otherwise Plain.
func (x *Exercises) State(e exercise.Exercise) words.Tone {
	switch result := x.results[e.Name]; {
	case result.Passed():
		return words.Good
	case result.Failure != nil:
		return words.Bad
	}
	return words.Plain
}
