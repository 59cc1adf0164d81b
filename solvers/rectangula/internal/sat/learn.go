package sat

// This file is conflict analysis. It resolves the false clause with the reasons of its literals until
// only one of them dates from the last decision: the first unique implication point.

import "slices"

// learn derives a clause from the conflict, jumps back and applies it.
func (s *Solver) learn() {
	if len(s.levelStarts) == 0 {
		s.contradicted = true
		return
	}
	learned, involved := s.resolve()
	learned = s.minimize(learned)
	for _, v := range involved {
		s.variables[v].seen = false
	}
	s.order.bump(involved)

	if len(learned) == 1 {
		s.Add(learned...)
		return
	}
	latest := slices.MaxFunc(learned[1:], func(a, b Literal) int { return s.levelOf(a) - s.levelOf(b) })
	i := slices.Index(learned, latest)
	learned[1], learned[i] = learned[i], learned[1]

	s.backjump(s.levelOf(latest))
	ref := s.clauses.add(learned)
	s.clauses.learned = append(s.clauses.learned, ref)
	s.assign(learned[0], reason{clause: ref})
}

func (s *Solver) levelOf(l Literal) int { return int(s.variables[l.variable()].level) }

// resolve returns a clause whose first literal alone is recent, and the variables that it marked as seen.
func (s *Solver) resolve() (learned []Literal, involved []int32) {
	learned = []Literal{False}
	recent := 0
	clause := s.conflict
	for i := len(s.trail) - 1; ; i-- {
		s.Effort += len(clause)
		for _, l := range clause {
			v := &s.variables[l.variable()]
			if v.seen || v.level == 0 {
				continue
			}
			v.seen = true
			involved = append(involved, l.variable())
			if int(v.level) == len(s.levelStarts) {
				recent++
			} else {
				learned = append(learned, l)
			}
		}

		for !s.variables[s.trail[i].variable()].seen {
			i--
		}
		recent--
		if recent == 0 {
			learned[0] = s.trail[i].Not()
			return learned, involved
		}
		clause = s.reasonFor(s.trail[i])
	}
}

// minimize leaves out the literals that the others imply.
func (s *Solver) minimize(learned []Literal) []Literal {
	isOutside := func(l Literal) bool { return !s.variables[l.variable()].seen && s.levelOf(l) > 0 }
	rest := slices.DeleteFunc(learned[1:], func(l Literal) bool {
		why := s.reasonFor(l)
		return len(why) > 0 && !slices.ContainsFunc(why, isOutside)
	})
	return learned[:1+len(rest)]
}

// reasonFor returns the literals that forced a variable, perhaps with its own, or none for a decision.
// The result is valid until the next call.
func (s *Solver) reasonFor(l Literal) []Literal {
	why := s.variables[l.variable()].reason
	switch {
	case why.clause != noClause:
		return s.clauses.literals(why.clause)
	case why.rival != True:
		s.scratch = append(s.scratch[:0], why.rival.Not())
		return s.scratch
	}
	return nil
}
