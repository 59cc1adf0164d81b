package figure_test

import (
	"slices"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
)

// shapesOf returns the shapes of one type that a figure has at its true size.
func shapesOf[S canvas.Shape](f figure.Framed) []S {
	scene := f.Scene(canvas.View{Area: f.Frame(), Scale: 1})
	var found []S
	for _, shape := range scene.Shapes {
		if s, ok := shape.(S); ok {
			found = append(found, s)
		}
	}
	return found
}

// checkLines compares the points of a figure's lines with want.
func checkLines(t *testing.T, f figure.Framed, want [][]canvas.Point) {
	t.Helper()
	var got [][]canvas.Point
	for _, line := range shapesOf[canvas.Line](f) {
		got = append(got, line.Points)
	}
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("%T has the lines %v, want %v", f, got, want)
	}
}

func TestLinesFollowTheFormulas(t *testing.T) {
	lines := figure.Lines{Left: 5, Top: 7, Width: 100, Height: 81, N: 3}
	checkLines(t, figure.FancyLines{Lines: lines}, [][]canvas.Point{
		{canvas.Pt(5, 17), canvas.Pt(104, 77)},
		{canvas.Pt(5, 47), canvas.Pt(104, 47)},
		{canvas.Pt(5, 77), canvas.Pt(104, 17)},
	})
	checkLines(t, figure.DiagonalLines{Lines: lines}, [][]canvas.Point{
		{canvas.Pt(5, 7), canvas.Pt(104, 87)},
		{canvas.Pt(5, 47), canvas.Pt(104, 87)},
		{canvas.Pt(5, 87), canvas.Pt(104, 87)},
	})
}

func TestSnowmanFollowsTheFormulasAndOverflows(t *testing.T) {
	snowman := figure.Snowman{Width: 500, Height: 300, Radii: []float64{25, 50, 100}}
	checkLines(t, snowman, [][]canvas.Point{
		{canvas.Pt(200, 50), canvas.Pt(100, 50)},
		{canvas.Pt(300, 50), canvas.Pt(400, 50)},
	})

	outline := canvas.Stroke{Paint: canvas.Ink, Width: 1}
	want := []canvas.Circle{
		{Center: canvas.Pt(250, 200), Radius: 100, Stroke: outline},
		{Center: canvas.Pt(250, 50), Radius: 50, Stroke: outline},
		{Center: canvas.Pt(250, -25), Radius: 25, Stroke: outline},
	}
	if got := shapesOf[canvas.Circle](snowman); !slices.Equal(got, want) {
		t.Errorf("the balls are %v, want %v", got, want)
	}
	if bounds := snowman.Bounds(); bounds.Y > -50 {
		t.Errorf("the bounds %v cut off the head", bounds)
	}
}

func TestBullseyeRepeatsItsColours(t *testing.T) {
	red, green := canvas.RGB(0xFF0000), canvas.RGB(0x008000)
	bullseye := figure.Bullseye{
		Width:  500,
		Height: 300,
		Radii:  []float64{200, 125, 100},
		Colors: []canvas.Paint{red, green},
	}
	want := []canvas.Circle{
		{Center: canvas.Pt(250, 150), Radius: 200, Fill: red},
		{Center: canvas.Pt(250, 150), Radius: 125, Fill: green},
		{Center: canvas.Pt(250, 150), Radius: 100, Fill: red},
	}
	if got := shapesOf[canvas.Circle](bullseye); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestGridLabelsEveryCell(t *testing.T) {
	cells := [][]string{{"a", "b", "c"}, {"d", "e", "f"}}
	texts := shapesOf[canvas.Text](figure.Grid{Cells: cells})
	if len(texts) != 6 {
		t.Fatalf("got %d texts, want 6", len(texts))
	}
	for i, text := range texts {
		row, col := i/3, i%3
		corner := canvas.Rect{X: float64(100 * col), Y: float64(100 * row), W: 20, H: 20}
		if text.Text != cells[row][col] || !corner.Contains(text.At) {
			t.Errorf("got %q at %v, want %q in %v", text.Text, text.At, cells[row][col], corner)
		}
	}
}
