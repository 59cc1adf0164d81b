package notation

// This file reads and writes the small pieces that several notations share.

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/rectangula/internal/board"
)

// tooLarge stands for every number past the largest clue, so that reading one cannot overflow.
const tooLarge = board.MaxClue + 1

const digits = "0123456789"

// lazyRegexp compiles a pattern at its first use. Compiling all of this package's would add a millisecond
// to every start of the program.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// narrow replaces the full-width forms of East Asian text by the usual ones.
func narrow(text string) string { return width.Fold.String(text) }

// isMissingValue reports whether a word is what Python, JSON, pandas or R write for no value.
// It may stand for a blank or for a clue that was lost, so it is a blank only as a grid's filler.
func isMissingValue(word string) bool {
	return slices.Contains([]string{"None", "null", "nan", "NaN", "NA"}, word)
}

// hasWord reports whether a line has two letters in a row, other than a filler such as xx or NaN.
func hasWord(line string) bool {
	for word := range strings.FieldsFuncSeq(line, isNoLetter) {
		if source.HasWord(word) && strings.Trim(word, "xX") != "" && !isMissingValue(word) {
			return true
		}
	}
	return false
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) }

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func startsWithAny(text, characters string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return text != "" && strings.ContainsRune(characters, first)
}

var quoted = lazyRegexp(`"[^"\n]*"`)

// withoutQuoted returns a text without its parts in double quotes.
func withoutQuoted(text string) string { return quoted().ReplaceAllString(text, "") }

// countAny returns how many times any of the characters occur in a text.
func countAny(text, characters string) int {
	count := 0
	for _, r := range characters {
		count += strings.Count(text, string(r))
	}
	return count
}

// wholeNumber reads a text of digits alone. It returns at most tooLarge.
func wholeNumber(text string) (n int, ok bool) {
	n, length := leadingNumber(text)
	if length == 0 || length < len(text) {
		return 0, false
	}
	return n, true
}

// wholeNumbers reads fields of digits alone. It returns nil if any field is something else.
func wholeNumbers(fields []string) []int {
	var numbers []int
	for _, field := range fields {
		n, ok := wholeNumber(field)
		if !ok {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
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
	if isQuoted(field) {
		field = strings.TrimSpace(field[1 : len(field)-1])
	}

	switch field {
	case "", ".", "-", "_", "·", "–":
		return 0, true
	case "?":
		return board.AnyArea, true
	}
	area, ok = wholeNumber(field)
	if ok || !isDigit(field[0]) || !spreadsheetNumber().MatchString(field) {
		return area, ok
	}
	value, err := strconv.ParseFloat(field, 64)
	if err != nil || value != math.Trunc(value) {
		return 0, false
	}
	return int(min(value, tooLarge)), true
}

func isCell(field string) bool {
	_, ok := parseCell(field)
	return ok
}

// spreadsheetNumber matches a number such as 2.0 or 2E+00, but not 1.000, in which the dot may part thousands.
var spreadsheetNumber = lazyRegexp(`^\d+(\.\d\d?|\.\d{4,}|(\.\d*)?[eE][-+]?\d+)$`)

// isQuoted reports whether text both starts and ends with a quote.
func isQuoted(text string) bool {
	return len(text) >= 2 && (text[0] == '"' || text[0] == '\'') && text[len(text)-1] == text[0]
}

// formatCell writes a cell, given a notation's signs for a blank and for a clue of any area.
func formatCell(area int32, blank, anyArea string) string {
	switch area {
	case 0:
		return blank
	case board.AnyArea:
		return anyArea
	}
	return strconv.Itoa(int(area))
}

// longestLabel returns how many characters the widest cell takes.
func longestLabel(g board.Grid) int {
	if len(g.Cells) == 0 {
		return 1
	}
	return len(strconv.Itoa(int(max(slices.Max(g.Cells), 0))))
}

// appendBlanks writes a run of blanks in letters. The letter first stands for a single blank, and
// each later letter up to z for one more.
func appendBlanks(text []byte, blanks int, first byte) []byte {
	longest := int('z'-first) + 1
	for ; blanks > 0; blanks -= longest {
		text = append(text, first+byte(min(blanks, longest)-1))
	}
	return text
}
