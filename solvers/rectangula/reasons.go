package rectangula

import (
	"iter"
	"slices"
)

// Reasons are worked out from the geometry when they are needed, not stored.

// reasons yields the placements that had to go before why could remove this one.
func (f *field) reasons(id int32, why cause) iter.Seq[int32] {
	p := &f.placements[id]
	return func(yield func(int32) bool) {
		switch why.kind {
		case byClaim:
			for other := f.clues[why.ref].first; other < f.clues[why.ref].end; other++ {
				if !f.placements[other].overlaps(p.box) && !yield(other) {
					return
				}
			}
		case byCell:
			f.covering(refCell(why.ref), f.neighboursOf(&f.clues[p.owner]))(yield)
		}
	}
}

// covering yields the placements of the given clues, live or not, that cover a cell.
func (f *field) covering(target box, clues []int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for _, index := range clues {
			c := &f.clues[index]
			if !c.extent.overlaps(target) {
				continue
			}
			for id := c.first; id < c.end; id++ {
				if f.placements[id].overlaps(target) && !yield(id) {
					return
				}
			}
		}
	}
}

// reasons adds the lessons to the causes that a field can explain.
func (s *search) reasons(id int32, why cause) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		s.work++
		if why.kind != byLesson {
			s.field.reasons(id, why)(yield)
			return
		}
		for _, member := range s.lessons.all[why.ref].members {
			if s.placements[member].owner != s.placements[id].owner && !yield(member) {
				return
			}
		}
	}
}

// lostSet returns the removed placements that, between them, broke the field. It is given the reasons method to use.
func (f *field) lostSet(reasons func(int32, cause) iter.Seq[int32]) []int32 {
	c := &f.clues[f.broken.clue]
	if cell := f.broken.cell; cell != nowhere {
		return slices.Collect(f.covering(cell, append([]int32{f.broken.clue}, f.neighboursOf(c)...)))
	}
	return slices.AppendSeq(f.appendLost(nil, c), reasons(f.order[c.first].id, f.broken.cause))
}

// traceRemovals visits the removals that led to those of a set of placements, as far back as a place in the trail.
func (f *field) traceRemovals(set []int32, since int, visit func(at int) (more []int32)) {
	seen := map[int32]bool{}
	for len(set) > 0 {
		id := pop(&set)
		if at := int(f.placements[id].removed) - 1; at >= since && !seen[id] {
			seen[id] = true
			set = slices.AppendSeq(append(set, visit(at)...), f.reasons(id, f.trail[at].cause))
		}
	}
}
