package recursion_test

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/recursion"
	"puzzlebench/solvers/solvertest"
)

func TestFlatten(t *testing.T) {
	tests := map[string]string{
		"[1, [2, [3]], 4]":      "[1, 2, 3, 4]",
		"[[], [[]]]":            "[]",
		"['ab', [(1, [2, 3])]]": "['ab', (1, [2, 3])]",
		"3":                     "3",
	}
	for text, want := range tests {
		value, err := literal.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		if got := literal.Repr(recursion.Flatten(value)); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

// evaluate returns the value of an expression, or the text of its error.
func evaluate(text string) string {
	tokens, err := recursion.PrefixTokens(text)
	if err != nil {
		return err.Error()
	}
	value, err := recursion.EvalPrefix(context.Background(), tokens)
	if err != nil {
		return err.Error()
	}
	return value.String()
}

func TestEvalPrefix(t *testing.T) {
	tests := map[string]string{
		"42":                       "42",
		"- 2 -3":                   "5",
		"['+', 2, '*', 3, 4]":      "14",
		"+ * 2 3 * 4 5":            "26",
		"* 99999999999999999999 2": "199999999999999999998",
		"":                         "the expression is empty",
		"^ 2 3":                    "Unknown operator: ^",
		"+":                        "the + at item 1 is missing its first operand",
		"+ 1 * 2":                  "the * at item 3 is missing its second operand",
		"+ 1 2 3 +":                "the expression ends at item 3, so [3, '+'] is left over",
		"+ 1 2x":                   `item 3, "2x", is not a whole number`,
		"+ 1.5 2":                  "item 2 is 1.5, which is neither a whole number nor an operator",
	}
	for text, want := range tests {
		if got := evaluate(text); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestPrefixNestingLimit(t *testing.T) {
	tests := map[int]string{
		literal.MaxDepth:     "10001",
		literal.MaxDepth + 1: "at item 20001, operators nest deeper than the limit of 10000",
	}
	for depth, want := range tests {
		if got := evaluate(strings.Repeat("+ 1 ", depth) + "1"); got != want {
			t.Errorf("at depth %d: got %s, want %s", depth, got, want)
		}
	}
}

// evaluateOnStack is the other way to evaluate prefix notation: from the last token to the first.
// It returns nil if the tokens are not one expression.
func evaluateOnStack(tokens []literal.Value) *big.Int {
	var stack []*big.Int // the top is first
	for _, token := range slices.Backward(tokens) {
		if n, isInteger := new(big.Int).SetString(literal.Repr(token), 10); isInteger {
			stack = slices.Insert(stack, 0, n)
			continue
		}
		if len(stack) < 2 {
			return nil
		}
		left, right := stack[0], stack[1]
		switch token {
		case literal.Str("+"):
			right.Add(left, right)
		case literal.Str("-"):
			right.Sub(left, right)
		case literal.Str("*"):
			right.Mul(left, right)
		default:
			return nil
		}
		stack = stack[1:]
	}
	if len(stack) != 1 {
		return nil
	}
	return stack[0]
}

func FuzzPrefix(f *testing.F) {
	f.Add("+ 2 * 3 4")
	f.Add("- 1 2 3")
	f.Add("['-', 99999999999999999999, 1]")
	f.Fuzz(func(t *testing.T, text string) {
		tokens, err := recursion.PrefixTokens(text)
		if err != nil || len(tokens) > literal.MaxDepth {
			return
		}

		value, err := recursion.EvalPrefix(t.Context(), tokens)
		if want := evaluateOnStack(tokens); value.String() != want.String() {
			t.Fatalf("EvalPrefix gives %v, %v, want %v", value, err, want)
		}
		tree, treeErr := recursion.PrefixTree(tokens)
		if fmt.Sprint(treeErr) != fmt.Sprint(err) {
			t.Fatalf("PrefixTree gives the error %v, but EvalPrefix gives %v", treeErr, err)
		}
		if err == nil && tree.Value.Cmp(value) != 0 {
			t.Fatalf("PrefixTree gives %v, want %v", tree.Value, value)
		}
	})
}

func TestNothingPanics(t *testing.T) {
	lacksAnOperand := []literal.Value{literal.Str("+"), literal.Int(1)}
	solvertest.CheckAPI(t, ".",
		recursion.Expression{}, recursion.Survey{}, recursion.UnknownOperatorError(""),
		recursion.Flatten, recursion.LargestFile,
		recursion.PrefixTokens, recursion.EvalPrefix, recursion.PrefixTree,
		lacksAnOperand, literal.Value(literal.BigInt{}), literal.List{nil},
	)
}
