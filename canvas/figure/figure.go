// Package figure draws the figures of an introductory programming course: two
// fractals, and the exercises on circles, lines and grids.
package figure

import (
	"fmt"

	"puzzlebench/canvas"
)

// Limits on a figure's parameters.
const (
	MaxDepth  = 30     // of a fractal
	MaxParts  = 1000   // rings, balls or lines
	MaxLength = 16_384 // a width, height or radius
)

// A Figure is a picture with parameters. Its methods expect that Validate returned nil.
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

// hairline is the exercises' one-pixel pen, which stays visible when the figure is shown small.
func hairline(view canvas.View, paint canvas.Paint) canvas.Stroke {
	return canvas.Stroke{Paint: paint, Width: max(1, view.Pixel())}
}

// onFrame starts a scene with a blank canvas, which has an edge only if the view goes beyond it.
func onFrame(frame canvas.Rect, view canvas.View) canvas.Scene {
	scene := canvas.Scene{View: view, Background: canvas.Paper}
	if inner := view.Area.Inset(view.Pixel()); !frame.Contains(inner.Min()) || !frame.Contains(inner.Max()) {
		scene.Background = canvas.Backdrop
		scene.Add(canvas.Box{Rect: frame, Fill: canvas.Paper, Stroke: canvas.Stroke{Paint: canvas.Faint, Width: view.Pixel()}})
	}
	return scene
}

func checkRange[T int | float64](name string, value, least, most T) error {
	if value >= least && value <= most {
		return nil
	}
	return fmt.Errorf("%s is %v, outside the limit of %v to %v", name, value, least, most)
}

func checkCanvas(width, height float64) error {
	if err := checkRange("the width", width, 1, MaxLength); err != nil {
		return err
	}
	return checkRange("the height", height, 1, MaxLength)
}

func checkRadii(radii []float64) error {
	if err := checkRange("the number of radii", len(radii), 1, MaxParts); err != nil {
		return err
	}
	for i, radius := range radii {
		if !(radius > 0 && radius <= MaxLength) {
			return fmt.Errorf("radius number %d is %v: it must be above 0 and within the limit of %d", i+1, radius, MaxLength)
		}
	}
	return nil
}
