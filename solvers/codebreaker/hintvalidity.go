package codebreaker

// This file finds hints that rely on the challenge being valid: exactly one code passes, and no checker is
// needless. To rule out a rule, it supposes that rule to be the secret one, and tries every combination of the
// rules that remain on the other checkers.

import "fmt"

// A supposition sums up the combinations that let at least one code pass.
type supposition struct {
	needless [MaxCheckers]bool // the checkers that are needless in every combination
	several  bool              // every combination lets several codes pass
	example  codeSet           // the codes that pass in one combination

	mayPassNone bool // some other combination lets no code pass
}

// byValidity crosses out a rule that can be part of no valid challenge. It prefers a rule that fails for the same
// reason in every combination, since that is easier to explain.
func (h hinter) byValidity() Hint {
	var mixed Hint
	for checker := range h.rules {
		groups := h.bySecret(checker)
		for _, r := range h.rulesWhere(checker, func(i int, _ Rule) bool { return groups[i].size == 0 }) {
			reason, isOneReason := h.reasonAgainst(r)
			text := fmt.Sprintf("Suppose that checker %s tests %s. %s", Letter(checker), h.quote(r), reason)
			hint := Hint{Text: text, Cross: Notes{Rules: []RuleIndex{r}}}
			if isOneReason {
				return hint
			}
			if mixed.Text == "" {
				mixed = hint
			}
		}
	}
	return mixed
}

func (h hinter) reasonAgainst(r RuleIndex) (reason string, isOneReason bool) {
	s := supposition{several: true}
	for checker := range h.rules {
		s.needless[checker] = true
	}
	h.suppose(r, nil, &s)

	start := "Whatever the others test, "
	if s.mayPassNone {
		start += "either no code passes, or "
	}
	for checker, isNeedless := range s.needless {
		if isNeedless {
			const format = "%s%s rules out no code that the rest allow. But one code passes, and no checker is needless."
			return fmt.Sprintf(format, start, Letter(checker)), true
		}
	}
	if s.several {
		first := s.example.first()
		second := s.example.intersection(codesWhere(func(c Code) bool { return c != first })).first()
		return fmt.Sprintf("%sseveral codes pass, such as %v and %v. But exactly one does.", start, first, second), true
	}
	return start + "several codes pass, or some checker is needless. None of that can be.", false
}

// suppose adds to s every combination that starts with the chosen rules and includes the rule r.
func (h hinter) suppose(r RuleIndex, chosen []Rule, s *supposition) {
	passing := meetingAllBut(chosen, -1)
	checker := len(chosen)
	switch {
	case passing.count() == 0:
		s.mayPassNone = true
	case checker < len(h.rules):
		for _, next := range h.rulesWhere(checker, func(i int, _ Rule) bool { return checker != r.Checker || i == r.Rule }) {
			h.suppose(r, append(chosen[:checker:checker], h.rules[checker][next.Rule]), s)
		}
	default:
		s.several = s.several && passing.count() > 1
		s.example = passing
		for skipped := range chosen {
			s.needless[skipped] = s.needless[skipped] && meetingAllBut(chosen, skipped) == passing
		}
	}
}

// meetingAllBut returns the codes that meet every rule but the one at the index skipped, which may be -1.
func meetingAllBut(rules []Rule, skipped int) codeSet {
	codes := everyCode
	for i, rule := range rules {
		if i != skipped {
			codes = codes.intersection(rule.codes)
		}
	}
	return codes
}
