// Package platform adapts the window to the desktop. It makes the keys work on any keyboard layout, and
// tells a dropped link from a dropped file.
package platform

// This file makes the window's keys work on any keyboard layout.

import (
	"strings"
	"unicode"
)

// A Keymap returns what a key types without Shift in the current layout, or "" if that is not known.
// The argument is what the same key types on a US keyboard: on a German one, 'y' gives "z".
type Keymap func(us rune) string

// USKeymap is the layout of a US keyboard.
func USKeymap(us rune) string { return string(us) }

// letterKeys are the keys on which other scripts have their letters.
const letterKeys = "abcdefghijklmnopqrstuvwxyz[];',./`\\"

// Latin lets one-letter commands work in other scripts. It turns a letter that is not Latin into the character
// that a US keyboard has on the same key, so Russian 'ц' becomes 'w'. Other characters are returned unchanged.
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

// Digit returns the character that the user means by a key of the digit row in a shortcut, or 0 if none.
// Fyne names those keys by their digits, whatever they type: Ctrl+- on a French keyboard arrives as Ctrl+6.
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
