package literal

import (
	"errors"
	"math/big"
	"strconv"
	"strings"

	"puzzlebench/solvers/internal/source"
)

// maxDigits bounds one number, because reading decimal takes more than linear time.
const maxDigits = 100_000

func isDigit(c byte) bool      { return '0' <= c && c <= '9' }
func isOctalDigit(c byte) bool { return '0' <= c && c <= '7' }
func isLetter(c byte) bool     { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

// consistsOf reports whether text has only the given characters.
func consistsOf(text, characters string) bool { return strings.Trim(text, characters) == "" }

// number reads an integer or a float, with any signs before it.
func (s *scanner) number() (Value, error) {
	start := s.pos
	isNegative := false
	for s.peek() == '-' || s.peek() == '+' {
		if s.peek() == '-' {
			isNegative = !isNegative
		}
		s.pos++
	}
	next := s.peek()
	if !isDigit(next) && next != '.' && !isLetter(next) {
		return nil, s.expected("a number after the sign")
	}

	end := s.pos + 1
	for end < len(s.text) && continuesNumber(s.text[end-1], s.text[end]) {
		end++
	}
	word := s.text[s.pos:end]
	if len(word) > maxDigits {
		return nil, s.errorf("this number is past the limit of %d digits", maxDigits)
	}

	if isNegative {
		word = "-" + word
	}
	value, ok := parseNumber(word)
	if !ok {
		return nil, s.errorAt(start, "%s %s", source.Quote(word), whyNoNumber(word))
	}
	s.pos = end
	return value, nil
}

func whyNoNumber(word string) string {
	_, isImaginary := parseNumber(strings.TrimRight(word, "jJ"))
	if isImaginary {
		return "is a complex number, and those are not supported"
	}
	return "is not a number"
}

func continuesNumber(previous, c byte) bool {
	if c == '-' || c == '+' {
		return previous == 'e' || previous == 'E' // the sign of an exponent
	}
	return isDigit(c) || isLetter(c) || c == '.' || c == '_'
}

func parseNumber(word string) (Value, bool) {
	if hasLeadingZero(word) {
		return nil, false // Go would read 010 as octal; Python refuses it.
	}
	n, err := strconv.ParseInt(word, 0, 64)
	if err == nil {
		return Int(n), true
	}
	large, ok := new(big.Int).SetString(word, 0)
	if ok {
		return Integer(large), true
	}

	if !consistsOf(word, "0123456789_.eE+-") {
		return nil, false // Go would read -inf and 0x1p4; Python refuses them.
	}
	f, err := strconv.ParseFloat(word, 64)
	overflows := errors.Is(err, strconv.ErrRange) // to an infinity, as in Python
	return Float(f), err == nil || overflows
}

// hasLeadingZero reports whether word is a decimal integer that starts with 0, but is not zero.
func hasLeadingZero(word string) bool {
	digits := strings.TrimLeft(word, "+-")
	return strings.HasPrefix(digits, "0") && consistsOf(digits, "0123456789_") && !consistsOf(digits, "0_")
}
