package drawing

// This file draws the editor's picture: the figure, the axes of its base shape, and the handles.

import (
	"math"
	"strconv"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
)

// A handledPicture is a figure with the editor's axes and handles drawn over it.
type handledPicture struct {
	figure figure.SelfSimilar
	chosen int
	frame  canvas.Rect
}

func (e *Editor) picture() canvas.Picture {
	f := e.shown()
	f.Display = e.drawing.display()
	return handledPicture{figure: f, chosen: e.chosen, frame: e.frame}
}

func (p handledPicture) Bounds() canvas.Rect { return p.frame }

func (p handledPicture) Scene(view canvas.View) canvas.Scene {
	f := p.figure
	scene := f.Scene(view)
	pixel := view.Pixel()
	first := f.Stack(1)[0]
	scene.Add(canvas.Box{Rect: view.Area, Fill: canvas.Backdrop.Fade(0.35)}) // so that the marks stand out
	addAxes(&scene, first.Size)
	scene.Add(canvas.Polygon{Points: f.Outline(first), Stroke: canvas.Stroke{Paint: canvas.Ink, Width: 2 * pixel}})
	for offset := range f.Copies {
		i := (p.chosen + 1 + offset) % len(f.Copies) // the chosen one last, over the rest
		handlesOf(f, f.Copies[i], pixel).addTo(&scene, i, i == p.chosen)
	}
	return scene
}

// addAxes draws the axes along which a copy's right and up are measured. unit is the length of the base shape.
func addAxes(scene *canvas.Scene, unit float64) {
	const leastGap, tick, textSize = 56, 4, 12 // in pixels
	area, pixel := scene.View.Area, scene.View.Pixel()
	line := canvas.Stroke{Paint: canvas.Muted, Width: pixel}
	label := func(at canvas.Point, text string, align canvas.Align) {
		scene.Add(canvas.Text{At: at, Text: text, Size: textSize * pixel, Align: align, Paint: canvas.Ink})
	}
	scene.Add(
		canvas.Rule{From: canvas.Pt(area.X, 0), To: canvas.Pt(area.Max().X, 0), Stroke: line},
		canvas.Rule{From: canvas.Pt(0, area.Y), To: canvas.Pt(0, area.Max().Y), Stroke: line},
		canvas.Circle{Radius: tick * pixel, Fill: canvas.Ink})
	label(canvas.Pt(area.Max().X-tick*pixel, -textSize*pixel), "right", canvas.End)
	label(canvas.Pt(2*tick*pixel, area.Y+textSize*pixel), "up", canvas.Start)
	label(canvas.Pt(-2*tick*pixel, textSize*pixel), "origin", canvas.End)

	step := max(math.Exp2(math.Ceil(math.Log2(leastGap*pixel/unit))), 0.125)
	for n := step; n <= figure.MaxOffset; n += step {
		for _, n := range []float64{n, -n} {
			right, up := canvas.Pt(n*unit, 0), canvas.Pt(0, -n*unit)
			if area.Contains(right) {
				scene.Add(canvas.Rule{From: right, To: right.Add(canvas.Pt(0, tick*pixel)), Stroke: line})
				label(right.Add(canvas.Pt(0, textSize*pixel)), formatExact(n), canvas.Middle)
			}
			if area.Contains(up) {
				scene.Add(canvas.Rule{From: up, To: up.Sub(canvas.Pt(tick*pixel, 0)), Stroke: line})
				label(up.Sub(canvas.Pt(2*tick*pixel, 0)), formatExact(n), canvas.End)
			}
		}
	}
}

// handleShapes are the corners of the chosen copy's further handles, in pixels.
var handleShapes = [handleCount][]canvas.Point{
	turnHandle:    {{X: -7, Y: -7}, {X: 7, Y: -7}, {X: 7, Y: 7}, {X: -7, Y: 7}},
	stretchHandle: {{Y: -9}, {X: 9}, {Y: 9}, {X: -9}},
	shearHandle:   {{Y: -9}, {X: 9, Y: 7}, {X: -9, Y: 7}},
}

func (h handles) addTo(scene *canvas.Scene, index int, chosen bool) {
	pixel := scene.View.Pixel()
	stroke := canvas.Stroke{Paint: canvas.Ink, Width: 1.25 * pixel}
	if chosen {
		stroke = canvas.Stroke{Paint: canvas.Notice, Width: 3 * pixel}
	}
	scene.Add(canvas.Polygon{Points: h.outline, Stroke: stroke})
	if chosen {
		h.addFurther(scene, stroke)
	}
	at := h.at[moveHandle]
	scene.Add(
		canvas.Circle{Center: at, Radius: handleRadius * pixel, Fill: canvas.Paper, Stroke: stroke},
		canvas.Text{At: at, Text: strconv.Itoa(index + 1), Size: 12 * pixel, Bold: chosen, Paint: canvas.Ink})
}

// addFurther draws the chosen copy's origin, and the handles that only it has.
func (h handles) addFurther(scene *canvas.Scene, outline canvas.Stroke) {
	pixel := scene.View.Pixel()
	edge := canvas.Stroke{Paint: canvas.Ink, Width: 1.25 * pixel}
	for kind := turnHandle; kind < handleCount; kind++ {
		var corners []canvas.Point
		for _, corner := range handleShapes[kind] {
			corners = append(corners, h.at[kind].Add(corner.Mul(pixel)))
		}
		scene.Add(
			canvas.Line{Points: []canvas.Point{h.origin, h.at[kind]}, Stroke: edge},
			canvas.Polygon{Points: corners, Fill: outline.Paint, Stroke: edge})
	}
	scene.Add(canvas.Circle{Center: h.origin, Radius: 3.5 * pixel, Fill: outline.Paint, Stroke: edge})
}
