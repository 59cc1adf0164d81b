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
			f.covering(why.ref, f.neighboursOf(&f.clues[p.owner]))(yield)
		}
	}
}

// covering yields the placements of the given clues, live or not, that cover a cell.
func (f *field) covering(cell int32, clues []int32) iter.Seq[int32] {
	target := f.boxOfCell(cell)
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

// lostSet returns the removed placements that, between them, broke the field.
func (s *search) lostSet() []int32 {
	c := &s.clues[s.broken.clue]
	if cell := s.broken.cell; cell != noCell {
		return slices.Collect(s.covering(cell, append([]int32{s.broken.clue}, s.neighboursOf(c)...)))
	}
	lost := slices.Clone(s.order[c.first+1 : c.end])
	return slices.AppendSeq(lost, s.reasons(s.order[c.first], s.broken.cause))
}
