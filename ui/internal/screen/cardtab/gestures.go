package cardtab

// This file turns the mouse into punches and fills.

import (
	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/core/viewport"
)

// Press implements [sceneview.Pointer]. The first cell decides whether the drag punches or fills.
func (t *Tab) Press(at canvas.Point, secondary bool) {
	cell := board.CellAt(at)
	card := t.table.Card()
	if !t.table.Editing() || !cell.In(card.Rows(), card.Cols()) {
		return
	}
	t.cursor = viewport.Cursor{Cell: cell}
	t.hover = viewport.Cursor{}
	t.table.BeginStroke(cell, secondary)
	t.page.Advice.MarkFollowed()
}

// Drag implements [sceneview.Pointer].
func (t *Tab) Drag(to canvas.Point) { t.table.ExtendStroke(board.CellAt(to)) }

// Release implements [sceneview.Pointer].
func (t *Tab) Release() { t.table.EndStroke() }

// Hover implements [sceneview.Pointer].
func (t *Tab) Hover(at *canvas.Point) {
	card := t.table.Card()
	hover := viewport.CursorUnder(at, card.Rows(), card.Cols())
	if t.table.Editing() && hover != t.hover {
		t.pointAt(hover)
	}
}

func (t *Tab) pointAt(hover viewport.Cursor) {
	t.hover = hover
	t.view.Refresh()
	t.host.RefreshStatus()
}
