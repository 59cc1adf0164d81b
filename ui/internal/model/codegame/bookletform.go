package codegame

// This file draws one challenge of a booklet. It is laid out like the table in the window, and in the same units.

import (
	"fmt"

	"puzzlebench/canvas"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/ui/internal/core/words"
)

// A form is a challenge with room for the player's notes.
type form struct {
	challenge     codebreaker.Challenge
	number        int   // in the booklet, from 1
	answerNumbers []int // by checker
	key           string
}

const (
	blockWidth    = 720 // of a form, and of a block of solutions
	formHeading   = 26
	formCheckers  = 380 // wide
	formNotes     = 140 // wide
	roundsOnPaper = 7
)

var gridLine = canvas.Stroke{Paint: canvas.Muted, Width: 0.6}

// Bounds implements [canvas.Picture].
func (f form) Bounds() canvas.Rect {
	rowHeight := 43.0
	if hasDouble(f.challenge.Kinds()) {
		rowHeight = 68
	}
	return canvas.Rect{W: blockWidth, H: formHeading + rowHeight*float64(len(f.challenge))}
}

// Scene implements [canvas.Picture].
func (f form) Scene(view canvas.View) canvas.Scene {
	scene := canvas.Scene{View: view}
	title := fmt.Sprintf("%d. %s", f.number, levelOf(f.challenge, f.challenge.Grade()))
	id := canvas.Text{At: canvas.Pt(formCheckers, 12), Text: f.challenge.String(), Size: 10, Align: canvas.End}
	id.Paint = canvas.Muted
	id.MaxWidth = formCheckers - 100
	scene.Add(boldFrom(canvas.Pt(2, 11), title, 16), id)

	checkers := canvas.Rect{Y: formHeading, W: formCheckers, H: f.Bounds().H - formHeading}
	log := checkers
	log.X, log.W = formCheckers+gap, blockWidth-formCheckers-formNotes-2*gap
	for i, checker := range f.challenge {
		f.addChecker(&scene, checkerPlace{rowOf(checkers, i, len(f.challenge), rowGap), checker.Kind}, i)
	}
	for round := range roundsOnPaper {
		column := columnOf(log, round, roundsOnPaper, 0)
		code := canvas.Rect{X: column.X, W: column.W, H: formHeading}
		scene.Add(canvas.Box{Rect: code, Fill: canvas.Ink.Fade(0.06), Stroke: gridLine})
		for i := range f.challenge {
			scene.Add(canvas.Box{Rect: rowOf(column, i, len(f.challenge), 0), Stroke: gridLine})
		}
	}
	f.addNotes(&scene, canvas.Rect{X: blockWidth - formNotes, Y: formHeading, W: formNotes, H: 80})
	return scene
}

// addChecker draws a checker with the number of its answer card where the window has its button.
func (f form) addChecker(scene *canvas.Scene, place checkerPlace, index int) {
	addPanel(scene, place.Rect)
	label := place.button().Center()
	scene.Add(
		boldFrom(label.Add(canvas.Pt(-16, -9)), codebreaker.Letter(index), 13),
		textFrom(label.Add(canvas.Pt(-3, -8)), "card", 9, canvas.Muted),
		boldFrom(label.Add(canvas.Pt(-16, 8)), fmt.Sprint(f.answerNumbers[index]), 14))
	addTopic(scene, place.topic(), place.kind)
	rects, textSize := place.rules()
	for i, rule := range place.kind.Rules() {
		addRule(scene, rects[i], rule.Formula, textSize, ruleStyle{})
	}
}

// addNotes draws the digits to cross out, and under them the end of the game.
func (f form) addNotes(scene *canvas.Scene, digits canvas.Rect) {
	scene.Add(textFrom(canvas.Pt(digits.X, formHeading/2), "← Each round's code", 11, canvas.Muted))
	digitGrid{digits}.addTo(scene, nil, codebreaker.Code{})
	line := func(n float64) canvas.Point { return canvas.Pt(digits.X+2, digits.Max().Y+26*n) }
	scene.Add(
		boldFrom(line(1), "The code is ________", 13),
		textFrom(line(2), "The solver: "+words.Count(len(f.challenge.Solve()), "question"), 12, canvas.Ink),
		textFrom(line(2.8), "Solution: look up "+f.key, 12, canvas.Ink))
}
