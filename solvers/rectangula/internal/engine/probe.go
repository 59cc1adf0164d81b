package engine

// This file applies [DeadEnd] and [Chain] for grading. SAT solvers call the method failed-literal probing. A probe
// supposes a placement, looks for a conflict, and undoes what it did. A placement that leads to a conflict is
// discarded.

// suppose chooses a placement of an open clue, and reports whether that leads to a conflict: at once
// for [DeadEnd], or by propagation for [Chain]. The propagation queue must be empty. The caller must undo.
func (s *state) suppose(id placementID, by Deduction) bool {
	s.choose(id)
	if by == Chain {
		s.propagate(CommonCells)
	} else {
		s.claim(s.dequeue())
		s.catchUp()
	}
	return s.conflict.found
}

// probe is suppose, but leaves the state as it was.
func (s *state) probe(id placementID, by Deduction) bool {
	start := len(s.trail)
	fails := s.suppose(id, by)
	s.undo(start)
	return fails
}

// probeAll discards placements that fail a probe, and propagates, until none fails. It reports
// whether it got there, rather than to a conflict or to the end of the context.
func (s *state) probeAll(by Deduction) bool {
	for {
		before := len(s.trail)
		for i := range s.clues {
			if !s.probeClue(&s.clues[i], by) {
				return false
			}
		}
		if len(s.trail) == before {
			return true
		}
	}
}

// probeClue is one round of probeAll for the placements of one clue.
func (s *state) probeClue(c *clue, by Deduction) bool {
	for id := c.first; id < c.end && !c.settled(); id++ {
		if s.isLive(id) && s.probe(id, by) {
			s.discard(id)
		}
		if !s.propagate(CommonCells) {
			return false
		}
	}
	return true
}
