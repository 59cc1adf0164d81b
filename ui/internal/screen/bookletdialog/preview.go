package bookletdialog

import (
	"image"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"

	"puzzlebench/canvas"
	"puzzlebench/canvas/render"
	"puzzlebench/ui/internal/core/viewport"
	"puzzlebench/ui/internal/widget/control"
)

// A preview shows a page in the colours for print, whatever the theme. It takes no input.
type preview struct {
	control.Compound
	page   *canvas.Scene // or nil
	raster *fynecanvas.Raster
}

func newPreview() *preview {
	p := &preview{}
	p.raster = fynecanvas.NewRaster(p.paint)
	p.raster.SetMinSize(fyne.NewSquareSize(120))
	p.Compose(p, p.raster)
	return p
}

func (p *preview) set(page *canvas.Scene) {
	if page != p.page {
		p.page = page
		p.raster.Refresh()
	}
}

func (p *preview) paint(width, height int) image.Image {
	const margin = 8
	frame := image.NewRGBA(image.Rect(0, 0, max(width, 1), max(height, 1)))
	if p.page == nil {
		return frame
	}

	sheet := p.page.View.Area
	scene := canvas.Scene{View: viewport.Camera{}.View(sheet, float64(width), float64(height), margin)}
	scene.Add(canvas.Box{Rect: sheet, Fill: canvas.Paper})
	scene.Add(p.page.Shapes...)
	render.Image(frame, scene, canvas.Print())
	return frame
}
