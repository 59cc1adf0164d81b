package codebreaker

// The solver knows only what the player does: the kinds, the answers so far, and that the challenge is a
// valid one. It lists every choice of secret rules that fits those, and calls each a candidate. It then
// asks the question that leaves the fewest codes on average, until all the candidates have the same code.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// A candidate is a choice of secrets that makes a valid challenge.
type candidate struct {
	secrets [MaxCheckers]int
	code    codeSet // with one member
}

// A solver holds all that a player could know at one moment of a game.
type solver struct {
	rules      [][]Rule // of each checker
	candidates []candidate
	answers    []Answer
}

// newSolver returns a solver that has asked nothing. There must be at most [MaxCheckers] kinds.
func newSolver(kinds []Kind) solver {
	var s solver
	for _, kind := range kinds {
		s.rules = append(s.rules, kind.rules())
	}
	s.listCandidates(candidate{code: everyCode}, 0)
	return s
}

// solverAfter returns a solver that knows some answers. It fails unless a valid challenge fits them.
func solverAfter(kinds []Kind, answers []Answer) (solver, error) {
	if err := checkCount(len(kinds)); err != nil {
		return solver{}, err
	}
	s := newSolver(kinds)
	for _, answer := range answers {
		if answer.Checker < 0 || answer.Checker >= len(kinds) || !answer.Code.Valid() {
			return solver{}, fmt.Errorf("checker %d cannot be asked about %v", answer.Checker, answer.Code)
		}
		s = s.after(answer)
	}
	if len(s.candidates) == 0 {
		return solver{}, errors.New("no challenge fits these checkers and answers")
	}
	return s, nil
}

// listCandidates adds every candidate that extends partial. The first chosen secrets of partial are fixed, and
// partial.code holds the codes that pass them.
func (s *solver) listCandidates(partial candidate, chosen int) {
	left := partial.code.count()
	toChoose := len(s.rules) - chosen
	switch {
	case left <= toChoose: // each rule to come must rule a code out, or it would be needless
	case toChoose > 0:
		for secret, rule := range s.rules[chosen] {
			next := partial
			next.secrets[chosen] = secret
			next.code = partial.code.intersection(rule.codes)
			if next.code != partial.code {
				s.listCandidates(next, chosen+1)
			}
		}
	case left == 1 && !s.hasNeedless(partial):
		s.candidates = append(s.candidates, partial)
	}
}

func (s *solver) hasNeedless(c candidate) bool {
	for skipped := range s.rules {
		codes := everyCode
		for checker, rules := range s.rules {
			if checker != skipped {
				codes = codes.intersection(rules[c.secrets[checker]].codes)
			}
		}
		if codes.count() == 1 {
			return true
		}
	}
	return false
}

// after returns a copy of the solver that also knows one more answer.
func (s solver) after(answer Answer) solver {
	disagrees := func(c candidate) bool {
		return s.rules[answer.Checker][c.secrets[answer.Checker]].MetBy(answer.Code) != answer.Passed
	}
	s.candidates = slices.DeleteFunc(slices.Clone(s.candidates), disagrees)
	s.answers = append(slices.Clip(s.answers), answer)
	return s
}

// A group sums up some candidates: how many they are, and which codes they have.
type group struct {
	size  int
	codes codeSet
}

func (g group) plus(other group) group {
	return group{size: g.size + other.size, codes: g.codes.union(other.codes)}
}

// codes returns the codes that may still be the secret one.
func (s solver) codes() codeSet {
	var codes codeSet
	for _, c := range s.candidates {
		codes = codes.union(c.code)
	}
	return codes
}

// bySecret groups the candidates by the rule that one checker tests.
func (s solver) bySecret(checker int) [MaxRules]group {
	var groups [MaxRules]group
	for _, c := range s.candidates {
		secret := c.secrets[checker]
		groups[secret] = groups[secret].plus(group{size: 1, codes: c.code})
	}
	return groups
}

// A split is a question, with the candidates that would remain after a tick and after a cross.
type split struct {
	Question
	tick, cross group
}

// codesLeft is the average number of codes after the answer, times the number of candidates.
func (p split) codesLeft() int {
	return p.tick.size*p.tick.codes.count() + p.cross.size*p.cross.codes.count()
}

func (p split) larger() int { return max(p.tick.size, p.cross.size) }

// split divides the candidates by their answers to a question, given their groups for its checker.
func (s solver) split(q Question, groups [MaxRules]group) split {
	p := split{Question: q}
	index := q.Code.index()
	for secret, rule := range s.rules[q.Checker] {
		if rule.codes.has(index) {
			p.tick = p.tick.plus(groups[secret])
		} else {
			p.cross = p.cross.plus(groups[secret])
		}
	}
	return p
}

// bestQuestion returns the question that leaves the fewest codes on average. In a tie it prefers one that continues
// the present round. Several codes must still be possible.
func (s solver) bestQuestion() split {
	newRounds := func(p split) int {
		if QuestionsLeft(s.answers, p.Code) < RoundLength {
			return 0
		}
		return 1
	}

	splits := make([]split, 0, len(s.rules)*codeCount)
	for checker := range s.rules {
		groups := s.bySecret(checker)
		for index := range codeCount {
			p := s.split(Question{Checker: checker, Code: codeAt(index)}, groups)
			if p.larger() < len(s.candidates) && QuestionsLeft(s.answers, p.Code) > 0 {
				splits = append(splits, p)
			}
		}
	}
	// splits is never empty: two candidates differ in a secret, and two rules of a kind differ on several codes.
	return slices.MinFunc(splits, func(a, b split) int {
		return cmp.Or(a.codesLeft()-b.codesLeft(), a.larger()-b.larger(), newRounds(a)-newRounds(b))
	})
}

// play asks questions of a challenge until only its code is left.
func (s solver) play(c Challenge) []Answer {
	for s.codes().count() > 1 {
		s = s.after(c.Ask(s.bestQuestion().Question))
	}
	return s.answers
}

// Solve returns the questions by which a solver finds the code, with their answers. It sees only the
// kinds, as the player does. For a challenge that is not valid it returns nil.
func (c Challenge) Solve() []Answer {
	if c.Validate() != nil {
		return nil
	}
	return newSolver(c.Kinds()).play(c)
}
