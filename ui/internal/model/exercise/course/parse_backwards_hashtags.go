package course

import (
	"context"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/text"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
)

var backwardsHashtags = exercise.Exercise{
	Name:      "parse_backwards_hashtags",
	Params:    []string{"s"},
	Points:    exercise.UsualPoints,
	Statement: "A backward hashtag ends in #, and reaches back over letters, digits and exclamation marks.",
	Details:   "Return the list of them, in order.",
	Model: `
def parse_backwards_hashtags(s):
    tags = []
    word = ''
    for char in s:
        if char == '#':
            tags.append(word + char)
        if char.isalnum() or char == '!':
            word += char
        else:
            word = ''
    return tags
`,
	Examples: []exercise.Example{
		{Call: "parse_backwards_hashtags('so cool# cafe!#')", Want: "['cool#', 'cafe!#']"},
		{
			Call: "parse_backwards_hashtags('Check out how hip# I am!!#. Tell the 106A students# good luck!# on their quiz#')",
			Want: "['hip#', 'am!!#', 'students#', 'luck!#', 'quiz#']",
		},
	},
	Solve: func(_ context.Context, args *exercise.Args) (literal.Value, error) {
		return listOfMatches(text.BackwardHashtags(args.Text("s"))), nil
	},
	EdgeCases: []string{
		"''", "'a'", "'#'", "'a#'", "'a#b'", "'a#b#'", "'a##'", "'7#'", "'A!#'", "'a_b#'", "'a.b#'", "'a b#'", "'a# a#'",
	},
	Random: func(rng *rand.Rand) []literal.Value {
		return []literal.Value{randomText(rng, "abzAZ019!!###  .,?-_'", rng.IntN(longestText))}
	},
	Smaller: shorterTexts,
	Form: exercise.Form{
		ID:    "hashtags",
		Title: "Backward hashtags",
		Topic: exercise.Strings,
		Fields: []exercise.Field{{
			Param: "s", Key: textKey, Label: "Text", Type: exercise.Text{},
			Example: "Off to the café# for crème-brûlée!# See you at 10#, привет#",
		}},
		Show: showHashtags,
	},
}

func showHashtags(ctx context.Context, r exercise.Request) (exercise.Outcome, error) {
	out, err := r.Answer(ctx)
	tags := slices.Collect(text.BackwardHashtags(r.Text("s")))
	out.ShowRows(matchRows(r.Text("s"), tags, "Hashtags")...)
	out.Remark = words.Count(len(tags), "hashtag")
	return out, err
}
