// Package text has the exercises on strings. They count characters as Python
// does, in code points, and treat letters, digits and case as it does.
package text

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Match is part of a string, and where it starts, in characters.
type Match struct {
	Text  string
	Start int
}

// BackwardHashtags yields each # with the letters, digits and exclamation marks that run up to it.
func BackwardHashtags(s string) iter.Seq[Match] {
	return func(yield func(Match) bool) {
		for run, end := range runs(s, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) || r == '!' }) {
			if strings.HasPrefix(s[end:], "#") && !yield(Match{s[end-len(run.Text) : end+1], run.Start}) {
				return
			}
		}
	}
}

// runs cuts s at each character that does not belong, and yields the pieces, empty ones too, with the byte at which each ends.
func runs(s string, belongs func(rune) bool) iter.Seq2[Match, int] {
	return func(yield func(Match, int) bool) {
		start, startByte, index := 0, 0, 0
		for at, r := range s {
			if index++; belongs(r) {
				continue
			}
			if !yield(Match{s[startByte:at], start}, at) {
				return
			}
			_, size := utf8.DecodeRuneInString(s[at:])
			start, startByte = index, at+size
		}
		yield(Match{s[startByte:], start}, len(s))
	}
}

// lower reports false for İ, the one character whose lower case in Python is two, and so is in no list of characters.
func lower(r rune) (rune, bool) { return unicode.ToLower(r), r != 'İ' }

// LikedWords yields the runs of two or more characters whose lower case is liked.
func LikedWords(s string, liked []rune) iter.Seq[Match] {
	isLiked := map[rune]bool{}
	for _, r := range liked {
		isLiked[r] = true
	}
	return func(yield func(Match) bool) {
		for run := range runs(s, func(r rune) bool { low, ok := lower(r); return ok && isLiked[low] }) {
			if utf8.RuneCountInString(run.Text) >= 2 && !yield(run) {
				return
			}
		}
	}
}

// Censor returns the message with an x wherever the pattern, which must be as long, has one.
func Censor(message, pattern string) (string, error) {
	if m, p := utf8.RuneCountInString(message), utf8.RuneCountInString(pattern); m != p {
		return "", fmt.Errorf("the message has %d characters, but the pattern has %d", m, p)
	}
	var censored strings.Builder
	for _, r := range message {
		mark, size := utf8.DecodeRuneInString(pattern)
		if pattern = pattern[size:]; mark == 'x' {
			r = 'x'
		}
		censored.WriteRune(r)
	}
	return censored.String(), nil
}

// A DoubleKey is two substitutions. The second reads its slug from the far end.
type DoubleKey struct{ Source1, Slug1, Source2, Slug2 []rune }

// Validate returns an error unless the four lists are of one length, and the sources have no character in common.
func (k DoubleKey) Validate() error {
	if n := len(k.Source1); len(k.Slug1) != n || len(k.Source2) != n || len(k.Slug2) != n {
		return fmt.Errorf("the four lists must be of one length, not %d, %d, %d and %d", n, len(k.Slug1), len(k.Source2), len(k.Slug2))
	}
	first := slices.Sorted(slices.Values(k.Source1))
	for _, r := range k.Source2 {
		if _, found := slices.BinarySearch(first, r); found {
			return fmt.Errorf("%q is in both source lists", r)
		}
	}
	return nil
}

// Encrypt returns what a valid key gives for a character's lower case, or the character itself if it is in neither source.
func (k DoubleKey) Encrypt(r rune) rune {
	low, ok := lower(r)
	if i := slices.Index(k.Source1, low); ok && i >= 0 {
		return k.Slug1[i]
	}
	if i := slices.Index(k.Source2, low); ok && i >= 0 {
		return k.Slug2[len(k.Slug2)-1-i]
	}
	return r
}
