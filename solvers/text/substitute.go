package text

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Censor returns the message with an x wherever the pattern has an x. The two must be equally long.
func Censor(message, pattern string) (string, error) {
	messageLength := utf8.RuneCountInString(message)
	patternLength := utf8.RuneCountInString(pattern)
	if messageLength != patternLength {
		return "", fmt.Errorf("the message has %d characters, but the pattern has %d", messageLength, patternLength)
	}

	var censored strings.Builder
	for _, r := range message {
		mark, size := utf8.DecodeRuneInString(pattern)
		pattern = pattern[size:]
		if mark == 'x' {
			r = 'x'
		}
		censored.WriteRune(r)
	}
	return censored.String(), nil
}

// A DoubleKey is two substitution ciphers. The first replaces Source1[i] with Slug1[i]. The second replaces
// Source2[i] with the character that is i places from the end of Slug2. "Slug" is the exercise's word.
type DoubleKey struct{ Source1, Slug1, Source2, Slug2 []rune }

// Validate returns an error unless the four lists are of one length, and the sources have no character in common.
func (k DoubleKey) Validate() error {
	length := len(k.Source1)
	if len(k.Slug1) != length || len(k.Source2) != length || len(k.Slug2) != length {
		return fmt.Errorf("the four lists must be of one length, not %d, %d, %d and %d",
			length, len(k.Slug1), len(k.Source2), len(k.Slug2))
	}

	sorted := slices.Sorted(slices.Values(k.Source1))
	for _, r := range k.Source2 {
		if _, found := slices.BinarySearch(sorted, r); found {
			return fmt.Errorf("%q is in both source lists", r)
		}
	}
	return nil
}

// Encrypt returns what the key gives for a character's lower case. It returns the character itself
// if it is in neither source, or if the key is not valid and the slug is too short for it.
func (k DoubleKey) Encrypt(r rune) rune {
	lower, ok := toLower(r)
	if !ok {
		return r
	}
	if i := slices.Index(k.Source1, lower); i >= 0 && i < len(k.Slug1) {
		return k.Slug1[i]
	}
	if i := slices.Index(k.Source2, lower); i >= 0 && i < len(k.Slug2) {
		return k.Slug2[len(k.Slug2)-1-i]
	}
	return r
}
