package workbench

// This file reads a list of characters, typed plainly or in Python.

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzlebench/solvers/literal"
)

// pythonMarks finds quotes and brackets that are there to enclose characters, not to be among them.
var pythonMarks = regexp.MustCompile(`^\[|^[({]\S|^['"‘“][^\s,]|['"‘“][^\s,]+['"’”]|'[ ,]'|"[ ,]"`)

// characters reads the list in a field. Its errors name the field by a label.
func (in Inputs) characters(key Key, label string) ([]rune, error) {
	text := strings.TrimSpace(in[key])
	if !pythonMarks.MatchString(text) {
		return slices.DeleteFunc([]rune(text), isSeparator), nil
	}

	value, err := literal.Parse(text)
	if err != nil {
		value, err = literal.Parse("[" + text + "]")
	}
	if err != nil {
		return nil, fmt.Errorf("%s has quotes or brackets, but is not a Python list: write a b c, or 'a', 'b', 'c'", label)
	}
	characters, err := charactersOf(value)
	if err != nil {
		return nil, fmt.Errorf("in %s, %w", label, err)
	}
	return characters, nil
}

func isSeparator(r rune) bool { return r == ',' || unicode.IsSpace(r) }

// charactersOf takes a list of characters or, as Python's "in" and indexing would, a string.
func charactersOf(v literal.Value) ([]rune, error) {
	if s, isString := v.(literal.Str); isString {
		return []rune(string(s)), nil
	}
	items, isList := literal.Items(v)
	if !isList {
		return nil, fmt.Errorf("%s is not a list of characters", literal.Brief(v))
	}
	var characters []rune
	for i, item := range items {
		s, _ := item.(literal.Str)
		if utf8.RuneCountInString(string(s)) != 1 {
			return nil, fmt.Errorf("item %d is %s, which is not one character in quotes", i+1, literal.Brief(item))
		}
		characters = append(characters, []rune(string(s))...)
	}
	return characters, nil
}

func pythonList(characters []rune) literal.List {
	list := literal.List{}
	for _, r := range characters {
		list = append(list, literal.Str(r))
	}
	return list
}
