package engine

// This file is conflict analysis: it turns a conflict into a learned clause, as search.go describes.
// Stopping when the recent placements have one owner is what a SAT solver calls the first unique
// implication point.

import "slices"

// learn takes a set of removed placements of which every solution needs one. It derives a clause,
// jumps back and applies the clause. It reports false if no decision is to blame, and so there is no solution.
// If the context ends it learns nothing, and the search cannot go on.
func (s *search) learn(set []placementID) bool {
	s.conflicts++
	level := s.levelOf(set)
	if level == 0 {
		return false
	}
	recent, older := s.resolve(set, s.decisions[level-1].start)
	older = s.minimize(older)
	if s.stopped() {
		return true
	}

	// The target's own earlier losses belong in the clause, but it applies with or without them.
	target := s.ownerOf(recent[0])
	ofOtherClues := slices.DeleteFunc(slices.Clone(older), func(id placementID) bool { return s.ownerOf(id) == target })

	s.order.moveBumpedToFront(target)
	s.backjump(s.levelOf(ofOtherClues))
	learned := s.addClause(clause{
		members: append(recent, older...),
		watched: [2]placementID{recent[0], s.lastRemoved(ofOtherClues)},
	})
	s.applyClause(learned, target)
	return true
}

// A resolvent is the set of placements that resolve is rewriting. Its members are marked in
// search.marked, and search.recentCount counts each clue's recent ones.
type resolvent struct {
	start        int // a placement is recent if it was removed after the trail had this length
	recentOwners int // how many clues have a recent member
	older        []placementID
}

// resolve replaces the placements of a set that were removed after the trail had length start by
// their reasons, latest first, until those that remain have one owner. It leaves the older ones marked.
func (s *search) resolve(set []placementID, start int) (recent, older []placementID) {
	r := resolvent{start: start}
	s.include(&r, set)

	for i := len(s.trail) - 1; r.recentOwners > 0 && !s.stopped(); i-- {
		id := s.trail[i].placement
		if !s.marked[id] {
			continue
		}

		oneOwnerLeft := r.recentOwners == 1
		s.exclude(&r, id)
		if oneOwnerLeft {
			recent = append(recent, id)
		} else {
			s.include(&r, s.reasonsFor(id))
		}
	}
	return recent, r.older
}

// include adds removed placements to a resolvent, and bumps their clues.
func (s *search) include(r *resolvent, set []placementID) {
	for _, id := range set {
		if s.marked[id] || s.removedForGood(id) {
			continue
		}
		s.work++
		if s.stopped() {
			return
		}
		s.marked[id] = true
		owner := s.ownerOf(id)
		s.order.bump(owner)

		if s.removedAt(id) <= r.start {
			r.older = append(r.older, id)
			continue
		}
		if s.recentCount[owner] == 0 {
			r.recentOwners++
		}
		s.recentCount[owner]++
	}
}

// exclude takes a recent placement out of a resolvent.
func (s *search) exclude(r *resolvent, id placementID) {
	s.marked[id] = false
	owner := s.ownerOf(id)
	s.recentCount[owner]--
	if s.recentCount[owner] == 0 {
		r.recentOwners--
	}
}

// minimize returns a marked set without the placements whose reasons are all in it, and unmarks the set.
func (s *search) minimize(set []placementID) []placementID {
	isOutside := func(id placementID) bool { return !s.marked[id] && !s.removedForGood(id) }
	needed := make([]placementID, 0, len(set))
	for _, id := range set {
		if s.stopped() {
			break
		}
		if s.causeOf(id).kind == byDecision || slices.ContainsFunc(s.reasonsFor(id), isOutside) {
			needed = append(needed, id)
		}
	}
	s.setMarks(set, false)
	return needed
}

func (s *search) setMarks(set []placementID, marked bool) {
	for _, id := range set {
		s.marked[id] = marked
	}
}

// removedForGood reports whether a removed placement went before the first decision.
// It never comes back, so a clause has no need of it.
func (s *search) removedForGood(id placementID) bool { return s.removedAt(id) <= s.decisions[0].start }

// reasonsFor returns the reasons for the removal of a placement. The result is valid until the next call.
func (s *search) reasonsFor(id placementID) []placementID {
	s.reasons = s.appendReasons(s.reasons[:0], id, s.causeOf(id))
	return s.reasons
}

// appendReasons is the reasonFunc for the learned clauses as well as the deductions.
func (s *search) appendReasons(set []placementID, id placementID, why cause) []placementID {
	s.work++
	if why.kind != byClause {
		return s.state.appendReasons(set, id, why)
	}
	members := s.clauses.all[why.clause()].members
	s.work += len(members)
	for _, member := range members {
		if s.ownerOf(member) != s.ownerOf(id) {
			set = append(set, member)
		}
	}
	return set
}

// lastRemoved returns the placement of a set that was removed last, or noPlacement if the set is empty.
func (s *search) lastRemoved(set []placementID) placementID {
	last := noPlacement
	for _, id := range set {
		if last == noPlacement || s.removedAt(id) > s.removedAt(last) {
			last = id
		}
	}
	return last
}

// levelOf returns how many decisions had been made when the last placement of a set was removed.
func (s *search) levelOf(set []placementID) int {
	if len(set) == 0 {
		return 0
	}
	removedAt := s.removedAt(s.lastRemoved(set))
	level, _ := slices.BinarySearchFunc(s.decisions, removedAt, func(d decision, at int) int { return d.start - at })
	return level
}
