package board

// This file has the colour and the shape by which the cards of each digit of a code are known.

import (
	"math"

	"puzzlebench/canvas"
	"puzzlebench/canvas/internal/typeset"
)

var digitColors = [...]uint32{0x2F74C0, 0xC48A00, 0x8250B5, 0x2E8B57, 0xC8502E, 0x1E8A99, 0xB5478B}

// DigitPaint returns the colour of a deck's cards for a position: blue, yellow and purple, as in
// the board game, and then others.
func DigitPaint(position int) canvas.Paint {
	return canvas.RGB(digitColors[uint(position)%uint(len(digitColors))])
}

// digitShapes has a regular polygon for each of digitColors. Lengths are in widths of the mark.
var digitShapes = [len(digitColors)]struct {
	corners int
	start   float64 // the first corner's angle, in turns clockwise from three o'clock
	radius  float64
	drop    float64 // centres a shape that has a corner on only one of its ends
}{
	{corners: 3, start: -0.25, radius: 0.62, drop: 0.14},
	{corners: 4, start: 0.125, radius: 0.62},
	{corners: 32, radius: 0.5},
	{corners: 4, radius: 0.58},
	{corners: 3, start: 0.25, radius: 0.62, drop: -0.14},
	{corners: 5, start: -0.25, radius: 0.55, drop: 0.05},
	{corners: 6, radius: 0.55},
}

// DigitMark returns the shape that goes with [DigitPaint], for those who cannot see the colour: a triangle,
// a square and a disc, and then others.
func DigitMark(position int, center canvas.Point, width float64, paint canvas.Paint) canvas.Polygon {
	shape := digitShapes[uint(position)%uint(len(digitShapes))]
	center.Y += shape.drop * width
	mark := canvas.Polygon{Fill: paint}
	for corner := range shape.corners {
		turns := shape.start + float64(corner)/float64(shape.corners)
		mark.Points = append(mark.Points, center.Add(unitStep(2*math.Pi*turns).Mul(shape.radius*width)))
	}
	return mark
}

// TextWidth returns the width of a text at its full size, so that a mark can be put beside it.
func TextWidth(text canvas.Text) float64 { return typeset.Set(text.Text, text.Bold).Width * text.Size }

// addMarkedText draws a digit's mark and then a text. Together they are centred on the text's place, and keep
// within its MaxWidth, which must be set.
func addMarkedText(scene *canvas.Scene, position int, markPaint canvas.Paint, text canvas.Text) {
	const markWidth, markRoom = 0.75, 1.05 // in ems
	width := markRoom*text.Size + TextWidth(text)
	if width > text.MaxWidth {
		text.Size *= text.MaxWidth / width
		width = text.MaxWidth
	}
	left := text.At.X - width/2
	mark := DigitMark(position, canvas.Pt(left+markWidth*text.Size/2, text.At.Y), markWidth*text.Size, markPaint)
	text.At.X = left + markRoom*text.Size
	text.Align = canvas.Start
	scene.Add(mark, text)
}
