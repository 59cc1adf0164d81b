package game

// This file is the help that a player can ask for: a hint, a check and the answer.

import (
	"context"
	"encoding/json"
	"fmt"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/journal"
)

// Advice is a message to the player, with marks on the board and perhaps one thing to do next.
// The zero Advice is none.
type Advice[K any] struct {
	words.Message
	Marks     K
	NextLabel string
	Next      func()
	isHint    bool // asking for a hint again does Next
}

// Advice returns what the game has to say to the player.
func (g *Game[S, M, K]) Advice() Advice[K] { return g.advice }

// CloseAdvice takes the advice away.
func (g *Game[S, M, K]) CloseAdvice() { g.advise(Advice[K]{}) }

func (g *Game[S, M, K]) advise(advice Advice[K]) {
	g.advice = advice
	g.view.Changed()
}

// tell gives advice that is only words.
func (g *Game[S, M, K]) tell(tone words.Tone, headline, detail string) {
	g.advise(Advice[K]{Message: words.Message{Tone: tone, Headline: headline, Detail: detail}})
}

func (g *Game[S, M, K]) showNoSolution(finding Finding[M, K]) {
	g.advise(Advice[K]{
		Message: words.Message{Tone: words.Bad, Headline: "No solution", Detail: finding.Detail},
		Marks:   finding.Marks,
	})
}

// A checkup is what checking a position found.
type checkup[M, K any] struct {
	wrong      bool
	unsolvable bool         // even the empty board is wrong
	lastRight  int          // the last step of the history that could still be finished, or -1
	hint       []Step[M, K] // for a position that is right
}

// checkUp checks the position. With wantHint it also works out a hint, or where the mistake was made.
func (g *Game[S, M, K]) checkUp(label string, wantHint bool, done func(checkup[M, K])) {
	logic := g.definition.Logic
	record := g.Record()
	check := func(ctx context.Context, now S) (checkup[M, K], error) {
		var r checkup[M, K]
		isRight, err := logic.Judge(ctx, now)
		if err != nil {
			return r, err
		}
		r.wrong = !isRight(now)
		r.unsolvable = r.wrong && !isRight(emptyBoard(logic, now))
		switch {
		case !wantHint || r.unsolvable:
		case r.wrong:
			r.lastRight = lastRight(ctx, record, now.Puzzle(), isRight)
		default:
			r.hint, err = logic.Hint(ctx, now, record.Steps[record.Cursor].Move)
		}
		return r, err
	}
	analyse(g, label, check, func(r checkup[M, K]) {
		if r.unsolvable {
			g.tell(words.Bad, "No solution", "This puzzle cannot be solved. Edit mode shows why.")
			return
		}
		done(r)
	})
}

// emptyBoard returns a state's puzzle with nothing played.
func emptyBoard[S State, M journal.Move[S], K any](logic Logic[S, M, K], state S) S {
	empty, _ := logic.Restart().Apply(state) // restarting cannot fail
	return empty
}

// lastRight returns the last step of the history, up to its cursor, at which the puzzle could still be finished. It
// returns -1 if there is none.
func lastRight[S State, M journal.Move[S]](
	ctx context.Context, record journal.Record[S, M], puzzleText string, isRight func(S) bool,
) int {
	last := -1
	for cursor, past := range record.States() {
		if cursor > record.Cursor || ctx.Err() != nil {
			break
		}
		if isRight(past) && past.Puzzle() == puzzleText {
			last = cursor
		}
	}
	return last
}

// Check says whether the position is right so far, and nothing more. That counts as a hint.
func (g *Game[S, M, K]) Check() {
	g.checkUp("Checking", false, func(r checkup[M, K]) {
		var cost string
		if HasProgress(g.Now()) {
			g.countHint("check " + digest(positionJSON(g.Now())))
			if g.isTimed() {
				cost = " Asking counts as a hint."
			}
		}
		if r.wrong {
			g.tell(words.Bad, "Not right", "Something on the board is wrong. Hint can take you back to before it."+cost)
			return
		}
		g.tell(words.Good, "Right so far", "Everything on the board is part of a solution."+cost)
	})
}

// Hint gives a hint away in stages: where to look, then why, and then the move.
func (g *Game[S, M, K]) Hint() {
	switch {
	case g.won:
	case g.advice.isHint:
		g.advice.Next()
	default:
		g.checkUp("Looking for a hint", true, g.offerHint)
	}
}

func (g *Game[S, M, K]) offerHint(r checkup[M, K]) {
	if !r.wrong && len(r.hint) == 0 {
		g.tell(words.Plain, "Nothing to add", "There is no move left to make.")
		return
	}
	if r.wrong {
		g.countHint("mistake " + digest(positionJSON(g.Now())))
		g.offerToGoBack(r.lastRight)
		return
	}
	move, _ := json.Marshal(r.hint[len(r.hint)-1].Move) // moves are saved, so one can always be written
	g.countHint("move " + string(move))

	first := r.hint[0]
	g.view.PointAt(first.Focus)
	g.advise(Advice[K]{
		Message:   words.Message{Tone: words.Notice, Headline: "Where to look", Detail: first.Look},
		Marks:     first.LookMarks,
		NextLabel: "Tell me why",
		Next:      func() { g.showWhy(r.hint, 0) },
		isHint:    true,
	})
}

// showWhy gives the reason for one of a hint's steps.
func (g *Game[S, M, K]) showWhy(steps []Step[M, K], i int) {
	step := steps[i]
	advice := Advice[K]{
		Message: words.Message{Tone: words.Notice, Headline: stepName(steps, i), Detail: step.Why},
		Marks:   step.WhyMarks,
		isHint:  true,
	}
	if i+1 < len(steps) {
		advice.NextLabel = "And then?"
		advice.Next = func() { g.showWhy(steps, i+1) }
	} else {
		advice.NextLabel = "Make the move"
		advice.Next = func() { g.Do(*step.Move) }
	}
	g.view.PointAt(step.Focus)
	g.advise(advice)
}

// stepName names one of a hint's steps, such as "Dead end (1 of 2)".
func stepName[M, K any](steps []Step[M, K], i int) string {
	if len(steps) == 1 {
		return steps[i].Name
	}
	return fmt.Sprintf("%s (%d of %d)", steps[i].Name, i+1, len(steps))
}

func (g *Game[S, M, K]) offerToGoBack(cursor int) {
	advice := Advice[K]{Message: words.Message{Tone: words.Bad, Headline: "There is a mistake"}}
	if cursor < 0 {
		advice.Detail = "No solution includes this position, " +
			"and the mistake is older than the moves that can be undone."
		advice.NextLabel = "Start again"
		advice.Next = g.Restart
	} else {
		moves := words.Count(g.Record().Cursor-cursor, "move")
		advice.Detail = "No solution includes this position. It went wrong " + moves + " ago. " +
			"If you go back, Redo can bring you here again."
		advice.NextLabel = "Take it back"
		advice.Next = func() { g.Seek(cursor) }
	}
	g.advise(advice)
}

// Solve fills in a solution, or says why there is none.
func (g *Game[S, M, K]) Solve() {
	logic := g.definition.Logic
	solve := func(ctx context.Context, now S) (Finding[M, K], error) {
		finding, err := logic.Examine(ctx, now, false)
		if finding.Verdict == puzzle.None {
			return logic.Examine(ctx, now, true)
		}
		return finding, err
	}
	analyse(g, "Solving", solve, g.showSolution)
}

func (g *Game[S, M, K]) showSolution(finding Finding[M, K]) {
	if finding.Solution == nil {
		g.showNoSolution(finding)
		return
	}
	g.revealAnswer()
	g.Do(*finding.Solution)
	if finding.Verdict == puzzle.Multiple && !g.Editing() {
		g.tell(words.Plain, "One of several",
			"This puzzle has more than one solution. Edit mode shows where they differ.")
	}
}
