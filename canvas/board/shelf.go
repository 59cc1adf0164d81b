package board

import (
	"cmp"
	"fmt"

	"puzzlebench/canvas"
	"puzzlebench/canvas/internal/typeset"
	"puzzlebench/solvers/grid"
)

// Shelf is a row of thumbnails, each a unit wide, so that [CellAt] gives the one under a point as its column.
type Shelf struct {
	Thumbnails []Thumbnail
	// Before and After count the cards that do not fit, on the left and on the right. The counts are shown in
	// columns -1 and len(Thumbnails).
	Before, After int
}

// A Thumbnail is a small picture of a card.
type Thumbnail struct {
	Card
	Sturdy  bool // a card that is not sturdy is stamped "weak"
	Current bool // draws a frame around the card
	Raised  bool // lifts and underlines the card, to show that it is in the stack
}

// Lengths on a shelf, in widths of a thumbnail.
const (
	shelfHeight    = 1.22
	shelfEndWidth  = 0.6 // of the room at each end for an arrow
	shelfLabelY    = 1.07
	shelfLabelSize = 0.17
)

// Bounds implements [canvas.Picture].
func (s Shelf) Bounds() canvas.Rect {
	return canvas.Rect{X: -shelfEndWidth, W: float64(len(s.Thumbnails)) + 2*shelfEndWidth, H: shelfHeight}
}

// Scene implements [canvas.Picture].
func (s Shelf) Scene(view canvas.View) canvas.Scene {
	const left, right = -1, 1
	scene := newScene(view)
	for i, thumbnail := range s.Thumbnails {
		thumbnail.addTo(&scene, canvas.Rect{X: float64(i), W: 1, H: shelfHeight})
	}
	if s.Before > 0 {
		addShelfArrow(&scene, -shelfEndWidth/2, left, s.Before)
	}
	if s.After > 0 {
		addShelfArrow(&scene, float64(len(s.Thumbnails))+shelfEndWidth/2, right, s.After)
	}
	return scene
}

// addShelfArrow draws an arrow at x, over the number of thumbnails that lie in its direction, which is -1 or 1.
func addShelfArrow(scene *canvas.Scene, x, direction float64, count int) {
	const width, halfHeight = 0.14, 0.16
	tip := canvas.Pt(x+width/2*direction, 0.5)
	lower := tip.Add(canvas.Pt(-width*direction, halfHeight))
	upper := tip.Add(canvas.Pt(-width*direction, -halfHeight))
	text := fmt.Sprint("+", count)
	scene.Add(
		line(pen(scene.View, canvas.Muted, 0.04), lower, tip, upper),
		canvas.Text{At: canvas.Pt(x, shelfLabelY), Text: text, Size: shelfLabelSize, Paint: canvas.Muted},
	)
}

// addTo draws the thumbnail in its slot on a shelf.
func (t Thumbnail) addTo(scene *canvas.Scene, slot canvas.Rect) {
	view := scene.View
	frame := canvas.Rect{X: slot.X + 0.11, Y: 0.14, W: 0.78, H: 0.78} // of the card
	panel := slot.Inset(0.02)
	if t.Raised {
		frame.Y -= 0.05
		underline := canvas.Rect{X: frame.X, Y: 0.91, W: frame.W, H: 0.04}
		scene.Add(
			canvas.Box{Rect: panel, Radius: 0.08, Fill: canvas.Accent.Fade(0.2)},
			canvas.Box{Rect: underline, Fill: canvas.Accent},
		)
	}
	if t.Current {
		stroke := canvas.Stroke{Paint: canvas.Accent, Width: 2 * view.Pixel()}
		scene.Add(canvas.Box{Rect: panel, Radius: 0.08, Stroke: stroke})
	}

	cardView := canvas.Fit(t.rectWithTab(), frame.W*view.Scale, frame.H*view.Scale)
	scene.Add(t.miniature(cardView).Place(frame))

	label := t.label(slot, view)
	if t.Tab.exists() {
		addMarkedText(scene, t.Tab.Place, cmp.Or(t.Color, canvas.Ink), label)
	} else {
		scene.Add(label)
	}
	if !t.Sturdy {
		stamp := canvas.Rect{X: frame.X - 0.03, Y: frame.Center().Y - 0.16, W: frame.W + 0.06, H: 0.28}
		scene.Add(
			canvas.Box{Rect: stamp, Radius: 0.05, Fill: canvas.Bad},
			canvas.Text{At: stamp.Center(), Text: "weak", Size: 0.23, Bold: true, Paint: canvas.Paper})
	}
}

func (t Thumbnail) label(slot canvas.Rect, view canvas.View) canvas.Text {
	const maxLetters, leastPixels, largest = 14, 11, 0.28
	return canvas.Text{
		At:       canvas.Pt(slot.Center().X, shelfLabelY),
		Text:     typeset.Cut(t.Label, maxLetters),
		Size:     clamp(leastPixels*view.Pixel(), shelfLabelSize, largest),
		Bold:     t.Current,
		Paint:    canvas.Ink,
		MaxWidth: 0.9,
	}
}

// miniature draws only the card's outline, tab and holes, in the card's own units.
func (t Thumbnail) miniature(view canvas.View) canvas.Scene {
	scene := canvas.Scene{View: view}
	edge := canvas.Stroke{Paint: canvas.StockEdge, Width: view.Pixel()}
	outline := cardOutline(t.rect(), t.margin(), cardCornerRadius*t.margin())
	scene.Add(canvas.Polygon{Points: outline, Fill: canvas.Stock, Stroke: edge})
	if t.Tab.exists() {
		tabHeight := 1.6 * t.margin() // more than is true, so that its colour can be seen
		scene.Add(polygon(cmp.Or(t.Color, canvas.StockEdge), t.Tab.corners(t.rect(), tabHeight)...))
	}

	// Where cells are smaller than pixels, a sample of them looks the same as all.
	step := max(1, int(1.5*view.Pixel()))
	card := t.Card.Card
	for row := 0; row < card.Rows(); row += step {
		for col := 0; col < card.Cols(); col += step {
			cell := grid.Cell{Row: row, Col: col}
			if card.Punched(cell) {
				scene.Add(canvas.Circle{Center: centerOf(cell), Radius: 0.38 * float64(step), Fill: smallHolePaint})
			}
		}
	}
	return scene
}
