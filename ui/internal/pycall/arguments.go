package pycall

import (
	"fmt"
	"unicode/utf8"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
)

// arguments converts a call's values by index, and keeps the first error. After one, its results are only zero values.
type arguments struct {
	names  []string
	values []literal.Value
	err    error
}

func (a *arguments) want(i int, ok bool, what string) {
	if !ok && a.err == nil {
		a.err = fmt.Errorf("%s must be %s, not %s", a.names[i], what, literal.Brief(a.values[i]))
	}
}

func (a *arguments) whole(i int) int {
	n, ok := a.values[i].(literal.Int)
	a.want(i, ok, "a whole number")
	return int(n)
}

func (a *arguments) text(i int) string {
	s, ok := a.values[i].(literal.Str)
	a.want(i, ok, "a string")
	return string(s)
}

func (a *arguments) list(i int) []literal.Value {
	items, ok := literal.Items(a.values[i])
	a.want(i, ok, "a list")
	return items
}

func charOf(v literal.Value) (rune, bool) {
	s, _ := v.(literal.Str)
	r, size := utf8.DecodeRuneInString(string(s))
	return r, size > 0 && size == len(s)
}

func (a *arguments) char(i int) rune {
	r, ok := charOf(a.values[i])
	a.want(i, ok, "one character")
	return r
}

// chars takes a list of characters or, as Python's "in" and indexing would, a string.
func (a *arguments) chars(i int) (chars []rune) {
	if s, ok := a.values[i].(literal.Str); ok {
		return []rune(string(s))
	}
	for _, item := range a.list(i) {
		r, ok := charOf(item)
		a.want(i, ok, "a list of single characters")
		chars = append(chars, r)
	}
	return chars
}

func (a *arguments) cell(i int) grid.Cell {
	if pair := a.list(i); len(pair) == 2 {
		row, rowOK := pair[0].(literal.Int)
		if col, colOK := pair[1].(literal.Int); rowOK && colOK {
			return grid.Cell{Row: int(row), Col: int(col)}
		}
	}
	a.want(i, false, "a (row, col) pair")
	return grid.Cell{}
}

// other stands for any value that means nothing to the exercises, and so stays where it is.
const other grid.Square = '?'

func squareOf(v literal.Value) grid.Square {
	if _, isNone := v.(literal.None); isNone {
		return grid.Empty
	}
	if r, ok := charOf(v); ok && r >= 'a' && r <= 'z' {
		return grid.Square(r)
	}
	return other
}

// grid converts the first argument, which is where every exercise has its grid.
func (a *arguments) grid() (g grid.Grid) {
	for _, item := range a.list(0) {
		cells, ok := literal.Items(item)
		a.want(0, ok, "a list of rows")
		row := make([]grid.Square, len(cells))
		for x, cell := range cells {
			row[x] = squareOf(cell)
		}
		g = append(g, row)
	}
	return g
}

// gridValue converts a result back, with the original of every value that stood for another.
func (a *arguments) gridValue(g grid.Grid) literal.Value {
	return rowsOf(g, func(square grid.Square, y, x int) literal.Value {
		if square == other {
			return a.gridCell(y, x)
		}
		return squareValue(square)
	})
}

func (a *arguments) gridCell(y, x int) literal.Value {
	cells, _ := literal.Items(a.list(0)[y])
	return cells[x]
}

// squareValue returns a square as the exercises write it.
func squareValue(square grid.Square) literal.Value {
	if square == grid.Empty {
		return literal.None{}
	}
	return literal.Str(rune(square))
}

// GridValue returns a grid as the exercises write it.
func GridValue(g grid.Grid) literal.Value {
	return rowsOf(g, func(square grid.Square, _, _ int) literal.Value { return squareValue(square) })
}

func rowsOf[Row ~[]T, T any](rows []Row, convert func(cell T, y, x int) literal.Value) literal.List {
	list := make(literal.List, len(rows))
	for y, row := range rows {
		cells := make(literal.List, len(row))
		for x, cell := range row {
			cells[x] = convert(cell, y, x)
		}
		list[y] = cells
	}
	return list
}
