package codegame

import (
	"fmt"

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
	given := givenHint{game: g.Entry().ID, questions: len(g.Now().Asked), text: g.hint.Text}
	if g.Hinting() && !g.hintsGiven[given] {
		g.hintsGiven[given] = true
		g.UpdateEntry(func(e *library.Entry) {
			e.Visible = true
			e.Grade = new(g.grade)
			e.Hints++
		})
	}
	g.view.Changed()
}

// findHint works out the next hint. That takes a few milliseconds at most, so it is not done in the background.
func (g *Game) findHint() {
	if s := g.Now(); !s.Over() {
		g.hint, _ = codebreaker.Suggest(s.Challenge.Kinds(), s.Answers(), s.Notes) // the challenge fits its own answers
	}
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

// Advice returns the hint on show, and the label of the button that takes it.
func (g *Game) Advice() (message words.Message, action string) {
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
	message = words.Message{Tone: words.Notice, Headline: headline, Detail: text}
	if g.Now().Guided {
		message.Detail += "\n" + how
	}
	return message, action
}
