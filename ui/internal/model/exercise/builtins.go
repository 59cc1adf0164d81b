package exercise

// This file has the few parts of Python itself that the course's examples use: repr, str, len, + and methods.

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlebench/solvers/literal"
)

var builtins = []Function{
	{Name: "repr", Params: []string{"value"}, Solve: builtinRepr},
	{Name: "str", Params: []string{"value"}, Solve: builtinStr},
	{Name: "len", Params: []string{"value"}, Solve: builtinLen},
}

// maxRepr bounds the result of repr and str, each of which can double the length of a text.
const maxRepr = 16 << 20

func builtinRepr(_ context.Context, args *Args) (literal.Value, error) {
	return boundedText(literal.Repr(args.Value("value")))
}

func builtinStr(_ context.Context, args *Args) (literal.Value, error) {
	return boundedText(textOf(args.Value("value")))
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
	if instance, isInstance := instanceOf(v); isInstance {
		return instance.String()
	}
	return literal.Repr(v)
}

func builtinLen(_ context.Context, args *Args) (literal.Value, error) {
	switch value := args.Value("value").(type) {
	case literal.Str:
		return literal.Int(utf8.RuneCountInString(string(value))), nil
	case literal.Dict:
		return literal.Int(len(value)), nil
	}
	return literal.Int(len(args.List("value"))), nil
}

// An Instance is an instance of an exercise that is a class. The exercise's solver returns it in a [literal.Object].
type Instance interface {
	Repr() string
	String() string
	// Methods returns the instance's methods. The operator + is the method __add__.
	Methods() []Function
}

func instanceOf(v literal.Value) (Instance, bool) {
	object, _ := v.(literal.Object)
	instance, isInstance := object.Instance.(Instance)
	return instance, isInstance
}

func callMethod(ctx context.Context, receiver literal.Value, call literal.Call) (literal.Value, error) {
	instance, isInstance := instanceOf(receiver)
	if !isInstance && call.Name == "__add__" && len(call.Args) == 1 {
		return add(receiver, call.Args[0])
	}
	if !isInstance {
		return nil, fmt.Errorf("%.40s cannot be called on %s: only the exercises' classes have methods here",
			call.Name, literal.Brief(receiver))
	}

	var names []string
	for _, method := range instance.Methods() {
		if method.Name == call.Name {
			return method.call(ctx, call)
		}
		names = append(names, method.Name)
	}
	return nil, fmt.Errorf("%s has no method %.40q: it has %s",
		literal.Brief(receiver), call.Name, strings.Join(names, ", "))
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
