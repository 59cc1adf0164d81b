package cardtab

// This file turns the mouse and the keyboard into punches and fills.

import (
	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/sceneview"
)

// A stroke is a drag under way. It becomes one move when the button is released.
type stroke struct {
	fills   bool
	last    grid.Cell
	move    Move
	preview punchcard.Card
}

func (s *stroke) paint(cell grid.Cell) {
	var err error
	if s.last = cell; s.fills {
		if s.preview, err = s.preview.Fill(cell.Row, cell.Col); err == nil {
			s.move.Fill = append(s.move.Fill, cell)
		}
	} else if s.preview, err = s.preview.Punch(cell.Row, cell.Col); err == nil {
		s.move.Punch = append(s.move.Punch, cell)
	}
}

// Press implements sceneview.Pointer. The first cell decides whether the drag punches or fills.
func (t *Tab) Press(at canvas.Point, secondary bool) {
	cell, card := board.CellAt(at), t.card()
	if !cell.In(card.Rows(), card.Cols()) || !t.editing() {
		return
	}
	t.cursor, t.hover, t.proposal = sceneview.Cursor{Cell: cell}, nil, nil
	t.stroke = &stroke{fills: secondary || card.Punched(cell), move: t.target(), preview: card}
	t.stroke.paint(cell)
	t.refresh()
}

// Drag implements sceneview.Pointer.
func (t *Tab) Drag(to canvas.Point) {
	if cell := board.CellAt(to); t.stroke != nil && cell != t.stroke.last {
		for _, passed := range sceneview.Between(t.stroke.last, cell) {
			t.stroke.paint(passed)
		}
		t.refresh()
	}
}

// Release implements sceneview.Pointer.
func (t *Tab) Release() {
	if ended := t.stroke; ended != nil && len(ended.move.Punch)+len(ended.move.Fill) > 0 {
		t.history.Make(ended.move)
	}
	t.stroke = nil
}

// Hover implements sceneview.Pointer.
func (t *Tab) Hover(at *canvas.Point) {
	if t.editing() && sceneview.Track(&t.hover, at, t.card().Rows(), t.card().Cols()) {
		t.view.Refresh()
		t.host.Glance()
	}
}

// punchKey moves the cursor, and punches and fills with it.
func (t *Tab) punchKey(key fyne.KeyName) {
	card := t.card()
	switch step, isArrow := sceneview.Arrow(key); {
	case isArrow:
		t.cursor.Move(step, card.Rows(), card.Cols())
		t.view.Reveal(board.CellRect(t.cursor.Cell).Inset(-1))
	case key == fyne.KeySpace || control.IsEnter(key):
		t.cursor.Move(grid.Cell{}, card.Rows(), card.Cols())
		one := stroke{fills: card.Punched(t.cursor.Cell), move: t.target(), preview: card}
		one.paint(t.cursor.Cell)
		t.history.Make(one.move)
	default:
		return
	}
	t.hover = t.cursor.Visible()
	t.view.Refresh()
	t.host.Glance()
}

// verdictAt says in words what is, or would be, at a cell.
func verdictAt(card punchcard.Card, cell grid.Cell) (control.Tone, string) {
	if faults := card.FaultsAt(cell); len(faults) > 0 {
		return control.Bad, "Weak spot: " + faults[0].String() + "."
	}
	if card.Punched(cell) {
		return control.Plain, "Hole " + cell.String() + " breaks no rule of sturdiness."
	}
	if fault, risky := card.Risk(cell); risky {
		return control.Bad, "Not safe to punch " + cell.String() + ": " + fault.String() + "."
	}
	return control.Good, "Safe to punch " + cell.String() + "."
}
