package course

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/model/exercise"
)

// template is a whole exercise, to copy when you add one. Rename the variable, and add it to the list in list.go.
var template = exercise.Exercise{
	Name:      "repeat_text",
	Params:    []string{"text", "times"},
	Points:    exercise.UsualPoints,
	Statement: "Return the text repeated the given number of times.",
	Model: `
def repeat_text(text, times):
    return text * times
`,
	Examples: []exercise.Example{
		{Call: "repeat_text('ab', 3)", Want: "'ababab'"},
		{Call: "repeat_text('ab', 0)", Want: "''"},
	},
	Solve: func(_ context.Context, args *exercise.Args) (literal.Value, error) {
		text, times := args.Text("text"), args.Int("times")
		if times < 0 || times > 100 {
			return nil, errors.New("times must be from 0 to 100")
		}
		return literal.Str(strings.Repeat(text, times)), nil
	},
	EdgeCases: []string{"'', 2", "'a', 1"},
	Random: func(rng *rand.Rand) []literal.Value {
		return []literal.Value{randomText(rng, "abc ", rng.IntN(6)), literal.Int(rng.IntN(5))}
	},
}
