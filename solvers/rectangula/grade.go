package rectangula

import (
	"context"

	"puzzlebench/solvers/puzzle"
)

// Grade returns the difficulty of the hardest deduction that b needs. A board
// that the deductions cannot finish is Ungraded; so is every board that is not unique.
func Grade(ctx context.Context, b Board) (puzzle.Difficulty, error) {
	f, fault, err := examine(ctx, b, b.anyAreas())
	if err != nil || fault != nil {
		return puzzle.Ungraded, err
	}
	grade, _ := f.grade(puzzle.Expert)
	return grade, ctx.Err()
}

// grade tries ever harder deductions, up to those of the given grade. It also
// returns how many clues were left open by the grade before the last one tried.
//
// Removing a placement never makes a deduction stop being true, so the order
// in which they are applied makes no difference to how far they get.
func (f *field) grade(limit puzzle.Difficulty) (grade puzzle.Difficulty, openBefore int) {
	open := len(f.clues)
	for _, hardest := range [...]Deduction{OnlyPlacement, CommonCells, DeadEnd, Chain} {
		if hardest.Difficulty() > limit || hardest == DeadEnd && f.ambiguous() || !f.deduce(hardest) {
			break
		}
		if openBefore, open = open, f.unsettled; open == 0 {
			if !f.propagate(CommonCells) {
				break // the first deduction alone does not notice a cell that is left uncovered
			}
			return hardest.Difficulty(), openBefore
		}
	}
	return puzzle.Ungraded, openBefore
}

// ambiguous reports whether a short search finds two solutions. That costs far
// less than trying every placement in vain, as the last two deductions would.
func (f *field) ambiguous() bool {
	const patience = 200
	defer f.undo(len(f.trail))
	s := newSearch(f)
	return s.run(patience) == solved && s.ruleOutSolution() && s.run(patience) == solved
}

// deduce is propagate for all five deductions.
func (f *field) deduce(hardest Deduction) bool {
	f.touchAll()
	if !f.propagate(min(hardest, CommonCells)) {
		return false
	}
	for progress := hardest >= DeadEnd; progress; {
		progress = false
		for i := range f.clues {
			c := &f.clues[i]
			for id := c.first; id < c.end && c.live > 1; id++ {
				if f.placements[id].removed == 0 && f.refutes(id, hardest, nil) {
					f.discard(id)
					progress = true
				}
				if !f.propagate(CommonCells) {
					return false
				}
			}
		}
	}
	return true
}

// refutes supposes a placement and reports whether that breaks the field, at
// once for [DeadEnd] or in the end for [Chain]. If it does, inspect, which may
// be nil, is called with the trail's former length before the field is put back.
func (f *field) refutes(id int32, by Deduction, inspect func(since int)) bool {
	since := len(f.trail)
	f.choose(id)
	if by == Chain {
		f.propagate(CommonCells)
	} else {
		f.claim(f.popDirty())
		f.catchUp()
	}
	broken := f.broken.found
	if broken && inspect != nil {
		inspect(since)
	}
	f.undo(since)
	return broken
}

func (f *field) discard(id int32) {
	f.removeIf(f.placements[id].owner, cause{kind: byChoice}, func(other int32) bool { return other == id })
}
