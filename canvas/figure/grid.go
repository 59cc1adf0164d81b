package figure

import (
	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
)

// Grid is boxes of 100 pixels a side, each with its text in the top-left corner.
type Grid struct{ Cells [][]string }

// Lengths in a grid's frame.
const (
	cellSize     = 100
	cellPadding  = 6
	cellTextSize = 18
)

// minTextPixels is the size on screen under which a grid's text is left out.
const minTextPixels = 2

// Validate implements [Figure].
func (g Grid) Validate() error { return grid.CheckShape(g.Cells) }

// Frame implements [Framed].
func (g Grid) Frame() canvas.Rect {
	if len(g.Cells) == 0 {
		return canvas.Rect{}
	}
	return canvas.Rect{W: float64(len(g.Cells[0]) * cellSize), H: float64(len(g.Cells) * cellSize)}
}

// Bounds implements [canvas.Picture].
func (g Grid) Bounds() canvas.Rect { return g.Frame() }

// Scene implements [canvas.Picture].
func (g Grid) Scene(view canvas.View) canvas.Scene {
	scene := blankScene(g.Frame(), view)
	g.addLines(&scene)
	if cellTextSize*view.Scale >= minTextPixels {
		g.addTexts(&scene)
	}
	return scene
}

func (g Grid) addLines(scene *canvas.Scene) {
	frame := g.Frame()
	stroke := thinStroke(scene.View)

	// The last lines are drawn just inside the frame. On its edge they would be clipped away.
	right, bottom := frame.W-stroke.Width, frame.H-stroke.Width
	for edge := 0.0; edge <= frame.W; edge += cellSize {
		x := min(edge, right)
		scene.Add(canvas.Rule{From: canvas.Pt(x, 0), To: canvas.Pt(x, bottom), Stroke: stroke})
	}
	for edge := 0.0; edge <= frame.H; edge += cellSize {
		y := min(edge, bottom)
		scene.Add(canvas.Rule{From: canvas.Pt(0, y), To: canvas.Pt(right, y), Stroke: stroke})
	}
}

func (g Grid) addTexts(scene *canvas.Scene) {
	for row, texts := range g.Cells {
		for col, text := range texts {
			box := canvas.Rect{X: float64(col * cellSize), Y: float64(row * cellSize), W: cellSize, H: cellSize}
			if !box.Overlaps(scene.View.Area) {
				continue
			}
			scene.Add(canvas.Text{
				At:       box.Min().Add(canvas.Pt(cellPadding, cellPadding+cellTextSize/2)),
				Text:     text,
				Size:     cellTextSize,
				Align:    canvas.Start,
				Paint:    canvas.Ink,
				MaxWidth: cellSize - 2*cellPadding,
			})
		}
	}
}
