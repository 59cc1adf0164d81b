package pycall

import (
	"strings"
	"testing"

	"puzzlebench/solvers/literal"
)

const keys = "['a','b','c','d'], ['s','t','u','v'], ['e','f','g','h'], ['w','x','y','z'], "

var answers = map[string]string{
	"jumpdown(Grid.build([['s', 's'], ['r', None], [None, 'r']]), 0, 2)": "[[None, 's'], ['r', None], ['s', 'r']]",
	"jumpdown([['s', 's'], ['r', None], [None, 'r']], 1, 2)":             "[['s', None], ['r', None], [None, 'r']]",
	"jumpdown([['s', None], ['s', None], [None, None]], n=1, x=0)":       "[[None, None], ['s', None], ['s', None]]",
	"jumpdown([['s'], [7], ['s']], 0, 9223372036854775807)":              "[[None], [7], [None]]",
	"is_scared([['b'], ['y']], 0, 1)":                                    "True",
	"is_scared([['b', 'p'], [None, 'b']], 1, 0)":                         "False",
	"run_away([[None, 'b', 'b'], [None, 'p', 'p']])":                     "[[None, 'b', 'b'], ['y', 'y', None]]",
	"run_away([['p', 'b'], ['p', 'p']])":                                 "[['y', 'b'], ['p', 'y']]",
	"add_mine_counts([['m', None, 5], [None, 'm', None]])":               "[['m', 2, 1], [2, 'm', 1]]",
	"get_num_mines([['m', 'm']], 0, 0)":                                  "1",

	"parse_backwards_hashtags('Check out how hip# I am!!#. Tell the 106A students# good luck!# on their quiz#')": "['hip#', 'am!!#', 'students#', 'luck!#', 'quiz#']",
	"parse_backwards_hashtags('#a## é²_猫#')":                                                                     "['#', 'a#', '#', '猫#']",

	"parse_liked('xxabad..A..BB', ['a', 'b', 'c'])": "['aba', 'BB']",
	"parse_liked('^^AB.BBD.CD.', ['a', 'b', 'c'])":  "['AB', 'BB']",
	"parse_liked('é ÉÉ İi', 'éi')":                  "['ÉÉ']",

	"censor_chat('My name is Karel, and I live in Wilbur Hall!', '           xxxxx                xxxxxxxxxxx ')": "'My name is xxxxx, and I live in xxxxxxxxxxx!'",
	"censor_chat('Zoë猫', 'Xéx ')": "'Zox猫'",

	"encrypt_double(" + keys + "'A')": "'s'", "encrypt_double(" + keys + "'e')": "'z'", "encrypt_double(" + keys + "'f')": "'y'",
	"encrypt_double(" + keys + "'$')": "'$'", "encrypt_double(" + keys + "'Q')": "'Q'",

	"evalPrefixNotation(['+', 2, '*', 3, 4])":              "14",
	"evalPrefixNotation(['+', '*', 2, 3, '*', 4, 5])":      "26",
	"evalPrefixNotation(['*', 10000000000, -10000000000])": "-100000000000000000000",

	"flatten([1,[2]])": "[1, 2]", "flatten([1,2,[3,[4,5],6],7])": "[1, 2, 3, 4, 5, 6, 7]", "flatten(['wow', [2,[[]]], [True]])": "['wow', 2, True]",
	"flatten([])": "[]", "flatten([[]])": "[]", "flatten(3)": "3", "flatten([[(1, [2])]])": "[(1, [2])]",

	"solveABC('CHJXBOVLFNURGPEKWTSQDYMI', (0,4))": "[['I', 'J', 'K', 'L', 'A'], ['H', 'G', 'F', 'B', 'M'], ['T', 'Y', 'C', 'E', 'N'], ['U', 'S', 'X', 'D', 'O'], ['V', 'W', 'R', 'Q', 'P']]",
	"solveABC('CHJXBOVLFNURGPEKWTSQDYMI', (4,0))": "None",
	"solveRectangula([[2, 0, 4], [0, 0, 0]])":     "[(0, 0, 1, 2), (0, 1, 2, 2)]",
	"solveRectangula([[3, 0]])":                   "None",
	"solveRectangula([[0]])":                      "[]",
}

func TestAnswersArePythons(t *testing.T) {
	for call, want := range answers {
		if got, err := Eval(t.Context(), call); err != nil || literal.Repr(got) != want {
			t.Errorf("%s = %v, %v; want %s", call, got, err, want)
		}
	}
	for _, f := range Functions {
		if _, err := Eval(t.Context(), f.Name+"("+f.Example+")"); err != nil {
			t.Errorf("the example of %s: %v", f.Name, err)
		}
	}
}

func TestUndefinedInputsGetAClearError(t *testing.T) {
	for call, want := range map[string]string{
		"jumpdown([['s'], []], 0, 1)":         "row 2 has 0 cells",
		"jumpdown([['s']], 1, 1)":             "column x = 1 is off the grid",
		"jumpdown([['s']], 0, 0)":             "must be 1 or more",
		"jumpdown([['s']], 0)":                "jumpdown(grid, x, n) takes 3 arguments, not 2",
		"is_scared([['p']], 0, '0')":          "y must be a whole number, not '0'",
		"censor_chat('é', 'xx')":              "the message has 1 characters, but the pattern has 2",
		"encrypt_double(" + keys + "'ab')":    "char must be one character",
		"encrypt_double('a','b','a','c','a')": "in both source lists",
		"evalPrefixNotation(['/', 4, 2])":     "Unknown operator: /",
		"evalPrefixNotation(['+', '-', 1])":   "the - at item 2 is missing its second operand",
		"evalPrefixNotation([1, 2, 3])":       "[2, 3] is left over",
		"findLargestFile('no/such/folder')":   "no such file",
		"nothing(1)":                          "there is no exercise",
	} {
		if _, err := Eval(t.Context(), call); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", call, err, want)
		}
	}
}

func FuzzEval(f *testing.F) {
	for call := range answers {
		f.Add(call)
	}
	f.Fuzz(func(t *testing.T, call string) {
		if strings.Contains(call, "findLargestFile") {
			return
		}
		if value, err := Eval(t.Context(), call); err == nil && literal.Repr(value) == "" {
			t.Errorf("%s has no answer and no error", call)
		}
	})
}
