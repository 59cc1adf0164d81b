package figure

// This file defines the fractals that are made of copies. expansion.go chooses the calls that a view
// shows, and parts.go turns them into shapes.

import (
	"cmp"
	"fmt"
	"math"

	"puzzlebench/canvas"
)

// Limits on the copies of a [SelfSimilar] figure.
const (
	MaxCopies = 12
	MaxOffset = 9 // of Right and Up, either way
	MinScale  = 0.01
	MaxScale  = 2
)

// SelfSimilar is a base shape and some copies of the whole figure, each moved, turned and scaled.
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

// A Copy says where a call puts one of the calls that it makes, relative to its own base shape.
type Copy struct {
	Right, Up float64 // in lengths of the base shape
	Turn      float64 // in degrees anticlockwise
	Scale     float64
}

func (c Copy) similarity() similarity { return newSimilarity(complex(c.Right, -c.Up), c.Turn, c.Scale) }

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
		err := cmp.Or(
			checkRange("the distance to the right", c.Right, -MaxOffset, MaxOffset),
			checkRange("the distance up", c.Up, -MaxOffset, MaxOffset),
			checkRange("the turn", c.Turn, -360, 360),
			checkRange("the scale", c.Scale, MinScale, MaxScale),
		)
		if err != nil {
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

	shapes, detail := expand(f, view).shapes()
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

// Outline returns the corners of a call's base shape. A segment has two.
func (f SelfSimilar) Outline(call Call) []canvas.Point {
	corners := roundOutline
	if f.Base >= 0 && f.Base < Disc {
		corners = baseShapes[f.Base].corners
	}
	return call.similarity().points(corners)
}

func (c Call) similarity() similarity { return newSimilarity(toComplex(c.At), c.Angle, c.Size) }

func (f SelfSimilar) similarities() []similarity {
	all := make([]similarity, len(f.Copies))
	for i, c := range f.Copies {
		all[i] = c.similarity()
	}
	return all
}

// reachByLevel returns, by level, a disc around the shapes of a call and of all the calls under it.
func (f SelfSimilar) reachByLevel() []disc {
	own := baseShapes[f.Base].around
	copies := f.similarities()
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
	const mostFollowed, tolerance = 100, 0.01
	root := f.root().similarity()
	if f.Validate() != nil {
		return root.disc(baseShapes[Square].around).bounds()
	}

	reach := f.reachByLevel()
	copies := f.similarities()
	found := boundsOf(f.Outline(f.root())...)
	bounds := found
	calls := []similarity{root}
	for level := f.Depth; len(calls) > 0; level-- {
		for _, call := range calls {
			found = found.Union(boundsOf(call.points(baseShapes[f.Base].corners)...))
		}
		nearby := found.Inset(-tolerance * max(found.W, found.H))

		var next []similarity
		for _, call := range calls {
			area := call.disc(reach[level]).bounds()
			switch {
			case level == 0 && f.Base != Disc: // the corners are in found already
			case level == 0, len(calls) > mostFollowed, nearby.Contains(area.Min()) && nearby.Contains(area.Max()):
				bounds = bounds.Union(area)
			default:
				for _, c := range copies {
					next = append(next, call.after(c))
				}
			}
		}
		calls = next
	}
	bounds = bounds.Union(found)
	return bounds.Inset(-max(bounds.W, bounds.H) / 50) // by the longer side, since a segment has no height
}

func (f SelfSimilar) root() Call { return Call{Size: baseLength, Level: f.levels(), Role: "whole"} }

func (f SelfSimilar) branches() int64 { return int64(len(f.Copies)) }

// Parts implements [Fractal].
func (f SelfSimilar) Parts() int64 {
	if !f.LeavesOnly {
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
func (f SelfSimilar) Stack(n int64) []Call { return stackAt(f.root(), n, f.branches(), f.callee) }

func (f SelfSimilar) callee(caller Call, branch int) Call {
	c := f.Copies[branch]
	return Call{
		At:    toPoint(caller.similarity().point(complex(c.Right, -c.Up))),
		Size:  caller.Size * c.Scale,
		Angle: caller.Angle + c.Turn,
		Level: caller.Level - 1,
		Role:  fmt.Sprint("copy ", branch+1),
	}
}

// Shown implements [Fractal].
func (f SelfSimilar) Shown(d Display) Fractal {
	f.Display = d
	return f
}
