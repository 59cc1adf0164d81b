package codebreaker

// This file finds hints that follow from several checkers together. It uses as few checkers as possible.

import (
	"fmt"
	"slices"
)

func (h hinter) bySeveralCheckers() Hint {
	for _, group := range groupsOf(h.checkers()) {
		if hint := h.ruleByGroup(group); hint.Text != "" {
			return hint
		}
		if hint := h.digitsByGroup(group); hint.Text != "" {
			return hint
		}
	}
	return Hint{}
}

// checkers returns the indexes of all the checkers.
func (h hinter) checkers() []int {
	all := make([]int, len(h.rules))
	for i := range all {
		all[i] = i
	}
	return all
}

// groupsOf returns every choice of two or more checkers, the smallest first.
func groupsOf(checkers []int) [][]int {
	groups := [][]int{nil}
	for _, checker := range checkers {
		for _, group := range groups {
			groups = append(groups, append(slices.Clip(group), checker))
		}
	}
	slices.SortStableFunc(groups, func(a, b []int) int { return len(a) - len(b) })
	return groups[1+len(checkers):]
}

// allowedByAll returns the codes that meet a rule that is left on each of some checkers.
func (h hinter) allowedByAll(checkers []int) codeSet {
	codes := everyCode
	for _, checker := range checkers {
		codes = codes.intersection(h.allowedBy(checker))
	}
	return codes
}

// ruleByGroup finds rules of one of a group's checkers that the others forbid.
func (h hinter) ruleByGroup(group []int) Hint {
	allowed := h.allowedByAll(group)
	isForbidden := func(_ int, rule Rule) bool { return rule.codes.intersection(allowed).count() == 0 }
	for i, checker := range group {
		wrong := h.rulesWhere(checker, isForbidden)
		if len(wrong) == 0 {
			continue
		}
		others := slices.Concat(group[:i], group[i+1:])
		const format = "Checker %s cannot be testing %s. With the rules that are left, no such code could pass %s."
		text := fmt.Sprintf(format, Letter(checker), h.quoteAll(wrong), nameCheckers(others))
		return Hint{Text: text, Cross: Notes{Rules: wrong}}
	}
	return Hint{}
}

// digitsByGroup finds digits of one colour that a group of checkers forbids.
func (h hinter) digitsByGroup(group []int) Hint {
	digits := h.digitsOutside(h.allowedByAll(group))
	if len(digits) == 0 {
		return Hint{}
	}
	color := digits[0].Color
	digits = slices.DeleteFunc(digits, func(d Digit) bool { return d.Color != color })
	const format = "With the rules that are left, no code with %s could pass %s."
	return Hint{Text: fmt.Sprintf(format, nameDigits(digits), nameCheckers(group)), Cross: Notes{Digits: digits}}
}

// nameCheckers returns words such as "checker A", "both A and B" or "all of A, B and C".
func nameCheckers(checkers []int) string {
	var letters []string
	for _, checker := range checkers {
		letters = append(letters, Letter(checker))
	}
	switch len(letters) {
	case 1:
		return "checker " + letters[0]
	case 2:
		return "both " + join(letters, " and ")
	}
	return "all of " + join(letters, " and ")
}
