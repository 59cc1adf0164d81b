package board

import "puzzlebench/canvas"

// CloseUp returns the picture of the first card as it will be once it is cut out, in millimetres. It is [Nothing]
// if the cards cannot be cut.
func (c Cutting) CloseUp() canvas.Picture {
	if c.Validate() != nil {
		return Nothing{}
	}
	c.Kerf = 0 // the cut takes away what the kerf adds
	return closeUp{card: placedCard{Card: c.Cards[0], cutting: c}}
}

type closeUp struct{ card placedCard }

// Bounds implements [canvas.Picture].
func (c closeUp) Bounds() canvas.Rect {
	size := c.card.cutting.sizeOf(c.card.Card)
	return canvas.Rect{W: size.X, H: size.Y}
}

// Scene implements [canvas.Picture].
func (c closeUp) Scene(view canvas.View) canvas.Scene {
	card := c.card
	scene := newScene(view)
	edge := canvas.Stroke{Paint: canvas.StockEdge, Width: view.Pixel()}
	scene.Add(canvas.Polygon{Points: card.outline(), Fill: canvas.Stock, Stroke: edge})
	for _, hole := range card.Card.Card.Holes() {
		scene.Add(canvas.Circle{
			Center: card.centerOf(hole), Radius: card.cutting.Hole / 2, Fill: canvas.Backdrop, Stroke: edge,
		})
	}
	for _, text := range card.texts() {
		text.Paint = inkOnStock
		scene.Add(text)
	}
	for _, mark := range card.marks() {
		scene.Add(mark)
	}
	return scene
}
