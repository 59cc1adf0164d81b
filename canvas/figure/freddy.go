package figure

// Freddy is drawn by recursion: a face, then each ear as a smaller Freddy. A call returns at once if
// all that it would draw is out of view or smaller than a pixel, so a frame costs about the same at
// any depth and zoom.

import (
	"math"

	"puzzlebench/canvas"
)

// Freddy is the teddy bear whose ears are whole Freddies of half the size. Depth 0 is a lone face.
type Freddy struct{ Recursion }

// faceRadius is the radius of the largest face, in the scene's units.
const faceRadius = 100

// Lengths in radii of a face.
const (
	earOffset  = 1.5 * math.Sqrt2 / 2 // across and up, so that an ear touches at 45°
	faceExtent = 1.05                 // from the centre to the outside of the outline
)

// The branches of a call, in the order in which they are drawn.
const (
	leftEar = iota
	rightEar
	earCount
)

var (
	furPaint    = canvas.RGB(0xA52A2A)
	muzzlePaint = canvas.RGB(0xD2B48C)
	black       = canvas.RGB(0x000000)
)

// Draw implements [Fractal].
func (f Freddy) Draw(view canvas.View) (canvas.Scene, Detail) {
	d := freddyDrawing{
		Recursion: f.Recursion,
		stop:      f.stop(earCount),
		scene:     canvas.Scene{View: view, Background: canvas.Backdrop},
	}
	d.addFreddy(f.root(), d.stop.first())

	if f.StopAt > 0 {
		for call, stroke := range highlights(f.Stack(f.StopAt), view) {
			radius := faceExtent*call.Size + stroke.Width
			d.scene.Add(canvas.Circle{Center: call.At, Radius: radius, Stroke: stroke})
		}
	}
	return d.scene, d.detail
}

// A freddyDrawing is the state of one [Freddy.Draw].
type freddyDrawing struct {
	Recursion
	stop   stop
	scene  canvas.Scene
	detail Detail
}

// addFreddy draws a face and its ears, to some extent.
func (d *freddyDrawing) addFreddy(face Call, drawn extent) {
	view := d.scene.View
	if drawn == notDrawn || !boundsWithEars(face).Overlaps(view.Area) {
		return
	}
	if pixelsAcross := 2 * face.Size * view.Scale; pixelsAcross < 1 {
		d.detail.Cut = true
		return
	}

	depth := d.levels() - face.Level
	if canvas.Around(face.At, faceExtent*face.Size).Overlaps(view.Area) {
		paint := furPaint
		if d.ColorByDepth {
			paint = depthPaint(depth)
		}
		addFace(&d.scene, face.At, face.Size, paint)
		d.detail.Drawn++
		d.detail.Deepest = max(d.detail.Deepest, depth)
	}

	if face.Level > 0 {
		d.addFreddy(ear(face, leftEar), d.stop.callee(drawn, depth, leftEar))
		d.addFreddy(ear(face, rightEar), d.stop.callee(drawn, depth, rightEar))
	}
}

// addFace draws a face of radius r without ears. It leaves out the features that are under a pixel.
func addFace(scene *canvas.Scene, center canvas.Point, r float64, fur canvas.Paint) {
	at := func(x, y float64) canvas.Point { return center.Add(canvas.Pt(x, y).Mul(r)) }
	pixel := scene.View.Pixel()
	thick := canvas.Stroke{Paint: canvas.Ink, Width: r / 10} // black would vanish in the dark theme
	thin := canvas.Stroke{Paint: black, Width: r / 15}

	scene.Add(canvas.Circle{Center: center, Radius: r, Fill: fur, Stroke: thick})

	muzzle := canvas.Circle{Center: at(0, 1.0/3), Radius: r / 2, Fill: muzzlePaint, Stroke: thin}
	if 2*muzzle.Radius < pixel {
		return
	}
	scene.Add(muzzle)

	eyeRadius := r / 6 // and the nose's
	if 2*eyeRadius < pixel {
		return
	}
	scene.Add(
		canvas.Circle{Center: at(-1.0/3, -1.0/3), Radius: eyeRadius, Fill: black},
		canvas.Circle{Center: at(1.0/3, -1.0/3), Radius: eyeRadius, Fill: black},
		canvas.Circle{Center: at(0, 0.18), Radius: eyeRadius, Fill: black},
	)

	lipRadius := r / 8
	if 2*lipRadius < pixel {
		return
	}
	scene.Add(
		canvas.Arc{Center: at(-1.0/8, 0.5), Radius: lipRadius, From: 0, To: math.Pi, Stroke: thin},
		canvas.Arc{Center: at(1.0/8, 0.5), Radius: lipRadius, From: 0, To: math.Pi, Stroke: thin},
	)
}

func (f Freddy) root() Call { return Call{Size: faceRadius, Level: f.levels(), Role: "Freddy"} }

// ear returns the call that draws the left or the right ear of a face.
func ear(face Call, branch int) Call {
	direction := canvas.Pt(-1, -1)
	role := "left ear"
	if branch == rightEar {
		direction = canvas.Pt(1, -1)
		role = "right ear"
	}
	center := face.At.Add(direction.Mul(earOffset * face.Size))
	return Call{At: center, Size: face.Size / 2, Level: face.Level - 1, Role: role}
}

// boundsWithEars returns the rectangle around a face and all that grows from it.
func boundsWithEars(face Call) canvas.Rect {
	// Each ear is offset by half as much as the one before, so the offsets are a geometric series.
	smallest := math.Ldexp(1, -face.Level) // the last ear's radius, in radii of this face
	offsets := 2 * earOffset * (1 - smallest)
	reach := face.Size * (offsets + faceExtent*smallest)
	return canvas.Rect{X: face.At.X - reach, Y: face.At.Y - reach, W: 2 * reach, H: reach + faceExtent*face.Size}
}

// Bounds implements [canvas.Picture].
func (f Freddy) Bounds() canvas.Rect { return withMargin(boundsWithEars(f.root())) }

// Scene implements [canvas.Picture].
func (f Freddy) Scene(view canvas.View) canvas.Scene {
	scene, _ := f.Draw(view)
	return scene
}

// Parts returns the number of faces, 2^(depth+1) − 1.
func (f Freddy) Parts() int64 { return f.Calls() }

// Calls implements [Fractal].
func (f Freddy) Calls() int64 { return countCalls(earCount, f.levels()) }

// Stack implements [Fractal].
func (f Freddy) Stack(n int64) []Call { return f.routeTo(n, earCount).stack(f.root(), ear) }

// Shown implements [Fractal].
func (f Freddy) Shown(d Display) Fractal {
	f.Display = d
	return f
}
