package notation

// This file reads and writes the small pieces that several notations share.

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/rectangula/internal/board"
)

// tooLarge stands for every number past the largest clue, so that reading one cannot overflow.
const tooLarge = board.MaxClue + 1

const digits = "0123456789"

// narrow replaces the full-width forms of East Asian text by the usual ones.
func narrow(text string) string {
	return strings.Map(func(r rune) rune {
		if properties := width.LookupRune(r); properties.Kind() == width.EastAsianFullwidth {
			return properties.Narrow()
		}
		return r
	}, text)
}

// isMissingValue reports whether a word is what Python, JSON, pandas or R write for no value.
// It may stand for a blank or for a clue that was lost, so it is a blank only as a grid's filler.
func isMissingValue(word string) bool {
	switch word {
	case "None", "null", "nan", "NaN", "NA":
		return true
	}
	return false
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// wholeNumber reads a text of digits alone. It returns at most tooLarge.
func wholeNumber(digits string) (n int, ok bool) {
	n, length := leadingNumber(digits)
	if length == 0 || length < len(digits) {
		return 0, false
	}
	return n, true
}

// leadingNumber reads the digits that text starts with, and says how many there are. It returns at most tooLarge.
func leadingNumber(text string) (n, length int) {
	var value int64
	for length < len(text) && isDigit(text[length]) {
		digit := int64(text[length] - '0')
		value = min(10*value+digit, tooLarge)
		length++
	}
	return int(value), length
}

// parseCell reads a cell as a person or a spreadsheet writes it. It returns at most tooLarge.
func parseCell(field string) (area int, ok bool) {
	field = strings.TrimSpace(field)
	if isEnclosed(field, '"') || isEnclosed(field, '\'') {
		field = strings.TrimSpace(field[1 : len(field)-1])
	}

	switch field {
	case "", ".", "-", "_", "·", "–":
		return 0, true
	case "?":
		return board.AnyArea, true
	}
	if area, ok := wholeNumber(field); ok {
		return area, true
	}
	return spreadsheetNumber(field)
}

// spreadsheetNumber reads a whole number that is written like 2.0 or 2E+00. The field must not be empty.
func spreadsheetNumber(field string) (n int, ok bool) {
	// ParseFloat would also take signs, Inf, hexadecimal and underscores.
	if !isDigit(field[0]) || !isDigit(field[len(field)-1]) || strings.ContainsAny(field, "xX_") {
		return 0, false
	}
	// In 1.000 the dot may part thousands.
	if _, decimals, _ := strings.Cut(field, "."); len(decimals) == 3 {
		return 0, false
	}

	value, err := strconv.ParseFloat(field, 64)
	if err != nil || value != math.Trunc(value) {
		return 0, false
	}
	return int(min(value, tooLarge)), true
}

// isEnclosed reports whether text starts with one mark and ends with another.
func isEnclosed(text string, mark byte) bool {
	return len(text) >= 2 && text[0] == mark && text[len(text)-1] == mark
}

// appendBlanks writes a run of blanks in letters. The letter one stands for a single blank, and
// each later letter up to z for one more.
func appendBlanks(text []byte, blanks int, one byte) []byte {
	longest := int('z'-one) + 1
	for blanks > 0 {
		run := min(blanks, longest)
		text = append(text, one+byte(run-1))
		blanks -= run
	}
	return text
}

// quoteFirst quotes the first character of text, for an error message.
func quoteFirst(text string) string {
	for _, r := range text {
		return source.Quote(string(r))
	}
	return "the end"
}
