package figure

// This file defines the fractals that are made of copies. expansion.go chooses the calls that a view
// shows, and parts.go turns them into shapes. curve.go does both for a curve.

import (
	"cmp"
	"fmt"
	"math"

	"puzzlebench/canvas"
)

// SelfSimilar is a base shape and some copies of the whole figure, each placed by an affine map.
// Depth 0 is the base shape alone. The copies may overlap and need not shrink: the work of drawing is
// bounded, and [Detail] says when that has left something out.
type SelfSimilar struct {
	Recursion
	Base   Base
	Copies []Copy
	// LeavesOnly draws the base shape only in the calls of level 0, as in Koch's curve.
	// Coloured by depth, the other calls show theirs too.
	LeavesOnly bool
}

// baseLength is the length of the first call's shape, in the scene's units.
const baseLength = 100

// Validate implements [Figure].
func (f SelfSimilar) Validate() error {
	err := cmp.Or(
		f.Recursion.Validate(),
		checkRange("the base shape", int(f.Base), 0, int(baseCount)-1),
		checkRange("the number of copies", len(f.Copies), 0, MaxCopies),
	)
	if err != nil {
		return err
	}
	for i, c := range f.Copies {
		if err := c.validate(); err != nil {
			return fmt.Errorf("in copy %d, %w", i+1, err)
		}
	}
	return nil
}

// Draw implements [Fractal].
func (f SelfSimilar) Draw(view canvas.View) (canvas.Scene, Detail) {
	scene := canvas.Scene{View: view, Background: canvas.Backdrop}
	width, height := view.Size()
	hasPixels := width > 0 && height > 0 && view.Scale > 0 && !math.IsInf(width*height, 0)
	if f.Validate() != nil || !hasPixels {
		return scene, Detail{}
	}

	draw := drawParts
	if f.Base == Curve {
		draw = drawCurve
	}
	shapes, detail := draw(f, view)
	scene.Add(canvas.Group{Offset: view.Area.Min(), Scale: view.Pixel(), Shapes: shapes})
	if f.StopAt > 0 {
		for call, stroke := range highlights(f.Stack(f.StopAt), view) {
			scene.Add(canvas.Polygon{Points: f.Outline(call), Stroke: stroke})
		}
	}
	return scene, detail
}

// Scene implements [canvas.Picture].
func (f SelfSimilar) Scene(view canvas.View) canvas.Scene {
	scene, _ := f.Draw(view)
	return scene
}

// Outline returns the corners of the base shape of a call from [SelfSimilar.Stack]. A segment has two.
func (f SelfSimilar) Outline(call Call) []canvas.Point {
	placed := call.affine()
	return placed.points(f.Base.outline())
}

func (c Call) affine() affine { return newAffine(c.At, c.Right, c.Up.Mul(-1)) }

func (f SelfSimilar) affines() []affine {
	all := make([]affine, len(f.Copies))
	for i, c := range f.Copies {
		all[i] = c.affine()
	}
	return all
}

// standIns returns, by level, the map that makes the base shape a line across a call's reach, to be drawn in place of
// all the call's leaves. Without it, a figure that is far larger than its base shape, such as Barnsley's fern, would
// fade to dust. It returns nil if the base shape serves as it is.
func (f SelfSimilar) standIns(reach []disc) []affine {
	const farLarger, share = 2.5, 0.7 // of a reach's diameter, which is generous
	if !f.LeavesOnly || f.Base.isStroke() || reach[f.Depth].radius < farLarger*reach[0].radius {
		return nil
	}
	maps := make([]affine, len(reach))
	for level, d := range reach {
		sin, cos := math.Sincos(math.Atan2(d.center.Y, d.center.X))
		maps[level] = newAffine(d.center, canvas.Point{}, canvas.Pt(cos, sin).Mul(2*share*d.radius))
	}
	return maps
}

// reachByLevel returns, by level, a disc around the shapes of a call and of all the calls under it.
func (f SelfSimilar) reachByLevel() []disc {
	own := baseShapes[f.Base].around
	copies := f.affines()
	reach := []disc{own}
	for level := range f.Depth {
		discs := []disc{own}
		for _, c := range copies {
			discs = append(discs, c.disc(reach[level]))
		}
		reach = append(reach, enclose(discs))
	}
	return reach
}

// Bounds implements [canvas.Picture]. It goes down level by level, and follows only the calls that may
// reach well outside the shapes found so far.
func (f SelfSimilar) Bounds() canvas.Rect {
	const mostFollowed, tolerance = 200, 0.01
	root := f.root().affine()
	if f.Validate() != nil {
		return root.disc(baseShapes[Square].around).bounds()
	}

	reach := f.reachByLevel()
	copies := f.affines()
	found := boundsOf(f.Outline(f.root())...)
	bounds := found
	calls := []affine{root}
	for level := f.Depth; len(calls) > 0; level-- {
		for _, call := range calls {
			found = found.Union(boundsOf(call.points(baseShapes[f.Base].corners)...))
		}
		nearby := found.Inset(-tolerance * max(found.W, found.H))

		var next []affine
		for _, call := range calls {
			area := call.disc(reach[level]).bounds()
			switch {
			case level == 0 && f.Base != Disc: // the corners are in found already
			case level == 0, len(calls) > mostFollowed, nearby.Contains(area.Min()) && nearby.Contains(area.Max()):
				bounds = bounds.Union(area)
			default:
				for _, c := range copies {
					next = append(next, call.after(&c))
				}
			}
		}
		calls = next
	}
	bounds = bounds.Union(found)
	return bounds.Inset(-max(bounds.W, bounds.H) / 50) // by the longer side, since a segment has no height
}

func (f SelfSimilar) root() Call {
	return callAt(scaling(canvas.Point{}, baseLength), f.levels(), "whole")
}

// callAt returns the call that a map places. Its size is the length of its longer axis, and its angle is that by which
// its upward axis has been turned.
func callAt(a affine, level int, role string) Call {
	return Call{
		At:    a.origin,
		Size:  max(length(a.x), length(a.y)),
		Level: level,
		Role:  role,
		Angle: math.Atan2(a.y.X, a.y.Y) * 180 / math.Pi,
		Right: a.x,
		Up:    a.y.Mul(-1),
	}
}

func (f SelfSimilar) branches() int64 { return int64(len(f.Copies)) }

// Parts implements [Fractal].
func (f SelfSimilar) Parts() int64 {
	if !f.LeavesOnly && f.Base != Curve {
		return f.Calls()
	}
	leaves := int64(1)
	for range f.levels() {
		if leaves > math.MaxInt64/max(f.branches(), 1) {
			return math.MaxInt64
		}
		leaves *= f.branches()
	}
	return leaves
}

// Calls implements [Fractal].
func (f SelfSimilar) Calls() int64 { return countCalls(f.branches(), f.levels()) }

// Stack implements [Fractal].
func (f SelfSimilar) Stack(n int64) []Call {
	return f.routeTo(n, f.branches()).stack(f.root(), f.callee)
}

func (f SelfSimilar) callee(caller Call, branch int) Call {
	outer, inner := caller.affine(), f.Copies[branch].affine()
	return callAt(outer.after(&inner), caller.Level-1, fmt.Sprint("copy ", branch+1))
}

// Shown implements [Fractal].
func (f SelfSimilar) Shown(d Display) Fractal {
	f.Display = d
	return f
}
