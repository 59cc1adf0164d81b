package board

import (
	"cmp"
	"iter"
	"strconv"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
)

// Card is the picture of a punch card lying on a table, with its weak spots marked.
type Card struct {
	Card  punchcard.Card
	Label string       // printed on the tab, or else along the bottom
	Color canvas.Paint // of the tab or the label's band; the zero Paint for none
	// Hover is the cell under the pointer, which shows whether a punch there would be safe.
	Hover  *grid.Cell
	Cursor *grid.Cell
	// ToFill marks holes that are about to be filled.
	ToFill []grid.Cell

	// Ticks and Crosses are printed on the card, to be read through the holes of others.
	Ticks, Crosses []grid.Cell
	// Tab is where the label goes.
	Tab Tab
	// Note is a small second text. It goes in the bottom border if the label is on a tab. Otherwise it is shown only
	// on a card that is cut out, in the top border.
	Note string
	// Back is the lines that [Cutting.Backs] prints on the other side.
	Back []string
}

// A Tab stands out from the bottom edge of a card, in one of Count places from the left. In a stack of
// cards with their tabs in different places, every label shows. The zero Tab is none.
type Tab struct{ Place, Count int }

func (t Tab) exists() bool { return t.Place >= 0 && t.Place < t.Count }

// rect returns the tab's place under the body of a card, whose border is as wide as the tab is high.
func (t Tab) rect(body canvas.Rect, border float64) canvas.Rect {
	width := (body.W - border) / float64(t.Count)
	return canvas.Rect{X: body.X + border/2 + float64(t.Place)*width, Y: body.Max().Y, W: width, H: border}
}

// corners returns the tab's outline from right to left, or nil if there is no tab.
func (t Tab) corners(body canvas.Rect, border float64) []canvas.Point {
	if !t.exists() {
		return nil
	}
	tab := t.rect(body, border)
	slant := min(tab.H/4, tab.W/6)
	return []canvas.Point{
		canvas.Pt(tab.Max().X, tab.Y),
		canvas.Pt(tab.Max().X-slant, tab.Max().Y),
		canvas.Pt(tab.X+slant, tab.Max().Y),
		tab.Min(),
	}
}

const holeRadius = 0.34

// Each detail is drawn only if a cell is at least this many pixels wide.
const (
	minCardDetailScale = 8  // the dots of unpunched cells, cracks, and the shadows and glow of holes
	minWarningScale    = 14 // the exclamation mark in a weak hole
)

// The colours of marks on a card. They are fixed because a card is pale in both themes.
var (
	inkOnStock  = canvas.RGB(0x604818)
	badOnStock  = canvas.RGB(0xB72A1E)
	goodOnStock = canvas.RGB(0x1E6B35)
	white       = canvas.RGB(0xFFFFFF)
)

// smallHolePaint is the colour of a hole that is too small to show what lies under it.
var smallHolePaint = canvas.Shadow.Fade(0.8)

// Bounds implements [canvas.Picture].
func (c Card) Bounds() canvas.Rect { return c.rectWithTab().Inset(-c.margin() / 4) }

// Scene implements [canvas.Picture].
func (c Card) Scene(view canvas.View) canvas.Scene {
	scene := newScene(view)
	c.addStock(&scene)
	c.addLabel(&scene, c.cellsRect())
	c.addNote(&scene)
	c.addNumbers(&scene)
	c.addUnpunched(&scene)
	c.addMarks(&scene)

	faults := c.visibleFaults(view)
	addCracks(&scene, faults)
	c.addHoles(&scene, canvas.Backdrop)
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

// margin returns the width of the border around the cells. It grows with the card, to keep its numbers legible.
func (c Card) margin() float64 {
	longerSide := max(c.Card.Rows(), c.Card.Cols())
	return max(0.9, float64(longerSide)/16)
}

// cellsRect returns the area of the card without its margin.
func (c Card) cellsRect() canvas.Rect { return gridRect(c.Card.Rows(), c.Card.Cols()) }

// rect returns the area of the card with its margin.
func (c Card) rect() canvas.Rect { return c.cellsRect().Inset(-c.margin()) }

func (c Card) rectWithTab() canvas.Rect {
	rect := c.rect()
	if c.Tab.exists() {
		rect.H += c.margin()
	}
	return rect
}

func (c Card) hasColor() bool { return c.Color != canvas.Paint{} }

// The corners of a card, in widths of its margin.
const (
	cardBevel        = 0.7
	cardCornerRadius = 0.35
)

func (c Card) outline() []canvas.Point {
	tab := c.Tab.corners(c.rect(), c.margin())
	return cardOutline(c.rect(), cardBevel*c.margin(), cardCornerRadius*c.margin(), tab...)
}

// addStock draws the blank card and its shadow.
func (c Card) addStock(scene *canvas.Scene) {
	margin := c.margin()
	shadow := c.rect().Move(canvas.Pt(0.05, 0.1).Mul(margin))
	scene.Add(
		canvas.Polygon{Points: cardOutline(shadow, cardBevel*margin, 0.4*margin), Fill: canvas.Shadow.Fade(0.2)},
		canvas.Polygon{Points: c.outline(), Fill: canvas.Stock, Stroke: pen(scene.View, canvas.StockEdge, 0.02)},
	)
}

// labelBand returns the strip of the bottom margin that lies under the rectangle columns.
func (c Card) labelBand(columns canvas.Rect) canvas.Rect {
	margin := c.margin()
	return canvas.Rect{X: columns.X, Y: float64(c.Card.Rows()) + 0.15*margin, W: columns.W, H: 0.6 * margin}
}

// addTab colours the card's tab, which must exist, and prints the label on it.
func (c Card) addTab(scene *canvas.Scene) {
	tab := c.Tab.rect(c.rect(), c.margin())
	label := canvas.Text{At: tab.Center(), Text: c.Label, Size: 0.7 * tab.H, Bold: true, Paint: inkOnStock}
	label.MaxWidth = 0.65 * tab.W
	if c.hasColor() {
		scene.Add(polygon(c.Color, c.Tab.corners(c.rect(), c.margin())...))
		label.Paint = white
	}
	addMarkedText(scene, c.Tab.Place, label.Paint, label)
}

// addLabel prints the label on the tab, or else in the bottom margin under columns.
func (c Card) addLabel(scene *canvas.Scene, columns canvas.Rect) {
	if c.Tab.exists() {
		c.addTab(scene)
		return
	}
	if c.Label == "" {
		return
	}
	band := c.labelBand(columns)
	ink := inkOnStock
	if c.hasColor() {
		scene.Add(canvas.Box{Rect: band, Radius: band.H / 2, Fill: c.Color})
		ink = white
	}
	scene.Add(canvas.Text{
		At:       band.Center(),
		Text:     c.Label,
		Size:     0.42 * c.margin(),
		Bold:     true,
		Paint:    ink,
		MaxWidth: 0.9 * band.W,
	})
}

func (c Card) addNote(scene *canvas.Scene) {
	if c.Note != "" && c.Tab.exists() {
		band := c.labelBand(c.cellsRect())
		scene.Add(canvas.Text{At: band.Center(), Text: c.Note, Size: 0.42 * c.margin(), Paint: inkOnStock, MaxWidth: band.W})
	}
}

// addNumbers prints the rows' and columns' numbers, as many as have room.
func (c Card) addNumbers(scene *canvas.Scene) {
	const minTextPixels = 6
	margin := c.margin()
	size := 0.38 * margin
	if size*scene.View.Scale < minTextPixels {
		return
	}

	addNumber := func(n int, at canvas.Point) {
		scene.Add(canvas.Text{At: at, Text: strconv.Itoa(n), Size: size, Paint: inkOnStock})
	}
	step := c.numberStep(size)
	for col := 0; col < c.Card.Cols(); col += step {
		addNumber(col, canvas.Pt(float64(col)+0.5, -0.35*margin))
	}
	for row := 0; row < c.Card.Rows(); row += step {
		addNumber(row, canvas.Pt(-0.4*margin, float64(row)+0.5))
	}
}

// numberStep returns how many rows or columns apart to print numbers of the given size, so that they do not touch.
func (c Card) numberStep(size float64) int {
	room := 1.8 * size // for two digits
	if c.Card.Cols() > 100 {
		room = 2.4 * size // for three
	}
	for _, step := range [...]int{1, 2, 5, 10} {
		if float64(step) >= room {
			return step
		}
	}
	return 20
}

// cellsInView yields the cells of the card that a view shows, in reading order.
func (c Card) cellsInView(view canvas.View) iter.Seq[grid.Cell] {
	first, end := visibleCells(view, c.Card.Rows(), c.Card.Cols())
	return func(yield func(grid.Cell) bool) {
		for row := first.Row; row < end.Row; row++ {
			for col := first.Col; col < end.Col; col++ {
				if !yield(grid.Cell{Row: row, Col: col}) {
					return
				}
			}
		}
	}
}

// addUnpunched prints a dot in each cell that has no hole.
func (c Card) addUnpunched(scene *canvas.Scene) {
	if scene.View.Scale < minCardDetailScale {
		return
	}
	radius := max(0.05, scene.View.Pixel())
	for cell := range c.cellsInView(scene.View) {
		if !c.Card.Punched(cell) {
			scene.Add(canvas.Circle{Center: centerOf(cell), Radius: radius, Fill: canvas.StockEdge.Fade(0.55)})
		}
	}
}

// addMarks prints the ticks and crosses.
func (c Card) addMarks(scene *canvas.Scene) {
	for _, cell := range c.Ticks {
		addAnswer(scene, centerOf(cell), 2*holeRadius, true)
	}
	for _, cell := range c.Crosses {
		addAnswer(scene, centerOf(cell), 2*holeRadius, false)
	}
}

// addAnswer draws a tick or a cross that can be seen whole through a hole of the given diameter.
func addAnswer(scene *canvas.Scene, center canvas.Point, diameter float64, isTick bool) {
	if isTick {
		addTick(scene, center, 0.28*diameter, canvas.Stroke{Paint: goodOnStock, Width: 0.14 * diameter})
	} else {
		addCross(scene, center, 0.22*diameter, canvas.Stroke{Paint: badOnStock, Width: 0.14 * diameter})
	}
}

func (c Card) visibleFaults(view canvas.View) []punchcard.Fault {
	var faults []punchcard.Fault
	for cell := range c.cellsInView(view) {
		faults = append(faults, c.Card.FaultsAt(cell)...)
	}
	return faults
}

// addHoles draws the holes, filled with the paint of whatever lies under the card.
func (c Card) addHoles(scene *canvas.Scene, under canvas.Paint) {
	for _, hole := range c.Card.Holes() {
		if CellRect(hole).Overlaps(scene.View.Area) {
			addHole(scene, centerOf(hole), under)
		}
	}
}

// addHole shows what lies under the card, with the shadow of the cut edge on it.
func addHole(scene *canvas.Scene, center canvas.Point, under canvas.Paint) {
	if scene.View.Scale < minCardDetailScale {
		scene.Add(canvas.Circle{Center: center, Radius: 0.42, Fill: smallHolePaint})
		return
	}
	// The shadow is a crescent: the whole hole is shaded, and then most of it is painted again.
	scene.Add(
		canvas.Circle{Center: center, Radius: holeRadius, Fill: under},
		canvas.Circle{Center: center, Radius: holeRadius, Fill: canvas.Shadow.Fade(0.4)},
		canvas.Circle{Center: center.Add(canvas.Pt(0.025, 0.04)), Radius: holeRadius - 0.047, Fill: under},
		canvas.Circle{Center: center, Radius: holeRadius, Stroke: pen(scene.View, canvas.StockEdge, 0.02)},
	)
}

// addCracks joins holes that are too close with a jagged line.
func addCracks(scene *canvas.Scene, faults []punchcard.Fault) {
	if scene.View.Scale < minCardDetailScale {
		return
	}
	stroke := pen(scene.View, badOnStock, 0.05)
	for _, fault := range faults {
		for _, other := range fault.With {
			scene.Add(canvas.Line{Points: crackBetween(fault.Hole, other), Stroke: stroke})
		}
	}
}

// crackBetween returns a zigzag from one hole to another.
func crackBetween(a, b grid.Cell) []canvas.Point {
	// Both holes draw the crack, so they must agree on its shape. It starts at the first in reading order.
	if cmp.Or(a.Row-b.Row, a.Col-b.Col) > 0 {
		a, b = b, a
	}
	start := centerOf(a)
	step := centerOf(b).Sub(start)
	at := func(along, aside float64) canvas.Point {
		return start.Add(step.Mul(along)).Add(perpendicular(step).Mul(aside))
	}
	return []canvas.Point{at(0.22, 0), at(0.4, 0.05), at(0.5, -0.05), at(0.6, 0.05), at(0.78, 0)}
}

// addWarnings rings each hole that breaks a rule.
func addWarnings(scene *canvas.Scene, faults []punchcard.Fault) {
	stroke := pen(scene.View, badOnStock, 0.07)
	for _, fault := range faults {
		center := centerOf(fault.Hole)
		scene.Add(canvas.Circle{Center: center, Radius: holeRadius + 0.02, Stroke: stroke})
		if scene.View.Scale >= minWarningScale {
			scene.Add(canvas.Text{At: center, Text: "!", Size: 0.46, Bold: true, Paint: canvas.Bad})
		}
	}
}

// addHover rings the hole under the pointer, or shows whether a new hole there would be safe.
func (c Card) addHover(scene *canvas.Scene) {
	if c.Hover == nil || !c.Hover.In(c.Card.Rows(), c.Card.Cols()) {
		return
	}
	view := scene.View
	center := centerOf(*c.Hover)
	if c.Card.Punched(*c.Hover) {
		scene.Add(canvas.Circle{Center: center, Radius: holeRadius + 0.09, Stroke: pen(view, canvas.StockEdge, 0.04)})
		return
	}

	addRing := func(paint canvas.Paint) {
		scene.Add(canvas.Circle{Center: center, Radius: holeRadius, Fill: canvas.Stock, Stroke: pen(view, paint, 0.04)})
	}
	if _, risky := c.Card.Risk(*c.Hover); risky {
		addRing(badOnStock)
		addCross(scene, center, 0.12, pen(view, badOnStock, 0.07))
	} else {
		addRing(goodOnStock)
		addTick(scene, center, 0.15, pen(view, goodOnStock, 0.07))
	}
}
