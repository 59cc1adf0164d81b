package figure_test

import (
	"fmt"
	"image"
	"math"
	"reflect"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/canvas/render"
)

func shapesOf[S canvas.Shape](scene canvas.Scene) (found []S) {
	for _, shape := range scene.Shapes {
		if s, ok := shape.(S); ok {
			found = append(found, s)
		}
	}
	return found
}

func onCanvas(f figure.Framed) canvas.Scene { return f.Scene(canvas.View{Area: f.Frame(), Scale: 1}) }

func ends(scene canvas.Scene) (text string) {
	for _, line := range shapesOf[canvas.Line](scene) {
		text += fmt.Sprintf("%.4g", line.Points)
	}
	return text
}

func TestLinesFollowTheFormulas(t *testing.T) {
	lines := figure.Lines{Left: 5, Top: 7, Width: 100, Height: 81, N: 3}
	if got, want := ends(onCanvas(figure.FancyLines{Lines: lines})), "[{5 17} {104 77}][{5 47} {104 47}][{5 77} {104 17}]"; got != want {
		t.Errorf("fancy lines: got %s, want %s", got, want)
	}
	if got, want := ends(onCanvas(figure.DiagonalLines{Lines: lines})), "[{5 7} {104 87}][{5 47} {104 87}][{5 87} {104 87}]"; got != want {
		t.Errorf("diagonal lines: got %s, want %s", got, want)
	}
}

func TestSnowmanFollowsTheFormulasAndOverflows(t *testing.T) {
	snowman := figure.Snowman{Width: 500, Height: 300, Radii: []float64{25, 50, 100}}
	got := ends(onCanvas(snowman))
	for _, ball := range shapesOf[canvas.Circle](onCanvas(snowman)) {
		got += fmt.Sprint(ball.Center, ball.Radius)
	}
	if want := "[{200 50} {100 50}][{300 50} {400 50}]{250 200} 100{250 50} 50{250 -25} 25"; got != want || snowman.Bounds().Y > -50 {
		t.Errorf("got %s in %v, want %s", got, snowman.Bounds(), want)
	}
}

func TestBullseyeRepeatsItsColours(t *testing.T) {
	red, _ := canvas.ParseColor("red")
	green, _ := canvas.ParseColor("green")
	discs := shapesOf[canvas.Circle](onCanvas(figure.Bullseye{Width: 500, Height: 300, Radii: []float64{200, 125, 100}, Colors: []canvas.Paint{red, green}}))
	want := []canvas.Circle{
		{Center: canvas.Pt(250, 150), Radius: 200, Fill: canvas.RGB(0xFF0000)},
		{Center: canvas.Pt(250, 150), Radius: 125, Fill: canvas.RGB(0x008000)},
		{Center: canvas.Pt(250, 150), Radius: 100, Fill: canvas.RGB(0xFF0000)},
	}
	if !reflect.DeepEqual(discs, want) {
		t.Errorf("got %v", discs)
	}
}

func TestGridLabelsEveryCell(t *testing.T) {
	scene := onCanvas(figure.Grid{Cells: [][]string{{"a", "b", "c"}, {"d", "e", "f"}}})
	texts := shapesOf[canvas.Text](scene)
	if last := texts[len(texts)-1]; len(texts) != 6 || last.Text != "f" || !(canvas.Rect{X: 200, Y: 100, W: 20, H: 20}).Contains(last.At) {
		t.Errorf("got %v", texts)
	}
}

func fractals(depth int) map[string]figure.Fractal {
	r := figure.Recursion{Depth: depth}
	return map[string]figure.Fractal{"freddy": figure.Freddy{Recursion: r}, "sierpinski": figure.Sierpinski{Recursion: r}}
}

func fitted(f figure.Figure) canvas.View { return canvas.Fit(f.Bounds(), 1600, 1000) }

func TestEarsAreHalfTheSizeAndTouchAt45Degrees(t *testing.T) {
	stack := fractals(1)["freddy"].Stack(2)
	face, ear := stack[0], stack[1]
	step := ear.At.Sub(face.At)
	if ear.Size != face.Size/2 || step.X != step.Y || step.Y > 0 || math.Abs(math.Hypot(step.X, step.Y)-1.5*face.Size) > 1e-9 {
		t.Errorf("face %v, ear %v", face, ear)
	}
}

func TestEveryPartIsDrawnWhileItCanBeSeen(t *testing.T) {
	for depth := range 8 {
		want := map[string]float64{"freddy": math.Pow(2, float64(depth+1)) - 1, "sierpinski": math.Pow(3, float64(depth))}
		for name, f := range fractals(depth) {
			if _, detail := f.Draw(fitted(f)); float64(f.Parts()) != want[name] || int64(detail.Drawn) != f.Parts() || detail.Cut {
				t.Errorf("%s at depth %d has %d parts, and drew %+v", name, depth, f.Parts(), detail)
			}
		}
	}
}

func TestDepthCostsNothingBelowAPixel(t *testing.T) {
	for name, deep := range fractals(figure.MaxDepth) {
		_, atLimit := deep.Draw(fitted(deep))
		if _, atTwelve := fractals(12)[name].Draw(fitted(deep)); atLimit != atTwelve || !atLimit.Cut {
			t.Errorf("%s: %+v at depth 30, %+v at 12", name, atLimit, atTwelve)
		}
	}
}

// zoomedOn returns the view in which a call at the given depth fills much of the screen.
func zoomedOn(f figure.Fractal, depth int) canvas.View {
	call := f.Stack(f.Calls() / 5 * 2)[depth]
	return canvas.Fit(canvas.Around(call.At.Add(canvas.Pt(call.Size/2, -call.Size/2)), call.Size/2), 1600, 1000)
}

func TestZoomReachesTheDeepestLevel(t *testing.T) {
	for name, f := range fractals(figure.MaxDepth) {
		last := f.Stack(f.Calls())[figure.MaxDepth]
		if _, detail := f.Draw(canvas.Fit(canvas.Around(last.At, 4*last.Size), 1600, 1000)); detail.Deepest != figure.MaxDepth || detail.Cut || detail.Drawn > 200 {
			t.Errorf("%s: %+v", name, detail)
		}
	}
}

func TestStepsFollowTheOrderOfCalls(t *testing.T) {
	for name, f := range fractals(3) {
		var obvious []int // the depth of each call
		var call func(level int)
		call = func(level int) {
			obvious = append(obvious, 3-level)
			for i := 0; level > 0 && i < map[string]int{"freddy": 2, "sierpinski": 3}[name]; i++ {
				call(level - 1)
			}
		}
		call(3)
		drawn := 0
		for i, depth := range obvious {
			if name == "freddy" || depth == 3 {
				drawn++
			}
			_, detail := f.Shown(figure.Display{StopAt: int64(i + 1)}).Draw(fitted(f))
			if stack := f.Stack(int64(i + 1)); len(stack) != depth+1 || detail.Drawn != drawn {
				t.Fatalf("%s, call %d: stack %v, %d drawn, want depth %d and %d", name, i+1, stack, detail.Drawn, depth, drawn)
			}
		}
	}
}

// BenchmarkFrame builds and paints a frame of 1600×1000.
func BenchmarkFrame(b *testing.B) {
	img, palette := image.NewRGBA(image.Rect(0, 0, 1600, 1000)), canvas.Light()
	for _, name := range []string{"freddy", "sierpinski"} {
		deep := fractals(figure.MaxDepth)[name]
		frame := func(label string, f figure.Fractal, view canvas.View) {
			b.Run(name+"/"+label, func(b *testing.B) {
				for b.Loop() {
					render.Image(img, f.Scene(view), palette)
				}
			})
		}
		frame("depth=10", fractals(10)[name], fitted(deep))
		frame("depth=30", deep, fitted(deep))
		frame("depth=30,coloured", deep.Shown(figure.Display{ColorByDepth: true}), fitted(deep))
		for _, level := range []int{1, 10, 20} {
			frame(fmt.Sprint("depth=30,zoom=", level), deep, zoomedOn(deep, level))
		}
	}
}
