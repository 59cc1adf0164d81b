package game

// This file shows a review as a demonstration: a summary, and then a frame for each move, with further frames for the
// reasoning at each moment.

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
)

// A shot says what one frame of a review shows.
type shot struct {
	subject subject
	beat    int
	step    int // of the beat's hint, for reasoning
}

type subject int

const (
	summary subject = iota
	aMove
	aWrongTurn
	reasoning
)

func (r *review[S, M, K]) planShots() {
	r.shots = []shot{{subject: summary, beat: -1}}
	for i, beat := range r.beats {
		if beat.Mark == WrongTurn {
			r.shots = append(r.shots, shot{subject: aWrongTurn, beat: i})
		}
		for step := range r.hints[i] {
			r.shots = append(r.shots, shot{subject: reasoning, beat: i, step: step})
		}
		r.shots = append(r.shots, shot{subject: aMove, beat: i})
	}
}

func (r *review[S, M, K]) frame(index int) Frame {
	var noMarks K
	s := r.shots[index]
	if s.subject == summary {
		solved := r.logic.Picture(r.solved, noMarks)
		return Frame{Message: r.summary(), Picture: solved, Counter: words.Count(len(r.beats), "move")}
	}

	span := r.spans[s.beat]
	frame := Frame{Counter: fmt.Sprintf("Move %d of %d", s.beat+1, len(r.beats))}
	switch s.subject {
	case aWrongTurn:
		after := r.position(span.to)
		frame.Message = r.wrongTurn(s.beat)
		frame.Picture = r.logic.Picture(after, r.logic.Blame(after, r.solved))
	case reasoning:
		step := r.hints[s.beat][s.step]
		frame.Message = r.reasoning(s)
		frame.Picture = r.logic.Picture(r.position(span.from), step.WhyMarks)
		frame.Focus = step.Focus
	default:
		frame.Message = r.move(s.beat)
		frame.Picture = r.logic.Picture(r.position(span.to), noMarks)
	}
	return frame
}

func (r *review[S, M, K]) summary() words.Message {
	var pauses, wrongTurns, longest int
	for i, beat := range r.beats {
		if beat.IsWrong && r.spans[i].wasRight {
			wrongTurns++
		}
		if beat.Mark != LongPause {
			continue
		}
		if pauses == 0 || beat.Seconds > r.beats[longest].Seconds {
			longest = i
		}
		pauses++
	}

	message := words.Message{Tone: words.Good, Headline: "No wrong turns"}
	if wrongTurns > 0 {
		message = words.Message{Tone: words.Notice, Headline: words.Count(wrongTurns, "wrong turn")}
	}
	switch {
	case pauses > 0:
		message.Tone = words.Notice
		message.Headline = words.Count(pauses, "stall") + ", " + strings.ToLower(message.Headline)
		message.Detail = fmt.Sprintf("You stalled longest before move %d, for %s.",
			longest+1, words.Clock(r.beats[longest].Seconds))
	case r.isTimed:
		message.Detail = "There is no long pause to look at."
	default:
		message.Detail = "This game has no times for its moves, so pauses are not marked."
	}
	if wrongTurns > maxWrongTurns {
		message.Detail += fmt.Sprintf(" The %d wrong turns that cost most are marked.", maxWrongTurns)
	}
	return message
}

func (r *review[S, M, K]) move(beat int) words.Message {
	message := words.Message{Headline: "This move was not timed"}
	if r.isTimed && (beat > 0 || r.beats[0].Seconds > 0) {
		message.Headline = "This move took " + words.Clock(r.beats[beat].Seconds)
	}
	switch {
	case !r.beats[beat].IsWrong:
	case r.spans[beat].wasRight:
		message.Detail = "It was a wrong turn."
	default:
		message.Detail = "An earlier wrong turn was still on the board."
	}
	return message
}

func (r *review[S, M, K]) wrongTurn(beat int) words.Message {
	detail := "The move with the cross is wrong. The solution has the other outline."
	if thought := r.beats[beat].Seconds; thought >= shortestPause {
		detail = "You thought for " + words.Clock(thought) + " first. " + detail
	}
	moves, seconds := r.detour(beat)
	var delays []string
	if moves > 0 {
		delays = append(delays, words.Count(moves, "move"))
	}
	if seconds > 0 {
		delays = append(delays, words.Clock(seconds))
	}
	if delays != nil {
		detail += " You put it right " + strings.Join(delays, " and ") + " later."
	}
	return words.Message{Tone: words.Bad, Headline: "A wrong turn", Detail: detail}
}

// reasoning quotes a hint, whose words may tell the player to make a move.
func (r *review[S, M, K]) reasoning(s shot) words.Message {
	steps := r.hints[s.beat]
	headline := "What was there instead"
	if beat := r.beats[s.beat]; beat.Mark == LongPause {
		headline = "You stalled for " + words.Clock(beat.Seconds)
	}
	detail := "A hint would have said: "
	if len(steps) > 1 {
		detail = fmt.Sprintf("Step %d of a hint's %d: ", s.step+1, len(steps))
	}
	return words.Message{Tone: words.Notice, Headline: headline, Detail: detail + "“" + steps[s.step].Why + "”"}
}

// hardestDeduction returns the hardest deduction among a hint's steps, or nil if they come from a search.
func hardestDeduction[M, K any](steps []Step[M, K]) Deduction {
	var hardest Deduction
	grade := puzzle.Ungraded
	for _, step := range steps {
		if step.Deduction != nil && step.Deduction.Difficulty() > grade {
			hardest = step.Deduction
			grade = hardest.Difficulty()
		}
	}
	return hardest
}

// CanReview reports whether there is a finished game whose moves can be reviewed.
func (g *Game[S, M, K]) CanReview() bool {
	return g.Won() && g.Entry().Started && !g.InCourse() && !g.AtStart()
}

// StartReview works out the review in the background, and then shows its summary.
func (g *Game[S, M, K]) StartReview() {
	logic := g.definition.Logic
	record := g.Record()
	work := func(ctx context.Context, now S) (*review[S, M, K], error) { return newReview(ctx, logic, record, now) }
	analyse(g, "Reviewing", work, func(r *review[S, M, K]) {
		g.StateChanged()
		g.review = r
		g.Replay.Load(trace.Number{}, trace.NumberOf(len(r.shots)-1))
		g.showDemo(&demo{title: "Review", frame: func() Frame { return r.frame(g.Replay.Position().Int()) }})
	})
}

// pauseAtMoment stops a review's replay when it comes to a moment, so that there is time to read about it.
func (g *Game[S, M, K]) pauseAtMoment() {
	r := g.review
	previous := r.shown
	r.shown = g.Replay.Position().Int()
	if subject := r.shots[r.shown].subject; r.shown != previous && (subject == aWrongTurn || subject == reasoning) {
		g.Replay.Pause()
	}
}

// Reviewing reports whether the demonstration on show is a review.
func (g *Game[S, M, K]) Reviewing() bool { return g.review != nil }

// A ReviewPlace says where the review on show stands.
type ReviewPlace struct {
	Beats []Beat
	Beat  int // the index of the move on show, or -1 at the summary
	// Deduction is the hardest one of the reasoning on show, or nil if none is on show.
	Deduction Deduction
	// Next and Previous go to the nearest frame that has something to say. Each is nil if there is none.
	Next, Previous func()
	// Continues is set if Next stays with the same moment.
	Continues bool
}

// ReviewPlace returns where the review stands. There must be one on show.
func (g *Game[S, M, K]) ReviewPlace() ReviewPlace {
	shots := g.review.shots
	index := g.Replay.Position().Int()
	place := ReviewPlace{Beats: g.review.beats, Beat: shots[index].beat}
	if shots[index].subject == reasoning {
		place.Deduction = hardestDeduction(g.review.hints[place.Beat])
	}
	for i, s := range shots {
		goTo := func() { g.Replay.GoTo(trace.NumberOf(i)) }
		switch {
		case s.subject == aMove:
		case i < index:
			place.Previous = goTo
		case i > index && place.Next == nil:
			place.Next = goTo
			place.Continues = s.beat == place.Beat
		}
	}
	return place
}

// ReviewBeat shows a move of the review, or the moment that leads to it.
func (g *Game[S, M, K]) ReviewBeat(beat int) {
	g.Replay.GoTo(trace.NumberOf(slices.IndexFunc(g.review.shots, func(s shot) bool { return s.beat == beat })))
}
