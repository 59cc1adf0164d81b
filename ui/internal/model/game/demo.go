package game

import (
	"context"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
)

// A demo is a demonstration: frames that are replayed in place of the board, and leave the position alone.
type demo struct {
	title string
	// frame returns the frame at the replay's position.
	frame func() Frame
}

// A Frame is one picture of a demonstration, with its words.
type Frame struct {
	words.Message
	Picture canvas.Picture
	Focus   canvas.Rect // what should be in view, if anything
	Counter string      // such as "Step 3 of 40"
}

// TraceSearch records a search of the present puzzle in the background, and then demonstrates it beside its code.
func (g *Game[S, M, K]) TraceSearch(record func(context.Context, S) (trace.Trace, error)) {
	analyse(g, "Searching", record, func(search trace.Trace) {
		g.StateChanged()
		g.Player.Open(search)
		g.showDemo(&demo{title: "Backtracking", frame: g.traceFrame})
	})
}

// showDemo shows the first frame of a demonstration, which counts as a hint.
func (g *Game[S, M, K]) showDemo(d *demo) {
	g.demo = d
	g.countHint(d.title)
	g.view.Changed()
}

// stepped is called when a demonstration moves. A demonstration leads to the answer, so any step past the first
// frame counts as seeing the answer.
func (g *Game[S, M, K]) stepped() {
	if g.demo != nil && !g.Replay.AtStart() && g.CanReveal() {
		g.revealAnswer()
		g.view.Changed()
	}
	if g.Reviewing() {
		g.pauseAtMoment()
	}
	g.view.Stepped()
}

func (g *Game[S, M, K]) traceFrame() Frame {
	picture, focus := g.Player.Picture()
	return Frame{Message: g.Player.Step().Message(), Picture: picture, Focus: focus, Counter: g.Player.Counter()}
}

// Demonstrating reports whether a demonstration is on show. The board then takes no moves.
func (g *Game[S, M, K]) Demonstrating() bool { return g.demo != nil }

// Frame returns the frame on show. There must be a demonstration.
func (g *Game[S, M, K]) Frame() Frame { return g.demo.frame() }

// CloseDemo goes back to the game.
func (g *Game[S, M, K]) CloseDemo() { g.StateChanged() }
