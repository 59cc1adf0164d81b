package board

import "puzzlebench/canvas"

// CloseUp returns the picture of the first card as it will be once it is cut out, in millimetres. It is [Nothing]
// if the cards cannot be cut.
func (c Cutting) CloseUp() canvas.Picture {
	if c.Validate() != nil {
		return Nothing{}
	}
	c.Kerf = 0 // the cut takes away what the kerf adds
	return closeUp{placed{cutting: &c}}
}

type closeUp struct{ placed }

// Bounds implements [canvas.Picture].
func (c closeUp) Bounds() canvas.Rect {
	size := c.cutting.sizeAt(0)
	return canvas.Rect{W: size.X, H: size.Y}
}

// Scene implements [canvas.Picture].
func (c closeUp) Scene(view canvas.View) canvas.Scene {
	scene := newScene(view)
	edge := canvas.Stroke{Paint: canvas.StockEdge, Width: view.Pixel()}
	scene.Add(canvas.Polygon{Points: c.piece().Outline, Fill: canvas.Stock, Stroke: edge})
	for _, shape := range c.holes(edge) {
		hole := shape.(canvas.Circle)
		hole.Fill = canvas.Backdrop
		scene.Add(hole)
	}
	scene.Add(c.engraving(inkOnStock)...)
	return scene
}
