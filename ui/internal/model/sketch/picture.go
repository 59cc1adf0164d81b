package sketch

import (
	"cmp"
	"math"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
)

// A Picture shows a sketch on its canvas, which is white in every theme as Tk's is.
type Picture struct {
	Sketch
	// Marks are areas to point out as wrong.
	Marks []canvas.Rect
	// Lit, unless it is nil, is a shape to pick out and to label with its coordinates.
	Lit *Shape

	// frame is the canvas, and area also holds the shapes that have left it.
	frame, area       canvas.Rect
	bare, isThumbnail bool
}

// NewPicture returns the picture of a sketch. It has room for the shapes of others too, so that pictures which
// are shown together have one scale. If none of the sketches has a size, the canvas just holds their shapes.
func NewPicture(s Sketch, others ...Sketch) Picture {
	const usualSide = 600
	sketches := append([]Sketch{s}, others...)
	var size canvas.Point
	for _, sketch := range sketches {
		size = canvas.Pt(cmp.Or(size.X, sketch.Width), cmp.Or(size.Y, sketch.Height))
	}
	p := Picture{Sketch: s}
	p.frame = canvas.Rect{W: max(cmp.Or(size.X, usualSide), 1), H: max(cmp.Or(size.Y, usualSide), 1)}

	var drawn *canvas.Rect
	near := p.frame.Inset(-max(p.frame.W, p.frame.H)) // a shape far off the canvas would make the rest tiny
	for _, sketch := range sketches {
		for _, shape := range sketch.Shapes {
			if box := shape.Bounds(); near.Contains(box.Min()) && near.Contains(box.Max()) {
				drawn = new(box.Union(*cmp.Or(drawn, &box)))
			}
		}
	}
	if drawn != nil && size == (canvas.Point{}) {
		p.frame = drawn.Inset(-0.06*max(drawn.W, drawn.H) - 1)
	}
	p.area = p.frame.Union(*cmp.Or(drawn, &p.frame))
	return p
}

// Bare returns the picture of the shapes alone, without rulers or marks, to write to a file.
func (p Picture) Bare() Picture { return Picture{Sketch: p.Sketch, area: p.area, bare: true} }

// Thumbnail returns the picture without its rulers, and all on white.
func (p Picture) Thumbnail() Picture {
	return Picture{Sketch: p.Sketch, area: p.area, bare: true, isThumbnail: true}
}

// Bounds implements [canvas.Picture].
func (p Picture) Bounds() canvas.Rect {
	if p.bare {
		return p.area
	}
	return p.area.Inset(-0.06 * max(p.area.W, p.area.H))
}

// Scene implements [canvas.Picture].
func (p Picture) Scene(view canvas.View) canvas.Scene {
	pixel := view.Pixel()
	scene := canvas.Scene{View: view, Background: canvas.Backdrop}
	if !p.bare {
		// A lighter ground keeps black shapes visible where they leave the canvas.
		scene.Add(
			canvas.Box{Rect: p.area, Fill: canvas.RGB(0xDCD8CF)},
			canvas.Box{Rect: p.frame, Fill: white, Stroke: canvas.Stroke{Paint: canvas.Muted, Width: pixel}})
		p.addRulers(&scene)
	}
	if p.isThumbnail {
		scene.Add(canvas.Box{Rect: view.Area, Fill: white})
	}
	for _, shape := range p.Shapes {
		box := shape.Bounds().Inset(-shape.Width / 2)
		if shape.Kind == Text || max(box.W, box.H) > pixel/2 && box.Overlaps(view.Area) {
			shape.addTo(&scene)
		}
	}
	for _, mark := range p.Marks {
		stroke := canvas.Stroke{Paint: canvas.RGB(0xE0218A), Width: 2 * pixel}
		addDashes(&scene, corners(mark.Inset(-4*pixel)), stroke, 6*pixel)
	}
	if p.Lit != nil {
		p.Lit.addHighlight(&scene)
	}
	return scene
}

// addRulers numbers the top and the left edge, at round distances that leave room for the numbers.
func (p Picture) addRulers(scene *canvas.Scene) {
	const leastGap, textPixels = 44, 10
	pixel := scene.View.Pixel()
	gap := math.Pow(10, math.Ceil(math.Log10(max(leastGap*pixel, 1))))
	if gap/2 >= leastGap*pixel && gap > 1 {
		gap /= 2
	}
	tick := canvas.Stroke{Paint: canvas.Muted, Width: pixel}
	label := canvas.Text{Size: textPixels * pixel, Paint: canvas.Muted}
	shown := scene.View.Area
	first := canvas.Pt(max(shown.X, p.frame.X), max(shown.Y, p.frame.Y))
	last := canvas.Pt(min(shown.Max().X, p.frame.Max().X), min(shown.Max().Y, p.frame.Max().Y))
	for x := gap * math.Ceil(first.X/gap); x <= last.X; x += gap {
		label.At, label.Text = canvas.Pt(x, p.area.Y-9*pixel), Number(x)
		scene.Add(label, canvas.Rule{From: canvas.Pt(x, p.area.Y-3*pixel), To: canvas.Pt(x, p.area.Y), Stroke: tick})
	}
	label.Align = canvas.End
	for y := gap * math.Ceil(first.Y/gap); y <= last.Y; y += gap {
		label.At, label.Text = canvas.Pt(p.area.X-5*pixel, y), Number(y)
		scene.Add(label, canvas.Rule{From: canvas.Pt(p.area.X-3*pixel, y), To: canvas.Pt(p.area.X, y), Stroke: tick})
	}
}

// addHighlight traces the shape, and writes the coordinates of its ends or of its box's corners.
func (s Shape) addHighlight(scene *canvas.Scene) {
	pixel := scene.View.Pixel()
	scene.Add(canvas.Line{Points: s.outline(), Stroke: canvas.Stroke{Paint: canvas.Notice.Fade(0.8), Width: 4 * pixel}})
	points := s.points()
	if len(points) > 2 {
		return
	}
	for i, point := range points {
		label := canvas.Text{Text: PointText(point), Size: 11 * pixel, Bold: true, Paint: Black.paint}
		box := canvas.Rect{W: board.TextWidth(label) + 8*pixel, H: 16 * pixel}
		box.X = min(max(point.X-box.W/2, scene.View.Area.X), scene.View.Area.Max().X-box.W)
		box.Y = point.Y + 6*pixel
		if i == 0 {
			box.Y = point.Y - 6*pixel - box.H
		}
		label.At = box.Center()
		scene.Add(
			canvas.Circle{Center: point, Radius: 3.5 * pixel, Fill: canvas.Notice},
			canvas.Box{Rect: box, Radius: 4 * pixel, Fill: canvas.RGB(0xFFE9B8)}, label)
	}
}

func (s Shape) addTo(scene *canvas.Scene) {
	// Tk draws no line thinner than a pixel. Zoomed out, that would blot out the smallest shapes.
	box := s.Bounds()
	thinnest := min(scene.View.Pixel(), max(box.W, box.H)/8)
	stroke := canvas.Stroke{Paint: s.Outline.paint, Width: max(s.Width, thinnest)}
	switch {
	case s.Kind == Text:
		s.addText(scene)
		return
	case s.Kind == Oval && math.Abs(box.W-box.H) < 1e-6 && !s.Dash:
		scene.Add(canvas.Circle{Center: box.Center(), Radius: box.W / 2, Fill: s.Fill.paint, Stroke: stroke})
		return
	}

	points := s.outline()
	if s.isFilled() {
		scene.Add(canvas.Polygon{Points: points, Fill: s.Fill.paint})
	}
	switch {
	case !s.Outline.isSet() || len(points) < 2:
		return
	case s.Dash:
		addDashes(scene, points, stroke, 4*stroke.Width)
	default:
		scene.Add(canvas.Line{Points: points, Stroke: stroke})
	}
	if s.Arrow == "first" || s.Arrow == "both" {
		addArrowhead(scene, points[1], points[0], stroke)
	}
	if s.Arrow == "last" || s.Arrow == "both" {
		addArrowhead(scene, points[len(points)-2], points[len(points)-1], stroke)
	}
}

// addDashes draws a path as dashes and gaps of one length. A very long path gets longer dashes.
func addDashes(scene *canvas.Scene, points []canvas.Point, stroke canvas.Stroke, dash float64) {
	const mostDashes = 500
	length := 0.0
	for i := range len(points) - 1 {
		length += distance(points[i], points[i+1])
	}
	dash = max(dash, length/(2*mostDashes), 1e-6)

	isDrawn, left := true, dash
	for i := range len(points) - 1 {
		for from, end := points[i], points[i+1]; from != end; {
			piece := min(left, distance(from, end))
			to := end
			if piece < distance(from, end) {
				to = from.Add(end.Sub(from).Mul(piece / distance(from, end)))
			}
			if isDrawn {
				scene.Add(canvas.Line{Points: []canvas.Point{from, to}, Stroke: stroke})
			}
			from = to
			left -= piece
			if left <= 0 {
				isDrawn, left = !isDrawn, dash
			}
		}
	}
}

func addArrowhead(scene *canvas.Scene, from, tip canvas.Point, stroke canvas.Stroke) {
	along := tip.Sub(from).Mul(1 / max(distance(from, tip), 1e-6))
	base := tip.Sub(along.Mul(9 + stroke.Width))
	across := canvas.Pt(-along.Y, along.X).Mul(3 + stroke.Width)
	scene.Add(canvas.Polygon{Points: []canvas.Point{tip, base.Add(across), base.Sub(across)}, Fill: stroke.Paint})
}

const textLinePitch = 1.25 // in sizes of the text

// textBox returns the area of a text, which its anchor places around its point.
func (s Shape) textBox() canvas.Rect {
	box := s.Bounds()
	for line := range strings.SplitSeq(s.Text, "\n") {
		box.W = max(box.W, board.TextWidth(canvas.Text{Text: line, Size: s.Size, Bold: s.Bold}))
		box.H += textLinePitch * s.Size
	}
	anchor := strings.TrimPrefix(s.Anchor, "center")
	share := func(before, after string) float64 {
		return float64(1-strings.Count(anchor, before)+strings.Count(anchor, after)) / 2
	}
	return box.Move(canvas.Pt(-share("w", "e")*box.W, -share("n", "s")*box.H))
}

func (s Shape) addText(scene *canvas.Scene) {
	const leastPixels = 2
	box := s.Bounds().Inset(-s.Size * float64(len(s.Text)))
	if s.Size*scene.View.Scale < leastPixels || !box.Overlaps(scene.View.Area) {
		return
	}
	at := s.textBox().Min().Add(canvas.Pt(0, textLinePitch*s.Size/2))
	for line := range strings.SplitSeq(s.Text, "\n") {
		scene.Add(canvas.Text{At: at, Text: line, Size: s.Size, Bold: s.Bold, Align: canvas.Start, Paint: s.Fill.paint})
		at.Y += textLinePitch * s.Size
	}
}

// AfterStep returns the picture as it was after a step, with the shape that the step drew lit.
func (p Picture) AfterStep(step int) Picture {
	p.Sketch = p.Before(step + 1)
	if last := len(p.Shapes) - 1; last >= 0 && p.Shapes[last].Step == step {
		p.Lit = &p.Shapes[last]
	}
	return p
}

// Pointed returns the picture with the shape at a point lit, if there is one. at may be nil.
func (p Picture) Pointed(at *canvas.Point, pixel float64) Picture {
	if at == nil {
		return p
	}
	if shape, found := p.At(*at, pixel); found {
		p.Lit = &shape
	}
	return p
}
