// Package source helps the readers of users' text say where a mistake is.
package source

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzlebench/solvers/puzzle"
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
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return strings.ReplaceAll(text, "\r", "\n")
}

// Lines yields every line of text, blank ones included.
func Lines(text string) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		number := 0
		for line := range strings.Lines(Clean(text)) {
			number++
			line = strings.TrimSuffix(line, "\n")
			if !yield(Line{Number: number, Text: line}) {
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

// Errorf returns a [*puzzle.SyntaxError] for the whole line.
func (l Line) Errorf(format string, args ...any) error {
	return &puzzle.SyntaxError{Line: l.Number, Err: fmt.Errorf(format, args...)}
}

// ErrorAt returns a [*puzzle.SyntaxError] with the line and column of a byte offset in text.
func ErrorAt(text string, offset int, format string, args ...any) error {
	before := text[:offset]
	lineStart := strings.LastIndexByte(before, '\n') + 1
	return &puzzle.SyntaxError{
		Line:   1 + strings.Count(before, "\n"),
		Column: 1 + utf8.RuneCountInString(before[lineStart:]),
		Err:    fmt.Errorf(format, args...),
	}
}

// Quote returns users' text in a form that is short and safe to print in a terminal.
func Quote(text string) string {
	const maxCharacters = 24
	count := 0
	for offset := range text {
		count++
		if count > maxCharacters {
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

// HasLetter reports whether text has a letter.
func HasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// Blank replaces the text before offset with spaces. A parser can then skip that text, and its errors
// still have the right line and column.
func Blank(text string, offset int) string {
	toSpace := func(r rune) rune {
		if r == '\n' {
			return r
		}
		return ' '
	}
	return strings.Map(toSpace, text[:offset]) + text[offset:]
}
