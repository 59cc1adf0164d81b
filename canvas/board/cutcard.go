package board

// This file draws one card for cutting, upright and with its top-left corner at the origin: its holes, its edge, and
// the words and marks on it.

import (
	"cmp"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
)

func (c Cutting) centerOf(cell grid.Cell) canvas.Point {
	return centerOf(cell).Mul(c.Pitch).Add(canvas.Pt(c.border(), c.border()))
}

func (c Cutting) outlineOf(card Card) []canvas.Point {
	body, border := c.bodyOf(card), c.border()
	return cardOutline(body, 0.9*border, cardCornerRadius*border, card.Tab.corners(body, border)...)
}

// pieceOf returns a card without its holes.
func (c Cutting) pieceOf(card Card) Piece {
	body, border := c.bodyOf(card), c.border()
	piece := Piece{Outline: c.outlineOf(card)}
	label := canvas.Text{
		At:       canvas.Pt(body.W/2, body.H-0.55*border),
		Text:     card.Label,
		Size:     0.6 * border,
		Bold:     true,
		Paint:    cmp.Or(card.Color, canvas.Ink),
		MaxWidth: body.W - border,
	}
	note := label
	note.Text = card.Note
	note.Size = 0.45 * border
	note.Bold = false
	if card.Tab.exists() {
		var symbol canvas.Region
		label, symbol = onTab(card.Tab, card.Tab.rect(body, border), label)
		piece.Marks = append(piece.Marks, symbol)
	} else {
		note.At.Y = 0.55 * border
		note.MaxWidth = 0.4 * body.W // clear of the notch
	}

	piece.Texts = []canvas.Text{label}
	if card.Note != "" {
		piece.Texts = append(piece.Texts, note)
	}
	for _, cell := range card.Ticks {
		piece.Marks = append(piece.Marks, c.answerMark(cell, tickCorners, goodOnStock))
	}
	for _, cell := range card.Crosses {
		piece.Marks = append(piece.Marks, c.answerMark(cell, crossCorners, badOnStock))
	}
	return piece
}

// onTab puts a label on a tab, after the symbol of the tab's digit. Unless the tab is too narrow, a digit is at least
// 5 mm tall. It starts just clear of the cards that lie over it.
func onTab(tab Tab, place canvas.Rect, label canvas.Text) (canvas.Text, canvas.Region) {
	const leastSize, symbolWidth, symbolRoom = 7.4, 0.66, 0.95 // the last two are in ems
	label.Size = max(0.7*place.H, leastSize)
	label.MaxWidth = 0
	width := symbolRoom*label.Size + TextWidth(label)
	shrink := min(0.75*place.W/width, 1)
	label.Size *= shrink
	width *= shrink

	left := canvas.Pt(place.Center().X-width/2, place.Y+0.46*place.H)
	label.At = left.Add(canvas.Pt((width+symbolRoom*label.Size)/2, 0))
	symbol := DigitMark(tab.Place, left.Add(canvas.Pt(symbolWidth*label.Size/2, 0)), symbolWidth*label.Size, label.Paint)
	return label, canvas.Region{Contours: [][]canvas.Point{symbol.Points}, Fill: symbol.Fill}
}

// The outlines of a tick and a cross that can be seen whole through a hole of diameter 1.
var (
	tickCorners = []canvas.Point{
		{X: -0.23, Y: -0.02}, {X: -0.08, Y: 0.12}, {X: 0.23, Y: -0.25}, {X: 0.33, Y: -0.15}, {X: -0.08, Y: 0.32},
		{X: -0.33, Y: 0.08},
	}
	crossCorners = []canvas.Point{
		{Y: -0.1}, {X: 0.17, Y: -0.27}, {X: 0.27, Y: -0.17}, {X: 0.1}, {X: 0.27, Y: 0.17}, {X: 0.17, Y: 0.27},
		{Y: 0.1}, {X: -0.17, Y: 0.27}, {X: -0.27, Y: 0.17}, {X: -0.1}, {X: -0.27, Y: -0.17}, {X: -0.17, Y: -0.27},
	}
)

func (c Cutting) answerMark(cell grid.Cell, corners []canvas.Point, paint canvas.Paint) canvas.Region {
	contour := make([]canvas.Point, len(corners))
	for i, corner := range corners {
		contour[i] = c.centerOf(cell).Add(corner.Mul(c.Hole))
	}
	return canvas.Region{Contours: [][]canvas.Point{contour}, Fill: paint}
}

// backOf returns the lines on the back of a card, near its top so that they show in a file of cards.
func (c Cutting) backOf(card Card) []canvas.Text {
	body := c.bodyOf(card)
	size := body.W / 11
	var texts []canvas.Text
	for i, line := range card.Back {
		text := canvas.Text{Text: line, Size: size, Bold: true, Paint: canvas.Ink, MaxWidth: 0.8 * body.W}
		text.At = canvas.Pt(body.W/2, (1.8+1.4*float64(i))*size)
		texts = append(texts, text)
	}
	return texts
}
