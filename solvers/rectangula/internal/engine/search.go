package engine

// The search is conflict-driven clause learning, over clues instead of booleans.
//
// It decides on a placement for one clue and propagates the first three deductions. When that ends
// in a conflict, some set of placements, of which every solution needs at least one, has been removed
// entirely: those of one clue, or those over one cell. The search rewrites that set, replacing each
// placement removed since the last decision by those whose loss removed it, until the recent ones
// all belong to a single clue. The result is a learned clause: "every solution uses one of these".
// The search then jumps back to the latest decision that the clause depends on, past any that were
// made in unrelated parts of the board, and there the clause narrows that single clue.
//
// Learned clauses keep a conflict from being met twice, and the clues in recent conflicts are
// decided first, so the effort goes where the trouble is. The worst case is exponential, as it must
// be: the puzzle is NP-complete.

import (
	"cmp"
	"math"
	"slices"
)

type search struct {
	*state
	decisions []decision // those in force; the decision level is how many they are
	order     decisionQueue
	saved     []placementID // by clue: the placement that it last settled on, or noPlacement
	clauses   clauseStore
	checked   int // how much of the trail the clauses have been checked against
	conflicts int // how many it has met

	// Scratch space.
	marked      []bool  // by placement; all false between uses
	recentCount []int32 // by clue; all 0 between uses
	reasons     []placementID
}

// A decision is a clue that the search settled by choice.
type decision struct {
	clue  clueID
	start int // the trail's length just before
}

// An outcome is how a run of the search ended.
type outcome int

const (
	gaveUp outcome = iota
	solved
	exhausted
)

const (
	// unlimited is a number of conflicts that no search reaches.
	unlimited = math.MaxInt
	// restartUnit is the fewest conflicts between two restarts.
	restartUnit = 256
)

// newSearch starts a search from a state, which must have at least one clue.
func newSearch(from *state) *search {
	return &search{
		state:       from,
		order:       newDecisionQueue(len(from.clues)),
		saved:       slices.Repeat([]placementID{noPlacement}, len(from.clues)),
		marked:      make([]bool, len(from.placements)),
		recentCount: make([]int32, len(from.clues)),
	}
}

// run searches on until every clue is settled or that is proved impossible. It gives up when the
// context ends, or when the search has met maxConflicts conflicts in all its runs.
func (s *search) run(maxConflicts int) outcome {
	restarts := 0
	restartAt := s.conflicts + restartUnit
	for {
		if !s.propagateWithClauses() {
			if !s.conflict.found || s.conflicts >= maxConflicts || s.stopped() {
				return gaveUp
			}
			if !s.learn(s.conflictSet(s.appendReasons)) {
				return exhausted
			}
			continue
		}

		if s.conflicts >= restartAt || s.clauses.full() {
			s.restart()
			restarts++
			restartAt = s.conflicts + restartUnit*luby(restarts+1)
			continue
		}

		if !s.decide() {
			return solved
		}
	}
}

// blockSolution adds a clause against the solution just found, so that the next run looks
// elsewhere. It reports whether there is anywhere else to look.
func (s *search) blockSolution() bool {
	var alternatives []placementID
	for _, d := range s.decisions {
		alternatives = s.appendRemoved(alternatives, d.clue)
	}
	if !s.learn(alternatives) {
		return false
	}
	if !s.stopped() {
		s.clauses.keepNewest()
	}
	return true
}

// propagateWithClauses is propagate for the learned clauses as well as the deductions.
func (s *search) propagateWithClauses() bool {
	for s.propagate(CommonCells) {
		if s.checked == len(s.trail) {
			return true
		}
		for s.checked < len(s.trail) && !s.conflict.found && !s.stopped() {
			s.visitWatchers(s.trail[s.checked].placement)
			s.checked++
		}
	}
	return false
}

// decide settles the open clue that comes first in the decision queue. It reports whether there was one.
func (s *search) decide() bool {
	id := s.order.next(s.needsDecision)
	if id == noClue {
		return false
	}
	s.decisions = append(s.decisions, decision{clue: id, start: len(s.trail)})
	s.choose(s.preferredPlacement(id))
	return true
}

func (s *search) needsDecision(id clueID) bool {
	c := &s.clues[id]
	return !c.settled() && !c.relaxed
}

// preferredPlacement returns the placement that a clue had before, so that a backjump does not
// undo work elsewhere for good. This is known as phase saving. Failing that it returns the first of
// the largest, since a "?" that covers more leaves less to decide.
func (s *search) preferredPlacement(id clueID) placementID {
	if saved := s.saved[id]; saved != noPlacement && s.placements[saved].isLive() {
		return saved
	}
	largest := slices.MaxFunc(s.live(&s.clues[id]), func(a, b candidate) int {
		return cmp.Or(a.area()-b.area(), int(b.id-a.id))
	})
	return largest.id
}

// backjump takes back all but the first level decisions.
func (s *search) backjump(level int) {
	if level == len(s.decisions) {
		return
	}
	length := s.decisions[level].start
	for _, r := range s.trail[length:] {
		owner := s.ownerOf(r.placement)
		if s.clues[owner].settled() {
			s.saved[owner] = s.firstLive(owner).id
		}
		s.order.reopen(owner)
	}

	s.undo(length)
	s.decisions = s.decisions[:level]
	s.checked = length
}

// restart takes back every decision, so that the clues that have proved troublesome come first.
func (s *search) restart() {
	s.backjump(0)
	if s.clauses.full() {
		s.reduceClauses()
	}
}

// luby returns the nth term of 1, 1, 2, 1, 1, 2, 4, …, the restart schedule of Luby, Sinclair and Zuckerman.
func luby(n int) int {
	run := 1
	for 2*run-1 < n {
		run *= 2
	}
	if n == 2*run-1 {
		return run
	}
	return luby(n - run + 1)
}
