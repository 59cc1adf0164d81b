package rectangula

// Reasons are worked out from the geometry when they are needed, not stored.

// appendReasons appends the placements that had to go before why could remove this one.
func (f *field) appendReasons(ids []int32, id int32, why cause) []int32 {
	p := &f.placements[id]
	switch why.kind {
	case byClaim:
		return f.appendWhere(ids, why.ref, p.box, false)
	case byCell:
		return f.appendRivals(ids, p.owner, refCell(why.ref))
	}
	return ids
}

// appendWhere appends the clue's placements, live or not, that overlap an area, or those that do not.
func (f *field) appendWhere(ids []int32, index int32, area box, overlapping bool) []int32 {
	for id := f.clues[index].first; id < f.clues[index].end; id++ {
		if f.placements[id].overlaps(area) == overlapping {
			ids = append(ids, id)
		}
	}
	return ids
}

// appendRivals appends the placements of the other clues that cover a cell.
func (f *field) appendRivals(ids []int32, index int32, cell box) []int32 {
	for other := range f.atlas.over(cell) {
		if other != index {
			ids = f.appendWhere(ids, other, cell, true)
		}
	}
	return ids
}

// appendReasons adds the lessons to the causes that a field can explain.
func (s *search) appendReasons(ids []int32, id int32, why cause) []int32 {
	if s.work++; why.kind != byLesson {
		return s.field.appendReasons(ids, id, why)
	}
	for _, member := range s.lessons.all[why.ref].members {
		if s.placements[member].owner != s.placements[id].owner {
			ids = append(ids, member)
		}
	}
	return ids
}

// lostSet returns the removed placements that, between them, broke the field. It is given the appendReasons to use.
func (f *field) lostSet(appendReasons func([]int32, int32, cause) []int32) []int32 {
	index := f.broken.clue
	if cell := f.broken.cell; cell != nowhere {
		return f.appendRivals(f.appendWhere(nil, index, cell, true), index, cell)
	}
	c := &f.clues[index]
	return appendReasons(f.appendLost(nil, c), f.order[c.first].id, f.broken.cause)
}

// traceRemovals visits the removals that led to those of a set of placements, as far back as a place in the trail.
func (f *field) traceRemovals(set []int32, since int, visit func(at int) (more []int32)) {
	seen := map[int32]bool{}
	for len(set) > 0 {
		id := pop(&set)
		if at := int(f.placements[id].removed) - 1; at >= since && !seen[id] {
			seen[id] = true
			set = f.appendReasons(append(set, visit(at)...), id, f.trail[at].cause)
		}
	}
}
