package figure

import (
	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
)

// Grid is boxes of 100 pixels a side, each with its text in the top-left corner.
type Grid struct{ Cells [][]string }

const cellSize = 100

// Validate implements [Figure].
func (g Grid) Validate() error { return grid.CheckShape(g.Cells) }

// Frame implements [Framed].
func (g Grid) Frame() canvas.Rect {
	return canvas.Rect{W: float64(len(g.Cells[0]) * cellSize), H: float64(len(g.Cells) * cellSize)}
}

// Bounds implements [canvas.Picture].
func (g Grid) Bounds() canvas.Rect { return g.Frame() }

// Scene implements [canvas.Picture].
func (g Grid) Scene(view canvas.View) canvas.Scene {
	const textSize, padding = 18, 6
	scene, frame, pen := onFrame(g.Frame(), view), g.Frame(), hairline(view, canvas.Ink)
	// The last lines are drawn just inside the canvas, where they would otherwise be clipped away.
	right, bottom := frame.W-pen.Width, frame.H-pen.Width
	for x := 0.0; x <= frame.W; x += cellSize {
		scene.Add(canvas.Rule{From: canvas.Pt(min(x, right), 0), To: canvas.Pt(min(x, right), bottom), Stroke: pen})
	}
	for y := 0.0; y <= frame.H; y += cellSize {
		scene.Add(canvas.Rule{From: canvas.Pt(0, min(y, bottom)), To: canvas.Pt(right, min(y, bottom)), Stroke: pen})
	}
	if textSize*view.Scale < 2 {
		return scene
	}
	for row, cells := range g.Cells {
		for col, text := range cells {
			box := canvas.Rect{X: float64(col * cellSize), Y: float64(row * cellSize), W: cellSize, H: cellSize}
			if box.Overlaps(view.Area) {
				scene.Add(canvas.Text{
					At: box.Min().Add(canvas.Pt(padding, padding+textSize/2)), Text: text, Size: textSize,
					Align: canvas.Start, MaxWidth: cellSize - 2*padding, Paint: canvas.Ink,
				})
			}
		}
	}
	return scene
}
