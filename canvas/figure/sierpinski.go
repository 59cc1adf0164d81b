package figure

// Sierpinski's triangle is drawn by recursion: a triangle is its three thirds. The recursion skips
// what is out of view, and ends early where the thirds would be too small to make out.
//
// A view can still hold tens of thousands of triangles. But all whole triangles of one depth look
// the same, so a small one is built once, as a tile, and the scene repeats it. Without tiles,
// BenchmarkFrame is seven to fifteen times as slow.

import "puzzlebench/canvas"

// Sierpinski is the triangle made of three such triangles of half the size. Depth 0 is one solid triangle.
type Sierpinski struct{ Recursion }

const (
	triangleSide   = 512                // of the whole figure, in the scene's units
	triangleHeight = 0.8660254037844386 // √3/2, in sides

	maxSolidSide = 3  // in pixels; a triangle up to this size is drawn solid
	maxTileSide  = 64 // in pixels; a whole triangle up to this size is drawn as a tile
)

// thirds describes the branches of a call, in the order in which they are drawn.
var thirds = [...]struct {
	offset canvas.Point // from the caller's bottom-left corner, in its sides
	role   string
}{
	{offset: canvas.Pt(0, 0), role: "bottom left"},
	{offset: canvas.Pt(0.5, 0), role: "bottom right"},
	{offset: canvas.Pt(0.25, -triangleHeight/2), role: "top"},
}

const thirdCount = int64(len(thirds))

// Draw implements [Fractal]. Coloured by depth, each call also paints the gap between its three thirds.
func (s Sierpinski) Draw(view canvas.View) (canvas.Scene, Detail) {
	d := sierpinskiDrawing{
		Recursion:  s.Recursion,
		stop:       s.stop(thirdCount),
		scene:      canvas.Scene{View: view, Background: canvas.Backdrop},
		solidDepth: s.solidDepth(view),
		tiles:      map[int][]canvas.Shape{},
	}
	d.addTriangle(s.root(), d.stop.first())

	if s.StopAt > 0 {
		for call, stroke := range highlights(s.Stack(s.StopAt), view) {
			corners := cornersOf(call)
			d.scene.Add(canvas.Polygon{Points: corners[:], Stroke: stroke})
		}
	}
	cut := d.solidDepth < s.levels() && d.drawn > 0
	return d.scene, Detail{Drawn: d.drawn, Deepest: d.solidDepth, Cut: cut}
}

// solidDepth returns the depth at which the recursion ends in a view.
func (s Sierpinski) solidDepth(view canvas.View) int {
	depth := 0
	for side := triangleSide * view.Scale; side > maxSolidSide && depth < s.levels(); side /= 2 {
		depth++
	}
	return depth
}

// A sierpinskiDrawing is the state of one [Sierpinski.Draw].
type sierpinskiDrawing struct {
	Recursion
	stop       stop
	scene      canvas.Scene
	solidDepth int                    // the depth at which triangles are drawn solid
	drawn      int                    // how many solid triangles the scene has
	tiles      map[int][]canvas.Shape // by depth
}

// addTriangle draws a call to some extent.
func (d *sierpinskiDrawing) addTriangle(t Call, drawn extent) {
	view := d.scene.View
	if drawn == notDrawn || !triangleBounds(t).Overlaps(view.Area) {
		return
	}

	depth := d.levels() - t.Level
	fitsTile := drawn == wholeDrawn && t.Size*view.Scale <= maxTileSide
	if fitsTile || depth == d.solidDepth {
		d.addTile(t, depth)
		return
	}

	if d.ColorByDepth {
		gap := gapOf(t)
		d.scene.Add(canvas.Polygon{Points: gap[:], Fill: depthPaint(depth)})
	}
	for branch := range thirds {
		d.addTriangle(third(t, branch), d.stop.callee(drawn, depth, branch))
	}
}

// addTile draws a whole triangle, with all its smaller triangles, by reusing the tile for its depth.
func (d *sierpinskiDrawing) addTile(t Call, depth int) {
	tile, ok := d.tiles[depth]
	if !ok {
		tile = d.newTile(t.Size, depth)
		d.tiles[depth] = tile
	}
	d.scene.Add(canvas.Group{Offset: t.At, Shapes: tile})
	d.drawn += int(countSolid(d.solidDepth - depth))
}

// newTile returns the shapes of a whole triangle whose bottom-left corner is at the origin.
// It goes breadth first, so that each colour takes one shape.
func (d *sierpinskiDrawing) newTile(side float64, depth int) []canvas.Shape {
	whole := Call{Size: side}
	bounds := triangleBounds(whole)
	triangles := []Call{whole}

	var tile []canvas.Shape
	for ; depth < d.solidDepth; depth++ {
		if d.ColorByDepth {
			gaps := mapCorners(triangles, gapOf)
			tile = append(tile, canvas.Triangles{Bounds: bounds, Corners: gaps, Fill: depthPaint(depth)})
		}
		triangles = subdivide(triangles)
	}

	solid := canvas.Triangles{Bounds: bounds, Corners: mapCorners(triangles, cornersOf), Fill: canvas.Accent}
	if d.ColorByDepth {
		solid.Fill = canvas.Ink
	}
	return append(tile, solid)
}

// subdivide returns the thirds of all the triangles.
func subdivide(triangles []Call) []Call {
	var smaller []Call
	for _, t := range triangles {
		for branch := range thirds {
			smaller = append(smaller, third(t, branch))
		}
	}
	return smaller
}

// mapCorners returns what corners gives for each of the triangles.
func mapCorners(triangles []Call, corners func(Call) [3]canvas.Point) [][3]canvas.Point {
	all := make([][3]canvas.Point, len(triangles))
	for i, t := range triangles {
		all[i] = corners(t)
	}
	return all
}

func (s Sierpinski) root() Call {
	bottomLeft := canvas.Pt(0, triangleSide*triangleHeight)
	return Call{At: bottomLeft, Size: triangleSide, Level: s.levels(), Role: "whole"}
}

// third returns the call that draws one of a triangle's thirds.
func third(whole Call, branch int) Call {
	corner := whole.At.Add(thirds[branch].offset.Mul(whole.Size))
	return Call{At: corner, Size: whole.Size / 2, Level: whole.Level - 1, Role: thirds[branch].role}
}

func cornersOf(t Call) [3]canvas.Point {
	return [3]canvas.Point{
		t.At,
		{X: t.At.X + t.Size, Y: t.At.Y},
		{X: t.At.X + t.Size/2, Y: t.At.Y - t.Size*triangleHeight},
	}
}

// gapOf returns the corners of the upside-down triangle that a call leaves empty.
func gapOf(t Call) [3]canvas.Point {
	top := t.At.Y - t.Size*triangleHeight/2
	return [3]canvas.Point{
		{X: t.At.X + t.Size/2, Y: t.At.Y},
		{X: t.At.X + t.Size*3/4, Y: top},
		{X: t.At.X + t.Size/4, Y: top},
	}
}

func triangleBounds(t Call) canvas.Rect {
	height := t.Size * triangleHeight
	return canvas.Rect{X: t.At.X, Y: t.At.Y - height, W: t.Size, H: height}
}

// countSolid returns the number of solid triangles under a call of the given level.
func countSolid(level int) int64 {
	count := int64(1)
	for range level {
		count *= thirdCount
	}
	return count
}

// Bounds implements [canvas.Picture].
func (s Sierpinski) Bounds() canvas.Rect { return withMargin(triangleBounds(s.root())) }

// Scene implements [canvas.Picture].
func (s Sierpinski) Scene(view canvas.View) canvas.Scene {
	scene, _ := s.Draw(view)
	return scene
}

// Parts returns the number of solid triangles, 3^depth.
func (s Sierpinski) Parts() int64 { return countSolid(s.levels()) }

// Calls implements [Fractal].
func (s Sierpinski) Calls() int64 { return countCalls(thirdCount, s.levels()) }

// Stack implements [Fractal].
func (s Sierpinski) Stack(n int64) []Call { return s.routeTo(n, thirdCount).stack(s.root(), third) }

// Shown implements [Fractal].
func (s Sierpinski) Shown(d Display) Fractal {
	s.Display = d
	return s
}
