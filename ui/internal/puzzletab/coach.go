package puzzletab

// This file is the help that a player can ask for: a hint, a check and the answer.

import (
	"context"
	"fmt"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/words"
)

// legibleCell is the least size of a cell, in Fyne's units, at which the marks of a hint can be made out.
const legibleCell = 14

// A coach is a message in the panel, with marks on the board and perhaps one thing to do next.
type coach[K any] struct {
	tone           control.Tone
	headline, text string
	marks          K
	nextLabel      string
	next           func()
	hinting        bool // asking for a hint again does next
}

func (t *Tab[S, M, K]) say(c coach[K]) {
	t.coach = c
	t.refresh()
}

// A review is what checking a position found.
type review[M, K any] struct {
	unsolvable bool
	wrong      bool
	lastRight  int // the latest cursor in the history that was not wrong, or -1
	steps      []Step[M, K]
}

// review checks the position, and works out a hint if one is wanted and the position is right.
func (t *Tab[S, M, K]) review(label string, wantHint bool, done func(review[M, K])) {
	logic, record := t.kind.Logic, t.history.Record()
	think(t, label, func(ctx context.Context, now S) (r review[M, K], err error) {
		right, err := logic.Judge(ctx, now)
		if err != nil {
			return r, err
		}
		if right(now) {
			if wantHint {
				r.steps, err = logic.Hint(ctx, now)
			}
			return r, err
		}
		blank, _ := logic.Restart().Apply(now)
		r = review[M, K]{unsolvable: !right(blank), wrong: true, lastRight: -1}
		if wantHint && !r.unsolvable {
			text := now.Puzzle()
			for cursor, past := range record.Past() {
				if ctx.Err() == nil && right(past) && past.Puzzle() == text {
					r.lastRight = cursor
				}
			}
		}
		return r, nil
	}, func(r review[M, K]) {
		if r.unsolvable {
			t.say(coach[K]{tone: control.Bad, headline: "No solution", text: "This puzzle cannot be solved. Edit mode shows why."})
			return
		}
		done(r)
	})
}

func (t *Tab[S, M, K]) check() {
	t.review("Checking", false, func(r review[M, K]) {
		if r.wrong {
			t.say(coach[K]{tone: control.Bad, headline: "Not right", text: "Something on the board is wrong. Hint can take you back to before it."})
		} else {
			t.say(coach[K]{tone: control.Good, headline: "Right so far", text: "Everything on the board is part of a solution."})
		}
	})
}

func (t *Tab[S, M, K]) hint() {
	switch {
	case t.won:
	case t.coach.hinting:
		t.coach.next()
	default:
		t.review("Looking for a hint", true, t.offerHint)
	}
}

func (t *Tab[S, M, K]) offerHint(r review[M, K]) {
	if !r.wrong && len(r.steps) == 0 {
		t.say(coach[K]{headline: "Nothing to add", text: "There is no move left to make."})
		return
	}
	s := t.scores.of(t.puzzle)
	s.Hints, s.Started = s.Hints+1, true
	t.runClock()
	if r.wrong {
		t.offerToGoBack(r.lastRight)
		return
	}
	first := r.steps[0]
	t.View.Approach(first.Focus, legibleCell)
	t.say(coach[K]{
		tone: control.Notice, headline: "Where to look", text: first.Look, marks: first.LookMarks,
		nextLabel: "Tell me why", next: func() { t.showWhy(r.steps, 0) }, hinting: true,
	})
}

func (t *Tab[S, M, K]) showWhy(steps []Step[M, K], i int) {
	step := steps[i]
	c := coach[K]{tone: control.Notice, headline: step.Name, text: step.Why, marks: step.WhyMarks, hinting: true}
	if len(steps) > 1 {
		c.headline += fmt.Sprintf(" (%d of %d)", i+1, len(steps))
	}
	if i+1 < len(steps) {
		c.nextLabel, c.next = "And then?", func() { t.showWhy(steps, i+1) }
	} else {
		c.nextLabel, c.next = "Make the move", func() { t.Do(*step.Move) }
	}
	t.View.Approach(step.Focus, legibleCell)
	t.say(c)
}

func (t *Tab[S, M, K]) offerToGoBack(cursor int) {
	c := coach[K]{
		tone: control.Bad, headline: "There is a mistake", nextLabel: "Start again", next: t.restart,
		text: "No solution includes this position, and the mistake is older than the moves that can be undone.",
	}
	if cursor >= 0 {
		c.text = fmt.Sprintf("No solution includes this position. It went wrong %s ago. If you go back, Redo can bring you here again.",
			words.Count(t.history.Cursor()-cursor, "move"))
		c.nextLabel, c.next = "Go back to just before", func() {
			t.history.Seek(cursor)
			t.moved()
		}
	}
	t.say(c)
}

func (t *Tab[S, M, K]) solve() {
	logic := t.kind.Logic
	think(t, "Solving", func(ctx context.Context, now S) (Finding[M, K], error) {
		finding, err := logic.Examine(ctx, now, false)
		if finding.Verdict == puzzle.None {
			return logic.Examine(ctx, now, true)
		}
		return finding, err
	}, func(f Finding[M, K]) {
		if f.Solution == nil {
			t.say(coach[K]{tone: control.Bad, headline: "No solution", text: f.Detail, marks: f.Marks})
			return
		}
		if !t.Editing() && !t.won {
			t.scores.of(t.puzzle).Revealed = true
		}
		if t.Do(*f.Solution); f.Verdict == puzzle.Multiple && !t.Editing() {
			t.say(coach[K]{headline: "One of several", text: "This puzzle has more than one solution. Edit mode shows where they differ."})
		}
	})
}
