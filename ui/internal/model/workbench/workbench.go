package workbench

import (
	"cmp"
	"context"
	"fmt"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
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
	// Stepped is called when it moves, starts or stops.
	Stepped()
}

// Settings is empty: all of the workbench is in its state.
type Settings struct{}

// Validate implements [journal.Settings].
func (Settings) Validate() error { return nil }

// A Workbench is the exercise on show, and its answer. It is used only on the window's thread.
type Workbench struct {
	*journal.Journal[State, Move, Settings]
	// Player is open while the walk-through is on show.
	Player *trace.Player

	view     View
	reporter words.Reporter
	exercise Exercise
	shown    bool

	answering *job.Slot
	outcome   Outcome
	failure   error
	stale     bool // the inputs have changed since the last answer was begun

	recording *job.Slot
	walkLimit string // what the walk-through leaves out

	brush  int // an index of the exercise's brushes; one past the last empties
	stroke *stroke
}

// NewWorkbench returns the first exercise. Call [Workbench.StateChanged] once the view is ready.
func NewWorkbench(env journal.Env, view View) *Workbench {
	w := &Workbench{view: view, reporter: env, answering: env.Jobs.NewSlot(), recording: env.Jobs.NewSlot()}
	w.Player = trace.NewPlayer(env.Jobs, view.Stepped)
	w.Journal = journal.New[State, Move](env, w, State{Exercise: All[0].Name}, Settings{})
	return w
}

// Settings implements [journal.Owner].
func (*Workbench) Settings(bool) Settings { return Settings{} }

// Resumed implements [journal.Owner].
func (w *Workbench) Resumed(Settings) { w.StateChanged() }

// Opened implements [journal.Owner].
func (w *Workbench) Opened(state State, _ Settings) { w.Replace(state) }

// StateChanged implements [journal.Owner].
func (w *Workbench) StateChanged() {
	w.stroke = nil
	w.closeWalkThrough()
	if w.exercise.Name != w.Now().Exercise {
		w.exercise = All[w.Index()]
		w.outcome = Outcome{}
		w.failure = nil
		w.brush = 0
		w.view.ExerciseChanged()
		w.view.Answered()
	}
	w.answer()
	w.view.Changed()
}

// SetShown says whether people can see the workbench. Nothing is worked out, and no folder searched,
// until they can.
func (w *Workbench) SetShown(shown bool) {
	w.shown = shown
	w.Player.Replay.Pause()
	if shown && w.stale {
		w.answer()
	}
}

// answer runs the exercise in the background, with a stroke that is under way.
func (w *Workbench) answer() {
	w.stale = !w.shown
	if w.stale {
		w.answering.Drop()
		return
	}
	e := w.exercise
	in := w.Inputs()
	if w.stroke != nil {
		in[gridKey] = gridText(w.stroke.grid)
	}
	run := func(ctx context.Context, progress job.Progress) (Outcome, error) {
		return e.run(ctx, in, progress)
	}
	job.Start(w.answering, e.Title, run, func(outcome Outcome, err error) {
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
func (w *Workbench) Exercise() Exercise { return w.exercise }

// Index returns its place in [All].
func (w *Workbench) Index() int { return w.Now().index() }

// Inputs returns a copy of its inputs.
func (w *Workbench) Inputs() Inputs { return w.Now().presentInputs() }

// Outcome returns its latest outcome. After a failure that may hold a picture, but holds no answer.
func (w *Workbench) Outcome() Outcome { return w.outcome }

// HasAnswer reports whether there is an answer to copy.
func (w *Workbench) HasAnswer() bool { return w.failure == nil && w.outcome.Answer != "" }

// Show shows the exercise at an index of [All].
func (w *Workbench) Show(index int) {
	if index != w.Index() {
		w.do(Move{Exercise: All[index].Name})
	}
}

// ShowNext shows the next exercise, or the one before if step is -1, going round.
func (w *Workbench) ShowNext(step int) { w.Show((w.Index() + step + len(All)) % len(All)) }

// Set changes one input.
func (w *Workbench) Set(key Key, text string) {
	w.do(Move{Exercise: w.exercise.Name, Set: Inputs{key: text}})
}

// Reset brings back the example.
func (w *Workbench) Reset() { w.do(Move{Exercise: w.exercise.Name, Reset: true}) }

// SearchFolder looks for the largest file in a folder.
func (w *Workbench) SearchFolder(folder string) {
	w.do(Move{Exercise: largestFile.Name, Set: Inputs{folderKey: folder}})
}

// Summary returns what the badge over the picture says.
func (w *Workbench) Summary() words.Message {
	const longest = 240 // of an answer on show; Copy takes all of it
	answer := w.outcome.Answer
	switch {
	case w.failure != nil:
		return words.Message{Tone: words.Bad, Headline: "No answer", Detail: words.Capital(w.failure.Error())}
	case answer == "":
		return words.Message{Headline: "Working…"}
	case len(answer) > longest:
		answer = fmt.Sprintf("%.*s…", longest, answer)
	}
	return words.Message{Tone: words.Good, Headline: w.outcome.Remark, Detail: answer}
}

// Status returns the status line.
func (w *Workbench) Status() words.Status {
	title := w.exercise.Title
	if w.Walking() {
		return words.Status{Summary: title, Text: title + ". " + w.Player.Counter() + ". Esc closes the walk-through."}
	}
	if w.failure != nil {
		return words.Status{Tone: words.Bad, Summary: title, Text: title + ": " + w.failure.Error()}
	}
	covers := cmp.Or(w.outcome.CallCovers, "The same")
	text := fmt.Sprintf("%s. %s with puzzlebench eval: %.300s", title, covers, w.outcome.Call)
	return words.Status{Summary: title, Text: text}
}
