package drawing

// This file reads and writes the parameters of a fractal that is made of copies.

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
)

// BaseNames are the names of the base shapes, in the order of their values.
var BaseNames = []string{"branch", "line", "square", "triangle", "circle", "curve"}

// parseBase reads the name of a base shape.
func parseBase(text string) (figure.Base, error) {
	i := slices.Index(BaseNames, strings.ToLower(text))
	if i < 0 {
		return 0, fmt.Errorf("%.24q is not one of %s", text, strings.Join(BaseNames, ", "))
	}
	return figure.Base(i), nil
}

// The levels at which a fractal's calls may draw.
const (
	allLevels = "all"
	lastLevel = "last"
)

// parseLeavesOnly reads which levels draw, and reports whether it is only the last.
func parseLeavesOnly(text string) (bool, error) {
	if text != allLevels && text != lastLevel {
		return false, fmt.Errorf("%.24q is neither %s nor %s", text, allLevels, lastLevel)
	}
	return text == lastLevel, nil
}

// parseCopies reads a list of copies that are separated by semicolons or newlines.
func parseCopies(text string) ([]figure.Copy, error) {
	var copies []figure.Copy
	for _, item := range splitAtAny(text, ";\n") {
		if strings.TrimSpace(item) == "" {
			continue
		}
		c, err := parseCopy(item)
		if err != nil {
			return nil, fmt.Errorf("in copy %d, %w", len(copies)+1, err)
		}
		copies = append(copies, c)
	}
	return copies, nil
}

// matrixWord starts a copy that is given by its coefficients.
const matrixWord = "matrix"

// parseCopy reads one copy: right, up, turn and scale, and then perhaps stretch and shear. It can also be the word
// "matrix" and six coefficients. Either may end with a colour.
func parseCopy(text string) (figure.Copy, error) {
	items := splitAtAny(strings.ToLower(text), " \t\r\n,[]()")
	isMatrix := len(items) > 0 && items[0] == matrixWord
	if isMatrix {
		items = items[1:]
	}
	count := slices.IndexFunc(items, func(item string) bool { return item[0] == '#' || unicode.IsLetter(rune(item[0])) })
	if count < 0 {
		count = len(items)
	}

	n := []float64{0, 0, 0, 0, 1, 0} // unless they are given, the stretch is 1 and the shear is 0
	switch {
	case isMatrix && count != len(n):
		return figure.Copy{}, fmt.Errorf("a matrix must have 6 numbers (a, b, c, d, e, f), not %d", count)
	case count < 4 || count > len(n):
		return figure.Copy{}, fmt.Errorf("there must be 4 to 6 numbers (%s), not %d", CopyNumbers, count)
	}
	for i, item := range items[:count] {
		number, err := parseExact(item)
		if err != nil {
			return figure.Copy{}, err
		}
		n[i] = number
	}

	c := figure.Copy{Right: n[0], Up: n[1], Turn: n[2], Scale: n[3], Shear: n[5]}.WithWidth(n[4])
	if isMatrix {
		c = figure.Matrix{A: n[0], B: n[1], C: n[2], D: n[3], E: n[4], F: n[5]}.Copy()
	}
	if count == len(items) {
		return c, nil
	}
	color, err := canvas.ParseColor(strings.Join(items[count:], " "))
	c.Color = color
	return c, err
}

// CopyNumbers names the numbers of a copy, in order.
const CopyNumbers = "right, up, turn, scale, stretch, shear"

// formatCopies writes copies so that [parseCopies] reads them back.
func formatCopies(copies []figure.Copy) string {
	items := make([]string, len(copies))
	for i, c := range copies {
		items[i] = formatCopy(c)
	}
	return strings.Join(items, "; ")
}

// formatCopy writes a copy so that [parseCopy] reads it back.
func formatCopy(c figure.Copy) string {
	items, isMatrix := numbersOf(c)
	if isMatrix {
		items[0] = matrixWord + " " + items[0]
	}
	if c.Color != (canvas.Paint{}) {
		items = append(items, colorName(c.Color))
	}
	return strings.Join(items, ", ")
}

// numbersOf returns a copy's numbers, each valid in Python. It leaves out a last stretch or shear that does nothing.
// If the copy's coefficients are shorter to write, as those of Barnsley's fern are, it returns them instead.
func numbersOf(c figure.Copy) (numbers []string, isMatrix bool) {
	numbers = formatAll(c.Right, c.Up, c.Turn, c.Scale, c.Width(), c.Shear)
	m := c.Matrix()
	coefficients := []float64{m.A, m.B, m.C, m.D}
	isRound := true
	for i, exact := range coefficients {
		coefficients[i] = math.Round(exact*1e6) / 1e6
		isRound = isRound && math.Abs(coefficients[i]-exact) < 1e-13
	}
	m.A, m.B, m.C, m.D = coefficients[0], coefficients[1], coefficients[2], coefficients[3]
	isRound = isRound && math.Abs(m.Copy().Scale-c.Scale) < 1e-9 // a copy that is nearly flat may not read back
	matrix := formatAll(append(coefficients, m.E, m.F)...)
	isShorter := len(matrixWord+strings.Join(matrix, "")) < len(strings.Join(numbers, ""))
	switch {
	case isRound && (isShorter || c.Flat && c.Turn == 0 && c.Shear == 0):
		return matrix, true
	case c.Shear != 0:
		return numbers, false
	case c.Width() != 1:
		return numbers[:5], false
	}
	return numbers[:4], false
}

func formatAll(numbers ...float64) []string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = formatExact(n)
	}
	return texts
}

// CopyColors are the colours that the editor offers. Each can be seen in both themes, and Python's turtle knows it.
var CopyColors = []string{
	"crimson", "orange", "gold", "forest green", "royal blue", "dark orchid", "hot pink", "sienna",
}

// colorName returns one of [CopyColors], or else #rrggbb.
func colorName(paint canvas.Paint) string { return canvas.FormatColor(paint, CopyColors) }

// squareRoot is the suffix that takes a number's square root in Python.
const squareRoot = "**0.5"

// parseExact reads a decimal, a fraction such as 1/3, or a fraction with a square root such as 3**0.5/6.
// Rounded decimals would not do: at a deep zoom they leave gaps between copies that should meet.
func parseExact(text string) (float64, error) {
	above, below, isFraction := strings.Cut(text, "/")
	if !isFraction {
		below = "1"
	}
	above, isRoot := strings.CutSuffix(above, squareRoot)
	numerator, errAbove := strconv.ParseFloat(above, 64)
	denominator, errBelow := strconv.ParseFloat(below, 64)
	if isRoot {
		numerator = math.Copysign(math.Sqrt(math.Abs(numerator)), numerator) // as in Python, -3**0.5 is -(3**0.5)
	}

	n := numerator / denominator
	if errAbove != nil || errBelow != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return 0, fmt.Errorf("%.24q is not a number such as 0.25, 1/3 or 3**0.5/6", text)
	}
	return n, nil
}

// formatExact returns a short text that [parseExact] reads as n.
func formatExact(n float64) string {
	const shortDecimal, mostDenominator = len("-0.125"), 16
	if n == 0 {
		return "0" // and never "-0"
	}
	decimal := strconv.FormatFloat(n, 'g', -1, 64)
	if len(decimal) <= shortDecimal {
		return decimal
	}

	for denominator := 1.0; denominator <= mostDenominator; denominator++ {
		numerator := n * denominator
		square := math.Copysign(numerator*numerator, n)
		for _, text := range []string{fmt.Sprintf("%.0f", numerator), fmt.Sprintf("%.0f%s", square, squareRoot)} {
			if denominator > 1 {
				text += fmt.Sprint("/", denominator)
			}
			if read, _ := parseExact(text); read == n && len(text) < len(decimal) {
				return text
			}
		}
	}
	return decimal
}
