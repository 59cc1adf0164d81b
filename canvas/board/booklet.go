package board

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"puzzlebench/canvas"
)

// A Booklet is puzzles laid out for printing, with any answers at the back.
type Booklet struct {
	Title   string
	Rules   []string // a line each, at the top of the first page
	Paper   Paper
	PerPage int // 1, 2, 4 or 6; less than 1 means 1. Large puzzles get fewer to a page.
	Puzzles []Printed
	Answers []Printed
}

// Printed is a picture in a booklet, with Heading above its left corner and Note above its right corner. A nil
// Picture stands for [Nothing].
type Printed struct {
	Picture       canvas.Picture
	Heading, Note string
	// Credit is printed under the right corner. It may be empty.
	Credit string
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
	slots    int // how many pictures a full page has
}

// Layout divides the puzzles and then the answers into pages, keeping their order. Answers never share a
// page with puzzles, so a teacher can keep them back. To draw a page, call [BookletPage.Draw].
func (b Booklet) Layout() []BookletPage {
	const answersPerPage = 6
	puzzles := paginate(BookletPage{paper: b.Paper, title: b.Title, rules: b.Rules, slots: max(b.PerPage, 1)}, b.Puzzles)
	answers := paginate(BookletPage{paper: b.Paper, title: "Answers", slots: answersPerPage}, b.Answers)

	pages := slices.Concat(puzzles, answers)
	for i := range pages {
		pages[i].number = i + 1
	}
	return pages
}

// paginate fills copies of an empty page with pictures. Only the first page has the rules.
func paginate(empty BookletPage, pictures []Printed) []BookletPage {
	var pages []BookletPage
	for len(pictures) > 0 {
		page := empty.filled(pictures)
		if len(page.pictures) == 0 {
			page = empty.withSingle(pictures[0])
		}
		pages = append(pages, page)
		pictures = pictures[len(page.pictures):]
		empty.rules = nil
	}
	return pages
}

// filled returns a copy of an empty page, holding as many of the first pictures as fit with cells of at least
// [MinCellSide]. It uses fewer and larger slots if more pictures fit that way.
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
		if count > len(best.pictures) {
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

// CellSides returns the side of a cell, in millimetres, in each of the page's pictures.
func (p BookletPage) CellSides() []float64 {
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

// cellSide returns the side of the largest cells with which the picture and its words fit in a slot.
func (p Printed) cellSide(slot canvas.Rect) float64 {
	height := slot.H - captionHeight
	if p.Credit != "" {
		height -= creditHeight
	}
	bounds := orNothing(p.Picture).Bounds()
	return min(slot.W/bounds.W, height/bounds.H, maxCellSide)
}

// addTo draws the caption at the top of a slot, and the picture under it.
func (p Printed) addTo(page *canvas.Scene, slot canvas.Rect) {
	const dotsPerMillimetre = 8 // fine enough that no line is thickened to stay visible
	picture := orNothing(p.Picture)
	bounds := picture.Bounds()
	cellSide := p.cellSide(slot)
	width, height := cellSide*bounds.W, cellSide*bounds.H
	frame := canvas.Rect{X: slot.Center().X - width/2, Y: slot.Y + captionHeight, W: width, H: height}

	indent := 0.15 * cellSide // about the margin within a picture's bounds
	caption := canvas.Rect{X: frame.X + indent, Y: slot.Y, W: frame.W - 2*indent, H: captionHeight}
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

	scene := picture.Scene(canvas.View{Area: bounds, Scale: cellSide * dotsPerMillimetre})
	page.Add(scene.Place(frame))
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
