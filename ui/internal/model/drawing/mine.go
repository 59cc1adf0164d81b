package drawing

// This file draws the course's figures with the student's own functions.

import (
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/exercise/course"
	"puzzlebench/ui/internal/model/mycode"
)

// mine is the student's drawing. It is never saved, so that no code runs at the start unasked.
type mine struct {
	file *mycode.File
	on   bool
	run  check.Run // the latest to end, which stays on show while the next is made
	err  error

	drawing, recording *job.Slot
}

// CanBeMine reports whether the figure is one of the course's exercises.
func (d *Drawing) CanBeMine() bool { return d.isExercise }

// IsMine reports whether the student's code is what draws the figure.
func (d *Drawing) IsMine() bool { return d.mine.on && d.isExercise }

// SetMine chooses whose code draws the course's figures. For the student's, a file must have been chosen.
func (d *Drawing) SetMine(on bool) {
	d.growth.stop()
	d.mine.on = on
	if on && !d.mine.file.IsWatched() {
		d.mine.file.Check() // it calls CodeChanged, which draws
	} else {
		d.drawMine()
	}
	d.view.FigureChanged()
	d.view.Moved()
	d.closeWalkThrough()
}

// CodeChanged implements [mycode.Follower].
func (d *Drawing) CodeChanged() {
	if d.IsMine() && d.Walking() {
		d.closeWalkThrough()
	}
	d.drawMine()
}

// ResultsChanged implements [mycode.Follower]. The tab makes its own calls, and needs no results.
func (*Drawing) ResultsChanged() {}

// AssignmentChanged implements [mycode.Follower]. It closes a walk-through of code that is now to be hidden.
func (d *Drawing) AssignmentChanged() {
	if d.Walking() && !d.IsMine() && d.MayRevealCode() != nil {
		d.closeWalkThrough()
	}
}

// MayRevealCode returns an error if an open assignment hides our Python for the figure.
func (d *Drawing) MayRevealCode() error {
	switch {
	case !d.isExercise:
		return nil
	case d.call.IsMethod():
		return d.mine.file.MayReveal(course.FractalTeddy.Name, course.TeddyFace.Name)
	}
	return d.mine.file.MayReveal(d.call.Name)
}

func (d *Drawing) drawMine() {
	d.mine.drawing.Drop()
	d.mine.recording.Drop()
	if !d.IsMine() {
		return
	}
	d.mine.file.Call(d.mine.drawing, d.call.String(), func(run check.Run, err error) {
		d.mine.run, d.mine.err = run, err
		d.view.Previewed()
	})
}

// verdict says whether the student's drawing is right.
func (d *Drawing) verdict() words.Message {
	run := d.mine.run
	switch {
	case d.mine.err != nil:
		message, _ := check.Trouble(d.mine.err)
		return message
	case run.Call == "":
		return words.Message{Headline: "Running " + d.mine.file.Name() + "…"}
	case run.Verdict == check.Right:
		return words.Message{Tone: words.Good, Headline: "Yours is right", Detail: "It draws " + run.Got + "."}
	}
	message := mycode.Verdict(run.Outcome)
	if !run.Overdrawn {
		message.Headline = "Yours is not right yet"
	}
	return message
}
