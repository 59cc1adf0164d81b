package codegame

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/codebreaker"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/library"
)

// A givenHint is one that has been counted, and is free if it is asked for again.
type givenHint struct {
	game      library.ID
	questions int
	text      string
}

// Hinting reports whether a hint is on show.
func (g *Game) Hinting() bool { return g.hint.Text != "" }

// Hint shows the next step, or takes the one that is on show.
func (g *Game) Hint() {
	if g.Hinting() {
		g.takeHint()
		return
	}
	g.findHint()
	if g.Hinting() {
		g.countHint(g.hint.Text)
	}
	g.view.Changed()
}

// countHint counts a hint, unless the same text has been given since the last question.
func (g *Game) countHint(text string) {
	given := givenHint{game: g.Entry().ID, questions: len(g.Now().Asked), text: text}
	if g.hintsGiven[given] {
		return
	}
	g.hintsGiven[given] = true
	g.UpdateEntry(func(e *library.Entry) {
		e.Visible = true
		e.Grade = new(g.grade)
		e.Hints++
	})
}

// findHint works out the next hint. That takes a few milliseconds at most, so it is not done in the background. All
// the plain crossing-out is one hint, except in the guided game, which teaches it step by step.
func (g *Game) findHint() {
	s := g.Now()
	if s.Over() {
		return
	}
	kinds, answers := s.Challenge.Kinds(), s.Answers() // these fit each other, so the solver returns no error
	if !s.Guided {
		steps, _ := codebreaker.PlainSteps(kinds, answers, s.Notes)
		if len(steps) > 1 {
			g.steps = steps
			g.hint = allAtOnce(steps)
			return
		}
	}
	g.hint, _ = codebreaker.Suggest(kinds, answers, s.Notes)
}

// allAtOnce joins hints that cross things out.
func allAtOnce(steps []codebreaker.Hint) codebreaker.Hint {
	var all codebreaker.Notes
	for _, step := range steps {
		all.Rules = append(all.Rules, step.Cross.Rules...)
		all.Digits = append(all.Digits, step.Cross.Digits...)
	}
	var counts []string
	if len(all.Rules) > 0 {
		counts = append(counts, words.Count(len(all.Rules), "rule"))
	}
	if len(all.Digits) > 0 {
		counts = append(counts, words.Count(len(all.Digits), "digit"))
	}
	const format = "You can cross out %s. Point at one to see why."
	return codebreaker.Hint{Text: fmt.Sprintf(format, strings.Join(counts, " and ")), Cross: all}
}

// reasonFor returns why the hint on show crosses out a rule or a digit, if the hint has several steps, or else "".
func (g *Game) reasonFor(target Target) string {
	for _, step := range g.steps {
		if target.Action == MarkRule && slices.Contains(step.Cross.Rules, target.Rule) ||
			target.Action == MarkDigit && slices.Contains(step.Cross.Digits, target.Digit) {
			return step.Text
		}
	}
	return ""
}

// takeHint does what the hint on show says.
func (g *Game) takeHint() {
	switch hint := g.hint; {
	case hint.Ask != nil:
		g.settings.Code = hint.Ask.Code
		g.Ask(hint.Ask.Checker)
	case hint.Name != nil:
		g.Name(*hint.Name)
	case g.Hinting():
		g.do(Move{Cross: hint.Cross, Restore: hint.Restore})
	}
}

// CloseHint takes the hint away, unless the game is guided.
func (g *Game) CloseHint() { g.StateChanged() }

// Advice returns the hint on show, and the label of the button that takes it. If the hint has several steps, it
// explains the one that pointedAt belongs to.
func (g *Game) Advice(pointedAt Target) (message words.Message, action string) {
	var headline, how string
	text := g.hint.Text
	switch hint := g.hint; {
	case hint.Ask != nil:
		headline = "A question worth asking"
		action = "Ask for me"
		how = fmt.Sprintf("Click Ask %s, and watch the hole.", codebreaker.Letter(hint.Ask.Checker))
		if hint.Ask.Code != g.Code() {
			how = fmt.Sprintf("First dial %v: type it, or click the arrows.", hint.Ask.Code)
		}
		if g.Now().Guided && len(g.Now().Asked) == 0 {
			// The solver's count would mean nothing yet.
			const format = "Try %v. A tick will say that it meets the secret rule, not that a digit is right."
			text = fmt.Sprintf(format, hint.Ask.Code)
		}
	case hint.Name != nil:
		headline = "You know the code"
		action = "Name it"
		how = "Name the code to end the game."
	case hint.Restore.Len() > 0:
		headline = "Not so fast"
		action = "Bring it back"
		how = "Click it until it has no mark."
	default:
		headline = "This follows"
		action = "Cross it out"
		how = "Click what is framed to cross it out."
	}
	if g.steps != nil {
		action = "Cross all out"
		text = cmp.Or(g.reasonFor(pointedAt), text)
	}
	message = words.Message{Tone: words.Notice, Headline: headline, Detail: text}
	if g.Now().Guided {
		message.Detail += "\n" + how
	}
	return message, action
}
