package figure

import (
	"iter"

	"puzzlebench/canvas"
)

// A Fractal is a figure drawn by a function that calls itself. Its calls are
// numbered from 1 in the order in which they are made. [Display.Within] can start the numbers at a later call.
type Fractal interface {
	Figure
	// Parts returns how many faces or other shapes the whole figure has, up to math.MaxInt64.
	Parts() int64
	// Calls returns how many calls draw the whole figure, up to math.MaxInt64.
	Calls() int64
	// Stack returns the calls under way during call number n, outermost first.
	Stack(n int64) []Call
	// Draw returns the same scene as Scene, and also says how much of the figure the scene shows.
	Draw(canvas.View) (canvas.Scene, Detail)
	// Shown returns the same figure displayed another way.
	Shown(Display) Fractal
}

// Recursion holds the parameters that all the fractals have.
type Recursion struct {
	Depth int
	Display
}

// Display is the ways in which a fractal can show its recursion.
type Display struct {
	ColorByDepth bool
	// StopAt is the number of a call. The figure is drawn only as far as that call, which is highlighted. If StopAt
	// is 0, the whole figure is drawn.
	StopAt int64
	// Within leads to the call that has the number 1, for StopAt and for Stack. A deep fractal has too many calls to
	// number them all from its first.
	Within Route
	// Progress says how far the call StopAt has got.
	Progress Progress
	// Thorough lets a [SelfSimilar] figure take much longer and draw more detail. It is meant for export to a file.
	Thorough bool
}

// Progress is how far a call has got.
type Progress int

// A call is first Entered. It is Drawn once it has drawn its own part, and Returned once the calls
// that it makes have finished.
const (
	Drawn Progress = iota
	Entered
	Returned
)

// Validate checks the depth.
func (r Recursion) Validate() error { return checkRange("the depth", r.Depth, 0, MaxDepth) }

// levels returns the depth, kept within its limits so that the numbers of calls cannot overflow.
func (r Recursion) levels() int { return min(max(r.Depth, 0), MaxDepth) }

// A Call is the arguments of one call of a fractal's function.
type Call struct {
	At    canvas.Point // the centre of a face, the bottom-left corner of a triangle, or the origin of a [Base]
	Size  float64      // its radius, side or length
	Level int          // how many levels are still to come
	Role  string       // what it is to its caller, such as "left ear"
	Angle float64      // how far it is turned, in degrees anticlockwise
	// Right and Up are set only by a [SelfSimilar] figure. They are the steps that one unit to the right and one unit up
	// in the base shape have become, and so also tell how the call is mirrored, stretched and sheared.
	Right, Up canvas.Point
}

// Detail says how much of a fractal a view shows.
type Detail struct {
	Drawn   int  // faces or other shapes
	Deepest int  // the depth of the smallest of them
	Cut     bool // deeper levels are in view, but smaller than a pixel
	Thinned bool // the smallest parts are left out everywhere, because there is too much in view to draw
}

// highlights yields each call of a stack with the stroke that outlines it. The last call, which is
// the present one, stands out from its callers.
func highlights(stack []Call, view canvas.View) iter.Seq2[Call, canvas.Stroke] {
	return func(yield func(Call, canvas.Stroke) bool) {
		for i, call := range stack {
			stroke := canvas.Stroke{Paint: canvas.Accent, Width: 1.5 * view.Pixel()}
			if i == len(stack)-1 {
				stroke = canvas.Stroke{Paint: canvas.Notice, Width: 4 * view.Pixel()}
			}
			if !yield(call, stroke) {
				return
			}
		}
	}
}

var depthColors = [...]uint32{0xC8553D, 0xE69A2E, 0x7FA63C, 0x2E9E8F, 0x3B82C4, 0x7A62C2, 0xC25B9E}

// depthPaint returns the colour that marks a depth.
func depthPaint(depth int) canvas.Paint { return canvas.RGB(depthColors[depth%len(depthColors)]) }

// withMargin leaves a little room around a fractal.
func withMargin(bounds canvas.Rect) canvas.Rect {
	margin := min(bounds.W, bounds.H) / 40
	return bounds.Inset(-margin)
}
