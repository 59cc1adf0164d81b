package drawing

// This file reads and writes the parameters of a fractal that is made of copies.

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"puzzlebench/canvas/figure"
)

// BaseNames are the names of the base shapes, in the order of their values.
var BaseNames = []string{"branch", "line", "square", "triangle", "circle"}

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

// parseCopy reads one copy: right, up, turn and scale.
func parseCopy(text string) (figure.Copy, error) {
	var numbers [4]float64
	items := splitAtAny(text, " \t\r,[]()")
	if len(items) != len(numbers) {
		return figure.Copy{}, fmt.Errorf("there must be 4 numbers (right, up, turn, scale), not %d", len(items))
	}
	for i, item := range items {
		n, err := parseExact(item)
		if err != nil {
			return figure.Copy{}, err
		}
		numbers[i] = n
	}
	return figure.Copy{Right: numbers[0], Up: numbers[1], Turn: numbers[2], Scale: numbers[3]}, nil
}

// formatCopies writes copies so that [parseCopies] reads them back.
func formatCopies(copies []figure.Copy) string {
	items := make([]string, len(copies))
	for i, c := range copies {
		items[i] = formatCopy(c, ", ")
	}
	return strings.Join(items, "; ")
}

// formatCopy writes a copy's four numbers with a separator between them. Each number is valid Python.
func formatCopy(c figure.Copy, separator string) string {
	numbers := []string{formatExact(c.Right), formatExact(c.Up), formatExact(c.Turn), formatExact(c.Scale)}
	return strings.Join(numbers, separator)
}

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
