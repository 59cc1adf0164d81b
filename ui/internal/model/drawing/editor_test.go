package drawing

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/test/tracetest"
)

var madeOfCopies = []string{"tree", "koch", "fern", "carpet"}

func example(name string, depth int) figure.Fractal {
	entry, _ := findEntry(name)
	f, _ := entry.Build(Values{Depth: strconv.Itoa(depth)})
	return f.(figure.Fractal)
}

func editorOf(t *testing.T, name string) (*Drawing, *Editor) {
	d := drawingOf(t, name)
	d.ToggleEditor()
	return d, d.Editor
}

const testPixel = 0.5

func (e *Editor) handles(index int) handles {
	return handlesOf(e.shown(), e.shown().Copies[index], testPixel)
}

func (e *Editor) chosenCode() string {
	lines, line := e.Code()
	return lines[line]
}

func TestADragIsOneMoveAndTheCodeFollowsIt(t *testing.T) {
	d, e := editorOf(t, "tree")
	before := d.Value(Copies)
	bounds := d.Picture().Bounds()
	from := e.handles(1).move
	e.Press(from, testPixel)
	for x := range 21 {
		e.Drag(from.Add(canvas.Pt(float64(x), 30)))
	}
	const want = "  tree(p.at(0.2,0.7,-35,0.66), level-1)"
	if e.chosenCode() != want || d.Value(Copies) != before || d.Picture().Bounds() != bounds {
		t.Errorf("during the drag the code is %q, and the state %q", e.chosenCode(), d.Value(Copies))
	}
	e.Release()
	if e.chosenCode() != want {
		t.Errorf("after it the code is %q", e.chosenCode())
	}
	d.Undo()
	if d.Value(Copies) != before {
		t.Errorf("one undo gave %q", d.Value(Copies))
	}
}

func TestTheSquareHandleTurnsAndScalesWithinTheLimits(t *testing.T) {
	_, e := editorOf(t, "koch")
	e.Press(e.handles(0).turn, testPixel)
	for to, want := range map[canvas.Point]string{
		{X: 0.5, Y: -60}:  "0, 0, 90, 0.59",
		{X: -1e6, Y: 1e6}: "0, 0, -135, 2",
		{X: 0, Y: 0}:      "0, 0, 0, 0.01",
	} {
		e.Drag(to)
		if e.Text() != want {
			t.Errorf("at %v the copy is %q, want %q", to, e.Text(), want)
		}
	}
}

func TestAClickACancelledDragAndAnUndoneDragChangeNothing(t *testing.T) {
	d, e := editorOf(t, "koch")
	e.Nudge(figure.Copy{Turn: 1})
	steps := len(d.Record().Steps)
	for _, interrupt := range []func(){func() { e.Drag(e.drag.from) }, func() { e.Cancel() }, d.Undo} {
		e.Press(e.handles(2).move, testPixel)
		e.Drag(canvas.Pt(500, 500))
		interrupt()
		e.Release()
		if len(d.Record().Steps) != steps || e.Text() != "0.5, 3**0.5/6, -60, 1/3" {
			t.Errorf("the copy is %q", e.Text())
		}
	}
}

func TestCopiesComeAndGoWithinTheLimit(t *testing.T) {
	for _, name := range madeOfCopies {
		d, e := editorOf(t, name)
		for range figure.MaxCopies + 1 {
			e.Remove()
		}
		e.Nudge(figure.Copy{Up: 1})
		e.ChooseNext(1)
		if e.Chosen() != -1 || e.Press(canvas.Point{}, testPixel) || d.Value(Copies) != "" {
			t.Errorf("%s is left with %q", name, d.Value(Copies))
		}

		seen := map[string]bool{}
		for range figure.MaxCopies {
			e.Add()
			seen[e.Text()] = true
		}
		if len(seen) != figure.MaxCopies || e.Chosen() != figure.MaxCopies-1 {
			t.Errorf("%s has %q", name, d.Value(Copies))
		}
	}
}

func TestAFigureThatPilesUpSaysWhy(t *testing.T) {
	for copies, want := range map[string]string{
		"0 1 20 0.9; 0 1 -20 0.9": "The copies overlap heavily, so the smallest parts are left out.",
		"0 1 20 0.5; 0 1 -20 1.5": "Copy 2 does not shrink",
		"0 1 9 0.6; 0 1 -350 0.6": "Copy 2 lies on copy 1",
		"0 1 20 1":                "Copy 1 does not shrink",
	} {
		d := drawingOf(t, "tree")
		d.SetCount(figure.MaxDepth)
		if err := d.SetValue(Copies, copies); err != nil {
			t.Fatal(err)
		}
		facts := d.Report(canvas.Fit(d.Picture().Bounds(), 800, 600)).Facts
		if !strings.Contains(facts.Detail, want) || d.ExportNote() == "" {
			t.Errorf("%s: got %q", copies, facts.Detail)
		}
	}
}

func TestAWalkThroughIsAsDeepAsItsStepsCanBeNumbered(t *testing.T) {
	for name, depth := range map[string]int{"tree": 30, "koch": 30, "fern": 30, "carpet": 20} {
		d := drawingOf(t, name)
		d.SetCount(figure.MaxDepth)
		d.ToggleWalkThrough()
		d.Player.Replay.GoTo(math.MaxInt64)
		d.Player.Replay.Step(-int64(depth))
		step := d.Player.Step()
		if len(step.Stack) != depth+1 || !strings.HasSuffix(step.Present().Heading().Arguments.String(), "level=0") {
			t.Errorf("%s: the last call is %v, under %d", name, step.Present().Heading(), len(step.Stack)-1)
		}
		status := d.Report(canvas.Fit(d.Picture().Bounds(), 800, 600)).Status
		if strings.Contains(status.Text, "too many steps") != (depth < figure.MaxDepth) {
			t.Errorf("%s: the status is %q", name, status.Text)
		}
	}
}

// mockTurtle stands in for the module, which would open a window, and counts the shapes that it is given.
const mockTurtle = `
import sys, unittest.mock
sys.modules['turtle'] = unittest.mock.Mock()
def tidy(x): return number(round(x, 9) + 0)
`

func TestPythonMakesTheCallsOfAnEditedFigure(t *testing.T) {
	longest := "-1.2345678901234567e-100, -0.12345678901234566, -123.45678901234567, 0.12345678901234566"
	for i, copies := range []string{"", "-0.25, -0.25, -125, 0.33", longest + ";" + longest} {
		f := figure.SelfSimilar{Base: figure.Base(i + 2), LeavesOnly: i == 1, Recursion: figure.Recursion{Depth: 2}}
		f.Copies, _ = parseCopies(copies)
		checkInPython(t, f)
	}
	for _, name := range madeOfCopies {
		checkInPython(t, example(name, 0).(figure.SelfSimilar))
		checkInPython(t, example(name, 2).(figure.SelfSimilar))
	}
}

// checkInPython runs the figure's whole script, and then the function that the walk-through shows.
func checkInPython(t *testing.T, f figure.SelfSimilar) {
	t.Helper()
	tr := plainTrace(f)
	for _, line := range tr.Code {
		if len(line) > CodeColumns {
			t.Errorf("%q is too long", line)
		}
	}

	const runScript = `
script = {}
exec(%q, script)
assert script['turtle'].penup.call_count == %d
globals().update({name: value for name, value in script.items() if name != 'carpet'})`
	tracetest.Check(t, tr, tracetest.Program{
		Setup: pythonNumber + mockTurtle + fmt.Sprintf(runScript, script(f, "carpet"), f.Parts()),
		Call:  fmt.Sprintf("carpet(Pen(0, 0, 100, 0), %d)", f.Depth),
		Show: "f'Pen({tidy(value.x)}, {tidy(value.y)}, {number(value.size)}, {tidy(value.angle)})' " +
			"if name == 'p' else repr(value)",
	})
}
