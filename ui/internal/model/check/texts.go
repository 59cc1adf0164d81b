package check

// The texts are all ASCII, since the exercises do not say whether "é" is a letter.

import (
	"math/rand/v2"
	"strings"

	"puzzlebench/solvers/literal"
)

const longestText = 24

var hashtags = function{
	name: "parse_backwards_hashtags",
	examples: []string{
		"'Check out how hip# I am!!#. Tell the 106A students# good luck!# on their quiz#'",
		"''", "'a'", "'#'", "'a#'", "'a#b'", "'a#b#'", "'a##'", "'7#'", "'A!#'", "'a_b#'", "'a.b#'", "'a b#'", "'a# a#'",
	},
	random: func(rng *rand.Rand) []literal.Value {
		return []literal.Value{randomText(rng, "abzAZ019!!###  .,?-_'", rng.IntN(longestText))}
	},
	smaller: shorterTexts,
}

var likedWords = function{
	name: "parse_liked",
	examples: []string{
		"'xxabad..A..BB', ['a', 'b', 'c']", "'^^AB.BBD.CD.', ['a', 'b', 'c']",
		"'', ['a']", "'a', ['a']", "'aa', ['a']", "'aA', ['a']", "'aa', []", "'aa.aa', ['a']", "'a1!', ['1', '!']",
	},
	random: func(rng *rand.Rand) []literal.Value {
		liked := pick(rng, []string{"a", "ab", "abc", "bdx"})
		return []literal.Value{randomText(rng, "aabbcdxABCX. ", rng.IntN(longestText)), characters(liked)}
	},
	smaller: shorterTexts,
}

var censor = function{
	name: "censor_chat",
	examples: []string{
		"'My name is Karel, and I live in Wilbur Hall!', " +
			"'           xxxxx                xxxxxxxxxxx '",
		"'', ''", "'a', 'x'", "'a', ' '", "' ', 'x'", "'x', ' '", "'aa', ' x'", "'aa', 'x '",
	},
	random: func(rng *rand.Rand) []literal.Value {
		length := rng.IntN(longestText)
		return []literal.Value{randomText(rng, "abxAX1 !", length), randomText(rng, " x", length)}
	},
	smaller: shorterTexts,
}

const exampleKey = "['a', 'b', 'c', 'd'], ['s', 't', 'u', 'v'], ['e', 'f', 'g', 'h'], ['w', 'x', 'y', 'z'], "

var encrypt = function{
	name: "encrypt_double",
	examples: []string{
		exampleKey + "'A'", exampleKey + "'e'", exampleKey + "'f'", exampleKey + "'$'",
		"['a'], ['s'], ['e'], ['w'], 'E'", "['a'], ['s'], ['e'], ['w'], 'Q'", "['a'], ['e'], ['e'], ['w'], 'a'",
	},
	random: randomEncryption,
}

func randomEncryption(rng *rand.Rand) []literal.Value {
	n := 1 + rng.IntN(6)
	sources := shuffledAlphabet(rng)
	slugs := shuffledAlphabet(rng)
	char := string(sources[rng.IntN(2*n+1)]) // the last is in neither source
	if rng.IntN(2) == 0 {
		char = strings.ToUpper(char)
	}
	return []literal.Value{
		characters(sources[:n]), characters(slugs[:n]),
		characters(sources[n : 2*n]), characters(slugs[n : 2*n]),
		literal.Str(char),
	}
}

func shuffledAlphabet(rng *rand.Rand) string {
	var letters []byte
	for _, i := range rng.Perm('z' - 'a' + 1) {
		letters = append(letters, byte('a'+i))
	}
	return string(letters)
}

func randomText(rng *rand.Rand, alphabet string, length int) literal.Str {
	text := make([]byte, length)
	for i := range text {
		text[i] = pick(rng, []byte(alphabet))
	}
	return literal.Str(text)
}
