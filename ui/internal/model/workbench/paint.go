package workbench

// This file paints the grid of an exercise that has one.

import (
	"puzzlebench/solvers/grid"
	"puzzlebench/ui/internal/core/viewport"
)

// A stroke is a drag under way. It becomes one move when it ends.
type stroke struct {
	grid   grid.Grid
	square grid.Square
	last   grid.Cell
}

func (s *stroke) paint(cell grid.Cell) {
	s.last = cell
	if cell.In(len(s.grid), len(s.grid[0])) {
		s.grid[cell.Row][cell.Col] = s.square
	}
}

// Brush returns the index of the brush in hand. One past the exercise's last brush empties squares.
func (w *Workbench) Brush() int { return w.brush }

// PickBrush takes up a brush, if the exercise has such a one.
func (w *Workbench) PickBrush(index int) {
	brushes := w.exercise.Brushes
	if brushes != nil && index >= 0 && index <= len(brushes) {
		w.brush = index
		w.view.Changed()
	}
}

// GridSize returns the size of the exercise's grid. It must have one.
func (w *Workbench) GridSize() (rows, cols int) {
	g := w.Inputs().Grid()
	return len(g), len(g[0])
}

// Painting reports whether a stroke is under way.
func (w *Workbench) Painting() bool { return w.stroke != nil }

// BeginStroke starts to paint at a cell of the grid. A stroke that starts on what the brush would
// paint empties instead.
func (w *Workbench) BeginStroke(cell grid.Cell, empties bool) {
	g := w.Inputs().Grid()
	w.stroke = &stroke{grid: g}
	if !empties && w.brush < len(w.exercise.Brushes) {
		square := w.exercise.Brushes[w.brush].Square
		if g[cell.Row][cell.Col] != square {
			w.stroke.square = square
		}
	}
	w.stroke.paint(cell)
	w.answer()
}

// ExtendStroke carries the stroke on to a cell, if one is under way.
func (w *Workbench) ExtendStroke(cell grid.Cell) {
	if w.stroke == nil || cell == w.stroke.last {
		return
	}
	for _, passed := range viewport.CellsBetween(w.stroke.last, cell) {
		w.stroke.paint(passed)
	}
	w.answer()
}

// EndStroke makes the stroke's move, if one is under way.
func (w *Workbench) EndStroke() {
	if w.stroke != nil {
		w.Set(gridKey, gridText(w.stroke.grid))
	}
}

// TakeStep makes the grid after the step the new start.
func (w *Workbench) TakeStep() {
	if w.outcome.After != nil && !w.answering.Busy() {
		w.Set(gridKey, gridText(w.outcome.After))
	}
}

// Resize changes the grid's size, and keeps the squares that fit.
func (w *Workbench) Resize(rows, cols int) {
	old := w.Inputs().Grid()
	resized := make(grid.Grid, rows)
	for y := range resized {
		resized[y] = make([]grid.Square, cols)
		if y < len(old) {
			copy(resized[y], old[y])
		}
	}
	w.do(w.Now().gridMove(gridText(resized)))
}
