// Package viewport follows where the user is looking in a picture: a [Camera] holds the zoom and the pan,
// and a [Cursor] holds the cell under the keyboard or the pointer.
package viewport

import (
	"math"

	"puzzlebench/canvas"
)

// maxZoom limits the zoom that a saved file can ask for. Beyond it, float64 coordinates are too coarse.
const maxZoom = 1e12

// A Camera says how far a view is zoomed in, and on what. The zero Camera fits the whole picture.
type Camera struct {
	Zoom   float64      `json:"zoom,omitempty"` // as a multiple of the scale at which the picture fits
	Center canvas.Point `json:"center,omitzero"`
}

// Zoomed reports whether the camera shows less than the whole.
func (c Camera) Zoomed() bool { return c.Zoom > 1 }

// scale returns the zoom, which is 1 for a camera that fits the picture.
func (c Camera) scale() float64 { return max(c.Zoom, 1) }

// View returns what the camera shows of a picture with the given bounds. width and height are the size of the
// screen area, and margin is the space left around a picture that is fitted into it. All three are in pixels.
func (c Camera) View(bounds canvas.Rect, width, height, margin float64) canvas.View {
	innerWidth := max(width-2*margin, 1)
	innerHeight := max(height-2*margin, 1)
	scale := canvas.Fit(bounds, innerWidth, innerHeight).Scale * c.scale()
	center := bounds.Center()
	if c.Zoomed() {
		center = clamp(c.Center, bounds)
	}
	size := canvas.Pt(width, height).Mul(1 / scale)
	area := canvas.Rect{X: center.X - size.X/2, Y: center.Y - size.Y/2, W: size.X, H: size.Y}
	return canvas.View{Area: area, Scale: scale}
}

// Within returns c with its centre moved inside bounds, and its zoom limited to what can be drawn.
func (c Camera) Within(bounds canvas.Rect) Camera {
	if !c.Zoomed() {
		return Camera{}
	}
	return Camera{Zoom: min(c.Zoom, maxZoom), Center: clamp(c.Center, bounds)}
}

func clamp(p canvas.Point, bounds canvas.Rect) canvas.Point {
	x := min(max(p.X, bounds.X), bounds.Max().X)
	y := min(max(p.Y, bounds.Y), bounds.Max().Y)
	return canvas.Pt(x, y)
}

// Each method below takes the camera's present view, as [Camera.View] returns it, and returns the changed
// camera.

// ZoomedAbout zooms in by a number of steps, or out if it is negative. The point fixed stays in the same place
// on the screen. Two steps double the size. Zooming stops when one unit of the picture is maxScale pixels.
func (c Camera) ZoomedAbout(view canvas.View, fixed canvas.Point, steps, maxScale float64) Camera {
	from := c.scale()
	fittedScale := view.Scale / from
	to := min(from*math.Pow(math.Sqrt2, steps), maxScale/fittedScale)
	if to < 1.001 {
		return Camera{}
	}
	offset := view.Area.Center().Sub(fixed).Mul(from / to)
	return Camera{Zoom: to, Center: fixed.Add(offset)}
}

// Panned moves by a distance in the picture's units.
func (c Camera) Panned(view canvas.View, by canvas.Point) Camera {
	return Camera{Zoom: c.Zoom, Center: view.Area.Center().Add(by)}
}

// Revealing pans as little as it takes to bring an area into view. If the area is too large, it shows the
// middle.
func (c Camera) Revealing(view canvas.View, target canvas.Rect) Camera {
	step := canvas.Point{
		X: shiftToReveal(target.X, target.W, view.Area.X, view.Area.W),
		Y: shiftToReveal(target.Y, target.H, view.Area.Y, view.Area.H),
	}
	if !c.Zoomed() || step == (canvas.Point{}) {
		return c
	}
	return c.Panned(view, step)
}

// shiftToReveal returns how far [Camera.Revealing] pans along one axis.
func shiftToReveal(start, size, viewStart, viewSize float64) float64 {
	if size > viewSize {
		return start + size/2 - viewStart - viewSize/2
	}
	before := min(start-viewStart, 0)
	after := max(start+size-viewStart-viewSize, 0)
	return before + after
}

// Approaching zooms in on an area if one unit of the picture is drawn smaller than minScale pixels.
func (c Camera) Approaching(view canvas.View, target canvas.Rect, minScale float64) Camera {
	if view.Scale >= minScale {
		return c
	}
	// Aim for twice minScale, which is comfortable to read, but keep the whole area in view.
	closer := min(2*minScale/view.Scale, view.Area.W/target.W, view.Area.H/target.H)
	return Camera{Zoom: c.scale() * max(closer, 1), Center: target.Center()}
}

// Following zooms in on an area that is too small to make out, or out from one that nearly fills the view.
// Afterwards the area takes up a quarter of the view, so that the next areas of about that size need no further
// zoom.
func (c Camera) Following(view canvas.View, target canvas.Rect) Camera {
	const leastPixels, mostShare, newShare = 28, 0.8, 0.25
	side := max(target.W, target.H)
	share := max(target.W/view.Area.W, target.H/view.Area.H)
	if side == 0 || side*view.Scale >= leastPixels && share <= mostShare {
		return c
	}
	zoom := c.scale() * newShare / share
	if zoom <= 1 {
		return Camera{}
	}
	return Camera{Zoom: zoom, Center: target.Center()}
}
