// Package sceneview is the widget that shows a picture, zooms and pans it, and
// reports the pointer in the picture's own units.
package sceneview

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	fynecanvas "fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas"
	"puzzlebench/canvas/render"
	"puzzlebench/ui/internal/look"
)

// A View paints its picture into one raster, once a frame however often it is refreshed.
type View struct {
	widget.BaseWidget

	// Picture returns what to show now.
	Picture func() canvas.Picture
	// Pointer hears the mouse. If it is nil, a drag pans.
	Pointer Pointer
	// OnKey and OnRune hear the keyboard while the view has the focus.
	OnKey  func(*fyne.KeyEvent)
	OnRune func(rune)
	// OnCamera is called after a zoom or a pan, and after the view changes its size.
	OnCamera func()
	// ClosestScale is how many pixels one unit may grow to. At 0 the view does not zoom.
	ClosestScale float64
	// Margin is the room around the fitted picture, and Least the view's smallest size.
	Margin float32
	Least  fyne.Size

	camera  Camera
	raster  *fynecanvas.Raster
	frame   image.RGBA
	gesture gesture
}

// New returns a view of a picture.
func New(picture func() canvas.Picture) *View {
	v := &View{Picture: picture, Margin: 12, Least: fyne.NewSize(160, 160)}
	v.raster = fynecanvas.NewRaster(v.paint)
	v.raster.ScaleMode = fynecanvas.ImageScalePixels
	v.ExtendBaseWidget(v)
	return v
}

// CreateRenderer implements fyne.Widget.
func (v *View) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(v.raster) }

// MinSize implements fyne.Widget.
func (v *View) MinSize() fyne.Size { return v.Least }

// Resize implements fyne.Widget.
func (v *View) Resize(size fyne.Size) {
	changed := size != v.Size()
	v.BaseWidget.Resize(size)
	if changed && v.OnCamera != nil {
		v.OnCamera()
	}
}

func (v *View) paint(width, height int) image.Image {
	width, height = max(width, 1), max(height, 1)
	if size := 4 * width * height; cap(v.frame.Pix) < size {
		v.frame.Pix = make([]byte, size)
	}
	v.frame = image.RGBA{Pix: v.frame.Pix[:4*width*height], Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
	picture := v.Picture()
	density := float64(width) / float64(max(v.Size().Width, 1))
	view := v.camera.View(picture.Bounds(), float64(width), float64(height), float64(v.Margin)*density)
	render.Image(&v.frame, picture.Scene(view), look.Palette())
	return &v.frame
}

// inUnits returns the present view with Fyne's units, which events use, for its pixels.
func (v *View) inUnits() canvas.View {
	size := v.Size().Max(fyne.NewSize(1, 1))
	return v.camera.View(v.Picture().Bounds(), float64(size.Width), float64(size.Height), float64(v.Margin))
}

// Shown returns the present view in the screen's pixels.
func (v *View) Shown() canvas.View {
	view := v.inUnits()
	if c := v.canvas(); c != nil {
		view.Scale *= float64(c.Scale())
	}
	return view
}

func (v *View) canvas() fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(v) }

// Camera returns the zoom and where it is centred.
func (v *View) Camera() Camera { return v.camera }

// SetCamera zooms and pans.
func (v *View) SetCamera(c Camera) {
	c.Center = within(v.Picture().Bounds(), c.Center)
	const closest = 1e12 // past this, a file's numbers would outrun the arithmetic
	if c.Zoom = min(c.Zoom, closest); !c.Zoomed() {
		c = Camera{}
	}
	v.camera = c
	v.Refresh()
	if v.OnCamera != nil {
		v.OnCamera()
	}
}

// Fit shows the whole picture.
func (v *View) Fit() { v.SetCamera(Camera{}) }

// Zoom moves closer by a number of steps, or away if it is negative, about the middle of the view.
func (v *View) Zoom(steps float64) { v.zoomAbout(v.inUnits().Area.Center(), steps) }

func (v *View) zoomAbout(fixed canvas.Point, steps float64) {
	if v.ClosestScale == 0 {
		return
	}
	view := v.inUnits()
	fitted := view.Scale / max(v.camera.Zoom, 1)
	v.SetCamera(v.camera.zoomedAbout(view, fixed, math.Pow(math.Sqrt2, steps), v.ClosestScale/fitted))
}

// pan moves the view by a share of its smaller side.
func (v *View) pan(share canvas.Point) {
	area := v.inUnits().Area
	v.SetCamera(Camera{v.camera.Zoom, area.Center().Add(share.Mul(min(area.W, area.H)))})
}

// Approach is Reveal, after zooming in on the area if one unit of the picture is smaller than least.
func (v *View) Approach(target canvas.Rect, least float64) {
	if view := v.inUnits(); view.Scale < least {
		// Twice the least is comfortable, if all of the area is still in view.
		closer := min(2*least/view.Scale, view.Area.W/target.W, view.Area.H/target.H)
		v.SetCamera(Camera{max(v.camera.Zoom, 1) * max(closer, 1), target.Center()})
	}
	v.Reveal(target)
}

// Reveal pans as little as it takes to bring an area into view, or to its middle if it is too large.
func (v *View) Reveal(target canvas.Rect) {
	if !v.camera.Zoomed() {
		return
	}
	area := v.inUnits().Area
	shift := func(low, size, viewLow, viewSize float64) float64 {
		if size > viewSize {
			return low + size/2 - viewLow - viewSize/2
		}
		return min(low-viewLow, 0) + max(low+size-viewLow-viewSize, 0)
	}
	step := canvas.Pt(shift(target.X, target.W, area.X, area.W), shift(target.Y, target.H, area.Y, area.H))
	if step != (canvas.Point{}) {
		v.SetCamera(Camera{v.camera.Zoom, area.Center().Add(step)})
	}
}
