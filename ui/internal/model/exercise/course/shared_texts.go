package course

// This file has what the exercises on texts share.

import (
	"iter"
	"math/rand/v2"
	"slices"
	"unicode/utf8"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/text"
	"puzzlebench/ui/internal/model/exercise"
)

// textKey is the key, in saved work, of the main box of the exercises on texts and lists.
const textKey exercise.Key = "text"

// listOfMatches returns the texts of matches. An input can hold millions, so to stay within the memory
// limit it makes the list at its final size, and stores each very short text only once.
func listOfMatches(matches iter.Seq[text.Match]) literal.List {
	count := 0
	for range matches {
		count++
	}

	const maxShared = 2 // bytes
	shared := map[string]literal.Value{}
	list := make(literal.List, 0, count)
	for match := range matches {
		value, found := shared[match.Text]
		if !found {
			value = literal.Str(match.Text)
			if len(match.Text) <= maxShared {
				shared[match.Text] = value
			}
		}
		list = append(list, value)
	}
	return list
}

// matchRows returns a row of tiles for s with the matches lit, and a row with the matches alone.
func matchRows(s string, matches []text.Match, title string) []exercise.TileRow {
	whole := exercise.TilesOf(s, func(int) bool { return false })
	var found [][]exercise.Tile
	for _, match := range matches {
		tiles := whole[match.Start:][:utf8.RuneCountInString(match.Text)]
		for i := range tiles {
			tiles[i].Lit = true
		}
		found = append(found, tiles)
	}
	return []exercise.TileRow{exercise.NewTileRow("Text", whole), exercise.NewTileRow(title, found...)}
}

// longestText bounds the length of a random text.
const longestText = 24

// randomText returns a string of characters from an alphabet, which must be ASCII. The cases avoid other
// characters, since the exercises do not say whether "é" is a letter.
func randomText(rng *rand.Rand, alphabet string, length int) literal.Str {
	text := make([]byte, length)
	for i := range text {
		text[i] = pick(rng, []byte(alphabet))
	}
	return literal.Str(text)
}

// shorterTexts drops one character, at the same place in every argument that is a string. The strings must
// be ASCII and equally long, and the first argument must be one of them.
func shorterTexts(args []literal.Value) [][]literal.Value {
	var calls [][]literal.Value
	for at := range len(args[0].(literal.Str)) {
		call := slices.Clone(args)
		for i, arg := range args {
			if text, ok := arg.(literal.Str); ok {
				call[i] = text[:at] + text[at+1:]
			}
		}
		calls = append(calls, call)
	}
	return calls
}
