package exercise

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
)

// Args are the arguments of one call. Its methods take the name of a parameter, and convert its value to a Go type.
//
// A value of the wrong type converts to the zero value, and the call then fails with an error that names the
// parameter. So a [Solver] need not check each conversion.
type Args struct {
	params []string
	values []literal.Value
	err    error
}

func (a *Args) index(param string) int {
	i := slices.Index(a.params, param)
	if i < 0 {
		panic(fmt.Sprintf("exercise: %q is not among the parameters %q", param, a.params))
	}
	return i
}

// Value returns an argument as it is.
func (a *Args) Value(param string) literal.Value { return a.values[a.index(param)] }

// Set replaces an argument.
func (a *Args) Set(param string, value literal.Value) { a.values[a.index(param)] = value }

// Reject makes the call fail because an argument is not what it must be, such as "a whole number".
func (a *Args) Reject(param, want string) {
	if a.err == nil {
		a.err = fmt.Errorf("%s must be %s, not %s", param, want, literal.Brief(a.Value(param)))
	}
}

// Err returns the error for the first argument that was rejected, or nil.
func (a *Args) Err() error { return a.err }

// Int returns an argument that must be a whole number.
func (a *Args) Int(param string) int {
	n, ok := a.Value(param).(literal.Int)
	if !ok {
		a.Reject(param, "a whole number")
	}
	return int(n)
}

// Number returns an argument that must be a number.
func (a *Args) Number(param string) float64 {
	x, ok := NumberOf(a.Value(param))
	if !ok {
		a.Reject(param, "a number")
	}
	return x
}

// NumberOf returns the value of an Int or a Float, and reports whether v is one.
func NumberOf(v literal.Value) (float64, bool) {
	if n, isInt := v.(literal.Int); isInt {
		return float64(n), true
	}
	x, isFloat := v.(literal.Float)
	return float64(x), isFloat
}

// Text returns an argument that must be a string.
func (a *Args) Text(param string) string {
	s, ok := a.Value(param).(literal.Str)
	if !ok {
		a.Reject(param, "a string")
	}
	return string(s)
}

// List returns the items of an argument that must be a list, a tuple or a set.
func (a *Args) List(param string) []literal.Value {
	items, ok := literal.Items(a.Value(param))
	if !ok {
		a.Reject(param, "a list")
	}
	return items
}

// Char returns an argument that must be a string of one character.
func (a *Args) Char(param string) rune {
	r, ok := charOf(a.Value(param))
	if !ok {
		a.Reject(param, "one character")
	}
	return r
}

// Chars returns an argument that must be a list of characters. A string will do, since Python's "in" and
// indexing treat the two alike.
func (a *Args) Chars(param string) []rune {
	chars, err := charsOf(a.Value(param))
	if err != nil {
		a.Reject(param, "a list of single characters")
	}
	return chars
}

// Cell returns an argument that must be a (row, col) pair.
func (a *Args) Cell(param string) grid.Cell {
	cell, ok := CellOf(a.Value(param))
	if !ok {
		a.Reject(param, "a (row, col) pair")
	}
	return cell
}

// CellOf returns the cell that a (row, col) pair stands for, and reports whether v is such a pair.
func CellOf(v literal.Value) (grid.Cell, bool) {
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

// charsOf returns the characters of a string, or of a list of one-character strings.
func charsOf(v literal.Value) ([]rune, error) {
	if s, isString := v.(literal.Str); isString {
		return []rune(string(s)), nil
	}
	items, isList := literal.Items(v)
	if !isList {
		return nil, fmt.Errorf("%s is not a list of characters", literal.Brief(v))
	}
	chars := make([]rune, len(items))
	for i, item := range items {
		r, ok := charOf(item)
		if !ok {
			return nil, fmt.Errorf("item %d is %s, which is not one character in quotes", i+1, literal.Brief(item))
		}
		chars[i] = r
	}
	return chars, nil
}

// CharList returns the characters of a text as a Python list: "ab" gives ['a', 'b'].
func CharList(text string) literal.List {
	list := literal.List{}
	for _, r := range text {
		list = append(list, literal.Str(r))
	}
	return list
}
