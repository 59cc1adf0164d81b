package codegame

// This file tells the player which codes are still possible and, after the game, how good each question was.

import (
	"fmt"
	"strings"

	"puzzlebench/solvers/codebreaker"
	"puzzlebench/ui/internal/core/words"
)

// WhyFewCodes explains the counts of possible codes.
const WhyFewCodes = "Fewer codes are possible than you may expect, even at the start. The secret rules must let " +
	"exactly one code pass, with no needless checker, and few choices of rules do."

// Possible returns the codes that the answers leave possible. A win is deduced if there is only one.
func (s State) Possible() []codebreaker.Code {
	codes, _ := codebreaker.Possible(s.Challenge.Kinds(), s.Answers()) // the challenge fits its own answers
	return codes
}

// ListPossible lists the codes that are still possible. That counts as a hint, once for each question asked.
func (g *Game) ListPossible() words.Message {
	codes := g.Now().Possible()
	var texts []string
	for _, code := range codes {
		texts = append(texts, code.String())
	}
	list := words.Message{Headline: words.Count(len(codes), "code") + " left", Detail: strings.Join(texts, ", ")}
	g.countHint(list.Detail)
	g.view.Changed()
	return list
}

// Review returns a message for each question of the game, and a last one for how it ended.
func (g *Game) Review() []words.Message {
	s := g.Now()
	remarks, _ := codebreaker.Review(s.Challenge.Kinds(), s.Answers())
	var messages []words.Message
	for i, remark := range remarks {
		tone, verdict := judge(remark)
		headline := fmt.Sprintf("%d. %s: %s", i+1, nameQuestion(remark.Question), verdict)
		messages = append(messages, words.Message{Tone: tone, Headline: headline, Detail: explain(remark)})
	}
	return append(messages, ending(s))
}

func nameQuestion(q codebreaker.Question) string {
	return fmt.Sprint(codebreaker.Letter(q.Checker), " about ", q.Code)
}

// judge compares the codes that a question rules out on average with those that the best one would.
func judge(r codebreaker.Remark) (words.Tone, string) {
	const goodShare = 0.7
	switch before := float64(r.Before); {
	case r.Before == 1:
		return words.Notice, "not needed"
	case r.WasKnown:
		return words.Notice, "nothing new"
	case r.Average <= r.BestAverage:
		return words.Good, "as good as any"
	case before-r.Average >= goodShare*(before-r.BestAverage):
		return words.Plain, "good"
	}
	return words.Notice, "weak"
}

func explain(r codebreaker.Remark) string {
	if r.Before == 1 {
		return "Only one code was still possible."
	}
	answer := "cross"
	if r.Passed {
		answer = "tick"
	}
	text := fmt.Sprintf("Its %s left %d of %d codes. On average it leaves %.1f.", answer, r.After, r.Before, r.Average)
	if r.WasKnown {
		const format = "Every choice of rules that was still possible gives a %s, so %d codes were left."
		text = fmt.Sprintf(format, answer, r.Before)
	}
	if r.BestAverage < r.Average {
		text += fmt.Sprintf(" The best question, %s, leaves %.1f on average.", nameQuestion(r.Best), r.BestAverage)
	}
	return text
}

// ending says whether the code that was named had been deduced.
func ending(s State) words.Message {
	left := len(s.Possible())
	switch {
	case s.Won() && left == 1:
		return words.Message{Tone: words.Good, Headline: "Deduced", Detail: "No other code was possible."}
	case s.Won():
		detail := fmt.Sprintf("%d codes were still possible, and you named the right one.", left)
		return words.Message{Tone: words.Notice, Headline: "A lucky guess", Detail: detail}
	case left == 1:
		return words.Message{Tone: words.Bad, Headline: "A slip", Detail: "Your answers left only the secret code."}
	}
	return words.Message{Tone: words.Bad, Headline: "Too soon", Detail: fmt.Sprint(left, " codes were still possible.")}
}
