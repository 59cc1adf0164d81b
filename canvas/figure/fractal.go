package figure

import (
	"math"

	"puzzlebench/canvas"
)

// A Fractal is a figure drawn by a function that calls itself. Its calls are
// numbered from 1 in the order in which they are made.
type Fractal interface {
	Figure
	// Parts returns how many faces or triangles the whole figure has.
	Parts() int64
	// Calls returns how many calls draw the whole figure.
	Calls() int64
	// Stack returns the calls under way during call number n, outermost first.
	Stack(n int64) []Call
	// Draw is Scene, and also says how much was drawn.
	Draw(canvas.View) (canvas.Scene, Detail)
	// Shown returns the same figure displayed another way.
	Shown(Display) Fractal
}

// Recursion holds what the fractals share.
type Recursion struct {
	Depth int
	Display
}

// Display is the ways in which a fractal can show its recursion.
type Display struct {
	ColorByDepth bool
	// StopAt, unless it is 0, draws the figure as it is during that call, which is lit.
	StopAt int64
}

// Validate checks the depth.
func (r Recursion) Validate() error { return checkRange("the depth", r.Depth, 0, MaxDepth) }

func (r Recursion) reaches(call int64) bool { return r.StopAt == 0 || call <= r.StopAt }

// A Call is the arguments of one call of a fractal's function.
type Call struct {
	At    canvas.Point // the centre of a face, or the bottom-left corner of a triangle
	Size  float64      // its radius or side
	Level int          // how many levels are still to come
	Role  string       // what it is to its caller, such as "left ear"
}

// Detail says how much of a fractal a view shows.
type Detail struct {
	Drawn   int  // faces or triangles
	Deepest int  // the depth of the smallest of them
	Cut     bool // deeper levels are in view, but smaller than a pixel
}

// callsBelow returns the number of calls made by one with the given level, itself included.
func callsBelow(branches int64, level int) int64 {
	calls := int64(1)
	for range level {
		calls = calls*branches + 1
	}
	return calls
}

// stackAt walks down from root to call number n.
func stackAt(root Call, n, branches int64, child func(Call, int) Call) []Call {
	stack := []Call{root}
	for n = min(n, callsBelow(branches, root.Level)); n > 1; {
		caller := stack[len(stack)-1]
		each := callsBelow(branches, caller.Level-1)
		stack = append(stack, child(caller, int((n-2)/each)))
		n = (n-2)%each + 1
	}
	return stack
}

// depthPaint returns the colour that marks a depth.
func depthPaint(depth int) canvas.Paint {
	colors := [...]uint32{0xC8553D, 0xE69A2E, 0x7FA63C, 0x2E9E8F, 0x3B82C4, 0x7A62C2, 0xC25B9E}
	return canvas.RGB(colors[depth%len(colors)])
}

// spotlight returns the pens for the present call and for its callers.
func spotlight(view canvas.View) (present, caller canvas.Stroke) {
	return canvas.Stroke{Paint: canvas.Notice, Width: 4 * view.Pixel()}, canvas.Stroke{Paint: canvas.Accent, Width: 1.5 * view.Pixel()}
}

// withMargin leaves a little room around a fractal.
func withMargin(bounds canvas.Rect) canvas.Rect {
	return bounds.Inset(-math.Min(bounds.W, bounds.H) / 40)
}
