package board

// This file lays cards out in rows and columns, on a cutter's bed or on paper.

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"puzzlebench/canvas"
)

// The names of the groups of [Cutting.Sheets], in the order in which they come and should be cut.
const (
	EngravingLayer = "engraving"
	HolesLayer     = "holes"
	OutlinesLayer  = "outlines"
)

// hairline is a thousandth of an inch, the width that laser drivers take as a path to follow.
const hairline = 0.0254

// handStroke is wide enough to follow by hand.
var handStroke = canvas.Stroke{Paint: canvas.Ink, Width: 0.15}

func hairlineOf(paint canvas.Paint) canvas.Stroke {
	return canvas.Stroke{Paint: paint, Width: hairline}
}

// A sheetLayout says where the cards go on each sheet.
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

// fill returns the layout with as many cards as fit on the paper, within a margin.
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

// bedLayout returns the layout for a cutter's bed. It turns the cards sideways only if that saves a sheet.
func (c Cutting) bedLayout() sheetLayout {
	spacing := c.spacing()
	upright := fill(c.Bed, spacing, cardGap)
	turned := fill(c.Bed, canvas.Pt(spacing.Y, spacing.X), cardGap)
	turned.turned = true

	sheets := func(l sheetLayout) float64 { return math.Ceil(float64(c.count()) / float64(l.capacity())) }
	if sheets(turned) < sheets(upright) {
		return turned
	}
	return upright
}

// squareLayout returns one roughly square sheet that holds all the cards. There must be at least one card.
func (c Cutting) squareLayout() (sheetLayout, error) {
	count := c.count()
	spacing := c.spacing()
	cols := int(math.Ceil(math.Sqrt(float64(count) * spacing.Y / spacing.X)))
	cols = min(max(cols, 1), count)
	rows := (count + cols - 1) / cols

	paper := Paper{X: float64(cols)*spacing.X + cardGap, Y: float64(rows)*spacing.Y + cardGap}
	layout := sheetLayout{paper: paper, first: canvas.Pt(cardGap, cardGap), spacing: spacing, cols: cols, rows: rows}
	return layout, checkSheet(paper)
}

// place returns the cards of each sheet in their places, in reading order.
func (c Cutting) place(l sheetLayout) iter.Seq[[]placed] {
	all := make([]placed, c.count())
	for index := range all {
		i := index % l.capacity()
		offset := canvas.Pt(float64(i%l.cols)*l.spacing.X, float64(i/l.cols)*l.spacing.Y)
		all[index] = placed{cutting: &c, index: index, corner: l.first.Add(offset), turned: l.turned}
	}
	return slices.Chunk(all, l.capacity())
}

// A drawFunc returns some of a card's shapes.
type drawFunc func(placed) []canvas.Shape

func groupOf(name string, cards []placed, draw drawFunc) canvas.Group {
	group := canvas.Group{Name: name}
	for _, card := range cards {
		group.Shapes = append(group.Shapes, draw(card)...)
	}
	return group
}

// deferred returns a drawFunc whose shapes are made only as they are written. Large cards can have
// millions of holes between them.
func deferred[Style canvas.Stroke | canvas.Paint](draw func(placed, Style) []canvas.Shape, style Style) drawFunc {
	return func(card placed) []canvas.Shape {
		return []canvas.Shape{canvas.Deferred(func() []canvas.Shape { return draw(card, style) })}
	}
}

// Sheets lays the cards out for a cutter, on as many sheets of the bed's size as they need.
//
// Each sheet has three groups, [EngravingLayer], [HolesLayer] and [OutlinesLayer], with a [canvas.Deferred] for
// each card. The lines to cut are circles and polygons drawn in hairlines. Words are filled regions, including the
// sheet's title below the cards.
func (c Cutting) Sheets() ([]canvas.Scene, error) {
	layout, err := c.sheetsLayout()
	if err != nil {
		return nil, err
	}
	colors := cmp.Or(c.Colors, SafeColors())
	var sheets []canvas.Scene
	for cards := range c.place(layout) {
		sheet := layout.paper.blankPage()
		sheet.Title = c.title(len(sheets)+1, layout)
		engraving := groupOf(EngravingLayer, cards, deferred(placed.engraving, colors.Engraving))
		engraving.Shapes = append(engraving.Shapes, layout.caption(sheet.Title, len(cards), colors.Engraving))
		sheet.Add(
			engraving,
			groupOf(HolesLayer, cards, deferred(placed.holes, hairlineOf(colors.Holes))),
			groupOf(OutlinesLayer, cards, deferred(placed.edge, hairlineOf(colors.Outlines))))
		sheets = append(sheets, sheet)
	}
	return sheets, nil
}

// title returns a sheet's title, such as "Deck KTBMW, sheet 2 of 3". It is "" if there is one sheet and no name.
func (c Cutting) title(number int, layout sheetLayout) string {
	count := (c.count() + layout.capacity() - 1) / layout.capacity()
	switch {
	case c.Name != "":
		return fmt.Sprintf("%s, sheet %d of %d", c.Name, number, count)
	case count > 1:
		return fmt.Sprintf("Sheet %d of %d", number, count)
	}
	return ""
}

// caption engraves a text in the spare material below a sheet's cards, as large as there is room for.
func (l sheetLayout) caption(text string, cards int, paint canvas.Paint) canvas.Deferred {
	const roomWanted = 8
	rows := (cards + l.cols - 1) / l.cols
	top := l.first.Y + float64(rows)*l.spacing.Y - cardGap
	room := min(l.paper.Y-top, roomWanted)
	caption := canvas.Text{
		At:       canvas.Pt(l.paper.X/2, top+0.55*room),
		Text:     text,
		Size:     0.6 * room,
		Paint:    paint,
		MaxWidth: l.paper.X - 2*cardGap,
	}
	return func() []canvas.Shape {
		var shapes []canvas.Shape
		for _, glyph := range glyphsOf(caption) {
			shapes = append(shapes, glyph)
		}
		return shapes
	}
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

// pageLayout returns the layout for paper, with the columns centred. If a card does not fit, the paper grows.
func (c Cutting) pageLayout(paper Paper) sheetLayout {
	smallest := c.smallestPaper()
	paper = Paper{X: max(paper.X, smallest.X), Y: max(paper.Y, smallest.Y)}

	layout := fill(paper, c.spacing(), sheetMargin)
	layout.cols = max(layout.cols, 1)
	layout.rows = max(layout.rows, 1)
	layout.first.X = (paper.X - float64(layout.cols)*layout.spacing.X + cardGap) / 2
	return layout
}

// HasBacks reports whether any card has something on its other side.
func (c Cutting) HasBacks() bool {
	return slices.ContainsFunc(c.Cards, func(card Card) bool { return len(card.Back) > 0 })
}

// Backs yields the other side of each of [Cutting.Pages], for paper that is turned over from left to right.
func (c Cutting) Backs(paper Paper) iter.Seq[canvas.Scene] {
	layout := c.pageLayout(paper)
	return func(yield func(canvas.Scene) bool) {
		for cards := range c.place(layout) {
			page := layout.paper.blankPage()
			for _, card := range cards {
				card.corner.X = layout.paper.X - card.corner.X - c.sizeAt(card.index).X
				page.Add(card.textsOnSheet(c.backOf(card.card()))...)
			}
			if !yield(page) {
				return
			}
		}
	}
}

// Pages yields the cards on as many sheets of paper as it takes, with lines that can be followed by hand.
// A card is never shrunk: if it does not fit the paper, the page grows.
func (c Cutting) Pages(paper Paper) iter.Seq[canvas.Scene] {
	layout := c.pageLayout(paper)
	paper = layout.paper
	size := c.CardSize()
	note := fmt.Sprintf("Print at 100%%. Each card should measure %.4g × %.4g mm, with cells %g mm apart.",
		size.X, size.Y, c.Pitch)
	if c.HasBacks() {
		note += " Print on both sides, flipping on the long edge."
	}

	return func(yield func(canvas.Scene) bool) {
		number := 0
		for cards := range c.place(layout) {
			number++
			page := paper.blankPage()
			page.Add(groupOf("labels", cards, placed.printing), groupOf("cut", cards, placed.handCuts))
			page.Add(canvas.Text{
				At:       canvas.Pt(paper.X/2, paper.Y-7),
				Text:     strings.TrimPrefix(c.title(number, layout)+". "+note, ". "),
				Size:     2.6,
				Paint:    canvas.Muted,
				MaxWidth: paper.X - sheetMargin,
			})
			if !yield(page) {
				return
			}
		}
	}
}
