// Package board draws punch cards and puzzles. In every picture a cell is one
// unit square, and the top-left corner of cell (0, 0) is the origin.
//
// So a view's Scale is the side of a cell in pixels. Pictures leave out detail when that is small.
package board

import (
	"math"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
)

// minGridScale is the side of a cell, in pixels, under which grid lines would crowd the cells out.
const minGridScale = 3

// highlight is the fill of cells that are lit.
var highlight = canvas.Accent.Fade(0.14)

// CellAt returns the cell under a point, which may be off the board.
func CellAt(p canvas.Point) grid.Cell { return grid.Cell{Row: cellIndex(p.Y), Col: cellIndex(p.X)} }

// cellIndex returns the row or column that holds a coordinate.
func cellIndex(v float64) int {
	const limit = 1 << 20 // far off any board, and far from overflowing an int
	return int(math.Floor(clamp(v, -limit, limit)))
}

// clamp returns v kept between low and high. If low is above high, it returns high.
func clamp(v, low, high float64) float64 { return min(max(v, low), high) }

// CellRect returns the square of a cell.
func CellRect(cell grid.Cell) canvas.Rect {
	return canvas.Rect{X: float64(cell.Col), Y: float64(cell.Row), W: 1, H: 1}
}

func centerOf(cell grid.Cell) canvas.Point { return CellRect(cell).Center() }

func gridRect(rows, cols int) canvas.Rect { return canvas.Rect{W: float64(cols), H: float64(rows)} }

// visibleCells returns the first cell in view and the one past the last.
func visibleCells(view canvas.View, rows, cols int) (first, end grid.Cell) {
	topLeft, bottomRight := CellAt(view.Area.Min()), CellAt(view.Area.Max())
	first = grid.Cell{Row: max(topLeft.Row, 0), Col: max(topLeft.Col, 0)}
	end = grid.Cell{Row: min(bottomRight.Row+1, rows), Col: min(bottomRight.Col+1, cols)}
	return first, end
}

// newScene returns a scene with only the backdrop.
func newScene(view canvas.View) canvas.Scene {
	return canvas.Scene{View: view, Background: canvas.Backdrop}
}

// pen returns a stroke of the given width in cells that is never thinner than a pixel.
func pen(view canvas.View, paint canvas.Paint, width float64) canvas.Stroke {
	return canvas.Stroke{Paint: paint, Width: max(width, view.Pixel())}
}

// heavyPen returns the stroke that draws the eye to a rectangle. It is never thinner than two pixels.
func heavyPen(view canvas.View, paint canvas.Paint) canvas.Stroke {
	return canvas.Stroke{Paint: paint, Width: max(0.07, 2*view.Pixel())}
}

// borderPen returns the stroke around a whole board, which turns green and heavy when it is won.
func borderPen(view canvas.View, width float64, won bool) canvas.Stroke {
	if won {
		return canvas.Stroke{Paint: canvas.Good, Width: max(1.8*width, 3*view.Pixel())}
	}
	return pen(view, canvas.Ink, width)
}

// addGridLines draws the lines between cells.
func addGridLines(scene *canvas.Scene, rows, cols int) {
	if scene.View.Scale < minGridScale {
		return
	}
	stroke := pen(scene.View, canvas.Faint, 0.015)
	whole := gridRect(rows, cols)
	for x := 1.0; x < whole.W; x++ {
		scene.Add(canvas.Rule{From: canvas.Pt(x, 0), To: canvas.Pt(x, whole.H), Stroke: stroke})
	}
	for y := 1.0; y < whole.H; y++ {
		scene.Add(canvas.Rule{From: canvas.Pt(0, y), To: canvas.Pt(whole.W, y), Stroke: stroke})
	}
}

// Nothing is the picture of an empty table.
type Nothing struct{}

// Bounds implements [canvas.Picture].
func (Nothing) Bounds() canvas.Rect { return gridRect(1, 1) }

// Scene implements [canvas.Picture].
func (Nothing) Scene(view canvas.View) canvas.Scene { return newScene(view) }

// orNothing returns p, or [Nothing] if p is nil.
func orNothing(p canvas.Picture) canvas.Picture {
	if p == nil {
		return Nothing{}
	}
	return p
}
