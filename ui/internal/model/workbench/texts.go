package workbench

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/text"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
)

const (
	textKey    Key = "text"
	likedKey   Key = "liked"
	patternKey Key = "pattern"
	source1Key Key = "src1"
	slug1Key   Key = "slug1"
	source2Key Key = "src2"
	slug2Key   Key = "slug2"

	typeAdvice = "Type in the boxes, and the answer follows. Each tile is one character, in any script."
)

func matchRow(s string, matches []text.Match) TileRow {
	row := newTileRow("Matches", s)
	for _, match := range matches {
		for i := range utf8.RuneCountInString(match.Text) {
			row.light(match.Start + i)
		}
	}
	return row
}

var hashtags = Exercise{
	Name:   "hashtags",
	Title:  "Backward hashtags",
	Topic:  Text,
	About:  "A backward hashtag ends in #, and reaches back over letters, digits and exclamation marks.",
	Advice: typeAdvice,
	Fields: []Field{
		{Key: textKey, Label: "Text", Example: "Off to the café# for crème-brûlée!# See you at 10#, привет#"},
	},
	run: runHashtags,
}

func runHashtags(ctx context.Context, in Inputs, _ job.Progress) (Outcome, error) {
	out, err := evaluate(ctx, "parse_backwards_hashtags", literal.Str(in[textKey]))
	tags := slices.Collect(text.BackwardHashtags(in[textKey]))
	out.Rows = []TileRow{matchRow(in[textKey], tags)}
	out.Remark = words.Count(len(tags), "hashtag")
	return out, err
}

var likedWords = Exercise{
	Name:   "liked",
	Title:  "Liked words",
	Topic:  Text,
	About:  "A liked word is two or more characters in a row whose lower case is in the liked list.",
	Advice: typeAdvice,
	Fields: []Field{
		{Key: textKey, Label: "Text", Example: "A CAB took the abbé to a beach"},
		{Key: likedKey, Label: "Liked", Example: "a b c é", isPython: true},
	},
	run: runLikedWords,
}

func runLikedWords(ctx context.Context, in Inputs, _ job.Progress) (Outcome, error) {
	liked, err := in.characters(likedKey, "Liked")
	if err != nil {
		return Outcome{}, err
	}
	out, err := evaluate(ctx, "parse_liked", literal.Str(in[textKey]), pythonList(liked))
	found := slices.Collect(text.LikedWords(in[textKey], liked))
	out.Rows = []TileRow{matchRow(in[textKey], found)}
	out.Remark = words.Count(len(found), "liked word")
	return out, err
}

var censor = Exercise{
	Name:   "censor",
	Title:  "Censor",
	Topic:  Text,
	About:  "Wherever the pattern has an x, the message's character is replaced by one.",
	Advice: "Drag over the message's tiles to hide or show them, or type the pattern.",
	Fields: []Field{
		{Key: textKey, Kind: AlignedField, Label: "Message", Example: "I am Zoë, from 12 Rue Verte!"},
		{Key: patternKey, Kind: AlignedField, Label: "Pattern", Example: "     xxx       xxxxxxxxxxxx"},
	},
	HasPattern: true,
	run:        runCensor,
}

// pattern returns the censor's pattern, padded or cut to the length of the message. What is cut stays in
// its field, for when the message grows again.
func (in Inputs) pattern() []rune {
	pattern := []rune(in[patternKey])
	length := utf8.RuneCountInString(in[textKey])
	for len(pattern) < length {
		pattern = append(pattern, ' ')
	}
	return pattern[:length]
}

// Censor hides the message's characters from first to last, or shows them again.
func (w *Workbench) Censor(first, last int, hide bool) {
	mark := ' '
	if hide {
		mark = 'x'
	}
	pattern := w.Inputs().pattern()
	for i := first; i <= last && i < len(pattern); i++ {
		pattern[i] = mark
	}
	w.Set(patternKey, string(pattern))
}

func runCensor(ctx context.Context, in Inputs, _ job.Progress) (Outcome, error) {
	message := in[textKey]
	pattern := in.pattern()
	out, err := evaluate(ctx, "censor_chat", literal.Str(message), literal.Str(pattern))
	censored, _ := text.Censor(message, string(pattern)) // evaluate has had any error

	before, after := newTileRow("Message", message), newTileRow("Censored", censored)
	hidden := 0
	for i, mark := range pattern {
		if mark == 'x' {
			hidden++
			before.light(i)
			after.light(i)
		}
	}
	out.Rows = []TileRow{before, after}
	out.Remark = words.Count(hidden, "character") + " hidden"
	if strings.Count(in[patternKey], "x") > hidden {
		out.Remark += "; the pattern goes on past the message"
	}
	return out, err
}

var encrypt = Exercise{
	Name:  "encrypt",
	Title: "Double encrypt",
	Topic: Text,
	About: "A character whose lower case is in source 1 becomes the one at that place in slug 1. " +
		"One in source 2 does the same with slug 2 read backwards. Others stay.",
	Advice: typeAdvice,
	Fields: []Field{
		{Key: textKey, Label: "Text", Example: "A bad café, eh?"},
		{Key: source1Key, Kind: ShortTextField, Label: "Source 1", Example: "a b c d", isPython: true},
		{Key: slug1Key, Kind: ShortTextField, Label: "Slug 1", Example: "s t u v", isPython: true},
		{Key: source2Key, Kind: ShortTextField, Label: "Source 2", Example: "e f é h", isPython: true},
		{Key: slug2Key, Kind: ShortTextField, Label: "Slug 2", Example: "w ж y z", isPython: true},
	},
	run: runEncrypt,
}

func (in Inputs) doubleKey() (text.DoubleKey, error) {
	source1, source1Err := in.characters(source1Key, "Source 1")
	slug1, slug1Err := in.characters(slug1Key, "Slug 1")
	source2, source2Err := in.characters(source2Key, "Source 2")
	slug2, slug2Err := in.characters(slug2Key, "Slug 2")
	key := text.DoubleKey{Source1: source1, Slug1: slug1, Source2: source2, Slug2: slug2}
	return key, cmp.Or(source1Err, slug1Err, source2Err, slug2Err, key.Validate())
}

func runEncrypt(_ context.Context, in Inputs, _ job.Progress) (Outcome, error) {
	key, err := in.doubleKey()
	if err != nil {
		return Outcome{}, err
	}
	plain := []rune(in[textKey])
	encrypted := strings.Map(key.Encrypt, in[textKey])

	before := newTileRow("Text", in[textKey])
	after := newTileRow("Encrypted", encrypted)
	changed := 0
	for i, r := range plain {
		if key.Encrypt(r) != r {
			changed++
			before.light(i)
			after.light(i)
		}
	}
	out := Outcome{
		Answer: literal.Repr(literal.Str(encrypted)),
		Remark: words.Count(changed, "character") + " changed",
		Rows:   []TileRow{before, after},
	}
	if len(plain) > 0 {
		out.CallCovers = "Its first character"
		out.Call = callText("encrypt_double",
			pythonList(key.Source1), pythonList(key.Slug1), pythonList(key.Source2), pythonList(key.Slug2),
			literal.Str(plain[0]))
	}
	return out, nil
}
