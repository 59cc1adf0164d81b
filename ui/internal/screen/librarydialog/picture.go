package librarydialog

import (
	"image"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/canvas/render"
	"puzzlebench/ui/internal/core/viewport"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/look"
)

// A picture shows all of a drawing. Unlike a scene view it leaves clicks and the wheel to the list.
type picture struct {
	control.Compound
	drawing canvas.Picture
	margin  float64
	raster  *fynecanvas.Raster
}

func newPicture(minSide float32, margin float64) *picture {
	p := &picture{drawing: board.Nothing{}, margin: margin}
	p.raster = fynecanvas.NewRaster(p.paint)
	p.raster.SetMinSize(fyne.NewSquareSize(minSide))
	p.Compose(p, p.raster)
	return p
}

func (p *picture) set(drawing canvas.Picture) {
	p.drawing = drawing
	p.raster.Refresh()
}

func (p *picture) paint(width, height int) image.Image {
	frame := image.NewRGBA(image.Rect(0, 0, max(width, 1), max(height, 1)))
	view := viewport.Camera{}.View(p.drawing.Bounds(), float64(width), float64(height), p.margin)
	render.Image(frame, p.drawing.Scene(view), look.Palette())
	return frame
}
