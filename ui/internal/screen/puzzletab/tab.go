// Package puzzletab is what the Rectangula and ABC Path tabs share: the panel and the keys of a
// [game.Game]. Each puzzle adds a [Board], with its own gestures.
package puzzletab

import (
	"time"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/pack"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/page"
	"puzzlebench/ui/internal/widget/sceneview"
	"puzzlebench/ui/internal/widget/traceview"
)

// A Board is a puzzle's own side of the tab. K is the marks of its game.
type Board[K any] interface {
	sceneview.Pointer
	// LivePicture draws the present position with marks, the cursor and any gesture under way.
	LivePicture(marks K) canvas.Picture
	// BoardKey reports whether it used the key.
	BoardKey(fyne.KeyName) bool
	BoardRune(rune)
	// BoardBegun is called when another puzzle has come onto the board, before BoardMoved.
	BoardBegun()
	// BoardMoved is called after the state or the mode has changed, to drop gestures and update controls.
	BoardMoved()
	// Advice says in one line how to use the board now.
	Advice() string
	// Remark returns the sentence that ends the status line.
	Remark() game.Remark
	TextForms() []host.TextForm
	// BoardHelp returns the rules and the keys that are the puzzle's own.
	BoardHelp() host.Help
}

// Parts is a puzzle's own share of the page.
type Parts[K any] struct {
	Board Board[K]
	// Pens choose what the player writes with.
	Pens []fyne.CanvasObject
	// More joins the More menu in Play mode.
	More   []control.Command
	Editor Editor[K]
	// AskForRecipe, if it is set, is offered beside the usual sizes of a new game.
	AskForRecipe AskForRecipe
}

// The places of the modes in their row.
const (
	playMode = iota
	editMode
)

// Tab implements [host.Tab] and [game.View]. A puzzle's own tab embeds it, and is its Board.
type Tab[S game.State, M journal.Move[S], K any] struct {
	Host host.Host
	Game *game.Game[S, M, K]
	View *sceneview.View

	parts  Parts[K]
	page   *page.Page
	panel  *panel[S, M, K]
	trace  *traceview.View
	packed *pack.Puzzle // the puzzle on the board, if it is a built-in one

	confetti  float64 // how far the confetti has fallen, from 0 to 1
	animation *job.Ticker
}

// New returns a tab, which is ready once Build has been called.
func New[S game.State, M journal.Move[S], K any](h host.Host, definition game.Definition[S, M, K]) *Tab[S, M, K] {
	t := &Tab[S, M, K]{Host: h, animation: h.Jobs().NewTicker()}
	t.Game = game.New(h.Env(), definition, t)
	t.View = sceneview.New(t.picture)
	t.View.MaxScale = 160
	t.View.MaxFit = 84
	return t
}

// Build makes the page, and shows the first puzzle.
func (t *Tab[S, M, K]) Build(parts Parts[K]) {
	t.parts = parts
	t.panel = newPanel(t)
	t.trace = traceview.New(t.Host.Kit(), t.Game.Player, t.Game.CloseDemo)
	modes := t.Host.Kit().Switch([]string{"Play", "Edit"}, func(i int) { t.setEditing(i == editMode) })
	t.page = t.Host.NewPage(page.Parts{
		View:  t.View,
		Main:  t.View,
		Modes: modes,
		Under: t.panel.review.timeline,
		Panel: t.panel.sections(),
		Foot:  t.panel.foot(),
	})
	t.Game.StateChanged()
}

// Do makes a move that the user has made on the board, unless it is nil.
func (t *Tab[S, M, K]) Do(move *M) {
	if move != nil {
		t.page.Advice.MarkFollowed()
		t.Game.Do(*move)
	}
}

// setEditing switches between Play and Edit. A lesson cannot be edited, so Edit leaves the course.
func (t *Tab[S, M, K]) setEditing(editing bool) {
	if !editing {
		t.Game.PlayEdited()
		return
	}
	if t.Game.InCourse() {
		t.Game.LeaveCourse()
	}
	t.Game.SetEditing(true)
}

// Repaint shows a change that is not a move, such as a drag or a hover.
func (t *Tab[S, M, K]) Repaint() {
	t.View.Refresh()
	t.Host.RefreshStatus()
}

func (t *Tab[S, M, K]) picture() canvas.Picture {
	g := t.Game
	if g.Demonstrating() {
		return g.Frame().Picture
	}
	marks := g.Advice().Marks
	switch {
	case g.Editing():
		_, marks = t.parts.Editor.Shown()
	case g.InCourse() && g.Advice().Headline == "":
		_, marks = g.Guidance()
	}
	picture := t.parts.Board.LivePicture(marks)
	if g.Paused() {
		return cover{bounds: picture.Bounds()}
	}
	if t.confetti > 0 {
		return board.Celebration{Picture: picture, Progress: t.confetti}
	}
	return picture
}

// Page implements [host.Tab].
func (t *Tab[S, M, K]) Page() *page.Page { return t.page }

// Sections implements [host.Tab].
func (t *Tab[S, M, K]) Sections() []host.Section {
	return []host.Section{{Key: t.Game.Now().KindID(), Work: t.Game}}
}

// Openers implements [host.Tab].
func (t *Tab[S, M, K]) Openers() []host.Opener {
	return []host.Opener{{
		Kind:      kind.Of(t.Game.Now()),
		Open:      func(item kind.Item) { t.Game.Play(item.(S)) },
		OpenEntry: func(e library.Entry) { t.Game.PlayEntry(e.ID) },
		Try:       func(item kind.Item) { t.Game.Try(item.(S)) },
	}}
}

// SetShown implements [host.Tab].
func (t *Tab[S, M, K]) SetShown(shown bool) { t.Game.SetShown(shown) }

// Status implements [host.Tab].
func (t *Tab[S, M, K]) Status() words.Status { return t.Game.Status(t.parts.Board.Remark()) }

// Moved implements [game.View].
func (t *Tab[S, M, K]) Moved() {
	t.animation.Stop()
	t.confetti = 0
	t.View.Pointer = t.parts.Board
	if t.Game.Paused() {
		t.View.Pointer = cover{resume: t.Game.TogglePause}
	}
	t.parts.Board.BoardMoved()
}

// Changed implements [game.View].
func (t *Tab[S, M, K]) Changed() {
	t.refresh()
	t.Host.Changed()
}

func (t *Tab[S, M, K]) refresh() {
	mode := playMode
	if t.Game.Editing() {
		mode = editMode
	}
	t.page.Modes.Set(mode)
	t.panel.update()
	t.page.ShowSide(t.Game.Player.IsOpen(), t.trace)
	t.trace.Update()
	t.page.Advice.Set(t.advice())
	t.page.Relayout()
	t.View.Refresh()
}

func (t *Tab[S, M, K]) advice() string {
	if t.Game.Player.IsOpen() {
		return trace.Advice
	}
	if t.Game.Reviewing() {
		return "Enter goes to the next moment, the arrows step through your moves, and Esc closes the review."
	}
	if t.Game.Demonstrating() {
		return "Space plays and pauses, the arrows step, and Esc goes back to your game."
	}
	return t.parts.Board.Advice()
}

// Begun implements [game.View].
func (t *Tab[S, M, K]) Begun() {
	t.packed = nil
	if !t.Game.Entry().Draft {
		t.packed = pack.Find(t.Game.Now().Puzzle())
	}
	t.View.Fit()
	t.parts.Board.BoardBegun()
}

// Generated implements [game.View].
func (t *Tab[S, M, K]) Generated() { t.Host.Dismiss() }

// Ticked implements [game.View].
func (t *Tab[S, M, K]) Ticked() {
	const secondsBetweenSaves = 5
	t.panel.updateClock()
	if t.Game.Seconds()%secondsBetweenSaves == 0 {
		t.Host.SaveSoon()
	}
}

// Stepped implements [game.View].
func (t *Tab[S, M, K]) Stepped() {
	if !t.Game.Demonstrating() {
		return
	}
	if focus := t.Game.Frame().Focus; focus != (canvas.Rect{}) {
		t.View.Reveal(focus)
	}
	if !t.Game.Replay.AtStart() {
		t.page.Advice.MarkFollowed()
	}
	t.refresh()
	if t.Game.Reviewing() { // whose commands change from frame to frame
		t.Host.RefreshCommands()
	} else {
		t.Host.RefreshStatus()
	}
}

// PointAt implements [game.View]. It zooms in if the cells are too small to read.
func (t *Tab[S, M, K]) PointAt(area canvas.Rect) {
	const legibleCell = 14
	t.View.Approach(area, legibleCell)
}

// Won implements [game.View].
func (t *Tab[S, M, K]) Won() {
	t.animation.Animate(2200*time.Millisecond, 25*time.Millisecond, func(progress float64) {
		t.confetti = progress
		if progress == 1 {
			t.confetti = 0
		}
		t.View.Refresh()
	})
}
