package render_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/render"
	"puzzlebench/solvers/solvertest"
)

func TestNothingPanics(t *testing.T) {
	scene := sceneOf(2, canvas.Circle{Radius: 1, Fill: black})
	pages := slices.Values([]canvas.Scene{scene})
	solvertest.CheckAPI(t, ".",
		scene, pages, canvas.Print(), image.NewRGBA(image.Rect(0, 0, 8, 8)),
		render.FormatPNG, render.FormatSVG, render.FormatPDF,
		render.CheckSize, render.FormatOf, render.Image, render.PNG, render.SVG, render.PDF, render.OnMissing,
	)
}

// shapesWith returns shapes of every kind, in which n is a position, a size or an angle.
func shapesWith(n float64) []canvas.Shape {
	var shapes []canvas.Shape
	near, far := canvas.Pt(5, 5), canvas.Pt(n, 9)
	rect := canvas.Rect{X: 2, Y: 2, W: n, H: 9}
	corners := [3]canvas.Point{near, far, canvas.Pt(9, n)}
	for _, width := range []float64{1, 6, n} {
		stroke := canvas.Stroke{Paint: black, Width: width}
		shapes = append(shapes,
			canvas.Circle{Center: near, Radius: n, Fill: black, Stroke: stroke},
			canvas.Circle{Center: far, Radius: 3, Fill: black, Stroke: stroke},
			canvas.Box{Rect: rect, Radius: width, Fill: black, Stroke: stroke},
			canvas.Rule{From: near, To: far, Stroke: stroke},
			canvas.Line{Points: corners[:], Stroke: stroke},
			canvas.Arc{Center: near, Radius: n, To: 1, Stroke: stroke},
			canvas.Polygon{Points: corners[:], Fill: black, Stroke: stroke},
			canvas.Triangles{Bounds: rect, Corners: [][3]canvas.Point{corners}, Fill: black},
			canvas.Dashes{Bounds: rect, Ends: [][2]canvas.Point{{corners[0], corners[1]}}, Stroke: stroke},
			canvas.Text{At: near, Text: "8", Size: n, Paint: black},
			canvas.Text{At: far, Text: "8", Size: 9, Paint: black, MaxWidth: width},
		)
	}
	return append(shapes, canvas.Group{Scale: n, Shapes: slices.Clone(shapes)})
}

// A shape is an interface, so solvertest does not vary what is in one.
func TestOddShapesCanBeWritten(t *testing.T) {
	shapes := []canvas.Shape{
		nil, canvas.Circle{}, canvas.Box{}, canvas.Rule{}, canvas.Line{}, canvas.Arc{},
		canvas.Polygon{}, canvas.Region{}, canvas.Region{Contours: make([][]canvas.Point, 2)},
		canvas.Triangles{}, canvas.Dashes{}, canvas.Text{}, canvas.Group{},
	}
	for _, n := range []float64{0, -1, -300, 300, 1e9, math.Inf(1), math.Inf(-1), math.NaN()} {
		shapes = append(shapes, shapesWith(n)...)
	}
	for _, format := range formats {
		if file := write(t, format, sceneOf(20, shapes...)); len(file) == 0 {
			t.Errorf("%s is empty", format)
		}
	}
}
