package check

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"puzzlebench/solvers/solvertest"
	"puzzlebench/ui/internal/model/exercise/course"
)

func writeSource(t *testing.T, source string) string {
	t.Helper()
	solvertest.NeedPrograms(t, "python3")
	path := filepath.Join(t.TempDir(), "hw.py")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// bestPython saves the tests from searching for Python each time.
var bestPython = sync.OnceValue(func() string {
	best, _ := Program{}.Interpreter(context.Background())
	return best.Path
})

// mustCheck returns the report on a file that can be loaded.
func mustCheck(t *testing.T, source string, names ...string) Report {
	t.Helper()
	program := Program{Path: writeSource(t, source), Python: bestPython()}
	report, err := File(t.Context(), Request{Program: program, Names: names})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func sample(t *testing.T, name string) string {
	t.Helper()
	source, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

// edited returns testdata/plain.py with one change.
func edited(t *testing.T, old, replacement string) string {
	t.Helper()
	source := sample(t, "plain.py")
	if count := strings.Count(source, old); count != 1 {
		t.Fatalf("plain.py has %q %d times", old, count)
	}
	return strings.Replace(source, old, replacement, 1)
}

// told returns all that a report says.
func told(report Report) string {
	texts := slices.Clone(report.Notes)
	for _, result := range report.Results {
		texts = append(texts, result.Notes...)
		for _, method := range result.Methods {
			texts = append(texts, method.Notes...)
		}
		if f := result.Failure; f != nil {
			texts = append(texts, f.Call, f.Expected, f.Got, f.Why)
		}
	}
	return strings.Join(texts, " | ")
}

func failures(report Report) int {
	_, failed, _ := report.Count()
	return failed
}

func wantTold(t *testing.T, report Report, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(told(report), text) {
			t.Errorf("want %q in: %s", text, told(report))
		}
	}
}

// This test ranges over the list, so it covers an exercise that testdata has no answer to.
func TestEveryExerciseFailsAFunctionThatIgnoresItsArguments(t *testing.T) {
	var source strings.Builder
	for _, e := range course.All {
		fmt.Fprintf(&source, "def %s(*arguments): return 'oops'\n", e.Name)
	}
	if report := mustCheck(t, source.String()); failures(report) != len(course.All) || len(report.Notes) > 0 {
		t.Errorf("%s: %s", report.Summary(), told(report))
	}
}

// modelAnswers returns a file with every exercise's model answer.
func modelAnswers() string {
	var functions, methods string
	for _, e := range course.All {
		if e.IsMethod() {
			methods += strings.ReplaceAll(e.Model, "\n", "\n  ")
		} else {
			functions += e.Model + "\n"
		}
	}
	return functions + "class FreddyFractalViewer:" + methods
}

func TestEveryModelAnswerPasses(t *testing.T) {
	report := mustCheck(t, modelAnswers())
	if passed, _, _ := report.Count(); passed != len(course.All) {
		t.Errorf("%s: %s", report.Summary(), told(report))
	}
}

func TestADictIsReportedAsALiteral(t *testing.T) {
	const source = "import collections\ndef flatten(L): return collections.Counter('aa')"
	if got := mustCheck(t, source).Results[0].Failure.Got; got != "{'a': 2}" {
		t.Errorf("got %s", got)
	}
}

// The samples are older than the rules of method, and break some of those.
func TestRightValuesAreAcceptedInAnyStyle(t *testing.T) {
	for name, want := range map[string]string{
		"plain.py": "15: solveABC", "clever.py": "11: evalPrefixNotation flatten findLargestFile",
	} {
		report := mustCheck(t, sample(t, name))
		got := fmt.Sprint(len(report.Results), ":")
		for _, result := range report.Results {
			if result.Calls < 10 || result.Calls < result.Total {
				t.Errorf("%s: %s is right on %s", name, result.Function, result.Score())
			}
			if !result.Passed() {
				got += " " + result.Function
			}
		}
		if got != want {
			t.Errorf("%s: got %s, want %s: %s", name, got, want, told(report))
		}
	}
}

// slips are typical mistakes, each one change to testdata/plain.py. call and got are how the failure starts.
// Where the smallest call is a generated puzzle, only the name of the function is given.
var slips = []struct{ function, old, replacement, call, got string }{
	{"jumpdown", "y + n < grid.height and ", "", "jumpdown(Grid.build([['s']]), 0, 1)", "IndexError"},
	{
		"jumpdown", " and grid.get(x, y + n) is None", "",
		"jumpdown(Grid.build([['s'], ['r']]), 0, 1)", "[[None], ['s']]",
	},
	{"is_scared", `not in ["p", "y"]`, `!= "p"`, "is_scared(Grid.build([['y', 'b']]), 0, 0)", "False"},
	{
		"run_away", "x > 0 and grid.get(x - 1, y) is None", "x > 0",
		"run_away(Grid.build([['p', 'p', 'b']]))", "[['y', None, 'b']]",
	},
	{"get_num_mines", "== 1 and", "<= 1 and", "get_num_mines(Grid.build([['m']]), 0, 0)", "1"},
	{
		"add_mine_counts", "get_num_mines(grid, x, y))", "str(get_num_mines(grid, x, y)))",
		"add_mine_counts(Grid.build([[None], ['m']]))", "[['1'], ['m']]",
	},
	{"parse_backwards_hashtags", "isalnum", "isalpha", "parse_backwards_hashtags('7#')", "['#']"},
	{"parse_liked", "len(word) > 1", "len(word) > 2", "parse_liked('aA', ['a'])", "[]"},
	{"censor_chat", `letters[i] = "x"`, `letters[pattern.index(mark)] = "x"`, "censor_chat('!A', 'xx')", "'xA'"},
	{
		"encrypt_double", "slug2[-1 - i]", "slug2[i]",
		"encrypt_double(['a', 'b'], ['s', 't'], ['e', 'f'], ['w', 'x'], 'E')", "'w'",
	},
	{"findLargestFile", `("", -1)`, `("", 0)`, "findLargestFile('folder4')", "''"},
	{"evalPrefixNotation", "a - b", "b - a", "evalPrefixNotation(['-', 1, 3])", "2"},
	{
		"evalPrefixNotation", `raise Exception("Unknown operator: " + first)`, "return None",
		"evalPrefixNotation(['/', 6, 3])", "None",
	},
	{
		"solveABC", " and max(abs(row - path[-1][0]), abs(col - path[-1][1])) == 1", "",
		"solveABC(", "[['",
	},
	{"flatten", "flat += flatten(item) if", "flat += item if", "flatten([[[3]]])", "[[3]]"},
	{
		"flatten", "    return flat\n", "    L[:] = flat\n    return flat\n",
		"flatten([3, []])", "[3], with the argument changed",
	},
	{
		"solveRectangula", "(top, left, width, height)]", "(top, left, height, width)]",
		"solveRectangula([[2, 0]])", "[(0, 0, 1, 2)]",
	},
	{
		"solveRectangula", "not cells & used and ", "",
		"solveRectangula(", "[(",
	},
	{"PunchCard", " or 2 in gaps", "", "PunchCard(2, 2, [(0, 0), (1, 1)]).issturdy()", "True"},
	{
		"PunchCard", "self.holes & other.holes", "self.holes | other.holes",
		"repr(PunchCard(2, 2, {(1, 0)}) + PunchCard(2, 2, [(0, 1)]))", "'PunchCard(2, 2, [(0, 1), (1, 0)])'",
	},
	{
		"PunchCard", "self.holes.add((r, k))", "return type(self)(self.m, self.n, [*self.holes, (r, k)])",
		"p = PunchCard(2, 2); p.punch(0, 0) is p", "False",
	},
	{
		"PunchCard", "0 <= r < self.m and", "r < self.m and",
		"PunchCard(2, 2, [(-1, 0)])", "PunchCard(2, 2, [(-1, 0)])",
	},
}

func TestASlipFailsWithTheSmallestCall(t *testing.T) {
	for _, slip := range slips {
		report := mustCheck(t, edited(t, slip.old, slip.replacement), slip.function)
		f := report.Results[0].Failure
		if f == nil || !strings.HasPrefix(f.Call, slip.call) || !strings.HasPrefix(f.Got, slip.got) {
			t.Errorf("%s with %q: %s", slip.function, slip.replacement, told(report))
		}
	}
}

func TestARandomFailureIsShrunk(t *testing.T) {
	report := mustCheck(t, edited(t, "flat += flatten", "if item == 2.5: continue\n        flat += flatten"), "flatten")
	if f := report.Results[0].Failure; f == nil || f.Call != "flatten([2.5])" || f.Expected != "[2.5]" || f.Got != "[]" {
		t.Error(told(report))
	}
}

func TestAFunctionIsNotBlamedForItsHelper(t *testing.T) {
	report := mustCheck(t, edited(t, "return above or beside", "return False"), "is_scared", "run_away")
	if report.Results[0].Failure == nil || report.Results[1].Failure != nil {
		t.Error(told(report))
	}
	wantTold(t, report, "It passes with a right is_scared")
}

func TestNotesNameCommonCauses(t *testing.T) {
	const sharedDefault = "def flatten(L, flat=[]):\n  if type(L) != list: return L\n" +
		"  for item in L: flatten(item) if type(item) == list else flat.append(item)\n  return flat"
	wantTold(t, mustCheck(t, sharedDefault), "something is kept from earlier calls")
	wantTold(t, mustCheck(t, "def flatten(L): print(L)"), "It prints, and returns None")
	wantTold(t, mustCheck(t, "def flatten(L): pass\ndef solve_abc(): pass\ndef draw(): pass\ndef helper(): pass"),
		"The exercise is spelled solveABC", "called them: helper.")
	wantTold(t, mustCheck(t, "open('hw.py')", "flatten"), "must start from __file__")
	wantTold(t, mustCheck(t, "x = 1", "flatten"), "a definition of flatten")
}

func TestProgressIsReportedInOrder(t *testing.T) {
	var heard []string
	_, err := File(t.Context(), Request{
		Program:  Program{Path: writeSource(t, "def flatten(L): pass\ndef jumpdown(g): pass\ndef run_away(g): pass")},
		OnLoad:   func([]string) string { return "flatten" },
		OnStart:  func(name string, number, total int) { heard = append(heard, fmt.Sprint(name, number, total)) },
		OnResult: func(r Result) { heard = append(heard, r.Function) },
	})
	want := []string{"flatten1 3", "flatten", "jumpdown2 3", "jumpdown", "run_away3 3", "run_away"}
	if err != nil || !slices.Equal(heard, want) {
		t.Errorf("heard %q, %v", heard, err)
	}
}

func TestWhatCannotBeCheckedIsAnError(t *testing.T) {
	for _, test := range []struct {
		request Request
		want    string
	}{
		{Request{Program: Program{Path: writeSource(t, "x = 1\ndef flatten(L)\n  pass")}}, "hw.py, line 2: SyntaxError"},
		{Request{Program: Program{Path: writeSource(t, "def flatten(L):\npass")}}, "hw.py, line 2: IndentationError"},
		{Request{Program: Program{Path: writeSource(t, "\xff\xfe\x00\x01")}}, "hw.py"},
		{Request{Program: Program{Path: writeSource(t, "")}}, "hw.py defines nothing that can be checked"},
		{Request{Program: Program{Path: writeSource(t, "")}, Names: []string{"flaten"}}, `"flaten" cannot be checked`},
		{Request{Program: Program{Path: writeSource(t, strings.Repeat("\n", 2<<20))}}, "over 1 MB"},
		{Request{Program: Program{Path: t.TempDir()}}, "is not a file"},
		{Request{Program: Program{Path: "absent.py"}}, "there is no file absent.py"},
	} {
		_, err := File(t.Context(), test.request)
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Fatalf("got %v, want %s", err, test.want)
		}
		if strings.HasPrefix(test.want, "hw.py") && !strings.Contains(err.Error(), "(Python 3.") {
			t.Errorf("the Python is not named in: %v", err)
		}
	}
}

func TestTheRestIsCountedAfterAFailure(t *testing.T) {
	for _, edge := range []string{"return 'oops'", "while True: pass"} {
		const first = "    letters = list(message)"
		source := edited(t, first, "    if not message:\n        "+edge+"\n"+first)
		result := mustCheck(t, source, "censor_chat").Results[0]
		if result.Passed() || result.Total < 60 || result.Calls != result.Total-1 {
			t.Errorf("%s: %s passed", edge, result.Score())
		}
	}
}

func TestEachMethodHasItsOwnResult(t *testing.T) {
	tests := []struct {
		edits  []string
		failed string
	}{
		{[]string{" or 2 in gaps", "", "& other.holes", "| other.holes"}, "issturdy __add__"},
		{[]string{"sorted(self.holes)", "self.holes"}, "__repr__"},
		{[]string{"sorted(self.holes)", "self.holes", "self.holes.remove((r, k))", "pass"}, "__repr__ fill"},
		{[]string{"m, n, holes=()", "m, n, holes"}, "__init__"},
		{[]string{"m >= 2 and ", ""}, "__init__"},
	}
	for _, test := range tests {
		report := mustCheck(t, strings.NewReplacer(test.edits...).Replace(sample(t, "plain.py")), "PunchCard")
		var failed []string
		for _, method := range report.Results[0].Methods {
			if !method.Passed() {
				failed = append(failed, method.Function)
			}
		}
		if got := strings.Join(failed, " "); got != test.failed || len(report.Results[0].Methods) != 8 {
			t.Errorf("%q: %s failed, want %s: %s", test.edits, got, test.failed, told(report))
		}
	}
}

func TestAMisspeltExerciseIsToldFromAHelper(t *testing.T) {
	exercises := []string{
		"jumpdown", "is_scared", "run_away", "add_mine_counts", "get_num_mines", "parse_backwards_hashtags", "parse_liked",
		"censor_chat", "encrypt_double", "evalPrefixNotation", "flatten", "findLargestFile", "solveABC", "solveRectangula",
		"PunchCard",
	}
	for name, want := range map[string]string{
		"evalPrefix": "evalPrefixNotation", "flaten": "flatten", "get_mines": "get_num_mines", "Punchcard": "PunchCard",
		"parse_hashtags": "parse_backwards_hashtags", "find_largest": "findLargestFile", "solveRectangle": "solveRectangula",
		"solve": "", "isLegal": "", "getNeighbors": "", "removeTempFiles": "", "in_bounds": "", "ABCState": "",
	} {
		if got, _ := CloseName(name, exercises); got != want {
			t.Errorf("%s is taken for %q, want %q", name, got, want)
		}
	}
	wantTold(t, mustCheck(t, "def evalPrefix(L): pass", "evalPrefixNotation"), "Not checked: evalPrefix.")
}

func TestAFolderIsFoundWhereverTheFileGoes(t *testing.T) {
	const (
		chdir = "os.chdir(os.path.dirname(os.path.abspath(__file__)))"
		body  = "    return largest(path)[0]"
	)
	for _, replacement := range []string{
		body + "\n" + chdir,
		"    " + chdir + "\n" + body,
		"    return largest(os.path.join(os.path.dirname(__file__), path))[0]",
		"    return largest('./' + path)[0]\n" + chdir,
	} {
		if report := mustCheck(t, edited(t, body, replacement), "findLargestFile"); failures(report) > 0 {
			t.Errorf("%q: %s", replacement, told(report))
		}
	}
}

func TestTheStudentsTextStaysText(t *testing.T) {
	report := mustCheck(t, `
NASTY = "\x1b]0;title\x07\x9b2J\r\n\u202e"
class Odd:
    def __repr__(self): return NASTY
def flatten(L): return Odd()
def evalPrefixNotation(L): raise type(NASTY, (Exception,), {})(NASTY * 1000)
def censor_chat(message, pattern): return "\ud800" + NASTY
globals()[NASTY] = lambda: 0
raise ValueError(NASTY)`)
	if text := told(report); failures(report) != 3 || strings.ContainsAny(text, "\x1b\a\u009b\r\n\u202e") {
		t.Errorf("%q", text)
	}
}
