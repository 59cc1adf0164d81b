package puzzletab

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/history"
	"puzzlebench/ui/internal/sceneview"
)

// A Film is frames that are shown in place of the board, and leave the game alone.
type Film struct {
	Title  string
	Frames int
	// Frame is called only on the window's thread.
	Frame func(index int) Frame
}

// A Frame is one picture of a film, with its words.
type Frame struct {
	Picture        canvas.Picture
	Focus          canvas.Rect // what should be in view, if anything
	Tone           control.Tone
	Headline, Text string
	Counter        string // such as "Step 3 of 40"
}

// Show makes a film of the present puzzle in the background, and then shows it.
func (t *Tab[S, M, K]) Show(label string, shoot func(context.Context, S) (Film, error)) {
	think(t, label, shoot, func(film Film) {
		t.moved()
		t.film = &film
		t.panel.player.Load(0, int64(film.Frames-1))
		t.refresh()
	})
}

func (t *Tab[S, M, K]) frame() Frame { return t.film.Frame(int(t.panel.player.Step())) }

func (t *Tab[S, M, K]) frameChanged() {
	if t.film == nil {
		return
	}
	if focus := t.frame().Focus; focus != (canvas.Rect{}) {
		t.View.Reveal(focus)
	}
	t.updatePanel()
	t.Repaint()
}

func (t *Tab[S, M, K]) filmKey(key fyne.KeyName) {
	switch step, isArrow := sceneview.Arrow(key); {
	case key == fyne.KeyEscape || key == fyne.KeyF5:
		t.moved()
	case isArrow:
		t.panel.player.StepBy(int64(step.Row + step.Col))
	default:
		t.panel.player.Key(key)
	}
}

// walkThrough shows the whole reasoning from the empty board.
func (t *Tab[S, M, K]) walkThrough() {
	if t.finding != nil && t.finding.Verdict == puzzle.None {
		t.say(coach[K]{tone: control.Bad, headline: "No solution", text: t.finding.Detail, marks: t.finding.Marks})
		return
	}
	logic := t.kind.Logic
	t.Show("Reasoning", func(ctx context.Context, now S) (Film, error) {
		start, _ := logic.Restart().Apply(now)
		steps, err := logic.Explain(ctx, start)
		w := &walk[S, M, K]{logic: logic, steps: steps, start: start, state: start}
		return Film{Title: "Walk-through", Frames: len(steps) + 1, Frame: w.frame}, err
	})
}

// A walk replays steps. It keeps one state, since a large board has thousands.
type walk[S State, M history.Move[S], K any] struct {
	logic        Logic[S, M, K]
	steps        []Step[M, K]
	start, state S
	taken        int // the steps that state has had
}

func (w *walk[S, M, K]) frame(index int) Frame {
	if index < w.taken {
		w.state, w.taken = w.start, 0
	}
	for ; w.taken < index; w.taken++ {
		if move := w.steps[w.taken].Move; move != nil {
			w.state, _ = (*move).Apply(w.state) // a deduced move is a valid one
		}
	}
	if index < len(w.steps) {
		step := w.steps[index]
		return Frame{
			Picture: w.logic.Picture(w.state, step.WhyMarks), Focus: step.Focus, Tone: control.Notice,
			Headline: step.Name, Text: step.Why, Counter: fmt.Sprintf("Step %d of %d", index+1, len(w.steps)),
		}
	}
	var noMarks K
	last := Frame{Picture: w.logic.Picture(w.state, noMarks), Tone: control.Good, Headline: "Done", Text: "Every step was forced, so this is the only solution.", Counter: "The end"}
	if !w.state.Won() {
		last.Tone, last.Headline = control.Plain, "No further"
		last.Text = "The deductions stop here: the puzzle has several solutions, or needs a search."
	}
	return last
}
