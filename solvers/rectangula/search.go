package rectangula

// The search is conflict-driven clause learning, over clues instead of booleans.
//
// It chooses a placement for one clue and propagates the first three
// deductions. When that ends in a contradiction, some set of placements, of
// which every solution needs at least one, has been removed entirely: those of
// one clue, or those over one cell. The search rewrites that set, replacing
// each placement removed since the last choice by those whose loss removed it,
// until the recent ones all belong to a single clue. The result is a lesson:
// "every solution uses one of these". The search then jumps back to the latest
// choice that the lesson depends on, past any that were made in unrelated
// parts of the board, and there the lesson narrows that single clue.
//
// Lessons keep a conflict from being met twice, and the clues in recent
// conflicts are chosen first, so the effort goes where the trouble is. The
// worst case is exponential, as it must be: the puzzle is NP-complete.

import (
	"cmp"
	"slices"
)

type search struct {
	*field
	choices []choice
	agenda  agenda
	last    []int32 // for each clue, the placement that it last settled on
	lessons lessons
	checked int // how much of the trail the lessons have been told about

	marked    []bool  // scratch, by placement
	because   []int32 // scratch
	pending   []int32 // scratch, by clue
	conflicts int
}

// A choice is a clue that was given a placement, and the trail's length just before.
type choice struct {
	clue  int32
	trail int
}

// An outcome is how a run of the search ended.
type outcome int

const (
	gaveUp outcome = iota
	solved
	exhausted
)

func newSearch(f *field) *search {
	s := &search{
		field:   f,
		agenda:  newAgenda(len(f.clues)),
		last:    make([]int32, len(f.clues)),
		pending: make([]int32, len(f.clues)),
		marked:  make([]bool, len(f.placements)),
	}
	for i := range f.clues {
		s.last[i] = noPlacement
	}
	return s
}

// run searches on until every clue is settled or that is proved impossible.
// It gives up when the context ends or it has met the given number of conflicts in all.
func (s *search) run(patience int) outcome {
	restarts := 1
	restartAt := s.conflicts + restartUnit
	for {
		switch {
		case s.settle():
			if s.conflicts >= restartAt || s.lessons.full() {
				s.restart()
				restarts++
				restartAt = s.conflicts + restartUnit*luby(restarts)
			} else if !s.chooseNext() {
				return solved
			}
		case !s.broken.found || s.conflicts >= patience:
			return gaveUp
		case !s.learn(s.lostSet(s.appendReasons)):
			return exhausted
		}
	}
}

// ruleOutSolution makes the search look elsewhere after it has found a
// solution. It reports whether there is anywhere else to look.
func (s *search) ruleOutSolution() bool {
	var others []int32
	for _, made := range s.choices {
		others = s.appendLost(others, &s.clues[made.clue])
	}
	if !s.learn(others) {
		return false
	}
	s.lessons.pinNewest()
	return true
}

// settle propagates the deductions and the lessons until neither has more to say.
func (s *search) settle() bool {
	for s.propagate(CommonCells) {
		if s.checked == len(s.trail) {
			return true
		}
		for s.checked < len(s.trail) && !s.broken.found {
			s.checked++
			s.review(s.trail[s.checked-1].placement)
		}
	}
	return false
}

// chooseNext gives the most urgent unsettled clue the placement that it had
// before, so that a jump back does not undo work elsewhere for good.
// Failing that it takes the largest, since a "?" that covers more leaves less to decide.
func (s *search) chooseNext() bool {
	index, ok := s.agenda.next(func(i int32) bool { return s.clues[i].live > 1 && !s.clues[i].absent })
	if !ok {
		return false
	}
	chosen := s.last[index]
	if chosen == noPlacement || s.placements[chosen].removed != 0 {
		chosen = slices.MaxFunc(s.liveOf(&s.clues[index]), func(a, b entry) int { return cmp.Or(a.rect().Area()-b.rect().Area(), int(b.id-a.id)) }).id
	}
	s.choices = append(s.choices, choice{index, len(s.trail)})
	s.choose(chosen)
	return true
}

// learn turns a set of removed placements, one of which is needed, into a
// lesson, jumps back and applies it. It reports false if no choice is to blame.
func (s *search) learn(lost []int32) bool {
	s.conflicts++
	depth := s.depthOf(lost)
	if depth == 0 {
		return false
	}
	recent, older := s.traceBack(lost, s.choices[depth-1].trail)
	older = s.dropImplied(older)
	target := s.placements[recent[0]].owner
	// The target's own earlier losses belong in the lesson, but it applies with or without them.
	others := slices.DeleteFunc(slices.Clone(older), func(id int32) bool { return s.placements[id].owner == target })
	s.agenda.promote(target)
	s.jumpBack(s.depthOf(others))
	s.narrow(target, s.record(append(recent, older...), s.latestOf(others)))
	return true
}

// traceBack replaces the placements removed since the trail had length start
// by their reasons, latest first, until those that remain have one owner.
// It leaves the older ones marked.
func (s *search) traceBack(lost []int32, start int) (recent, older []int32) {
	owners := 0 // of the recent placements in the set
	include := func(id int32) {
		p := &s.placements[id]
		if s.marked[id] || int(p.removed) <= s.choices[0].trail {
			return
		}
		s.marked[id] = true
		s.agenda.note(p.owner)
		if int(p.removed) > start {
			if s.pending[p.owner]++; s.pending[p.owner] == 1 {
				owners++
			}
		} else {
			older = append(older, id)
		}
	}
	for _, id := range lost {
		include(id)
	}
	for i := len(s.trail) - 1; owners > 0; i-- {
		id := s.trail[i].placement
		if !s.marked[id] {
			continue
		}
		s.marked[id] = false
		owner, done := s.placements[id].owner, owners == 1
		if s.pending[owner]--; s.pending[owner] == 0 {
			owners--
		}
		if done {
			recent = append(recent, id)
			continue
		}
		s.because = s.appendReasons(s.because[:0], id, s.trail[i].cause)
		for _, reason := range s.because {
			include(reason)
		}
	}
	return recent, older
}

// dropImplied shortens a marked set by the placements whose reasons are all in it, and unmarks it.
func (s *search) dropImplied(set []int32) []int32 {
	needed := make([]int32, 0, len(set))
	isOutside := func(id int32) bool { return !s.marked[id] && int(s.placements[id].removed) > s.choices[0].trail }
	for _, id := range set {
		why := s.trail[s.placements[id].removed-1].cause
		s.because = s.appendReasons(s.because[:0], id, why)
		if why.kind == byChoice || slices.ContainsFunc(s.because, isOutside) {
			needed = append(needed, id)
		}
	}
	for _, id := range set {
		s.marked[id] = false
	}
	return needed
}

const noPlacement = -1

// latestOf returns the placement in the set that was removed last.
func (s *search) latestOf(set []int32) int32 {
	latest := int32(noPlacement)
	for _, id := range set {
		if latest == noPlacement || s.placements[id].removed > s.placements[latest].removed {
			latest = id
		}
	}
	return latest
}

// depthOf returns how many choices had been made when the last of the set was removed.
func (s *search) depthOf(set []int32) int {
	if len(set) == 0 {
		return 0
	}
	removed := int(s.placements[s.latestOf(set)].removed)
	depth, _ := slices.BinarySearchFunc(s.choices, removed, func(c choice, n int) int { return c.trail - n })
	return depth
}

// jumpBack takes back all but the first depth choices.
func (s *search) jumpBack(depth int) {
	if depth == len(s.choices) {
		return
	}
	length := s.choices[depth].trail
	for _, r := range s.trail[length:] {
		owner := s.placements[r.placement].owner
		if c := &s.clues[owner]; c.live == 1 {
			s.last[owner] = s.order[c.first].id
		}
		s.agenda.reopen(owner)
	}
	s.undo(length)
	s.choices, s.checked = s.choices[:depth], length
}

// restartUnit is the fewest conflicts between two restarts.
const restartUnit = 256

// restart takes back every choice, so that the clues that have proved troublesome come first.
func (s *search) restart() {
	s.jumpBack(0)
	if s.lessons.full() {
		s.forget()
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
