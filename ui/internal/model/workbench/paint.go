package workbench

// This file paints the grid of an exercise that has one.

import (
	"puzzlebench/solvers/grid"
	"puzzlebench/ui/internal/core/viewport"
	"puzzlebench/ui/internal/model/exercise"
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

// Brush returns the index of the selected brush. The index after the exercise's last brush is the eraser.
func (w *Workbench) Brush() int { return w.brush }

// PickBrush selects a brush. It ignores an index that the exercise does not have.
func (w *Workbench) PickBrush(index int) {
	brushes := w.exercise.Form.Brushes()
	if brushes != nil && index >= 0 && index <= len(brushes) {
		w.brush = index
		w.view.Changed()
	}
}

// GridSize returns the size of the exercise's grid. The exercise must have a grid.
func (w *Workbench) GridSize() (rows, cols int) {
	g := w.Inputs().Grid()
	return len(g), len(g[0])
}

// Painting reports whether a stroke is under way.
func (w *Workbench) Painting() bool { return w.stroke != nil }

// BeginStroke starts to paint at a cell of the grid. The stroke erases if empties is set, or if the cell
// already holds what the brush paints.
func (w *Workbench) BeginStroke(cell grid.Cell, empties bool) {
	g := w.Inputs().Grid()
	w.stroke = &stroke{grid: g}
	if !empties && w.brush < len(w.exercise.Form.Brushes()) {
		square := w.exercise.Form.Brushes()[w.brush].Square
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
		w.Set(exercise.GridKey, exercise.GridText(w.stroke.grid))
	}
}

// TakeStep replaces the grid with the exercise's result, so that the exercise can be run on that in turn.
func (w *Workbench) TakeStep() {
	if w.outcome.After != nil && !w.answering.Busy() {
		w.Set(exercise.GridKey, exercise.GridText(w.outcome.After))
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
	w.do(w.Now().gridMove(exercise.GridText(resized)))
}
