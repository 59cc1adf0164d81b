package board

import (
	"fmt"
	"iter"
	"slices"

	"puzzlebench/canvas"
)

// A Paper is a sheet's width and height in millimetres.
type Paper canvas.Point

// The usual sheets.
var (
	A4     = Paper{210, 297}
	Letter = Paper{215.9, 279.4}
)

// page returns a blank sheet, as a scene in millimetres.
func (p Paper) page() canvas.Scene {
	return canvas.Scene{View: canvas.View{Area: canvas.Rect{W: p.X, H: p.Y}, Scale: canvas.PixelsPerMillimetre}, TrueSize: true}
}

// A Booklet is puzzles laid out for printing, with any answers at the back.
type Booklet struct {
	Title   string
	Rules   []string // a line each, at the top of the first page
	Paper   Paper
	PerPage int // 1, 2, 4 or 6
	Puzzles []Printed
	Answers []Printed
}

// Printed is a picture with the words over its left and right corners.
type Printed struct {
	Picture       canvas.Picture
	Heading, Note string
}

// CheckPerPage returns an error unless a booklet can have n puzzles to a page.
func CheckPerPage(n int) error {
	if !slices.Contains([]int{1, 2, 4, 6}, n) {
		return fmt.Errorf("a page takes 1, 2, 4 or 6 puzzles, not %d", n)
	}
	return nil
}

// Lengths on a page, in millimetres.
const (
	pageMargin    = 15
	gutter        = 9
	captionHeight = 6
	captionWidth  = 56 // at the least
	largestCell   = 17
)

// Pages yields the pages one at a time. Answers never share a page with puzzles, so they can be kept back.
func (b Booklet) Pages() iter.Seq[canvas.Scene] {
	return func(yield func(canvas.Scene) bool) {
		number := 0
		section := func(title string, rules []string, all []Printed, perPage int) bool {
			for some := range slices.Chunk(all, perPage) {
				if number++; !yield(b.page(title, rules, some, perPage, number)) {
					return false
				}
				rules = nil
			}
			return true
		}
		if section(b.Title, b.Rules, b.Puzzles, b.PerPage) {
			section("Answers", nil, b.Answers, b.answersPerPage())
		}
	}
}

// answersPerPage prints answers smaller than their puzzles, unless they would be hard to read.
func (b Booklet) answersPerPage() int {
	const mostCellsAcross = 22
	if slices.ContainsFunc(b.Answers, func(p Printed) bool { r := p.Picture.Bounds(); return max(r.W, r.H) > mostCellsAcross }) {
		return b.PerPage
	}
	return 6
}

func (b Booklet) page(title string, rules []string, pictures []Printed, perPage, number int) canvas.Scene {
	page := b.Paper.page()
	body := page.View.Area.Inset(pageMargin)
	page.Add(
		canvas.Text{At: canvas.Pt(body.X, body.Y+2), Text: title, Size: 5.5, Bold: true, Align: canvas.Start, Paint: canvas.Ink, MaxWidth: body.W},
		canvas.Text{At: canvas.Pt(body.Center().X, body.Max().Y+5), Text: fmt.Sprint(number), Size: 3, Paint: canvas.Muted})
	top := body.Y + 9
	for _, line := range rules {
		page.Add(canvas.Text{At: canvas.Pt(body.X, top), Text: line, Size: 3.1, Align: canvas.Start, Paint: canvas.Muted, MaxWidth: body.W})
		top += 4.5
	}
	cols := 1 + perPage/4
	rows := perPage / cols
	width := (body.W - float64(cols-1)*gutter) / float64(cols)
	height := (body.Max().Y - top - 2 - float64(rows-1)*gutter) / float64(rows)
	for i, p := range pictures {
		p.addTo(&page, canvas.Rect{X: body.X + float64(i%cols)*(width+gutter), Y: top + 2 + float64(i/cols)*(height+gutter), W: width, H: height})
	}
	return page
}

func (p Printed) addTo(page *canvas.Scene, slot canvas.Rect) {
	const dotsPerMillimetre = 8 // fine enough that no line is thickened to stay visible
	bounds := p.Picture.Bounds()
	cell := min(slot.W/bounds.W, (slot.H-captionHeight)/bounds.H, largestCell)
	frame := canvas.Rect{X: slot.Center().X - cell*bounds.W/2, Y: slot.Y + captionHeight, W: cell * bounds.W, H: cell * bounds.H}
	caption := canvas.Rect{X: frame.X + 0.15*cell, Y: slot.Y, W: frame.W - 0.3*cell, H: captionHeight}
	if caption.W < captionWidth {
		caption.X, caption.W = slot.Center().X-captionWidth/2, captionWidth
	}
	middle := caption.Center().Y
	page.Add(
		canvas.Text{At: canvas.Pt(caption.X, middle), Text: p.Heading, Size: 3.8, Bold: true, Align: canvas.Start, Paint: canvas.Ink, MaxWidth: 0.52 * caption.W},
		canvas.Text{At: canvas.Pt(caption.Max().X, middle), Text: p.Note, Size: 3.2, Align: canvas.End, Paint: canvas.Muted, MaxWidth: 0.45 * caption.W},
		p.Picture.Scene(canvas.View{Area: bounds, Scale: cell * dotsPerMillimetre}).Place(frame))
}
