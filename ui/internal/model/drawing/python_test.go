package drawing

import (
	"fmt"
	"math"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/solvers/solvertest"
)

// mockTkinter stands in for the module, which would open a window. It prints a line for each shape.
const mockTkinter = `
import sys, unittest.mock
class Canvas:
  __init__ = pack = create_rectangle = create_arc = lambda *arguments, **options: None
  def create_oval(self, *box, **options): print('oval', *(round(n) for n in box))
  def create_line(self, *ends, **options): print('line', *(round(n) for n in ends))
  def create_polygon(self, *corners, **options): print('polygon')
  def create_text(self, x, y, text, **options): print('text', text)
sys.modules['tkinter'] = unittest.mock.Mock(Canvas=Canvas)
exec(sys.argv[1])
`

// drawnByPython returns the shapes that a figure's program draws, sorted.
func drawnByPython(t *testing.T, d *Drawing) []string {
	t.Helper()
	solvertest.NeedPrograms(t, "python3")
	output, err := exec.CommandContext(t.Context(), "python3", "-I", "-c", mockTkinter, d.Python()).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v: %s", d.entry.Name, err, output)
	}
	return slices.Sorted(strings.SplitSeq(strings.TrimSpace(string(output)), "\n"))
}

func shapeLine(name string, a, b canvas.Point) string {
	whole := func(x float64) int { return int(math.RoundToEven(x)) }
	return fmt.Sprintf("%s %d %d %d %d", name, whole(a.X), whole(a.Y), whole(b.X), whole(b.Y))
}

func TestPythonDrawsTheShapesThatTheWindowDoes(t *testing.T) {
	for _, name := range []string{"bullseye", "snowman", "fancy-lines", "diagonal-lines", "grid"} {
		d := drawingOf(t, name)
		var want []string
		for _, shape := range d.figure.Scene(canvas.View{Area: d.figure.Bounds(), Scale: 1}).Shapes {
			switch s := shape.(type) {
			case canvas.Circle:
				box := canvas.Around(s.Center, s.Radius)
				want = append(want, shapeLine("oval", box.Min(), box.Max().Sub(canvas.Pt(1, 1)))) // its last pixel
			case canvas.Line:
				want = append(want, shapeLine("line", s.Points[0], s.Points[1]))
			case canvas.Text:
				want = append(want, "text "+s.Text)
			}
		}
		slices.Sort(want)
		if got := drawnByPython(t, d); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestPythonDrawsEveryPartOfAFractalThatCanBeSeen(t *testing.T) {
	const ovalsInAFace = 5
	tests := []struct {
		name        string
		depth, want int
	}{
		{"freddy", 2, 7 * ovalsInAFace},
		{"freddy", 30, 511 * ovalsInAFace},
		{"sierpinski", 3, 27},
		{"sierpinski", 30, 6561},
	}
	for _, c := range tests {
		d := drawingOf(t, c.name)
		d.SetCount(c.depth)
		if got := len(drawnByPython(t, d)); got != c.want {
			t.Errorf("%s at depth %d: got %d shapes, want %d", c.name, c.depth, got, c.want)
		}
	}
}
