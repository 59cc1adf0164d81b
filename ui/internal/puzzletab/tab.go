package puzzletab

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/history"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/job"
	"puzzlebench/ui/internal/sceneview"
	"puzzlebench/ui/internal/words"
)

// Tab implements host.Tab. A puzzle's own tab embeds it, and is its Board.
type Tab[S State, M history.Move[S], K any] struct {
	Host *host.Host
	View *sceneview.View

	kind    Kind[S, M, K]
	board   Board[S, K]
	history *host.Journal[S, M]
	options options
	scores  scores[S]
	shown   bool

	// These follow from the present state.
	puzzle  string
	won     bool
	finding *Finding[M, K] // nil until the puzzle has been examined

	coach    coach[K]
	film     *Film
	confetti float64 // how far it has fallen, or 0

	thinking, examining, generating *job.Slot
	clock, animation                *job.Ticker
	panel                           panel
}

// options are the switches that are saved with the tab.
type options struct {
	Editing   bool     `json:"editing,omitempty"`
	HideFlaws bool     `json:"hideFlaws,omitempty"`
	NewGame   Settings `json:"newGame"`
}

// New returns a tab, which is ready once Lay has been called.
func New[S State, M history.Move[S], K any](h *host.Host, kind Kind[S, M, K]) *Tab[S, M, K] {
	t := &Tab[S, M, K]{
		Host: h, kind: kind, options: options{NewGame: kind.Settings},
		thinking: h.Jobs.NewSlot(), examining: h.Jobs.NewSlot(), generating: h.Jobs.NewSlot(),
		clock: h.Jobs.NewTicker(), animation: h.Jobs.NewTicker(),
	}
	t.history = host.NewJournal[S, M](h, kind.First, t.moved)
	t.View = sceneview.New(t.picture)
	t.View.ClosestScale = 160
	return t
}

// Now returns the present state.
func (t *Tab[S, M, K]) Now() S { return t.history.Now() }

// Won is Now().Won(), without the work.
func (t *Tab[S, M, K]) Won() bool { return t.won && !t.Editing() }

// Editing reports whether the tab is in Edit mode.
func (t *Tab[S, M, K]) Editing() bool { return t.options.Editing }

// ShowFlaws reports whether broken rules should be marked as they happen.
func (t *Tab[S, M, K]) ShowFlaws() bool { return !t.options.HideFlaws }

// Accepting reports whether the board takes input, which it does not during a walk-through.
func (t *Tab[S, M, K]) Accepting() bool { return t.film == nil }

// Repaint shows a change that is not a move, such as a drag or a hover.
func (t *Tab[S, M, K]) Repaint() {
	t.View.Refresh()
	t.Host.Glance()
}

// Do makes a move.
func (t *Tab[S, M, K]) Do(move M) {
	if err := t.history.Do(move); err != nil {
		t.Host.Warn(err)
		return
	}
	wasWon := t.won
	if !t.Editing() {
		t.scores.of(t.puzzle).Started = true
	}
	if t.moved(); t.Won() && !wasWon && !t.scores.of(t.puzzle).Revealed {
		t.celebrate()
	}
}

// Begin puts another puzzle on the board, as a step that can be undone.
func (t *Tab[S, M, K]) Begin(state S) {
	t.history.Replace(state)
	t.begun()
}

func (t *Tab[S, M, K]) begun() {
	t.generating.Drop()
	t.View.Fit()
	t.moved()
}

// Play is Begin in Play mode.
func (t *Tab[S, M, K]) Play(state S) {
	t.options.Editing = false
	t.Begin(state)
}

// moved brings everything up to date with the present state and mode.
func (t *Tab[S, M, K]) moved() {
	t.thinking.Drop()
	t.animation.Stop()
	t.coach, t.film, t.confetti, t.won = coach[K]{}, nil, 0, t.Now().Won()
	if text := t.Now().Puzzle(); text != t.puzzle {
		t.puzzle, t.finding = text, nil
		t.examine(false)
	}
	t.board.Moved()
	t.runClock()
	t.refresh()
}

func (t *Tab[S, M, K]) refresh() {
	t.updatePanel()
	t.View.Refresh()
	t.Host.Changed()
}

func (t *Tab[S, M, K]) picture() canvas.Picture {
	switch {
	case t.film != nil:
		return t.frame().Picture
	case t.confetti > 0:
		return board.Celebration{Picture: t.board.LivePicture(t.coach.marks), Progress: t.confetti, Text: t.victory()}
	case t.Editing() && t.finding != nil:
		return t.board.LivePicture(t.finding.Marks)
	}
	return t.board.LivePicture(t.coach.marks)
}

// examine finds the verdict in the background, and then the grade or the cause, which take longer.
func (t *Tab[S, M, K]) examine(thorough bool) {
	state, logic := t.Now(), t.kind.Logic
	job.Start(t.examining, "Checking the puzzle", func(ctx context.Context, _ job.Progress) (Finding[M, K], error) {
		return logic.Examine(ctx, state, thorough)
	}, func(finding Finding[M, K], err error) {
		switch {
		case err == nil:
			t.finding = &finding
		case !thorough:
			t.finding = &Finding[M, K]{Detail: explain(err)}
		}
		if !thorough && (finding.Verdict == puzzle.Unique || finding.Verdict == puzzle.None) {
			t.examine(true)
		}
		t.refresh()
	})
}

func explain(err error) string {
	if errors.Is(err, context.Canceled) {
		return "The check was cancelled."
	}
	return words.Sentence(err.Error())
}

// think runs work on the present state, and passes its result on unless it fails or the player moves first.
func think[S State, M history.Move[S], K, T any](t *Tab[S, M, K], label string, work func(context.Context, S) (T, error), done func(T)) {
	state := t.Now()
	job.Start(t.thinking, label, func(ctx context.Context, _ job.Progress) (T, error) {
		result, err := work(ctx, state)
		return result, cmp.Or(ctx.Err(), err)
	}, func(result T, err error) {
		if err != nil {
			t.Host.Warn(err)
			return
		}
		done(result)
	})
}

func (t *Tab[S, M, K]) newGame() {
	settings, logic := t.options.NewGame, t.kind.Logic
	job.Start(t.generating, "Making a puzzle", func(ctx context.Context, _ job.Progress) (S, error) {
		return logic.Generate(ctx, settings, rand.New(rand.NewPCG(rand.Uint64(), 0)))
	}, func(state S, err error) {
		if err != nil {
			t.Host.Warn(err)
			return
		}
		t.Host.Dismiss()
		t.Play(state)
	})
}

func (t *Tab[S, M, K]) restart() {
	if t.won {
		*t.scores.of(t.puzzle) = score[S]{Puzzle: t.scores.of(t.puzzle).Puzzle}
	}
	t.Do(t.kind.Logic.Restart())
}

func (t *Tab[S, M, K]) setEditing(editing bool) {
	t.options.Editing = editing
	t.moved()
}
