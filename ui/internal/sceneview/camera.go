package sceneview

import "puzzlebench/canvas"

// A Camera says how far a view is zoomed in, and on what. The zero Camera fits the whole picture.
type Camera struct {
	Zoom   float64      `json:"zoom,omitempty"` // times the size that fits
	Center canvas.Point `json:"center,omitzero"`
}

// Zoomed reports whether the camera shows less than the whole.
func (c Camera) Zoomed() bool { return c.Zoom > 1 }

// View returns what the camera shows of bounds in an area of the given size, within a margin, all in pixels.
func (c Camera) View(bounds canvas.Rect, width, height, margin float64) canvas.View {
	scale := canvas.Fit(bounds, max(width-2*margin, 1), max(height-2*margin, 1)).Scale
	center := bounds.Center()
	if c.Zoomed() {
		scale, center = scale*c.Zoom, within(bounds, c.Center)
	}
	size := canvas.Pt(width, height).Mul(1 / scale)
	return canvas.View{Area: canvas.Rect{X: center.X - size.X/2, Y: center.Y - size.Y/2, W: size.X, H: size.Y}, Scale: scale}
}

func within(bounds canvas.Rect, p canvas.Point) canvas.Point {
	return canvas.Pt(min(max(p.X, bounds.X), bounds.Max().X), min(max(p.Y, bounds.Y), bounds.Max().Y))
}

// zoomedAbout returns the camera that, given its present view, is closer by a factor and keeps a point in its place.
func (c Camera) zoomedAbout(view canvas.View, fixed canvas.Point, factor, closest float64) Camera {
	from := max(c.Zoom, 1)
	to := min(from*factor, closest)
	if to < 1.001 {
		return Camera{}
	}
	return Camera{Zoom: to, Center: fixed.Add(view.Area.Center().Sub(fixed).Mul(from / to))}
}
