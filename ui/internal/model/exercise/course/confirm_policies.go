package course

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/model/exercise"
)

var confirmPolicies = exercise.Exercise{
	Name:      "confirmPolicies",
	Points:    0,
	Statement: "Return a dict that says of each statement on working together whether it is True or False.",
	Details: "You may work alone, or with one partner who is in the course this semester, in any section. " +
		"You name your partner in your file, and keep to that one. " +
		"You may read and debug each other's code, but not copy, send or dictate it.",
	Starter:  policiesFunction(func(literal.Value) string { return "42" }),
	Model:    policiesFunction(literal.Repr),
	Examples: []exercise.Example{{Call: "confirmPolicies()"}},
	Solve:    func(context.Context, *exercise.Args) (literal.Value, error) { return policies, nil },
	Cases:    policyCases,
	NoForm:   true, // it takes no input
}

// policies has the course's own keys, so that a file which is written here can be handed in there.
var policies = literal.Dict{
	policy("I can work solo on hw11", true),
	policy("I can work with one partner on hw11", true),
	policy("I must list my hw11 partner's name and andrewId at the topof my hw11.py file that I submit", true),
	policy("I can switch hw11 partners and then work with a new partner", false),
	policy("My hw11 partner must be in 112 this semester", true),
	policy("My hw11 partner must be in the same lecture or section as me", false),
	policy("I can look at my hw11 partner's code", true),
	policy("I can copy some of hw11 partner's code", false),
	policy("I can help my hw11 partner debug their code", true),
	policy("I can electronically transfer some of my code to my hw11 partner", false),
	policy("I can tell my hw11 partner line-by-line, character-by-character "+
		"what to type so their code is nearly-identical to mine.", false),
}

func policy(statement string, holds bool) literal.Pair {
	return literal.Pair{Key: literal.Str(statement), Value: literal.Bool(holds)}
}

func policiesFunction(answer func(right literal.Value) string) string {
	var code strings.Builder
	code.WriteString("def confirmPolicies():\n    return {\n")
	for _, p := range policies {
		fmt.Fprintf(&code, "        %s: %s,\n", literal.Repr(p.Key), answer(p.Value))
	}
	return code.String() + "    }\n"
}

func policyCases(ctx context.Context, e exercise.Exercise, _ *rand.Rand) ([]exercise.Case, error) {
	c, err := e.CaseFor(ctx, nil)
	c.Judge = judgePolicies
	return []exercise.Case{c}, err
}

// judgePolicies finds each answer by the letters of its statement or, if that has been reworded, by its place.
func judgePolicies(r exercise.Reply) *exercise.Mistake {
	answers, _ := r.Returned.Value.(literal.Dict)
	if len(answers) != len(policies) {
		why := fmt.Sprintf("The answer must be a dict of the %d statements.", len(policies))
		return &exercise.Mistake{Got: r.Returned.Text, Why: why}
	}
	for place, p := range policies {
		answer := answers[place]
		isSame := func(a literal.Pair) bool { return lettersIn(a.Key) == lettersIn(p.Key) }
		if i := slices.IndexFunc(answers, isSame); i >= 0 {
			answer = answers[i]
		}
		if !literal.Equal(answer.Value, p.Value) {
			why := fmt.Sprintf("The answer to %s is not %s.", literal.Repr(p.Key), literal.Brief(answer.Value))
			if _, isBool := answer.Value.(literal.Bool); !isBool {
				why += " Write True or False, with no quotes."
			}
			return &exercise.Mistake{Got: r.Returned.Text, Why: why}
		}
	}
	return nil
}

func lettersIn(v literal.Value) string {
	isOther := func(r rune) bool { return !unicode.IsLetter(r) }
	return strings.ToLower(strings.Join(strings.FieldsFunc(literal.Repr(v), isOther), ""))
}
