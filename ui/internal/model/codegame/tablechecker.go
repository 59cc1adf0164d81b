package codegame

import (
	"fmt"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/solvers/codebreaker"
)

// A ruleStyle is how one rule of a checker is drawn.
type ruleStyle struct {
	met     bool // the dialled code meets the rule
	crossed bool
	secret  bool // the rule is the secret one, and the game is over
}

func (t Table) addCheckers(scene *canvas.Scene) {
	legend := fmt.Sprintf("Each checker tests one of its rules. A filled dot is a rule that %v meets.", t.Code)
	if t.Secrets != nil {
		legend = "The rule that each checker tested is framed."
	}
	addHeading(scene, checkersLeft, 0, legend)

	button := canvas.Accent
	if t.Secrets == nil && codebreaker.QuestionsLeft(t.Answers, t.Code) == 0 {
		button = canvas.Muted.Fade(0.45)
	}
	for i, rect := range checkerRects(t.Kinds) {
		ask := askRect(rect)
		addChecker(scene, rect, codebreaker.Letter(i), t.Kinds[i].Topic(), ask.X)
		scene.Add(
			canvas.Box{Rect: ask, Radius: 5, Fill: button},
			canvas.Text{At: ask.Center(), Text: "Ask", Size: textSize, Bold: true, Paint: canvas.Paper})
		for j, rule := range t.Kinds[i].Rules() {
			addRule(scene, ruleRect(rect, j), rule, ruleStyle{
				met:     rule.MetBy(t.Code),
				crossed: slices.Contains(t.Notes.Rules, codebreaker.RuleIndex{Checker: i, Rule: j}),
				secret:  t.Secrets != nil && t.Secrets[i].Secret == j,
			})
		}
	}
}

// addChecker draws a checker's card and its header, whose text stops short of right.
func addChecker(scene *canvas.Scene, rect canvas.Rect, name, topic string, right float64) {
	addPanel(scene, rect)
	disc := canvas.Pt(rect.X+17, rect.Y+headerHeight/2)
	title := canvas.Text{At: disc.Add(canvas.Pt(16, 0)), Text: topic, Size: 12.5, Bold: true, Paint: canvas.Ink}
	title.Align = canvas.Start
	title.MaxWidth = right - title.At.X - 4
	underHeader := canvas.Pt(rect.X, rect.Y+headerHeight)
	scene.Add(
		canvas.Circle{Center: disc, Radius: 11, Fill: canvas.Ink},
		canvas.Text{At: disc, Text: name, Size: textSize, Bold: true, Paint: canvas.Paper},
		title,
		canvas.Rule{
			From: underHeader, To: underHeader.Add(canvas.Pt(rect.W, 0)), Stroke: canvas.Stroke{Paint: canvas.Faint, Width: 1},
		})
}

func addRule(scene *canvas.Scene, rect canvas.Rect, rule codebreaker.Rule, style ruleStyle) {
	middle := canvas.Pt(rect.X, rect.Center().Y)
	ink := canvas.Ink
	if style.crossed && !style.secret {
		ink = canvas.Muted.Fade(0.7)
	}
	if style.secret {
		frame := canvas.Stroke{Paint: canvas.Good, Width: 1.5}
		scene.Add(canvas.Box{Rect: rect, Radius: 5, Fill: canvas.Good.Fade(0.15), Stroke: frame})
	}

	dot := canvas.Circle{Center: middle.Add(canvas.Pt(10, 0)), Radius: 3.5, Stroke: canvas.Stroke{Paint: ink, Width: 1}}
	if style.met {
		dot.Fill = ink
	}
	text := canvas.Text{At: middle.Add(canvas.Pt(20, 0)), Text: rule.Text, Size: textSize, Align: canvas.Start, Paint: ink}
	text.MaxWidth = rect.W - 23
	scene.Add(dot, text)
	if style.crossed {
		strike := canvas.Stroke{Paint: canvas.Muted, Width: 1.2}
		scene.Add(canvas.Rule{From: middle.Add(canvas.Pt(18, 0)), To: middle.Add(canvas.Pt(rect.W-4, 0)), Stroke: strike})
	}
}

// A Checker is the picture of one kind of checker by itself, under its number. All such pictures have one size.
type Checker struct{ Kind codebreaker.Kind }

// Bounds implements [canvas.Picture].
func (Checker) Bounds() canvas.Rect {
	return canvas.Rect{W: checkerWidth, H: headerHeight + codebreaker.MaxRules*ruleHeight + 8}
}

// Scene implements [canvas.Picture].
func (c Checker) Scene(view canvas.View) canvas.Scene {
	scene := canvas.Scene{View: view}
	rect := c.Bounds()
	addChecker(&scene, rect, fmt.Sprint(int(c.Kind)), c.Kind.Topic(), rect.Max().X)
	for i, rule := range c.Kind.Rules() {
		addRule(&scene, ruleRect(rect, i), rule, ruleStyle{})
	}
	return scene
}
