// Package cardtab is the Punch Card tab.
package cardtab

import (
	"fmt"

	"fyne.io/fyne/v2/theme"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/history"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/sceneview"
	"puzzlebench/ui/internal/words"
)

// Tab implements host.Tab.
type Tab struct {
	host    *host.Host
	page    *host.Page
	view    *sceneview.View
	history *history.History[State, Move]
	current int

	cursor sceneview.Cursor
	hover  *grid.Cell
	stroke *stroke

	badge      *control.Badge
	rows, cols *control.Number
	undo       *host.UndoButtons
}

// New returns the tab.
func New(h *host.Host) *Tab {
	t := &Tab{host: h, history: history.New[State, Move](firstState()), badge: control.NewBadge()}
	t.view = sceneview.New(t.picture)
	t.view.Pointer, t.view.ClosestScale = t, 120
	t.rows = h.Kit.Number("Rows", punchcard.MinSide, grid.MaxSide, func(n int) { t.resize(n, t.card().Cols()) })
	t.cols = h.Kit.Number("Columns", punchcard.MinSide, grid.MaxSide, func(n int) { t.resize(t.card().Rows(), n) })
	t.undo = h.NewUndoButtons()
	t.page = h.NewPage(t.view, t.view, t.badge, t.undo,
		control.Section("Card", t.rows, t.cols, h.Kit.Button("Clear", theme.ContentClearIcon(), t.clear)))
	t.page.Advice.Set("Click to punch or fill, drag to paint, or use the arrows and Space. F1 has the rules.")
	t.refresh()
	return t
}

// Page implements host.Tab.
func (t *Tab) Page() *host.Page { return t.page }

// SetShown implements host.Tab.
func (*Tab) SetShown(bool) {}

// card returns the card as it is shown, with a stroke that is under way.
func (t *Tab) card() punchcard.Card {
	if t.stroke != nil {
		return t.stroke.preview
	}
	return t.history.Now().Cards[t.current].Card
}

func (t *Tab) picture() canvas.Picture {
	return board.Card{Card: t.card(), Hover: t.hover, Cursor: t.cursor.Visible()}
}

// Open shows a card, as a step that can be undone.
func (t *Tab) Open(card punchcard.Card) {
	t.view.Fit()
	t.do(Move{Index: t.current, Replace: &card})
}

func (t *Tab) do(move Move) {
	if err := t.history.Do(move); err != nil {
		t.host.Warn(err)
	}
	t.moved()
}

func (t *Tab) moved() {
	t.stroke, t.hover = nil, nil
	t.cursor.Cell = sceneview.Clamp(t.cursor.Cell, t.card().Rows(), t.card().Cols())
	t.refresh()
}

func (t *Tab) resize(rows, cols int) {
	if card, err := t.card().Resize(rows, cols); err == nil {
		t.Open(card)
	}
}

func (t *Tab) clear() { t.do(Move{Index: t.current, Fill: t.card().Holes()}) }

func (t *Tab) refresh() {
	card := t.card()
	t.badge.Set(sturdiness(card))
	t.rows.Set(card.Rows())
	t.cols.Set(card.Cols())
	t.undo.Set(t.history)
	t.view.Refresh()
	t.host.Changed()
}

func sturdiness(card punchcard.Card) (tone control.Tone, headline, detail string) {
	holes, faults := words.Count(card.Count(), "hole"), card.Faults()
	if len(faults) == 0 {
		return control.Good, "Sturdy, " + holes, "No hole touches another at a corner, or more than one at its sides."
	}
	weak := map[grid.Cell]bool{}
	for _, fault := range faults {
		weak[fault.Hole] = true
	}
	return control.Bad, "Not sturdy, " + holes, fmt.Sprintf("%s: %v.", words.Count(len(weak), "weak spot"), faults[0])
}

// Status implements host.Tab.
func (t *Tab) Status() host.Status {
	card := t.card()
	tone, headline, _ := sturdiness(card)
	status := host.Status{Tone: tone, Summary: headline, Line: fmt.Sprintf("%d×%d card. %s.", card.Rows(), card.Cols(), headline)}
	if t.hover != nil {
		status.Tone, status.Line = verdictAt(card, *t.hover)
	}
	return status
}

// Commands implements host.Tab.
func (t *Tab) Commands() host.Commands {
	card := t.card()
	return host.Commands{
		New:    t.clear,
		Undo:   host.Stepping(t.history.CanUndo(), t.history.Undo, t.moved),
		Redo:   host.Stepping(t.history.CanRedo(), t.history.Redo, t.moved),
		Save:   t.file,
		Export: func() { t.host.ExportBoard("card", board.Card{Card: card}) },
		Copy:   []host.TextForm{host.Form("PunchCard(…)", card.Repr), host.Form("rows of # and O", card.String)},
	}
}
