package board

// This file has the things other than cards that are cut: a tray, and strips for measuring the kerf.

import (
	"slices"
	"strconv"

	"puzzlebench/canvas"
)

// A Piece is a flat shape to be cut out. Lengths are in millimetres, from the top-left corner of its outline.
type Piece struct {
	Outline []canvas.Point // clockwise
	// Texts, each centred on its place, and Marks are printed or engraved.
	Texts []canvas.Text
	Marks []canvas.Region
}

func (p Piece) size() (size canvas.Point) {
	for _, corner := range p.Outline {
		size = canvas.Pt(max(size.X, corner.X), max(size.Y, corner.Y))
	}
	return size
}

func rectangle(width, height float64) []canvas.Point {
	return []canvas.Point{{}, {X: width}, {X: width, Y: height}, {Y: height}}
}

// Tray returns a floor and some walls, which are glued one on another to hold that many of the cards in line. The
// walls fit the clipped corner and the notch, so a card goes in only one way. The front is open, for the tabs.
// It returns nil if the cards cannot be cut.
func (c Cutting) Tray(walls int) []Piece {
	const (
		thickness = 7    // of a wall, seen from above
		clearance = 0.15 // around a card
	)
	if len(c.Cards) == 0 || c.Validate() != nil {
		return nil
	}
	card := Card{Card: c.Cards[0].Card}
	body := c.bodyOf(card)
	width, height := body.W+2*thickness, body.H+thickness

	// An outline starts with its top edge, and the inside of a wall follows that backwards.
	around := grown(c.outlineOf(card), clearance)
	top := around[:slices.IndexFunc(around, func(p canvas.Point) bool { return p.Y > body.H/2 })]
	inside := append([]canvas.Point{{X: -clearance, Y: body.H}}, top...)
	inside = append(inside, canvas.Pt(body.W+clearance, body.H))
	outline := rectangle(width, height)[:3]
	for _, p := range slices.Backward(inside) {
		outline = append(outline, p.Add(canvas.Pt(thickness, thickness)))
	}
	outline = append(outline, canvas.Pt(0, height))

	text := func(words string, y float64) []canvas.Text {
		return []canvas.Text{{At: canvas.Pt(width/2, y), Text: words, Size: 3.6, Paint: canvas.Ink, MaxWidth: body.W}}
	}
	floor := Piece{Outline: rectangle(width, height), Texts: text("Glue the walls on, open side towards you", height/2)}
	pieces := []Piece{floor}
	for range min(walls, maxWalls) {
		pieces = append(pieces, Piece{Outline: outline, Texts: text("Push the cards against this wall", thickness/2)})
	}
	return pieces
}

const maxWalls = 20

// KerfStrips returns ten strips that are each 10 mm wide. If they are cut with no allowance for the kerf and pushed
// together, the row is ten kerfs short of 100 mm.
func KerfStrips() []Piece {
	const count, width, height = 10, 10, 20
	var strips []Piece
	for i := range count {
		number := canvas.Text{At: canvas.Pt(width/2, height/2), Text: strconv.Itoa(i + 1), Size: 5, Paint: canvas.Ink}
		strips = append(strips, Piece{Outline: rectangle(width, height), Texts: []canvas.Text{number}})
	}
	return strips
}
