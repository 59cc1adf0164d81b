package workbench

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2/theme"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/text"
	"puzzlebench/ui/internal/job"
	"puzzlebench/ui/internal/words"
)

const (
	textKey    key = "text"
	patternKey key = "pattern"
	typeAdvice     = "Type in the boxes, and the answer follows. Each tile is one character, in any script."
)

func matchRow(s string, matches []text.Match) tileRow {
	row := newTileRow("Matches", s)
	for _, match := range matches {
		for i := range utf8.RuneCountInString(match.Text) {
			row.light(match.Start + i)
		}
	}
	return row
}

// letters returns the characters of a list as people type it, with or without spaces and commas.
func letters(typed string) string { return strings.NewReplacer(" ", "", ",", "").Replace(typed) }

func charList(typed string) literal.List {
	list := literal.List{}
	for _, r := range letters(typed) {
		list = append(list, literal.Str(r))
	}
	return list
}

var hashtags = exercise{
	name: "hashtags", title: "Backward hashtags", icon: theme.IconNameDocument, advice: typeAdvice,
	about:  "A backward hashtag ends in #, and reaches back over letters, digits and exclamation marks.",
	fields: []field{{key: textKey, label: "Text", example: "Off to the café# for crème-brûlée!# See you at 10#, привет#"}},
	run: func(ctx context.Context, in inputs, _ job.Progress) (outcome, error) {
		out, err := evaluated(ctx, "parse_backwards_hashtags", literal.Str(in[textKey]))
		tags := slices.Collect(text.BackwardHashtags(in[textKey]))
		out.rows, out.remark = []tileRow{matchRow(in[textKey], tags)}, words.Count(len(tags), "hashtag")
		return out, err
	},
}

var likedWords = exercise{
	name: "liked", title: "Liked words", icon: theme.IconNameDocument, advice: typeAdvice,
	about:  "A liked word is two or more characters in a row whose lower case is in the liked list.",
	fields: []field{{key: textKey, label: "Text", example: "A CAB took the abbé to a beach"}, {key: "liked", label: "Liked", example: "a b c é"}},
	run: func(ctx context.Context, in inputs, _ job.Progress) (outcome, error) {
		out, err := evaluated(ctx, "parse_liked", literal.Str(in[textKey]), charList(in["liked"]))
		found := slices.Collect(text.LikedWords(in[textKey], []rune(letters(in["liked"]))))
		out.rows, out.remark = []tileRow{matchRow(in[textKey], found)}, words.Count(len(found), "liked word")
		return out, err
	},
}

// pattern returns the censor pattern, padded with the spaces that nobody can see to type, and cut short where they are too many.
func (in inputs) pattern() []rune {
	pattern := []rune(strings.TrimRight(in[patternKey], " "))
	return append(pattern, []rune(strings.Repeat(" ", max(0, utf8.RuneCountInString(in[textKey])-len(pattern))))...)
}

var censor = exercise{
	name: "censor", title: "Censor", icon: theme.IconNameDocument,
	advice: "Drag over the message's tiles to hide or show them, or type the pattern.",
	about:  "Wherever the pattern has an x, the message's character is replaced by one.",
	fields: []field{{key: textKey, label: "Message", example: "I am Zoë, from 12 Rue Verte!"}, {key: patternKey, label: "Pattern", example: "     xxx       xxxxxxxxxxxx"}},
	run: func(ctx context.Context, in inputs, _ job.Progress) (outcome, error) {
		pattern := string(in.pattern())
		out, err := evaluated(ctx, "censor_chat", literal.Str(in[textKey]), literal.Str(pattern))
		censored, _ := text.Censor(in[textKey], pattern)
		out.rows = []tileRow{newTileRow("Message", in[textKey]), newTileRow("Censored", censored)}
		for i, mark := range in.pattern() {
			if mark == 'x' {
				out.rows[0].light(i)
				out.rows[1].light(i)
			}
		}
		out.remark = words.Count(strings.Count(pattern, "x"), "character") + " hidden"
		return out, err
	},
}

var encrypt = exercise{
	name: "encrypt", title: "Double encrypt", icon: theme.IconNameDocument, advice: typeAdvice,
	about: "A character whose lower case is in source 1 becomes the one at that place in slug 1. One in source 2 does the same with slug 2 read backwards. Others stay.",
	fields: []field{
		{key: textKey, label: "Text", example: "A bad café, eh?"},
		{key: "src1", label: "Source 1", example: "a b c d"}, {key: "slug1", label: "Slug 1", example: "s t u v"},
		{key: "src2", label: "Source 2", example: "e f é h"}, {key: "slug2", label: "Slug 2", example: "w ж y z"},
	},
	run: func(_ context.Context, in inputs, _ job.Progress) (outcome, error) {
		list := func(k key) []rune { return []rune(letters(in[k])) }
		k := text.DoubleKey{Source1: list("src1"), Slug1: list("slug1"), Source2: list("src2"), Slug2: list("slug2")}
		if err := k.Validate(); err != nil {
			return outcome{}, err
		}
		encrypted, changed := strings.Map(k.Encrypt, in[textKey]), 0
		out := outcome{answer: literal.Repr(literal.Str(encrypted)), rows: []tileRow{newTileRow("Text", in[textKey]), newTileRow("Encrypted", encrypted)}}
		for i, r := range []rune(in[textKey]) {
			if i == 0 {
				out.callCovers = "Its first character"
				out.call = callText("encrypt_double", charList(in["src1"]), charList(in["slug1"]), charList(in["src2"]), charList(in["slug2"]), literal.Str(r))
			}
			if k.Encrypt(r) != r {
				changed++
				out.rows[0].light(i)
				out.rows[1].light(i)
			}
		}
		out.remark = words.Count(changed, "character") + " changed"
		return out, nil
	},
}
