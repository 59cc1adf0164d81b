package exercise

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"puzzlebench/solvers/literal"
)

// Chars is the type of a field that takes a list of characters, typed plainly (a b c) or in Python ('a', 'b', 'c').
type Chars struct{ Python }

// pythonMarks matches quotes and brackets that enclose the characters of a list, as in ['a']. It does not
// match a quote or a bracket that is itself one of the characters, as in: a ' b.
var pythonMarks = regexp.MustCompile(`^\[|^[({]\S|^['"‘“][^\s,]|['"‘“][^\s,]+['"’”]|'[ ,]'|"[ ,]"`)

// Parse implements [FieldType].
func (Chars) Parse(text string) (literal.Value, error) {
	text = strings.TrimSpace(text)
	if !pythonMarks.MatchString(text) {
		chars := slices.DeleteFunc([]rune(text), isSeparator)
		return CharList(string(chars)), nil
	}

	value, err := literal.Parse(text)
	if err != nil {
		value, err = literal.Parse("[" + text + "]")
	}
	if err != nil {
		return nil, errors.New("the quotes or brackets do not make a Python list: write a b c, or 'a', 'b', 'c'")
	}
	chars, err := charsOf(value)
	return CharList(string(chars)), err
}

func isSeparator(r rune) bool { return r == ',' || unicode.IsSpace(r) }
