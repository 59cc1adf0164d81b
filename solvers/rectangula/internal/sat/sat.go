// Package sat is a small SAT solver, by conflict-driven clause learning.
//
// It has what the cell model of a board needs: at-most-one constraints that take no clauses, a first
// guess for each variable, and a limit on effort that does not depend on the clock.
package sat

import (
	"context"
	"slices"
)

// A Literal is a variable or its negation. That of variable v is 2v, and its negation is 2v+1.
type Literal int32

// The constants. They are the literals of variable 0.
const (
	True  Literal = 0
	False Literal = 1
)

// Not returns the negation of l.
func (l Literal) Not() Literal { return l ^ 1 }

func (l Literal) variable() int32 { return int32(l >> 1) }

// An Outcome is how a search ended.
type Outcome int

// The outcomes.
const (
	Stopped Outcome = iota
	Satisfiable
	Unsatisfiable
)

type variable struct {
	level  int32   // how many decisions were in force when it was assigned
	reason reason  // why it was assigned
	phase  Literal // the literal that it had last, which a decision gives it again
	rival  Literal // the next in the ring of its at-most-one constraint, or itself
	seen   bool    // for conflict analysis
}

// A reason is a clause, or else a true literal that is in an at-most-one constraint with the variable.
// A decision has neither.
type reason struct {
	clause clauseRef
	rival  Literal
}

// A Solver holds a formula, and what it has learned about it. Make one with [New].
type Solver struct {
	// Effort counts the steps of all searches so far.
	Effort int

	variables []variable
	isTrue    []bool // by literal
	clauses   clauseStore
	order     queue

	trail        []Literal
	propagated   int   // how much of the trail has been followed up
	levelStarts  []int // the trail's length before each decision
	contradicted bool  // the formula is known to have no model

	conflict []Literal // the last clause that was found false
	scratch  []Literal
}

// New returns a solver with an empty formula, and room for about the given number of variables.
func New(variables int) *Solver {
	const wordsPerVariable = 18 // of clauses, in a cell model
	s := &Solver{
		variables: make([]variable, 0, variables+1),
		isTrue:    make([]bool, 0, 2*variables+2),
		trail:     make([]Literal, 0, variables+1),
		order:     queue{nodes: make([]node, 0, variables+1)},
		clauses: clauseStore{
			words:   make([]Literal, 1, 1+wordsPerVariable*variables),
			watches: make([]clauseRef, 0, 2*variables+2),
		},
	}
	s.assign(s.NewVariable(true), reason{})
	return s
}

// NewVariable returns the positive literal of a new variable. The search tries the guess first.
func (s *Solver) NewVariable(guess bool) Literal {
	l := Literal(2 * len(s.variables))
	phase := l
	if !guess {
		phase = l.Not()
	}
	s.variables = append(s.variables, variable{phase: phase, rival: l})
	s.isTrue = append(s.isTrue, false, false)
	s.clauses.watches = append(s.clauses.watches, noClause, noClause)
	s.order.add()
	return l
}

// Exclude puts a new variable in the at-most-one constraint of another. Both literals must be positive.
// It must come before the first search.
func (s *Solver) Exclude(added, member Literal) {
	s.variables[added.variable()].rival = s.variables[member.variable()].rival
	s.variables[member.variable()].rival = added
}

// Add requires one of some different literals to be true. It discards the model.
func (s *Solver) Add(literals ...Literal) {
	s.backjump(0)
	open := s.scratch[:0]
	for _, l := range literals {
		if s.isTrue[l] {
			return
		}
		if !s.isTrue[l.Not()] {
			open = append(open, l)
		}
	}
	s.scratch = open

	switch len(open) {
	case 0:
		s.contradicted = true
	case 1:
		s.assign(open[0], reason{})
	default:
		s.clauses.add(open)
	}
}

// Value reports whether l is true in the model that Solve has just found.
func (s *Solver) Value(l Literal) bool { return s.isTrue[l] }

// Proved reports whether l is already known to be true in every model.
func (s *Solver) Proved(l Literal) bool { return s.isTrue[l] && s.variables[l.variable()].level == 0 }

// Prefer has the next search begin with the variables of some literals.
func (s *Solver) Prefer(literals []Literal) {
	for _, l := range literals {
		s.order.moveToFront(l.variable())
	}
}

// Solve looks for a model in which the assumption is true. It stops when ctx ends, or Effort passes maxEffort.
func (s *Solver) Solve(ctx context.Context, assumption Literal, maxEffort int) Outcome {
	const (
		pollEvery    = 1 << 14
		firstRestart = 100
	)
	s.backjump(0)
	pollAt := s.Effort
	conflicts := 0
	restartAt := firstRestart

	for !s.contradicted {
		if s.Effort >= pollAt {
			if s.Effort > maxEffort || ctx.Err() != nil {
				return Stopped
			}
			pollAt = s.Effort + pollEvery
		}

		switch {
		case !s.propagate():
			conflicts++
			s.learn()
		case conflicts >= restartAt:
			conflicts = 0
			restartAt += restartAt / 10
			s.backjump(0)
			s.clauses.reduce()
		case s.isTrue[assumption.Not()]:
			return Unsatisfiable
		case !s.isTrue[assumption]:
			s.decide(assumption)
		default:
			v, found := s.order.next(s.isOpen)
			if !found {
				return Satisfiable
			}
			s.decide(s.variables[v].phase)
		}
	}
	return Unsatisfiable
}

func (s *Solver) isOpen(v int32) bool { return !s.isTrue[2*v] && !s.isTrue[2*v+1] }

func (s *Solver) decide(l Literal) {
	s.levelStarts = append(s.levelStarts, len(s.trail))
	s.assign(l, reason{})
}

func (s *Solver) assign(l Literal, why reason) {
	v := &s.variables[l.variable()]
	v.level = int32(len(s.levelStarts))
	v.reason = why
	v.phase = l
	s.isTrue[l] = true
	s.trail = append(s.trail, l)
}

// backjump takes back all but the first level decisions.
func (s *Solver) backjump(level int) {
	if level >= len(s.levelStarts) {
		return
	}
	start := s.levelStarts[level]
	for _, l := range s.trail[start:] {
		s.isTrue[l] = false
		s.order.reopen(l.variable())
	}
	s.trail = s.trail[:start]
	s.propagated = start
	s.levelStarts = s.levelStarts[:level]
}

// propagate assigns the literals that are forced. It reports false at a conflict.
func (s *Solver) propagate() bool {
	for s.propagated < len(s.trail) {
		l := s.trail[s.propagated]
		s.propagated++
		s.Effort++
		if !s.excludeRivals(l) || !s.visitWatchers(l.Not()) {
			return false
		}
	}
	return true
}

// excludeRivals applies the at-most-one constraint of a literal that has become true.
func (s *Solver) excludeRivals(l Literal) bool {
	if l&1 != 0 {
		return true
	}
	for rival := s.variables[l.variable()].rival; rival != l; rival = s.variables[rival.variable()].rival {
		if s.isTrue[rival] {
			s.conflict = append(s.conflict[:0], l.Not(), rival.Not())
			return false
		}
		if !s.isTrue[rival.Not()] {
			s.assign(rival.Not(), reason{rival: l})
		}
	}
	return true
}

// visitWatchers looks at the clauses that watch a literal that has become false.
func (s *Solver) visitWatchers(lost Literal) bool {
	store := &s.clauses
	previous := noClause
	for ref := store.watches[lost]; ref != noClause; {
		s.Effort++
		literals := store.literals(ref)
		side := slices.Index(literals, lost)
		next := store.next(ref, side)
		other := literals[1-side]

		switch {
		case s.isTrue[other]:
			previous = ref
		case s.moveWatch(ref, side):
			store.link(previous, lost, next)
		case s.isTrue[other.Not()]:
			s.conflict = append(s.conflict[:0], literals...)
			return false
		default:
			s.assign(other, reason{clause: ref})
			previous = ref
		}
		ref = next
	}
	return true
}

// moveWatch moves one of a clause's watches to a literal that is not false, and reports whether there was one.
func (s *Solver) moveWatch(ref clauseRef, side int) bool {
	literals := s.clauses.literals(ref)
	for i := 2; i < len(literals); i++ {
		if !s.isTrue[literals[i].Not()] {
			literals[side], literals[i] = literals[i], literals[side]
			s.clauses.watch(ref, side)
			s.Effort += i / 4
			return true
		}
	}
	return false
}
