package render

// The walker visits a scene's shapes in order. It converts each to pixels, drops it if it is out of
// sight, and hands it to the surface. A deep zoom makes shapes far larger than any surface can draw
// accurately, so those are first cut down to their visible part.

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strings"
	"unicode"

	"puzzlebench/canvas"
	"puzzlebench/canvas/internal/typeset"
)

// Lengths in pixels.
const (
	// hugeRadius is the radius above which a circle is replaced by a polygon of its visible part. Viewers of SVG
	// and PDF work in single precision, and misplace anything much larger.
	hugeRadius = 1 << 15
	// thickArc is the width from which an arc is filled as one polygon, not stroked piece by piece.
	// Stroking them all makes BenchmarkFrame two or three times as slow on a zoomed Freddy.
	thickArc = 4
	// maxOverhang is how far a polygon may reach out of sight before it is cut.
	maxOverhang = 256
	// cutMargin is how far out of sight a polygon is cut, so that the new edge does not show.
	cutMargin = 2
)

// A walker draws onto a surface the shapes that touch clip.
type walker struct {
	surface surface
	palette *canvas.Palette
	clip    canvas.Rect // in pixels
	stopped func() bool // nil if the walk cannot be stopped

	// A point p of the present group is at pixel (p - origin) × scale. Subtracting
	// first keeps the precision that a deep zoom needs.
	origin canvas.Point
	scale  float64

	buf []canvas.Point // reused for the points of each shape
}

// walk draws the part of a scene that is in clip, without its background. It gives up as soon as stopped returns
// true. The function stopped may be nil.
func walk(scene canvas.Scene, palette *canvas.Palette, clip canvas.Rect, onto surface, stopped func() bool) {
	w := walker{
		surface: onto,
		palette: palette,
		clip:    clip,
		stopped: stopped,
		origin:  scene.View.Area.Min(),
		scale:   scene.View.Scale,
	}
	w.shapes(scene.Shapes)
}

func (w *walker) shapes(shapes []canvas.Shape) {
	for _, shape := range shapes {
		if w.stopped != nil && w.stopped() {
			return
		}
		switch shape := shape.(type) {
		case canvas.Circle:
			w.circle(shape)
		case canvas.Box:
			w.box(shape)
		case canvas.Rule:
			w.rule(shape)
		case canvas.Line:
			w.path(shape.Points, false, canvas.Paint{}, shape.Stroke)
		case canvas.Arc:
			w.arc(shape)
		case canvas.Polygon:
			w.path(shape.Points, true, shape.Fill, shape.Stroke)
		case canvas.Region:
			w.region(shape)
		case canvas.Triangles:
			w.triangles(shape)
		case canvas.Dashes:
			w.dashes(shape)
		case canvas.Text:
			w.text(shape)
		case canvas.Group:
			w.group(shape)
		case canvas.Deferred:
			if shape != nil {
				w.shapes(shape())
			}
		}
	}
}

func (w *walker) circle(c canvas.Circle) {
	center := w.point(c.Center)
	radius := c.Radius * w.scale
	if !w.inSight(canvas.Around(center, radius), c.Stroke) {
		return
	}

	fill := w.palette.Color(c.Fill)
	outline := w.pen(c.Stroke)
	if radius < hugeRadius {
		w.surface.circle(center, radius, fill, outline)
		return
	}
	whole := arc{center: center, radius: radius, to: 2 * math.Pi}
	w.fillBetween(whole, 0, radius, fill)
	w.fillBetween(whole, radius-outline.width/2, radius+outline.width/2, outline.color)
}

func (w *walker) box(b canvas.Box) {
	rect := w.rect(b.Rect)
	if w.inSight(rect, b.Stroke) {
		w.surface.box(rect, b.Radius*w.scale, w.palette.Color(b.Fill), w.pen(b.Stroke))
	}
}

func (w *walker) rule(r canvas.Rule) {
	from, to := w.point(r.From), w.point(r.To)
	if w.inSight(boundsOf(from, to), r.Stroke) {
		w.surface.rule(from, to, w.pen(r.Stroke))
	}
}

func (w *walker) arc(a canvas.Arc) {
	path := arc{center: w.point(a.Center), radius: a.Radius * w.scale, from: a.From, to: a.To}
	if !w.inSight(canvas.Around(path.center, path.radius), a.Stroke) {
		return
	}

	stroke := w.pen(a.Stroke)
	if stroke.width < thickArc {
		w.buf = path.appendPoints(w.buf[:0])
		w.surface.line(w.buf, false, stroke)
		return
	}
	w.fillBetween(path, path.radius-stroke.width/2, path.radius+stroke.width/2, stroke.color)
	for _, angle := range [...]float64{a.From, a.To} {
		end := onCircle(a.Center, a.Radius, angle)
		w.circle(canvas.Circle{Center: end, Radius: a.Stroke.Width / 2, Fill: a.Stroke.Paint})
	}
}

// fillBetween fills the visible part of the area between two radii, over the angles of an arc.
func (w *walker) fillBetween(a arc, inner, outer float64, fill color.NRGBA) {
	if fill.A == 0 || inner >= outer {
		return
	}
	outside := arc{center: a.center, radius: outer, from: a.from, to: a.to}
	inside := arc{center: a.center, radius: max(inner, 0), from: a.to, to: a.from}

	near := w.clip.Inset(-cutMargin)
	w.buf = outside.appendPointsNear(w.buf[:0], near)
	w.buf = inside.appendPointsNear(w.buf, near)
	w.fillVisiblePart(w.buf, fill)
}

// path draws a line, or a polygon if it is closed.
func (w *walker) path(points []canvas.Point, closed bool, fill canvas.Paint, stroke canvas.Stroke) {
	if len(points) == 0 {
		return
	}
	w.buf = slices.Grow(w.buf[:0], len(points))
	for _, p := range points {
		w.buf = append(w.buf, w.point(p))
	}
	bounds := boundsOf(w.buf...)
	if !w.inSight(bounds, stroke) {
		return
	}

	if inside := w.palette.Color(fill); inside.A > 0 {
		w.polygons(w.buf, len(w.buf), bounds, inside)
	}
	if outline := w.pen(stroke); outline.visible() {
		w.surface.line(w.buf, closed, outline)
	}
}

// region fills all the contours at once. A surface wants polygons with equal numbers of corners, so the shorter
// contours are padded by repeating their last corner.
func (w *walker) region(r canvas.Region) {
	longest := 0
	for _, contour := range r.Contours {
		longest = max(longest, len(contour))
	}
	w.buf = w.buf[:0]
	for _, contour := range r.Contours {
		for i := 0; len(contour) > 2 && i < longest; i++ {
			w.buf = append(w.buf, w.point(contour[min(i, len(contour)-1)]))
		}
	}
	if len(w.buf) == 0 {
		return
	}
	if bounds := boundsOf(w.buf...); bounds.Overlaps(w.clip) {
		w.polygons(w.buf, longest, bounds, w.palette.Color(r.Fill))
	}
}

func (w *walker) triangles(t canvas.Triangles) {
	bounds := w.rect(t.Bounds)
	if len(t.Corners) == 0 || !bounds.Overlaps(w.clip) {
		return
	}
	w.buf = w.buf[:0]
	for _, corners := range t.Corners {
		w.buf = append(w.buf, w.point(corners[0]), w.point(corners[1]), w.point(corners[2]))
	}
	w.polygons(w.buf, 3, bounds, w.palette.Color(t.Fill))
}

func (w *walker) dashes(d canvas.Dashes) {
	bounds := w.rect(d.Bounds)
	stroke := w.pen(d.Stroke)
	if len(d.Ends) == 0 || !stroke.visible() || !w.inSight(bounds, d.Stroke) {
		return
	}
	w.buf = w.buf[:0]
	for i := range d.Ends {
		w.buf = append(w.buf, w.point(d.Ends[i][0]), w.point(d.Ends[i][1]))
	}
	w.surface.dashes(w.buf, bounds, stroke)
}

// polygons fills polygons that lie within bounds. If they reach far out of sight, it cuts them one by one.
func (w *walker) polygons(points []canvas.Point, cornersEach int, bounds canvas.Rect, fill color.NRGBA) {
	limit := w.clip.Inset(-maxOverhang)
	if limit.Contains(bounds.Min()) && limit.Contains(bounds.Max()) {
		w.surface.polygons(points, cornersEach, fill)
		return
	}
	for polygon := range slices.Chunk(points, cornersEach) {
		if boundsOf(polygon...).Overlaps(w.clip) {
			w.fillVisiblePart(polygon, fill)
		}
	}
}

func (w *walker) fillVisiblePart(polygon []canvas.Point, fill color.NRGBA) {
	part := clipPolygon(polygon, w.clip.Inset(-cutMargin))
	if len(part) >= 3 {
		w.surface.polygons(part, len(part), fill)
	}
}

func (w *walker) text(t canvas.Text) {
	at := w.point(t.At)
	size := t.Size * w.scale
	if !w.mayReachClip(t.Text, at.Y, size) {
		return
	}

	line := typeset.Set(t.Text, t.Bold)
	width := line.Width * size
	if limit := t.MaxWidth * w.scale; limit > 0 && width > limit {
		size = size * limit / width
		width = limit
	}

	origin := canvas.Pt(at.X, at.Y+typeset.CapHeight*size/2)
	switch t.Align {
	case canvas.Middle:
		origin.X -= width / 2
	case canvas.End:
		origin.X -= width
	}

	if width > 0 && origin.X < w.clip.Max().X && origin.X+width > w.clip.X {
		w.surface.text(textRun{
			line:   line,
			origin: origin,
			size:   size,
			width:  width,
			color:  w.palette.Color(t.Paint),
		})
	}
}

// mayReachClip reports whether text centred on y may paint in the rows of the clip. It avoids typesetting the text.
func (w *walker) mayReachClip(text string, y, size float64) bool {
	const tallest = 3 // in ems from y, for scripts that stack their letters or marks
	distance := max(w.clip.Y-y, y-w.clip.Max().Y)
	if distance > tallest*size {
		return false
	}
	return distance <= size || strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}

func (w *walker) group(g canvas.Group) {
	outerOrigin := w.origin
	outerScale := w.scale

	scale := cmp.Or(g.Scale, 1)
	w.origin = outerOrigin.Sub(g.Offset).Mul(1 / scale)
	w.scale = outerScale * scale
	w.surface.group(g.Name, func() { w.shapes(g.Shapes) })

	w.origin = outerOrigin
	w.scale = outerScale
}

// point, rect and pen convert from the present group's units to pixels.

func (w *walker) point(p canvas.Point) canvas.Point { return p.Sub(w.origin).Mul(w.scale) }

func (w *walker) rect(r canvas.Rect) canvas.Rect {
	corner := w.point(r.Min())
	return canvas.Rect{X: corner.X, Y: corner.Y, W: r.W * w.scale, H: r.H * w.scale}
}

func (w *walker) pen(s canvas.Stroke) pen {
	return pen{color: w.palette.Color(s.Paint), width: s.Width * w.scale}
}

// inSight reports whether a shape with these bounds, in pixels, may paint in the clip.
// It allows for the outline, and for one pixel of anti-aliasing.
func (w *walker) inSight(bounds canvas.Rect, outline canvas.Stroke) bool {
	margin := outline.Width*w.scale/2 + 1
	return bounds.Inset(-margin).Overlaps(w.clip)
}
