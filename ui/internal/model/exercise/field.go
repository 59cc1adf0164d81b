package exercise

// This file defines a field of a form, and the simple types of field. The other types have a file each.

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"puzzlebench/solvers/literal"
)

// A Field is the control for one parameter.
type Field struct {
	Param string
	Type  FieldType
	// Key names the field in saved work, so it must never change. The default is Param.
	Key Key
	// Label is written beside the control. The default is Param.
	Label string
	// Example is the text that the field starts with.
	Example string
	Layout  Layout
}

// A Key names a field in saved work.
type Key string

// Inputs holds the text of each field of a form.
type Inputs map[Key]string

// A Layout says how a box is placed.
type Layout int

// The layouts.
const (
	FullWidth Layout = iota
	HalfWidth        // two boxes share a row
	Aligned          // full width in a monospaced font, so that the characters of two boxes line up
)

// A FieldType converts between the text that a field holds and an argument. [Number], [Grid] and [Folder]
// have controls of their own. Every other type is typed in a box.
type FieldType interface {
	// Parse returns the argument that a field's text stands for.
	Parse(text string) (literal.Value, error)
	// Format returns the field's text for an argument of a pasted call. earlier holds the fields before this one.
	Format(v literal.Value, earlier Inputs) (string, error)
	// Paste returns the field's text for what is on the clipboard, or an error if that does not belong here.
	Paste(ctx context.Context, clipboard string) (string, error)
}

// WithoutPrompt removes the spaces around pasted Python, and the ">>>" of Python's prompt.
func WithoutPrompt(text string) string {
	return strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(text), ">>>"))
}

// Text is the type of a field that takes a string of one line, without quotes.
type Text struct{}

// Parse implements [FieldType].
func (Text) Parse(text string) (literal.Value, error) { return literal.Str(text), nil }

// Format implements [FieldType].
func (Text) Format(v literal.Value, _ Inputs) (string, error) {
	s, isString := v.(literal.Str)
	if !isString {
		return "", fmt.Errorf("%s is not a string", literal.Brief(v))
	}
	if strings.ContainsAny(string(s), "\r\n") {
		return "", errors.New("the text has several lines, and the box takes one")
	}
	return string(s), nil
}

// Paste implements [FieldType]. A Python string loses its quotes.
func (t Text) Paste(_ context.Context, clipboard string) (string, error) {
	value, _ := literal.Parse(WithoutPrompt(clipboard)) // most texts are not Python
	if _, isString := value.(literal.Str); !isString {
		value = literal.Str(strings.Trim(clipboard, "\r\n"))
	}
	return t.Format(value, nil)
}

// Python is the type of a field that takes any value as Python writes it, such as 3, 'a' or [1, [2]].
type Python struct{}

// Parse implements [FieldType].
func (Python) Parse(text string) (literal.Value, error) { return literal.Parse(text) }

// Format implements [FieldType].
func (Python) Format(v literal.Value, _ Inputs) (string, error) { return literal.Repr(v), nil }

// Paste implements [FieldType].
func (Python) Paste(_ context.Context, clipboard string) (string, error) {
	value, err := literal.Parse(WithoutPrompt(clipboard))
	if err != nil {
		return "", err
	}
	return literal.Repr(value), nil
}

// Number is the type of a field that takes a whole number from a range, and has − and + buttons.
type Number struct {
	Min, Max int
	// IsColumn makes the range that of the columns of the form's grid.
	IsColumn bool
}

// Range returns the least and the greatest number that the field takes, given the form's other inputs.
func (n Number) Range(in Inputs) (least, most int) {
	if n.IsColumn {
		return 0, len(in.Grid()[0]) - 1
	}
	return n.Min, n.Max
}

// Number returns the value of a field whose type is [Number].
func (in Inputs) Number(key Key) int {
	n, _ := strconv.Atoi(in[key]) // such a field holds nothing but a number
	return n
}

// Parse implements [FieldType].
func (Number) Parse(text string) (literal.Value, error) { return literal.Parse(text) }

// Format implements [FieldType].
func (n Number) Format(v literal.Value, earlier Inputs) (string, error) {
	least, most := n.Range(earlier)
	whole, isWhole := v.(literal.Int)
	if !isWhole || int(whole) < least || int(whole) > most {
		return "", fmt.Errorf("%s is not a whole number from %d to %d", literal.Brief(v), least, most)
	}
	return literal.Repr(whole), nil
}

// Paste implements [FieldType].
func (n Number) Paste(_ context.Context, clipboard string) (string, error) {
	value, err := n.Parse(WithoutPrompt(clipboard))
	if err != nil {
		return "", err
	}
	return n.Format(value, nil)
}
