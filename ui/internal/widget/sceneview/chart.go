package sceneview

import (
	"image"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/canvas"
	"puzzlebench/canvas/render"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/look"
)

// A Plot is what a [Chart] shows. Its lengths are Fyne's units at the normal size of text.
type Plot interface {
	// Shapes returns what to draw in a rectangle from the origin to size.
	Shapes(size canvas.Point) []canvas.Shape
	Click(size, at canvas.Point)
}

// A Chart is a small drawing that fills its room and takes clicks, such as a calendar. It takes no focus, so its owner
// must give it keys.
type Chart struct {
	control.Compound
	plot   Plot
	raster *fynecanvas.Raster
}

// NewChart returns a chart of at least a width and a height.
func NewChart(plot Plot, width, height float32) *Chart {
	c := &Chart{plot: plot}
	c.raster = fynecanvas.NewRaster(c.paint)
	c.Compose(c, control.AtLeast(width, height, c.raster))
	return c
}

func inPlotUnits(x, y float32) canvas.Point {
	return canvas.Pt(float64(x), float64(y)).Mul(1 / float64(look.TextScale()))
}

func (c *Chart) plotSize() canvas.Point {
	return inPlotUnits(max(c.Size().Width, 1), max(c.Size().Height, 1))
}

func (c *Chart) paint(width, height int) image.Image {
	frame := image.NewRGBA(image.Rect(0, 0, max(width, 1), max(height, 1)))
	size := c.plotSize()
	view := canvas.View{Area: canvas.Rect{W: size.X, H: size.Y}, Scale: float64(frame.Rect.Dx()) / size.X}
	render.Image(frame, canvas.Scene{View: view, Shapes: c.plot.Shapes(size)}, look.Palette())
	return frame
}

// Tapped implements [fyne.Tappable].
func (c *Chart) Tapped(e *fyne.PointEvent) {
	if control.CurrentKit().GuardClick(control.Target{Widget: c}, e) {
		c.plot.Click(c.plotSize(), inPlotUnits(e.Position.X, e.Position.Y))
	}
}

// Cursor implements [desktop.Cursorable].
func (*Chart) Cursor() desktop.Cursor { return desktop.PointerCursor }
