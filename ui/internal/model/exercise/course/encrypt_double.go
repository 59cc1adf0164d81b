package course

import (
	"context"
	"math/rand/v2"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/text"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
)

var encryptDouble = exercise.Exercise{
	Name:   "encrypt_double",
	Params: []string{"src1", "slug1", "src2", "slug2", "char"},
	Points: exercise.UsualPoints,
	Statement: "A character whose lower case is in source 1 becomes the one at that place in slug 1. " +
		"One in source 2 does the same with slug 2 read backwards. Others stay.",
	Details: "The four lists are equally long. Return the character.",
	Model: `
def encrypt_double(src1, slug1, src2, slug2, char):
    for i in range(len(src1)):
        if char.lower() == src1[i]:
            return slug1[i]
        if char.lower() == src2[i]:
            return slug2[-1 - i]
    return char
`,
	Examples: []exercise.Example{
		{Call: "encrypt_double(['a', 'b'], ['s', 't'], ['e', 'f'], ['w', 'x'], 'E')", Want: "'x'"},
		{Call: "encrypt_double(" + courseKey + ", 'A')", Want: "'s'"},
		{Call: "encrypt_double(" + courseKey + ", 'e')", Want: "'z'"},
		{Call: "encrypt_double(" + courseKey + ", 'f')", Want: "'y'"},
		{Call: "encrypt_double(" + courseKey + ", '$')", Want: "'$'"},
	},
	Solve: func(_ context.Context, args *exercise.Args) (literal.Value, error) {
		key := doubleKey(args)
		if err := key.Validate(); err != nil {
			return nil, err
		}
		return literal.Str(key.Encrypt(args.Char("char"))), nil
	},
	EdgeCases: []string{
		"['a'], ['s'], ['e'], ['w'], 'E'", "['a'], ['s'], ['e'], ['w'], 'Q'", "['a'], ['e'], ['e'], ['w'], 'a'",
	},
	Random: randomEncryption,
	Form: exercise.Form{
		ID:    "encrypt",
		Title: "Double encrypt",
		Topic: exercise.Strings,
		Fields: []exercise.Field{
			{Param: "char", Key: textKey, Label: "Text", Example: "A bad café, eh?", Type: exercise.Text{}},
			{Param: "src1", Label: "Source 1", Example: "a b c d", Type: exercise.Chars{}, Layout: exercise.HalfWidth},
			{Param: "slug1", Label: "Slug 1", Example: "s t u v", Type: exercise.Chars{}, Layout: exercise.HalfWidth},
			{Param: "src2", Label: "Source 2", Example: "e f é h", Type: exercise.Chars{}, Layout: exercise.HalfWidth},
			{Param: "slug2", Label: "Slug 2", Example: "w ж y z", Type: exercise.Chars{}, Layout: exercise.HalfWidth},
		},
		Show: showEncryption,
	},
}

// courseKey is the first four arguments in the course's examples.
const courseKey = "['a', 'b', 'c', 'd'], ['s', 't', 'u', 'v'], ['e', 'f', 'g', 'h'], ['w', 'x', 'y', 'z']"

func doubleKey(args *exercise.Args) text.DoubleKey {
	return text.DoubleKey{
		Source1: args.Chars("src1"), Slug1: args.Chars("slug1"),
		Source2: args.Chars("src2"), Slug2: args.Chars("slug2"),
	}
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
		exercise.CharList(sources[:n]), exercise.CharList(slugs[:n]),
		exercise.CharList(sources[n : 2*n]), exercise.CharList(slugs[n : 2*n]),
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

// showEncryption encrypts a whole text, although the exercise takes one character at a time.
func showEncryption(_ context.Context, r exercise.Request) (exercise.Outcome, error) {
	key := doubleKey(r.Args)
	if err := key.Validate(); err != nil {
		return exercise.Outcome{}, err
	}
	plain := []rune(r.Text("char"))
	encrypted := literal.Str(strings.Map(key.Encrypt, string(plain)))

	isChanged := func(i int) bool { return key.Encrypt(plain[i]) != plain[i] }
	changed := 0
	for i := range plain {
		if isChanged(i) {
			changed++
		}
	}
	out := exercise.Outcome{
		Value:  encrypted,
		Answer: literal.Repr(encrypted),
		Remark: words.Count(changed, "character") + " changed",
	}
	out.ShowRows(
		exercise.NewTileRow("Text", exercise.TilesOf(string(plain), isChanged)),
		exercise.NewTileRow("Encrypted", exercise.TilesOf(string(encrypted), isChanged)),
		keyRow(key))
	if len(plain) > 0 { // the function takes one character, so the call gives only the start of the answer
		r.Set("char", literal.Str(plain[0]))
		out.Call = r.Call()
	}
	return out, nil
}

// keyRow pairs each character of the sources with what it becomes. The indices show that slug 2 is read backwards.
func keyRow(key text.DoubleKey) exercise.TileRow {
	var pairs [][]exercise.Tile
	for i, char := range key.Source1 {
		pairs = append(pairs, []exercise.Tile{{Char: char, Index: i}, {Char: key.Slug1[i], Index: i, Lit: true}})
	}
	for i, char := range key.Source2 {
		mirrored := len(key.Slug2) - 1 - i
		slug := exercise.Tile{Char: key.Slug2[mirrored], Index: mirrored, Lit: true}
		pairs = append(pairs, []exercise.Tile{{Char: char, Index: i}, slug})
	}
	return exercise.NewTileRow("Key: each source, and its slug", pairs...)
}
