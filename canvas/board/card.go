package board

import (
	"cmp"
	"math"
	"strconv"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
)

// Card is the picture of a punch card lying on a table, with its weak spots marked.
type Card struct {
	Card  punchcard.Card
	Label string       // printed along the bottom
	Color canvas.Paint // of the label's band; the zero Paint for none
	// Hover is the cell under the pointer, which shows whether a punch there would be safe.
	Hover  *grid.Cell
	Cursor *grid.Cell
	// ToFill marks holes that are about to be filled.
	ToFill []grid.Cell
}

const holeRadius = 0.34

// cardMargin returns the width of the border around the holes, which grows with the card to keep its numbers legible.
func cardMargin(card punchcard.Card) float64 {
	return max(0.9, float64(max(card.Rows(), card.Cols()))/16)
}

func cardRect(card punchcard.Card) canvas.Rect {
	return gridRect(card.Rows(), card.Cols()).Inset(-cardMargin(card))
}

// cardOutline returns a rectangle with its top-left corner clipped and the others rounded.
func cardOutline(r canvas.Rect, clip, radius float64) []canvas.Point {
	points := []canvas.Point{canvas.Pt(r.X, r.Y+clip), canvas.Pt(r.X+clip, r.Y)}
	low, high := r.Inset(radius).Min(), r.Inset(radius).Max()
	const steps = 8
	for quarter, center := range []canvas.Point{canvas.Pt(high.X, low.Y), high, canvas.Pt(low.X, high.Y)} {
		for step := range steps + 1 {
			sin, cos := math.Sincos((float64(quarter-1) + float64(step)/steps) * math.Pi / 2)
			points = append(points, center.Add(canvas.Pt(cos, sin).Mul(radius)))
		}
	}
	return points
}

// Bounds implements [canvas.Picture].
func (c Card) Bounds() canvas.Rect { return cardRect(c.Card).Inset(-cardMargin(c.Card) / 4) }

// Scene implements [canvas.Picture].
func (c Card) Scene(view canvas.View) canvas.Scene {
	scene := canvas.Scene{View: view, Background: canvas.Backdrop}
	c.addStock(&scene)
	c.addNumbers(&scene)
	first, end := visibleCells(view, c.Card.Rows(), c.Card.Cols())
	var faults []punchcard.Fault
	for row := first.Row; row < end.Row; row++ {
		for col := first.Col; col < end.Col; col++ {
			if cell := (grid.Cell{Row: row, Col: col}); c.Card.Punched(cell) {
				faults = append(faults, c.Card.FaultsAt(cell)...)
			} else if view.Scale >= 8 {
				scene.Add(canvas.Circle{Center: centerOf(cell), Radius: max(0.05, view.Pixel()), Fill: canvas.StockEdge.Fade(0.55)})
			}
		}
	}
	addCracks(&scene, faults)
	addHoles(&scene, c.Card, canvas.Backdrop)
	addWarnings(&scene, faults)
	for _, cell := range c.ToFill {
		scene.Add(canvas.Circle{Center: centerOf(cell), Radius: holeRadius + 0.04, Fill: canvas.Accent})
		addCross(&scene, centerOf(cell), 0.13, pen(view, canvas.Paper, 0.07))
	}
	c.addHover(&scene)
	if c.Cursor != nil {
		addCursor(&scene, CellRect(*c.Cursor))
	}
	return scene
}

func (c Card) addStock(scene *canvas.Scene) {
	r, margin := cardRect(c.Card), cardMargin(c.Card)
	scene.Add(
		canvas.Polygon{Points: cardOutline(r.Move(canvas.Pt(0.05, 0.1).Mul(margin)), 0.7*margin, 0.4*margin), Fill: canvas.Shadow.Fade(0.2)},
		canvas.Polygon{Points: cardOutline(r, 0.7*margin, 0.35*margin), Fill: canvas.Stock, Stroke: pen(scene.View, canvas.StockEdge, 0.02)})
	c.addLabel(scene, gridRect(c.Card.Rows(), c.Card.Cols()))
}

// labelBand returns the strip under the holes that has the width of across.
func (c Card) labelBand(across canvas.Rect) canvas.Rect {
	margin := cardMargin(c.Card)
	return canvas.Rect{X: across.X, Y: float64(c.Card.Rows()) + 0.15*margin, W: across.W, H: 0.6 * margin}
}

// addLabel prints the label along the bottom, across the width of band.
func (c Card) addLabel(scene *canvas.Scene, band canvas.Rect) {
	if c.Label == "" {
		return
	}
	margin, ink := cardMargin(c.Card), inkOnStock
	band = c.labelBand(band)
	if c.Color != (canvas.Paint{}) {
		ink = canvas.RGB(0xFFFFFF)
		scene.Add(canvas.Box{Rect: band, Radius: band.H / 2, Fill: c.Color})
	}
	scene.Add(canvas.Text{At: band.Center(), Text: c.Label, Size: 0.42 * margin, Bold: true, Paint: ink, MaxWidth: 0.9 * band.W})
}

// addNumbers prints the rows' and columns' numbers, as many as have room.
func (c Card) addNumbers(scene *canvas.Scene) {
	margin := cardMargin(c.Card)
	size := 0.38 * margin
	if size*scene.View.Scale < 6 {
		return
	}
	step, room := 1, 1.8*size
	if c.Card.Cols() > 100 {
		room = 2.4 * size // for three digits
	}
	for _, next := range []int{2, 5, 10, 20} {
		if float64(step) < room {
			step = next
		}
	}
	number := func(n int, at canvas.Point) {
		scene.Add(canvas.Text{At: at, Text: strconv.Itoa(n), Size: size, Paint: inkOnStock})
	}
	for col := 0; col < c.Card.Cols(); col += step {
		number(col, canvas.Pt(float64(col)+0.5, -0.35*margin))
	}
	for row := 0; row < c.Card.Rows(); row += step {
		number(row, canvas.Pt(-0.4*margin, float64(row)+0.5))
	}
}

func addHoles(scene *canvas.Scene, card punchcard.Card, under canvas.Paint) {
	for _, hole := range card.Holes() {
		if CellRect(hole).Overlaps(scene.View.Area) {
			addHole(scene, centerOf(hole), under)
		}
	}
}

// addHole shows what lies under the card, with the shadow of the cut edge on it.
func addHole(scene *canvas.Scene, center canvas.Point, under canvas.Paint) {
	if scene.View.Scale < 8 {
		scene.Add(canvas.Circle{Center: center, Radius: 0.42, Fill: canvas.Shadow.Fade(0.8)})
		return
	}
	scene.Add(
		canvas.Circle{Center: center, Radius: holeRadius, Fill: under},
		canvas.Circle{Center: center, Radius: holeRadius, Fill: canvas.Shadow.Fade(0.4)},
		canvas.Circle{Center: center.Add(canvas.Pt(0.025, 0.04)), Radius: holeRadius - 0.047, Fill: under},
		canvas.Circle{Center: center, Radius: holeRadius, Stroke: pen(scene.View, canvas.StockEdge, 0.02)})
}

// onStock are the colours of marks on card, which is pale in both themes.
var (
	inkOnStock  = canvas.RGB(0x604818)
	badOnStock  = canvas.RGB(0xB72A1E)
	goodOnStock = canvas.RGB(0x1E6B35)
)

// addCracks joins holes that are too close with a jagged line.
func addCracks(scene *canvas.Scene, faults []punchcard.Fault) {
	if scene.View.Scale < 8 {
		return
	}
	for _, fault := range faults {
		for _, other := range fault.With {
			a, b := fault.Hole, other
			if cmp.Or(a.Row-b.Row, a.Col-b.Col) > 0 {
				a, b = b, a // both holes draw the crack, so they must agree on its shape
			}
			from, along := centerOf(a), centerOf(b).Sub(centerOf(a))
			at := func(share, aside float64) canvas.Point {
				return from.Add(along.Mul(share)).Add(canvas.Pt(-along.Y, along.X).Mul(aside))
			}
			points := []canvas.Point{at(0.22, 0), at(0.4, 0.05), at(0.5, -0.05), at(0.6, 0.05), at(0.78, 0)}
			scene.Add(canvas.Line{Points: points, Stroke: pen(scene.View, badOnStock, 0.05)})
		}
	}
}

func addWarnings(scene *canvas.Scene, faults []punchcard.Fault) {
	for _, fault := range faults {
		center := centerOf(fault.Hole)
		scene.Add(canvas.Circle{Center: center, Radius: holeRadius + 0.02, Stroke: pen(scene.View, badOnStock, 0.07)})
		if scene.View.Scale >= 14 {
			scene.Add(canvas.Text{At: center, Text: "!", Size: 0.46, Bold: true, Paint: canvas.Bad})
		}
	}
}

func (c Card) addHover(scene *canvas.Scene) {
	if c.Hover == nil || !c.Hover.In(c.Card.Rows(), c.Card.Cols()) {
		return
	}
	center, view := centerOf(*c.Hover), scene.View
	switch _, risky := c.Card.Risk(*c.Hover); {
	case c.Card.Punched(*c.Hover):
		scene.Add(canvas.Circle{Center: center, Radius: holeRadius + 0.09, Stroke: pen(view, canvas.StockEdge, 0.04)})
	case risky:
		scene.Add(canvas.Circle{Center: center, Radius: holeRadius, Fill: canvas.Stock, Stroke: pen(view, badOnStock, 0.04)})
		addCross(scene, center, 0.12, pen(view, badOnStock, 0.07))
	default:
		scene.Add(canvas.Circle{Center: center, Radius: holeRadius, Fill: canvas.Stock, Stroke: pen(view, goodOnStock, 0.04)})
		addTick(scene, center, 0.15, pen(view, goodOnStock, 0.07))
	}
}
