package check

import (
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/literal"
)

var prefix = function{
	name: "evalPrefixNotation",
	examples: []string{
		"['+', 2, 3]", "['+', 2, '*', 3, 4]", "['+', '*', 2, 3, '*', 4, 5]",
		"[42]", "[0]", "[-5]", "['-', 2, 3]", "['*', 0, 3]", "['*', 99999999999, 99999999999]",
		"['^', 2, 3]", "['/', 6, 3]", "['+', 1, '%', 2, 3]",
	},
	random:  func(rng *rand.Rand) []literal.Value { return []literal.Value{randomExpression(rng, rng.IntN(9))} },
	smaller: shorterExpressions,
}

func randomExpression(rng *rand.Rand, operators int) literal.List {
	if operators == 0 {
		return literal.List{literal.Int(rng.IntN(16) - 3)}
	}
	left := rng.IntN(operators)
	operator := literal.List{pick(rng, characters("+-*"))}
	return slices.Concat(operator, randomExpression(rng, left), randomExpression(rng, operators-1-left))
}

var flatten = function{
	name: "flatten",
	examples: []string{
		"[1, [2]]", "[1, 2, [3, [4, 5], 6], 7]", "['wow', [2, [[]]], [True]]", "[]", "[[]]", "3",
		"'ab'", "['ab']", "[(1, 2)]", "[None]", "[0]", "[1, 1]", "[[[[[[[[[[1]]]]]]]]]]",
	},
	random:        func(rng *rand.Rand) []literal.Value { return []literal.Value{randomNest(rng, 4)} },
	smaller:       smallerNests,
	keepsArgument: true,
}

var leaves = argumentsOf("1, 2, 3, 4, 0, 2.5, 'a', '', False, None")

func randomNest(rng *rand.Rand, depth int) literal.List {
	list := literal.List{}
	for range rng.IntN(5) {
		if depth > 1 && rng.IntN(5) < 2 {
			list = append(list, randomNest(rng, depth-1))
		} else {
			list = append(list, pick(rng, leaves))
		}
	}
	return list
}
