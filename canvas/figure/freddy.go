package figure

import (
	"math"

	"puzzlebench/canvas"
)

// Freddy is the teddy bear whose ears are whole Freddies of half the size. Depth 0 is a lone face.
type Freddy struct{ Recursion }

// Lengths are in radii of the face.
const (
	faceRadius = 100                  // of the largest face, in the scene's units
	earOffset  = 1.5 * math.Sqrt2 / 2 // across and up, so that an ear touches at 45°
	faceExtent = 1.05                 // with its outline
)

var (
	fur    = canvas.RGB(0xA52A2A)
	muzzle = canvas.RGB(0xD2B48C)
	black  = canvas.RGB(0x000000)
)

func (f Freddy) root() Call { return Call{Size: faceRadius, Level: f.Depth, Role: "Freddy"} }

func ear(face Call, side int) Call {
	step := canvas.Pt(float64(2*side-1), -1).Mul(earOffset * face.Size)
	return Call{face.At.Add(step), face.Size / 2, face.Level - 1, [...]string{"left ear", "right ear"}[side]}
}

// withEars returns the rectangle around a face and all that grows from it.
func withEars(face Call) canvas.Rect {
	smallest := math.Ldexp(1, -face.Level)
	reach := face.Size * (2*earOffset*(1-smallest) + faceExtent*smallest)
	return canvas.Rect{X: face.At.X - reach, Y: face.At.Y - reach, W: 2 * reach, H: reach + faceExtent*face.Size}
}

// Bounds implements [canvas.Picture].
func (f Freddy) Bounds() canvas.Rect { return withMargin(withEars(f.root())) }

// Parts returns the number of faces, 2^(depth+1) − 1.
func (f Freddy) Parts() int64 { return f.Calls() }

// Calls implements [Fractal].
func (f Freddy) Calls() int64 { return callsBelow(2, f.Depth) }

// Stack implements [Fractal].
func (f Freddy) Stack(n int64) []Call { return stackAt(f.root(), n, 2, ear) }

// Shown implements [Fractal].
func (f Freddy) Shown(d Display) Fractal { return Freddy{Recursion{f.Depth, d}} }

// Scene implements [canvas.Picture].
func (f Freddy) Scene(view canvas.View) canvas.Scene {
	scene, _ := f.Draw(view)
	return scene
}

// Draw implements [Fractal].
func (f Freddy) Draw(view canvas.View) (canvas.Scene, Detail) {
	scene, detail := canvas.Scene{View: view, Background: canvas.Backdrop}, Detail{}
	var teddy func(face Call, number int64)
	teddy = func(face Call, number int64) {
		if !f.reaches(number) || !withEars(face).Overlaps(view.Area) {
			return
		}
		if 2*face.Size < view.Pixel() {
			detail.Cut = true
			return
		}
		if depth := f.Depth - face.Level; canvas.Around(face.At, faceExtent*face.Size).Overlaps(view.Area) {
			paint := fur
			if f.ColorByDepth {
				paint = depthPaint(depth)
			}
			addFace(&scene, face.At, face.Size, paint)
			detail.Drawn, detail.Deepest = detail.Drawn+1, max(detail.Deepest, depth)
		}
		if face.Level > 0 {
			teddy(ear(face, 0), number+1)
			teddy(ear(face, 1), number+1<<face.Level)
		}
	}
	teddy(f.root(), 1)
	if f.StopAt > 0 {
		f.addSpotlight(&scene)
	}
	return scene, detail
}

// addFace draws a face without ears, and without the features that are under a pixel.
func addFace(scene *canvas.Scene, center canvas.Point, r float64, paint canvas.Paint) {
	at := func(x, y float64) canvas.Point { return center.Add(canvas.Pt(x, y).Mul(r)) }
	pixel := scene.View.Pixel()
	scene.Add(canvas.Circle{Center: center, Radius: r, Fill: paint, Stroke: canvas.Stroke{Paint: black, Width: r / 10}})
	if r < pixel {
		return
	}
	thin := canvas.Stroke{Paint: black, Width: r / 15}
	scene.Add(canvas.Circle{Center: at(0, 1.0/3), Radius: r / 2, Fill: muzzle, Stroke: thin})
	if r/3 < pixel {
		return
	}
	for _, spot := range [...]canvas.Point{at(-1.0/3, -1.0/3), at(1.0/3, -1.0/3), at(0, 0.18)} {
		scene.Add(canvas.Circle{Center: spot, Radius: r / 6, Fill: black})
	}
	if r/4 < pixel {
		return
	}
	for _, x := range [...]float64{-1.0 / 8, 1.0 / 8} {
		scene.Add(canvas.Arc{Center: at(x, 0.5), Radius: r / 8, From: 0, To: math.Pi, Stroke: thin})
	}
}

func (f Freddy) addSpotlight(scene *canvas.Scene) {
	present, pen := spotlight(scene.View)
	for depth, stack := 0, f.Stack(f.StopAt); depth < len(stack); depth++ {
		if depth == len(stack)-1 {
			pen = present
		}
		scene.Add(canvas.Circle{Center: stack[depth].At, Radius: faceExtent*stack[depth].Size + pen.Width, Stroke: pen})
	}
}
