package board

// This file defines the sizes of cards that are cut out. cutcard.go draws one card, and cutsheets.go lays them out.

import (
	"errors"
	"fmt"
	"math"

	"puzzlebench/canvas"
	"puzzlebench/solvers/grid"
)

// Cutting is cards at their true size, to be cut out. Lengths are in millimetres.
type Cutting struct {
	Cards []Card
	// Pieces, which may be empty, are cut after the cards.
	Pieces []Piece
	Pitch  float64 // from the middle of one cell to the next
	Hole   float64 // the diameter
	// Kerf is the width of the cut. Holes are drawn smaller by that much, and outlines larger, so that
	// both come out true.
	Kerf float64
	// Bed is the size of the sheets of [Cutting.Sheets]. If it is zero, one sheet holds all the cards.
	Bed Paper
	// Colors are the colours of [Cutting.Sheets]. If they are zero, [SafeColors] is used.
	Colors CutColors
	// Name, unless it is "", is put on every sheet beside its number, to say what the cards belong to.
	Name string
}

// CutColors are the colours by which a cutter tells what to do with each part of a sheet.
type CutColors struct{ Holes, Outlines, Engraving canvas.Paint }

// SafeColors returns red for everything that is cut, and black for the engraving. One colour for both holes and
// outlines is safest: some cutters cut only red, and others choose their own order of colours, so they might cut a
// card free before its holes are made.
func SafeColors() CutColors {
	red := canvas.RGB(0xFF0000)
	return CutColors{Holes: red, Outlines: red, Engraving: canvas.RGB(0x000000)}
}

// The usual sizes, which make a 12×12 card about as wide as a playing card is long.
const (
	DefaultPitch = 6
	DefaultHole  = 4
)

// Lengths in millimetres.
const (
	minPitch      = 1
	maxPitch      = 100
	maxKerf       = 2
	minMaterial   = 1 // between two holes; card or thin wood tears if there is less
	minCardBorder = 6
	cardGap       = 3
	sheetMargin   = 10
	maxSheetSide  = 4300 // a little under the limit of a picture
)

// Validate returns an error unless the cards can be cut.
func (c Cutting) Validate() error {
	// These comparisons are written so that NaN is out of range.
	pitchInRange := c.Pitch >= minPitch && c.Pitch <= maxPitch
	holeInRange := c.Hole > 0 && c.Hole < c.Pitch
	kerfInRange := c.Kerf >= 0 && c.Kerf <= maxKerf && c.Kerf < c.Hole
	switch {
	case c.count() == 0:
		return errors.New("there are no cards to cut")
	case !pitchInRange:
		return fmt.Errorf("the pitch is %g mm, outside the limit of %d to %d", c.Pitch, minPitch, maxPitch)
	case !holeInRange:
		return fmt.Errorf(
			"the hole is %g mm: it must be above 0 and under the pitch of %g mm, or holes would run together",
			c.Hole, c.Pitch)
	case !kerfInRange:
		return fmt.Errorf("the kerf is %g mm: it must be from 0 to %d mm, and under the hole of %g mm",
			c.Kerf, maxKerf, c.Hole)
	case c.Colors != CutColors{} && (c.Colors.Engraving == c.Colors.Holes || c.Colors.Engraving == c.Colors.Outlines):
		return errors.New("the engraving has a colour that is cut, so the labels would be cut out: give it another")
	case c.Bed != Paper{}:
		return c.checkBed()
	}
	return checkSheet(c.smallestPaper())
}

func checkSheet(sheet Paper) error {
	if max(sheet.X, sheet.Y) > maxSheetSide {
		return fmt.Errorf(
			"the sheet would be %.0f×%.0f mm, which is past the limit of %d mm a side: use a smaller pitch",
			sheet.X, sheet.Y, maxSheetSide)
	}
	return nil
}

func (c Cutting) checkBed() error {
	bedInRange := min(c.Bed.X, c.Bed.Y) > 0 && max(c.Bed.X, c.Bed.Y) <= maxSheetSide
	if !bedInRange {
		return fmt.Errorf("the bed is %g×%g mm: each side must be above 0 and at most %d", c.Bed.X, c.Bed.Y, maxSheetSide)
	}
	if c.bedLayout().capacity() == 0 {
		const largestInInches = 50
		advice := "use a smaller pitch"
		if max(c.Bed.X, c.Bed.Y) < largestInInches {
			advice = `for inches, put "in" after the bed's size`
		}
		size := c.CardSize()
		return fmt.Errorf("a part with its margins needs %.5g×%.5g mm, and the bed is %g×%g mm: %s",
			size.X+2*cardGap, size.Y+2*cardGap, c.Bed.X, c.Bed.Y, advice)
	}
	return nil
}

// Warnings lists problems that do not prevent cutting: too little material between holes, and a label with
// characters that cannot be engraved.
func (c Cutting) Warnings() []string {
	var warnings []string
	nearest := c.nearestHoles() * c.Pitch
	if material := nearest - c.Hole; material < minMaterial-1e-9 {
		advice := "a larger pitch"
		if largest := math.Floor(10*(nearest-minMaterial)) / 10; largest > 0 {
			advice = fmt.Sprintf("a hole of at most %g mm, or a larger pitch", largest)
		}
		const format = "only %.2g mm is left between some holes, and under %d mm a card may tear: use %s"
		warnings = append(warnings, fmt.Sprintf(format, material, minMaterial, advice))
	}
	for _, card := range c.Cards {
		if !hasContours(card.Label) {
			return append(warnings, fmt.Sprintf("the label %q has characters that cannot be engraved", card.Label))
		}
	}
	return warnings
}

// nearestHoles returns the smallest distance between the centres of two holes, in cells, but at most 2.
func (c Cutting) nearestHoles() float64 {
	nearest := 2.0
	for _, card := range c.Cards {
		for _, hole := range card.Card.Holes() {
			punched := func(down, right int) bool {
				return card.Card.Punched(grid.Cell{Row: hole.Row + down, Col: hole.Col + right})
			}
			switch {
			case punched(0, 1) || punched(1, 0):
				return 1
			case punched(1, 1) || punched(1, -1):
				nearest = math.Sqrt2
			}
		}
	}
	return nearest
}

func (c Cutting) count() int { return len(c.Cards) + len(c.Pieces) }

// CardSize returns the width and height of the largest card, with any tab, or piece.
func (c Cutting) CardSize() (size canvas.Point) {
	size = canvas.Pt(1, 1)
	for index := range c.count() {
		own := c.sizeAt(index)
		size = canvas.Pt(max(size.X, own.X), max(size.Y, own.Y))
	}
	return size
}

// sizeAt returns the size of the card or piece at an index, counting the cards first.
func (c Cutting) sizeAt(index int) canvas.Point {
	if index < len(c.Cards) {
		return c.sizeOf(c.Cards[index])
	}
	return c.Pieces[index-len(c.Cards)].size()
}

func (c Cutting) sizeOf(card Card) canvas.Point {
	size := c.bodyOf(card).Max()
	if card.Tab.exists() {
		size.Y += c.border()
	}
	return size
}

// bodyOf returns a card without its tab, with its top-left corner at the origin.
func (c Cutting) bodyOf(card Card) canvas.Rect {
	borders := 2 * c.border()
	return canvas.Rect{W: float64(card.Card.Cols())*c.Pitch + borders, H: float64(card.Card.Rows())*c.Pitch + borders}
}

// border returns the width of the card around its cells, which is also the height of a tab.
func (c Cutting) border() float64 { return max(c.Pitch, minCardBorder) }

// smallestPaper returns the paper that just holds one card within its margins.
func (c Cutting) smallestPaper() Paper {
	size := c.CardSize()
	return Paper{X: size.X + 2*sheetMargin, Y: size.Y + 2*sheetMargin}
}
