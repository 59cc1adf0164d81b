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

var likedWords = exercise.Exercise{
	Name:      "parse_liked",
	Params:    []string{"s", "liked"},
	Points:    exercise.UsualPoints,
	Statement: "A liked word is two or more characters in a row whose lower case is in the liked list.",
	Details:   "Return the list of them, in order, each as long as it can be and in the case in which it was written.",
	Model: `
def parse_liked(s, liked):
    runs = ['']
    for char in s:
        if char.lower() in liked:
            runs[-1] += char
        else:
            runs.append('')
    return [run for run in runs if len(run) >= 2]
`,
	Examples: []exercise.Example{
		{Call: "parse_liked('xxabad..A..BB', ['a', 'b', 'c'])", Want: "['aba', 'BB']"},
		{Call: "parse_liked('^^AB.BBD.CD.', ['a', 'b', 'c'])", Want: "['AB', 'BB']"},
	},
	Solve: func(_ context.Context, args *exercise.Args) (literal.Value, error) {
		return listOfMatches(text.LikedWords(args.Text("s"), args.Chars("liked"))), nil
	},
	EdgeCases: []string{
		"'', ['a']", "'a', ['a']", "'aa', ['a']", "'aA', ['a']", "'aa', []", "'aa.aa', ['a']", "'a1!', ['1', '!']",
	},
	Random: func(rng *rand.Rand) []literal.Value {
		liked := pick(rng, []string{"a", "ab", "abc", "bdx"})
		return []literal.Value{randomText(rng, "aabbcdxABCX. ", rng.IntN(longestText)), exercise.CharList(liked)}
	},
	Smaller: shorterTexts,
	Form: exercise.Form{
		ID:    "liked",
		Title: "Liked words",
		Topic: exercise.Strings,
		Fields: []exercise.Field{
			{Param: "s", Key: textKey, Label: "Text", Example: "A CAB took the abbé to a beach", Type: exercise.Text{}},
			{Param: "liked", Label: "Liked", Example: "a b c é", Type: exercise.Chars{}},
		},
		Show: showLikedWords,
	},
}

func showLikedWords(ctx context.Context, r exercise.Request) (exercise.Outcome, error) {
	out, err := r.Answer(ctx)
	found := slices.Collect(text.LikedWords(r.Text("s"), r.Chars("liked")))
	out.ShowRows(matchRows(r.Text("s"), found, "Liked words")...)
	out.Remark = words.Count(len(found), "liked word")
	return out, err
}
