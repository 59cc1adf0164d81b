package engine

// Propagation follows the consequences of removals until there are no more.
//
// A clue that loses placements joins a queue. When its turn comes its common cells are worked out
// again, and it claims any new ones, which may take placements from its neighbours. When the queue
// is empty, and if the board must be covered, the owner of each single is made to cover it.

// propagate applies the deductions from [OnlyPlacement] up to hardest, which is at most
// [CommonCells], until none applies. It reports whether it got there, rather than to a conflict or
// to the end of the context.
//
// The cheapest work is done first, so the coverage is often out of date. That is safe: a stale count of
// the clues that reach a cell can only be too high, so a cell that looks like a single is one.
func (s *state) propagate(hardest Deduction) bool {
	for !s.conflict.found && !s.stopped() {
		switch {
		case !s.queue.empty():
			id := s.dequeue()
			c := &s.clues[id]
			if c.common != c.claimed && (c.settled() || hardest >= CommonCells) {
				s.claim(id)
			}
		case hardest < OnlyOwner || !s.needsCoverage():
			return true
		case len(s.coverage) == 0:
			s.countCoverage()
		case len(s.singles) > 0:
			s.coverSingle(pop(&s.singles))
		case len(s.stale) > 0:
			s.updateReach(pop(&s.stale))
		default:
			return true
		}
	}
	return false
}

// needsCoverage reports whether it is worth counting the clues that reach each cell.
func (s *state) needsCoverage() bool { return s.mustCover && (s.open > 0 || !s.coverImplied) }

// claim removes the placements of other clues that overlap a clue's common cells.
func (s *state) claim(id clueID) {
	c := &s.clues[id]
	if c.relaxed {
		return
	}
	c.claimed = c.common
	for _, other := range s.cluesNear(c.common) {
		if other != id && !s.clues[other].relaxed {
			s.removeByOverlap(other, c.common, true)
		}
	}
}

// cluesNear returns the clues whose bounds overlap b. The result is valid until the next call.
func (s *state) cluesNear(b box) []clueID {
	near := s.neighbours
	count := 0
	from, to := s.nearby.wordsNear(b)
	for word := from; word < to; word++ {
		for set := s.nearby.words[word].overlapping(b); set != 0; set &= set - 1 {
			id := clueID(firstBit(word, set))
			near[count] = id
			count += oneIf(s.clues[id].bounds.overlaps(b))
		}
	}
	return near[:count]
}

// coverSingle removes the placements of a single's owner that do not cover the single.
func (s *state) coverSingle(cell box) {
	owner := s.ownerOfSingle(cell)
	c := &s.clues[owner]
	if !c.common.overlaps(cell) && !c.relaxed {
		s.removeByOverlap(owner, cell, false)
	}
}

// catchUp brings every clue and the coverage up to date, without applying any deduction.
func (s *state) catchUp() {
	for !s.queue.empty() {
		s.dequeue()
	}
	for len(s.stale) > 0 {
		s.updateReach(pop(&s.stale))
	}
}

// A propagationQueue holds the clues whose domains have changed. It is first in, first out,
// because a clue that waits can have several losses dealt with at once.
type propagationQueue struct {
	clues []clueID
	head  int // how many of them have left the queue
}

func (q *propagationQueue) empty() bool       { return len(q.clues) == 0 }
func (q *propagationQueue) waiting() []clueID { return q.clues[q.head:] }
func (q *propagationQueue) push(id clueID)    { q.clues = append(q.clues, id) }

func (q *propagationQueue) pop() clueID {
	id := q.clues[q.head]
	q.head++
	if q.head == len(q.clues) {
		q.clues = q.clues[:0]
		q.head = 0
	}
	return id
}

// enqueue puts a clue in the propagation queue, unless it is there already.
func (s *state) enqueue(id clueID) {
	if c := &s.clues[id]; !c.queued {
		c.queued = true
		s.queue.push(id)
	}
}

// dequeue takes the next clue from the propagation queue, and refreshes it.
func (s *state) dequeue() clueID {
	id := s.queue.pop()
	s.clues[id].queued = false
	s.refresh(id)
	return id
}

// refresh works out a clue's common cells and bounds from its live placements. Its reach is left for later.
func (s *state) refresh(id clueID) {
	c := &s.clues[id]
	live := s.live(c)
	common, bounds := live[0].box, live[0].box
	for _, p := range live[1:] {
		common = common.intersect(p.box)
		bounds = bounds.union(p.box)
	}
	c.common = common
	c.bounds = bounds

	if len(s.coverage) > 0 && !c.stale {
		c.stale = true
		s.stale = append(s.stale, id)
	}
}
