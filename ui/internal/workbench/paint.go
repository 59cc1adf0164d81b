package workbench

// This file paints the grid of an exercise that has one.

import (
	"cmp"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/sceneview"
)

// A stroke is a drag under way. It becomes one move when the button is released.
type stroke struct {
	grid   grid.Grid
	square grid.Square
	last   grid.Cell
}

// begin starts a stroke. One that starts on what the brush would paint erases instead.
func (t *Tab) begin(cell grid.Cell, erases bool) {
	e, in := t.history.Now().present()
	g := in.grid()
	if e.brushes == nil || !cell.In(len(g), len(g[0])) {
		return
	}
	t.stroke = &stroke{grid: g, last: cell}
	if t.brush < len(e.brushes) && !erases && g[cell.Row][cell.Col] != e.brushes[t.brush].square {
		t.stroke.square = e.brushes[t.brush].square
	}
	g[cell.Row][cell.Col], t.cursor.Cell = t.stroke.square, cell
	t.answer()
}

// Press implements sceneview.Pointer.
func (t *Tab) Press(at canvas.Point, secondary bool) {
	t.cursor.Shown = false
	t.begin(board.CellAt(at), secondary)
}

// Drag implements sceneview.Pointer.
func (t *Tab) Drag(to canvas.Point) {
	s, cell := t.stroke, board.CellAt(to)
	if s == nil || cell == s.last {
		return
	}
	for _, passed := range sceneview.Between(s.last, cell) {
		if passed.In(len(s.grid), len(s.grid[0])) {
			s.grid[passed.Row][passed.Col] = s.square
		}
	}
	s.last = cell
	t.answer()
}

// Release implements sceneview.Pointer.
func (t *Tab) Release() {
	if t.stroke != nil {
		t.set(gridKey, gridText(t.stroke.grid))
	}
}

// Hover implements sceneview.Pointer.
func (*Tab) Hover(*canvas.Point) {}

func (t *Tab) paintKey(key fyne.KeyName, g grid.Grid) {
	step, isArrow := sceneview.Arrow(key)
	erases := key == fyne.KeyDelete || key == fyne.KeyBackspace
	switch {
	case isArrow:
		t.cursor.Move(step, len(g), len(g[0]))
		t.view.Refresh()
	case key == fyne.KeySpace || erases:
		t.cursor.Move(grid.Cell{}, len(g), len(g[0]))
		t.begin(t.cursor.Cell, erases)
		t.Release()
	case control.IsEnter(key):
		t.takeStep()
	}
}

// takeStep makes the result the new start.
func (t *Tab) takeStep() {
	if t.outcome.after != nil && !t.answering.Busy() {
		t.set(gridKey, gridText(t.outcome.after))
	}
}

// resize keeps the squares that fit. A side of 0 stays as it is.
func (t *Tab) resize(rows, cols int) {
	_, in := t.history.Now().present()
	old := in.grid()
	resized := make(grid.Grid, cmp.Or(rows, len(old)))
	for y := range resized {
		if resized[y] = make([]grid.Square, cmp.Or(cols, len(old[0]))); y < len(old) {
			copy(resized[y], old[y])
		}
	}
	t.set(gridKey, gridText(resized))
}
