package drawing

import (
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/solvers/solvertest"
	"puzzlebench/ui/internal/test/tracetest"
)

var madeOfCopies = []string{"tree", "koch", "fern", "carpet", "dragon", "pythagoras", "barnsley", "hilbert"}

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

// text returns the chosen copy as it is stored.
func (e *Editor) text() string { return formatCopy(e.Copy()) }

func (e *Editor) chosenCode() string {
	lines, line := e.Code()
	return lines[line]
}

func TestADragIsOneMoveAndTheCodeFollowsIt(t *testing.T) {
	d, e := editorOf(t, "tree")
	before := d.Value(Copies)
	bounds := d.Picture().Bounds()
	from := e.handles(1).at[moveHandle]
	e.Press(from, testPixel)
	for x := range 21 {
		e.Drag(from.Add(canvas.Pt(float64(x), 30)))
	}
	const want = "  tree(p.at(0.2,0.7,-35,0.66), level-1)"
	if e.chosenCode() != want || d.Value(Copies) != before || d.Picture().Bounds() != bounds {
		t.Errorf("during the drag the code is %q, and the state %q", e.chosenCode(), d.Value(Copies))
	}
	e.Release()
	if e.chosenCode() != strings.Replace(want, "tree", "fractal", 1) {
		t.Errorf("after it the code is %q", e.chosenCode())
	}
	d.Undo()
	if d.Value(Copies) != before {
		t.Errorf("one undo gave %q", d.Value(Copies))
	}
}

func TestTheSquareHandleTurnsAndScalesWithinTheLimits(t *testing.T) {
	_, e := editorOf(t, "koch")
	e.Press(e.handles(0).at[turnHandle], testPixel)
	for to, want := range map[canvas.Point]string{
		{X: 0.5, Y: -60}:  "0, 0, 90, 0.59",
		{X: -1e6, Y: 1e6}: "0, 0, -135, 2",
		{X: 0, Y: 0}:      "0, 0, 0, 0.01",
	} {
		e.Drag(to)
		if e.text() != want {
			t.Errorf("at %v the copy is %q, want %q", to, e.text(), want)
		}
	}
}

func TestTheDiamondStretchesAndMirrorsAndTheTriangleShears(t *testing.T) {
	_, e := editorOf(t, "carpet")
	if err := e.SetText("2, 0, 90, 0.5"); err != nil {
		t.Fatal(err)
	}
	// The copy is 50 units wide and turned to point left, so its diamond is 25 below its origin, and its triangle 25
	// to the right.
	for _, drag := range []struct {
		handle handle
		to     canvas.Point
		want   string
	}{
		{stretchHandle, canvas.Pt(190, 37.5), "2, 0, 90, 0.5, 1.5"},
		{stretchHandle, canvas.Pt(200, -26), "2, 0, 90, 0.5, -1"},
		{shearHandle, canvas.Pt(225, 10), "2, 0, 90, 0.5, -1, 0.4"},
	} {
		e.Press(e.handles(0).at[drag.handle], testPixel)
		e.Drag(drag.to)
		e.Release()
		if e.text() != drag.want {
			t.Errorf("at %v the copy is %q, want %q", drag.to, e.text(), drag.want)
		}
	}
}

func TestMirroringACopyLeavesItsShapeInPlace(t *testing.T) {
	for _, name := range madeOfCopies {
		_, e := editorOf(t, name)
		e.Choose(1)
		before, width := e.handles(1).at[moveHandle], e.Copy().Width()
		e.Mirror()
		if moved := length(e.handles(1).at[moveHandle].Sub(before)); moved > 1e-9 || e.Copy().Width()*width >= 0 {
			t.Errorf("%s: the copy has moved by %v, and is %q", name, moved, e.text())
		}
	}
}

func TestAClickACancelledDragAndAnUndoneDragChangeNothing(t *testing.T) {
	d, e := editorOf(t, "koch")
	e.Nudge(Nudge{Turn: 1})
	steps := len(d.Record().Steps)
	for _, interrupt := range []func(){func() { e.Drag(e.drag.from) }, func() { e.Cancel() }, d.Undo} {
		e.Press(e.handles(2).at[moveHandle], testPixel)
		e.Drag(canvas.Pt(500, 500))
		interrupt()
		e.Release()
		if len(d.Record().Steps) != steps || e.text() != "0.5, 3**0.5/6, -60, 1/3" {
			t.Errorf("the copy is %q", e.text())
		}
	}
}

func TestCopiesComeAndGoWithinTheLimit(t *testing.T) {
	for _, name := range madeOfCopies {
		d, e := editorOf(t, name)
		for range figure.MaxCopies + 1 {
			e.Remove()
		}
		e.Nudge(Nudge{Up: 1})
		e.ChooseNext(1)
		if e.Chosen() != -1 || e.Press(canvas.Point{}, testPixel) || d.Value(Copies) != "" {
			t.Errorf("%s is left with %q", name, d.Value(Copies))
		}

		seen := map[string]bool{}
		for range figure.MaxCopies {
			e.Add()
			seen[e.text()] = true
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

func TestAWalkThroughReachesTheLastCallOfTheLargestFractal(t *testing.T) {
	d := drawingOf(t, "carpet")
	d.SetCount(figure.MaxDepth)
	if err := d.SetValue(Copies, d.Value(Copies)+"; 2 2 0 1/3; -2 2 0 1/3; 2 -2 0 1/3; -2 -2 0 1/3"); err != nil {
		t.Fatal(err)
	}
	d.ToggleWalkThrough()
	d.Player.Replay.GoToShare(1)
	d.Player.Replay.Step(-figure.MaxDepth)

	// A leaf takes 4 steps and any other call 3, so there are 4×12^30 + 3×(12^30 − 1)/11.
	const counter = "Step 1,014,244,249,871,743,717,950,969,427,025,145 of 1,014,244,249,871,743,717,950,969,427,025,175"
	if got := d.Player.Counter(); got != counter {
		t.Errorf("got %s, want %s", got, counter)
	}
	step := d.Player.Step()
	const want = "carpet(p=Pen(-300, -300, 4.86e-13, 0), level=0)"
	if got := step.Present().Heading(); len(step.Stack) != figure.MaxDepth+1 || got.String() != want {
		t.Errorf("the last call is %v, under %d", got, len(step.Stack)-1)
	}

	// The last call is at the corner, and every other is drawn before it.
	picture, _ := d.Player.Picture()
	view := canvas.Fit(picture.Bounds(), 400, 400)
	_, got := picture.(figure.Fractal).Draw(view)
	if _, whole := d.figure.(figure.Fractal).Draw(view); got != whole {
		t.Errorf("the picture has %+v, and the whole figure %+v", got, whole)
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
	const distorted = "0, 1, 30, 0.61, -0.8, 0.3, red; 1, 0, -10, 0.47, 1, 0, #123456"
	for i, copies := range []string{"", "-0.25, -0.25, -125, 0.33", longest + ";" + longest, distorted} {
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
assert script['turtle'].pendown.call_count == %d
globals().update({name: value for name, value in script.items() if name != 'carpet'})`
	tracetest.Check(t, tr, tracetest.Program{
		Setup: pythonNumber + mockTurtle + fmt.Sprintf(runScript, script(f, "carpet"), f.Parts()),
		Call:  fmt.Sprintf("carpet(Pen(0, 0, 100, 0), %d)", f.Depth),
		Show: "f'Pen({tidy(value.x)}, {tidy(value.y)}, {number(value.size)}, " +
			"{tidy(180 - (180 - round(value.angle, 6)) % 360)})' " +
			"if name == 'p' else repr(value)",
	})
}

func TestADeepScriptStopsAtSmallPensAndKeepsItsDepth(t *testing.T) {
	solvertest.NeedPrograms(t, "python3")
	const count = `
import sys, types
class Turtle(types.ModuleType):
  shapes = 0
  def pendown(self): Turtle.shapes += 1
  def __getattr__(self, name): return lambda *arguments: None
sys.modules['turtle'] = Turtle('turtle')
exec(sys.argv[1])
print(Turtle.shapes)`
	for _, name := range madeOfCopies {
		d := drawingOf(t, name)
		d.SetCount(figure.MaxDepth)
		output, err := exec.CommandContext(t.Context(), "python3", "-I", "-c", count, d.Python()).CombinedOutput()
		shapes, _ := strconv.Atoi(strings.TrimSpace(string(output)))
		if err != nil || shapes < 4000 || shapes > mostScriptCalls || !strings.Contains(d.Python(), ", 30)") {
			t.Errorf("%s: %v: %s", name, err, output)
		}
	}
}
