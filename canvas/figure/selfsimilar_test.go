package figure_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/canvas/render"
)

func copyAt(right, up, turn, scale float64) figure.Copy {
	return figure.Copy{Right: right, Up: up, Turn: turn, Scale: scale}
}

// ringOfCopies returns copies at even angles round the origin, each turned by its angle.
func ringOfCopies(count int, distance, scale float64) []figure.Copy {
	copies := make([]figure.Copy, count)
	for i := range copies {
		turn := float64(i) / float64(count)
		sin, cos := math.Sincos(2 * math.Pi * turn)
		copies[i] = figure.Copy{Right: -distance * sin, Up: distance * cos, Turn: 360 * turn, Scale: scale}
	}
	return copies
}

func carpetCopies() []figure.Copy {
	var copies []figure.Copy
	for cell := range 9 {
		if cell != 4 {
			copies = append(copies, figure.Copy{Right: float64(cell%3 - 1), Up: float64(1 - cell/3), Scale: 1.0 / 3})
		}
	}
	return copies
}

var hilbert = figure.SelfSimilar{Base: figure.Curve, Copies: []figure.Copy{
	copyAt(-0.25, -0.25, -90, 0.5).WithWidth(-1), copyAt(-0.25, 0.25, 0, 0.5),
	copyAt(0.25, 0.25, 0, 0.5), copyAt(0.25, -0.25, 90, 0.5).WithWidth(-1),
}}

const usualExamples = 8

// selfSimilars are the usual examples, and then some that only the budget can stop.
var selfSimilars = []struct {
	name string
	figure.SelfSimilar
}{
	{"tree", figure.SelfSimilar{Copies: []figure.Copy{copyAt(0, 1, 28, 0.72), copyAt(0, 1, -38, 0.62)}}},
	{"koch", figure.SelfSimilar{Base: figure.Segment, LeavesOnly: true, Copies: []figure.Copy{
		copyAt(0, 0, 0, 1.0/3), copyAt(1.0/3, 0, 60, 1.0/3),
		copyAt(0.5, math.Sqrt(3)/6, -60, 1.0/3), copyAt(2.0/3, 0, 0, 1.0/3),
	}}},
	{"fern", figure.SelfSimilar{Copies: []figure.Copy{
		copyAt(0, 0.95, 55, 0.32), copyAt(0, 0.5, -55, 0.32), copyAt(0, 1, -3, 0.84),
	}}},
	{"carpet", figure.SelfSimilar{Base: figure.Square, Copies: carpetCopies()}},
	{"dragon", figure.SelfSimilar{Base: figure.Segment, LeavesOnly: true, Copies: []figure.Copy{
		copyAt(0, 0, 45, math.Sqrt2/2), copyAt(1, 0, 135, math.Sqrt2/2),
	}}},
	{"pythagoras", figure.SelfSimilar{Base: figure.Square, Copies: []figure.Copy{
		copyAt(-0.5, 1, 45, math.Sqrt2/2), copyAt(0.5, 1, -45, math.Sqrt2/2),
	}}},
	{"hilbert", hilbert},
	{"barnsley", figure.SelfSimilar{Base: figure.Disc, LeavesOnly: true, Copies: []figure.Copy{
		figure.Matrix{D: 0.16}.Copy(),
		figure.Matrix{A: 0.85, B: 0.04, C: -0.04, D: 0.85, F: 1.6}.Copy(),
		figure.Matrix{A: 0.2, B: -0.26, C: 0.23, D: 0.22, F: 1.6}.Copy(),
		figure.Matrix{A: -0.15, B: 0.28, C: 0.26, D: 0.24, F: 0.44}.Copy(),
	}}},
	{"overlapping", figure.SelfSimilar{Base: figure.Square, Copies: ringOfCopies(12, 0.5, 0.8)}},
	{"overlapping-discs", figure.SelfSimilar{Base: figure.Disc, Copies: ringOfCopies(4, 2, 0.7)}},
	{"overlapping-leaves", figure.SelfSimilar{Base: figure.Triangle, LeavesOnly: true, Copies: ringOfCopies(4, 1, 0.7)}},
	{"same-size", figure.SelfSimilar{Base: figure.Segment, Copies: ringOfCopies(4, 1, 1)}},
	{"growing", figure.SelfSimilar{Copies: ringOfCopies(4, 1, 2)}},
}

func atDepth(f figure.SelfSimilar, depth int) figure.SelfSimilar {
	f.Depth = depth
	return f
}

func randomSelfSimilar(rng *rand.Rand, mostCopies int) figure.SelfSimilar {
	f := figure.SelfSimilar{Base: figure.Base(rng.IntN(5)), LeavesOnly: rng.IntN(2) == 0}
	for range rng.IntN(mostCopies + 1) {
		c := copyAt(2*rng.Float64()-1, 2*rng.Float64()-1, 360*rng.Float64()-180, 0.3+0.8*rng.Float64())
		if rng.IntN(2) == 0 {
			c.Stretch = []float64{-1, -0.7, 0.6}[rng.IntN(3)]
			c.Shear = rng.Float64() - 0.5
		}
		f.Copies = append(f.Copies, c)
	}
	return f
}

// inCopy takes a point through the steps that define a copy, one at a time.
func inCopy(c figure.Copy, p canvas.Point) canvas.Point {
	x, y := p.X*c.Width(), -p.Y
	x += c.Shear * y
	sin, cos := math.Sincos(c.Turn * math.Pi / 180)
	return canvas.Pt(c.Right+c.Scale*(x*cos-y*sin), -c.Up-c.Scale*(x*sin+y*cos))
}

// everyCall is the slow, obvious recursion. place takes the points of the first call's base shape to the scene.
func everyCall(f figure.SelfSimilar, level int, place func(canvas.Point) canvas.Point) []figure.Call {
	at := place(canvas.Point{})
	right, up := place(canvas.Pt(1, 0)).Sub(at), place(canvas.Pt(0, -1)).Sub(at)
	calls := []figure.Call{{At: at, Level: level, Right: right, Up: up}}
	for _, c := range f.Copies {
		if level > 0 {
			calls = append(calls, everyCall(f, level-1, func(p canvas.Point) canvas.Point { return place(inCopy(c, p)) })...)
		}
	}
	return calls
}

func distance(p, q canvas.Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

func paint(scene canvas.Scene) *image.RGBA {
	width, height := scene.View.Size()
	img := image.NewRGBA(image.Rect(0, 0, int(math.Round(width)), int(math.Round(height))))
	render.Image(img, scene, canvas.Print())
	return img
}

// inkIn returns the share of an area that is painted, from 0 to about 0.9.
func inkIn(img *image.RGBA, area image.Rectangle) float64 {
	ink := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			ink += 255 - int(img.RGBAAt(x, y).R)
		}
	}
	return float64(ink) / 255 / float64(area.Dx()*area.Dy())
}

func TestSelfSimilarFiguresMatchThePlainRecursion(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 200 {
		f := atDepth(randomSelfSimilar(rng, 3), rng.IntN(4))
		f.Thorough = true
		calls := everyCall(f, f.Depth, func(p canvas.Point) canvas.Point { return p.Mul(100) })
		bounds := f.Bounds()
		view := viewOf(bounds)
		img := paint(f.Scene(view))

		parts := 0
		for i, want := range calls {
			stack := f.Stack(int64(i + 1))
			got := stack[len(stack)-1]
			if distance(got.At, want.At)+distance(got.Right, want.Right)+distance(got.Up, want.Up) > 1e-9 {
				t.Fatalf("%+v: call %d is %+v, want %+v", f, i+1, got, want)
			}
			if f.LeavesOnly && want.Level > 0 {
				continue
			}
			parts++
			var middle canvas.Point
			outline := f.Outline(want)
			for _, corner := range outline {
				middle = middle.Add(corner.Mul(1 / float64(len(outline))))
				if !bounds.Contains(corner) {
					t.Fatalf("%+v: call %d is outside the bounds", f, i+1)
				}
			}
			pixel := middle.Sub(view.Area.Min()).Mul(view.Scale)
			if inkIn(img, image.Rect(0, 0, 1, 1).Add(image.Pt(int(pixel.X), int(pixel.Y)))) < 0.2 {
				t.Fatalf("%+v: call %d is not painted", f, i+1)
			}
		}
		_, detail := f.Draw(view)
		if f.Calls() != int64(len(calls)) || f.Parts() != int64(parts) || detail.Drawn != parts {
			t.Fatalf("%+v: %d calls, %d parts and %+v, want %d and %d", f, f.Calls(), f.Parts(), detail, len(calls), parts)
		}
	}
}

func TestACopyAndItsMatrixAgree(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 0))
	matrices := []figure.Matrix{{D: 0.16}, {B: 0.3, E: 1}}
	for range 200 {
		matrices = append(matrices, figure.Matrix{
			A: rng.NormFloat64(), B: rng.NormFloat64(), C: rng.NormFloat64(), D: rng.NormFloat64(), E: 1, F: 2,
		})
	}
	for _, m := range matrices {
		c := m.Copy()
		back := c.Matrix()
		want := canvas.Pt(3*m.A+5*m.B+m.E, -(3*m.C + 5*m.D + m.F))
		wrong := distance(inCopy(c, canvas.Pt(3, -5)), want)
		wrong += math.Abs(back.A-m.A) + math.Abs(back.B-m.B) + math.Abs(back.C-m.C) + math.Abs(back.D-m.D)
		if wrong > 1e-9 || c.Scale <= 0 {
			t.Fatalf("%+v became %+v, and then %+v", m, c, back)
		}
	}
}

func TestHilbertsCurveIsOneLineThatStepsThroughEveryCell(t *testing.T) {
	for depth := 1; depth <= 6; depth++ {
		f := atDepth(hilbert, depth)
		view := viewOf(f.Bounds())
		shapes := f.Scene(view).Shapes[0].(canvas.Group).Shapes
		points := slices.Compact(shapes[0].(canvas.Line).Points)
		cell := 100 * view.Scale / float64(int(1)<<depth)
		seen := map[image.Point]bool{}
		for i, p := range points {
			if i > 0 && math.Abs(distance(p, points[i-1])-cell) > 1e-6 {
				t.Fatalf("depth %d: step %d goes from %v to %v", depth, i, points[i-1], p)
			}
			seen[image.Pt(int(p.X), int(p.Y))] = true
		}
		if want := 1 << (2 * depth); len(shapes) != 1 || len(points) != want || len(seen) != want {
			t.Errorf("depth %d has %d lines, and %d points in %d places", depth, len(shapes), len(points), len(seen))
		}
	}
}

func TestZoomingInOnACurveMovesNoneOfIt(t *testing.T) {
	f := atDepth(hilbert, 5)
	whole := canvas.View{Area: canvas.Around(canvas.Point{}, 50), Scale: 8}
	part := canvas.View{Area: canvas.Rect{X: -10, Y: -20, W: 25, H: 30}, Scale: 8}
	want, got := paint(f.Scene(whole)), paint(f.Scene(part))
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			if difference := int(got.RGBAAt(x, y).R) - int(want.RGBAAt(x+320, y+240).R); difference*difference > 80*80 {
				t.Fatalf("pixel %d, %d differs by %d", x, y, difference)
			}
		}
	}
}

func TestACopysColourCoversTheWholeCopy(t *testing.T) {
	f := atDepth(figure.SelfSimilar{Base: figure.Square, Copies: ringOfCopies(2, 1, 0.4)}, 2)
	f.Copies[0].Color, f.Copies[1].Color = canvas.RGB(0xff0000), canvas.RGB(0x0000ff)
	view := viewOf(f.Bounds())
	img := paint(f.Scene(view))
	for number, want := range map[int64]color.RGBA{
		2: {R: 255, A: 255}, 3: {R: 255, A: 255}, 4: {R: 255, A: 255}, 5: {B: 255, A: 255}, 6: {B: 255, A: 255},
	} {
		stack := f.Stack(number)
		pixel := stack[len(stack)-1].At.Sub(view.Area.Min()).Mul(view.Scale)
		if got := img.RGBAAt(int(pixel.X), int(pixel.Y)); got != want {
			t.Errorf("call %d is %v, want %v", number, got, want)
		}
	}
}

func TestCountsStopAtTheLargestInt64(t *testing.T) {
	f := atDepth(figure.SelfSimilar{Copies: carpetCopies(), LeavesOnly: true}, figure.MaxDepth)
	if f.Calls() != math.MaxInt64 || f.Parts() != math.MaxInt64 || len(f.Stack(math.MaxInt64)) < 10 {
		t.Errorf("%d calls and %d parts", f.Calls(), f.Parts())
	}
}

func TestZoomingInOnAnExampleFindsMoreOfIt(t *testing.T) {
	for _, example := range selfSimilars[:usualExamples-1] {
		f := atDepth(example.SelfSimilar, figure.MaxDepth)
		_, detail := f.Draw(zoomedOnCopy(f, 18))
		if detail.Deepest < 21 || detail.Drawn < 100 {
			t.Errorf("%s: %+v", example.name, detail)
		}
	}
}

// A ring of 4 or 12 copies looks the same upside down, so a picture that has lost one side would not.
func TestTheBudgetThinsAPictureEvenly(t *testing.T) {
	const half = 400 // in a smaller picture, the shapes get too small to draw before the budget is spent
	for _, example := range selfSimilars[usualExamples:] {
		for _, thorough := range []bool{false, true} {
			f := atDepth(example.SelfSimilar, figure.MaxDepth)
			f.Thorough = thorough
			reach := f.Stack(1)[0].Size * 8
			scene, detail := f.Draw(canvas.Fit(canvas.Around(canvas.Point{}, reach), 2*half, 2*half))
			if !detail.Thinned || detail.Drawn == 0 || detail.Drawn > 2_000_000 {
				t.Errorf("%s: %+v", example.name, detail)
			}

			img := paint(scene)
			var inks []float64
			for _, corner := range []image.Point{{0, 0}, {half, 0}, {0, half}, {half, half}} {
				inks = append(inks, inkIn(img, image.Rect(0, 0, half, half).Add(corner)))
			}
			if slices.Min(inks) < 0.8*slices.Max(inks) {
				t.Errorf("%s: the quarters have %.3f of ink", example.name, inks)
			}
		}
	}
}

func TestAStoppedFigureIsWholeOnceItsFirstCallReturns(t *testing.T) {
	f := atDepth(selfSimilars[3].SelfSimilar, figure.MaxDepth) // its calls are too many to number
	view := zoomedOnCopy(f, 3)
	stopped := f.Shown(figure.Display{StopAt: 1, Progress: figure.Returned})
	if !bytes.Equal(paint(f.Scene(view)).Pix, paint(stopped.Scene(view)).Pix) {
		t.Error("the pictures differ")
	}
}

// zoomedOnCopy returns a view that a call at the given depth fills. It takes each copy in turn on the way.
func zoomedOnCopy(f figure.SelfSimilar, depth int) canvas.View {
	for i := range depth {
		f.Within = f.Within.Then((i + 1) % len(f.Copies))
	}
	stack := f.Stack(1)
	call := stack[len(stack)-1]
	outline := f.Outline(call)
	return viewOf(canvas.Around(outline[1], call.Size))
}

// selfSimilarFrames calls run for each frame of BenchmarkFrame.
func selfSimilarFrames(run func(label string, f figure.Fractal, view canvas.View)) {
	for _, example := range selfSimilars {
		for _, colored := range []bool{false, true} {
			f := example.SelfSimilar
			f.ColorByDepth = colored
			name := fmt.Sprintf("%s/coloured=%t", example.name, colored)
			for _, depth := range []int{5, 10, figure.MaxDepth} {
				f.Depth = depth
				run(fmt.Sprint(name, ",depth=", depth), f, viewOf(f.Bounds()))
			}
			for _, depth := range []int{1, 10, 20} {
				run(fmt.Sprint(name, ",depth=30,zoom=", depth), f, zoomedOnCopy(f, depth))
			}
		}
	}

	rng := rand.New(rand.NewPCG(2, 0))
	for i := range 30 {
		f := atDepth(randomSelfSimilar(rng, figure.MaxCopies), 1+rng.IntN(figure.MaxDepth))
		f.ColorByDepth = i%2 == 0
		view := viewOf(f.Bounds())
		if i%3 == 0 && len(f.Copies) > 0 {
			view = zoomedOnCopy(f, rng.IntN(f.Depth))
		}
		run(fmt.Sprint("random/", i), f, view)
	}
}

// BenchmarkExport writes a PNG of 1600×1000 at depth 25, as the draw command does.
func BenchmarkExport(b *testing.B) {
	run := func(name string, f figure.Fractal) {
		b.Run(name, func(b *testing.B) {
			f := f.Shown(figure.Display{Thorough: true})
			var detail figure.Detail
			for b.Loop() {
				runtime.GC() // twice, to empty the pools, since a command starts with none
				runtime.GC()
				var scene canvas.Scene
				scene, detail = f.Draw(viewOf(f.Bounds()))
				if err := render.PNG(b.Context(), io.Discard, scene, canvas.Print()); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(detail.Drawn), "parts")
		})
	}
	run("freddy", freddy(25))
	for _, example := range selfSimilars[:usualExamples] {
		run(example.name, atDepth(example.SelfSimilar, 25))
	}
}
