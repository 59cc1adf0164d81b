package literal_test

import (
	"fmt"
	"strings"
	"testing"

	"puzzlebench/solvers/literal"
)

var spellings = map[string]string{
	"[1, [2],]":                      "[1, [2]]",
	"board = [ # a comment\n 0x10 ]": "[16]",
	"(1)":                            "1",
	"(1,)":                           "(1,)",
	"()":                             "()",
	"{(1, 2), (3,4)}":                "{(1, 2), (3, 4)}",
	"set()":                          "set()",
	"{'a': None, 2: true}":           "{'a': None, 2: True}",
	"Grid.build([['s', null]])":      "[['s', None]]",
	`"it's"`:                         `"it's"`,
	`'\x1b\u00e9\n\q\0'`:             `'\x1bé\n\\q\x00'`,
	`'"\''`:                          `'"\''`,
	"'''a\nb'''":                     `'a\nb'`,
	"-123456789012345678901234567":   "-123456789012345678901234567",
	"[1_000, 1e3, .5, 1e16, 1e-5]":   "[1000, 1000.0, 0.5, 1e+16, 1e-05]",
}

func TestReprMatchesPython(t *testing.T) {
	for text, want := range spellings {
		value, err := literal.Parse(text)
		if err != nil {
			t.Errorf("Parse(%q): %v", text, err)
		} else if got := literal.Repr(value); got != want {
			t.Errorf("Parse(%q) = %s, want %s", text, got, want)
		}
	}
}

func TestErrorsNameCauseAndPlace(t *testing.T) {
	for text, want := range map[string]string{
		"[1, 2":     "line 1, column 1: this [ is never closed",
		"[1,\n 2 3": `line 2, column 4: expected a comma or ], found "3"`,
		"[é]":       `line 1, column 2: "é" is not a value: text needs quotes around it`,
		"'abc":      "line 1, column 1: this quote is never closed",
		"[‘a’]":     `line 1, column 2: ‘ is a curly quote: use a straight ' or "`,
		"010":       `line 1, column 1: "010" is not a number`,
		"1 2":       `line 1, column 3: expected the end, found "2"`,
		"":          "line 1, column 1: expected a value, but the text ends",
	} {
		if _, err := literal.Parse(text); err == nil || err.Error() != want {
			t.Errorf("Parse(%q): got %v, want %s", text, err, want)
		}
	}
}

func TestNestingLimit(t *testing.T) {
	nested := func(n int) string { return strings.Repeat("[", n) + strings.Repeat("]", n) }
	if _, err := literal.Parse(nested(literal.MaxDepth)); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := literal.Parse(nested(literal.MaxDepth + 1)); err == nil || !strings.Contains(err.Error(), "10000") {
		t.Errorf("past the limit: %v", err)
	}
}

func FuzzParse(f *testing.F) {
	for text := range spellings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = literal.ParseCall(text)
		value, err := literal.Parse(text)
		if err != nil {
			return
		}
		repr := literal.Repr(value)
		if strings.Contains(repr, "inf") {
			return // Python cannot read this repr back either.
		}
		if again, err := literal.Parse(repr); err != nil || literal.Repr(again) != repr {
			t.Fatalf("%s does not read back: %v", repr, err)
		}
	})
}

func ExampleParseCall() {
	call, _ := literal.ParseCall(`jumpdown([["s"], [None]], 0, n=1)`)
	fmt.Println(call.Name, literal.Repr(literal.Tuple(call.Args)), call.Keywords)
	// Output: jumpdown ([['s'], [None]], 0) [{n 1}]
}
