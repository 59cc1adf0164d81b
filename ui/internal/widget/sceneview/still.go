package sceneview

import (
	"image"

	fynecanvas "fyne.io/fyne/v2/canvas"

	"puzzlebench/canvas"
	"puzzlebench/canvas/render"
	"puzzlebench/ui/internal/core/viewport"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/look"
)

// A Still shows all of a picture, over whatever is behind it. Unlike a [View] it takes no focus, and leaves clicks and
// the wheel to the widget that holds it.
type Still struct {
	control.Compound
	picture canvas.Picture
	margin  float64
	raster  *fynecanvas.Raster
}

// NewStill returns a still that is at least minSide wide and high.
func NewStill(picture canvas.Picture, minSide float32, margin float64) *Still {
	s := &Still{picture: picture, margin: margin}
	s.raster = fynecanvas.NewRaster(s.paint)
	s.Compose(s, control.AtLeast(minSide, minSide, s.raster))
	return s
}

// Set changes the picture.
func (s *Still) Set(picture canvas.Picture) {
	s.picture = picture
	s.raster.Refresh()
}

func (s *Still) paint(width, height int) image.Image {
	frame := image.NewRGBA(image.Rect(0, 0, max(width, 1), max(height, 1)))
	view := viewport.Camera{}.View(s.picture.Bounds(), float64(width), float64(height), s.margin)
	scene := s.picture.Scene(view)
	scene.Background = canvas.Paint{}
	render.Image(frame, scene, look.Palette())
	return frame
}
