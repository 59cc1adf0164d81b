package catalog

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/solvers/literal"
)

// A reader turns typed parameters into values, and keeps the first error.
type reader struct {
	entry  Entry
	values Values
	err    error
}

func (r *reader) text(key Key) string { return strings.TrimSpace(r.entry.Value(r.values, key)) }

func (r *reader) fail(key Key, err error) {
	if r.err == nil && err != nil {
		r.err = fmt.Errorf("%s: %w", key, err)
	}
}

func (r *reader) whole(key Key) int {
	n, err := strconv.Atoi(r.text(key))
	if err != nil {
		r.fail(key, fmt.Errorf("%.24q is not a whole number", r.text(key)))
	}
	return n
}

func (r *reader) number(key Key) float64 { return float64(r.whole(key)) }

func (r *reader) numbers(key Key) []float64 {
	var numbers []float64
	for _, item := range splitNumbers(r.text(key)) {
		n, err := strconv.ParseFloat(item, 64)
		if err != nil {
			r.fail(key, fmt.Errorf("%.24q is not a number", item))
		}
		numbers = append(numbers, n)
	}
	return numbers
}

func splitNumbers(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(" \t\n,;[]()", c) })
}

func (r *reader) colors(key Key) []canvas.Paint {
	var paints []canvas.Paint
	for item := range strings.FieldsFuncSeq(r.text(key), func(c rune) bool { return strings.ContainsRune("\n,;[]()'\"", c) }) {
		names := []string{strings.TrimSpace(item)}
		if _, err := canvas.ParseColor(item); err != nil {
			names = strings.Fields(item) // "red green" is two colours, though "sky blue" is one
		}
		for _, name := range names {
			paint, err := canvas.ParseColor(name)
			r.fail(key, err)
			paints = append(paints, paint)
		}
	}
	return paints
}

func (r *reader) cells(key Key) [][]string {
	rows, err := splitCells(r.text(key))
	r.fail(key, err)
	return rows
}

func splitCells(text string) ([][]string, error) {
	if strings.HasPrefix(text, "[") || strings.HasPrefix(text, "Grid.build") {
		return literalCells(text)
	}
	var rows [][]string
	for row := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == '\n' || c == ';' }) {
		cells := strings.Split(strings.ReplaceAll(row, "\t", ","), ",")
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		rows = append(rows, cells)
	}
	return rows, nil
}

func literalCells(text string) ([][]string, error) {
	value, err := literal.Parse(text)
	if err != nil {
		return nil, err
	}
	items, _ := literal.Items(value)
	rows := make([][]string, len(items))
	for i, item := range items {
		cells, ok := literal.Items(item)
		if !ok {
			return nil, errors.New("a grid is a list of rows, and each row a list")
		}
		for _, cell := range cells {
			if s, isText := cell.(literal.Str); isText {
				rows[i] = append(rows[i], string(s))
			} else {
				rows[i] = append(rows[i], literal.Repr(cell))
			}
		}
	}
	return rows, nil
}

func (r *reader) recursion() figure.Recursion { return figure.Recursion{Depth: r.whole(Depth)} }

func (r *reader) lines() figure.Lines {
	return figure.Lines{Left: r.number(Left), Top: r.number(Top), Width: r.number(Width), Height: r.number(Height), N: r.whole(Lines)}
}
