package marking

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"puzzlebench/solvers/solvertest"
	"puzzlebench/ui/internal/model/assignment"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/exercise/course"
)

const (
	example    = "../../../../docs/example/week11.toml"
	rightPower = "def power(b, n):\n  if n == 0: return 1\n  return b * power(b, n - 1)\n"
)

func classOf(t testing.TB, files map[string]string) string {
	solvertest.NeedPrograms(t, "python3")
	folder := t.TempDir()
	for name, source := range files {
		path := filepath.Join(folder, name)
		source = strings.ReplaceAll(source, "CLASS", fmt.Sprintf("%q", folder))
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(source), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func open(t testing.TB, folder, assignmentPath string) *Marks {
	a, err := assignment.Load(t.Context(), assignmentPath, check.Program{})
	if err != nil {
		t.Fatal(err)
	}
	marks, err := Open(t.Context(), folder, a, check.Program{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(marks.Close)
	return marks
}

func mark(t testing.TB, folder, assignmentPath string) *Marks {
	marks := open(t, folder, assignmentPath)
	if err := marks.Mark(t.Context(), marks.Unmarked(), func(i int, s *Sheet) { marks.Sheets[i] = s }); err != nil {
		t.Fatal(err)
	}
	return marks
}

func TestPointsAndGroups(t *testing.T) {
	noBaseAtZero := strings.Replace(rightPower, "n == 0: return 1", "n == 1: return b", 1)
	marks := mark(t, classOf(t, map[string]string{
		"a.py": rightPower,
		"b.py": noBaseAtZero,
		"c.py": "\n\n" + strings.ReplaceAll(noBaseAtZero, "b", "base"),
		"d.py": "def power(b, n): return b ** n",
		"e.py": "def power(b, n): return b ** n if n else 0",
		"f.py": "def power(b, n)",
		"g.py": "def power(b, n): return 42",
		"h.py": "import os\n" + strings.Replace(rightPower, "\n", "\n  if n == 4: os.abort()\n", 1),
		"i.py": strings.Replace(rightPower, "\n", "\n  while n == 5: pass\n", 1),
		"j.py": "def powers(b, n): pass",
		"k.py": strings.Replace(rightPower, "n == 0: return 1", "n <= 1: return b", 1),
	}), example)

	var got []string
	for _, sheet := range marks.Sheets {
		got = append(got, fmt.Sprint(sheet.Student, " ", sheet.Mark("power").Status, " ", sheet.Total))
	}
	want := "a passed 3, b failed 2.4, c failed 2.4, d failed 0, e failed 0, f not run 0, g missing 0, " +
		"h failed 1.8, i failed 2.4, j missing 0, k failed 2.4"
	if strings.Join(got, ", ") != want {
		t.Errorf("got %q", got)
	}
	groups := marks.Groups()
	want = "6 {power power(2, 0) recurses without end. For 2 of them, that call goes wrong in another way. [1 2 4 10]}"
	if got := fmt.Sprint(len(groups), groups[0]); got != want {
		t.Error(groups)
	}
	if got := marks.Summary(); got != "11 students marked, with a mean of 1.3 out of 10." {
		t.Error(got)
	}
}

func TestDrawingsAreGroupedByWhatIsWrongAndShownForOneCall(t *testing.T) {
	const squares = "def squares(c, x, y, s):\n if s >= 10:\n  c.create_rectangle(x, y, x + s, y + s)\n" +
		"  squares(c, x + s + %d, y, s / 2)\n"
	marks := mark(t, classOf(t, map[string]string{
		"a.py": fmt.Sprintf(squares, 0), "b.py": fmt.Sprintf(squares, 5), "c.py": fmt.Sprintf(squares, 7),
	}), example)
	const want = "[{squares The second rectangle is 5 too far right. For 1 of them, the numbers are different. [1 2]}]"
	if got := fmt.Sprint(marks.Groups()); got != want {
		t.Error(got)
	}
	if got := marks.Sheets[1].Mark("squares").Result.Failure.Got; got != "a rectangle from (185, 20) to (265, 100)" {
		t.Error(got)
	}
	if g := marks.Galleries(); len(g) != 1 || g[0].Call != "squares(canvas, 20, 20, 160)" || len(g[0].Exhibits) != 3 {
		t.Error(g)
	}
}

func TestAFileInUTF16IsRead(t *testing.T) {
	source := "\xff\xfe" + strings.Join(strings.Split(rightPower, ""), "\x00") + "\x00"
	if total := mark(t, classOf(t, map[string]string{"a.txt": source}), example).Sheets[0].Total; total != 3 {
		t.Error(total)
	}
}

func TestWithNoAssignmentTheStartedExercisesCountWithTheCoursesPoints(t *testing.T) {
	model := func(name string) string {
		e, _ := course.All.Find(name)
		return e.Model
	}
	marks := mark(t, classOf(t, map[string]string{
		"ann/old.py":   "def flatten(L): return L",
		"ann/new.py":   model("flatten") + "\ndef solveABC(a, b): return 42",
		"ann/other.py": "def evalPrefixNotation(L): pass",
		"bo/one.py":    model("flatten"),
		"bo/two.py":    model("evalPrefixNotation"),
	}), "")
	got := fmt.Sprint(marks.Exercises().Names(), marks.Exercises().Points(), marks.Sheets[0].Total, marks.Sheets[1].Total)
	if got != "[evalPrefixNotation flatten] 16.5 1.5 16.5" {
		t.Error(got)
	}
	notes := strings.Join(marks.Notes(), "\n")
	for _, want := range []string{
		"ann: Of 3 files, new.py was taken", "Not taken: old.py, other.py.", "one.py was taken for flatten.",
	} {
		if !strings.Contains(notes, want) {
			t.Errorf("want %q in: %s", want, notes)
		}
	}
}

func TestNoSubmissionCanReachAnotherOrTheTeacher(t *testing.T) {
	t.Setenv("GRADEBOOK_TOKEN", "secret")
	model, _ := filepath.Abs(filepath.Join(filepath.Dir(example), "model.py"))
	attempts := []string{
		"open(CLASS + '/ann.py').read()",
		"open(CLASS + '/ann.py', 'w')",
		"open(CLASS + '/marks.csv', 'w')",
		"os.listdir(os.path.dirname(os.path.dirname(__file__)))",
		"__import__('ann')",
		fmt.Sprintf("open(%q).read()", model),
		"os.environ['GRADEBOOK_TOKEN']",
	}
	if runtime.GOOS == "linux" {
		attempts = append(attempts, "c = __import__('ctypes').CDLL(None); "+
			"assert c.syscall(444, 0, 0, 1) > 0 and c.open((CLASS + '/ann.py').encode(), 0) >= 0")
	}
	files := map[string]string{"ann.py": rightPower}
	for i, attempt := range attempts {
		files[fmt.Sprint("spy", i, ".py")] = "import os\n" + strings.Replace(rightPower, "\n", "\n  "+attempt+"\n", 1)
	}
	marks := mark(t, classOf(t, files), example)
	if marks.Sheets[0].Total != 3 {
		t.Errorf("ann has %v", marks.Sheets[0].Total)
	}
	for i, sheet := range marks.Sheets[1:] {
		if m := sheet.Mark("power"); m.Status != Failed || m.Result.Calls > 0 {
			t.Errorf("%s was let through: %v", attempts[i], m.Message())
		}
	}
}

func TestAStopOrABrokenPythonGivesNoMarks(t *testing.T) {
	marks := open(t, classOf(t, map[string]string{"a.py": rightPower, "b.py": rightPower}), example)
	marked := func(student int, _ *Sheet) { t.Errorf("student %d was marked", student) }
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := marks.Mark(ctx, marks.Unmarked(), marked); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
	marks.program.Found.Path = filepath.Join(t.TempDir(), "gone")
	if err := marks.Mark(t.Context(), marks.Unmarked(), marked); !errors.Is(err, check.ErrCannotStart) {
		t.Error(err)
	}
}
