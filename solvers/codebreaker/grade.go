package codebreaker

// This file grades a challenge by playing it with the hints, as a careful person would.

import "puzzlebench/solvers/puzzle"

// An Effort is what it takes to play a challenge by its hints.
type Effort struct {
	Questions int
	// Steps counts the times that something is crossed out. Of those, Combinations look at several checkers together,
	// and Suppositions rely on there being just one code and no needless checker.
	Steps, Combinations, Suppositions int
}

// Effort returns the zero Effort for a challenge that is not valid.
func (c Challenge) Effort() Effort {
	if c.Validate() != nil {
		return Effort{}
	}
	return newSolver(c.Kinds()).effort(c)
}

func (s solver) effort(c Challenge) Effort {
	var e Effort
	h := hinter{solver: s}
	for {
		hint, reasoning := h.next()
		switch {
		case hint.Name != nil:
			return e
		case hint.Ask != nil:
			e.Questions++
			h.solver = h.after(c.Ask(*hint.Ask))
			continue
		case reasoning == combining:
			e.Combinations++
		case reasoning == supposing:
			e.Suppositions++
		}
		e.Steps++
		h.notes = h.notes.with(hint.Cross)
	}
}

// Points adds up an effort: 3 for a question, 4 for a supposition, 2 for a combination, and 1 for any other step.
func (e Effort) Points() int { return 3*e.Questions + e.Steps + e.Combinations + 3*e.Suppositions }

// Grade returns the difficulty, from the points of the challenge's [Effort]. With four checkers, up to 27 points is
// easy, up to 36 medium, up to 45 hard, and more is expert. Each further checker adds 6 to those limits. A challenge
// that takes fewer than two questions, or is not valid, is ungraded.
func (c Challenge) Grade() puzzle.Difficulty { return c.Effort().grade(len(c)) }

func (e Effort) grade(checkers int) puzzle.Difficulty {
	switch points := e.Points() - 6*(checkers-MinCheckers); {
	case e.Questions < 2:
		return puzzle.Ungraded
	case points <= 27:
		return puzzle.Easy
	case points <= 36:
		return puzzle.Medium
	case points <= 45:
		return puzzle.Hard
	}
	return puzzle.Expert
}
