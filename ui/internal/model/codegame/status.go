package codegame

// This file puts how things stand into words.

import (
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/codebreaker"
	"puzzlebench/ui/internal/core/words"
)

// Summary returns what the badge at the top of the panel says.
func (g *Game) Summary() words.Message {
	s := g.Now()
	switch {
	case s.Won():
		return words.Message{Tone: words.Good, Headline: "Broken in " + g.questions(), Detail: g.score()}
	case s.Over():
		return words.Message{Tone: words.Bad, Headline: fmt.Sprint("The code was ", s.Challenge.Code()), Detail: g.miss()}
	case s.Guided && len(s.Asked) == 0:
		const detail = "Just one code of three digits, 1 to 5, passes all four checkers, and each is needed. " +
			"Each secretly tests one of its rules."
		return words.Message{Headline: s.Title, Detail: detail}
	}
	return words.Message{Headline: g.name(), Detail: g.round()}
}

func (g *Game) name() string {
	s := g.Now()
	grade := words.Capital(g.grade.String())
	if s.Title == "" {
		return fmt.Sprintf("%s, %d checkers", grade, len(s.Challenge))
	}
	return fmt.Sprintf("%.40s", words.Printable(s.Title))
}

func (g *Game) questions() string { return words.Count(len(g.Now().Asked), "question") }

// round says what may be asked about the dialled code.
func (g *Game) round() string {
	answers := g.Now().Answers()
	number := len(codebreaker.Rounds(answers))
	left := codebreaker.QuestionsLeft(answers, g.Code())
	switch left {
	case codebreaker.RoundLength:
		return fmt.Sprintf("Round %d: ask up to three checkers about %v.", number+1, g.Code())
	case 0:
		return fmt.Sprintf("Round %d is over. Dial another code, or name the secret one.", number)
	}
	return fmt.Sprintf("Round %d: ask %d more about %v, or dial another code.", number, left, g.Code())
}

// score sets the player's questions against the solver's.
func (g *Game) score() string {
	s := g.Now()
	solved := s.Challenge.Solve()
	sentences := []string{
		fmt.Sprintf("The code is %v.", s.Challenge.Code()),
		fmt.Sprintf("With the same clues, the solver takes %d: %s.", len(solved), listQuestions(solved)),
	}
	switch {
	case len(s.Asked) < len(solved):
		sentences = append(sentences, "You beat it.")
	case len(s.Asked) == len(solved):
		sentences = append(sentences, "You matched it.")
	}
	if hints := g.Entry().Hints; hints > 0 {
		sentences = append(sentences, "You took "+words.Count(hints, "hint")+".")
	}
	return strings.Join(sentences, " ")
}

func listQuestions(answers []codebreaker.Answer) string {
	var questions []string
	for _, answer := range answers {
		questions = append(questions, fmt.Sprint(codebreaker.Letter(answer.Checker), " about ", answer.Code))
	}
	return strings.Join(questions, ", ")
}

// miss says why the code that was named is wrong.
func (g *Game) miss() string {
	s := g.Now()
	fails := func(checker codebreaker.Checker) bool { return !checker.Rule().MetBy(*s.Named) }
	index := slices.IndexFunc(s.Challenge, fails) // there is one, since only the secret code passes them all
	return fmt.Sprintf("You named %v, which fails checker %s: “%s”.",
		*s.Named, codebreaker.Letter(index), s.Challenge[index].Rule().Text)
}

// Status returns the status line.
func (g *Game) Status() words.Status {
	summary := g.Summary()
	line := words.Status{Tone: summary.Tone, Summary: "Codebreaker", Text: summary.Headline + "."}
	switch {
	case g.asked != nil:
		format := "A cross: %v does not meet the rule that checker %s tests."
		if g.asked.Passed {
			format = "A tick: %v meets the rule that checker %s tests."
		}
		line.Text = fmt.Sprintf(format, g.asked.Code, codebreaker.Letter(g.asked.Checker))
	case !g.Now().Over():
		line.Text = fmt.Sprintf("Codebreaker, %v: %s so far.", g.grade, g.questions())
	}
	return line
}
