package course_test

import (
	"strings"
	"testing"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/model/exercise/course"
)

// keys is the first four arguments of encrypt_double.
const keys = "['a','b','c','d'], ['s','t','u','v'], ['e','f','g','h'], ['w','x','y','z'], "

// answers is calls, with what Python prints for each.
var answers = []struct{ call, want string }{
	{
		call: "jumpdown(Grid.build([['s', 's'], ['r', None], [None, 'r']]), 0, 2)",
		want: "[[None, 's'], ['r', None], ['s', 'r']]",
	},
	{
		call: "jumpdown([['s', 's'], ['r', None], [None, 'r']], 1, 2)",
		want: "[['s', None], ['r', None], [None, 'r']]",
	},
	{
		call: "jumpdown([['s', None], ['s', None], [None, None]], n=1, x=0)",
		want: "[[None, None], ['s', None], ['s', None]]",
	},
	{call: "jumpdown([['s'], [7], ['s']], 0, 9223372036854775807)", want: "[[None], [7], [None]]"},
	{call: "is_scared([['b'], ['y']], 0, 1)", want: "True"},
	{call: "is_scared([['b', 'p'], [None, 'b']], 1, 0)", want: "False"},
	{call: "run_away([[None, 'b', 'b'], [None, 'p', 'p']])", want: "[[None, 'b', 'b'], ['y', 'y', None]]"},
	{call: "run_away([['p', 'b'], ['p', 'p']])", want: "[['y', 'b'], ['p', 'y']]"},
	{call: "add_mine_counts([['m', None, 5], [None, 'm', None]])", want: "[['m', 2, 1], [2, 'm', 1]]"},
	{call: "get_num_mines([['m', 'm']], 0, 0)", want: "1"},

	{
		call: "parse_backwards_hashtags('Check out how hip# I am!!#. " +
			"Tell the 106A students# good luck!# on their quiz#')",
		want: "['hip#', 'am!!#', 'students#', 'luck!#', 'quiz#']",
	},
	{call: "parse_backwards_hashtags('#a## é²_猫#')", want: "['#', 'a#', '#', '猫#']"},

	{call: "parse_liked('xxabad..A..BB', ['a', 'b', 'c'])", want: "['aba', 'BB']"},
	{call: "parse_liked('^^AB.BBD.CD.', ['a', 'b', 'c'])", want: "['AB', 'BB']"},
	{call: "parse_liked('é ÉÉ İi', 'éi')", want: "['ÉÉ']"},

	{
		call: "censor_chat('My name is Karel, and I live in Wilbur Hall!', '           xxxxx                xxxxxxxxxxx ')",
		want: "'My name is xxxxx, and I live in xxxxxxxxxxx!'",
	},
	{call: "censor_chat('Zoë猫', 'Xéx ')", want: "'Zox猫'"},

	{call: "encrypt_double(" + keys + "'A')", want: "'s'"},
	{call: "encrypt_double(" + keys + "'e')", want: "'z'"},
	{call: "encrypt_double(" + keys + "'f')", want: "'y'"},
	{call: "encrypt_double(" + keys + "'$')", want: "'$'"},
	{call: "encrypt_double(" + keys + "'Q')", want: "'Q'"},

	{call: "evalPrefixNotation(['+', 2, '*', 3, 4])", want: "14"},
	{call: "evalPrefixNotation(['+', '*', 2, 3, '*', 4, 5])", want: "26"},
	{call: "evalPrefixNotation(['*', 10000000000, -10000000000])", want: "-100000000000000000000"},

	{call: "flatten([1,[2]])", want: "[1, 2]"},
	{call: "flatten([1,2,[3,[4,5],6],7])", want: "[1, 2, 3, 4, 5, 6, 7]"},
	{call: "flatten(['wow', [2,[[]]], [True]])", want: "['wow', 2, True]"},
	{call: "flatten([])", want: "[]"},
	{call: "flatten([[]])", want: "[]"},
	{call: "flatten(3)", want: "3"},
	{call: "flatten([[(1, [2])]])", want: "[(1, [2])]"},

	{
		call: "solveABC('CHJXBOVLFNURGPEKWTSQDYMI', (0,4))",
		want: "[['I', 'J', 'K', 'L', 'A'], ['H', 'G', 'F', 'B', 'M'], ['T', 'Y', 'C', 'E', 'N'], " +
			"['U', 'S', 'X', 'D', 'O'], ['V', 'W', 'R', 'Q', 'P']]",
	},
	{call: "solveABC('CHJXBOVLFNURGPEKWTSQDYMI', (4,0))", want: "None"},
	{call: "solveRectangula([[2, 0, 4], [0, 0, 0]])", want: "[(0, 0, 1, 2), (0, 1, 2, 2)]"},
	{call: "solveRectangula([[3, 0]])", want: "None"},
	{call: "solveRectangula([[0]])", want: "[]"},
}

// answerTo returns the line that a call prints.
func answerTo(t *testing.T, call string) (string, error) {
	printed := ""
	for text, err := range course.All.Answers(t.Context(), call) {
		if err != nil {
			return "", err
		}
		printed += text
	}
	return strings.TrimSuffix(printed, "\n"), nil
}

func TestAnswersArePythons(t *testing.T) {
	for _, test := range answers {
		got, err := answerTo(t, test.call)
		if err != nil {
			t.Errorf("%s: %v", test.call, err)
			continue
		}
		if got != test.want {
			t.Errorf("%s = %s, want %s", test.call, got, test.want)
		}
	}
}

func TestUndefinedInputsGetAClearError(t *testing.T) {
	tests := []struct{ call, want string }{
		{call: "jumpdown([['s'], []], 0, 1)", want: "row 2 has 0 cells"},
		{call: "jumpdown([['s']], 1, 1)", want: "column x = 1 is off the grid"},
		{call: "jumpdown([['s']], 0, 0)", want: "must be 1 or more"},
		{call: "jumpdown([['s']], 0)", want: "jumpdown(grid, x, n) takes 3 arguments, not 2"},
		{call: "is_scared([['p']], 0, '0')", want: "y must be a whole number, not '0'"},
		{call: "censor_chat('é', 'xx')", want: "the message has 1 characters, but the pattern has 2"},
		{call: "encrypt_double(" + keys + "'ab')", want: "char must be one character"},
		{call: "encrypt_double('a','b','a','c','a')", want: "in both source lists"},
		{call: "evalPrefixNotation(['/', 4, 2])", want: "Unknown operator: /"},
		{call: "evalPrefixNotation(['+', '-', 1])", want: "the - at item 2 is missing its second operand"},
		{call: "evalPrefixNotation([1, 2, 3])", want: "[2, 3] is left over"},
		{call: "findLargestFile('no/such/folder')", want: "no such file"},
		{call: "nothing(1)", want: "there is no exercise"},
		{call: "jumpdown([['s']], 0, x=0)", want: `no place for an argument named "x"`},
		{call: "run_away([1])", want: "grid must be a list of rows"},
		{call: "parse_liked('a', [1])", want: "liked must be a list of single characters"},
		{call: "solveABC('CHJXBOVLFNURGPEKWTSQDYMI', (0,))", want: "aLocation must be a (row, col) pair"},
	}
	for _, test := range tests {
		_, err := answerTo(t, test.call)
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %s", test.call, err, test.want)
		}
	}
}

// FuzzRun checks that a call does not panic, and gives either an error or a value that prints the same each time.
func FuzzRun(f *testing.F) {
	for _, test := range answers {
		f.Add(test.call)
	}
	f.Fuzz(func(t *testing.T, text string) {
		call, err := literal.ParseCall(text)
		e, found := course.All.Find(call.Name)
		if err != nil || !found || call.Name == "findLargestFile" { // which would walk the disk
			return
		}
		first, err := e.Eval(t.Context(), call.Args)
		if err != nil {
			return
		}
		if first == nil {
			t.Fatalf("%s has no answer and no error", text)
		}

		// An exercise that changed its arguments would answer differently now.
		want := literal.Repr(first)
		second, err := e.Eval(t.Context(), call.Args)
		if err != nil || literal.Repr(second) != want {
			t.Errorf("%s gave %s, and then %v, %v", text, want, second, err)
		}
	})
}
