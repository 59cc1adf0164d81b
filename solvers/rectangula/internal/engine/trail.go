package engine

// This file removes placements and puts them back.
//
// A clue's domain is a sparse set: its live placements come first, and a count says how many they are. A removal
// moves placements behind the live ones, lowers the count, and records the change on the trail. Removals are
// undone in reverse order, so undoing one only has to raise the count again.

import "slices"

// A removal is an entry in the trail. It says that a clue lost the placements from ≤ i < to of its domain.
type removal struct {
	clue     clueID
	from, to int32
}

// choose settles a clue on one of its placements.
func (s *state) choose(chosen placementID) {
	s.removeFunc(s.ownerOf(chosen), func(id placementID) bool { return id != chosen })
}

// discard removes one placement.
func (s *state) discard(discarded placementID) {
	s.removeFunc(s.ownerOf(discarded), func(id placementID) bool { return id == discarded })
}

// removeFunc removes the live placements of a clue for which remove returns true.
func (s *state) removeFunc(id clueID, remove func(placementID) bool) {
	live := s.live(&s.clues[id])
	kept := 0
	for i, p := range live {
		live[i], live[kept] = live[kept], live[i]
		if !remove(p.id) {
			kept++
		}
	}
	s.truncate(id, kept)
}

// removeByOverlap removes the live placements of a clue that overlap b or, if overlapping is false, those that do
// not. It does the work of removeFunc without a call for each placement, because propagation spends most of its
// time here.
func (s *state) removeByOverlap(id clueID, b box, overlapping bool) {
	live := s.live(&s.clues[id])
	kept := 0
	for i, p := range live {
		live[i], live[kept] = live[kept], live[i]
		kept += oneIf(p.overlaps(b) != overlapping)
	}
	s.truncate(id, kept)
}

// oneIf returns 1 for true and 0 for false. Adding it to a count takes no branch, so there is none to mispredict.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// truncate removes all but the first kept of a clue's live placements.
// If that would leave none, one stays and there is a conflict instead.
func (s *state) truncate(id clueID, kept int) {
	c := &s.clues[id]
	s.work += int(c.live)
	if kept == 0 {
		s.fail(conflict{clue: id, cell: nowhere})
		kept = 1
	}
	if kept == int(c.live) {
		return
	}

	s.trail = append(s.trail, removal{clue: id, from: int32(kept), to: c.live})
	c.live = int32(kept)
	s.open -= oneIf(c.settled())
	s.enqueue(id)
}

// undo restores the state to when the trail had the given length. At that time propagation must have had nothing
// left to do.
func (s *state) undo(length int) {
	for len(s.trail) > length {
		s.restore(pop(&s.trail))
	}
	for !s.queue.empty() {
		c := &s.clues[s.dequeue()]
		c.claimed = c.common
	}
	s.catchUp()
	s.singles = s.singles[:0]
	s.conflict = conflict{}
}

// restore undoes a removal, which must be the latest of its clue.
func (s *state) restore(r removal) {
	c := &s.clues[r.clue]
	s.open += oneIf(c.settled())
	c.live = r.to
	s.enqueue(r.clue)
}

// removed returns the placements that a removal on the trail took away.
func (s *state) removed(r removal) []candidate { return s.domains[s.clues[r.clue].first:][r.from:r.to] }

// countRemovedSince returns how many placements have been removed since the trail had a given length.
func (s *state) countRemovedSince(length int) int {
	count := 0
	for _, r := range s.trail[length:] {
		count += int(r.to - r.from)
	}
	return count
}

// isLive reports whether a placement is live. It searches the domain of the placement's clue.
func (s *state) isLive(id placementID) bool {
	return slices.ContainsFunc(s.live(&s.clues[s.ownerOf(id)]), func(p candidate) bool { return p.id == id })
}
