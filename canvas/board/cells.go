// Package board draws punch cards and puzzles. In every picture a cell is one
// unit square, and the top-left corner of cell (0, 0) is the origin.
package board

import (
	"math"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
)

// CellAt returns the cell under a point, which may be off the board.
func CellAt(p canvas.Point) grid.Cell {
	const far = 1 << 20
	whole := func(v float64) int { return int(math.Floor(min(max(v, -far), far))) }
	return grid.Cell{Row: whole(p.Y), Col: whole(p.X)}
}

// CellRect returns the square of a cell.
func CellRect(cell grid.Cell) canvas.Rect {
	return canvas.Rect{X: float64(cell.Col), Y: float64(cell.Row), W: 1, H: 1}
}

func centerOf(cell grid.Cell) canvas.Point { return CellRect(cell).Center() }

func gridRect(rows, cols int) canvas.Rect { return canvas.Rect{W: float64(cols), H: float64(rows)} }

// visibleCells returns the first cell in view and the one past the last.
func visibleCells(view canvas.View, rows, cols int) (first, end grid.Cell) {
	first, last := CellAt(view.Area.Min()), CellAt(view.Area.Max())
	return grid.Cell{Row: max(first.Row, 0), Col: max(first.Col, 0)}, grid.Cell{Row: min(last.Row+1, rows), Col: min(last.Col+1, cols)}
}

// pen returns a stroke of the given width in cells that is never thinner than a pixel.
func pen(view canvas.View, paint canvas.Paint, width float64) canvas.Stroke {
	return canvas.Stroke{Paint: paint, Width: max(width, view.Pixel())}
}

// addGridLines draws the lines between cells, unless they would crowd the cells out.
func addGridLines(scene *canvas.Scene, rows, cols int) {
	if scene.View.Scale < 3 {
		return
	}
	line, size := pen(scene.View, canvas.Faint, 0.015), gridRect(rows, cols)
	for x := 1.0; x < size.W; x++ {
		scene.Add(canvas.Rule{From: canvas.Pt(x, 0), To: canvas.Pt(x, size.H), Stroke: line})
	}
	for y := 1.0; y < size.H; y++ {
		scene.Add(canvas.Rule{From: canvas.Pt(0, y), To: canvas.Pt(size.W, y), Stroke: line})
	}
}

// borderPen returns the stroke around a whole board, which turns green and heavy when it is won.
func borderPen(view canvas.View, width float64, won bool) canvas.Stroke {
	if won {
		return canvas.Stroke{Paint: canvas.Good, Width: max(1.8*width, 3*view.Pixel())}
	}
	return pen(view, canvas.Ink, width)
}

// addCursor marks the keyboard's cell with brackets in its corners.
func addCursor(scene *canvas.Scene, cell canvas.Rect) {
	stroke := canvas.Stroke{Paint: canvas.Accent, Width: min(max(0.06, 2*scene.View.Pixel()), 4*scene.View.Pixel())}
	center := cell.Center()
	for _, corner := range [...]canvas.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
		tip := center.Add(corner.Mul(0.43 * cell.W))
		scene.Add(
			canvas.Rule{From: tip, To: tip.Sub(canvas.Pt(corner.X*0.2, 0)), Stroke: stroke},
			canvas.Rule{From: tip, To: tip.Sub(canvas.Pt(0, corner.Y*0.2)), Stroke: stroke})
	}
}

// addCross draws an × that fits a square of the given half-side.
func addCross(scene *canvas.Scene, center canvas.Point, half float64, stroke canvas.Stroke) {
	for _, arm := range [...]canvas.Point{{X: half, Y: half}, {X: half, Y: -half}} {
		scene.Add(canvas.Line{Points: []canvas.Point{center.Sub(arm), center.Add(arm)}, Stroke: stroke})
	}
}

// addTick draws a check mark that fits a square of the given half-side.
func addTick(scene *canvas.Scene, center canvas.Point, half float64, stroke canvas.Stroke) {
	at := func(x, y float64) canvas.Point { return center.Add(canvas.Pt(x, y).Mul(half)) }
	scene.Add(canvas.Line{Points: []canvas.Point{at(-1, 0.1), at(-0.3, 0.8), at(1, -0.7)}, Stroke: stroke})
}

// addTag draws words on a coloured pill, at a size that stays legible at any zoom and within the view.
func addTag(scene *canvas.Scene, center canvas.Point, text string, paint canvas.Paint, emphasis float64) {
	area := scene.View.Area
	size := emphasis * max(13*scene.View.Pixel(), min(area.W, area.H)/50)
	width, height := size*(0.56*float64(len([]rune(text)))+1.2), size*1.7
	center.X = min(max(center.X, area.X+width/2), area.X+area.W-width/2)
	center.Y = min(max(center.Y, area.Y+height/2), area.Y+area.H-height/2)
	scene.Add(
		canvas.Box{Rect: canvas.Rect{X: center.X - width/2, Y: center.Y - height/2, W: width, H: height}, Radius: height / 2, Fill: paint},
		canvas.Text{At: center, Text: text, Size: size, Bold: true, Paint: canvas.Paper, MaxWidth: width - size})
}

// Nothing is the picture of an empty table.
type Nothing struct{}

// Bounds implements [canvas.Picture].
func (Nothing) Bounds() canvas.Rect { return gridRect(1, 1) }

// Scene implements [canvas.Picture].
func (Nothing) Scene(view canvas.View) canvas.Scene {
	return canvas.Scene{View: view, Background: canvas.Backdrop}
}
