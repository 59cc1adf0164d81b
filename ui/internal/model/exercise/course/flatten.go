package course

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/recursion"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
)

var flatten = exercise.Exercise{
	Name:      "flatten",
	Params:    []string{"L"},
	Points:    1.5,
	Statement: "Flattening keeps everything that is not a list, in order. An empty list adds nothing.",
	Details:   "Return a new list, and leave L as it is. What is not a list is returned as it is. " + exercise.MustRecurse,
	Model:     flattenModel,
	Examples: []exercise.Example{
		{Call: "flatten([1, [2, [3]]])", Want: "[1, 2, 3]"},
		{Call: "flatten([1, [2]])", Want: "[1, 2]"},
		{Call: "flatten([1, 2, [3, [4, 5], 6], 7])", Want: "[1, 2, 3, 4, 5, 6, 7]"},
		{Call: "flatten(['wow', [2, [[]]], [True]])", Want: "['wow', 2, True]"},
		{Call: "flatten([])", Want: "[]"},
		{Call: "flatten([[]])", Want: "[]"},
		{Call: "flatten(3)", Want: "3"},
	},
	Solve: func(_ context.Context, args *exercise.Args) (literal.Value, error) {
		return recursion.Flatten(args.Value("L")), nil
	},
	EdgeCases:  []string{"'ab'", "['ab']", "[(1, 2)]", "[None]", "[0]", "[1, 1]", "[[[[[[[[[[1]]]]]]]]]]"},
	Random:     func(rng *rand.Rand) []literal.Value { return []literal.Value{randomNest(rng, 4)} },
	Smaller:    smallerNests,
	Rules:      exercise.Rules{KeepsArgument: true, MustRecurse: true},
	CaseOfCall: flattenCase,
	Form: exercise.Form{
		Topic:  exercise.Recursion,
		Advice: "Type a list with lists inside it, then walk through it.",
		Note:   "The answer is the boxes of the tree, from top to bottom.",
		Fields: []exercise.Field{
			{Param: "L", Key: textKey, Label: "List", Example: "[1, ['two', [3, []], 4], [[True]]]", Type: nestField{}},
		},
		Show:        showFlatten,
		WalkThrough: walkThroughFlatten,
	},
}

// flattenCase judges a helper only if it turns a list into a list, since helpers differ on anything else.
func flattenCase(ctx context.Context, e exercise.Exercise, call exercise.Call) (exercise.Case, bool) {
	c, err := e.CaseFor(ctx, call.Args)
	if !call.IsHelper {
		return c, err == nil
	}
	_, takesList := call.Args[0].(literal.List)
	return judgedOnlyIf[literal.List](c), err == nil && takesList
}

var nestLeaves = exercise.MustParseArgs("1, 2, 3, 4, 0, 2.5, 'a', '', False, None")

// randomNest returns a list of lists, nested at most depth deep.
func randomNest(rng *rand.Rand, depth int) literal.List {
	list := literal.List{}
	for range rng.IntN(5) {
		if depth > 1 && rng.IntN(5) < 2 {
			list = append(list, randomNest(rng, depth-1))
		} else {
			list = append(list, pick(rng, nestLeaves))
		}
	}
	return list
}

// smallerNests drops an item at any depth, or the brackets of an inner list.
func smallerNests(args []literal.Value) [][]literal.Value {
	items, _ := args[0].(literal.List)
	var calls [][]literal.Value
	for i, item := range items {
		calls = append(calls, []literal.Value{withoutItems(items, i, 1)})
		if inner, ok := item.(literal.List); ok {
			calls = append(calls, []literal.Value{slices.Concat(items[:i], inner, items[i+1:])})
		}
		for _, call := range smallerNests([]literal.Value{item}) {
			calls = append(calls, []literal.Value{withItem(items, i, call[0])})
		}
	}
	return calls
}

// A nestField takes any Python value when typed in, but only a list from the clipboard. Other pasted text
// is then free to open in another tab.
type nestField struct{ exercise.Python }

// Paste implements [exercise.FieldType].
func (f nestField) Paste(ctx context.Context, clipboard string) (string, error) {
	text, err := f.Python.Paste(ctx, clipboard)
	if err != nil && strings.Contains(clipboard, "[") {
		return "", err
	}
	if !strings.HasPrefix(text, "[") {
		return "", errors.New("it is not a Python list, such as [1, [2]]")
	}
	return text, nil
}

func showFlatten(ctx context.Context, r exercise.Request) (exercise.Outcome, error) {
	out, err := r.Answer(ctx)
	if len(r.Inputs[textKey]) > longestDrawn {
		out.Remark = tooLargeToDraw
		return out, err
	}
	var recorder trace.Recorder
	recordFlatten(&recorder, r.Value("L"), "")
	out.Picture = recorder.Outline()
	out.Remark = "Not a list, so it stays as it is"
	if flat, isList := out.Value.(literal.List); isList {
		out.Remark = words.Count(len(flat), "item")
	}
	return out, err
}

const flattenModel = `def flatten(L):
  if not isinstance(L, list):
    return L
  flat = []
  for item in L:
    part = flatten(item)
    if isinstance(part, list):
      flat.extend(part)
    else:
      flat.append(part)
  return flat`

func walkThroughFlatten(_ context.Context, r exercise.Request) (trace.Trace, error) {
	if len(r.Inputs[textKey]) > longestDrawn {
		return trace.Trace{}, errTooLongToWalk
	}
	var recorder trace.Recorder
	recordFlatten(&recorder, r.Value("L"), "")
	return recorder.Trace(strings.Split(flattenModel, "\n")), nil
}

// recordFlatten does what flattenModel does, and records its steps. why says why the caller makes this call.
func recordFlatten(r *trace.Recorder, v literal.Value, why string) literal.Value {
	const (
		isLeafLine     = 1
		returnLeafLine = 2
		loopLine       = 4
		recursionLine  = 5
		extendLine     = 7
		appendLine     = 9
		returnLine     = 10
	)
	written := shortRepr(v)
	role := trace.Shorten(written, trace.LongestRole)
	heading := trace.Heading{Function: "flatten", Arguments: trace.Variables{{Name: "L", Value: written}}, Role: role}
	list, isList := v.(literal.List)
	if !isList {
		r.Call(recursionLine, why, heading, trace.Row{Label: written})
		r.Step(trace.BaseCase, isLeafLine, written+" is not a list, so there is nothing to flatten.")
		r.Return(returnLeafLine, "", written, written)
		return v
	}

	row := trace.Row{Sign: "[…]"}
	if len(list) == 0 {
		row = trace.Row{Sign: "[ ]", Label: "empty"}
	}
	r.Call(recursionLine, why, heading, row)
	flat := literal.List{}
	r.Assign(variable("flat", flat))
	if len(list) == 0 {
		r.Step(trace.BaseCase, loopLine, "The list is empty, so the loop makes no calls.")
	}

	for i, item := range list {
		r.Assign(variable("item", item))
		part := recordFlatten(r, item, fmt.Sprintf("The caller's loop is at item %d of %d.", i+1, len(list)))
		r.Assign(variable("part", part))
		if items, isList := part.(literal.List); isList {
			flat = append(flat, items...)
			r.Assign(variable("flat", flat))
			r.Step(trace.Work, extendLine, "The part is a list, so its items are added to flat.")
		} else {
			flat = append(flat, part)
			r.Assign(variable("flat", flat))
			r.Step(trace.Work, appendLine, "The part is not a list, so it is added to flat as it is.")
		}
		r.Note("flat = " + shortRepr(flat))
	}
	r.Return(returnLine, "", literal.Repr(flat), shortRepr(flat))
	return flat
}
