// Package text has the exercises on strings. They count characters as Python
// does, in code points, and treat letters, digits and case as it does.
package text

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Match is a part of a string. Start counts characters, not bytes.
type Match struct {
	Text  string
	Start int
}

// BackwardHashtags yields each # with the letters, digits and exclamation marks that come just before it.
func BackwardHashtags(s string) iter.Seq[Match] {
	return func(yield func(Match) bool) {
		for run, rest := range runs(s, isTagCharacter) {
			if !strings.HasPrefix(rest, "#") {
				continue
			}
			run.Text += "#"
			if !yield(run) {
				return
			}
		}
	}
}

func isTagCharacter(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsNumber(r) || r == '!'
}

// LikedWords yields the runs of two or more characters whose lower case is in liked.
func LikedWords(s string, liked []rune) iter.Seq[Match] {
	likedSet := map[rune]bool{}
	for _, r := range liked {
		likedSet[r] = true
	}
	isLiked := func(r rune) bool {
		lower, ok := toLower(r)
		return ok && likedSet[lower]
	}

	return func(yield func(Match) bool) {
		for run := range runs(s, isLiked) {
			if utf8.RuneCountInString(run.Text) >= 2 && !yield(run) {
				return
			}
		}
	}
}

// runs splits s at each character for which belongs is false. It yields every piece, even an empty one,
// with the rest of s after that piece.
func runs(s string, belongs func(rune) bool) iter.Seq2[Match, string] {
	return func(yield func(Match, string) bool) {
		start := 0       // of the present run, in characters
		startOffset := 0 // the same in bytes
		read := 0        // characters so far
		for offset, r := range s {
			read++
			if belongs(r) {
				continue
			}
			if !yield(Match{Text: s[startOffset:offset], Start: start}, s[offset:]) {
				return
			}
			_, size := utf8.DecodeRuneInString(s[offset:])
			start = read
			startOffset = offset + size
		}
		yield(Match{Text: s[startOffset:], Start: start}, "")
	}
}

// toLower returns the lower case of r. It reports false for İ, the only character whose lower case
// in Python is two characters, and therefore never matches a single character.
func toLower(r rune) (lower rune, ok bool) {
	return unicode.ToLower(r), r != 'İ'
}
