package codebreaker

// This file finds hints. A hint points out the first of these that applies:
//
//  1. something that is crossed out, though it is still possible;
//  2. rules that an answer contradicts;
//  3. digits that the rules left on one checker forbid;
//  4. rules or digits that the rules left on several checkers forbid, as few checkers as will do;
//  5. the solver's next question, while it knows of several codes;
//  6. rules that could only be part of a challenge that is not valid;
//  7. the code.
//
// Suggest is not given the secrets, so a hint tells nothing that the player could not have worked out.

import (
	"fmt"
	"slices"
	"strings"
)

// A Digit is one value of one colour.
type Digit struct {
	Color Color `json:"color"`
	Value int   `json:"value"`
}

// String names the digit, as in "blue 3".
func (d Digit) String() string { return fmt.Sprint(d.Color, " ", d.Value) }

// codes returns the codes that have the digit, which must be in range.
func (d Digit) codes() codeSet { return digitCodes[d.Color][d.Value-1] }

var digitCodes = func() (sets [Digits][Values]codeSet) {
	for _, d := range allDigits() {
		sets[d.Color][d.Value-1] = codesWhere(func(c Code) bool { return c[d.Color] == d.Value })
	}
	return sets
}()

// A RuleIndex is one rule of one checker.
type RuleIndex struct {
	Checker int `json:"checker"`
	Rule    int `json:"rule"`
}

// Notes are the digits and rules that a player has crossed out.
type Notes struct {
	Digits []Digit     `json:"digits,omitempty"`
	Rules  []RuleIndex `json:"rules,omitempty"`
}

// Len returns the number of digits and rules.
func (n Notes) Len() int { return len(n.Digits) + len(n.Rules) }

func (n Notes) with(more Notes) Notes {
	return Notes{Digits: slices.Concat(n.Digits, more.Digits), Rules: slices.Concat(n.Rules, more.Rules)}
}

// A Hint is an explanation and one action: to restore notes, cross notes out, ask a question or name the code.
type Hint struct {
	Text    string
	Restore Notes
	Cross   Notes
	Ask     *Question
	Name    *Code
}

// Suggest returns the next hint, given the kinds of the checkers, the answers so far and the player's notes. It
// fails if no valid challenge fits the kinds and the answers.
func Suggest(kinds []Kind, answers []Answer, notes Notes) (Hint, error) {
	s, err := solverAfter(kinds, answers)
	if err != nil {
		return Hint{}, err
	}
	h := hinter{solver: s, notes: notes}
	if hint := h.wronglyCrossedOut(); hint.Text != "" {
		return hint, nil
	}
	hint, _ := h.next()
	return hint, nil
}

// PlainSteps returns all the hints that [Suggest] would give, one after another, before it came to a question, a
// supposition or the code. There are none while something is wrongly crossed out.
func PlainSteps(kinds []Kind, answers []Answer, notes Notes) ([]Hint, error) {
	s, err := solverAfter(kinds, answers)
	h := hinter{solver: s, notes: notes}
	if err != nil || h.wronglyCrossedOut().Text != "" {
		return nil, err
	}
	var steps []Hint
	for hint, _ := h.plain(); hint.Text != ""; hint, _ = h.plain() {
		steps = append(steps, hint)
		h.notes = h.notes.with(hint.Cross)
	}
	return steps, nil
}

// A reasoning says how hard a hint is to see.
type reasoning int

const (
	direct    reasoning = iota // it takes one answer or one checker, or crosses nothing out
	combining                  // it takes several checkers
	supposing
)

// next returns the next hint, for notes that are right.
func (h hinter) next() (Hint, reasoning) {
	if hint, how := h.plain(); hint.Text != "" {
		return hint, how
	}
	if hint := h.question(); hint.Text != "" {
		return hint, direct
	}
	if hint := h.byValidity(); hint.Text != "" {
		return hint, supposing
	}
	return h.code(), direct
}

// plain finds something to cross out without a supposition.
func (h hinter) plain() (Hint, reasoning) {
	if hint := h.byAnswer(); hint.Text != "" {
		return hint, direct
	}
	if hint := h.byOneChecker(); hint.Text != "" {
		return hint, direct
	}
	return h.bySeveralCheckers(), combining
}

// A hinter looks for a hint. Each of its methods that returns a Hint returns the zero Hint if it finds nothing.
type hinter struct {
	solver
	notes Notes
}

func (h hinter) quote(r RuleIndex) string { return "“" + h.rules[r.Checker][r.Rule].Text + "”" }

func (h hinter) quoteAll(rules []RuleIndex) string {
	var texts []string
	for _, r := range rules {
		texts = append(texts, h.quote(r))
	}
	return joinWithOr(texts)
}

// rulesWhere returns the rules of a checker that are not crossed out and for which holds returns true.
func (h hinter) rulesWhere(checker int, holds func(index int, rule Rule) bool) []RuleIndex {
	var found []RuleIndex
	for i, rule := range h.rules[checker] {
		index := RuleIndex{Checker: checker, Rule: i}
		if !slices.Contains(h.notes.Rules, index) && holds(i, rule) {
			found = append(found, index)
		}
	}
	return found
}

// allowedBy returns the codes that meet some rule that is left on a checker.
func (h hinter) allowedBy(checker int) codeSet {
	var codes codeSet
	for i, rule := range h.rules[checker] {
		if !slices.Contains(h.notes.Rules, RuleIndex{Checker: checker, Rule: i}) {
			codes = codes.union(rule.codes)
		}
	}
	return codes
}

func allDigits() []Digit {
	var digits []Digit
	for _, color := range colors {
		for value := 1; value <= Values; value++ {
			digits = append(digits, Digit{Color: color, Value: value})
		}
	}
	return digits
}

// digitsOutside returns the digits that are not yet crossed out and appear in none of the codes.
func (h hinter) digitsOutside(codes codeSet) []Digit {
	return slices.DeleteFunc(allDigits(), func(d Digit) bool {
		return slices.Contains(h.notes.Digits, d) || d.codes().intersection(codes).count() > 0
	})
}

func (h hinter) wronglyCrossedOut() Hint {
	const format = "You have crossed out %s, but the answers so far do not rule it out."
	for checker := range h.rules {
		for rule, g := range h.bySecret(checker) {
			r := RuleIndex{Checker: checker, Rule: rule}
			if g.size > 0 && slices.Contains(h.notes.Rules, r) {
				text := fmt.Sprintf(format, h.quote(r)+" on checker "+Letter(checker))
				return Hint{Text: text, Restore: Notes{Rules: []RuleIndex{r}}}
			}
		}
	}
	for _, d := range allDigits() {
		if slices.Contains(h.notes.Digits, d) && d.codes().intersection(h.codes()).count() > 0 {
			return Hint{Text: fmt.Sprintf(format, d), Restore: Notes{Digits: []Digit{d}}}
		}
	}
	return Hint{}
}

func (h hinter) byAnswer() Hint {
	for _, a := range h.answers {
		wrong := h.rulesWhere(a.Checker, func(_ int, rule Rule) bool { return rule.MetBy(a.Code) != a.Passed })
		if len(wrong) == 0 {
			continue
		}
		format := "Checker %s gave %v a cross, so its secret rule is false for %[2]v. It cannot be %s."
		if a.Passed {
			format = "Checker %s gave %v a tick, so its secret rule is true for %[2]v. It cannot be %s."
		}
		return Hint{Text: fmt.Sprintf(format, Letter(a.Checker), a.Code, h.quoteAll(wrong)), Cross: Notes{Rules: wrong}}
	}
	return Hint{}
}

func (h hinter) byOneChecker() Hint {
	for checker := range h.rules {
		if digits := h.digitsOutside(h.allowedBy(checker)); len(digits) > 0 {
			const format = "The code must pass checker %s, and no rule that is left there allows %s."
			return Hint{Text: fmt.Sprintf(format, Letter(checker), nameDigits(digits)), Cross: Notes{Digits: digits}}
		}
	}
	return Hint{}
}

func (h hinter) question() Hint {
	count := h.codes().count()
	if count == 1 {
		return Hint{}
	}
	best := h.bestQuestion()
	const format = "Ask checker %s about %v. A question may use any code, even one that you have ruled out. " +
		"Of the %d codes that can still be the secret one, a tick would rule out %d and a cross would rule out %d."
	byTick := count - best.tick.codes.count()
	byCross := count - best.cross.codes.count()
	return Hint{Text: fmt.Sprintf(format, Letter(best.Checker), best.Code, count, byTick, byCross), Ask: &best.Question}
}

func (h hinter) code() Hint {
	code := h.codes().first()
	format := "Only %v meets a rule that is left on every checker."
	if h.allowedByAll(h.checkers()).count() > 1 {
		format = "Every choice of rules that lets just one code pass, with no needless checker, gives %v."
	}
	return Hint{Text: fmt.Sprintf(format, code), Name: &code}
}

// nameDigits names digits that are in order, as in "blue 1 or 2, or yellow 5".
func nameDigits(digits []Digit) string {
	var parts []string
	for _, color := range colors {
		var values []string
		for _, d := range digits {
			if d.Color == color {
				values = append(values, fmt.Sprint(d.Value))
			}
		}
		if values != nil {
			parts = append(parts, color.String()+" "+joinWithOr(values))
		}
	}
	return strings.Join(parts, ", or ")
}

func joinWithOr(texts []string) string { return join(texts, " or ") }

// join puts commas between texts, and a conjunction before the last.
func join(texts []string, conjunction string) string {
	last := len(texts) - 1
	if last == 0 {
		return texts[0]
	}
	return strings.Join(texts[:last], ", ") + conjunction + texts[last]
}
