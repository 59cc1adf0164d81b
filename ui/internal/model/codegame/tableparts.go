package codegame

// This file draws the small things that several of the game's pictures have.

import (
	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/codebreaker"
)

// addCaption writes a text some lines above a rectangle.
func addCaption(scene *canvas.Scene, rect canvas.Rect, linesAbove int, text string) {
	at := canvas.Pt(rect.X+2, rect.Y-1-(float64(linesAbove)-0.5)*captionHeight)
	caption := textFrom(at, text, captionSize, canvas.Muted)
	caption.MaxWidth = rect.W - 2
	scene.Add(caption)
}

func addPanel(scene *canvas.Scene, rect canvas.Rect) {
	scene.Add(canvas.Box{Rect: rect, Radius: 7, Fill: canvas.Paper, Stroke: canvas.Stroke{Paint: canvas.Faint, Width: 1}})
}

func addCursor(scene *canvas.Scene, rect canvas.Rect) {
	scene.Add(canvas.Box{Rect: rect.Inset(-2), Radius: 7, Stroke: canvas.Stroke{Paint: canvas.Accent, Width: 2}})
}

// addTile draws one digit of a code on its colour, beside its mark.
func addTile(scene *canvas.Scene, rect canvas.Rect, color codebreaker.Color, digit string) {
	size := 0.68 * rect.H
	center := rect.Center()
	scene.Add(
		canvas.Box{Rect: rect, Radius: 7, Fill: board.DigitPaint(int(color))},
		board.DigitMark(int(color), center.Sub(canvas.Pt(0.38*size, 0)), 0.45*size, white),
		canvas.Text{At: center.Add(canvas.Pt(0.32*size, 0)), Text: digit, Size: size, Bold: true, Paint: white})
}

func answerPaint(passed bool) canvas.Paint {
	if passed {
		return canvas.Good
	}
	return canvas.Bad
}

// addAnswer draws a tick or a cross that fits a circle of the given radius.
func addAnswer(scene *canvas.Scene, center canvas.Point, radius float64, passed bool, paint canvas.Paint) {
	stroke := canvas.Stroke{Paint: paint, Width: 0.24 * radius}
	at := func(x, y float64) canvas.Point { return center.Add(canvas.Pt(x, y).Mul(radius)) }
	if passed {
		scene.Add(canvas.Line{Points: []canvas.Point{at(-0.5, 0.05), at(-0.15, 0.4), at(0.5, -0.4)}, Stroke: stroke})
		return
	}
	scene.Add(
		canvas.Line{Points: []canvas.Point{at(-0.4, -0.4), at(0.4, 0.4)}, Stroke: stroke},
		canvas.Line{Points: []canvas.Point{at(-0.4, 0.4), at(0.4, -0.4)}, Stroke: stroke})
}

func addAnswerDisc(scene *canvas.Scene, center canvas.Point, radius float64, passed bool) {
	scene.Add(canvas.Circle{Center: center, Radius: radius, Fill: answerPaint(passed)})
	addAnswer(scene, center, radius, passed, canvas.Paper)
}

// addStrike crosses a rectangle out. The stroke slants, so that it cannot be read as part of a formula.
func addStrike(scene *canvas.Scene, rect canvas.Rect) {
	points := []canvas.Point{canvas.Pt(rect.X, rect.Max().Y), canvas.Pt(rect.Max().X, rect.Y)}
	scene.Add(canvas.Line{Points: points, Stroke: canvas.Stroke{Paint: canvas.Muted, Width: 1.3}})
}
