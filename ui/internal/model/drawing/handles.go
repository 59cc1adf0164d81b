package drawing

// This file draws the editor's handles and drags them. Each copy has a numbered handle on its base shape, which
// moves the copy. The chosen copy also has a square handle further out, which turns and scales it about its
// origin.

import (
	"math"
	"strconv"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
)

// Lengths in pixels.
const (
	handleRadius = 10
	grabRadius   = 14
	leastArm     = 34 // the least distance between a copy's two handles
	wobble       = 3  // a drag that is no longer than this counts as a click
)

// handles holds the positions of a copy's outline, its origin and its two handles.
type handles struct {
	outline []canvas.Point
	origin  canvas.Point
	move    canvas.Point
	turn    canvas.Point
}

// handlesOf places a copy's handles. pixel is the length of one pixel in the picture's units.
func handlesOf(f figure.SelfSimilar, c figure.Copy, pixel float64) handles {
	f.Depth = 1
	f.Copies = []figure.Copy{c}
	call := f.Stack(2)[1]
	h := handles{outline: f.Outline(call), origin: call.At}
	h.move = middleOf(h.outline)

	arm := h.move.Sub(h.origin)
	if isCentred := length(arm) < call.Size/100; isCentred {
		arm = h.outline[0].Sub(h.origin)
	}
	h.turn = h.move.Add(arm.Mul(max(1, leastArm*pixel/length(arm))))
	return h
}

func middleOf(points []canvas.Point) canvas.Point {
	var sum canvas.Point
	for _, p := range points {
		sum = sum.Add(p)
	}
	return sum.Mul(1 / float64(len(points)))
}

func length(p canvas.Point) float64 { return math.Hypot(p.X, p.Y) }

// degrees returns the direction of a vector, in degrees anticlockwise from the right.
func degrees(p canvas.Point) float64 { return math.Atan2(-p.Y, p.X) * 180 / math.Pi }

// editingBounds returns the area to show in the editor. That is the whole figure, unless the figure reaches so
// far beyond its first level of copies that the handles would be crowded together.
func editingBounds(f figure.SelfSimilar) canvas.Rect {
	const mostBeyond = 3 // as a multiple of the first level's size
	whole := f.Bounds()
	f.Depth = 1
	first := f.Bounds()
	limit := first.Inset(-mostBeyond * max(first.W, first.H))
	low := canvas.Pt(max(whole.X, limit.X), max(whole.Y, limit.Y))
	high := canvas.Pt(min(whole.Max().X, limit.Max().X), min(whole.Max().Y, limit.Max().Y))
	return first.Union(canvas.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y})
}

// newCopies returns the candidates for a new copy. They sprout from the sides of a branch or a line, and stand
// in a ring around any other shape.
func newCopies(base figure.Base) []figure.Copy {
	const pairs, scale = 8, 0.3
	var copies []figure.Copy
	for i := range pairs {
		for _, side := range []float64{1, -1} {
			along := float64(i+1) / 10
			sin, cos := math.Sincos(math.Pi * float64(i) / pairs)
			place := figure.Copy{Right: side * sin, Up: side * cos}
			switch base {
			case figure.Branch:
				place = figure.Copy{Up: 0.2 + along, Turn: side * 60}
			case figure.Segment:
				place = figure.Copy{Right: along, Turn: side * 60}
			}
			copies = append(copies, nudged(figure.Copy{Scale: scale}, place))
		}
	}
	return copies
}

// clearestCopy returns the candidate for a new copy that is furthest from the figure's existing copies.
func clearestCopy(f figure.SelfSimilar) figure.Copy {
	var best figure.Copy
	bestGap := -1.0
	for _, c := range newCopies(f.Base) {
		gap := math.Inf(1)
		for _, other := range f.Copies {
			gap = min(gap, length(handlesOf(f, c, 0).move.Sub(handlesOf(f, other, 0).move)))
		}
		if gap > bestGap {
			best = c
			bestGap = gap
		}
	}
	return best
}

// A drag is the state of a drag of one of the chosen copy's handles.
type drag struct {
	turns  bool // the square handle is being dragged, and not the numbered one
	from   canvas.Point
	pixel  float64
	result figure.Copy
}

// Press starts dragging the handle at a point, and reports whether there is a handle there. pixel is the length
// of one pixel in the picture's units.
func (e *Editor) Press(at canvas.Point, pixel float64) bool {
	f := e.Figure()
	e.drag = nil
	nearest := grabRadius * pixel
	grabbed := -1
	// The chosen copy comes first and wins a tie, so it can be pulled from under another.
	for offset := range f.Copies {
		i := (e.chosen + offset) % len(f.Copies)
		h := handlesOf(f, f.Copies[i], pixel)
		distance := length(at.Sub(h.move))
		turns := i == e.chosen && length(at.Sub(h.turn)) < distance
		if turns {
			distance = length(at.Sub(h.turn))
		}
		if distance < nearest {
			nearest = distance
			grabbed = i
			e.drag = &drag{turns: turns, from: at, pixel: pixel, result: f.Copies[i]}
		}
	}
	if grabbed < 0 {
		return false
	}
	e.chosen = grabbed
	e.drawing.view.Previewed()
	return true
}

// Drag moves the handle that is being dragged, if any. Only the picture changes until [Editor.Release].
func (e *Editor) Drag(to canvas.Point) {
	if e.drag == nil {
		return
	}
	f := e.Figure()
	c := f.Copies[e.chosen]
	step := to.Sub(e.drag.from)
	switch {
	case length(step) <= wobble*e.drag.pixel:
		e.drag.result = c
	case e.drag.turns:
		origin := handlesOf(f, c, 0).origin
		e.drag.result = turned(c, e.drag.from.Sub(origin), to.Sub(origin))
	default:
		step = step.Mul(1 / f.Stack(1)[0].Size)
		e.drag.result = nudged(c, figure.Copy{Right: step.X, Up: -step.Y})
	}
	e.drawing.view.Previewed()
}

// turned returns c after its square handle has been dragged. from and to are the pointer's positions relative
// to the copy's origin. The turn snaps to nearby multiples of 15°, so that it is easy to scale a copy without
// turning it.
func turned(c figure.Copy, from, to canvas.Point) figure.Copy {
	const detent, pull = 15, 2
	turn := c.Turn + degrees(to) - degrees(from)
	if off := math.Remainder(turn, detent); math.Abs(off) <= pull {
		turn -= off
	}
	scale := c.Scale * length(to) / length(from)
	return nudged(c, figure.Copy{Turn: turn - c.Turn, Scale: scale - c.Scale})
}

// Release ends the drag, and records its result as one move.
func (e *Editor) Release() {
	if e.drag != nil {
		copies := e.shown().Copies
		e.drag = nil
		e.report(e.setCopies(copies))
	}
}

// Cancel abandons the drag, and reports whether there was one.
func (e *Editor) Cancel() bool {
	dragging := e.drag != nil
	e.Choose(e.chosen)
	return dragging
}

// A handledPicture is a figure with the editor's handles drawn over it.
type handledPicture struct {
	figure figure.SelfSimilar
	chosen int
	frame  canvas.Rect
}

func (e *Editor) picture() canvas.Picture {
	f := e.shown()
	f.Display = e.drawing.display()
	return handledPicture{figure: f, chosen: e.chosen, frame: e.frame}
}

func (p handledPicture) Bounds() canvas.Rect { return p.frame }

func (p handledPicture) Scene(view canvas.View) canvas.Scene {
	f := p.figure
	scene := f.Scene(view)
	pixel := view.Pixel()
	scene.Add(canvas.Polygon{Points: f.Outline(f.Stack(1)[0]), Stroke: canvas.Stroke{Paint: canvas.Muted, Width: pixel}})
	for offset := range f.Copies {
		i := (p.chosen + 1 + offset) % len(f.Copies) // the chosen one last, over the rest
		handlesOf(f, f.Copies[i], pixel).addTo(&scene, i, i == p.chosen)
	}
	return scene
}

func (h handles) addTo(scene *canvas.Scene, index int, chosen bool) {
	pixel := scene.View.Pixel()
	stroke := canvas.Stroke{Paint: canvas.Ink, Width: 1.25 * pixel}
	if chosen {
		stroke = canvas.Stroke{Paint: canvas.Notice, Width: 3 * pixel}
	}
	scene.Add(canvas.Polygon{Points: h.outline, Stroke: stroke})
	if chosen {
		edge := canvas.Stroke{Paint: canvas.Ink, Width: 1.5 * pixel}
		scene.Add(
			canvas.Line{Points: []canvas.Point{h.move, h.turn}, Stroke: edge},
			canvas.Box{Rect: canvas.Around(h.turn, 0.7*handleRadius*pixel), Fill: canvas.Notice, Stroke: edge})
	}
	scene.Add(
		canvas.Circle{Center: h.move, Radius: handleRadius * pixel, Fill: canvas.Paper, Stroke: stroke},
		canvas.Text{At: h.move, Text: strconv.Itoa(index + 1), Size: 12 * pixel, Bold: chosen, Paint: canvas.Ink})
}
