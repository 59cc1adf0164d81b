package workbench

// This file turns pasted text into a move: a whole call of any exercise, or an input of the one on show.

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/words"
)

// longestInput is the most characters that a field takes.
const longestInput = 20_000

// A signature is a function whose call can be pasted.
type signature struct {
	exercise *Exercise
	// keys has the input for each parameter, or "" if the exercise has none.
	keys []Key
}

var signatures = map[string]signature{
	"jumpdown":                 {exercise: &jumpDown, keys: []Key{gridKey, columnKey, jumpKey}},
	"is_scared":                {exercise: &yellowstone, keys: []Key{gridKey, "", ""}},
	"run_away":                 {exercise: &yellowstone, keys: []Key{gridKey}},
	"add_mine_counts":          {exercise: &minesweeper, keys: []Key{gridKey}},
	"get_num_mines":            {exercise: &minesweeper, keys: []Key{gridKey, "", ""}},
	"parse_backwards_hashtags": {exercise: &hashtags, keys: []Key{textKey}},
	"parse_liked":              {exercise: &likedWords, keys: []Key{textKey, likedKey}},
	"censor_chat":              {exercise: &censor, keys: []Key{textKey, patternKey}},
	"encrypt_double":           {exercise: &encrypt, keys: []Key{source1Key, slug1Key, source2Key, slug2Key, textKey}},
	"evalPrefixNotation":       {exercise: &prefix, keys: []Key{textKey}},
	"flatten":                  {exercise: &flatten, keys: []Key{textKey}},
	"findLargestFile":          {exercise: &largestFile, keys: []Key{folderKey}},
}

var callStart = regexp.MustCompile(`\w+\(`)

// HasCall reports whether a text calls an exercise, rightly or wrongly. It is then no card and no puzzle.
func HasCall(text string) bool {
	head := text[:min(len(text), longestInput)]
	return slices.ContainsFunc(callStart.FindAllString(head, -1), func(start string) bool {
		_, found := signatures[strings.TrimSuffix(start, "(")]
		return found
	})
}

// Pasted returns the move that takes in a text, or why it does not fit. It may be called in the background.
func (s State) Pasted(ctx context.Context, text string) (Move, error) {
	if utf8.RuneCountInString(text) > longestInput {
		return Move{}, fmt.Errorf("it is past the limit of %s characters: puzzlebench eval takes more",
			words.Thousands(longestInput))
	}
	if HasCall(text) {
		call, err := firstCall(text)
		if err != nil {
			return Move{}, err
		}
		return callMove(call)
	}

	e := All[s.index()]
	field := e.Fields[0]
	input, err := e.pastedInput(ctx, text)
	if err != nil {
		return Move{}, err
	}
	if field.Kind == GridField {
		return s.gridMove(input), nil
	}
	return Move{Exercise: e.Name, Set: Inputs{field.Key: input}}, nil
}

// Paste makes a move from [State.Pasted].
func (w *Workbench) Paste(move Move) { w.do(move) }

// firstCall returns the first call of an exercise in some lines of Python, such as a test. Its arguments
// may be names that earlier lines have assigned.
func firstCall(text string) (literal.Call, error) {
	var first *literal.Call
	interpreter := literal.Interpreter{Call: func(receiver literal.Value, call literal.Call) (literal.Value, error) {
		if _, found := signatures[call.Name]; found && receiver == nil && first == nil {
			first = &call
		}
		return literal.None{}, nil
	}}
	for statement := range literal.Statements(text) {
		_, err := interpreter.Run(statement)
		if first != nil {
			return *first, nil
		}
		if err != nil {
			return literal.Call{}, err
		}
	}
	return literal.Call{}, errors.New("it names an exercise, but does not call it")
}

// callMove returns the move that shows a call's exercise, with its arguments for inputs.
func callMove(call literal.Call) (Move, error) {
	values, params, err := boundArguments(call)
	if err != nil {
		return Move{}, err
	}
	e := signatures[call.Name].exercise
	in := Inputs{}
	for i, key := range signatures[call.Name].keys {
		if key == "" {
			continue
		}
		in[key], err = e.inputOf(e.field(key), values[i], in)
		if err != nil {
			return Move{}, fmt.Errorf("in the argument %s of %s, %w", params[i], call.Name, err)
		}
	}
	return Move{Exercise: e.Name, Set: in}, nil
}

// boundArguments returns a call's arguments in the order of its parameters, and their names.
func boundArguments(call literal.Call) (values []literal.Value, params []string, err error) {
	f := Functions[slices.IndexFunc(Functions, func(f Function) bool { return f.Name == call.Name })]
	if given := len(call.Args) + len(call.Keywords); given != len(f.Params) {
		return nil, nil, fmt.Errorf("%s takes %s, not %d", f.Signature(), words.Count(len(f.Params), "argument"), given)
	}
	values = slices.Clone(call.Args)
	for _, param := range f.Params[len(call.Args):] {
		i := slices.IndexFunc(call.Keywords, func(keyword literal.Keyword) bool { return keyword.Name == param })
		if i < 0 {
			return nil, nil, fmt.Errorf("%s is given no %s", f.Signature(), param)
		}
		values = append(values, call.Keywords[i].Value)
	}
	return values, f.Params, nil
}

// inputOf returns a value as a field holds it. earlier is the inputs that come before it in a call.
func (e Exercise) inputOf(field Field, v literal.Value, earlier Inputs) (string, error) {
	switch {
	case field.Kind == GridField:
		return e.gridInput(v)
	case field.Kind == NumberField:
		least, most := earlier.Range(field)
		n, isWhole := v.(literal.Int)
		if !isWhole || int(n) < least || int(n) > most {
			return "", fmt.Errorf("%s is not a whole number from %d to %d", literal.Brief(v), least, most)
		}
		return strconv.Itoa(int(n)), nil
	case field.isPython:
		return literal.Repr(v), nil
	}
	s, isString := v.(literal.Str)
	if !isString {
		return "", fmt.Errorf("%s is not a string", literal.Brief(v))
	}
	return oneLine(string(s))
}

func oneLine(text string) (string, error) {
	if strings.ContainsAny(text, "\r\n") {
		return "", errors.New("the text has several lines, and the box takes one")
	}
	return text, nil
}

// pastedInput returns a text as the exercise's first field would hold it.
func (e Exercise) pastedInput(ctx context.Context, text string) (string, error) {
	text = strings.Trim(text, "\r\n")
	python := strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(text), ">>>"))
	value, notPython := literal.Parse(python)
	_, isList := value.(literal.List)
	_, isString := value.(literal.Str)

	switch {
	case e.Topic == Files:
		return python, checkFolder(folderMeant(python))
	case e.Topic == Text && isString, e.Topic == Grids && isList:
		return e.inputOf(e.Fields[0], value, nil)
	case e.Topic == Text:
		return oneLine(text)
	case e.Topic == Grids && strings.Contains(python, "[") && notPython != nil:
		return "", notPython
	case e.Topic == Grids:
		return e.gridInput(letterRows(text))
	case e.Name == prefix.Name:
		if isList {
			python = literal.Repr(value)
		}
		_, _, err := readPrefix(ctx, python)
		return strings.Join(strings.Fields(python), " "), err
	case strings.Contains(python, "[") && notPython != nil:
		return "", notPython
	case !isList:
		return "", errors.New("it is not a Python list, such as [1, [2]]")
	}
	return literal.Repr(value), nil
}
