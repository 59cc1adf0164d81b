package drawing

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/test/tracetest"
)

func plainTrace(fractal figure.Fractal) trace.Trace {
	return traceOf(programOf(fractal, "carpet"), fractal, func() figure.Display { return figure.Display{} })
}

// pythonNumber is [number] in Python.
const pythonNumber = "def number(x): return f'{x:.0f}' if abs(x) >= 100 else f'{x:.3g}'\n"

const showNumbers = "repr(value) if value is None else number(value)"

func TestPythonMakesTheCallsThatTheTraceShows(t *testing.T) {
	for depth := range 5 {
		recursion := figure.Recursion{Depth: depth}
		tracetest.Check(t, plainTrace(figure.Freddy{Recursion: recursion}), tracetest.Program{
			Setup: pythonNumber + "class Viewer:\n  teddyFace, fractalTeddy = lambda *arguments: None, fractalTeddy",
			Call:  fmt.Sprintf("Viewer().fractalTeddy(None, 0, 0, 100, %d)", depth),
			Show:  showNumbers,
		})
		tracetest.Check(t, plainTrace(figure.Sierpinski{Recursion: recursion}), tracetest.Program{
			Setup: pythonNumber + "def triangle(x, y, size): pass",
			Call:  fmt.Sprintf("sierpinski(0, 256 * 3**0.5, 512, %d)", depth),
			Show:  showNumbers,
		})
	}
}

func TestThePictureHasOnePartForEachDrawSoFar(t *testing.T) {
	recursion := figure.Recursion{Depth: 3}
	fractals := []figure.Fractal{figure.Freddy{Recursion: recursion}, figure.Sierpinski{Recursion: recursion}}
	for _, name := range madeOfCopies {
		fractals = append(fractals, example(name, 2))
	}
	for _, fractal := range fractals {
		tr := plainTrace(fractal)
		draws := 0
		for i := range tr.Last().Int() + 1 {
			number := trace.NumberOf(i)
			step := tr.At(number)
			if step.Kind == trace.Draw {
				draws++
			}
			picture, _ := tr.Picture(step)
			if _, detail := picture.(figure.Fractal).Draw(canvas.Fit(fractal.Bounds(), 800, 800)); detail.Drawn != draws {
				t.Fatalf("%T, step %d: %d parts after %d draws", fractal, number, detail.Drawn, draws)
			}
		}
	}
}

// BenchmarkJump goes to a random step, and makes all that the window shows of it.
func BenchmarkJump(b *testing.B) {
	for _, depth := range []int{10, 30} {
		for _, name := range []string{"freddy", "tree", "koch"} {
			b.Run(fmt.Sprint(name, "/", depth), func(b *testing.B) {
				tr := plainTrace(example(name, depth))
				rng := rand.New(rand.NewPCG(1, 0))
				for b.Loop() {
					step := tr.At(trace.NumberOf(rng.IntN(tr.Last().Int())))
					step.Message()
					step.Bindings()
					for _, frame := range step.Stack {
						frame.Callees()
					}
					picture, focus := tr.Picture(step)
					picture.Scene(canvas.Fit(focus.Inset(-2*focus.W), 800, 800))
				}
			})
		}
	}
}
