package puzzletab

import (
	"context"
	"fmt"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/history"
)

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
		w := newWalk(logic, start, steps)
		return Film{Title: "Walk-through", Frames: len(steps) + 1, Frame: w.frame}, err
	})
}

// A walk replays steps. A large board has thousands, so it keeps only some of the states between them.
type walk[S State, M history.Move[S], K any] struct {
	logic  Logic[S, M, K]
	steps  []Step[M, K]
	stride int
	kept   []S // the state after every stride steps
	state  S
	taken  int // the steps that state has had
}

// newWalk takes every step once, so it belongs in the background.
func newWalk[S State, M history.Move[S], K any](logic Logic[S, M, K], start S, steps []Step[M, K]) *walk[S, M, K] {
	const mostKept = 100
	w := &walk[S, M, K]{logic: logic, steps: steps, stride: len(steps)/mostKept + 1, state: start}
	for index := 0; index <= len(steps); index += w.stride {
		w.advance(index)
		w.kept = append(w.kept, w.state)
	}
	return w
}

func (w *walk[S, M, K]) advance(index int) {
	for ; w.taken < index; w.taken++ {
		if move := w.steps[w.taken].Move; move != nil {
			w.state, _ = (*move).Apply(w.state) // a deduced move is a valid one
		}
	}
}

func (w *walk[S, M, K]) frame(index int) Frame {
	if nearest := index / w.stride; index < w.taken || w.taken < nearest*w.stride {
		w.state, w.taken = w.kept[nearest], nearest*w.stride
	}
	w.advance(index)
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
