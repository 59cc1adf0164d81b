package figure

import (
	"iter"
	"math"

	"puzzlebench/canvas"
)

// A Fractal is a figure drawn by a function that calls itself. Its calls are
// numbered from 1 in the order in which they are made.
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

// reaches reports whether the drawing gets as far as the call with the given number.
func (r Recursion) reaches(number int64) bool { return r.StopAt == 0 || number <= r.StopAt }

// drawnSoFar applies Progress. It returns r with StopAt set to the last call whose part has been drawn, or to -1 if
// nothing has been drawn yet.
func (r Recursion) drawnSoFar(f Fractal, branches int64) Recursion {
	switch {
	case r.StopAt <= 0:
	case r.Progress == Entered && r.StopAt == 1:
		r.StopAt = -1
	case r.Progress == Entered:
		r.StopAt--
	case r.Progress == Returned:
		stack := f.Stack(r.StopAt)
		below := countCalls(branches, stack[len(stack)-1].Level) - 1
		r.StopAt = addCounts(min(r.StopAt, f.Calls()), below)
	}
	return r
}

// A Call is the arguments of one call of a fractal's function.
type Call struct {
	At    canvas.Point // the centre of a face, the bottom-left corner of a triangle, or the origin of a [Base]
	Size  float64      // its radius, side or length
	Level int          // how many levels are still to come
	Role  string       // what it is to its caller, such as "left ear"
	Angle float64      // how far it is turned, in degrees anticlockwise
}

// Detail says how much of a fractal a view shows.
type Detail struct {
	Drawn   int  // faces or other shapes
	Deepest int  // the depth of the smallest of them
	Cut     bool // deeper levels are in view, but smaller than a pixel
	Thinned bool // the smallest parts are left out everywhere, because there is too much in view to draw
}

// countCalls returns the size of the call tree under a call of the given level, that call included.
// Each call above level 0 makes as many more as there are branches. The count stops at math.MaxInt64.
func countCalls(branches int64, level int) int64 {
	most := (math.MaxInt64 - 1) / max(branches, 1)
	calls := int64(1)
	for range level {
		if calls > most {
			return math.MaxInt64
		}
		calls = calls*branches + 1
	}
	return calls
}

// addCounts adds two numbers that are not negative. The sum stops at math.MaxInt64.
func addCounts(a, b int64) int64 { return a + min(b, math.MaxInt64-a) }

// stackAt returns the calls on the way from root down to call number n. The function child gives
// the call that a caller makes on one of its branches, which are counted from 0.
func stackAt(root Call, n, branches int64, child func(caller Call, branch int) Call) []Call {
	stack := []Call{root}
	caller := root

	// From here on, n is the call's number within the tree of caller, which is itself number 1.
	n = min(n, countCalls(branches, root.Level))
	for n > 1 {
		between := n - 2 // the calls after caller and before call n
		perBranch := countCalls(branches, caller.Level-1)
		caller = child(caller, int(between/perBranch))
		stack = append(stack, caller)
		n = between%perBranch + 1
	}
	return stack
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
