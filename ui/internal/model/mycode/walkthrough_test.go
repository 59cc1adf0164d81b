package mycode

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/solvertest"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/exercise/course"
	"puzzlebench/ui/internal/model/sketch"
)

func programOf(t testing.TB, source string) check.Program {
	t.Helper()
	solvertest.NeedPrograms(t, "python3")
	found, err := check.Interpreters(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "hw.py")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return check.Program{Path: path, Python: found[0].Path}
}

func walk(t testing.TB, p check.Program, code string) trace.Trace {
	t.Helper()
	run, err := check.Trace(t.Context(), p, code)
	if err != nil {
		t.Fatal(err)
	}
	return traceOf(run)
}

func modelOf(name string) string {
	e, _ := course.All.Find(name)
	return e.Model
}

func TestALineIsShownWithTheVariablesThatItLeaves(t *testing.T) {
	const source = "def twice(n):\n  return 2 * n\ndef f(n):\n  a = twice(n)\n  print(a)\n  return 1 / (a - 2)"
	tr := walk(t, programOf(t, source), "f(3), f(1)")
	var got []string
	for i := range tr.Last().Int() + 1 {
		number := trace.NumberOf(i)
		step := tr.At(number)
		if step.Kind == trace.Call {
			step.Variables = nil // they are the caller's
		}
		headline := step.Message().Headline
		got = append(got, fmt.Sprintf("%d %s [%v] %q", step.Line+1, headline, step.Variables, tr.Printed(step)))
	}
	want := []string{
		`3 Call your call() [] ""`,
		`3 Call f(n=3) [] ""`, `1 Call twice(n=3) [] ""`, `2 Return 6 [n=3] ""`, `4 In f [n=3, a=6] ""`,
		`5 Print [n=3, a=6] "6"`, `6 Return 0.25 [n=3, a=6] "6"`,
		`3 Call f(n=1) [] "6"`, `1 Call twice(n=1) [] "6"`, `2 Return 2 [n=1] "6"`, `4 In f [n=1, a=2] "6"`,
		`5 Print [n=1, a=2] "6\n2"`, `6 An exception [n=1, a=2] "6\n2"`, `6 The call ends without a value [n=1, a=2] "6\n2"`,
		`6 The call ends without a value [] "6\n2"`,
	}
	for i := range got {
		if i >= len(want) || got[i] != want[i] {
			t.Fatalf("step %d differs in:\n%s", i, strings.Join(got, "\n"))
		}
	}
	if len(got) != len(want) || tr.Mistake.Step.Int() != 12 {
		t.Errorf("there are %d steps, with the mistake at %v", len(got), tr.Mistake.Step)
	}
}

func TestThePictureIsTheOneSoFar(t *testing.T) {
	picturesOf := func(name, code string) (pictures []canvas.Picture) {
		tr := walk(t, programOf(t, modelOf(name)), code)
		for i := range tr.Last().Int() + 1 {
			number := trace.NumberOf(i)
			picture, _ := tr.Picture(tr.At(number))
			pictures = append(pictures, picture)
		}
		return pictures
	}

	drawn := picturesOf("draw_snowman", course.Snowman.FirstCall())
	if first, last := drawn[0].(sketch.Picture), drawn[len(drawn)-1].(sketch.Picture); len(first.Shapes) != 0 ||
		len(last.Shapes) != 5 {
		t.Errorf("the snowman goes from %d shapes to %d", len(first.Shapes), len(last.Shapes))
	}

	grids := picturesOf("jumpdown", "jumpdown([['s'], [None]], 0, 1)")
	before, after := grids[0].(board.Table).Rows, grids[len(grids)-1].(board.Table).Rows
	if before[0][0].Square != grid.Sand || after[0][0].Square != grid.Empty || after[1][0].Square != grid.Sand {
		t.Errorf("the grid goes from %v to %v", before, after)
	}

	reached := map[abcpath.Letter]bool{} // the last letter of each board
	for _, picture := range picturesOf("solveABC", "solveABC('CHJXBOVLFNURGPEKWTSQDYMI', (0, 4))") {
		abc, _ := picture.(board.ABC)
		last := abcpath.Last
		for _, found := abc.Letters.Find(last); !found && last > abcpath.First; _, found = abc.Letters.Find(last) {
			last--
		}
		reached[last] = true
	}
	if len(reached) != abcpath.Side*abcpath.Side {
		t.Errorf("the boards end at only %d different letters", len(reached))
	}
}

func TestARecursiveCallIsLabelledWithWhatIsNew(t *testing.T) {
	for _, test := range [][3]string{
		{"[1, 2], 3", "[1, 2], 4", "[1, 2], 3"},
		{"State(path=[(0, 2), (1, 1)])", "State(path=[(0, 2)])", "…, (1, 1)])"},
		{"'folder/inner/a', 250", "'folder/inner/a', 251", "…250"},
		{"12345678901234", "123456789012345", "12345678901234"},
		{"'folder/inner/a', 25", "'folder/inner/a', 250", "…25"},
	} {
		if got := newPart(test[0], test[1]); got != test[2] {
			t.Errorf("%s after %s is %s", test[0], test[1], got)
		}
	}
}

const longRuns = `
def loop(n):
    total = 0
    sums = []
    for i in range(n):
        total += i
        sums.append(total)
    return total

def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)
`

// plainTracer does the least that any tool which shows variables must: it writes the locals at every step.
const plainTracer = `
import sys
exec(open(sys.argv[1]).read())
steps = []
def record(frame, event, value):
    steps.append({name: repr(v)[:500] if type(v) != list else repr(v[:150]) for name, v in frame.f_locals.items()})
    return record
sys.settrace(record)
eval(sys.argv[2])
`

// BenchmarkOpen times F5 on runs of about 100,000 steps, from starting Python to having the walk-through.
func BenchmarkOpen(b *testing.B) {
	p := programOf(b, longRuns)
	for _, code := range []string{"loop(33333)", "fib(21)"} {
		b.Run(code+"/ours", func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(walk(b, p, code).Last().Int()), "steps")
			}
		})
		b.Run(code+"/settrace", func(b *testing.B) {
			for b.Loop() {
				if err := exec.CommandContext(b.Context(), p.Python, "-c", plainTracer, p.Path, code).Run(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkScrub goes to a random step of such a run, and makes all that the window shows of it.
func BenchmarkScrub(b *testing.B) {
	p := programOf(b, longRuns)
	for _, code := range []string{"loop(33333)", "fib(21)"} {
		tr := walk(b, p, code)
		rng := rand.New(rand.NewPCG(1, 0))
		b.Run(code, func(b *testing.B) {
			for b.Loop() {
				step := tr.At(trace.NumberOf(rng.IntN(tr.Last().Int())))
				step.Bindings()
				step.Present().Callees()
				tree, focus := tr.Tree(step)
				tree.Scene(canvas.Fit(focus.Inset(-8), 600, 600))
			}
		})
	}
}

// BenchmarkFirstResult times a check up to the result of the exercise on show, beside a Python that does nothing.
func BenchmarkFirstResult(b *testing.B) {
	for _, e := range course.All {
		source := e.Model
		if e.IsMethod() {
			methods := course.TeddyFace.Model + course.FractalTeddy.Model
			source = "class FreddyFractalViewer:" + strings.ReplaceAll(methods, "\n", "\n  ")
		}
		p := programOf(b, source)
		b.Run(e.Name, func(b *testing.B) {
			for b.Loop() {
				ctx, stop := context.WithCancel(b.Context())
				_, _ = check.File(ctx, check.Request{Program: p, OnResult: func(check.Result) { stop() }})
				stop()
			}
		})
	}
	p := programOf(b, "")
	b.Run("python", func(b *testing.B) {
		for b.Loop() {
			if err := exec.CommandContext(b.Context(), p.Python, p.Path).Run(); err != nil {
				b.Fatal(err)
			}
		}
	})
}
