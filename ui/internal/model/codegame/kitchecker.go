package codegame

import (
	"fmt"

	"puzzlebench/canvas"
	"puzzlebench/solvers/codebreaker"
)

// A kitChecker is the picture of one kind of checker on a card of its own, under its number. Each rule is given as
// a formula and in words.
type kitChecker struct{ kind codebreaker.Kind }

// Bounds implements [canvas.Picture].
func (kitChecker) Bounds() canvas.Rect { return canvas.Rect{W: 202, H: 166} }

// Scene implements [canvas.Picture].
func (c kitChecker) Scene(view canvas.View) canvas.Scene {
	const headerHeight = 32
	scene := canvas.Scene{View: view}
	card := c.Bounds()
	addPanel(&scene, card)

	disc := canvas.Pt(17, headerHeight/2)
	topic := textFrom(disc.Add(canvas.Pt(16, 0)), c.kind.Topic(), 12.5, canvas.Ink)
	topic.Bold = true
	line := canvas.Stroke{Paint: canvas.Faint, Width: 1}
	scene.Add(
		canvas.Circle{Center: disc, Radius: 11, Fill: canvas.Ink},
		canvas.Text{At: disc, Text: fmt.Sprint(int(c.kind)), Size: 13, Bold: true, Paint: canvas.Paper},
		topic,
		canvas.Rule{From: canvas.Pt(0, headerHeight), To: canvas.Pt(card.W, headerHeight), Stroke: line})

	body := canvas.Rect{Y: headerHeight, W: card.W, H: card.H - headerHeight}.Inset(6)
	rules := c.kind.Rules()
	for i, rule := range rules {
		addKitRule(&scene, rowOf(body, i, len(rules), 0), rule)
	}
	return scene
}

// addKitRule puts a rule's words under its formula if the row is high enough, and otherwise beside it.
func addKitRule(scene *canvas.Scene, row canvas.Rect, rule codebreaker.Rule) {
	const twoLines = 28
	formula, words := columnOf(row, 0, 3, 0), columnOf(row, 1, 3, 0).Union(columnOf(row, 2, 3, 0))
	if row.H >= twoLines {
		formula = row.Move(canvas.Pt(0, -6))
		words = row.Move(canvas.Pt(0, 8))
	}
	addFormula(scene, formula, rule.Formula, 14, 1)
	scene.Add(canvas.Text{At: words.Center(), Text: rule.Text, Size: 9.5, Paint: canvas.Muted, MaxWidth: words.W})
}
