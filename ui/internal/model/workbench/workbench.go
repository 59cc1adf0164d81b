// Package workbench is the model of the Workbench tab: which exercise is on show, its inputs and its answer.
// What each exercise asks for and shows is in its [exercise.Form].
package workbench

import (
	"context"
	"fmt"
	"maps"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/storage/journal"
)

// A View shows a workbench. It is told what has changed, and then asks the workbench for what it needs.
type View interface {
	// ExerciseChanged is called when another exercise has come on show, before Changed.
	ExerciseChanged()
	// Changed is called when the state has changed.
	Changed()
	// Answered is called when the outcome has changed.
	Answered()
	// WalkChanged is called when the walk-through has opened or closed.
	WalkChanged()
	// Stepped is called when the walk-through moves, starts or stops.
	Stepped()
	// MyCodeExercise returns [Settings.MyCode], and ResumeMyCode brings it back.
	MyCodeExercise() string
	ResumeMyCode(name string)
}

// Settings holds what is saved with the workbench but is not affected by Undo.
type Settings struct {
	// MyCode is the name of the exercise on show in My code, or "" if another mode is on show.
	MyCode string `json:"myCode,omitempty"`
}

// Validate implements [journal.Settings].
func (Settings) Validate() error { return nil }

// A Workbench is the exercise on show, and its answer. It is used only on the window's thread.
type Workbench struct {
	*journal.Journal[State, Move, Settings]
	// Player is open while the walk-through is on show.
	Player *trace.Player

	view     View
	reporter words.Reporter
	exercise exercise.Exercise
	shown    bool

	answering *job.Slot
	outcome   exercise.Outcome
	failure   error
	stale     bool // the inputs have changed since the last answer was begun

	recording *job.Slot

	brush  int // an index into the exercise's brushes; the index after the last is the eraser
	stroke *stroke
}

// NewWorkbench returns a workbench that shows the first exercise. Call [Workbench.StateChanged] once the view is ready.
func NewWorkbench(env journal.Env, view View) *Workbench {
	w := &Workbench{view: view, reporter: env, answering: env.Jobs.NewSlot(), recording: env.Jobs.NewSlot()}
	w.Player = trace.NewPlayer(env.Jobs, view.Stepped)
	w.Journal = journal.New[State, Move](env, w, State{Exercise: All[0].Form.ID}, Settings{})
	return w
}

// Settings implements [journal.Owner].
func (w *Workbench) Settings(forFile bool) Settings {
	if forFile {
		return Settings{}
	}
	return Settings{MyCode: w.view.MyCodeExercise()}
}

// Resumed implements [journal.Owner].
func (w *Workbench) Resumed(saved Settings) {
	w.StateChanged()
	w.view.ResumeMyCode(saved.MyCode)
}

// Opened implements [journal.Owner].
func (w *Workbench) Opened(state State, _ Settings) { w.Replace(state) }

// StateChanged implements [journal.Owner].
func (w *Workbench) StateChanged() {
	w.stroke = nil
	w.closeWalkThrough()
	if w.exercise.Form.ID != w.Now().Exercise {
		w.exercise = All[w.Index()]
		w.outcome = exercise.Outcome{}
		w.failure = nil
		w.brush = 0
		w.view.ExerciseChanged()
		w.view.Answered()
	}
	w.answer()
	w.view.Changed()
}

// SetShown says whether people can see the workbench. No answer is computed, and no folder
// is searched, while it is hidden.
func (w *Workbench) SetShown(shown bool) {
	w.shown = shown
	w.Player.Replay.Pause()
	if shown && w.stale {
		w.answer()
	}
}

// answer runs the exercise in the background. The grid includes any stroke that is still being painted.
func (w *Workbench) answer() {
	w.stale = !w.shown
	if w.stale {
		w.answering.Drop()
		return
	}
	e := w.exercise
	in := w.Inputs()
	if w.stroke != nil {
		in[exercise.GridKey] = exercise.GridText(w.stroke.grid)
	}
	run := func(ctx context.Context, progress job.Progress) (exercise.Outcome, error) {
		return e.Show(ctx, in, progress)
	}
	job.Start(w.answering, e.Form.Title, run, func(outcome exercise.Outcome, err error) {
		w.outcome = outcome
		w.failure = err
		w.view.Answered()
	})
}

func (w *Workbench) do(move Move) {
	if err := w.Make(move.Compact(w.Now())); err != nil {
		w.reporter.Warn(err)
	}
}

// Exercise returns the exercise on show.
func (w *Workbench) Exercise() exercise.Exercise { return w.exercise }

// Index returns the place of the exercise on show in [All].
func (w *Workbench) Index() int { return w.Now().index() }

// Inputs returns a copy of the inputs of the exercise on show.
func (w *Workbench) Inputs() exercise.Inputs { return w.Now().presentInputs() }

// Outcome returns the latest outcome. After an error it has no answer, but may have a picture.
func (w *Workbench) Outcome() exercise.Outcome { return w.outcome }

// Edited reports whether the inputs of the exercise on show differ from its example.
func (w *Workbench) Edited() bool { return !maps.Equal(w.Inputs(), w.exercise.Form.Examples()) }

// HasAnswer reports whether there is an answer to copy.
func (w *Workbench) HasAnswer() bool { return w.failure == nil && w.outcome.Answer != "" }

// Show shows the exercise at an index of [All].
func (w *Workbench) Show(index int) {
	if index != w.Index() {
		w.do(Move{Exercise: All[index].Form.ID})
	}
}

// ShowNext shows the next exercise, or the one before if step is -1. The list wraps around.
func (w *Workbench) ShowNext(step int) { w.Show((w.Index() + step + len(All)) % len(All)) }

// Set changes one input.
func (w *Workbench) Set(key exercise.Key, text string) {
	w.do(Move{Exercise: w.exercise.Form.ID, Set: exercise.Inputs{key: text}})
}

// Reset puts the example back in every field.
func (w *Workbench) Reset() { w.do(Move{Exercise: w.exercise.Form.ID, Reset: true}) }

// DragTiles lights or unlights the tiles from first to last, in an exercise whose tiles respond to the mouse.
func (w *Workbench) DragTiles(first, last int, lit bool) {
	form := w.exercise.Form
	w.do(Move{Exercise: form.ID, Set: form.DragTiles(w.Inputs(), first, last, lit)})
}

// SearchFolder shows the first exercise that takes a folder, with the given folder in its field.
func (w *Workbench) SearchFolder(folder string) {
	for _, e := range All {
		for _, field := range e.Form.Fields {
			if _, takesFolder := field.Type.(exercise.Folder); takesFolder {
				w.do(Move{Exercise: e.Form.ID, Set: exercise.Inputs{field.Key: folder}})
				return
			}
		}
	}
}

// Summary returns the result in words, for the line over the picture.
func (w *Workbench) Summary() words.Message {
	const longestRemark, longestAnswer = 120, 240 // on show; Copy takes the whole answer
	answer := w.outcome.Answer
	switch {
	case w.failure != nil:
		return words.Message{Tone: words.Bad, Headline: "No answer", Detail: words.Capital(w.failure.Error())}
	case answer == "":
		return words.Message{Headline: "Working…"}
	case w.outcome.AnswerIsShown:
		answer = ""
	}
	return words.Message{
		Headline: trace.Shorten(w.outcome.Remark, longestRemark),
		Detail:   trace.Shorten(answer, longestAnswer),
	}
}

// Status returns the status line.
func (w *Workbench) Status() words.Status {
	title := w.exercise.Form.Title
	status := words.Status{Text: fmt.Sprintf("In your own Python, name the function %s.", w.exercise.Name)}
	if w.Walking() {
		status = w.Player.Status()
	}
	return words.Status{Tone: status.Tone, Summary: title, Text: title + ". " + status.Text}
}
