package board

import (
	"cmp"
	"math"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
)

// Stack is the picture of cards of one size lying on each other over a lamp, the last on top.
// With no cards it is [Nothing].
type Stack struct {
	Cards []Card
	// Spread moves the cards apart. At 0 they lie in a pile, and at 1 they are furthest apart.
	Spread float64
	// Cursor is the index of a card whose label is framed.
	Cursor *int
	// Under is an answer card beneath the stack, or nil. If the stack has one hole, and a tick or a cross shows
	// through it, that mark is also drawn enlarged.
	Under *Card
}

// maxCardsShown is how many of a stack's top cards are drawn. The cards below those still block the light.
const maxCardsShown = 7

var (
	coveredHolePaint = canvas.RGB(0xB39861) // a card seen through a hole in the one above it
	glowPaint        = canvas.RGB(0xFFF8D6).Fade(0.16)
	litEdgePaint     = canvas.RGB(0xE08A00)
)

// Bounds implements [canvas.Picture].
func (s Stack) Bounds() canvas.Rect {
	if len(s.Cards) == 0 {
		return Nothing{}.Bounds()
	}
	if s.top().Tab.exists() {
		return s.top().Bounds()
	}
	r := s.Cards[0].rect()
	return r.Inset(-0.06 * max(r.W, r.H))
}

// Scene implements [canvas.Picture].
func (s Stack) Scene(view canvas.View) canvas.Scene {
	scene := newScene(view)
	if len(s.Cards) == 0 {
		return scene
	}
	if s.Spread > 0 {
		s.addSpread(&scene)
		return scene
	}

	top := s.top()
	if top.Tab.exists() {
		s.addEdges(&scene)
		top.addStock(&scene)
		s.addTabs(&scene)
	} else {
		s.addFan(&scene)
		top.addStock(&scene)
		s.addLabels(&scene)
	}
	top.addNumbers(&scene)
	top.addHoles(&scene, coveredHolePaint)
	common := s.commonHoles()
	seesUnder := s.Under != nil && common.Count() == 1
	switch {
	case seesUnder && slices.Contains(s.Under.Ticks, common.Holes()[0]):
		s.addAnswerSeen(&scene, common.Holes()[0], true)
	case seesUnder && slices.Contains(s.Under.Crosses, common.Holes()[0]):
		s.addAnswerSeen(&scene, common.Holes()[0], false)
	default:
		addLight(&scene, common)
	}
	return scene
}

// addAnswerSeen draws the tick or the cross that shows at a cell, there and under a lens.
func (s Stack) addAnswerSeen(scene *canvas.Scene, cell grid.Cell, isTick bool) {
	// The lens is offset from the hole towards the middle of the card.
	cells := s.top().cellsRect()
	radius := 0.15 * max(cells.W, cells.H)
	hole := centerOf(cell)
	inwards := cells.Center().Sub(hole)
	direction := unitStep(math.Atan2(inwards.Y, inwards.X))
	lens := hole.Add(direction.Mul(1.8 * radius))

	edge := pen(scene.View, inkOnStock, 0.06*radius)
	scene.Add(
		line(edge, hole.Add(direction.Mul(holeRadius)), lens),
		canvas.Circle{Center: hole, Radius: holeRadius + edge.Width/2, Fill: white, Stroke: edge},
		canvas.Circle{Center: lens, Radius: radius, Fill: white, Stroke: edge})
	addAnswer(scene, hole, 2*holeRadius, isTick)
	addAnswer(scene, lens, 2*radius, isTick)
}

func (s Stack) top() Card { return s.Cards[len(s.Cards)-1] }

// shown returns the cards that are drawn, from the bottom up.
func (s Stack) shown() []Card { return s.Cards[max(len(s.Cards)-maxCardsShown, 0):] }

// commonHoles returns a card with the holes that go through the whole stack.
func (s Stack) commonHoles() punchcard.Card {
	common := s.top().Card
	for _, card := range s.Cards {
		common, _ = common.Stack(card.Card) // cards of different sizes give one with no holes
	}
	return common
}

// addSpread draws the cards apart: from left to right, and in turn a little up and a little down.
func (s Stack) addSpread(scene *canvas.Scene) {
	shown := s.shown()
	size := s.top().rect()
	if s.Under != nil {
		s.Under.addStock(scene)
		s.Under.addMarks(scene)
	}
	for i, card := range shown {
		alone := canvas.Scene{View: scene.View}
		card.addStock(&alone)
		card.addLabel(&alone, card.cellsRect())
		card.addHoles(&alone, coveredHolePaint)

		across := float64(2*i+1-len(shown)) / float64(len(shown)) // evenly spaced between -1 and 1
		offset := canvas.Pt(across*size.W, alternate(i)*0.1*size.H)
		scene.Add(canvas.Group{Offset: offset.Mul(s.Spread), Shapes: alone.Shapes})
	}
}

// addFan draws the cards under the top one. They are turned left and right in turn, the lowest furthest.
func (s Stack) addFan(scene *canvas.Scene) {
	const maxAngle = 0.075 // in radians
	top := s.top()
	shown := s.shown()
	pairs := len(shown) / 2
	for i, card := range shown[:len(shown)-1] {
		depth := len(shown) - 1 - i
		pair := (depth + 1) / 2
		angle := alternate(depth) * float64(pair) * maxAngle / float64(pairs)
		scene.Add(canvas.Polygon{
			Points: rotate(top.outline(), top.rect().Center(), angle),
			Fill:   canvas.Stock,
			Stroke: pen(scene.View, cmp.Or(card.Color, canvas.StockEdge), 0.06*top.margin()),
		})
	}
}

// addLabels prints the labels of the cards side by side, along the bottom of the top one.
func (s Stack) addLabels(scene *canvas.Scene) {
	top := s.top()
	shown := s.shown()
	hidden := len(s.Cards) - len(shown)
	width := float64(top.Card.Cols()) / float64(len(shown))
	for i, card := range shown {
		columns := canvas.Rect{X: (float64(i) + 0.03) * width, W: 0.94 * width}
		card.addLabel(scene, columns)

		if s.Cursor != nil && *s.Cursor == hidden+i {
			frame := card.labelBand(columns).Inset(-0.1 * top.margin())
			scene.Add(canvas.Box{Rect: frame, Radius: frame.H / 2, Stroke: pen(scene.View, canvas.Shadow, 0.08*top.margin())})
		}
	}
}

// addEdges draws the cards under the top one of a pile that is squared up. Each shows a little further to the right.
func (s Stack) addEdges(scene *canvas.Scene) {
	top := s.top()
	top.Tab = Tab{}
	under := len(s.shown()) - 1
	for depth := under; depth > 0; depth-- {
		offset := canvas.Pt(1, 0.5).Mul(0.24 * top.margin() * float64(depth) / float64(under))
		edge := canvas.Polygon{Points: top.outline(), Fill: canvas.Stock, Stroke: pen(scene.View, canvas.StockEdge, 0.02)}
		scene.Add(canvas.Group{Offset: offset, Shapes: []canvas.Shape{edge}})
	}
}

// addTabs draws the tabs of a pile that is squared up, so that they spell its code.
func (s Stack) addTabs(scene *canvas.Scene) {
	var framed []canvas.Point
	for i, card := range s.Cards {
		if card.Tab.exists() {
			card.addTab(scene)
		}
		if s.Cursor != nil && *s.Cursor == i {
			framed = card.Tab.corners(card.rect(), card.margin())
		}
	}
	if framed != nil {
		scene.Add(canvas.Polygon{Points: framed, Stroke: pen(scene.View, canvas.Ink, 0.1*s.top().margin())})
	}
}

// addLight makes the holes of a card glow. If they are few and small, each also gets
// a ring that keeps its size on screen, so that it can be found.
func addLight(scene *canvas.Scene, card punchcard.Card) {
	const (
		maxRingedHoles = 3
		maxRingedScale = 20 // pixels to a cell
		minRingedSide  = 16 // cells; on a smaller card a hole is easy to find
		ringPixels     = 14 // the radius
	)
	view := scene.View
	holes := card.Holes()
	if view.Scale >= minCardDetailScale {
		for _, hole := range holes {
			addGlow(scene, centerOf(hole))
		}
	}

	isLarge := max(card.Rows(), card.Cols()) >= minRingedSide
	ringed := isLarge && len(holes) <= maxRingedHoles && view.Scale < maxRingedScale
	edge := pen(view, litEdgePaint, 0.05)
	ring := canvas.Stroke{Paint: inkOnStock, Width: 2 * view.Pixel()}
	for _, hole := range holes {
		scene.Add(canvas.Circle{Center: centerOf(hole), Radius: holeRadius, Fill: white, Stroke: edge})
		if ringed {
			scene.Add(canvas.Circle{Center: centerOf(hole), Radius: ringPixels * view.Pixel(), Stroke: ring})
		}
	}
}

// addGlow piles up faint discs, so that the light grows towards a hole.
func addGlow(scene *canvas.Scene, center canvas.Point) {
	for radius := 0.75; radius > holeRadius; radius -= 0.07 {
		scene.Add(canvas.Circle{Center: center, Radius: radius, Fill: glowPaint})
	}
}

// alternate returns -1 for an even number and 1 for an odd one.
func alternate(n int) float64 {
	if n%2 == 0 {
		return -1
	}
	return 1
}

// rotate returns points turned clockwise about a centre, by an angle in radians.
func rotate(points []canvas.Point, center canvas.Point, angle float64) []canvas.Point {
	sin, cos := math.Sincos(angle)
	rotated := make([]canvas.Point, len(points))
	for i, p := range points {
		p = p.Sub(center)
		rotated[i] = center.Add(canvas.Pt(p.X*cos-p.Y*sin, p.X*sin+p.Y*cos))
	}
	return rotated
}
