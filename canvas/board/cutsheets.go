package board

// This file lays cards out in rows and columns, on a cutter's bed or on paper.

import (
	"fmt"
	"iter"
	"math"
	"slices"

	"puzzlebench/canvas"
)

// The names of the groups of [Cutting.Sheets], in the order in which they come and should be cut.
const (
	EngravingLayer = "engraving" // black
	HolesLayer     = "holes"     // red
	OutlinesLayer  = "outlines"  // blue
)

// hairline is a thousandth of an inch, the width that laser drivers take as a path to follow.
const hairline = 0.0254

var (
	blackHairline = canvas.Stroke{Paint: canvas.RGB(0x000000), Width: hairline}
	redHairline   = canvas.Stroke{Paint: canvas.RGB(0xFF0000), Width: hairline}
	blueHairline  = canvas.Stroke{Paint: canvas.RGB(0x0000FF), Width: hairline}
	// handStroke is wide enough to follow by hand.
	handStroke = canvas.Stroke{Paint: canvas.Ink, Width: 0.15}
)

// A sheetLayout is the places for cards on each sheet.
type sheetLayout struct {
	paper      Paper
	first      canvas.Point // the top-left corner of the first place
	spacing    canvas.Point // from one place to the next, across and down
	cols, rows int
	turned     bool
}

func (l sheetLayout) capacity() int { return l.cols * l.rows }

// spacing returns the step from one upright card to the next, across and down.
func (c Cutting) spacing() canvas.Point { return c.CardSize().Add(canvas.Pt(cardGap, cardGap)) }

// fill returns the layout with as many places as fit within a margin.
func fill(paper Paper, spacing canvas.Point, margin float64) sheetLayout {
	along := func(side, step float64) int {
		const limit = 1 << 15             // keeps rows times columns from overflowing
		room := side - 2*margin + cardGap // the last card needs no gap after it
		return min(max(int(room/step+1e-9), 0), limit)
	}
	return sheetLayout{
		paper:   paper,
		first:   canvas.Pt(margin, margin),
		spacing: spacing,
		cols:    along(paper.X, spacing.X),
		rows:    along(paper.Y, spacing.Y),
	}
}

// bedLayout turns the cards only if that saves a sheet.
func (c Cutting) bedLayout() sheetLayout {
	spacing := c.spacing()
	upright := fill(c.Bed, spacing, cardGap)
	turned := fill(c.Bed, canvas.Pt(spacing.Y, spacing.X), cardGap)
	turned.turned = true

	sheets := func(l sheetLayout) float64 { return math.Ceil(float64(len(c.Cards)) / float64(l.capacity())) }
	if sheets(turned) < sheets(upright) {
		return turned
	}
	return upright
}

// squareLayout returns one sheet that holds all the cards, and is about square.
func (c Cutting) squareLayout() (sheetLayout, error) {
	count := len(c.Cards)
	if count == 0 {
		return sheetLayout{}, errNoCards
	}
	spacing := c.spacing()
	cols := int(math.Ceil(math.Sqrt(float64(count) * spacing.Y / spacing.X)))
	cols = min(max(cols, 1), count)
	rows := (count + cols - 1) / cols

	paper := Paper{X: float64(cols)*spacing.X + cardGap, Y: float64(rows)*spacing.Y + cardGap}
	layout := sheetLayout{paper: paper, first: canvas.Pt(cardGap, cardGap), spacing: spacing, cols: cols, rows: rows}
	return layout, checkSheet(paper)
}

// place puts the cards of one sheet in their places, in reading order.
func (c Cutting) place(cards []Card, l sheetLayout) []placedCard {
	placed := make([]placedCard, len(cards))
	for i, card := range cards {
		offset := canvas.Pt(float64(i%l.cols)*l.spacing.X, float64(i/l.cols)*l.spacing.Y)
		placed[i] = placedCard{Card: card, cutting: c, corner: l.first.Add(offset), turned: l.turned}
	}
	return placed
}

// A drawFunc returns some of a card's shapes.
type drawFunc func(placedCard) []canvas.Shape

func groupOf(name string, cards []placedCard, draw drawFunc) canvas.Group {
	group := canvas.Group{Name: name}
	for _, card := range cards {
		group.Shapes = append(group.Shapes, draw(card)...)
	}
	return group
}

// deferred returns a drawFunc whose shapes are made only as they are written. Large cards can have
// millions of holes between them.
func deferred(draw func(placedCard, canvas.Stroke) []canvas.Shape, stroke canvas.Stroke) drawFunc {
	return func(card placedCard) []canvas.Shape {
		return []canvas.Shape{canvas.Deferred(func() []canvas.Shape { return draw(card, stroke) })}
	}
}

// Sheets returns the cards on as many sheets of the bed's size as it takes, for a cutter. Each has three groups
// of hairlines, [EngravingLayer], [HolesLayer] and [OutlinesLayer], with a [canvas.Deferred] for each card.
// Those hold only circles, lines and polygons, for labels are outlines too.
func (c Cutting) Sheets() ([]canvas.Scene, error) {
	layout, err := c.sheetsLayout()
	if err != nil {
		return nil, err
	}
	var sheets []canvas.Scene
	for cards := range slices.Chunk(c.Cards, layout.capacity()) {
		placed := c.place(cards, layout)
		sheet := layout.paper.blankPage()
		sheet.Add(
			groupOf(EngravingLayer, placed, deferred(placedCard.engraving, blackHairline)),
			groupOf(HolesLayer, placed, deferred(placedCard.holes, redHairline)),
			groupOf(OutlinesLayer, placed, deferred(placedCard.edge, blueHairline)))
		sheets = append(sheets, sheet)
	}
	return sheets, nil
}

func (c Cutting) sheetsLayout() (sheetLayout, error) {
	if err := c.Validate(); err != nil {
		return sheetLayout{}, err
	}
	if c.Bed == (Paper{}) {
		return c.squareLayout()
	}
	return c.bedLayout(), nil
}

// Sheet returns all the cards on one sheet, whatever the bed: red hairlines in a group named "cut", and
// the words as live text in one named "labels". It fails if there are no cards, or the sheet is too large.
// [Cutting.Sheets] suits most cutters better.
func (c Cutting) Sheet() (canvas.Scene, error) {
	layout, err := c.squareLayout()
	if err != nil {
		return canvas.Scene{}, err
	}
	return c.page(c.Cards, layout, redHairline), nil
}

func (c Cutting) page(cards []Card, layout sheetLayout, stroke canvas.Stroke) canvas.Scene {
	cut := func(card placedCard) []canvas.Shape { return card.cuts(stroke) }
	placed := c.place(cards, layout)
	page := layout.paper.blankPage()
	page.Add(groupOf("labels", placed, placedCard.printing), groupOf("cut", placed, cut))
	return page
}

// Pages yields the cards on as many sheets of paper as it takes, with lines that can be followed by hand.
// A card is never shrunk: if it does not fit the paper, the page grows.
func (c Cutting) Pages(paper Paper) iter.Seq[canvas.Scene] {
	smallest := c.smallestPaper()
	paper = Paper{X: max(paper.X, smallest.X), Y: max(paper.Y, smallest.Y)}

	layout := fill(paper, c.spacing(), sheetMargin)
	layout.cols = max(layout.cols, 1)
	layout.rows = max(layout.rows, 1)
	layout.first.X = (paper.X - float64(layout.cols)*layout.spacing.X + cardGap) / 2 // centres the columns

	size := c.CardSize()
	note := fmt.Sprintf("Print at 100%%. Each card should measure %.4g × %.4g mm, with cells %g mm apart.",
		size.X, size.Y, c.Pitch)

	return func(yield func(canvas.Scene) bool) {
		for cards := range slices.Chunk(c.Cards, layout.capacity()) {
			page := c.page(cards, layout, handStroke)
			page.Add(canvas.Text{At: canvas.Pt(paper.X/2, paper.Y-7), Text: note, Size: 2.6, Paint: canvas.Muted})
			if !yield(page) {
				return
			}
		}
	}
}
