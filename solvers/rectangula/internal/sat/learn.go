package sat

// This file is conflict analysis. It starts from the clause that is false, and replaces each literal of the latest
// decision level by the literals that forced it, until only one literal of that level is left. That literal is
// known as the first unique implication point.

import "slices"

// learn derives a clause from the conflict, takes decisions back, and applies the clause.
func (s *Solver) learn() {
	level := s.highestLevel(s.conflict)
	if level == 0 {
		s.contradicted = true
		return
	}
	s.backjump(level)
	s.resolve(level)
	learned := s.minimize(s.learned)
	for _, v := range s.involved {
		s.variables[v].seen = false
	}
	s.order.bump(s.involved)

	// A long jump back would undo many decisions about unrelated variables, only to make them again.
	// Taking back one decision instead is known as chronological backtracking. It halves the time to
	// solve 100×100 boards: see the engine's BenchmarkSolve.
	const longestJump = 30
	forcedAt := s.highestLevel(learned[1:]) // the clause forces its first literal from this level on
	if level-forcedAt > longestJump {
		s.backjump(level - 1)
	} else {
		s.backjump(forcedAt)
	}
	s.assign(learned[0], forcedAt, s.addLearned(learned, forcedAt))
}

// addLearned stores a learned clause, and returns it as the reason for its first literal.
func (s *Solver) addLearned(learned []Literal, forcedAt int32) reason {
	if len(learned) == 1 {
		return reason{} // the literal holds for good, and needs no reason
	}
	// The second watch goes to a literal that a backjump frees no later than the others.
	i := 1 + slices.IndexFunc(learned[1:], func(l Literal) bool { return s.levelOf(l) == forcedAt })
	learned[1], learned[i] = learned[i], learned[1]

	ref := s.clauses.add(learned)
	s.clauses.learned = append(s.clauses.learned, ref)
	return reason{clause: ref}
}

// resolve turns the conflict into a clause in which only the first literal has the conflict's level, and leaves
// it in s.learned. It marks the variables that it meets as seen, and lists them in s.involved.
func (s *Solver) resolve(level int32) {
	s.learned = append(s.learned[:0], False)
	s.involved = s.involved[:0]
	recent := 0 // how many literals of the conflict's level have yet to be replaced by their reasons
	isRecent := func(l Literal) bool { return s.variables[l.Variable()].seen && s.levelOf(l) == level }

	clause := s.conflict
	for i := len(s.trail) - 1; ; i-- {
		s.Effort += len(clause)
		for _, l := range clause {
			v := &s.variables[l.Variable()]
			if v.seen || v.level == 0 {
				continue
			}
			v.seen = true
			s.involved = append(s.involved, l.Variable())
			if v.level == level {
				recent++
			} else {
				s.learned = append(s.learned, l)
			}
		}

		for !isRecent(s.trail[i]) {
			i--
		}
		recent--
		if recent == 0 {
			s.learned[0] = s.trail[i].Not()
			return
		}
		clause = s.reasonFor(s.trail[i])
	}
}

// minimize leaves out each literal of a learned clause whose reason lies wholly within the clause.
func (s *Solver) minimize(learned []Literal) []Literal {
	isOutside := func(l Literal) bool { return !s.variables[l.Variable()].seen && s.levelOf(l) > 0 }
	rest := slices.DeleteFunc(learned[1:], func(l Literal) bool {
		why := s.reasonFor(l)
		return len(why) > 0 && !slices.ContainsFunc(why, isOutside)
	})
	return learned[:1+len(rest)]
}

// reasonFor returns the literals that forced a variable, or none for a decision. The result may include the
// variable's own literal, and is valid until the next call.
func (s *Solver) reasonFor(l Literal) []Literal {
	why := s.variables[l.Variable()].reason
	switch {
	case why.clause != noClause:
		return s.clauses.literals(why.clause)
	case why.rival != True:
		s.scratch = append(s.scratch[:0], why.rival.Not())
		return s.scratch
	}
	return nil
}
