package board

import (
	"cmp"
	"math"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/solvers/punchcard"
)

// DigitPaint returns the colour of a deck's cards for a position: blue, yellow and purple, as in the board game, and then others.
func DigitPaint(position int) canvas.Paint {
	colors := [...]uint32{0x2F74C0, 0xC48A00, 0x8250B5, 0x2E8B57, 0xC8502E, 0x1E8A99, 0xB5478B}
	return canvas.RGB(colors[position%len(colors)])
}

// Stack is the picture of one or more cards of one size lying on each other over a lamp, the last on top.
type Stack struct {
	Cards []Card
	// Spread is 0 for cards that lie together, slightly fanned, and up to 1 for cards that are apart.
	Spread float64
	// Cursor is the index of a card whose label is framed.
	Cursor *int
}

var lamplight = canvas.RGB(0xFFF8D6)

// Bounds implements [canvas.Picture].
func (s Stack) Bounds() canvas.Rect {
	r := cardRect(s.Cards[0].Card)
	return r.Inset(-0.06 * max(r.W, r.H))
}

// Scene implements [canvas.Picture].
func (s Stack) Scene(view canvas.View) canvas.Scene {
	scene, top := canvas.Scene{View: view, Background: canvas.Backdrop}, s.Cards[len(s.Cards)-1]
	r, margin := cardRect(top.Card), cardMargin(top.Card)
	const mostShown = 7
	shown := s.Cards[max(len(s.Cards)-mostShown, 0):]
	if s.Spread > 0 {
		for i, card := range shown {
			away := canvas.Pt(float64(2*i+1-len(shown))/float64(len(shown))*r.W, float64(i%2*2-1)*0.1*r.H).Mul(s.Spread)
			apart := canvas.Scene{View: view}
			card.addStock(&apart)
			addHoles(&apart, card.Card, covered)
			scene.Add(canvas.Group{Offset: away, Shapes: apart.Shapes})
		}
		return scene
	}
	for i, card := range shown[:len(shown)-1] {
		depth := len(shown) - 1 - i
		angle := float64(depth%2*2-1) * float64((depth+1)/2) * 0.075 / float64(len(shown)/2)
		scene.Add(canvas.Polygon{
			Points: turned(cardOutline(r, 0.7*margin, 0.35*margin), r.Center(), angle),
			Fill:   canvas.Stock, Stroke: pen(view, cmp.Or(card.Color, canvas.StockEdge), 0.06*margin),
		})
	}
	top.Label = ""
	top.addStock(&scene)
	top.addNumbers(&scene)
	width := float64(top.Card.Cols()) / float64(len(shown))
	through := top.Card
	for i, card := range shown {
		band := canvas.Rect{X: (float64(i) + 0.03) * width, W: 0.94 * width}
		card.addLabel(&scene, band)
		if s.Cursor != nil && *s.Cursor == len(s.Cards)-len(shown)+i {
			band = card.labelBand(band).Inset(-0.1 * margin)
			scene.Add(canvas.Box{Rect: band, Radius: band.H / 2, Stroke: canvas.Stroke{Paint: canvas.Shadow, Width: max(0.08*margin, 2*view.Pixel())}})
		}
	}
	for _, card := range s.Cards {
		through, _ = through.Stack(card.Card)
	}
	addHoles(&scene, top.Card, covered)
	addLight(&scene, through)
	return scene
}

// covered is card seen through a hole in the card above it.
var covered = canvas.RGB(0xB39861)

func turned(points []canvas.Point, about canvas.Point, angle float64) []canvas.Point {
	sin, cos := math.Sincos(angle)
	points = slices.Clone(points)
	for i, p := range points {
		p = p.Sub(about)
		points[i] = about.Add(canvas.Pt(p.X*cos-p.Y*sin, p.X*sin+p.Y*cos))
	}
	return points
}

// addLight makes holes glow. A few get a ring too, which keeps its size however small the holes are.
func addLight(scene *canvas.Scene, card punchcard.Card) {
	holes, view := card.Holes(), scene.View
	for _, hole := range holes {
		for glow := 0.75; glow > holeRadius && view.Scale >= 8; glow -= 0.07 {
			scene.Add(canvas.Circle{Center: centerOf(hole), Radius: glow, Fill: lamplight.Fade(0.16)})
		}
	}
	for _, hole := range holes {
		scene.Add(canvas.Circle{Center: centerOf(hole), Radius: holeRadius, Fill: canvas.RGB(0xFFFFFF), Stroke: pen(view, canvas.RGB(0xE08A00), 0.05)})
		if len(holes) <= 3 && view.Scale < 20 {
			scene.Add(canvas.Circle{Center: centerOf(hole), Radius: 14 * view.Pixel(), Stroke: canvas.Stroke{Paint: badOnStock, Width: 2 * view.Pixel()}})
		}
	}
}
