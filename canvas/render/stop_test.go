package render_test

import (
	"context"
	"errors"
	"io"
	"slices"
	"testing"
	"time"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/canvas/render"
	"puzzlebench/solvers/solvertest"
)

func TestEveryFormatStopsAtAnyShape(t *testing.T) {
	scene := sampleScene()
	for _, format := range formats {
		solvertest.StopThroughout(t, len(scene.Shapes), func(ctx context.Context) {
			err := format.Write(ctx, io.Discard, scene, canvas.Print())
			if errors.Is(err, context.Canceled) != solvertest.Ended(ctx) {
				t.Errorf("%s: got the error %v", format, err)
			}
		})
	}
}

func TestNoShapeIsMadeAfterAStop(t *testing.T) {
	for _, format := range formats {
		ctx, cancel := context.WithCancel(t.Context())
		stop := func() []canvas.Shape {
			cancel()
			return nil
		}
		fail := func() []canvas.Shape {
			t.Errorf("%s went on", format)
			return nil
		}
		_ = format.Write(ctx, io.Discard, sceneOf(10, canvas.Deferred(stop), canvas.Deferred(fail)), canvas.Print())
		cancel()
	}
}

func TestDeferredShapesAreDrawnLikeAnyOthers(t *testing.T) {
	shapes := func() []canvas.Shape { return sampleScene().Shapes }
	deferred := sceneOf(sampleSide, canvas.Deferred(nil), canvas.Deferred(shapes))
	for _, format := range formats {
		if !slices.Equal(write(t, format, deferred), write(t, format, sampleScene())) {
			t.Errorf("%s differs", format)
		}
	}
}

// BenchmarkStop gives the longest delay from a stop to the return. Try it with -benchtime 20x.
func BenchmarkStop(b *testing.B) {
	triangle := figure.Sierpinski{Recursion: figure.Recursion{Depth: figure.MaxDepth}}
	colored := triangle.Shown(figure.Display{ColorByDepth: true})
	view := canvas.Fit(colored.Bounds(), render.MaxSide, render.MaxSide)
	for _, format := range formats {
		b.Run(string(format), func(b *testing.B) {
			solvertest.MeasureStop(b, time.Second, func(ctx context.Context) {
				_ = format.Write(ctx, io.Discard, colored.Scene(view), canvas.Print())
			})
		})
	}
}
