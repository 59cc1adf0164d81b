package codegame

// This file puts how things stand into words.

import (
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
)

// Summary returns what the panel's badge says.
func (g *Game) Summary() words.Message {
	s := g.Now()
	switch {
	case s.wonByLuck():
		return words.Message{Tone: words.Notice, Headline: "Guessed after " + g.questions(), Detail: g.score()}
	case s.Won():
		return words.Message{Tone: words.Good, Headline: "Deduced in " + g.questions(), Detail: g.score()}
	case s.Over():
		return words.Message{Tone: words.Bad, Headline: fmt.Sprint("The code was ", s.Challenge.Code()), Detail: g.miss()}
	case s.Guided && len(s.Asked) == 0:
		const detail = "Just one code passes all four checkers, and each of them is needed."
		return words.Message{Headline: "Find the secret code", Detail: detail}
	}
	return g.round()
}

// wonByLuck reports whether the right code was named while others were still possible.
func (s State) wonByLuck() bool { return s.Won() && len(s.Possible()) > 1 }

// Title names the game.
func (g *Game) Title() string {
	s := g.Now()
	if s.Title == "" {
		return fmt.Sprintf("%s, %d checkers", levelOf(s.Challenge, g.grade), len(s.Challenge))
	}
	return fmt.Sprintf("%.40s", words.Printable(s.Title))
}

// levelOf names a challenge's grade, or else the mode with double checkers.
func levelOf(c codebreaker.Challenge, grade puzzle.Difficulty) string {
	if hasDouble(c.Kinds()) {
		return "Double"
	}
	return words.Capital(grade.String())
}

func hasDouble(kinds []codebreaker.Kind) bool {
	return slices.ContainsFunc(kinds, func(k codebreaker.Kind) bool { return len(k.Parts()) > 1 })
}

// ShareLine says how a finished game went, without giving the code away.
func (g *Game) ShareLine() string {
	outcome := "lost after"
	switch {
	case g.Now().wonByLuck():
		outcome = "guessed after"
	case g.Now().Won():
		outcome = "deduced in"
	}
	line := fmt.Sprintf("%s, %s: %s %s", Name, g.Title(), outcome, g.questions())
	if hints := g.Entry().Hints; hints > 0 {
		line += " with " + words.Count(hints, "hint")
	}
	return line
}

// FileName returns a name for a file of the game, without an extension.
func (g *Game) FileName() string { return words.FileName(Name + " " + g.Title()) }

func (g *Game) questions() string { return words.Count(len(g.Now().Asked), "question") }

// round says what may be asked about the dialled code.
func (g *Game) round() words.Message {
	answers := g.Now().Answers()
	number := len(codebreaker.Rounds(answers))
	left := codebreaker.QuestionsLeft(answers, g.Code())
	detail := fmt.Sprintf("Ask %d more about %v, or dial another code.", left, g.Code())
	switch left {
	case codebreaker.RoundLength:
		number++
		detail = fmt.Sprintf("Ask up to three checkers about %v.", g.Code())
	case 0:
		detail = "This round is over. Dial another code, or name the secret one."
	}
	return words.Message{Headline: fmt.Sprint("Round ", number), Detail: detail}
}

// score sets the player's questions against the solver's.
func (g *Game) score() string {
	s := g.Now()
	solver := len(s.Challenge.Solve())
	sentences := []string{fmt.Sprintf("The code is %v.", s.Challenge.Code()), fmt.Sprintf("The solver takes %d.", solver)}
	switch left := len(s.Possible()); {
	case left > 1:
		sentences = append(sentences, fmt.Sprintf("You were lucky: %d codes were still possible.", left))
	case len(s.Asked) < solver:
		sentences = append(sentences, "You beat it.")
	case len(s.Asked) == solver:
		sentences = append(sentences, "You matched it.")
	}
	if hints := g.Entry().Hints; hints > 0 {
		sentences = append(sentences, "You took "+words.Count(hints, "hint")+".")
	}
	return strings.Join(sentences, " ")
}

// miss says why the code that was named is wrong.
func (g *Game) miss() string {
	s := g.Now()
	fails := func(checker codebreaker.Checker) bool { return !checker.Rule().MetBy(*s.Named) }
	index := slices.IndexFunc(s.Challenge, fails) // there is one, since only the secret code passes them all
	return fmt.Sprintf("You named %v, which fails checker %s: “%s”.",
		*s.Named, codebreaker.Letter(index), s.Challenge[index].Rule().Text)
}

// Status returns the status line. If pointedAt is a rule, it gives that rule in words.
func (g *Game) Status(pointedAt Target) words.Status {
	line := words.Status{Summary: Name}
	switch {
	case pointedAt.Action == MarkRule:
		line.Text = g.describeRule(pointedAt.Rule)
	case g.asked != nil:
		format := "A cross: %v does not meet the rule that checker %s tests."
		if g.asked.Passed {
			format = "A tick: %v meets the rule that checker %s tests."
		}
		line.Text = fmt.Sprintf(format, g.asked.Code, codebreaker.Letter(g.asked.Checker))
	case g.Now().Over():
		line.Text = "The game is over, so questions are free."
	case g.Now().Title != "":
		line.Text = fmt.Sprintf("%s: %s so far.", words.Capital(g.grade.String()), g.questions())
	default:
		line.Text = g.questions() + " so far."
	}
	return line
}

func (g *Game) describeRule(index codebreaker.RuleIndex) string {
	rule := g.Now().Challenge[index.Checker].Kind.Rules()[index.Rule]
	return fmt.Sprintf("“%s” is %v of %v.", rule.Text, rule.MetBy(g.Code()), g.Code())
}
