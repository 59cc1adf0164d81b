package check

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/words"
)

// A value is what the student's code has made, as values.py writes it.
type value struct {
	Text    string
	Literal bool // whether Text is all of it, rather than a short description
}

// parsed returns the value, or nil if it has no literal.
func (v value) parsed() literal.Value {
	if !v.Literal {
		return nil
	}
	parsed, err := literal.Parse(v.Text)
	if err != nil {
		return nil
	}
	return parsed
}

func (v value) isNone() bool { return v.Literal && v.Text == "None" }

// equal is Python's == on the values that an exercise can answer with, so 1 equals 1.0 and True.
func equal(want, got literal.Value) bool {
	switch want := want.(type) {
	case literal.List:
		items, ok := got.(literal.List)
		return ok && slices.EqualFunc(want, items, equal)
	case literal.Tuple:
		items, ok := got.(literal.Tuple)
		return ok && slices.EqualFunc(want, items, equal)
	}
	return got != nil && literal.Repr(asInt(want)) == literal.Repr(asInt(got))
}

// asInt returns the Int that v equals, or else v.
func asInt(v literal.Value) literal.Value {
	switch v := v.(type) {
	case literal.Bool:
		if v {
			return literal.Int(1)
		}
		return literal.Int(0)
	case literal.Float:
		if math.Abs(float64(v)) < math.MaxInt64 && math.Trunc(float64(v)) == float64(v) {
			return literal.Int(v)
		}
	}
	return v
}

// showable returns the student's text as one short line that a terminal will not obey.
func showable(text string) string {
	const longest = 600
	if utf8.RuneCountInString(text) > longest {
		text = fmt.Sprintf("%.*s…", longest, text)
	}
	return words.Printable(strings.ReplaceAll(text, "\n", `\n`))
}

// argumentsOf reads a list of arguments that is written in this package.
func argumentsOf(text string) []literal.Value {
	call, err := literal.ParseCall("f(" + text + ")")
	if err != nil {
		panic("check: " + err.Error())
	}
	return call.Args
}

// characters returns the characters of text as a list.
func characters(text string) literal.List {
	list := literal.List{}
	for _, r := range text {
		list = append(list, literal.Str(r))
	}
	return list
}
