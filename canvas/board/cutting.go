package board

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"

	"puzzlebench/canvas"
)

// Cutting is cards at their true size, to be cut out. Lengths are in millimetres.
type Cutting struct {
	Cards []Card
	Pitch float64 // from the middle of one cell to the next
	Hole  float64 // the diameter
}

// The usual sizes, which make a 12×12 card about as wide as a playing card is long.
const (
	DefaultPitch = 6
	DefaultHole  = 4
)

const (
	hairline    = 0.0254 // a thousandth of an inch, which laser drivers take as a cut
	cardGap     = 3
	sheetMargin = 10
	largestSide = 4300 // a little under the limit of a picture
)

// Validate returns an error unless the cards can be cut.
func (c Cutting) Validate() error {
	switch {
	case len(c.Cards) == 0:
		return errors.New("there are no cards to cut")
	case !(c.Pitch >= 1 && c.Pitch <= 100):
		return fmt.Errorf("the pitch is %g mm, outside the limit of 1 to 100", c.Pitch)
	case !(c.Hole > 0 && c.Hole < c.Pitch):
		return fmt.Errorf("the hole is %g mm: it must be above 0 and under the pitch of %g mm, or holes would run together", c.Hole, c.Pitch)
	}
	return checkSheet(c.CardSize().Add(canvas.Pt(2*sheetMargin, 2*sheetMargin)))
}

func checkSheet(size canvas.Point) error {
	if max(size.X, size.Y) > largestSide {
		return fmt.Errorf("the sheet would be %.0f×%.0f mm, which is past the limit of %d mm a side: use a smaller pitch", size.X, size.Y, largestSide)
	}
	return nil
}

func (c Cutting) border() float64 { return max(c.Pitch, 6) }

// CardSize returns the width and height of the largest card.
func (c Cutting) CardSize() (size canvas.Point) {
	for _, card := range c.Cards {
		size = canvas.Pt(max(size.X, float64(card.Card.Cols())), max(size.Y, float64(card.Card.Rows())))
	}
	return size.Mul(c.Pitch).Add(canvas.Pt(2*c.border(), 2*c.border()))
}

// Sheet returns all the cards on one sheet for a cutter: red hairlines in a group named "cut", and the words in one named "labels".
func (c Cutting) Sheet() (canvas.Scene, error) {
	step := c.CardSize().Add(canvas.Pt(cardGap, cardGap))
	across := min(len(c.Cards), int(math.Ceil(math.Sqrt(float64(len(c.Cards))*step.Y/step.X))))
	sheet := Paper{float64(across)*step.X + cardGap, float64((len(c.Cards)+across-1)/across)*step.Y + cardGap}.page()
	c.layOut(&sheet, c.Cards, canvas.Pt(cardGap, cardGap), across, canvas.Stroke{Paint: canvas.RGB(0xFF0000), Width: hairline})
	return sheet, checkSheet(sheet.View.Area.Max())
}

// Pages yields the cards on as many sheets as it takes, with lines that can be followed by hand.
// A card is never shrunk: if it does not fit the paper, the page grows.
func (c Cutting) Pages(paper Paper) iter.Seq[canvas.Scene] {
	size := c.CardSize()
	paper = Paper{max(paper.X, size.X+2*sheetMargin), max(paper.Y, size.Y+2*sheetMargin)}
	fit := func(side, card float64) int { return max(1, int((side-2*sheetMargin+cardGap)/(card+cardGap))) }
	across, down := fit(paper.X, size.X), fit(paper.Y, size.Y)
	note := fmt.Sprintf("Print at 100%%. Each card should measure %.4g × %.4g mm, with cells %g mm apart.", size.X, size.Y, c.Pitch)
	return func(yield func(canvas.Scene) bool) {
		for cards := range slices.Chunk(c.Cards, across*down) {
			page := paper.page()
			left := (paper.X - float64(across)*(size.X+cardGap) + cardGap) / 2
			c.layOut(&page, cards, canvas.Pt(left, sheetMargin), across, canvas.Stroke{Paint: canvas.Ink, Width: 0.15})
			page.Add(canvas.Text{At: canvas.Pt(paper.X/2, paper.Y-7), Text: note, Size: 2.6, Paint: canvas.Muted})
			if !yield(page) {
				return
			}
		}
	}
}

func (c Cutting) layOut(page *canvas.Scene, cards []Card, corner canvas.Point, across int, line canvas.Stroke) {
	cuts, labels := canvas.Group{Name: "cut"}, canvas.Group{Name: "labels"}
	step, border := c.CardSize().Add(canvas.Pt(cardGap, cardGap)), c.border()
	for i, card := range cards {
		r := canvas.Rect{
			X: corner.X + float64(i%across)*step.X, Y: corner.Y + float64(i/across)*step.Y,
			W: float64(card.Card.Cols())*c.Pitch + 2*border, H: float64(card.Card.Rows())*c.Pitch + 2*border,
		}
		// The holes come first, since a card that has been cut free can move.
		for _, hole := range card.Card.Holes() {
			cuts.Shapes = append(cuts.Shapes, canvas.Circle{Center: r.Inset(border).Min().Add(centerOf(hole).Mul(c.Pitch)), Radius: c.Hole / 2, Stroke: line})
		}
		cuts.Shapes = append(cuts.Shapes, canvas.Polygon{Points: cardOutline(r, 0.9*border, 0.35*border), Stroke: line})
		labels.Shapes = append(labels.Shapes, canvas.Text{
			At: canvas.Pt(r.Center().X, r.Max().Y-0.55*border), Text: card.Label, Size: 0.6 * border, Bold: true,
			Paint: cmp.Or(card.Color, canvas.Ink), MaxWidth: r.W - border,
		})
	}
	page.Add(labels, cuts)
}
