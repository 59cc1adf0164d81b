package words

import (
	"strings"
	"unicode"
)

// Printable replaces the characters that a terminal would obey rather than show, other than newlines.
func Printable(text string) string {
	return strings.Map(printableRune, text)
}

// PrintableWithTabs is [Printable] for output whose tabs matter.
func PrintableWithTabs(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return printableRune(r)
	}, text)
}

func printableRune(r rune) rune {
	switch {
	case r == '\n':
		return r
	case r == '\t':
		return ' '
	case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
		return unicode.ReplacementChar
	}
	return r
}
