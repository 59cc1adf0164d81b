package codegame

// This file draws the marks that stand for the three digits, alone and in the formulas of rules.

import (
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/codebreaker"
)

// In a formula a mark is this wide, and takes this much room, in ems.
const (
	markWidth = 0.82
	markRoom  = 0.96
)

func markOf(color codebreaker.Color, center canvas.Point, width float64) canvas.Polygon {
	return board.DigitMark(int(color), center, width, board.DigitPaint(int(color)))
}

// cutMark splits a formula round its first mark. If there is none, before is the whole formula.
func cutMark(formula string) (before string, color codebreaker.Color, after string, found bool) {
	before = formula
	for c := range codebreaker.Color(codebreaker.Digits) {
		if head, tail, has := strings.Cut(formula, c.Symbol()); has && len(head) < len(before) {
			before, color, after, found = head, c, tail, true
		}
	}
	return before, color, after, found
}

// setFormula returns the shapes of a formula that starts at the origin, and its width. Its marks and words are
// faded to the given opacity.
func setFormula(formula string, size, opacity float64) (shapes []canvas.Shape, width float64) {
	for formula != "" {
		before, color, after, found := cutMark(formula)
		// The spaces at either end are measured but not drawn, because SVG would drop them.
		indent := canvas.Text{Text: strings.TrimSuffix(before, strings.TrimLeft(before, " ")), Size: size}
		if words := strings.TrimSpace(before); words != "" {
			at := canvas.Pt(width+board.TextWidth(indent), 0)
			shapes = append(shapes, textFrom(at, words, size, canvas.Ink.Fade(opacity)))
		}
		width += board.TextWidth(canvas.Text{Text: before, Size: size})
		if found {
			mark := markOf(color, canvas.Pt(width+markRoom*size/2, 0), markWidth*size)
			mark.Fill = mark.Fill.Fade(opacity)
			shapes = append(shapes, mark)
			width += markRoom * size
		}
		formula = after
	}
	return shapes, width
}

func formulaWidth(formula string, size float64) float64 {
	_, width := setFormula(formula, size, 1)
	return width
}

// addFormula draws a formula in the middle of rect, smaller than size if it would not fit.
func addFormula(scene *canvas.Scene, rect canvas.Rect, formula string, size, opacity float64) {
	size = min(size, rect.W/formulaWidth(formula, 1))
	shapes, width := setFormula(formula, size, opacity)
	scene.Add(canvas.Group{Offset: rect.Center().Sub(canvas.Pt(width/2, 0)), Shapes: shapes})
}

// textFrom returns a text that starts at a point.
func textFrom(at canvas.Point, text string, size float64, paint canvas.Paint) canvas.Text {
	return canvas.Text{At: at, Text: text, Size: size, Align: canvas.Start, Paint: paint}
}
