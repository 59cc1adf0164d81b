// Package sat is a small SAT solver, by conflict-driven clause learning.
//
// It has three extras that boards need. A callback names the variables that exclude each other, which as
// clauses would be far too many. Each variable has a first guess. And the limit on a search is counted in
// steps, so that the result does not depend on the clock.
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

// Variable returns the number of l's variable. Variables are numbered from 1 in the order in which they are made.
func (l Literal) Variable() int32 { return int32(l >> 1) }

// Plus returns the literal, with the same sign as l, of the variable that was made n places after l's.
func (l Literal) Plus(n int) Literal { return l + Literal(2*n) }

func (l Literal) isNegation() bool { return l&1 != 0 }

// An Outcome is how a search ended.
type Outcome int

// The outcomes.
const (
	Stopped Outcome = iota
	Satisfiable
	Unsatisfiable
)

type variable struct {
	level  int32   // how many decisions its value depends on, counting up to the latest of them
	reason reason  // why it was assigned
	phase  Literal // its last value, which a decision tries again (phase saving)
	seen   bool    // for conflict analysis
}

// A reason says what forced a variable: a clause, or else a rival that is true. A decision has neither.
type reason struct {
	clause clauseRef
	rival  Literal
}

// A RivalFunc returns the variables that must be false if a given variable is true, all as positive literals.
// The result may include the given variable, which is then ignored, and need be valid only until the next call.
// If a is a rival of b, then b must be a rival of a.
type RivalFunc func(Literal) []Literal

// A Solver holds a formula, and what it has learned about it. Make one with [New].
type Solver struct {
	// Effort counts the steps of all searches so far.
	Effort int

	rivals    RivalFunc
	variables []variable
	isTrue    []bool // by literal
	clauses   clauseStore
	order     queue

	trail        []Literal // the true literals, in the order of assignment
	propagated   int       // how much of the trail has been propagated
	levelStarts  []int     // the trail's length before each decision
	contradicted bool      // the formula is known to have no model

	conflict []Literal // the last clause that was found false

	// Scratch space, kept to save allocations.
	scratch  []Literal
	learned  []Literal
	involved []int32
}

// New returns a solver with an empty formula. To save allocations, it starts with room for the given number of
// variables, and for clauses of clauseWords in all. A clause takes three words more than it has literals.
func New(variables, clauseWords int, rivals RivalFunc) *Solver {
	s := &Solver{
		rivals:    rivals,
		variables: make([]variable, 0, variables+1),
		isTrue:    make([]bool, 0, 2*variables+2),
		trail:     make([]Literal, 0, variables+1),
		order:     queue{nodes: make([]node, 0, variables+1)},
		clauses: clauseStore{
			words:   make([]Literal, 1, 1+clauseWords),
			watches: make([]clauseRef, 0, 2*variables+2),
		},
	}
	s.assign(s.NewVariable(true), 0, reason{})
	s.propagated = len(s.trail)
	return s
}

// NewVariable returns the positive literal of a new variable. The search first tries the value guess for it.
func (s *Solver) NewVariable(guess bool) Literal {
	l := Literal(2 * len(s.variables))
	phase := l
	if !guess {
		phase = l.Not()
	}
	s.variables = append(s.variables, variable{phase: phase})
	s.isTrue = append(s.isTrue, false, false)
	s.clauses.watches = append(s.clauses.watches, noClause, noClause)
	s.order.add()
	return l
}

// Add adds a clause: at least one of the literals must be true. They must all be different. After Add, Value is
// not valid until the next Solve.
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
		s.assign(open[0], 0, reason{})
	default:
		s.clauses.add(open)
	}
}

// ForbidModel rules out the model that Solve has just found, and no other.
// The model follows from the decisions that led to it, so it is enough to forbid making them all again.
func (s *Solver) ForbidModel() {
	var clause []Literal
	for _, start := range s.levelStarts {
		clause = append(clause, s.trail[start].Not())
	}
	s.Add(clause...)
}

// LastConflict returns a literal of the last clause that the search found false, or [False] if there was none.
func (s *Solver) LastConflict() Literal {
	if len(s.conflict) == 0 {
		return False
	}
	return s.conflict[0]
}

// Value reports whether l is true in the model that Solve has just found.
func (s *Solver) Value(l Literal) bool { return s.isTrue[l] }

// Proved reports whether l is already known to be true in every model.
func (s *Solver) Proved(l Literal) bool { return s.isTrue[l] && s.variables[l.Variable()].level == 0 }

// Prefer makes the next search decide the variables of some literals first.
func (s *Solver) Prefer(literals []Literal) {
	for _, l := range literals {
		s.order.moveToFront(l.Variable())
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
	s.assign(l, int32(len(s.levelStarts)), reason{})
}

// assign makes a literal true. Its level is that of the latest decision that it depends on.
func (s *Solver) assign(l Literal, level int32, why reason) {
	v := &s.variables[l.Variable()]
	v.level = level
	v.reason = why
	v.phase = l
	s.isTrue[l] = true
	s.trail = append(s.trail, l)
}

func (s *Solver) levelOf(l Literal) int32 { return s.variables[l.Variable()].level }

// highestLevel returns the highest level among some literals, which must all be assigned.
func (s *Solver) highestLevel(literals []Literal) int32 {
	highest := int32(0)
	for _, l := range literals {
		highest = max(highest, s.levelOf(l))
	}
	return highest
}

// backjump takes back all but the first level decisions, and all that depends on them.
func (s *Solver) backjump(level int32) {
	if int(level) >= len(s.levelStarts) {
		return
	}
	start := s.levelStarts[level]
	kept := s.trail[:start]
	for _, l := range s.trail[start:] {
		if s.levelOf(l) <= level {
			kept = append(kept, l)
			continue
		}
		s.isTrue[l] = false
		s.order.reopen(l.Variable())
	}
	s.trail = kept
	s.propagated = min(s.propagated, start)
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

// excludeRivals makes the rivals of a true variable false. It reports false if one of them is true.
func (s *Solver) excludeRivals(l Literal) bool {
	if l.isNegation() {
		return true
	}
	for _, rival := range s.rivals(l) {
		switch {
		case s.isTrue[rival.Not()] || rival == l:
		case s.isTrue[rival]:
			s.conflict = append(s.conflict[:0], l.Not(), rival.Not())
			return false
		default:
			s.assign(rival.Not(), s.levelOf(l), reason{rival: l})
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
			s.assign(other, max(s.levelOf(lost), s.highestLevel(literals[2:])), reason{clause: ref})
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
