// Package figure draws the figures of an introductory programming course: its two fractals, any
// fractal that is made of copies of itself, and the exercises on circles, lines and grids.
package figure

import (
	"cmp"
	"fmt"

	"puzzlebench/canvas"
)

// Limits on a figure's parameters.
const (
	MaxDepth  = 30     // of a fractal
	MaxParts  = 1000   // rings, balls or lines
	MaxLength = 16_384 // a width, height or radius
)

// A Figure is a picture with parameters. If Validate returns an error, the results of the other methods are
// unspecified, but they do not panic.
type Figure interface {
	canvas.Picture
	// Validate names the first parameter that is out of range.
	Validate() error
}

// A Framed figure is drawn on a canvas of a given size, which it may overflow.
type Framed interface {
	Figure
	// Frame returns the canvas, in which one unit is one pixel.
	Frame() canvas.Rect
}

// thinStroke returns the exercises' line. It is one unit wide, but never thinner than a pixel, so
// that it stays visible when the figure is shown small.
func thinStroke(view canvas.View) canvas.Stroke {
	return canvas.Stroke{Paint: canvas.Ink, Width: max(1, view.Pixel())}
}

// blankScene returns a scene with an empty frame. The frame has an edge only if the view goes beyond it.
func blankScene(frame canvas.Rect, view canvas.View) canvas.Scene {
	shown := view.Area.Inset(view.Pixel())
	if frame.Contains(shown.Min()) && frame.Contains(shown.Max()) {
		return canvas.Scene{View: view, Background: canvas.Paper}
	}

	scene := canvas.Scene{View: view, Background: canvas.Backdrop}
	edge := canvas.Stroke{Paint: canvas.Faint, Width: view.Pixel()}
	scene.Add(canvas.Box{Rect: frame, Fill: canvas.Paper, Stroke: edge})
	return scene
}

func checkRange[T int | float64](name string, value, least, most T) error {
	if value >= least && value <= most {
		return nil
	}
	return fmt.Errorf("%s is %v, outside the limit of %v to %v", name, value, least, most)
}

func checkFrame(width, height float64) error {
	return cmp.Or(
		checkRange("the width", width, 1, MaxLength),
		checkRange("the height", height, 1, MaxLength),
	)
}

func checkRadii(radii []float64) error {
	if err := checkRange("the number of radii", len(radii), 1, MaxParts); err != nil {
		return err
	}
	for i, radius := range radii {
		inRange := radius > 0 && radius <= MaxLength // false for NaN
		if !inRange {
			return fmt.Errorf("radius number %d is %v: it must be above 0 and within the limit of %d",
				i+1, radius, MaxLength)
		}
	}
	return nil
}
