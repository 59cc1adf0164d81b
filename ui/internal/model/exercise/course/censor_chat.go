package course

import (
	"context"
	"math/rand/v2"
	"strings"
	"unicode/utf8"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/text"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
)

var censorChat = exercise.Exercise{
	Name:      "censor_chat",
	Params:    []string{"message", "pattern"},
	Points:    exercise.UsualPoints,
	Statement: "Wherever the pattern has an x, the message's character is replaced by an x.",
	Details:   "The two are equally long. Return the new message.",
	Model: `
def censor_chat(message, pattern):
    safe = ''
    for char, mark in zip(message, pattern):
        safe += 'x' if mark == 'x' else char
    return safe
`,
	Examples: []exercise.Example{
		{Call: "censor_chat('I am Zoe', '     xxx')", Want: "'I am xxx'"},
		{
			Call: "censor_chat('My name is Karel, and I live in Wilbur Hall!', " +
				"'           xxxxx                xxxxxxxxxxx ')",
			Want: "'My name is xxxxx, and I live in xxxxxxxxxxx!'",
		},
	},
	Solve: func(_ context.Context, args *exercise.Args) (literal.Value, error) {
		censored, err := text.Censor(args.Text("message"), args.Text("pattern"))
		return literal.Str(censored), err
	},
	EdgeCases: []string{"'', ''", "'a', 'x'", "'a', ' '", "' ', 'x'", "'x', ' '", "'aa', ' x'", "'aa', 'x '"},
	Random: func(rng *rand.Rand) []literal.Value {
		length := rng.IntN(longestText)
		return []literal.Value{randomText(rng, "abxAX1 !", length), randomText(rng, " x", length)}
	},
	Smaller: shorterTexts,
	Form: exercise.Form{
		ID:     "censor",
		Title:  "Censor",
		Topic:  exercise.Strings,
		Advice: "Drag over the message's tiles to hide or show them.",
		Fields: []exercise.Field{
			{
				Param: "message", Key: textKey, Label: "Message", Type: exercise.Text{}, Layout: exercise.Aligned,
				Example: "I am Zoë, from 12 Rue Verte!",
			},
			{
				Param: "pattern", Key: patternKey, Label: "Pattern", Type: exercise.Text{}, Layout: exercise.Aligned,
				Example: "     xxx       xxxxxxxxxxxx",
			},
		},
		Show:      showCensor,
		DragTiles: dragCensor,
	},
}

const patternKey exercise.Key = "pattern"

// fittedPattern returns the pattern, padded or cut to the length of the message. The field itself keeps
// the part that is cut, in case the message grows again.
func fittedPattern(in exercise.Inputs) []rune {
	pattern := []rune(in[patternKey])
	length := utf8.RuneCountInString(in[textKey])
	for len(pattern) < length {
		pattern = append(pattern, ' ')
	}
	return pattern[:length]
}

// dragCensor hides the message's characters from first to last, or shows them again.
func dragCensor(in exercise.Inputs, first, last int, hide bool) exercise.Inputs {
	mark := ' '
	if hide {
		mark = 'x'
	}
	pattern := fittedPattern(in)
	for i := first; i <= last && i < len(pattern); i++ {
		pattern[i] = mark
	}
	return exercise.Inputs{patternKey: string(pattern)}
}

func showCensor(ctx context.Context, r exercise.Request) (exercise.Outcome, error) {
	pattern := fittedPattern(r.Inputs)
	r.Set("pattern", literal.Str(pattern))
	out, err := r.Answer(ctx)
	censored, _ := out.Value.(literal.Str)

	isHidden := func(i int) bool { return pattern[i] == 'x' }
	out.ShowRows(
		exercise.NewTileRow("Message", exercise.TilesOf(r.Text("message"), isHidden)),
		exercise.NewTileRow("Censored", exercise.TilesOf(string(censored), isHidden)))
	hidden := strings.Count(string(pattern), "x")
	out.Remark = words.Count(hidden, "character") + " hidden"
	if strings.Count(r.Inputs[patternKey], "x") > hidden {
		out.Remark += "; the pattern goes on past the message"
	}
	return out, err
}
