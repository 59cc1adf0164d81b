package canvas_test

import (
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/solvers/solvertest"
)

func TestNothingPanics(t *testing.T) {
	solvertest.CheckAPI(t, ".",
		canvas.Point{}, canvas.Rect{W: 4, H: 3}, canvas.View{Scale: 2}, canvas.Scene{},
		canvas.Ink, canvas.Light(), canvas.Stroke{}, canvas.Start,
		canvas.Circle{}, canvas.Box{}, canvas.Rule{}, canvas.Line{}, canvas.Arc{},
		canvas.Polygon{}, canvas.Region{}, canvas.Triangles{}, canvas.Dashes{},
		canvas.Text{}, canvas.Group{}, canvas.Deferred(nil),
		canvas.Pt, canvas.Around, canvas.Fit,
		canvas.Tint, canvas.RGB, canvas.ParseColor, canvas.FormatColor, canvas.Light, canvas.Dark, canvas.Print,
	)
}
