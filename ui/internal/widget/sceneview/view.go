// Package sceneview is the widget that shows a picture, zooms and pans it, and
// reports the pointer in the picture's own units.
package sceneview

import (
	"image"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas"
	"puzzlebench/canvas/render"
	"puzzlebench/ui/internal/core/viewport"
	"puzzlebench/ui/internal/widget/look"
)

// A View shows a picture. It paints at most once a frame, however often it is refreshed.
type View struct {
	widget.BaseWidget

	// Picture returns what to show now.
	Picture func() canvas.Picture
	// Pointer receives the mouse events. If it is nil, a drag pans the picture.
	Pointer Pointer
	// OnKey and OnRune receive the keys and characters that are typed while the view has the focus.
	OnKey  func(*fyne.KeyEvent)
	OnRune func(rune)
	// OnHover is called as the mouse moves with no button down, and with nil when it leaves. It may be nil.
	OnHover func(at *canvas.Point)
	// OnCamera is called after a zoom or a pan, and after the view changes its size.
	OnCamera func(viewport.Camera)
	// MaxScale limits zooming in: it is the largest size, in pixels, of one unit of the picture. If it is 0,
	// the view does not zoom.
	MaxScale float64
	// MaxFit keeps a small picture from filling a large view: it is the largest size of one unit of a picture
	// that is not zoomed in. It grows with the text. If it is 0, there is no limit.
	MaxFit float64
	// Margin is the space left around the picture when the whole of it is shown.
	Margin float32
	// Least is the view's smallest size.
	Least fyne.Size

	camera  viewport.Camera
	raster  *fynecanvas.Raster
	frame   image.RGBA
	gesture gesture
	shifted bool
}

// New returns a view of a picture.
func New(picture func() canvas.Picture) *View {
	v := &View{Picture: picture, Margin: 12, Least: fyne.NewSize(160, 160)}
	v.raster = fynecanvas.NewRaster(v.paint)
	v.raster.ScaleMode = fynecanvas.ImageScalePixels
	v.ExtendBaseWidget(v)
	return v
}

// CreateRenderer implements [fyne.Widget].
func (v *View) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(v.raster) }

// MinSize implements [fyne.Widget].
func (v *View) MinSize() fyne.Size { return v.Least }

// Resize implements [fyne.Widget].
func (v *View) Resize(size fyne.Size) {
	changed := size != v.Size()
	v.BaseWidget.Resize(size)
	if changed {
		v.reportCamera()
	}
}

// paint renders the picture for the raster. width and height are in the screen's pixels.
func (v *View) paint(width, height int) image.Image {
	width, height = max(width, 1), max(height, 1)
	v.resizeFrame(width, height)

	picture := v.Picture()
	pixelsPerUnit := float64(width) / float64(max(v.Size().Width, 1))
	margin := v.marginAround(picture.Bounds()) * pixelsPerUnit
	view := v.camera.View(picture.Bounds(), float64(width), float64(height), margin)
	render.Image(&v.frame, picture.Scene(view), look.Palette())
	return &v.frame
}

// resizeFrame resizes the image that is painted into, reusing its memory where it can. It builds a new header,
// because Fyne cannot display a SubImage.
func (v *View) resizeFrame(width, height int) {
	const bytesPerPixel = 4
	size := bytesPerPixel * width * height
	pixels := v.frame.Pix
	if cap(pixels) < size {
		pixels = make([]byte, size)
	}
	v.frame = image.RGBA{Pix: pixels[:size], Stride: bytesPerPixel * width, Rect: image.Rect(0, 0, width, height)}
}

// inFyneUnits returns the visible area with its scale in Fyne's units, in which mouse events are reported.
func (v *View) inFyneUnits() canvas.View {
	size := v.Size().Max(fyne.NewSize(1, 1))
	bounds := v.Picture().Bounds()
	return v.camera.View(bounds, float64(size.Width), float64(size.Height), v.marginAround(bounds))
}

// marginAround returns Margin, or the wider margin that keeps a picture within MaxFit.
func (v *View) marginAround(bounds canvas.Rect) float64 {
	if v.MaxFit == 0 {
		return float64(v.Margin)
	}
	largest := v.MaxFit * float64(look.TextScale())
	spareWidth := float64(v.Size().Width) - bounds.W*largest
	spareHeight := float64(v.Size().Height) - bounds.H*largest
	return max(float64(v.Margin), min(spareWidth, spareHeight)/2)
}

// Shown returns the visible area with its scale in the screen's pixels.
func (v *View) Shown() canvas.View {
	view := v.inFyneUnits()
	if c := v.canvas(); c != nil {
		view.Scale *= float64(c.Scale())
	}
	return view
}

func (v *View) canvas() fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(v) }

// SetCamera zooms and pans.
func (v *View) SetCamera(c viewport.Camera) {
	v.camera = c.Within(v.Picture().Bounds())
	v.Refresh()
	v.reportCamera()
}

func (v *View) reportCamera() {
	if v.OnCamera != nil {
		v.OnCamera(v.camera)
	}
}

// Fit shows the whole picture.
func (v *View) Fit() { v.SetCamera(viewport.Camera{}) }

// Zoom zooms in by a number of steps, or out if it is negative, about the middle of the view.
func (v *View) Zoom(steps float64) { v.zoomAbout(v.inFyneUnits().Area.Center(), steps) }

func (v *View) zoomAbout(fixed canvas.Point, steps float64) {
	if v.MaxScale != 0 {
		v.SetCamera(v.camera.ZoomedAbout(v.inFyneUnits(), fixed, steps, v.MaxScale))
	}
}

// pan moves the view by a distance in the picture's units.
func (v *View) pan(by canvas.Point) { v.SetCamera(v.camera.Panned(v.inFyneUnits(), by)) }

// Approach brings an area into view as [View.Reveal] does. If one unit of the picture is drawn smaller than
// minScale, it first zooms in on the area.
func (v *View) Approach(target canvas.Rect, minScale float64) {
	v.moveCamera(v.camera.Approaching(v.inFyneUnits(), target, minScale))
	v.Reveal(target)
}

// Follow keeps an area in view, and zooms if it is too small to make out or too large to see whole.
func (v *View) Follow(target canvas.Rect) {
	v.moveCamera(v.camera.Following(v.inFyneUnits(), target))
	v.Reveal(target)
}

// Reveal pans as little as it takes to bring an area into view. If the area is too large, it shows the middle.
func (v *View) Reveal(target canvas.Rect) {
	v.moveCamera(v.camera.Revealing(v.inFyneUnits(), target))
}

func (v *View) moveCamera(c viewport.Camera) {
	if c != v.camera {
		v.SetCamera(c)
	}
}
