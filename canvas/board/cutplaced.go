package board

// This file draws a card or a piece at its place on a sheet.

import "puzzlebench/canvas"

// A placed is one of a cutting's cards or pieces at its place on a sheet.
type placed struct {
	cutting *Cutting
	index   int          // among the cards, and then the pieces
	corner  canvas.Point // the top-left corner of its place on the sheet
	turned  bool         // by a quarter turn clockwise
}

// card returns the zero Card for a piece.
func (p placed) card() Card {
	if p.index < len(p.cutting.Cards) {
		return p.cutting.Cards[p.index]
	}
	return Card{}
}

func (p placed) piece() Piece {
	if cards := len(p.cutting.Cards); p.index >= cards {
		return p.cutting.Pieces[p.index-cards]
	}
	return p.cutting.pieceOf(p.card())
}

// onSheet returns where some points lie on the sheet. They are measured from the top-left corner of the upright piece.
func (p placed) onSheet(points ...canvas.Point) []canvas.Point {
	height := p.cutting.sizeAt(p.index).Y
	moved := make([]canvas.Point, len(points))
	for i, point := range points {
		if p.turned {
			point = canvas.Pt(height-point.Y, point.X)
		}
		moved[i] = p.corner.Add(point)
	}
	return moved
}

func (p placed) regionOnSheet(region canvas.Region, paint canvas.Paint) canvas.Region {
	moved := canvas.Region{Fill: paint}
	for _, contour := range region.Contours {
		moved.Contours = append(moved.Contours, p.onSheet(contour...))
	}
	return moved
}

func (p placed) holes(stroke canvas.Stroke) []canvas.Shape {
	var centers []canvas.Point
	for _, hole := range p.card().Card.Holes() {
		centers = append(centers, p.cutting.centerOf(hole))
	}
	var shapes []canvas.Shape
	for _, center := range p.onSheet(centers...) {
		shapes = append(shapes, canvas.Circle{Center: center, Radius: (p.cutting.Hole - p.cutting.Kerf) / 2, Stroke: stroke})
	}
	return shapes
}

func (p placed) edge(stroke canvas.Stroke) []canvas.Shape {
	outline := grown(p.piece().Outline, p.cutting.Kerf/2)
	return []canvas.Shape{canvas.Polygon{Points: p.onSheet(outline...), Stroke: stroke}}
}

// handCuts returns the holes and the edge, in lines that are wide enough to cut along by hand.
func (p placed) handCuts() []canvas.Shape { return append(p.holes(handStroke), p.edge(handStroke)...) }

// printing returns the words and marks for a printer. The words stay text, so the piece must not be turned.
func (p placed) printing() []canvas.Shape {
	piece := p.piece()
	shapes := p.textsOnSheet(piece.Texts)
	for _, mark := range piece.Marks {
		shapes = append(shapes, p.regionOnSheet(mark, mark.Fill))
	}
	return shapes
}

func (p placed) textsOnSheet(texts []canvas.Text) []canvas.Shape {
	var shapes []canvas.Shape
	for _, text := range texts {
		text.At = p.onSheet(text.At)[0]
		shapes = append(shapes, text)
	}
	return shapes
}

// engraving returns the words and marks for a cutter. They are all filled outlines, because a cutter may cut along a
// line.
func (p placed) engraving(paint canvas.Paint) []canvas.Shape {
	piece := p.piece()
	var shapes []canvas.Shape
	for _, text := range piece.Texts {
		for _, glyph := range glyphsOf(text) {
			shapes = append(shapes, p.regionOnSheet(glyph, paint))
		}
	}
	for _, mark := range piece.Marks {
		shapes = append(shapes, p.regionOnSheet(mark, paint))
	}
	return shapes
}
