package figure

import (
	"math"

	"puzzlebench/canvas"
)

// Sierpinski is the triangle made of three such triangles of half the size. Depth 0 is one solid triangle.
type Sierpinski struct{ Recursion }

const (
	triangleSide   = 512
	triangleHeight = 0.8660254037844386 // √3/2, in sides

	// finestSide is the side, in pixels, up to which a triangle is drawn solid: its thirds would be too small to make out.
	finestSide = 3
	// batchSide is the side, in pixels, up to which all the parts of a triangle go into one shape.
	batchSide = 64
)

func (s Sierpinski) root() Call {
	return Call{At: canvas.Pt(0, triangleSide*triangleHeight), Size: triangleSide, Level: s.Depth, Role: "whole"}
}

func third(whole Call, which int) Call {
	steps := [...]canvas.Point{{}, {X: 0.5}, {X: 0.25, Y: -triangleHeight / 2}}
	roles := [...]string{"bottom left", "bottom right", "top"}
	return Call{whole.At.Add(steps[which].Mul(whole.Size)), whole.Size / 2, whole.Level - 1, roles[which]}
}

func cornersOf(at canvas.Point, side float64) [3]canvas.Point {
	return [3]canvas.Point{at, {X: at.X + side, Y: at.Y}, {X: at.X + side/2, Y: at.Y - side*triangleHeight}}
}

func triangleBounds(t Call) canvas.Rect {
	return canvas.Rect{X: t.At.X, Y: t.At.Y - t.Size*triangleHeight, W: t.Size, H: t.Size * triangleHeight}
}

// Bounds implements [canvas.Picture].
func (s Sierpinski) Bounds() canvas.Rect { return withMargin(triangleBounds(s.root())) }

// Parts returns the number of solid triangles, 3^depth.
func (s Sierpinski) Parts() int64 { return (2*s.Calls() + 1) / 3 }

// Calls implements [Fractal].
func (s Sierpinski) Calls() int64 { return callsBelow(3, s.Depth) }

// Stack implements [Fractal].
func (s Sierpinski) Stack(n int64) []Call { return stackAt(s.root(), n, 3, third) }

// Shown implements [Fractal].
func (s Sierpinski) Shown(d Display) Fractal { return Sierpinski{Recursion{s.Depth, d}} }

// Scene implements [canvas.Picture].
func (s Sierpinski) Scene(view canvas.View) canvas.Scene {
	scene, _ := s.Draw(view)
	return scene
}

// Draw implements [Fractal]. Coloured by depth, each call also paints the gap between its three thirds.
func (s Sierpinski) Draw(view canvas.View) (canvas.Scene, Detail) {
	d := sierpinskiDrawing{Sierpinski: s, scene: canvas.Scene{View: view, Background: canvas.Backdrop}, solid: canvas.Accent}
	if s.ColorByDepth {
		d.solid = canvas.Ink
	}
	for side := float64(triangleSide); d.finest < s.Depth && side*view.Scale > finestSide; side /= 2 {
		d.finest++
	}
	d.triangle(s.root(), 1)
	if s.StopAt > 0 {
		present, pen := spotlight(view)
		for depth, stack := 0, s.Stack(s.StopAt); depth < len(stack); depth++ {
			if depth == len(stack)-1 {
				pen = present
			}
			corners := cornersOf(stack[depth].At, stack[depth].Size)
			d.scene.Add(canvas.Polygon{Points: corners[:], Stroke: pen})
		}
	}
	return d.scene, Detail{Drawn: d.drawn, Deepest: d.finest, Cut: d.finest < s.Depth && d.drawn > 0}
}

type sierpinskiDrawing struct {
	Sierpinski
	scene  canvas.Scene
	solid  canvas.Paint
	finest int // the depth at which triangles are drawn solid
	drawn  int

	// Every finished triangle of one depth looks the same, so it is worked out once.
	stamp      []canvas.Shape
	stampDepth int
}

func (d *sierpinskiDrawing) triangle(t Call, number int64) {
	view, depth := d.scene.View, d.Depth-t.Level
	if !d.reaches(number) || !triangleBounds(t).Overlaps(view.Area) {
		return
	}
	finished := d.reaches(number + callsBelow(3, t.Level) - 1)
	if depth == d.finest || finished && t.Size*view.Scale <= batchSide {
		if d.stamp == nil || d.stampDepth != depth {
			d.stamp, d.stampDepth = d.finishedTriangle(t.Size, depth), depth
		}
		d.scene.Add(canvas.Group{Offset: t.At, Shapes: d.stamp})
		d.drawn += int(math.Pow(3, float64(d.finest-depth)))
		return
	}
	if d.ColorByDepth {
		gap := gapOf(t.At, t.Size)
		d.scene.Add(canvas.Polygon{Points: gap[:], Fill: depthPaint(depth)})
	}
	for which := range 3 {
		d.triangle(third(t, which), number+1+int64(which)*callsBelow(3, t.Level-1))
	}
}

// finishedTriangle returns the shapes of a triangle whose bottom-left corner is at the origin.
func (d *sierpinskiDrawing) finishedTriangle(side float64, depth int) []canvas.Shape {
	var shapes []canvas.Shape
	level := []Call{{Size: side}}
	bounds := triangleBounds(level[0])
	batch := func(paint canvas.Paint, corners func(canvas.Point, float64) [3]canvas.Point) {
		triangles := canvas.Triangles{Bounds: bounds, Fill: paint}
		for _, t := range level {
			triangles.Corners = append(triangles.Corners, corners(t.At, t.Size))
		}
		shapes = append(shapes, triangles)
	}
	for ; depth < d.finest; depth++ {
		if d.ColorByDepth {
			batch(depthPaint(depth), gapOf)
		}
		var thirds []Call
		for _, t := range level {
			thirds = append(thirds, third(t, 0), third(t, 1), third(t, 2))
		}
		level = thirds
	}
	batch(d.solid, cornersOf)
	return shapes
}

// gapOf returns the upside-down triangle that a call leaves empty.
func gapOf(at canvas.Point, side float64) [3]canvas.Point {
	middle := at.Y - side*triangleHeight/2
	return [3]canvas.Point{{X: at.X + side/2, Y: at.Y}, {X: at.X + side*3/4, Y: middle}, {X: at.X + side/4, Y: middle}}
}
