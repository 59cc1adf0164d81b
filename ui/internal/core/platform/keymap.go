package platform

// This file makes the window's keys work on any keyboard layout.

import (
	"strings"
	"unicode"
)

// A Keymap returns what a key types without Shift in the layout in use, or "" if that is not known.
// The key is named by what it types on a US keyboard.
type Keymap func(us rune) string

// USKeymap is the layout of a US keyboard.
func USKeymap(us rune) string { return string(us) }

// letterKeys are the keys on which other scripts have their letters.
const letterKeys = "abcdefghijklmnopqrstuvwxyz[];',./`\\"

// Latin returns the command that a typed character stands for. A letter of another script, such as
// Cyrillic, stands for what a US keyboard has on its key, where such keyboards print it too.
func (k Keymap) Latin(typed rune) rune {
	if unicode.Is(unicode.Latin, typed) || !unicode.In(typed, unicode.Letter, unicode.Mark) {
		return typed
	}
	for _, us := range letterKeys {
		if strings.EqualFold(k(us), string(typed)) {
			return us
		}
	}
	return typed
}

// Digit returns the character that a key of the digit row stands for in a shortcut, or 0 if none.
// Fyne names those keys by their digits, whatever they type.
func (k Keymap) Digit(digit rune, shift bool) rune {
	plain := k(digit)
	digitNeedsShift := plain != string(digit)
	switch {
	case !shift && plain == "-": // French has it on 6
		return '-'
	case !shift || digitNeedsShift:
		return digit
	case digit == '0' && k('=') != "=": // German, Italian, Spanish and the Nordic layouts
		return '='
	}
	return 0
}
