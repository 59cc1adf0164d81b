package board

import (
	"unicode/utf8"

	"puzzlebench/canvas"
)

// This file draws one picture of a booklet, with the words and the code around it.

// Printed is a picture in a booklet, with Heading above its left corner and Note above its right corner. A nil
// Picture stands for [Nothing].
type Printed struct {
	Picture       canvas.Picture
	Heading, Note string
	// Credit is printed under the right corner. It may be empty.
	Credit string
	// Lines are printed under the picture, across its whole slot.
	Lines []string
	// Code, unless it is nil, is printed under the picture or beside it, whichever leaves the cells larger.
	Code *QRCode
}

// cellSide returns the side of the largest cells with which the picture, its words and its code fit in a slot.
func (p Printed) cellSide(slot canvas.Rect) float64 {
	side, _ := p.fit(slot)
	return side
}

// fit returns the side of the largest cells, and how much of the slot's width the code takes if it stands beside them.
func (p Printed) fit(slot canvas.Rect) (cellSide, codeWidth float64) {
	height := slot.H - captionHeight - float64(len(p.Lines))*noteLineHeight
	if p.Credit != "" {
		height -= creditHeight
	}
	bounds := orNothing(p.Picture).Bounds()
	sideIn := func(width, height float64) float64 { return min(width/bounds.W, height/bounds.H, maxCellSide) }
	if p.Code == nil {
		return sideIn(slot.W, height), 0
	}

	room := qrMargin + p.Code.side()
	under, beside := sideIn(slot.W, height-room), sideIn(slot.W-room, height)
	if beside > under {
		return beside, room
	}
	return under, 0
}

// placePicture draws a picture with its top left corner at a point, and returns the area that it takes.
func placePicture(page *canvas.Scene, picture canvas.Picture, corner canvas.Point, cellSide float64) canvas.Rect {
	const dotsPerMillimetre = 8 // fine enough that no line is thickened to stay visible
	bounds := picture.Bounds()
	frame := canvas.Rect{X: corner.X, Y: corner.Y, W: cellSide * bounds.W, H: cellSide * bounds.H}
	scene := picture.Scene(canvas.View{Area: bounds, Scale: cellSide * dotsPerMillimetre})
	page.Add(scene.Place(frame))
	return frame
}

// addTo draws the caption at the top of a slot, and the picture under it.
func (p Printed) addTo(page *canvas.Scene, slot canvas.Rect) {
	picture := orNothing(p.Picture)
	cellSide, codeWidth := p.fit(slot)
	left := slot.Center().X - (cellSide*picture.Bounds().W+codeWidth)/2
	frame := placePicture(page, picture, canvas.Pt(left, slot.Y+captionHeight), cellSide)

	indent := 0.15 * cellSide // about the margin within a picture's bounds
	caption := canvas.Rect{X: frame.X + indent, Y: slot.Y, W: frame.W + codeWidth - 2*indent, H: captionHeight}
	if caption.W < minCaptionWidth {
		caption.X = slot.Center().X - minCaptionWidth/2
		caption.W = minCaptionWidth
	}
	p.addCaption(page, caption)
	if p.Credit != "" {
		page.Add(canvas.Text{
			At:       canvas.Pt(caption.Max().X, frame.Max().Y+creditHeight/2),
			Text:     p.Credit,
			Size:     3,
			Align:    canvas.End,
			Paint:    canvas.Muted,
			MaxWidth: caption.W,
		})
	}

	for i, line := range p.Lines {
		at := canvas.Pt(slot.Center().X, frame.Max().Y+(float64(i)+0.5)*noteLineHeight)
		page.Add(canvas.Text{At: at, Text: line, Size: 3.2, Paint: canvas.Ink, MaxWidth: slot.W})
	}
	switch {
	case p.Code == nil:
	case codeWidth > 0:
		page.Add(p.Code.shape(canvas.Pt(frame.Max().X+qrMargin, frame.Y+indent)))
	default:
		page.Add(p.Code.shape(canvas.Pt(caption.X, frame.Max().Y+qrMargin)))
	}
}

// addCaption writes the heading and the note, giving each a share of the width in proportion to its length.
func (p Printed) addCaption(page *canvas.Scene, area canvas.Rect) {
	const boldWidth = 1.3 // how much wider a letter of the heading is than one of the note
	heading := boldWidth * float64(utf8.RuneCountInString(p.Heading)+1)
	note := float64(utf8.RuneCountInString(p.Note) + 1)
	letterWidth := 0.95 * area.W / (heading + note)

	middle := area.Center().Y
	page.Add(canvas.Text{
		At:       canvas.Pt(area.X, middle),
		Text:     p.Heading,
		Size:     3.8,
		Bold:     true,
		Align:    canvas.Start,
		Paint:    canvas.Ink,
		MaxWidth: heading * letterWidth,
	})
	page.Add(canvas.Text{
		At:       canvas.Pt(area.Max().X, middle),
		Text:     p.Note,
		Size:     3.2,
		Align:    canvas.End,
		Paint:    canvas.Muted,
		MaxWidth: note * letterWidth,
	})
}
