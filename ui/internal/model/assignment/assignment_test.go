package assignment

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"puzzlebench/solvers/solvertest"
	"puzzlebench/ui/internal/model/check"
)

var python = sync.OnceValue(func() check.Program {
	found, _ := check.Program{}.Interpreter(context.Background())
	return check.Program{Found: found}
})

func write(t testing.TB, folder, name, text string) string {
	path := filepath.Join(folder, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func sample(t testing.TB, name string) string {
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func load(t *testing.T, text string) (Assignment, error) {
	solvertest.NeedPrograms(t, "python3")
	folder := t.TempDir()
	write(t, folder, "model.py", sample(t, "model.py.txt"))
	return Load(t.Context(), write(t, folder, "a.toml", text), python())
}

// own returns six lines and more, with the calls from line 6 on, one to a line.
func own(name string, calls ...string) string {
	const format = "[[exercise]]\nname = %q\ntask = \"Do it.\"\nsolution = \"model.py\"\ncalls = [\n\"%s\"]\n"
	return fmt.Sprintf(format, name, strings.Join(calls, "\",\n\""))
}

var everyKind = `title = "Every kind"
[[exercise]]
name = "flatten"
recursive = false
[[exercise]]
name = "solveABC"
points = 0.25
task = "Find the path."
` + own("power", "power(2, 0)", "power(3, 4)") + "recursive = true\n" +
	own("mean", "mean([0.1, 0.2])", "mean([])") +
	own("double", "double([1, 2])", "double([])") +
	own("countdown", "countdown(2)", "countdown(1, last='off')") +
	own("flag", "flag(10)")

func TestTheStudentsCopyKeepsItsFormAndHasNoCode(t *testing.T) {
	a, err := load(t, everyKind)
	if err != nil {
		t.Fatal(err)
	}
	want := sample(t, "students.toml")
	if text, err := a.StudentsCopy(); string(text) != want {
		t.Errorf("%v: got\n%s", err, text)
	}
	again, err := Read("testdata/students.toml")
	if text, _ := again.StudentsCopy(); err != nil || string(text) != want {
		t.Errorf("%v: read back as\n%s", err, text)
	}
	for _, name := range []string{"a.toml", "model.py"} {
		if err := a.WriteStudentsCopy(filepath.Join(filepath.Dir(a.Path), name)); err == nil {
			t.Error(name, "was replaced")
		}
	}
}

func TestAModelThatRemembersItsValuesIsRecursive(t *testing.T) {
	if _, err := load(t, own("fib", "fib(0)", "fib(1)", "fib(2)")+"recursive = true"); err != nil {
		t.Error(err)
	}
}

func TestAnswersToTheTeachersOwnExercises(t *testing.T) {
	solvertest.NeedPrograms(t, "python3")
	a, err := Read("testdata/students.toml")
	if err != nil {
		t.Fatal(err)
	}
	const flag = "def flag(c, x):\n c.create_text(x, 90, text='hi')\n c.create_arc(x + 20, 70, x, 50, start=%s)\n" +
		" c.create_polygon(%s, fill='#f00')"
	const cachedPower = "import functools\n@functools.lru_cache\ndef power(b, n): return b * power(b, n - 1) if n else 1\n"
	for _, test := range [][2]string{
		{"def flatten(L): return L", "Line 1 returned it.|"},
		{"def power(b, n): return b ** n", "power breaks a rule"},
		{cachedPower + "print(power(3, 9))", "power passes"},
		{"def power(b, n): return 1 if n < 2 else b * power(b, n - 1)", "The deepest wrong call is power(3, 1)."},

		{"import statistics\ndef mean(xs): return {'mean': round(statistics.mean(xs), 12)}", "mean passes"},
		{"def mean(xs): return {'mean': sum(xs) / len(xs)}", "ZeroDivisionError"},
		{"def mean(xs): return {'mean': 0.1501}", "mean fails"},

		{"def double(xs): xs[:] = [2 * x for x in xs]", "double passes"},
		{"def double(xs): return [2 * x for x in xs]", "It gives [1, 2], and should give [2, 4]. This is the first"},

		{"def countdown(n, last='go'):\n for i in [*range(n, 0, -1), last]: print(i, '')", "It is right on 2 calls.|"},
		{"def countdown(n, last='go'): print(last)", `and should give '2\n1\ngo'`},

		{fmt.Sprintf(flag, "90, extent=-90", "x + 40, 20, x, 0, x, 40, x + 40, 20"), "flag passes"},
		{fmt.Sprintf(flag, "0", "x, 0, x + 45, 20, x, 40"), "corner at (50, 20), but that corner is 5 too far right"},
		{fmt.Sprintf(flag, "90", "x, 0, x + 40, 20, x, 40"), "The first arc has start=90 and extent=90"},
		{fmt.Sprintf(flag, "0, style='arc'", "x, 0, x + 40, 20, x, 40"), `has the style "arc"`},
		{strings.Replace(fmt.Sprintf(flag, "0", "x, 0, 50, 20, x, 40"), "'hi'", "'hi', anchor='w'", 1), "the anchor"},
	} {
		source, want := test[0], test[1]
		p := python()
		p.Path, p.Exercises = write(t, t.TempDir(), "hw.py", source), a.Exercises
		report, err := check.File(t.Context(), check.Request{Program: p})
		if err != nil {
			t.Fatal(err)
		}
		message := report.Results[0].Message()
		if got := message.Headline + ". " + message.Detail + "|"; !strings.Contains(got, want) {
			t.Errorf("%s\n got %s\nwant %s", source, got, want)
		}
	}
}

func TestAMistakeIsNamedWithItsLine(t *testing.T) {
	const first = "[[exercise]]\nname = \"flatten\"\npoints = 2\n\n" // so each test's own lines count from 5
	for _, test := range []struct {
		text string
		line int
		want string
	}{
		{"[[exercise]]\nname = power\n", 6, "expected value"},
		{"[[exercise]]\nname = “power”\n", 6, "straight quotes"},
		{"[[exercise]]\npoints = 1\n", 5, "needs the name"},
		{"[[exercise]]\nname = 'flatten'\n", 6, "twice"},
		{"[[exercise]]\nname = 'solve_abc'\n", 6, "did you mean solveABC?"},
		{"[[exercise]]\nname = 'power'\n", 6, "one of your own needs"},
		{"[[exercise]]\nname = 'jumpdown'\npoint = 2\n", 7, `"point" is not a key`},
		{"[[exercise]]\nname = 'jumpdown'\npoints = '2'\n[[exercise]]\npoints = 1\n", 7, "points must be a number"},
		{"[[exercise]]\nname = 'jumpdown'\npoints = -1\n", 7, "points must be a number"},
		{"[[exercise]]\nname = 'jumpdown'\npoints = nan\n", 7, "points must be a number"},
		{"[[exercise]]\nname = 'jumpdown'\nrecursive = 'yes'\n", 7, "true or false"},
		{"[[exercise]]\nname = 'jumpdown'\nrecursive = True\n", 7, "in lower case"},
		{"[[exercise]]\nname = 'jumpdown'\npoints = 2,5\n", 7, "with a point"},
		{"[[exercise]]\nname = 'jumpdown'\ntask = '''Go\n\non\n", 7, "unexpected EOF"},
		{"name = 'jumpdown'\n", 5, "needs its own line [[exercise]]"},
		{"[[problem]]\nname = 'jumpdown'\n", 5, `"problem" is not a key`},
		{own("double", "double([1])", "double(xs=[1])"), 11, "by position"},
		{own("countdown", "countdown(0, 'b')", "countdown(0, b)"), 11, "a text needs quotes"},
		{own("power", "power(1, 1)") + "compare = 'printed'\n", 8, "no call gives anything"},
		{"[[exercise]]\nname = 'f'\ncalls = ['f(1)']\n", 7, "need a model solution"},
		{"[[exercise]]\nname = 'f'\nsolution = 'model.py'\ncalls = ['f(1)']\n", 5, "needs a task"},
		{"[[exercise]]\nname = 'f'\ntask = 'x'\ncalls = ['f(1)']\nanswers = ['[1']\n", 9, "cannot be read"},
		{strings.Replace(own("power", "power(1, 1)"), "model.py", "gone.py", 1), 8, "there is no file"},
		{own("absent", "absent(1)"), 8, "model.py does not define absent"},
		{own("nothing", "nothing(1)"), 8, "nothing to compare"},
		{own("power", "power(1, 1)", "pow(1, 2)"), 11, "is not a call of power"},
		{own("power", "power(1, 1)", "power(1, 2"), 11, "SyntaxError"},
		{own("power", "power(1, 1)", "power(1)"), 11, "TypeError"},
		{own("power", "power(1, 1)", "power(1, -1)"), 11, "endless recursion, which reaches no base case, at line 6"},
		{own("power", "power(LIMIT, 1)"), 10, "the other names of model.py"},
		{own("clock", "clock()"), 10, "same answer a second time"},
		{own("thing", "thing()"), 10, "cannot be compared"},
		{own("flag", "flag(1)", "flag(99999)"), 11, "pixels from the corner"},
		{own("loop_power", "loop_power(2, 2)") + "recursive = true\n", 11, "never calls itself"},
	} {
		_, err := load(t, first+test.text)
		mistake, _ := errors.AsType[*Error](err)
		if mistake == nil || mistake.Line != test.line || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s got %v\nwant line %d and %s", test.text, err, test.line, test.want)
		}
	}
}

func TestAFileAsPeopleSaveIt(t *testing.T) {
	const text = "\uFEFF# mine\r\nTitle = 'Week 1'\r\n\r\n[[Exercise]]\r\n  Name = ' flatten'\r\n  POINTS = 2\r\n" +
		"[exercises] # one more\r\nname = 'confirmPolicies'"
	a, err := Read(write(t, t.TempDir(), "a.toml", text))
	if err != nil || a.Title != "Week 1" || !a.Sets("flatten") || a.Exercises.Points() != 2 {
		t.Errorf("got %+v, %v", a, err)
	}
}

// An assignment that needs no model solution must come back the same from its students' copy.
func FuzzParse(f *testing.F) {
	f.Add(everyKind)
	f.Add(sample(f, "students.toml"))
	f.Fuzz(func(t *testing.T, text string) {
		a, err := parse("a.toml", text)
		if err != nil || a.unsolved != nil {
			return
		}
		for _, e := range a.Exercises {
			if e.Own != nil {
				_, _ = check.Wanted(t.Context(), e)
			}
		}
		first, _ := a.StudentsCopy()
		again, err := parse("a.toml", string(first))
		if second, _ := again.StudentsCopy(); err != nil || string(second) != string(first) {
			t.Errorf("%v:\n%s\nbecame\n%s", err, first, second)
		}
	})
}
