package workbench

import (
	"fmt"
	"unicode/utf8"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
)

// arguments converts a call's values to Go's types, by index. A value of the wrong type converts to a
// zero value, and the first such mistake is kept in err, so that an exercise need not check each one.
type arguments struct {
	names  []string
	values []literal.Value
	err    error
}

// reject records that an argument is not what it must be, unless a mistake is already recorded.
func (a *arguments) reject(i int, want string) {
	if a.err == nil {
		a.err = fmt.Errorf("%s must be %s, not %s", a.names[i], want, literal.Brief(a.values[i]))
	}
}

func (a *arguments) integer(i int) int {
	n, ok := a.values[i].(literal.Int)
	if !ok {
		a.reject(i, "a whole number")
	}
	return int(n)
}

func (a *arguments) text(i int) string {
	s, ok := a.values[i].(literal.Str)
	if !ok {
		a.reject(i, "a string")
	}
	return string(s)
}

func (a *arguments) list(i int) []literal.Value {
	items, ok := literal.Items(a.values[i])
	if !ok {
		a.reject(i, "a list")
	}
	return items
}

func (a *arguments) char(i int) rune {
	r, ok := charOf(a.values[i])
	if !ok {
		a.reject(i, "one character")
	}
	return r
}

// chars takes a list of characters or, as Python's "in" and indexing would, a string.
func (a *arguments) chars(i int) []rune {
	if s, ok := a.values[i].(literal.Str); ok {
		return []rune(string(s))
	}

	var chars []rune
	for _, item := range a.list(i) {
		r, ok := charOf(item)
		if !ok {
			a.reject(i, "a list of single characters")
		}
		chars = append(chars, r)
	}
	return chars
}

func (a *arguments) cell(i int) grid.Cell {
	cell, ok := cellOf(a.values[i])
	if !ok {
		a.reject(i, "a (row, col) pair")
	}
	return cell
}

// cellOf returns the cell that a pair of whole numbers stands for, and reports whether v is one.
func cellOf(v literal.Value) (grid.Cell, bool) {
	pair, _ := literal.Items(v)
	if len(pair) != 2 {
		return grid.Cell{}, false
	}
	row, rowOK := pair[0].(literal.Int)
	col, colOK := pair[1].(literal.Int)
	return grid.Cell{Row: int(row), Col: int(col)}, rowOK && colOK
}

// charOf returns the character in a string, and reports whether v is a string of exactly one.
func charOf(v literal.Value) (rune, bool) {
	s, _ := v.(literal.Str)
	r, size := utf8.DecodeRuneInString(string(s))
	return r, size > 0 && size == len(s)
}
