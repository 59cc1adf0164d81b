package figure_test

import (
	"fmt"
	"image"
	"math"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/canvas/render"
)

// A fractalKind is one of the fractals, with the rules of its recursion.
type fractalKind struct {
	name           string
	ofDepth        func(depth int) figure.Fractal
	branches       int
	everyCallDraws bool // and not only the deepest
}

var fractalKinds = []fractalKind{
	{name: "freddy", ofDepth: freddy, branches: 2, everyCallDraws: true},
	{name: "sierpinski", ofDepth: sierpinski, branches: 3},
}

func freddy(depth int) figure.Fractal {
	return figure.Freddy{Recursion: figure.Recursion{Depth: depth}}
}

func sierpinski(depth int) figure.Fractal {
	return figure.Sierpinski{Recursion: figure.Recursion{Depth: depth}}
}

// A step is the state of a drawing during one call.
type step struct {
	depth int // of the call
	drawn int // parts so far
}

// steps is the slow, obvious recursion: it makes every call of a figure.
func (k fractalKind) steps(figureDepth int) []step {
	var steps []step
	drawn := 0
	var call func(depth int)
	call = func(depth int) {
		if k.everyCallDraws || depth == figureDepth {
			drawn++
		}
		steps = append(steps, step{depth: depth, drawn: drawn})
		if depth == figureDepth {
			return
		}
		for range k.branches {
			call(depth + 1)
		}
	}
	call(0)
	return steps
}

const screenWidth, screenHeight = 1600, 1000

func viewOf(area canvas.Rect) canvas.View { return canvas.Fit(area, screenWidth, screenHeight) }

func TestEarsAreHalfTheSizeAndTouchAt45Degrees(t *testing.T) {
	stack := freddy(1).Stack(2)
	face, ear := stack[0], stack[1]
	if ear.Size != face.Size/2 {
		t.Errorf("the ear's radius is %v, and the face's %v", ear.Size, face.Size)
	}
	offset := ear.At.Sub(face.At)
	if offset.X != offset.Y || offset.Y >= 0 {
		t.Errorf("the left ear is offset by %v, want 45° up and to the left", offset)
	}
	gap := math.Hypot(offset.X, offset.Y) - face.Size - ear.Size
	if math.Abs(gap) > 1e-9 {
		t.Errorf("the ear is %v from the face", gap)
	}
}

func TestEveryPartIsDrawnWhileItCanBeSeen(t *testing.T) {
	for _, kind := range fractalKinds {
		for depth := range 8 {
			steps := kind.steps(depth)
			parts := steps[len(steps)-1].drawn

			f := kind.ofDepth(depth)
			if f.Calls() != int64(len(steps)) || f.Parts() != int64(parts) {
				t.Errorf("%s at depth %d has %d calls and %d parts, want %d and %d",
					kind.name, depth, f.Calls(), f.Parts(), len(steps), parts)
			}
			want := figure.Detail{Drawn: parts, Deepest: depth}
			if _, got := f.Draw(viewOf(f.Bounds())); got != want {
				t.Errorf("%s at depth %d drew %+v, want %+v", kind.name, depth, got, want)
			}
		}
	}
}

// Detail is worked out apart from the shapes of a tile, so this test counts the shapes themselves.
func TestSierpinskiSceneHoldsEveryTriangle(t *testing.T) {
	for depth := range 8 {
		f := sierpinski(depth)
		scene := f.Scene(viewOf(f.Bounds()))
		if got := countTriangles(scene.Shapes); int64(got) != f.Parts() {
			t.Errorf("depth %d has %d triangles, want %d", depth, got, f.Parts())
		}
	}
}

func countTriangles(shapes []canvas.Shape) int {
	count := 0
	for _, shape := range shapes {
		switch shape := shape.(type) {
		case canvas.Triangles:
			count += len(shape.Corners)
		case canvas.Group:
			count += countTriangles(shape.Shapes)
		}
	}
	return count
}

func TestDepthCostsNothingBelowAPixel(t *testing.T) {
	for _, kind := range fractalKinds {
		deepest := kind.ofDepth(figure.MaxDepth)
		view := viewOf(deepest.Bounds())
		_, atLimit := deepest.Draw(view)
		_, atTwelve := kind.ofDepth(12).Draw(view)
		if atLimit != atTwelve || !atLimit.Cut {
			t.Errorf("%s drew %+v at the limit, and %+v at depth 12", kind.name, atLimit, atTwelve)
		}
	}
}

func TestZoomReachesTheDeepestLevel(t *testing.T) {
	for _, kind := range fractalKinds {
		f := kind.ofDepth(figure.MaxDepth)
		last := f.Stack(f.Calls())[figure.MaxDepth]
		_, detail := f.Draw(viewOf(canvas.Around(last.At, 4*last.Size)))
		if detail.Deepest != figure.MaxDepth || detail.Cut {
			t.Errorf("%s stops short: %+v", kind.name, detail)
		}
		if detail.Drawn == 0 || detail.Drawn > 200 {
			t.Errorf("%s drew %d parts, want only the few in view", kind.name, detail.Drawn)
		}
	}
}

func TestStepsFollowTheOrderOfCalls(t *testing.T) {
	const depth = 3
	for _, kind := range fractalKinds {
		f := kind.ofDepth(depth)
		for i, want := range kind.steps(depth) {
			number := int64(i + 1)
			stopped := f.Shown(figure.Display{StopAt: number})
			_, detail := stopped.Draw(viewOf(f.Bounds()))
			got := step{depth: len(f.Stack(number)) - 1, drawn: detail.Drawn}
			if got != want {
				t.Fatalf("%s, call %d: got %+v, want %+v", kind.name, number, got, want)
			}
		}
	}
}

// zoomedOn returns a view in which a call at the given depth fills much of the screen.
func zoomedOn(f figure.Fractal, depth int) canvas.View {
	call := f.Stack(f.Calls() / 5 * 2)[depth] // two fifths of the way, to be clear of the figure's ends
	half := call.Size / 2
	return viewOf(canvas.Around(call.At.Add(canvas.Pt(half, -half)), half))
}

// BenchmarkFrame builds and paints a frame of 1600×1000.
func BenchmarkFrame(b *testing.B) {
	img := image.NewRGBA(image.Rect(0, 0, screenWidth, screenHeight))
	palette := canvas.Light()
	run := func(name string, f figure.Fractal, view canvas.View) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				f.Bounds() // the window asks for these at every frame
				render.Image(img, f.Scene(view), palette)
			}
			_, detail := f.Draw(view)
			b.ReportMetric(float64(detail.Drawn), "parts")
		})
	}

	for _, kind := range fractalKinds {
		deepest := kind.ofDepth(figure.MaxDepth)
		whole := viewOf(deepest.Bounds())
		run(kind.name+"/depth=10", kind.ofDepth(10), whole)
		run(kind.name+"/depth=30", deepest, whole)
		run(kind.name+"/depth=30,coloured", deepest.Shown(figure.Display{ColorByDepth: true}), whole)
		for _, depth := range []int{1, 10, 20} {
			run(fmt.Sprint(kind.name, "/depth=30,zoom=", depth), deepest, zoomedOn(deepest, depth))
		}
	}
	selfSimilarFrames(run)
}

func TestFreddysOutlineFollowsTheTheme(t *testing.T) {
	freddy := figure.Freddy{}
	face := freddy.Scene(canvas.Fit(freddy.Bounds(), 100, 100)).Shapes[0].(canvas.Circle)
	if face.Stroke.Paint != canvas.Ink {
		t.Errorf("got %v", face.Stroke.Paint)
	}
}
