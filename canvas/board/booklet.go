package board

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"puzzlebench/canvas"
)

// A Booklet is puzzles laid out for printing, with any answers at the back.
type Booklet struct {
	Title string
	Rules []string // a line each, at the top of the first page
	Paper Paper
	// Cover, unless it is nil, is the first page. Examples follow it, each on a page of its own.
	Cover    *Cover
	Examples []WorkedExample
	PerPage  int // 1, 2, 4 or 6; less than 1 means 1. Large puzzles get fewer to a page.
	Puzzles  []Printed
	Answers  []Printed
}

// A Cover has the booklet's title over a picture, and a line for the solver's name.
type Cover struct {
	Subtitle string
	Picture  canvas.Picture
}

// A WorkedExample is up to six pictures that show how to solve a puzzle.
type WorkedExample struct {
	Title string
	Rules []string // a line each, under the title
	Steps []Printed
}

// CheckPerPage returns an error unless a booklet can have n puzzles to a page.
func CheckPerPage(n int) error {
	if !slices.Contains([]int{1, 2, 4, 6}, n) {
		return fmt.Errorf("a page takes 1, 2, 4 or 6 puzzles, not %d", n)
	}
	return nil
}

// MinCellSide is the side, in millimetres, of the smallest cell that is fit to write in. A booklet
// goes below it only for a picture that is too large for a whole page.
const MinCellSide = 5

// Lengths on a page, in millimetres.
const (
	pageMargin      = 15
	titleHeight     = 9
	ruleLineHeight  = 4.5
	gapUnderRules   = 2
	gutter          = 9 // between pictures
	captionHeight   = 6
	creditHeight    = 4
	noteLineHeight  = 4
	minCaptionWidth = 56
	maxCellSide     = 17
)

// A BookletPage is one page of a [Booklet], laid out but not yet drawn.
type BookletPage struct {
	paper    Paper
	number   int
	title    string
	rules    []string
	pictures []Printed
	cover    *Cover
	isFront  bool // the page comes before the puzzles
	slots    int  // how many pictures a full page has
}

// Layout divides the puzzles and then the answers into pages, keeping their order. Answers never share a
// page with puzzles, so a teacher can keep them back. To draw a page, call [BookletPage.Draw].
func (b Booklet) Layout() []BookletPage {
	const answersPerPage, stepsPerPage = 6, 6
	var front []BookletPage
	if b.Cover != nil {
		front = append(front, BookletPage{paper: b.Paper, title: b.Title, cover: b.Cover, isFront: true})
	}
	for _, example := range b.Examples {
		page := BookletPage{paper: b.Paper, title: example.Title, rules: example.Rules, slots: stepsPerPage, isFront: true}
		front = append(front, paginate(page, example.Steps)...)
	}
	puzzles := paginate(BookletPage{paper: b.Paper, title: b.Title, rules: b.Rules, slots: max(b.PerPage, 1)}, b.Puzzles)
	answers := paginate(BookletPage{paper: b.Paper, title: "Answers", slots: answersPerPage}, b.Answers)

	pages := slices.Concat(front, puzzles, answers)
	for i := range pages {
		pages[i].number = i + 1
	}
	return pages
}

// paginate fills copies of an empty page with pictures. Only the first page has the rules. A picture loses its QR code
// if that would make its cells too small even on a page of its own.
func paginate(empty BookletPage, pictures []Printed) []BookletPage {
	var pages []BookletPage
	for len(pictures) > 0 {
		page := empty.filled(pictures)
		if len(page.pictures) == 0 {
			page = empty.withSingle(pictures[0])
		}
		if pictures[0].Code != nil && page.isCramped() {
			withoutCode := pictures[0]
			withoutCode.Code = nil
			page = empty.withSingle(withoutCode)
		}
		pages = append(pages, page)
		pictures = pictures[len(page.pictures):]
		empty.rules = nil
	}
	return pages
}

// filled returns a copy of an empty page, holding as many of the first pictures as fit with cells of at least
// [MinCellSide]. It uses fewer and larger slots if more pictures fit that way, or if as many then fill
// a page that is not the last.
func (p BookletPage) filled(pictures []Printed) BookletPage {
	best := p
	for _, slots := range []int{p.slots, 4, 2, 1} {
		trial := p
		trial.slots = min(slots, p.slots)
		slot := trial.slot(0)

		count := 0
		for count < min(trial.slots, len(pictures)) && pictures[count].cellSide(slot) >= MinCellSide {
			count++
		}
		isFullerPage := count == len(best.pictures) && count == trial.slots && count < len(pictures)
		if count > len(best.pictures) || isFullerPage {
			best = trial
			best.pictures = pictures[:count]
		}
	}
	return best
}

// withSingle returns a copy of an empty page, holding one picture that is too large for filled. The paper is turned
// if that makes the cells larger. If the picture would be larger on a page without the rules, withSingle returns
// the page with only the rules, and the picture goes on the next.
func (p BookletPage) withSingle(picture Printed) BookletPage {
	sideOn := func(page BookletPage) float64 { return picture.cellSide(page.slot(0)) }
	page := p
	page.slots = 1
	page.pictures = []Printed{picture}

	turned := page
	turned.paper = p.paper.turned()
	if sideOn(turned) > sideOn(page) {
		page = turned
	}

	if len(p.rules) > 0 && sideOn(page) < MinCellSide {
		next := p
		next.rules = nil
		if sideOn(next.withSingle(picture)) > sideOn(page) {
			return p
		}
	}
	return page
}

func (p BookletPage) isCramped() bool {
	return slices.ContainsFunc(p.CellSides(), func(side float64) bool { return side < MinCellSide })
}

// CellSides returns the side of a cell, in millimetres, in each of the page's puzzles or answers.
func (p BookletPage) CellSides() []float64 {
	if p.isFront {
		return nil
	}
	var sides []float64
	for i, picture := range p.pictures {
		sides = append(sides, picture.cellSide(p.slot(i)))
	}
	return sides
}

// Draw returns the page as a scene in millimetres. It fails only if ctx ends.
func (p BookletPage) Draw(ctx context.Context) (canvas.Scene, error) {
	page := p.paper.blankPage()
	body := p.body()
	if p.cover != nil {
		p.cover.addTo(&page, body, p.title)
		return page, ctx.Err()
	}
	page.Add(canvas.Text{
		At:       canvas.Pt(body.X, body.Y+2),
		Text:     p.title,
		Size:     5.5,
		Bold:     true,
		Align:    canvas.Start,
		Paint:    canvas.Ink,
		MaxWidth: body.W,
	})
	footer := canvas.Pt(body.Center().X, body.Max().Y+5)
	page.Add(canvas.Text{At: footer, Text: strconv.Itoa(p.number), Size: 3, Paint: canvas.Muted})

	y := body.Y + titleHeight
	for _, rule := range p.rules {
		at := canvas.Pt(body.X, y)
		page.Add(canvas.Text{At: at, Text: rule, Size: 3.4, Align: canvas.Start, Paint: canvas.Ink, MaxWidth: body.W})
		y += ruleLineHeight
	}

	for i, picture := range p.pictures {
		if err := ctx.Err(); err != nil {
			return canvas.Scene{}, err
		}
		picture.addTo(&page, p.slot(i))
	}
	return page, nil
}

func (c Cover) addTo(page *canvas.Scene, body canvas.Rect, title string) {
	middle := body.Center().X
	at := func(share float64) canvas.Point { return canvas.Pt(middle, body.Y+share*body.H) }
	page.Add(
		canvas.Text{At: at(0.13), Text: title, Size: 15, Bold: true, Paint: canvas.Ink, MaxWidth: body.W},
		canvas.Text{At: at(0.19), Text: c.Subtitle, Size: 5.5, Paint: canvas.Muted, MaxWidth: body.W})

	room := canvas.Rect{X: body.X + 0.15*body.W, Y: at(0.27).Y, W: 0.7 * body.W, H: 0.5 * body.H}
	bounds := orNothing(c.Picture).Bounds()
	cellSide := min(room.W/bounds.W, room.H/bounds.H)
	placePicture(page, orNothing(c.Picture), canvas.Pt(middle-cellSide*bounds.W/2, room.Y), cellSide)

	const labelWidth = 17
	line := at(0.9).Y
	page.Add(
		canvas.Text{At: canvas.Pt(room.X, line-2), Text: "Name", Size: 5, Align: canvas.Start, Paint: canvas.Ink},
		canvas.Rule{
			From:   canvas.Pt(room.X+labelWidth, line),
			To:     canvas.Pt(room.Max().X, line),
			Stroke: canvas.Stroke{Paint: canvas.Ink, Width: 0.25},
		})
}

// body returns the part of the page that is within the margins.
func (p BookletPage) body() canvas.Rect {
	return canvas.Rect{W: p.paper.X, H: p.paper.Y}.Inset(pageMargin)
}

// slot returns the part of the page that the ith picture takes. They go in reading order.
func (p BookletPage) slot(i int) canvas.Rect {
	headHeight := titleHeight + float64(len(p.rules))*ruleLineHeight + gapUnderRules
	area := p.body()
	area.Y += headHeight
	area.H -= headHeight

	cols := 1 + p.slots/4 // one column for 1 or 2 pictures, and two for 4 or 6
	rows := 1 + (p.slots-1)/cols
	width := (area.W - float64(cols-1)*gutter) / float64(cols)
	height := (area.H - float64(rows-1)*gutter) / float64(rows)

	row, col := i/cols, i%cols
	return canvas.Rect{
		X: area.X + float64(col)*(width+gutter),
		Y: area.Y + float64(row)*(height+gutter),
		W: width,
		H: height,
	}
}
