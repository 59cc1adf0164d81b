package cli

// This file prints a challenge of Codebreaker, as text or JSON.

import (
	"fmt"
	"io"
	"slices"

	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/model/codegame"
	"puzzlebench/ui/internal/model/decks"
)

// describe prints a challenge under its ID, which the window opens.
func (c *codebreakerCmd) describe(out io.Writer, number int, challenge codebreaker.Challenge) {
	fmt.Fprintf(out, "Challenge %d: %v\n", number, challenge)
	for i, checker := range challenge {
		fmt.Fprintf(out, "  Checker %s: %s\n", codebreaker.Letter(i), checker.Kind.Topic())
		for j, rule := range checker.Kind.Rules() {
			remark := ""
			if c.solutions && j == checker.Secret {
				remark = "  <- the secret rule"
			}
			fmt.Fprintf(out, "    %s%s\n", rule.Text, remark)
		}
	}
	if c.solutions {
		fmt.Fprintf(out, "  The code is %v. The solver asks %d questions.\n", challenge.Code(), len(challenge.Solve()))
	}
	fmt.Fprintln(out)
}

// A challengeReport is a line of codebreaker --json.
type challengeReport struct {
	Kind       string                `json:"kind"`
	Code       codebreaker.Code      `json:"code"`
	ID         codebreaker.Challenge `json:"id"`
	Difficulty puzzle.Difficulty     `json:"difficulty"`
	Questions  int                   `json:"questions"`
	Points     int                   `json:"points"`
	Solver     []codebreaker.Answer  `json:"solver"`
	Deck       decks.Report          `json:"deck"`
	Checkers   []checkerReport       `json:"checkers"`
}

type checkerReport struct {
	Number     codebreaker.Kind   `json:"number"`
	Kinds      []codebreaker.Kind `json:"kinds"`
	Topic      string             `json:"topic"`
	Rules      []ruleReport       `json:"rules"`
	Secret     int                `json:"secret"`
	AnswerCard int                `json:"answerCard"`
	Answers    []string           `json:"answers"`
}

type ruleReport struct {
	Text  string             `json:"text"`
	Codes []codebreaker.Code `json:"codes"`
}

func newChallengeReport(challenge codebreaker.Challenge, answerNumbers []int, deck codegame.Deck) challengeReport {
	solved := challenge.Solve()
	report := challengeReport{
		Kind:       "codebreaker",
		Code:       challenge.Code(),
		ID:         challenge,
		Difficulty: challenge.Grade(),
		Questions:  len(solved),
		Points:     challenge.Effort().Points(),
		Solver:     solved,
		Deck:       deck.Report(),
	}
	for i, checker := range challenge {
		one := checkerReport{
			Number:     checker.Kind,
			Kinds:      checker.Kind.Parts(),
			Topic:      checker.Kind.Topic(),
			Secret:     checker.Secret,
			AnswerCard: answerNumbers[i],
			Answers:    codegame.AnswerRows(deck.AnswerCard(checker.Rule())),
		}
		for _, rule := range checker.Kind.Rules() {
			codes := slices.DeleteFunc(codebreaker.Codes(), func(code codebreaker.Code) bool { return !rule.MetBy(code) })
			one.Rules = append(one.Rules, ruleReport{Text: rule.Text, Codes: codes})
		}
		report.Checkers = append(report.Checkers, one)
	}
	return report
}
