package game

// This file puts how a game stands into words.

import (
	"fmt"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
)

// A Remark is a puzzle's own sentence for the status line.
type Remark struct {
	Text string
	// Wrong is set if the sentence names a rule that is broken, rather than a fact.
	Wrong bool
}

// Summary returns what the badge at the top of the panel says. Its detail is one line, so that the
// controls under it do not move.
func (g *Game[S, M, K]) Summary() words.Message {
	verdict := g.verdict()
	grade := puzzle.Ungraded
	if g.finding != nil {
		grade = g.finding.Grade
	}

	switch {
	case g.demo != nil:
		return words.Message{Headline: g.demo.title, Detail: g.Frame().Counter}
	case g.InCourse():
		return words.Message{Headline: g.lessonName(), Detail: g.Now().Progress()}
	case g.Editing() && grade == puzzle.Ungraded:
		verdict.Detail = "Difficulty: not graded"
		return verdict
	case g.Editing():
		verdict.Detail = fmt.Sprintf("Difficulty: %v", grade)
		return verdict
	case g.won && g.Entry().Revealed:
		return words.Message{Headline: "Answer shown", Detail: "This does not count as a win"}
	case g.won:
		return words.Message{Tone: words.Good, Headline: "Solved", Detail: g.Victory().Brief}
	}

	headline := verdict.Headline
	if grade != puzzle.Ungraded {
		headline = words.Capital(grade.String())
	}
	return words.Message{Headline: headline + "  ·  " + words.Clock(g.Seconds()), Detail: g.Now().Progress()}
}

func (g *Game[S, M, K]) verdict() words.Message {
	if g.finding == nil {
		return words.Message{Headline: "Checking…"}
	}
	if g.finding.IsBlank {
		return words.Message{Headline: "No clues yet"}
	}
	switch g.finding.Verdict {
	case puzzle.None:
		return words.Message{Tone: words.Bad, Headline: "No solution"}
	case puzzle.Unique:
		return words.Message{Tone: words.Good, Headline: "One solution"}
	case puzzle.Multiple:
		return words.Message{Tone: words.Notice, Headline: "Several solutions"}
	}
	return words.Message{Headline: "Not known"}
}

// A Victory says how a puzzle was solved.
type Victory struct {
	Full  string // such as "Solved in 1:15 with no hints"
	Brief string // the same, to stand under the headline "Solved"
}

// Victory describes a game that has been won.
func (g *Game[S, M, K]) Victory() Victory {
	s := g.Entry().Score
	switch {
	case g.InCourse():
		return Victory{Full: "Well done"}
	case s.Revealed:
		return Victory{Full: "The answer was shown"}
	case !s.Started:
		return Victory{Full: "It was solved already", Brief: "It was solved already"}
	}
	hints := "no hints"
	if s.Hints > 0 {
		hints = words.Count(s.Hints, "hint")
	}
	brief := fmt.Sprintf("in %s with %s", words.Clock(s.Seconds), hints)
	return Victory{Full: "Solved " + brief, Brief: brief}
}

// Status returns the status line, which ends with the puzzle's own remark.
func (g *Game[S, M, K]) Status(remark Remark) words.Status {
	summary := g.Summary()
	name := g.Now().Name()
	line := words.Status{Tone: summary.Tone, Summary: name}
	origin := ""
	switch {
	case g.InCourse():
		name = g.lessonName()
	case g.Collection() != "":
		origin = fmt.Sprintf(", from %.30s", g.Collection())
	case g.Entry().Draft:
		origin = ", your draft"
	}
	switch {
	case g.demo != nil && g.canReveal() && !g.InCourse():
		line.Text = g.demo.title + ": " + g.Frame().Counter + ". Going on counts as seeing the answer."
	case g.demo != nil:
		line.Text = g.demo.title + ": " + g.Frame().Counter + ". Your own board is as you left it."
	case g.Won():
		line.Summary = summary.Headline + ": " + name
		line.Text = g.Victory().Full + ". " + remark.Text
	case g.Editing():
		line.Summary = summary.Headline + ": " + name
		line.Text = name + ". " + summary.Headline + ". " + remark.Text
	case remark.Wrong:
		line.Tone = words.Bad
		line.Text = remark.Text
	default:
		line.Text = name + origin + ". " + remark.Text
	}
	return line
}
