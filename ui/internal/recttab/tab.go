// Package recttab is the Rectangula tab.
package recttab

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/history"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/job"
	"puzzlebench/ui/internal/sceneview"
)

// Tab implements host.Tab.
type Tab struct {
	*history.History[State, Move]
	Host    *host.Host
	View    *sceneview.View
	page    *host.Page
	editing bool
	solving *job.Slot

	cursor sceneview.Cursor
	guide  *grid.Cell
	drag   *drag
	typing bool // the next digit extends the clue at the cursor

	badge *control.Badge
	undo  *host.UndoButtons
}

const firstPuzzle = "5x4:2b3c3c2_2c2a3_3"

// New returns the tab.
func New(h *host.Host) *Tab {
	game, _ := rectangula.Parse(firstPuzzle)
	t := &Tab{History: history.New[State, Move](State{Board: game.Board}), Host: h, solving: h.Jobs.NewSlot(), badge: control.NewBadge(), undo: h.NewUndoButtons()}
	t.View = sceneview.New(t.picture)
	t.View.Pointer, t.View.ClosestScale = t, 120
	mode := h.Kit.Switch([]string{"Play", "Edit"}, func(i int) { t.editing, t.cursor.Shown = i == 1, i == 1; t.moved() })
	t.page = h.NewPage(t.View, t.View, t.badge, t.undo, mode, h.Kit.Button("Solve", nil, t.solve))
	t.page.Advice.Set("Drag a rectangle of that area around each number. Click one to remove it.")
	t.moved()
	return t
}

func (t *Tab) Page() *host.Page { return t.page }
func (t *Tab) SetShown(bool)    {}
func (t *Tab) Editing() bool    { return t.editing }
func (t *Tab) Accepting() bool  { return true }
func (t *Tab) Repaint()         { t.View.Refresh() }
func (t *Tab) Help() host.Help {
	return host.Help{Rules: []string{"Give each number a rectangle of that area."}}
}
func (t *Tab) Key(key fyne.KeyName) bool { return t.BoardKey(key) }
func (t *Tab) Rune(r rune) {
	if t.editing {
		t.EditRune(r)
	}
}

func (t *Tab) Open(game rectangula.Game) { t.Begin(State{game.Board, game.Title, game.Rects}) }
func (t *Tab) Begin(s State)             { t.Replace(s); t.moved() }
func (t *Tab) Do(m Move) {
	if err := t.History.Do(m); err != nil {
		t.Host.Warn(err)
	}
	t.moved()
}

func (t *Tab) moved() {
	t.solving.Drop()
	t.drag, t.typing = nil, false
	t.cursor.Cell = sceneview.Clamp(t.cursor.Cell, t.Now().Board.Rows(), t.Now().Board.Cols())
	status := t.Status()
	t.badge.Set(status.Tone, status.Summary, status.Line)
	t.undo.Set(t.History)
	t.Repaint()
	t.Host.Changed()
}

func (t *Tab) picture() canvas.Picture {
	s := t.Now()
	p := board.Rectangula{Board: s.Board, Rects: s.Rects, ShowFlaws: true, Won: s.Won(), Guide: t.guide, Cursor: t.cursor.Visible()}
	if t.drag != nil {
		p.Drag = &board.Drag{Rect: t.drag.rect(), Kind: t.drag.kind}
	}
	return p
}

func (t *Tab) solve() {
	b := t.Now().Board
	job.Start(t.solving, "Solving", func(ctx context.Context, _ job.Progress) (rectangula.Result, error) { return rectangula.Solve(ctx, b) },
		func(r rectangula.Result, err error) {
			if err == nil && r.Solution != nil {
				t.Do(setTo(r.Solution))
			} else {
				t.Host.Say(control.Bad, fmt.Sprint("No solution was found: the verdict is ", r.Verdict, "."))
			}
		})
}

func (t *Tab) Status() host.Status {
	if t.Now().Won() {
		return host.Status{Tone: control.Good, Summary: "Solved", Line: "Every rule is met."}
	}
	return host.Status{Summary: fmt.Sprintf("Rectangula %d×%d", t.Now().Board.Rows(), t.Now().Board.Cols()), Line: sumAgainstArea(t.Now().Board)}
}

func (t *Tab) Commands() host.Commands {
	return host.Commands{
		New:  t.clearBoard,
		Undo: host.Stepping(t.CanUndo(), t.Undo, t.moved),
		Redo: host.Stepping(t.CanRedo(), t.Redo, t.moved),
		Copy: []host.TextForm{{Name: "game ID", Text: t.Now().Board.ID}},
	}
}
