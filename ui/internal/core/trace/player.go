package trace

import (
	"cmp"
	"fmt"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
)

// Advice says in one line how to step through a trace.
const Advice = "Press Into, or the Right key, to take the next step."

// A Player holds an open trace, and the step that is on show. It is used only on the window's thread.
type Player struct {
	// Replay counts the steps.
	Replay *Replay
	trace  *Trace
}

// NewPlayer returns a player with no trace. It calls stepped when it moves, starts or stops.
func NewPlayer(jobs *job.Runner, stepped func()) *Player {
	return &Player{Replay: NewReplay(jobs, stepped)}
}

// Open opens a trace, paused at its mistake or else at its first step. It does not call stepped.
func (p *Player) Open(t Trace) {
	p.trace = &t
	var first Number
	if t.Mistake != nil && !t.Mistake.IsVague {
		first = t.Mistake.Step
	}
	p.Replay.Load(first, t.Last())
}

// Close drops the trace. It does not call stepped.
func (p *Player) Close() {
	p.trace = nil
	p.Replay.Load(Number{}, Number{})
}

// IsOpen reports whether a trace is open. The methods below need an open trace.
func (p *Player) IsOpen() bool { return p.trace != nil }

// Trace returns the trace.
func (p *Player) Trace() Trace { return *p.trace }

// Code returns the trace's code.
func (p *Player) Code() []string { return p.trace.Code }

// Step returns the present step.
func (p *Player) Step() Step { return p.trace.At(p.Replay.Position()) }

// Picture returns the picture at the present step, and the part of it to keep in view.
func (p *Player) Picture() (picture canvas.Picture, focus canvas.Rect) {
	if p.trace.Picture == nil {
		return p.trace.Tree(p.Step())
	}
	return p.trace.Picture(p.Step())
}

// Over moves as [Trace.Over] says.
func (p *Player) Over() { p.Replay.GoTo(p.trace.Over(p.Replay.Position())) }

// BackOver moves as [Trace.BackOver] says.
func (p *Player) BackOver() { p.Replay.GoTo(p.trace.BackOver(p.Replay.Position())) }

// Out moves as [Trace.Out] says.
func (p *Player) Out() { p.Replay.GoTo(p.trace.Out(p.Replay.Position())) }

// Status returns the position in words, and what the trace leaves out.
func (p *Player) Status() words.Status {
	if p.trace.Omitted == "" {
		return words.Status{Text: p.Counter() + "."}
	}
	return words.Status{Tone: words.Notice, Text: p.Counter() + ". " + p.trace.Omitted}
}

// Counter returns the position in words, such as "Step 3 of 20".
func (p *Player) Counter() string {
	return fmt.Sprintf("Step %s of %s", p.Replay.Position().Plus(1), p.Replay.Last().Plus(1))
}

// Message puts the step into words.
func (s Step) Message() words.Message {
	heading := s.Present().Heading()
	switch s.Kind {
	case Call:
		return words.Message{Headline: "Call " + heading.String(), Detail: cmp.Or(s.Text, s.waiting())}
	case BaseCase:
		return words.Message{Tone: words.Notice, Headline: "Base case", Detail: s.Text}
	case Draw:
		return words.Message{Headline: "Draw", Detail: s.Text}
	case Print:
		return words.Message{Headline: "Print", Detail: s.Text}
	case Raise:
		return words.Message{Tone: words.Bad, Headline: "An exception", Detail: s.Text}
	case Return:
		if s.Value == "" {
			return words.Message{Tone: words.Notice, Headline: "The call ends without a value", Detail: s.Text}
		}
		detail := strings.TrimSpace(s.Text + " " + s.destination())
		return words.Message{Tone: words.Good, Headline: "Return " + s.Value, Detail: detail}
	}
	return words.Message{Headline: "In " + heading.Function, Detail: s.Text}
}

func (s Step) waiting() string {
	caller, found := s.Caller()
	if !found {
		return "This is the first call."
	}
	return fmt.Sprintf("Its caller waits at line %d.", caller.Line+1)
}

func (s Step) destination() string {
	caller, found := s.Caller()
	if !found {
		return "That was the first call, so the run is over."
	}
	return fmt.Sprintf("Back to line %d of %s.", caller.Line+1, s.Stack[len(s.Stack)-2].Heading().Function)
}
