package decks

// This file reads lengths, and the sizes of cutters' beds.

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"puzzlebench/canvas/board"
)

// millimetresIn has the units that a length may end with.
var millimetresIn = map[string]float64{
	"mm": 1, "cm": 10, "in": 25.4, "inch": 25.4, "inches": 25.4, `"`: 25.4, "”": 25.4, "″": 25.4,
}

// cutUnit splits a length into its number and its unit, which may be "".
func cutUnit(text string) (number, unit string) {
	text = strings.ToLower(strings.TrimSpace(text))
	end := 1 + strings.LastIndexAny(text, "0123456789")
	return text[:end], strings.Trim(text[end:], " .")
}

// parseLength reads a length such as "4.5", "4,5 mm" or "0.25in", and returns it in millimetres.
func parseLength(text string) (float64, error) {
	number, unit := cutUnit(text)
	factor, isUnit := millimetresIn[cmp.Or(unit, "mm")]
	length, err := strconv.ParseFloat(strings.Replace(number, ",", ".", 1), 64)
	length = math.Round(length*factor*1e9) / 1e9 // so that 12 inches is written as 304.8
	if err != nil || !isUnit || math.IsInf(length, 0) {
		return 0, fmt.Errorf("%.20q is not a length, such as 4.5 for millimetres or 0.25in", text)
	}
	return length, nil
}

// A Bed is the width and height that a cutter can reach. The zero Bed has no limit.
type Bed board.Paper

// A NamedBed is a common bed, mat or sheet.
type NamedBed struct {
	Name  string // as it is typed
	Label string
	Size  string
}

// NamedBeds have the area that their machines can cut, which may be less than the mat.
var NamedBeds = []NamedBed{
	{Name: "cameo", Label: "12-inch mat, as for a Silhouette Cameo", Size: "12x12in"},
	{Name: "cricut", Label: "Cricut, 12-inch mat", Size: "11.5x11.5in"},
	{Name: "cricut-long", Label: "Cricut, 24-inch mat", Size: "11.5x23.5in"},
	{Name: "glowforge", Label: "Glowforge", Size: "19.5x11in"},
	{Name: "k40", Label: "K40 laser", Size: "300x200"},
	{Name: "a4", Label: "A4 sheet", Size: "210x297"},
	{Name: "a3", Label: "A3 sheet", Size: "420x297"},
	{Name: "letter", Label: "Letter sheet", Size: "8.5x11in"},
}

// TwelveInchMat is the bed that a whole game is offered on at first.
var TwelveInchMat = Bed{X: 304.8, Y: 304.8}

// BedNames lists the names of [NamedBeds], for a message.
func BedNames() string {
	var names []string
	for _, bed := range NamedBeds {
		names = append(names, bed.Name)
	}
	return strings.Join(names, ", ")
}

var bedSeparator = regexp.MustCompile(`[xX×*]`)

// String writes the bed in millimetres, as 300x200, or as "" if it is zero.
func (b Bed) String() string {
	if b == (Bed{}) {
		return ""
	}
	return fmt.Sprintf("%gx%g", b.X, b.Y)
}

// Typed writes the bed as a person would: in inches, as 12x12in, if its sides are whole halves of an inch.
func (b Bed) Typed() string {
	halves := func(side float64) float64 { return math.Round(2 * side / millimetresIn["in"]) }
	inInches := fmt.Sprintf("%gx%gin", halves(b.X)/2, halves(b.Y)/2)
	var read Bed
	if read.UnmarshalText([]byte(inInches)) == nil && read == b {
		return inInches
	}
	return b.String()
}

// MarshalText writes the bed as [Bed.String] does.
func (b Bed) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads two lengths, as in 300x200 or 12x12in, or the name of one of [NamedBeds].
func (b *Bed) UnmarshalText(text []byte) error {
	size := strings.TrimSpace(string(text))
	if size == "" {
		*b = Bed{}
		return nil
	}
	if i := slices.IndexFunc(NamedBeds, func(bed NamedBed) bool { return strings.EqualFold(bed.Name, size) }); i >= 0 {
		size = NamedBeds[i].Size
	}

	_, lastUnit := cutUnit(size)
	var sides []float64
	for _, part := range bedSeparator.Split(size, 3) {
		number, unit := cutUnit(part)
		side, _ := parseLength(number + cmp.Or(unit, lastUnit)) // an error gives 0, which is refused below
		sides = append(sides, side)
	}
	if len(sides) != 2 || slices.Min(sides) <= 0 {
		const format = "the bed is %.20q: give its width and height, such as 300x200 in millimetres or 12x12in, or one of %s"
		return fmt.Errorf(format, text, BedNames())
	}
	*b = Bed{X: sides[0], Y: sides[1]}
	return nil
}
