package rectangula

// This file removes placements from a field, follows the consequences, and puts them back.

// propagate applies the deductions from [OnlyPlacement] up to hardest, which is
// at most [CommonCells], until none applies. It reports whether it got there,
// rather than to a contradiction or to the end of its context.
func (f *field) propagate(hardest Deduction) bool {
	for !f.broken.found && !f.stopped() {
		switch {
		case len(f.dirty) > 0:
			index := f.popDirty()
			if c := &f.clues[index]; c.common != c.claimed && (c.live == 1 || hardest >= CommonCells) {
				f.claim(index)
			}
		case len(f.lonely) > 0 && hardest >= OnlyOwner:
			f.own(pop(&f.lonely))
		default:
			return true
		}
	}
	return false
}

func pop[T any](stack *[]T) T {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}

// claim keeps the clue's neighbours out of its common cells.
func (f *field) claim(index int32) {
	c := &f.clues[index]
	if c.absent {
		return
	}
	c.claimed = c.common
	for _, other := range f.neighboursOf(c) {
		if n := &f.clues[other]; n.extent.overlaps(c.common) && !n.absent {
			f.removeIf(other, cause{byClaim, index}, func(id int32) bool { return f.placements[id].overlaps(c.common) })
		}
	}
}

// own makes the only clue that reaches a cell cover it.
func (f *field) own(cell int32) {
	owner := f.cells[cell].sum
	if c, target := &f.clues[owner], f.boxOfCell(cell); !c.common.overlaps(target) && !c.absent {
		f.removeIf(owner, cause{byCell, cell}, func(id int32) bool { return !f.placements[id].overlaps(target) })
	}
}

// choose removes every other placement of the clue that owns this one.
func (f *field) choose(chosen int32) {
	f.removeIf(f.placements[chosen].owner, cause{kind: byChoice}, func(id int32) bool { return id != chosen })
}

// removeIf removes the clue's live placements that are doomed. If that is all
// of them, the last stays and the field is broken instead.
func (f *field) removeIf(index int32, why cause, doomed func(id int32) bool) {
	c := &f.clues[index]
	live := f.liveOf(c)
	f.work += len(live)
	for i := len(live) - 1; i >= 0; i-- {
		id := live[i]
		if !doomed(id) {
			continue
		}
		if c.live == 1 {
			f.fail(contradiction{clue: index, cell: noCell, cause: why})
			return
		}
		c.live--
		live[i], live[c.live] = live[c.live], id
		f.trail = append(f.trail, removal{id, why})
		f.placements[id].removed = int32(len(f.trail))
		f.touch(index)
	}
}

// undo restores the field to when the trail had the given length, which must
// have been a moment when propagate had nothing left to do.
func (f *field) undo(length int) {
	for len(f.trail) > length {
		p := &f.placements[pop(&f.trail).placement]
		p.removed = 0
		f.clues[p.owner].live++
		f.touch(p.owner)
	}
	for len(f.dirty) > 0 {
		c := &f.clues[f.popDirty()]
		c.claimed = c.common
	}
	f.lonely = f.lonely[:0]
	f.broken = contradiction{}
}

func (f *field) touch(index int32) {
	if c := &f.clues[index]; !c.dirty {
		c.dirty = true
		f.dirty = append(f.dirty, index)
	}
}

func (f *field) touchAll() {
	for i := len(f.clues) - 1; i >= 0; i-- {
		f.touch(int32(i))
	}
}

// popDirty refreshes a dirty clue and returns it.
func (f *field) popDirty() int32 {
	index := pop(&f.dirty)
	f.clues[index].dirty = false
	f.refresh(index)
	return index
}

// refresh works out a clue's common cells and its reach from its live placements.
func (f *field) refresh(index int32) {
	c := &f.clues[index]
	live := f.liveOf(c)
	f.work += len(live)
	c.common = c.extent
	for _, id := range live {
		c.common = c.common.meet(f.placements[id].box)
	}
	if !f.mustCover {
		return
	}

	// A placement covers the same columns in every row from its top to the
	// clue's row and on to its bottom. So mark those two ends, and sweep inwards.
	reach, top := f.reachOf(c), c.extent.top
	fresh := f.spans[:len(reach)]
	c.clearSpans(fresh)
	for _, id := range live {
		p := f.placements[id].box
		columns := span{int16(p.left), int16(p.right) + 1}
		fresh[p.top-top] = fresh[p.top-top].join(columns)
		fresh[p.bottom-top] = fresh[p.bottom-top].join(columns)
	}
	middle := c.row - int(top)
	for i := 1; i <= middle; i++ {
		fresh[i] = fresh[i].join(fresh[i-1])
	}
	for i := len(fresh) - 2; i >= middle; i-- {
		fresh[i] = fresh[i].join(fresh[i+1])
	}
	for i, now := range fresh {
		if was := reach[i]; now != was {
			reach[i] = now
			f.retally(index, int32((int(top)+i)*f.board.cols), was, now)
		}
	}
}

// clearSpans makes spans empty, at the clue's column so that joins need no special case.
func (c *clue) clearSpans(spans []span) {
	for i := range spans {
		spans[i] = span{int16(c.col), int16(c.col)}
	}
}

// retally updates the row of cells that starts at rowStart after a clue's reach in it has changed.
func (f *field) retally(index, rowStart int32, was, now span) {
	for _, gained := range [2]span{{now.from, was.from}, {was.to, now.to}} {
		for cell := rowStart + int32(gained.from); cell < rowStart+int32(gained.to); cell++ {
			f.cells[cell].count++
			f.cells[cell].sum += index
		}
	}
	for _, lost := range [2]span{{was.from, now.from}, {now.to, was.to}} {
		for cell := rowStart + int32(lost.from); cell < rowStart+int32(lost.to); cell++ {
			t := &f.cells[cell]
			t.count--
			t.sum -= index
			switch t.count {
			case 0:
				f.fail(contradiction{clue: index, cell: cell})
			case 1:
				f.lonely = append(f.lonely, cell)
			}
		}
	}
}
