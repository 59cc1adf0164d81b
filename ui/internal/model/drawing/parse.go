package drawing

// This file reads the parameters of figures as people type them: numbers, colours and grids of text.

import (
	"fmt"
	"strconv"
	"strings"

	"puzzlebench/canvas"
)

// parseWhole reads a whole number.
func parseWhole(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0, fmt.Errorf("%.24q is not a whole number", text)
	}
	return n, nil
}

// parseNumbers reads a list of numbers, with or without commas and brackets.
func parseNumbers(text string) ([]float64, error) {
	var numbers []float64
	for _, item := range splitNumbers(text) {
		n, err := strconv.ParseFloat(item, 64)
		if err != nil {
			return nil, fmt.Errorf("%.24q is not a number", item)
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

func splitNumbers(text string) []string {
	return splitAtAny(text, " \t\n,;[]()")
}

// parseColors reads a list of colours.
func parseColors(text string) ([]canvas.Paint, error) {
	var paints []canvas.Paint
	for _, name := range splitColors(text) {
		paint, err := canvas.ParseColor(name)
		if err != nil {
			return nil, err
		}
		paints = append(paints, paint)
	}
	return paints, nil
}

func splitColors(text string) []string {
	var names []string
	for _, item := range splitAtAny(text, "\n,;[]()'\"") {
		names = append(names, colorNames(item)...)
	}
	return names
}

// colorNames splits "red green" into two names, but leaves "sky blue" as one.
func colorNames(item string) []string {
	if _, err := canvas.ParseColor(item); err == nil {
		return []string{strings.TrimSpace(item)}
	}
	return strings.Fields(item)
}

// splitAtAny returns the pieces of text between runs of separators.
func splitAtAny(text, separators string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators, r) })
}
