package workbench

import (
	"cmp"
	"strings"
	"testing"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/model/exercise"
)

// saysAfter returns the result and the answer once an input has been typed.
func saysAfter(t *testing.T, id string, key exercise.Key, text string) string {
	w, window := workbenchAt(t, id)
	w.Set(key, text)
	window.Settle()
	return w.Summary().Headline + ": " + cmp.Or(w.Summary().Detail, w.Outcome().Answer)
}

func TestAMistakenListOfCharactersNamesItsField(t *testing.T) {
	for _, text := range []string{"'a', 'b", "[a, b]", "a, 'b'", "‘a’, ‘b’", "['ab']", "[1, 2]", "['a'"} {
		if got := saysAfter(t, "liked", "liked", text); !strings.Contains(got, "Liked") {
			t.Errorf("%s gives %s", text, got)
		}
	}
}

func TestEachListOfTheCipherMayBePython(t *testing.T) {
	for _, field := range (State{Exercise: "encrypt"}).form().Fields[1:] {
		quoted := "'" + strings.ReplaceAll(field.Example, " ", "', '") + "'"
		if got := saysAfter(t, "encrypt", field.Key, quoted); !strings.HasSuffix(got, "'s tsv usyж, zw?'") {
			t.Errorf("%s in %s gives %s", quoted, field.Label, got)
		}
		if got := saysAfter(t, "encrypt", field.Key, "['a"); !strings.Contains(got, field.Label) {
			t.Errorf("a mistake in %s gives %s", field.Label, got)
		}
	}
}

func TestThePatternFollowsTheLengthOfTheMessage(t *testing.T) {
	w, window := workbenchAt(t, "censor")
	check := func(answer string, runsOn bool) {
		t.Helper()
		window.Settle()
		if got := w.Outcome(); got.Answer != answer || strings.Contains(got.Remark, "past the message") != runsOn {
			t.Errorf("got %s under %q, want %s", got.Answer, got.Remark, answer)
		}
	}
	w.Set("text", "I am Zo")
	check("'I am xx'", true)
	w.Set("text", "I am Zoë!")
	check("'I am xxx!'", true)
	w.DragTiles(0, 0, true)
	check("'x am xxx!'", false)
}

func TestAMissingFolderIsNamedWithoutItsQuotes(t *testing.T) {
	if got := saysAfter(t, "largest", "folder", `"/no/such"`); !strings.Contains(got, `search "/no/such":`) {
		t.Error(got)
	}
}

func TestAMistakenExpressionSaysWhatToWrite(t *testing.T) {
	for text, want := range map[string]string{
		"2 + 3":        "write + 2 3, or the list ['+', 2, 3]",
		"2+3*-4":       "write + 2 * 3 -4,",
		"(2 + 3) × 4":  "write * + 2 3 4,",
		"[2, '+', 3]":  "write + 2 3,",
		"[+, 2, 3]":    "the list ['+', 2, 3] with each operator in quotes",
		"'+', 2, 3":    "Write + 2 3 with only spaces",
		"(+ 2 (* 3 4)": "Write + 2 * 3 4 with",
		"2 3 +":        "Write each operator before its operands",
		"2 + 3 4":      "Write each operator before its operands",
		"- 2 - 3":      "missing its second operand",
		"/ 1 2":        "Unknown operator: /",
	} {
		if got := saysAfter(t, "prefix", "text", text); !strings.Contains(got, want) {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}

func TestTheColumnStaysOnTheGrid(t *testing.T) {
	w, window := workbenchAt(t, "jumpdown")
	w.Set("x", "3")
	w.Resize(5, 2)
	window.Settle()
	if column := w.Inputs()["x"]; column != "1" || !w.HasAnswer() {
		t.Errorf("the column is %s: %v", column, w.Summary())
	}
}

// pasted returns the call on show after a paste, or the error.
func pasted(t *testing.T, id, text string) string {
	w, window := workbenchAt(t, id)
	move, err := w.Now().Pasted(t.Context(), text)
	if err != nil {
		return "refused: " + err.Error()
	}
	w.Paste(move)
	window.Settle()
	return w.Outcome().Call
}

func TestAPasteGoesToTheExerciseIfItFits(t *testing.T) {
	folder := t.TempDir()
	for _, test := range []struct {
		into, text, want string
	}{
		{"jumpdown", "[['s'], [None]]", "jumpdown([['s'], [None]], 0, 2)"},
		{"jumpdown", ">>> grid = Grid.build([['s', 'r']])\n", "jumpdown([['s', 'r']], 1, 2)"},
		{"jumpdown", "s .\r\n. r\r\n", "jumpdown([['s', None], [None, 'r']], 1, 2)"},
		{"jumpdown", ">>> grid = Grid.build([['s']])\n>>> jumpdown(grid, n=5, x=0)\n[[None]]", "jumpdown([['s']], 0, 5)"},
		{"jumpdown", "assert(flatten([1,[2]]) == [1,2])", "flatten([1, [2]])"},
		{"jumpdown", "print(is_scared([['p', 'b']], 0, 0))", "run_away([['p', 'b']])"},
		{"hashtags", "so cool#\n", "parse_backwards_hashtags('so cool#')"},
		{"hashtags", "'a#'", "parse_backwards_hashtags('a#')"},
		{"prefix", "+ 1\n2", "evalPrefixNotation(['+', 1, 2])"},
		{"flatten", "L = [[2, 0],\n [0, 2]]", "flatten([[2, 0], [0, 2]])"},
		{"largest", `"` + folder + `"`, "findLargestFile(" + literal.Repr(literal.Str(folder)) + ")"},
		{"largest", "sampleFiles/folderB", "findLargestFile('sampleFiles/folderB')"},

		{"jumpdown", "[[2, 0], [0, 2]]", "refused: the square at x = 0, y = 0 is 2, and this grid has only 's', 'r' and"},
		{"jumpdown", "[['s'], []]", "refused: row 2 has 0 cells"},
		{"jumpdown", "[['s'", "refused: line 1"},
		{"jumpdown", "[]", "refused: [] is not a list of rows"},
		{"jumpdown", strings.Repeat("s", 25), "refused: the grid is 1×25"},
		{
			"jumpdown", "jumpdown([['s']], 1, 1)",
			"refused: in the argument x of jumpdown, 1 is not a whole number from 0 to 0",
		},
		{"jumpdown", "jumpdown([['s']], 0)", "refused: jumpdown(grid, x, n) takes 3 arguments, not 2"},
		{"jumpdown", "jumpdown([['s']], 0, k=1)", "refused: jumpdown(grid, x, n) has no place for an argument"},
		{"jumpdown", "jumpdown(grid, 0, 1)", "refused: line 1"},
		{"censor", "censor_chat(1, 'x')", "refused: in the argument message of censor_chat, 1 is not a string"},
		{"censor", "two\nlines", "refused: the text has several lines"},
		{"censor", strings.Repeat("x", longestPaste+1), "refused: it is past the limit"},
		{"prefix", "2 + 3", "refused: an operator goes before"},
		{"flatten", "3x2:2a4c", "refused: it is not a Python list"},
		{"largest", "3x2:2a4c", "refused: cannot search"},
	} {
		if got := pasted(t, test.into, test.text); !strings.HasPrefix(got, test.want) {
			t.Errorf("%.60q in %s gives %s, want %s", test.text, test.into, got, test.want)
		}
	}
}

func TestAnAnswerIsWrittenOnlyIfThePictureLacksIt(t *testing.T) {
	long := strings.Repeat("a", exercise.MostTiles) + " b#"
	for _, test := range []struct{ id, text, headline, detail string }{
		{"hashtags", "a# b", "1 hashtag", ""},
		{"hashtags", long, "1 hashtag", "['b#']"},
		{"prefix", "+ 1 2", "(1 + 2) = 3", ""},
		{"prefix", "* 10000000000 10000000000", "(10000000000 * 10000000000)", "100000000000000000000"},
		{"flatten", "[[1], 2]", "2 items", "[1, 2]"},
	} {
		w, window := workbenchAt(t, test.id)
		w.Set("text", test.text)
		window.Settle()
		if got := w.Summary(); got.Headline != test.headline || got.Detail != test.detail {
			t.Errorf("%.30s gives %+v", test.text, got)
		}
	}
}

func TestEveryExerciseHasAnIllustration(t *testing.T) {
	for _, e := range All {
		if Illustration(e) == nil {
			t.Errorf("%s has none", e.Name)
		}
	}
}
