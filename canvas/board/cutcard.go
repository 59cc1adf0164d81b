package board

// This file draws one card for cutting: its holes, its edge, and the words and marks on it.

import (
	"cmp"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
)

// A placedCard is a card of a cutting at its place on a sheet.
type placedCard struct {
	Card
	cutting Cutting
	corner  canvas.Point // the top-left corner of its place on the sheet
	turned  bool         // by a quarter turn clockwise
}

// onSheet returns where a point of the card lies on the sheet. The point is measured from the
// top-left corner of the upright card.
func (p placedCard) onSheet(point canvas.Point) canvas.Point {
	if p.turned {
		point = canvas.Pt(p.cutting.sizeOf(p.Card).Y-point.Y, point.X)
	}
	return p.corner.Add(point)
}

func (p placedCard) allOnSheet(points []canvas.Point) []canvas.Point {
	moved := make([]canvas.Point, len(points))
	for i, point := range points {
		moved[i] = p.onSheet(point)
	}
	return moved
}

func (p placedCard) centerOf(cell grid.Cell) canvas.Point {
	border := p.cutting.border()
	return centerOf(cell).Mul(p.cutting.Pitch).Add(canvas.Pt(border, border))
}

func (p placedCard) holes(stroke canvas.Stroke) []canvas.Shape {
	radius := (p.cutting.Hole - p.cutting.Kerf) / 2
	var shapes []canvas.Shape
	for _, hole := range p.Card.Card.Holes() {
		shapes = append(shapes, canvas.Circle{Center: p.onSheet(p.centerOf(hole)), Radius: radius, Stroke: stroke})
	}
	return shapes
}

func (p placedCard) outline() []canvas.Point {
	body := p.cutting.bodyOf(p.Card)
	border := p.cutting.border()
	outline := cardOutline(body, 0.9*border, cardCornerRadius*border, p.Tab.corners(body, border)...)
	return p.allOnSheet(grown(outline, p.cutting.Kerf/2))
}

func (p placedCard) edge(stroke canvas.Stroke) []canvas.Shape {
	return []canvas.Shape{canvas.Polygon{Points: p.outline(), Stroke: stroke}}
}

// handCuts returns the holes and the edge, in lines that are wide enough to cut along by hand.
func (p placedCard) handCuts() []canvas.Shape {
	return append(p.holes(handStroke), p.edge(handStroke)...)
}

// texts returns the words on the upright card: its label, and perhaps its note.
func (p placedCard) texts() []canvas.Text {
	body := p.cutting.bodyOf(p.Card)
	border := p.cutting.border()
	inBorder := canvas.Text{
		At:       canvas.Pt(body.W/2, body.H-0.55*border),
		Text:     p.Label,
		Size:     0.6 * border,
		Bold:     true,
		Paint:    cmp.Or(p.Color, canvas.Ink),
		MaxWidth: body.W - border,
	}
	label, note := inBorder, inBorder
	note.Text = p.Note
	note.Size = 0.45 * border
	note.Bold = false
	if p.Tab.exists() {
		tab := p.Tab.rect(body, border)
		label.At = tab.Center()
		label.Size = 0.7 * border
		label.MaxWidth = 0.65 * tab.W
	} else {
		note.At.Y = 0.55 * border
		note.MaxWidth = 0.4 * body.W // clear of the notch
	}
	if p.Note == "" {
		return []canvas.Text{label}
	}
	return []canvas.Text{label, note}
}

// marks returns the ticks and crosses.
func (p placedCard) marks() []canvas.Line {
	var upright canvas.Scene
	for _, cell := range p.Ticks {
		addAnswer(&upright, p.centerOf(cell), p.cutting.Hole, true)
	}
	for _, cell := range p.Crosses {
		addAnswer(&upright, p.centerOf(cell), p.cutting.Hole, false)
	}
	var lines []canvas.Line
	for _, shape := range upright.Shapes {
		mark := shape.(canvas.Line) // addAnswer draws nothing else
		lines = append(lines, line(mark.Stroke, p.allOnSheet(mark.Points)...))
	}
	return lines
}

// printing returns the words and marks for a printer. The words stay text, so the card must not be turned.
func (p placedCard) printing() []canvas.Shape {
	var shapes []canvas.Shape
	for _, text := range p.texts() {
		text.At = p.onSheet(text.At)
		shapes = append(shapes, text)
	}
	for _, mark := range p.marks() {
		shapes = append(shapes, mark)
	}
	return shapes
}

// engraving returns the words and marks for a cutter. The words are filled outlines, and nothing is a hairline,
// because a cutter would cut along a hairline.
func (p placedCard) engraving(paint canvas.Paint) []canvas.Shape {
	var shapes []canvas.Shape
	for _, text := range p.texts() {
		text.Paint = paint
		for _, glyph := range glyphsOf(text) {
			for i, contour := range glyph.Contours {
				glyph.Contours[i] = p.allOnSheet(contour)
			}
			shapes = append(shapes, glyph)
		}
	}
	for _, mark := range p.marks() {
		mark.Stroke.Paint = paint
		shapes = append(shapes, mark)
	}
	return shapes
}
