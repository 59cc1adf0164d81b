package game

import (
	"context"
	"fmt"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/journal"
)

// WalkThrough demonstrates the whole reasoning, from the empty board.
func (g *Game[S, M, K]) WalkThrough() {
	if g.finding != nil && g.finding.Verdict == puzzle.None {
		g.showNoSolution(*g.finding)
		return
	}
	logic := g.definition.Logic
	reason := func(ctx context.Context, now S) (*walkThrough[S, M, K], error) {
		start := emptyBoard(logic, now)
		steps, err := logic.Explain(ctx, start)
		if err != nil {
			return nil, err
		}
		return newWalkThrough(logic, start, steps), nil
	}
	analyse(g, "Reasoning", reason, func(w *walkThrough[S, M, K]) {
		g.StateChanged()
		g.Replay.Load(trace.Number{}, trace.NumberOf(len(w.steps)))
		g.showDemo(&demo{title: "Walk-through", frame: func() Frame { return w.frame(g.Replay.Position().Int()) }})
	})
}

// Example returns a worked example for a booklet: the first puzzle, the first steps of its reasoning, and its answer.
func (k Definition[S, M, K]) Example(ctx context.Context) ([]Frame, error) {
	const stepsShown = 4
	steps, err := k.Logic.Explain(ctx, k.First)
	if err != nil {
		return nil, err
	}
	var noMarks K
	w := newWalkThrough(k.Logic, k.First, steps)
	opening := words.Message{Headline: "The puzzle", Detail: "You never need to guess. " + k.Legend}
	frames := []Frame{{Message: opening, Picture: k.Logic.Picture(k.First, noMarks)}}
	for index := range min(stepsShown, len(steps)) {
		frame := w.frame(index)
		frame.Headline = fmt.Sprint("Step ", index+1)
		frames = append(frames, frame)
	}
	last := w.frame(len(steps))
	last.Message = words.Message{Headline: "The answer", Detail: "Each further step follows in the same way."}
	return append(frames, last), nil
}

// A walkThrough can show the board as it was before any step of the reasoning. A large board has thousands of steps,
// so it keeps a snapshot only every so often, and replays the steps from the nearest snapshot.
type walkThrough[S State, M journal.Move[S], K any] struct {
	logic     Logic[S, M, K]
	steps     []Step[M, K]
	stride    int
	snapshots []S // the position after every stride steps
	position  S
	taken     int // the number of steps that led to position
}

// newWalkThrough takes every step once, so it belongs in the background.
func newWalkThrough[S State, M journal.Move[S], K any](
	logic Logic[S, M, K], start S, steps []Step[M, K],
) *walkThrough[S, M, K] {
	const maxSnapshots = 100
	w := &walkThrough[S, M, K]{logic: logic, steps: steps, stride: len(steps)/maxSnapshots + 1, position: start}
	for index := 0; index <= len(steps); index += w.stride {
		w.advance(index)
		w.snapshots = append(w.snapshots, w.position)
	}
	return w
}

// advance takes the steps before the one at index.
func (w *walkThrough[S, M, K]) advance(index int) {
	for ; w.taken < index; w.taken++ {
		if move := w.steps[w.taken].Move; move != nil {
			w.position, _ = (*move).Apply(w.position) // a deduced move is a valid one
		}
	}
}

// seek moves to the position before the step at index, forwards or back.
func (w *walkThrough[S, M, K]) seek(index int) {
	nearest := index / w.stride
	if index < w.taken || w.taken < nearest*w.stride {
		w.position = w.snapshots[nearest]
		w.taken = nearest * w.stride
	}
	w.advance(index)
}

func (w *walkThrough[S, M, K]) frame(index int) Frame {
	w.seek(index)
	if index == len(w.steps) {
		return w.lastFrame()
	}
	step := w.steps[index]
	return Frame{
		Message: words.Message{Tone: words.Notice, Headline: step.Name, Detail: step.Why},
		Picture: w.logic.Picture(w.position, step.WhyMarks),
		Focus:   step.Focus,
		Counter: fmt.Sprintf("Step %d of %d", index+1, len(w.steps)),
	}
}

func (w *walkThrough[S, M, K]) lastFrame() Frame {
	message := words.Message{
		Tone:     words.Good,
		Headline: "Done",
		Detail:   "Every step was forced, so this is the only solution.",
	}
	if !w.position.Won() {
		message = words.Message{
			Headline: "No further",
			Detail:   "The deductions stop here: the puzzle has several solutions, or needs a search.",
		}
	}
	var noMarks K
	return Frame{Message: message, Picture: w.logic.Picture(w.position, noMarks), Counter: "The end"}
}
