package rectangula

// This file removes placements from a field, follows the consequences, and puts them back.

// propagate applies the deductions from [OnlyPlacement] up to hardest, which is
// at most [CommonCells], until none applies. It reports whether it got there,
// rather than to a contradiction or to the end of its context.
//
// The cheapest work goes first. A tally that is out of date can only be too
// high, so whatever follows from it still holds.
func (f *field) propagate(hardest Deduction) bool {
	for !f.broken.found && !f.stopped() {
		switch {
		case len(f.dirty) > 0:
			index := f.popDirty()
			if c := &f.clues[index]; c.common != c.claimed && (c.live == 1 || hardest >= CommonCells) {
				f.claim(index)
			}
		case hardest < OnlyOwner || !f.mustCover || f.unsettled == 0 && f.addsUp:
			return true
		case len(f.cells) == 0:
			f.tallyCells()
		case len(f.lonely) > 0:
			f.own(pop(&f.lonely))
		case len(f.stale) > 0:
			f.retrace(pop(&f.stale))
		default:
			return true
		}
	}
	return false
}

// oneIf compiles to no branch, where an if around ++ would be mispredicted half the time.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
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
	// Picking out the neighbours that are close enough takes no branch, which an if around each removal would.
	near, count := f.indexes, 0
	for other := range f.atlas.over(c.common) {
		near[count] = other
		count += oneIf(f.clues[other].bounds.overlaps(c.common)) & oneIf(other != index)
	}
	for _, other := range near[:count] {
		if !f.clues[other].absent {
			f.removeWhere(other, c.common, true, cause{byClaim, index})
		}
	}
}

// own makes the only clue that reaches a cell cover it.
func (f *field) own(cell box) {
	owner := f.ownerOf(cell)
	if c := &f.clues[owner]; !c.common.overlaps(cell) && !c.absent {
		f.removeWhere(owner, cell, false, cause{byCell, cellRef(cell)})
	}
}

// choose removes every other placement of the clue that owns this one.
func (f *field) choose(chosen int32) {
	f.removeIf(f.placements[chosen].owner, cause{kind: byChoice}, func(id int32) bool { return id != chosen })
}

// removeIf removes the clue's live placements that are doomed.
func (f *field) removeIf(index int32, why cause, doomed func(id int32) bool) {
	live := f.liveOf(&f.clues[index])
	kept := 0
	for i, p := range live {
		if live[i], live[kept] = live[kept], p; !doomed(p.id) {
			kept++
		}
	}
	f.keepFirst(index, kept, why)
}

// removeWhere is removeIf for the placements that overlap an area, or for those
// that do not. Most of the solver's time goes here, so it makes no calls and no branches.
func (f *field) removeWhere(index int32, area box, overlapping bool, why cause) {
	live := f.liveOf(&f.clues[index])
	kept := 0
	for i, p := range live {
		live[i], live[kept] = live[kept], p
		kept += oneIf(p.overlaps(area) != overlapping)
	}
	f.keepFirst(index, kept, why)
}

// keepFirst removes all but so many of the clue's live placements. If that is
// none, one stays and the field is broken instead.
func (f *field) keepFirst(index int32, kept int, why cause) {
	c := &f.clues[index]
	live := f.liveOf(c)
	if f.work += len(live); kept == 0 {
		f.fail(contradiction{clue: index, cell: nowhere, cause: why})
		kept = 1
	}
	if kept == len(live) {
		return
	}
	for i := len(live) - 1; i >= kept; i-- {
		f.trail = append(f.trail, removal{live[i].id, why})
		f.placements[live[i].id].removed = int32(len(f.trail))
	}
	c.live, f.unsettled = int32(kept), f.unsettled-oneIf(kept == 1)
	f.touch(index)
}

// undo restores the field to when the trail had the given length, which must
// have been a moment when propagate had nothing left to do.
func (f *field) undo(length int) {
	for len(f.trail) > length {
		p := &f.placements[pop(&f.trail).placement]
		p.removed = 0
		f.unsettled += oneIf(f.clues[p.owner].live == 1)
		f.clues[p.owner].live++
		f.touch(p.owner)
	}
	for len(f.dirty) > 0 {
		c := &f.clues[f.popDirty()]
		c.claimed = c.common
	}
	f.catchUp()
	f.lonely, f.broken = f.lonely[:0], contradiction{}
}

// catchUp brings every clue and tally up to date, without drawing any conclusion.
func (f *field) catchUp() {
	for len(f.dirty) > 0 {
		f.popDirty()
	}
	for len(f.stale) > 0 {
		f.retrace(pop(&f.stale))
	}
}

func (f *field) touch(index int32) {
	if c := &f.clues[index]; !c.dirty {
		c.dirty = true
		f.dirty = append(f.dirty, index)
	}
}

func (f *field) touchAll() {
	for i := range f.clues {
		f.touch(int32(i))
	}
}

// popDirty refreshes the clue that has been dirty longest, and returns it. Waiting lets several losses share one refresh.
func (f *field) popDirty() int32 {
	index := f.dirty[f.served]
	if f.served++; f.served == len(f.dirty) {
		f.dirty, f.served = f.dirty[:0], 0
	}
	f.clues[index].dirty = false
	f.refresh(index)
	return index
}

// refresh works out a clue's common cells and bounds from its live placements.
func (f *field) refresh(index int32) {
	c := &f.clues[index]
	live := f.liveOf(c)
	common, bounds := live[0].box, live[0].box
	for _, p := range live[1:] {
		common, bounds = common.meet(p.box), bounds.join(p.box)
	}
	c.common, c.bounds = common, bounds
	if len(f.cells) > 0 && !c.stale {
		c.stale = true
		f.stale = append(f.stale, index)
	}
}
