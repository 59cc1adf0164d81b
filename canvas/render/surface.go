// Package render turns a scene into pixels, SVG or PDF.
//
// One walker resolves a scene's groups, view and palette into plain shapes in
// pixels, and each kind of output only has to draw those.
package render

import (
	"image/color"
	"math"

	"puzzlebench/canvas"
)

// A pen is a stroke in pixels.
type pen struct {
	color color.NRGBA
	width float64
}

func (p pen) visible() bool { return p.color.A > 0 && p.width > 0 }

// A surface draws shapes given in pixels. It must not keep the slices that it is passed.
type surface interface {
	circle(center canvas.Point, radius float64, fill color.NRGBA, outline pen)
	box(r canvas.Rect, radius float64, fill color.NRGBA, outline pen)
	rule(from, to canvas.Point, p pen)
	line(points []canvas.Point, closed bool, p pen)
	// fill paints rings of size points each.
	fill(points []canvas.Point, size int, c color.NRGBA)
	// text starts at the left end of its baseline.
	text(origin canvas.Point, text string, size, width float64, f *typeface, c color.NRGBA)
	group(name string, draw func())
}

// A walker draws onto a surface the shapes that touch clip.
type walker struct {
	surface surface
	palette *canvas.Palette
	clip    canvas.Rect
	// A point p of the present group is at pixel (p - origin) × scale. Subtracting
	// first keeps the precision that a deep zoom needs.
	origin canvas.Point
	scale  float64
	points []canvas.Point // scratch
}

func walk(scene canvas.Scene, palette *canvas.Palette, clip canvas.Rect, onto surface) {
	w := walker{surface: onto, palette: palette, clip: clip, origin: scene.View.Area.Min(), scale: scene.View.Scale}
	w.shapes(scene.Shapes)
}

func (w *walker) shapes(shapes []canvas.Shape) {
	for _, shape := range shapes {
		switch s := shape.(type) {
		case canvas.Circle:
			w.circle(s)
		case canvas.Box:
			if r := w.rect(s.Rect); w.touches(r, s.Stroke) {
				w.surface.box(r, s.Radius*w.scale, w.palette.Color(s.Fill), w.pen(s.Stroke))
			}
		case canvas.Rule:
			if ends := w.place(s.From, s.To); w.touches(boundsOf(ends), s.Stroke) {
				w.surface.rule(ends[0], ends[1], w.pen(s.Stroke))
			}
		case canvas.Line:
			w.path(w.place(s.Points...), canvas.Paint{}, s.Stroke, false)
		case canvas.Arc:
			w.arc(s)
		case canvas.Polygon:
			w.path(w.place(s.Points...), s.Fill, s.Stroke, true)
		case canvas.Triangles:
			w.triangles(s)
		case canvas.Text:
			w.text(s)
		case canvas.Group:
			w.group(s)
		}
	}
}

func (w *walker) point(p canvas.Point) canvas.Point { return p.Sub(w.origin).Mul(w.scale) }

func (w *walker) rect(r canvas.Rect) canvas.Rect {
	corner := w.point(r.Min())
	return canvas.Rect{X: corner.X, Y: corner.Y, W: r.W * w.scale, H: r.H * w.scale}
}

func (w *walker) pen(s canvas.Stroke) pen { return pen{w.palette.Color(s.Paint), s.Width * w.scale} }

func (w *walker) place(points ...canvas.Point) []canvas.Point {
	w.points = w.points[:0]
	for _, p := range points {
		w.points = append(w.points, w.point(p))
	}
	return w.points
}

func (w *walker) touches(r canvas.Rect, s canvas.Stroke) bool {
	return r.Inset(-s.Width*w.scale/2 - 1).Overlaps(w.clip)
}

// hugeRadius is where circles become polygons of their visible part: readers of
// SVG and PDF work in single precision, and misplace anything much larger.
const hugeRadius = 1 << 15

func (w *walker) circle(c canvas.Circle) {
	center, radius := w.point(c.Center), c.Radius*w.scale
	switch outline := w.pen(c.Stroke); {
	case !w.touches(canvas.Around(center, radius), c.Stroke):
	case radius < hugeRadius:
		w.surface.circle(center, radius, w.palette.Color(c.Fill), outline)
	default:
		w.sector(center, 0, radius, 0, 2*math.Pi, w.palette.Color(c.Fill))
		w.sector(center, radius-outline.width/2, radius+outline.width/2, 0, 2*math.Pi, outline.color)
	}
}

func (w *walker) arc(a canvas.Arc) {
	center, radius, p := w.point(a.Center), a.Radius*w.scale, w.pen(a.Stroke)
	if !w.touches(canvas.Around(center, radius), a.Stroke) {
		return
	}
	if p.width < thickLine {
		w.points = appendArc(w.points[:0], center, radius, a.From, a.To)
		w.surface.line(w.points, false, p)
		return
	}
	w.sector(center, radius-p.width/2, radius+p.width/2, a.From, a.To, p.color)
	for _, angle := range [2]float64{a.From, a.To} {
		w.circle(canvas.Circle{Center: onCircle(a.Center, a.Radius, angle), Radius: a.Stroke.Width / 2, Fill: a.Stroke.Paint})
	}
}

// thickLine is the width from which an arc is quicker to fill than to stroke piece by piece.
const thickLine = 4

// sector fills the visible part of a ring between two radii and two angles.
func (w *walker) sector(center canvas.Point, inner, outer, from, to float64, c color.NRGBA) {
	if c.A == 0 || inner >= outer {
		return
	}
	near := w.clip.Inset(-2)
	w.points = appendNearArc(w.points[:0], center, outer, from, to, near)
	w.points = appendNearArc(w.points, center, max(inner, 0), to, from, near)
	if ring := clipPolygon(w.points, near); len(ring) > 2 {
		w.surface.fill(ring, len(ring), c)
	}
}

func (w *walker) path(points []canvas.Point, fill canvas.Paint, stroke canvas.Stroke, closed bool) {
	if len(points) == 0 || !w.touches(boundsOf(points), stroke) {
		return
	}
	if c := w.palette.Color(fill); c.A > 0 {
		w.fill(points, len(points), boundsOf(points), c)
	}
	if p := w.pen(stroke); p.visible() {
		w.surface.line(points, closed, p)
	}
}

func (w *walker) triangles(t canvas.Triangles) {
	bounds := w.rect(t.Bounds)
	if !bounds.Overlaps(w.clip) {
		return
	}
	w.points = w.points[:0]
	for _, c := range t.Corners {
		w.points = append(w.points, w.point(c[0]), w.point(c[1]), w.point(c[2]))
	}
	w.fill(w.points, 3, bounds, w.palette.Color(t.Fill))
}

// fill cuts rings that reach far out of sight down to size, one at a time.
func (w *walker) fill(points []canvas.Point, size int, bounds canvas.Rect, c color.NRGBA) {
	const slack = 256
	if far := w.clip.Inset(-slack); far.Contains(bounds.Min()) && far.Contains(bounds.Max()) {
		w.surface.fill(points, size, c)
		return
	}
	for ; len(points) > 0; points = points[size:] {
		if !boundsOf(points[:size]).Overlaps(w.clip) {
			continue
		}
		if ring := clipPolygon(points[:size], w.clip.Inset(-2)); len(ring) > 2 {
			w.surface.fill(ring, len(ring), c)
		}
	}
}

func (w *walker) text(t canvas.Text) {
	at, size := w.point(t.At), t.Size*w.scale
	if at.Y+size < w.clip.Y || at.Y-size > w.clip.Y+w.clip.H {
		return
	}
	face := typefaceFor(t.Bold)
	width := face.width(t.Text) * size
	if limit := t.MaxWidth * w.scale; limit > 0 && width > limit {
		size, width = size*limit/width, limit
	}
	switch t.Align {
	case canvas.Middle:
		at.X -= width / 2
	case canvas.End:
		at.X -= width
	}
	if width > 0 && at.X < w.clip.X+w.clip.W && at.X+width > w.clip.X {
		w.surface.text(canvas.Pt(at.X, at.Y+capHeight*size/2), t.Text, size, width, face, w.palette.Color(t.Paint))
	}
}

func (w *walker) group(g canvas.Group) {
	origin, scale := w.origin, w.scale
	if g.Scale == 0 {
		g.Scale = 1
	}
	w.origin, w.scale = origin.Sub(g.Offset).Mul(1/g.Scale), scale*g.Scale
	w.surface.group(g.Name, func() { w.shapes(g.Shapes) })
	w.origin, w.scale = origin, scale
}
