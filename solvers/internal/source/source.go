// Package source helps the readers of users' text say where a mistake is.
package source

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Line is one line of a text, without its line ending.
type Line struct {
	Number int // from 1
	Text   string
}

// Clean removes a byte-order mark and turns every kind of line ending into a newline.
func Clean(text string) string {
	text = strings.TrimPrefix(text, "\uFEFF")
	if !strings.Contains(text, "\r") {
		return text
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// Lines yields every line of text, blank ones included.
func Lines(text string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		number := 0
		for line := range strings.Lines(Clean(text)) {
			number++
			if !yield(Line{number, strings.TrimSuffix(line, "\n")}) {
				return
			}
		}
	}
}

// Filled yields the lines of text that are not blank, without the spaces around them.
func Filled(text string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for line := range Lines(text) {
			line.Text = strings.TrimSpace(line.Text)
			if line.Text != "" && !yield(line) {
				return
			}
		}
	}
}

// Errorf returns an error that starts with the line's number.
func (l Line) Errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %w", l.Number, fmt.Errorf(format, args...))
}

// ErrorAt returns an error that starts with the line and column of a byte offset in text.
func ErrorAt(text string, offset int, format string, args ...any) error {
	before := text[:offset]
	line := 1 + strings.Count(before, "\n")
	column := 1 + utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
	return fmt.Errorf("line %d, column %d: %w", line, column, fmt.Errorf(format, args...))
}

// Quote returns users' text in a form that is short and safe to print in a terminal.
func Quote(text string) string {
	const longest = 24
	count := 0
	for offset := range text {
		if count++; count > longest {
			return strconv.Quote(text[:offset] + "…")
		}
	}
	return strconv.Quote(text)
}

// HasWord reports whether text has two letters in a row, which sets a title apart from a row of cells.
func HasWord(text string) bool {
	afterLetter := false
	for _, r := range text {
		if unicode.IsLetter(r) && afterLetter {
			return true
		}
		afterLetter = unicode.IsLetter(r)
	}
	return false
}

// Blank replaces what precedes offset with spaces, so that a reader of the
// rest still reports the lines and columns of the whole.
func Blank(text string, offset int) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' {
			return r
		}
		return ' '
	}, text[:offset]) + text[offset:]
}
