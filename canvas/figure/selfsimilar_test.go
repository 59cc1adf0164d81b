package figure_test

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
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
		f.Copies = append(f.Copies, figure.Copy{
			Right: 2*rng.Float64() - 1,
			Up:    2*rng.Float64() - 1,
			Turn:  360*rng.Float64() - 180,
			Scale: 0.3 + 0.8*rng.Float64(),
		})
	}
	return f
}

// everyCall is the slow, obvious recursion.
func everyCall(f figure.SelfSimilar, call figure.Call) []figure.Call {
	calls := []figure.Call{call}
	if call.Level == 0 {
		return calls
	}
	sin, cos := math.Sincos(call.Angle * math.Pi / 180)
	for _, c := range f.Copies {
		step := canvas.Pt(c.Right*cos-c.Up*sin, -c.Right*sin-c.Up*cos).Mul(call.Size)
		callee := figure.Call{At: call.At.Add(step), Size: call.Size * c.Scale, Angle: call.Angle + c.Turn}
		callee.Level = call.Level - 1
		calls = append(calls, everyCall(f, callee)...)
	}
	return calls
}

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
		calls := everyCall(f, f.Stack(1)[0])
		bounds := f.Bounds()
		view := viewOf(bounds)
		img := paint(f.Scene(view))

		parts := 0
		for i, want := range calls {
			stack := f.Stack(int64(i + 1))
			got := stack[len(stack)-1]
			if offset := got.At.Sub(want.At); math.Hypot(offset.X, offset.Y) > 1e-9 || got.Angle != want.Angle {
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

func TestCountsStopAtTheLargestInt64(t *testing.T) {
	f := atDepth(figure.SelfSimilar{Copies: carpetCopies(), LeavesOnly: true}, figure.MaxDepth)
	if f.Calls() != math.MaxInt64 || f.Parts() != math.MaxInt64 || len(f.Stack(math.MaxInt64)) < 10 {
		t.Errorf("%d calls and %d parts", f.Calls(), f.Parts())
	}
}

func TestZoomingInOnAnExampleFindsMoreOfIt(t *testing.T) {
	for _, example := range selfSimilars[:4] {
		f := atDepth(example.SelfSimilar, figure.MaxDepth)
		_, detail := f.Draw(zoomedOnCopy(f, 18))
		if detail.Deepest < 21 || detail.Drawn < 100 {
			t.Errorf("%s: %+v", example.name, detail)
		}
	}
}

// A ring of 4 or 12 copies looks the same upside down, so a picture that has lost one side would not.
func TestTheBudgetThinsAPictureEvenly(t *testing.T) {
	for _, example := range selfSimilars[4:] {
		for _, thorough := range []bool{false, true} {
			f := atDepth(example.SelfSimilar, figure.MaxDepth)
			f.Thorough = thorough
			reach := f.Stack(1)[0].Size * 8
			scene, detail := f.Draw(canvas.Fit(canvas.Around(canvas.Point{}, reach), 400, 400))
			if !detail.Thinned || detail.Drawn == 0 || detail.Drawn > 2_000_000 {
				t.Errorf("%s: %+v", example.name, detail)
			}

			img := paint(scene)
			var inks []float64
			for _, corner := range []image.Point{{0, 0}, {200, 0}, {0, 200}, {200, 200}} {
				inks = append(inks, inkIn(img, image.Rect(0, 0, 200, 200).Add(corner)))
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
	call := f.Stack(1)[0]
	for i := range depth {
		call.Level = 1
		call = everyCall(f, call)[1+i%len(f.Copies)]
	}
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
