package board

import (
	"math"
	"unicode/utf8"

	"puzzlebench/canvas"
)

// addCursor marks the keyboard's cell with brackets in its corners.
func addCursor(scene *canvas.Scene, cell canvas.Rect) {
	const (
		reach     = 0.43 // from the centre to a bracket, in sides of the cell
		armLength = 0.2
	)
	pixel := scene.View.Pixel()
	stroke := canvas.Stroke{Paint: canvas.Accent, Width: clamp(0.06, 2*pixel, 4*pixel)}
	for _, direction := range [...]canvas.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
		corner := cell.Center().Add(direction.Mul(reach * cell.W))
		arms := direction.Mul(armLength)
		scene.Add(
			canvas.Rule{From: corner, To: corner.Sub(canvas.Pt(arms.X, 0)), Stroke: stroke},
			canvas.Rule{From: corner, To: corner.Sub(canvas.Pt(0, arms.Y)), Stroke: stroke},
		)
	}
}

// addCross draws an × that fits a square of the given half-side.
func addCross(scene *canvas.Scene, center canvas.Point, half float64, stroke canvas.Stroke) {
	for _, arm := range [...]canvas.Point{{X: half, Y: half}, {X: half, Y: -half}} {
		scene.Add(line(stroke, center.Sub(arm), center.Add(arm)))
	}
}

// addTick draws a check mark that fits a square of the given half-side.
func addTick(scene *canvas.Scene, center canvas.Point, half float64, stroke canvas.Stroke) {
	at := func(x, y float64) canvas.Point { return center.Add(canvas.Pt(x, y).Mul(half)) }
	scene.Add(line(stroke, at(-1, 0.1), at(-0.3, 0.8), at(1, -0.7)))
}

// addCornerCross draws an × on a red disc, on the top-right corner of an area.
func addCornerCross(scene *canvas.Scene, area canvas.Rect) {
	corner := canvas.Pt(area.Max().X, area.Y)
	scene.Add(canvas.Circle{Center: corner, Radius: 0.14, Fill: canvas.Bad})
	addCross(scene, corner, 0.055, pen(scene.View, canvas.Paper, 0.035))
}

// addTag draws words on a coloured pill, which is legible at any zoom and stays within the view.
func addTag(scene *canvas.Scene, center canvas.Point, text string, fill canvas.Paint) {
	const (
		minTextPixels = 13

		// In ems.
		charWidth  = 0.56 // on average
		endsWidth  = 1.2
		pillHeight = 1.7
	)
	area := scene.View.Area
	size := max(minTextPixels*scene.View.Pixel(), min(area.W, area.H)/50)
	width := size * (charWidth*float64(utf8.RuneCountInString(text)) + endsWidth)
	height := size * pillHeight

	center.X = clamp(center.X, area.X+width/2, area.Max().X-width/2)
	center.Y = clamp(center.Y, area.Y+height/2, area.Max().Y-height/2)
	pill := canvas.Rect{X: center.X - width/2, Y: center.Y - height/2, W: width, H: height}
	scene.Add(
		canvas.Box{Rect: pill, Radius: height / 2, Fill: fill},
		canvas.Text{At: center, Text: text, Size: size, Bold: true, Paint: canvas.Paper, MaxWidth: width - size},
	)
}

func line(stroke canvas.Stroke, points ...canvas.Point) canvas.Line {
	return canvas.Line{Points: points, Stroke: stroke}
}

func polygon(fill canvas.Paint, points ...canvas.Point) canvas.Polygon {
	return canvas.Polygon{Points: points, Fill: fill}
}

// perpendicular returns a step turned clockwise by a right angle.
func perpendicular(step canvas.Point) canvas.Point { return canvas.Pt(-step.Y, step.X) }

// unitStep returns the step of length 1 at an angle in radians, clockwise from three o'clock.
func unitStep(angle float64) canvas.Point {
	sin, cos := math.Sincos(angle)
	return canvas.Pt(cos, sin)
}
