package notation

// This file has what a reader works with: a cursor in the text, and the candidates that it makes there.

import (
	"strings"
)

// A candidate is a passage that a reader has accepted. The search decides whether it counts as a puzzle.
type candidate struct {
	Passage
	form        form
	isWeak      bool    // whether it counts only if the text has nothing better
	mayContinue bool    // whether it could be the rest of the grid above it
	unlikely    error   // why its numbers do not look like a puzzle, or nil
	mention     mention // of kinds of puzzle, in the words around bare numbers
}

// A form is a family of notations. The search needs it to tell an answer from the next puzzle.
type form int8

const (
	formFile form = iota // of another program
	formCode
	formIDCells
	formGrid
	formLiteral
	formDrawing
)

// game parses the candidate. It keeps the result for later calls, unless the board is larger than its
// text: a file can hold a million short lines that each describe a large board.
func (c *candidate) game() (Game, error) {
	game, err := c.parse(c.Text)
	if len(game.Board.Cells) <= len(c.Text) {
		c.parse = func(string) (Game, error) { return game, err }
	}
	return game, err
}

// A cursor is the start of a line in a text.
type cursor struct {
	rest   string // the text from there on
	number int    // of the line, from 1
}

func (c cursor) atEnd() bool { return c.rest == "" }

// raw returns the line as it is written.
func (c cursor) raw() string {
	line, _, _ := strings.Cut(c.rest, "\n")
	return line
}

// line returns the line without the spaces around it.
func (c cursor) line() string { return strings.TrimSpace(c.raw()) }

func (c cursor) next() cursor {
	_, rest, _ := strings.Cut(c.rest, "\n")
	return cursor{rest: rest, number: c.number + 1}
}

// skipBlank returns the first line from c on that has more than spaces and tabs.
func (c cursor) skipBlank() cursor {
	for !c.atEnd() && c.line() == "" {
		c = c.next()
	}
	return c
}

// skipTo returns the place at which only rest is left of the text. It may be in the middle of a line.
func (c cursor) skipTo(rest string) cursor {
	return cursor{rest: rest, number: c.number + strings.Count(c.rest[:len(c.rest)-len(rest)], "\n")}
}

// part returns a candidate for some text that starts in the line.
func (c cursor) part(text string, f form, parse parser) candidate {
	return candidate{Passage: Passage{Text: text, Line: c.number, parse: parse}, form: f}
}

// oneLine returns a candidate for the line, which parse can read with nothing around it.
func (c cursor) oneLine(f form, parse parser) candidate {
	return candidate{Passage: Passage{Text: c.line(), Line: c.number, OneLine: true, parse: parse}, form: f}
}

// until returns a candidate for the lines from c to just before end.
func (c cursor) until(end cursor, f form, parse parser) candidate {
	return c.part(c.textUntil(end), f, parse)
}

func (c cursor) textUntil(end cursor) string {
	return strings.TrimSuffix(c.rest[:len(c.rest)-len(end.rest)], "\n")
}

// isBlank reports whether a line is blank. A line of tabs is not, as it may be a spreadsheet's empty row.
func isBlank(line string) bool {
	return strings.TrimSpace(line) == "" && !strings.Contains(line, "\t")
}
