package codegame

// This file draws the checkers on the table.

import (
	"fmt"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/codebreaker"
)

// A ruleStyle is how one rule of a checker is drawn.
type ruleStyle struct {
	met     bool // the dialled code meets the rule
	crossed bool
	circled bool
	secret  bool // the rule is the secret one, and the game is over
}

func (t Table) addCheckers(scene *canvas.Scene, l layout) {
	legend := fmt.Sprintf("Underlined: true of %v. Click a rule to cross out or circle it.", t.Code)
	if t.Secrets != nil {
		legend = fmt.Sprintf("Ticked: the rule that was tested. Underlined: true of %v.", t.Code)
	}
	addCaption(scene, l.checkers, 1, legend)
	if l.wide {
		addCaption(scene, l.checkers, 2, "Each checker secretly tests just one of its rules.")
	}
	for i := range t.Kinds {
		t.addChecker(scene, l.checker(i), i)
	}
}

func (t Table) addChecker(scene *canvas.Scene, place checkerPlace, index int) {
	addPanel(scene, place.Rect)
	addAskButton(scene, place.button(), codebreaker.Letter(index), t.mayAsk(index))
	heading := place.topic()
	if t.Asked != nil && t.Asked.Checker == index {
		heading.W -= addVerdict(scene, place, *t.Asked)
	}
	addTopic(scene, heading, place.kind)

	rects, textSize := place.rules()
	for i, rule := range place.kind.Rules() {
		ruleIndex := codebreaker.RuleIndex{Checker: index, Rule: i}
		addRule(scene, rects[i], rule.Formula, textSize, ruleStyle{
			met:     rule.MetBy(t.Code),
			crossed: slices.Contains(t.Notes.Rules, ruleIndex),
			circled: slices.Contains(t.Circled, ruleIndex),
			secret:  t.Secrets != nil && t.Secrets[index].Secret == i,
		})
	}
}

func addTopic(scene *canvas.Scene, heading canvas.Rect, kind codebreaker.Kind) {
	if heading.H > 0 {
		topic := boldFrom(canvas.Pt(heading.X+2, heading.Center().Y-1), kind.Topic(), 12.5)
		topic.MaxWidth = heading.W - 4
		scene.Add(topic)
	}
}

// mayAsk reports whether a checker would answer about the dialled code.
func (t Table) mayAsk(checker int) bool {
	isKnown := func(a codebreaker.Answer) bool { return a.Checker == checker && a.Code == t.Code }
	return t.Secrets != nil || codebreaker.QuestionsLeft(t.Answers, t.Code) > 0 || slices.ContainsFunc(t.Answers, isKnown)
}

func addAskButton(scene *canvas.Scene, rect canvas.Rect, letter string, enabled bool) {
	fill, ink := canvas.Accent, canvas.Paper
	if !enabled {
		fill, ink = canvas.Faint, canvas.Muted
	}
	size := min(0.48*rect.H, 20)
	center := rect.Center()
	scene.Add(
		canvas.Box{Rect: rect, Radius: 5, Fill: fill},
		canvas.Text{At: center.Sub(canvas.Pt(0, 0.5*size)), Text: "Ask", Size: captionSize, Paint: ink},
		canvas.Text{At: center.Add(canvas.Pt(0, 0.4*size)), Text: letter, Size: size, Bold: true, Paint: ink})
}

// addVerdict frames the checker that has just answered, and writes its answer beside its topic if that is shown.
// It returns the width of the answer.
func addVerdict(scene *canvas.Scene, place checkerPlace, answer codebreaker.Answer) float64 {
	const radius = 8
	paint := answerPaint(answer.Passed)
	heading := place.topic()
	scene.Add(canvas.Box{Rect: place.Rect, Radius: 7, Stroke: canvas.Stroke{Paint: paint, Width: 2}})
	if heading.H == 0 {
		return 0
	}
	sign := canvas.Pt(heading.Max().X-radius, heading.Center().Y-1)
	verb := "fails"
	if answer.Passed {
		verb = "passes"
	}
	text := textFrom(sign.Sub(canvas.Pt(radius, 0)), fmt.Sprintf("%v %s", answer.Code, verb), 12.5, paint)
	text.Bold = true
	text.Align = canvas.End
	scene.Add(text)
	addAnswer(scene, sign, radius, answer.Passed, paint)
	return board.TextWidth(text) + 3*radius
}

func addRule(scene *canvas.Scene, rect canvas.Rect, formula string, textSize float64, style ruleStyle) {
	chip := canvas.Box{Rect: rect, Radius: 5, Fill: canvas.Ink.Fade(0.06)}
	opacity := 1.0
	switch {
	case style.secret:
		chip.Fill = canvas.Good.Fade(0.2)
	case style.crossed:
		chip.Fill = canvas.Paint{}
		opacity = 0.45
	}
	if style.circled {
		chip.Radius = rect.H / 2
	}
	scene.Add(chip)
	addFormula(scene, rect, formula, textSize, opacity)

	if style.met {
		// The line keeps clear of the formula, where it would turn < into ≤.
		line := canvas.Rect{X: rect.X + 0.15*rect.W, Y: rect.Max().Y - 3, W: 0.7 * rect.W, H: 3}
		if style.circled {
			line.Y -= 2
		}
		scene.Add(canvas.Box{Rect: line, Radius: 1.5, Fill: canvas.Accent.Fade(opacity)})
	}
	if style.crossed {
		addStrike(scene, rect.Inset(3))
	}
	if style.circled {
		scene.Add(canvas.Box{Rect: rect, Radius: rect.H / 2, Stroke: canvas.Stroke{Paint: canvas.Ink, Width: 2}})
	}
	if style.secret {
		addAnswerDisc(scene, canvas.Pt(rect.Max().X-4, rect.Y+3), 6, true)
	}
}
