package words

import (
	"strings"
	"unicode"
)

// Printable makes text safe to write to a terminal. It replaces control characters, such as Escape, with
// U+FFFD. It keeps newlines, and turns tabs into spaces.
func Printable(text string) string {
	return strings.Map(printableRune, text)
}

// PrintableWithTabs is like [Printable], but keeps tabs.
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
