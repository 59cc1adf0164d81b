package board

import (
	"cmp"
	"fmt"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
)

// Shelf is a row of thumbnails, each a unit wide, so that [CellAt] gives the one under a point as its column.
type Shelf struct {
	Thumbnails []Thumbnail
	// Before and After say how many more there are on each side. They are shown in columns -1 and len(Thumbnails).
	Before, After int
}

// A Thumbnail is a card in small.
type Thumbnail struct {
	Card
	Sturdy  bool
	Current bool // framed
	Raised  bool // lifted and underlined, as one of a stack
}

// shelfHeight is a shelf's height in its units.
const shelfHeight = 1.22

// Bounds implements [canvas.Picture].
func (s Shelf) Bounds() canvas.Rect {
	return canvas.Rect{X: -0.6, W: float64(len(s.Thumbnails)) + 1.2, H: shelfHeight}
}

// Scene implements [canvas.Picture].
func (s Shelf) Scene(view canvas.View) canvas.Scene {
	scene := canvas.Scene{View: view, Background: canvas.Backdrop}
	for i, t := range s.Thumbnails {
		t.addTo(&scene, canvas.Rect{X: float64(i), W: 1, H: shelfHeight})
	}
	more := func(count int, x, toward float64) {
		if count > 0 {
			tip := canvas.Pt(x+0.07*toward, 0.5)
			back := canvas.Pt(-0.14*toward, 0.16)
			scene.Add(
				canvas.Line{Points: []canvas.Point{tip.Add(back), tip, tip.Add(canvas.Pt(back.X, -back.Y))}, Stroke: pen(view, canvas.Muted, 0.04)},
				canvas.Text{At: canvas.Pt(x, 1.07), Text: fmt.Sprint("+", count), Size: 0.17, Paint: canvas.Muted})
		}
	}
	more(s.Before, -0.3, -1)
	more(s.After, float64(len(s.Thumbnails))+0.3, 1)
	return scene
}

func (t Thumbnail) addTo(scene *canvas.Scene, slot canvas.Rect) {
	view, frame := scene.View, canvas.Rect{X: slot.X + 0.11, Y: 0.14, W: 0.78, H: 0.78}
	if t.Raised {
		frame.Y -= 0.05
		scene.Add(canvas.Box{Rect: slot.Inset(0.02), Radius: 0.08, Fill: canvas.Accent.Fade(0.2)},
			canvas.Box{Rect: canvas.Rect{X: frame.X, Y: 0.91, W: frame.W, H: 0.04}, Fill: canvas.Accent})
	}
	if t.Current {
		scene.Add(canvas.Box{Rect: slot.Inset(0.02), Radius: 0.08, Stroke: canvas.Stroke{Paint: canvas.Accent, Width: 2 * view.Pixel()}})
	}
	card, r := t.Card.Card, cardRect(t.Card.Card)
	small := canvas.Scene{View: canvas.Fit(r, frame.W*view.Scale, frame.H*view.Scale)}
	edge := canvas.Stroke{Paint: cmp.Or(t.Color, canvas.StockEdge), Width: small.View.Pixel()}
	if t.Color != (canvas.Paint{}) {
		edge.Width *= 2.5
	}
	small.Add(canvas.Polygon{Points: cardOutline(r, cardMargin(card), 0.35*cardMargin(card)), Fill: canvas.Stock, Stroke: edge})
	// Where cells are smaller than pixels, a sample of them looks the same as all.
	step := max(1, int(1.5*small.View.Pixel()))
	for row := 0; row < card.Rows(); row += step {
		for col := 0; col < card.Cols(); col += step {
			if cell := (grid.Cell{Row: row, Col: col}); card.Punched(cell) {
				small.Add(canvas.Circle{Center: centerOf(cell), Radius: 0.38 * float64(step), Fill: canvas.Shadow.Fade(0.8)})
			}
		}
	}
	badge, paint, sign := canvas.Pt(frame.Max().X-0.03, frame.Y+0.04), canvas.Bad, addCross
	if t.Sturdy {
		paint, sign = canvas.Good, addTick
	}
	scene.Add(small.Place(frame), canvas.Circle{Center: badge, Radius: 0.11, Fill: paint},
		canvas.Text{At: canvas.Pt(slot.Center().X, 1.07), Text: fmt.Sprintf("%.14s", t.Label), Size: 0.17, Bold: t.Current, Paint: canvas.Ink, MaxWidth: 0.9})
	sign(scene, badge, 0.048, pen(view, canvas.Paper, 0.028))
}
