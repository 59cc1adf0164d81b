package workbench

// This file is the few parts of Python itself that the course's examples use.

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"unicode/utf8"

	"puzzlebench/solvers/literal"
)

var builtins = []Function{
	{Name: "repr", Params: []string{"value"}, run: builtinRepr},
	{Name: "str", Params: []string{"value"}, run: builtinStr},
	{Name: "len", Params: []string{"value"}, run: builtinLen},
}

// maxRepr bounds the result of repr and str, each of which can double the length of a text.
const maxRepr = 16 << 20

func builtinRepr(_ context.Context, a *arguments) (literal.Value, error) {
	return boundedText(literal.Repr(a.values[0]))
}

func builtinStr(_ context.Context, a *arguments) (literal.Value, error) {
	return boundedText(textOf(a.values[0]))
}

func boundedText(text string) (literal.Value, error) {
	if len(text) > maxRepr {
		return nil, fmt.Errorf("the text is past the limit of %d MiB", maxRepr>>20)
	}
	return literal.Str(text), nil
}

// textOf is Python's str.
func textOf(v literal.Value) string {
	if text, isText := v.(literal.Str); isText {
		return string(text)
	}
	if card, isCard := cardOf(v); isCard {
		return card.String()
	}
	return literal.Repr(v)
}

func builtinLen(_ context.Context, a *arguments) (literal.Value, error) {
	switch value := a.values[0].(type) {
	case literal.Str:
		return literal.Int(utf8.RuneCountInString(string(value))), nil
	case literal.Dict:
		return literal.Int(len(value)), nil
	}
	return literal.Int(len(a.list(0))), nil
}

func callMethod(receiver literal.Value, call literal.Call) (literal.Value, error) {
	if card, isCard := cardOf(receiver); isCard {
		return card.call(call)
	}
	if call.Name == "__add__" && len(call.Args) == 1 {
		return add(receiver, call.Args[0])
	}
	return nil, fmt.Errorf("%.40s cannot be called on %s: only a PunchCard has methods here",
		call.Name, literal.Brief(receiver))
}

func add(a, b literal.Value) (literal.Value, error) {
	switch a := a.(type) {
	case literal.Int:
		if b, ok := b.(literal.Int); ok {
			return literal.Integer(new(big.Int).Add(big.NewInt(int64(a)), big.NewInt(int64(b)))), nil
		}
	case literal.Str:
		if b, ok := b.(literal.Str); ok {
			return boundedText(string(a + b))
		}
	case literal.List:
		if b, ok := b.(literal.List); ok {
			return slices.Concat(a, b), nil
		}
	}
	return nil, fmt.Errorf("%s + %s is not supported: + takes two cards, whole numbers, strings or lists",
		literal.Brief(a), literal.Brief(b))
}
