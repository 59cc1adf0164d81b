package drawing

// This file places the editor's handles and drags them. Each copy has a numbered handle on its base shape, which
// moves the copy. The chosen copy has three more. A square turns and scales it about its origin, a diamond on its
// x axis stretches and mirrors it, and a triangle on its y axis shears it. handlespicture.go draws them.

import (
	"math"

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

// A handle is one of a copy's handles.
type handle int

const (
	moveHandle handle = iota
	turnHandle
	stretchHandle
	shearHandle
	handleCount
)

// handles holds the positions of a copy's outline, its origin and its handles.
type handles struct {
	outline []canvas.Point
	origin  canvas.Point
	at      [handleCount]canvas.Point
	// slide is how far the stretch and shear handles move when their numbers go up by 1.
	slide canvas.Point
}

// handlesOf places a copy's handles. pixel is the length of one pixel in the picture's units.
func handlesOf(f figure.SelfSimilar, c figure.Copy, pixel float64) handles {
	f.Depth = 1
	f.Copies = []figure.Copy{c, c.WithWidth(1)}
	call, unstretched := f.Stack(2)[1], f.Stack(3)[1]
	h := handles{outline: f.Outline(call), origin: call.At}
	h.at[moveHandle] = middleOf(h.outline)

	outline := h.outline
	if c.Flat {
		outline = f.Outline(unstretched)
	}
	arm := middleOf(outline).Sub(h.origin)
	if isCentred := length(arm) < length(outline[0].Sub(outline[1]))/100; isCentred {
		arm = outline[0].Sub(h.origin)
	}
	h.at[turnHandle] = h.at[moveHandle].Add(arm.Mul(max(1, leastArm*pixel/length(arm))))

	// The other two are to the left of the origin and below it, where no base shape has its square.
	back := -max(0.5, leastArm*pixel/length(unstretched.Right))
	h.at[stretchHandle] = h.origin.Add(call.Right.Mul(back))
	h.at[shearHandle] = h.origin.Add(call.Up.Mul(back))
	h.slide = unstretched.Right.Mul(back)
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

// editingBounds returns the area to show in the editor. That is the handles and the whole figure, unless the figure
// reaches so far beyond its first level of copies that the handles would be crowded together.
func editingBounds(f figure.SelfSimilar) canvas.Rect {
	const mostBeyond = 3 // as a multiple of the first level's size
	whole := f.Bounds()
	f.Depth = 1
	first := f.Bounds()
	limit := first.Inset(-mostBeyond * max(first.W, first.H))
	low := canvas.Pt(max(whole.X, limit.X), max(whole.Y, limit.Y))
	high := canvas.Pt(min(whole.Max().X, limit.Max().X), min(whole.Max().Y, limit.Max().Y))
	bounds := first.Union(canvas.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y})
	for _, c := range f.Copies {
		for _, handle := range handlesOf(f, c, 0).at {
			bounds = bounds.Union(canvas.Around(handle, 0))
		}
	}
	return bounds
}

// newCopies returns the candidates for a new copy. They sprout from the sides of a branch or a line, and stand
// in a ring around any other shape.
func newCopies(base figure.Base, scale float64) []figure.Copy {
	const pairs = 8
	var copies []figure.Copy
	for i := range pairs {
		for _, side := range []float64{1, -1} {
			along := float64(i+1) / 10
			sin, cos := math.Sincos(math.Pi * float64(i) / pairs)
			place := Nudge{Right: side * sin, Up: side * cos}
			switch base {
			case figure.Branch:
				place = Nudge{Up: 0.2 + along, Turn: side * 60}
			case figure.Segment:
				place = Nudge{Right: along, Turn: side * 60}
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
	scale := 0.3
	if len(f.Copies) < 2 { // the first two are large enough to make a picture by themselves
		scale = 0.6
	}
	for _, c := range newCopies(f.Base, scale) {
		gap := math.Inf(1)
		for _, other := range f.Copies {
			gap = min(gap, length(handlesOf(f, c, 0).at[moveHandle].Sub(handlesOf(f, other, 0).at[moveHandle])))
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
	handle handle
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
		for kind, place := range handlesOf(f, f.Copies[i], pixel).at {
			distance := length(at.Sub(place))
			if distance < nearest && (i == e.chosen || handle(kind) == moveHandle) {
				nearest = distance
				grabbed = i
				e.drag = &drag{handle: handle(kind), from: at, pixel: pixel, result: f.Copies[i]}
			}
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
	h := handlesOf(f, c, e.drag.pixel)
	slid := (step.X*h.slide.X + step.Y*h.slide.Y) / (h.slide.X*h.slide.X + h.slide.Y*h.slide.Y)
	switch {
	case length(step) <= wobble*e.drag.pixel:
		e.drag.result = c
	case e.drag.handle == turnHandle:
		e.drag.result = turned(c, e.drag.from.Sub(h.origin), to.Sub(h.origin))
	case e.drag.handle == stretchHandle:
		e.drag.result = nudged(c, Nudge{Stretch: snapped(c.Width()+slid) - c.Width()})
	case e.drag.handle == shearHandle:
		e.drag.result = nudged(c, Nudge{Shear: snapped(c.Shear+slid) - c.Shear})
	default:
		step = step.Mul(1 / f.Stack(1)[0].Size)
		e.drag.result = nudged(c, Nudge{Right: step.X, Up: -step.Y})
	}
	e.drawing.view.Previewed()
}

// snapped rounds a stretch or a shear that is nearly whole, so that it is easy to mirror a copy exactly.
func snapped(n float64) float64 {
	const pull = 0.08
	if math.Abs(n-math.Round(n)) <= pull {
		return math.Round(n)
	}
	return n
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
	return nudged(c, Nudge{Turn: turn - c.Turn, Scale: scale - c.Scale})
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
