package engine

// This file removes placements and puts them back.
//
// A clue's domain is a sparse set: its live placements come first, and a count says how many they
// are. A removal moves a placement behind the live ones and records it on the trail. Removals are
// undone in reverse order, so putting one back only takes raising the count.
//
// The order within a domain decides the order of the rectangles in a Step, and which of several
// solutions is found, so it is part of what a seed or a board gives.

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

// removeByOverlap removes the live placements of a clue that overlap b or, if overlapping is false,
// those that do not. Most of the solver's time goes here, so it is removeFunc without the calls.
func (s *state) removeByOverlap(id clueID, b box, overlapping bool) {
	live := s.live(&s.clues[id])
	kept := 0
	for i, p := range live {
		live[i], live[kept] = live[kept], live[i]
		if p.overlaps(b) != overlapping {
			kept++
		}
	}
	s.truncate(id, kept)
}

// truncate removes all but the first kept of a clue's live placements.
// If that would leave none, one stays and there is a conflict instead.
func (s *state) truncate(id clueID, kept int) {
	c := &s.clues[id]
	live := s.live(c)
	s.work += len(live)
	if kept == 0 {
		s.fail(conflict{clue: id, cell: nowhere})
		kept = 1
	}
	if kept == len(live) {
		return
	}

	for i := len(live) - 1; i >= kept; i-- {
		s.trail = append(s.trail, live[i].id)
		s.placements[live[i].id].removed = true
	}
	c.live = int32(kept)
	if c.settled() {
		s.open--
	}
	s.enqueue(id)
}

// undo restores the state to when the trail had the given length, which must have been a moment
// when propagate had nothing left to do.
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

// restore makes a placement live again. It must be the one that its clue lost last.
func (s *state) restore(id placementID) {
	p := &s.placements[id]
	p.removed = false

	c := &s.clues[p.owner]
	if c.settled() {
		s.open++
	}
	c.live++
	s.enqueue(p.owner)
}
