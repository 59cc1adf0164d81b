package game

import (
	"context"
	"errors"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// A View shows a game. It is told what has changed, and then asks the game for what it needs.
type View interface {
	// Moved is called when the position or the mode has changed, before Changed.
	Moved()
	// Changed is called after any change that is worth saving.
	Changed()
	// Begun is called when another puzzle has been put on the board, before Moved.
	Begun()
	// Ticked is called each second that the clock runs.
	Ticked()
	// Stepped is called when a demonstration moves to another frame, starts or stops.
	Stepped()
	// Won is called when the player's own move has solved the puzzle.
	Won()
	// PointAt is called with the part of the board that a hint is about.
	PointAt(area canvas.Rect)
	// Generated is called when a new puzzle is ready, before it is put on the board.
	Generated()
}

// A Game is one kind of puzzle being played or set. It is used only on the window's thread.
type Game[S State, M journal.Move[S], K any] struct {
	*Session[S, M, Settings[S]]
	// Replay is the position in the demonstration, while there is one.
	Replay *trace.Replay
	// Player runs a demonstration that is a trace of code, such as ABC Path's search. It shares Replay.
	Player *trace.Player

	env        journal.Env
	definition Definition[S, M, K]
	view       View
	lessons    []Lesson[S, K] // nil until the course is started
	options    options
	shown      bool

	// These follow from the present document and its state.
	id         library.ID
	puzzle     string
	won        bool
	checkpoint *S
	finding    *Finding[M, K] // nil until the puzzle has been examined

	// These last until the game is restarted after a win, or another is shown.
	finished  bool            // the player has won, so the clock and the hints are final even after Undo
	helpGiven map[string]bool // what has been counted as a hint
	// isOpened is set if the player has opened the puzzle, rather than found it on the board at the start.
	// Its clock then runs before the first move, in lookingTime, so that a puzzle that is only looked at stays unplayed.
	isOpened    bool
	lookingTime int

	// These last until the next move.
	advice Advice[K]
	demo   *demo
	review *review[S, M, K] // nil unless that is the demonstration
	track  *track           // nil until it has been read, after a win
	paused bool

	analysing *job.Slot // work on the present position
	examining *job.Slot // work on the present puzzle
	tracking  *job.Slot
	clock     *job.Ticker

	checkpointJSON string // the text from which checkpoint was decoded
}

// New returns a game of the definition's first puzzle. Call [Game.StateChanged] once the view is ready.
func New[S State, M journal.Move[S], K any](env journal.Env, definition Definition[S, M, K], view View) *Game[S, M, K] {
	defaults := definition.Defaults()
	g := &Game[S, M, K]{
		helpGiven:  map[string]bool{},
		env:        env,
		definition: definition,
		view:       view,
		options:    defaults.options,
		analysing:  env.Jobs.NewSlot(),
		examining:  env.Jobs.NewSlot(),
		tracking:   env.Jobs.NewSlot(),
		clock:      env.Jobs.NewTicker(),
	}
	g.Player = trace.NewPlayer(env.Jobs, g.stepped)
	g.Replay = g.Player.Replay
	g.Session = NewSession(env, journal.New[S, M](env, g, definition.First, defaults), "puzzle")
	return g
}

// Definition returns the definition that the game was made with.
func (g *Game[S, M, K]) Definition() Definition[S, M, K] { return g.definition }

// Won reports whether the puzzle is being played, and has been solved.
func (g *Game[S, M, K]) Won() bool { return g.won && !g.Editing() }

// Finding returns what solving the puzzle showed, or nil until that is known.
func (g *Game[S, M, K]) Finding() *Finding[M, K] { return g.finding }

// Editing reports whether the puzzle is being set rather than played.
func (g *Game[S, M, K]) Editing() bool { return g.options.Editing }

// SetEditing switches between setting and playing.
func (g *Game[S, M, K]) SetEditing(editing bool) {
	g.options.Editing = editing && !g.InCourse()
	g.StateChanged()
}

// PlayEdited leaves Edit mode. A setter who has drawn a new puzzle's whole solution gets an empty board to play on,
// as a step that can be undone.
func (g *Game[S, M, K]) PlayEdited() {
	if g.Editing() && g.won && g.Entry().Draft && !g.Entry().Started {
		g.Do(g.definition.Logic.Restart())
	}
	g.SetEditing(false)
}

// Keep lists the puzzle in the library, even if nothing has been played.
func (g *Game[S, M, K]) Keep() {
	if !g.Entry().Visible {
		g.UpdateEntry(func(e *library.Entry) { e.Visible = true })
		g.view.Changed()
	}
}

// Unplayed returns the puzzle on the board with nothing written on it.
func (g *Game[S, M, K]) Unplayed() S { return emptyBoard(g.definition.Logic, g.Now()) }

// ShowFlaws reports whether broken rules should be marked as they happen.
func (g *Game[S, M, K]) ShowFlaws() bool { return !g.options.HideFlaws }

// SetShowFlaws turns the marking of broken rules on or off.
func (g *Game[S, M, K]) SetShowFlaws(show bool) {
	g.options.HideFlaws = !show
	g.view.Changed()
}

// Symmetry returns the symmetry that editing keeps.
func (g *Game[S, M, K]) Symmetry() grid.Symmetry { return g.options.Symmetry }

// SetSymmetry changes the symmetry that editing keeps.
func (g *Game[S, M, K]) SetSymmetry(symmetry grid.Symmetry) {
	g.options.Symmetry = symmetry
	g.view.Changed()
}

// Recipe returns the choices for the next new game.
func (g *Game[S, M, K]) Recipe() Recipe { return g.options.NewGame }

// SetShown says whether people can see the game. The clock and the replay run only while they can.
func (g *Game[S, M, K]) SetShown(shown bool) {
	g.shown = shown
	if !shown {
		g.Replay.Pause()
	}
	g.runClock()
	g.Follow(shown)
}

// TakesMoves reports whether the board can be written on. A solved board cannot, so that a stray click does not undo
// the win.
func (g *Game[S, M, K]) TakesMoves() bool { return !g.Demonstrating() && !g.Won() && !g.paused }

// Do makes one of the player's or the setter's moves, or says why it cannot be made.
func (g *Game[S, M, K]) Do(move M) {
	if g.Won() {
		g.env.Say(words.Plain, "This puzzle is solved. Restart, under More, plays it again.")
		return
	}
	next, err := move.Apply(g.Now())
	if err != nil {
		g.env.Warn(err)
		return
	}
	// The first change to a puzzle's clues starts a draft, so that the game of the old puzzle stays in the library.
	if g.Editing() && !g.Entry().Draft && next.Puzzle() != g.puzzle {
		g.Begin(next, library.Entry{Draft: true, Visible: true})
		return
	}

	wins := !g.Editing() && !g.won && !g.Entry().Revealed && next.Won()
	// A draft whose solution the setter has drawn is unplayed again, so that the solution is not taken for a win.
	drawsSolution := g.Editing() && g.Entry().Draft && next.Won() && (!g.won || next.Puzzle() != g.puzzle)
	g.UpdateEntry(func(e *library.Entry) {
		if drawsSolution {
			e.Score = library.Score{}
		}
		e.Visible = true
		if !g.Editing() {
			g.start(e)
		}
		if wins && e.FirstWin == nil && !e.EverRevealed {
			e.FirstWin = &library.Win{Seconds: e.Seconds, Hints: e.Hints}
		}
	})
	if err := g.Make(move); err != nil {
		g.env.Warn(err)
	}
	switch {
	case wins:
		g.view.Won()
	case g.InCourse():
		g.pointOutMistake()
	}
}

// Restart takes back all that has been played. After a win it resets the clock and the hints too.
func (g *Game[S, M, K]) Restart() {
	if !g.won && !g.finished {
		g.Do(g.definition.Logic.Restart())
		return
	}
	g.UpdateEntry(resetScore)
	g.beginAttempt()
	if err := g.Make(g.definition.Logic.Restart()); err != nil {
		g.env.Warn(err)
	}
}

// beginAttempt forgets the win, the hints and the looking time of an earlier attempt.
func (g *Game[S, M, K]) beginAttempt() {
	g.isOpened = false
	g.lookingTime = 0
	g.finished = false
	clear(g.helpGiven)
}

// StateChanged implements [journal.Owner]. It also ends any advice, demonstration or pause.
func (g *Game[S, M, K]) StateChanged() {
	g.analysing.Drop()
	g.advice = Advice[K]{}
	g.demo = nil
	g.review = nil
	g.paused = false
	g.Player.Close()
	g.won = g.Now().Won()

	text := g.Now().Puzzle()
	isAnotherDocument := g.Entry().ID != g.id
	isAnotherPuzzle := text != g.puzzle
	g.id = g.Entry().ID
	g.puzzle = text
	if isAnotherPuzzle && !isAnotherDocument {
		g.UpdateQuietly(func(e *library.Entry) { e.Grade = nil })
	}
	if isAnotherPuzzle || isAnotherDocument {
		g.beginAttempt()
		g.finding = nil
		g.examine(false)
	}
	if g.Won() && g.Entry().Started && !g.Entry().Revealed {
		g.finished = true
	}
	if isAnotherDocument {
		g.view.Begun()
	}
	g.readCheckpoint(isAnotherPuzzle)
	g.readTrack()
	g.runClock()
	g.view.Moved()
	g.view.Changed()
}

// examine solves the puzzle in the background. A second, thorough run then finds its grade or why it has no
// solution, which takes longer.
func (g *Game[S, M, K]) examine(thorough bool) {
	state := g.Now()
	logic := g.definition.Logic
	examine := func(ctx context.Context, _ job.Progress) (Finding[M, K], error) {
		return logic.Examine(ctx, state, thorough)
	}
	job.Start(g.examining, "Checking the puzzle", examine, func(finding Finding[M, K], err error) {
		switch {
		case err == nil:
			g.finding = &finding
		case !thorough:
			g.finding = &Finding[M, K]{Detail: WhyStopped(err)}
		}
		hasMoreToFind := !thorough && (finding.Verdict == puzzle.Unique || finding.Verdict == puzzle.None)
		switch {
		case err == nil && hasMoreToFind:
			g.examine(true)
		case err == nil && !g.hasGrade(finding.Grade):
			g.UpdateQuietly(func(e *library.Entry) { e.Grade = &finding.Grade })
		}
		g.view.Changed()
		if errors.Is(err, context.Canceled) {
			g.env.Warn(err)
		}
	})
}

func (g *Game[S, M, K]) hasGrade(grade puzzle.Difficulty) bool {
	known := g.Entry().Grade
	return known != nil && *known == grade
}

// WhyStopped says in a sentence why some work on a puzzle ended early.
func WhyStopped(err error) string {
	if errors.Is(err, context.Canceled) {
		return "That was cancelled."
	}
	return words.Sentence(err.Error())
}

// analyse runs work on the present position in the background, and passes its result to done unless
// it fails or the player moves first. It is a function because methods cannot have type parameters.
func analyse[S State, M journal.Move[S], K, T any](
	g *Game[S, M, K], label string, work func(context.Context, S) (T, error), done func(T),
) {
	state := g.Now()
	run := func(ctx context.Context, _ job.Progress) (T, error) {
		result, err := work(ctx, state)
		if ctx.Err() != nil {
			return result, ctx.Err()
		}
		return result, err
	}
	job.Start(g.analysing, label, run, func(result T, err error) {
		if err != nil {
			g.env.Warn(err)
			return
		}
		done(result)
	})
}
