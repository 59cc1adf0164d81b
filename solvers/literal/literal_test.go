package literal_test

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"testing"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/solvertest"
)

// reprs maps a text to what Python prints for its value.
var reprs = map[string]string{
	"[1, [2],]":                               "[1, [2]]",
	"board = [ # a comment\n 0x10 ]":          "[16]",
	"(1)":                                     "1",
	"(1,)":                                    "(1,)",
	"();":                                     "()",
	"{(1, 2), (3,4)}":                         "{(1, 2), (3, 4)}",
	"{1, True, 1.0, 2, (2,), (2.0,), '2'}":    "{1, 2, (2,), '2'}",
	"set([0, -0.0, False])":                   "{0}",
	"{'a': 1, 'b': 2, 'a': 3}":                "{'a': 3, 'b': 2}",
	"{9007199254740993, 9007199254740992.0}":  "{9007199254740993, 9007199254740992.0}",
	`'\N{BULLET}\N{degree sign}'`:             "'•°'",
	`R'\n\'' u'a' "b"`:                        `"\\n\\'ab"`,
	"[- 5, --5, +-1.5, -9223372036854775808]": "[-5, 5, -1.5, -9223372036854775808]",
	"set()":                        "set()",
	"set([1, false])":              "{1, False}",
	"{}":                           "{}",
	"{'a': None, 2: true}":         "{'a': None, 2: True}",
	"Grid.build([['s', null]])":    "[['s', None]]",
	`"it's"`:                       `"it's"`,
	`'\x1b\u00e9\n\q\0'`:           `'\x1bé\n\\q\x00'`,
	`'\1011\r\t\u200b\U000e0001'`:  `'A1\r\t\u200b\U000e0001'`,
	`'"\''`:                        `'"\''`,
	"'a\\\nb'":                     "'ab'",
	"'''a\nb'''":                   `'a\nb'`,
	"-123456789012345678901234567": "-123456789012345678901234567",
	"[1_000, 1e3, .5, 1e16, 1e-5]": "[1000, 1000.0, 0.5, 1e+16, 1e-05]",
	"[00, 01.5, 1e999, -1E+999]":   "[0, 1.5, inf, -inf]",
}

func TestReprMatchesPython(t *testing.T) {
	for text, want := range reprs {
		value, err := literal.Parse(text)
		if err != nil {
			t.Errorf("Parse(%q): %v", text, err)
			continue
		}
		if got := literal.Repr(value); got != want {
			t.Errorf("Parse(%q) = %s, want %s", text, got, want)
		}
	}
}

func TestNilIsWrittenAsNone(t *testing.T) {
	got := literal.Repr(literal.List{nil, literal.Dict{{}}})
	if want := "[None, {None: None}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestBriefCutsBetweenCharacters(t *testing.T) {
	got := literal.Brief(literal.Str(strings.Repeat("é", 20)))
	if want := "'" + strings.Repeat("é", 14) + "…"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestParseErrorsNameCauseAndPlace(t *testing.T) {
	tests := map[string]string{
		"[1, 2":         "line 1, column 1: this [ is never closed",
		"[1,\n 2 3":     `line 2, column 4: expected a comma or ], found "3"`,
		"[é]":           `line 1, column 2: "é" is not a value: text needs quotes around it`,
		"'abc":          "line 1, column 1: this quote is never closed",
		"'a\nb'":        "line 1, column 1: this quote is never closed",
		`'\x1'`:         `line 1, column 2: this \x escape is cut short or names no character`,
		"[‘a’]":         `line 1, column 2: ‘ is a curly quote: use a straight ' or "`,
		"010":           `line 1, column 1: "010" is not a number`,
		"-inf":          `line 1, column 1: "-inf" is not a number`,
		"{1: 2, 3}":     `line 1, column 9: expected : after a key, found "}"`,
		"[set(1)]":      "line 1, column 2: set takes one list",
		"[{[1]}]":       "line 1, column 2: [1] cannot be in a set or be a key, because it is unhashable",
		"{(1, {}): 2}":  "line 1, column 1: (1, {}) cannot be in a set or be a key, because it is unhashable",
		`'\N{NO SUCH}'`: `line 1, column 2: no character is known by the name "NO SUCH"`,
		"b'a'":          "line 1, column 1: bytes, as in b'…', are not supported: leave out the b",
		"'a' f'a'":      "line 1, column 5: f-strings are not supported: write the text out",
		"1j":            `line 1, column 1: "1j" is a complex number, and those are not supported`,
		"[-]":           `line 1, column 3: expected a number after the sign, found "]"`,
		"1 2":           `line 1, column 3: expected the end, found "2"`,
		"":              "line 1, column 1: expected a value, but the text ends",
	}
	for text, want := range tests {
		if _, err := literal.Parse(text); fmt.Sprint(err) != want {
			t.Errorf("Parse(%q): got %v, want %s", text, err, want)
		}
	}
}

func TestParseCallErrorsNameCauseAndPlace(t *testing.T) {
	tests := map[string]string{
		"(1)":       `line 1, column 1: expected a function's name, found "("`,
		"f":         `line 1, column 2: expected ( after "f", but the text ends`,
		"f(n=1, 2)": "line 1, column 8: an argument without a name cannot follow a named one",
		"f(n=)":     `line 1, column 5: expected a value, found ")"`,
	}
	for text, want := range tests {
		if _, err := literal.ParseCall(text); fmt.Sprint(err) != want {
			t.Errorf("ParseCall(%q): got %v, want %s", text, err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }
	digits := func(count int) string { return strings.Repeat("7", count) }

	for limit, textOfSize := range map[int]func(int) string{literal.MaxDepth: nested, 100_000: digits} {
		if _, err := literal.Parse(textOfSize(limit)); err != nil {
			t.Errorf("at the limit of %d: %v", limit, err)
		}
		_, err := literal.Parse(textOfSize(limit + 1))
		if want := fmt.Sprint("the limit of ", limit); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("past %s: got %v", want, err)
		}
	}
}

// A list this long is gathered in several blocks.
func TestALongListKeepsItsOrder(t *testing.T) {
	var list literal.List
	for i := range 40_000 {
		list = append(list, literal.Int(i))
	}
	text := literal.Repr(list)
	if value, err := literal.Parse(text); err != nil || literal.Repr(value) != text {
		t.Errorf("the list does not read back: %v", err)
	}
}

func TestCutStopsAfterTheValueOrAtTheMistake(t *testing.T) {
	tests := []struct{ text, repr, rest string }{
		{"[1,\n 2] and [3]", "[1, 2]", " and [3]"},
		{`{"a\/b": "\ud83d\ude00"}` + "\n{}", "{'a/b': '😀'}", "\n{}"},
		{"[1 2] 3", "", "2] 3"},
	}
	for _, test := range tests {
		value, rest, err := literal.Cut(test.text)
		if rest != test.rest || (err == nil) != (test.repr != "") || err == nil && literal.Repr(value) != test.repr {
			t.Errorf("%q: got %s before %q, %v", test.text, literal.Repr(value), rest, err)
		}
	}

	call, rest, err := literal.CutCall("f(1, n=2).g()")
	if err != nil || call.Name != "f" || len(call.Args) != 1 || len(call.Keywords) != 1 || rest != ".g()" {
		t.Errorf("got %v before %q, %v", call, rest, err)
	}
}

func FuzzParse(f *testing.F) {
	for text := range reprs {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, err := literal.ParseCall(text)
		if _, hasPlace := errors.AsType[*puzzle.SyntaxError](err); err != nil && !hasPlace {
			t.Fatalf("this error has no place: %v", err)
		}

		if _, rest, _ := literal.Cut(text); !strings.HasSuffix(text, rest) {
			t.Fatalf("%q is not the rest of the text", rest)
		}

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

func TestNothingPanics(t *testing.T) {
	solvertest.CheckAPI(t, ".",
		literal.None{}, literal.Bool(true), literal.Int(1), literal.BigInt{}, literal.Float(1), literal.Str("a"),
		literal.List{nil}, literal.Tuple{nil}, literal.Set{nil}, literal.Dict{{}},
		literal.Pair{}, literal.Call{}, literal.Keyword{},
		literal.Parse, literal.ParseCall, literal.Cut, literal.CutCall,
		literal.Integer, literal.Items, literal.Repr, literal.Brief, literal.Equal, literal.AsInt,
		literal.Object{}, literal.Interpreter{}, literal.Statement{}, literal.AssertionError{}, literal.Statements,
		big.NewInt(1),
	)
}
