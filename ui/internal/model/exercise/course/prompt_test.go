package course_test

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"puzzlebench/solvers/solvertest"
	"puzzlebench/ui/internal/model/exercise/course"
)

// transcriptOf returns what a text prints, with each error on a line of its own.
func transcriptOf(ctx context.Context, text string) string {
	var out strings.Builder
	for printed, err := range course.All.Answers(ctx, text) {
		out.WriteString(printed)
		if err != nil {
			fmt.Fprintln(&out, err)
		}
	}
	return strings.TrimSuffix(out.String(), "\n")
}

var sessions = []struct{ text, want string }{
	{"assert(flatten([1,[2]]) == [1,2])", ""},
	{"assert(flatten([1,[2]]) ==\n  [2,1])", "AssertionError"},
	{"assert not [1], 'why'; 1", "AssertionError: why\n1"},
	{"print('Testing...', end='')\nprint(flatten([[1]]), 'a', sep='|')", "Testing...[1]|a"},
	{">>> x = [1,\n... [2]]\n>>> # a comment\n>>> flatten(x)\n[1, 2]\n\nIt's prose.\n  >>> x", "[1, 2]\n[1, [2]]"},
	{">>> flatten([1\n>>> 2", "line 1, column 13: this [ is never closed\n2"},
	{"g = Grid.build([['s'], [None]])\nsame = g\nh = jumpdown(g, 0, 1)\nsame", "[[None], ['s']]"},
	{"x = flatten([[1]])", "[1]"},
	{"1; solveRectangula([[3, 0]])", "1"},

	{"a = PunchCard(2, 3); b = a; a.punch(0, 0).punch(1, 1)\nb.issturdy()", "PunchCard(2, 3, [(0, 0), (1, 1)])\nFalse"},
	{"a = PunchCard(2, 2, {(0, 1)}); print(a); print(a.fill(0, 1))", "#O\n##\n##\n##"},
	{"PunchCard(2, 2, [(0, 0), (0, 1)]) + PunchCard(2, 2, ((0, 1),)) == PunchCard(2, 2, [(0, 1)])", "True"},
	{"PunchCard(2, 2) == PunchCard(2, 3)", "False"},
	{"PunchCard(1, 2)", "AssertionError: invalid punch card"},
	{"PunchCard(2, 2) + PunchCard(2, 3)", "AssertionError: punch cards are not the same size"},
	{"PunchCard(2, 2).fill(0, 1)", "AssertionError: card not punched at position (0, 1)"},
	{
		"a = PunchCard(2, 2)\na.punch('0', 0)\na",
		"line 2, column 3: row must be a whole number, not '0'\nPunchCard(2, 2, [])",
	},
	{"PunchCard(2, 300)", "line 1, column 1: that is past the limit of 256×256 for a card"},

	{"1\n2; flatten(a)", "1\n2\n" + `line 2, column 12: name "a" is not defined: assign it first, or put text in quotes`},
	{"a, b = 1, 2", "line 1, column 1: assigning to several names is not supported: give each its own statement"},
	{"assert(1 in [1])", `line 1, column 10: "in" is not supported: the operators are ==, !=, not and +`},
	{"[1][0]", "line 1, column 4: indexing is not supported: expected the end"},
	{"for x in y:", `line 1, column 1: "for" is not supported: only expressions, assignments and assert are`},
	{"1 == 1 == 1", `line 1, column 8: expected the end, found "="`},
	{"1.5 + 1", "line 1, column 5: 1.5 + 1 is not supported: + takes two cards, whole numbers, strings or lists"},
}

func TestStatementsAreAnsweredInTurn(t *testing.T) {
	for _, test := range sessions {
		if got := transcriptOf(t.Context(), test.text); got != test.want {
			t.Errorf("%q: got %q, want %q", test.text, got, test.want)
		}
	}
}

func TestNamesCannotBuildAValuePastTheLimits(t *testing.T) {
	tests := map[string]string{
		"x = 1\n" + strings.Repeat("x = [x, x]\n", 30):  "16 MiB",
		"x = 1\n" + strings.Repeat("x = [x]\n", 10_001): "limit of 10000",
	}
	for text, want := range tests {
		if got := transcriptOf(t.Context(), text); !strings.Contains(got, want) {
			t.Errorf("got %.200q, want %s", got, want)
		}
	}
}

func TestCancellingEndsTheAnswers(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var errs []error
	for _, err := range course.All.Answers(ctx, "1\n2\n3") {
		errs = append(errs, err)
		cancel()
	}
	if len(errs) != 2 || !errors.Is(errs[1], context.Canceled) {
		t.Errorf("got %v", errs)
	}
}

// Every pair of these is compared, put in a set and used as keys, both here and by Python.
var operands = []string{
	"0", "-0.0", "False", "None", "''", "()", "1", "True", "1.0", "'1'", "(1,)", "(1.0,)", "(1, (True,))", "(1, (1,))",
	"1e22", "10000000000000000000000", "1e23", "100000000000000000000000", "0.1", "1e999", "- 5", "-5.0", "'None'",
	`r'\n'`, `'\\' u"n"`, `'\N{BULLET}'`, "'•'", "[]", "[1]", "[True]", "{}", "set()", "{1, 2}", "{2.0, 1}", "{1: [2]}",
}

func TestExpressionsAgreeWithPython(t *testing.T) {
	solvertest.NeedPrograms(t, "python3")
	var lines []string
	for _, a := range operands {
		for _, b := range operands {
			lines = append(lines,
				fmt.Sprintf("[%s == %s, not %[1]s, repr(%[2]s) != '']", a, b),
				fmt.Sprintf("[len({%s, %s}), {%[1]s: 1, %[2]s: 2}]", a, b))
		}
	}
	const program = "import sys\nfor line in sys.stdin:\n  try: print(eval(line))\n  except TypeError: print('unhashable')"
	python := exec.CommandContext(t.Context(), "python3", "-X", "utf8", "-c", program)
	python.Stdin = strings.NewReader(strings.Join(lines, "\n"))
	output, err := python.Output()
	if err != nil {
		t.Fatal(err)
	}

	answers := strings.Split(string(output), "\n")
	for i, line := range lines {
		got := transcriptOf(t.Context(), line)
		bothRefuse := answers[i] == "unhashable" && strings.HasSuffix(got, "unhashable")
		if got != answers[i] && !bothRefuse {
			t.Errorf("%s: got %s, and Python %s", line, got, answers[i])
		}
	}
}

// FuzzAnswers checks that a text does not panic, and is answered the same each time.
func FuzzAnswers(f *testing.F) {
	for _, test := range sessions {
		f.Add(test.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(text, "findLargestFile") { // which would walk the disk
			return
		}
		first := transcriptOf(t.Context(), text)
		if second := transcriptOf(t.Context(), text); second != first {
			t.Errorf("%q gave %q, and then %q", text, first, second)
		}
	})
}
