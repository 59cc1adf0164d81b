package abcpath

// Advice is a hint for a player who keeps pencil marks. Since the marks remember what has been ruled
// out, it is a single step: the first on the way to the next letter that can be placed.

import (
	"cmp"
	"context"
	"slices"
)

// Advice is a step that can be written down: as its letter if it Places, and otherwise as marks of
// that letter in its Cells. Any deduction places a letter if it leaves it one cell.
type Advice struct {
	Step
	// Refutation is set for WhatIf. It shows why the letter cannot be in the cell that is ruled out.
	Refutation *Refutation
	// Unread lists the letters, in order, whose marks were not used, since the deductions do not bear them out yet.
	Unread []Letter
}

// Advise returns the next step from the letters placed and the marks. It holds in every solution that
// keeps those letters, whatever the marks are. It returns nil if nothing more can be deduced, and
// [ErrDeadPosition] if there is no such solution.
func Advise(ctx context.Context, p Puzzle, placed Board, marks Marks) (*Advice, error) {
	pos, err := newPosition(p, placed)
	if err != nil {
		return nil, err
	}
	result, err := Complete(ctx, p, placed)
	if err != nil || ctx.Err() != nil {
		return nil, cmp.Or(err, ctx.Err())
	}
	if len(result.Solutions) == 0 {
		return nil, ErrDeadPosition
	}
	unread := pos.read(marks)

	i, found := pos.nextInference()
	if !found {
		return nil, nil
	}
	advice := &Advice{Unread: unread}
	if i.deduction == WhatIf {
		advice.Refutation, i.outcome = pos.describeRefutation(i)
	}
	advice.Step = pos.describeWritten(i)
	return advice, nil
}

// nextInference returns the first inference that the next placement needs. If that takes a WhatIf,
// every simpler inference comes first, since each one written down makes the WhatIf shorter.
func (pos *position) nextInference() (inference, bool) {
	if chain := pos.simpleChain(); chain != nil {
		last := chain[len(chain)-1]
		isPlaced := func(end *position) bool { return end.placed[last.letter] }
		return pos.shorten(chain, isPlaced)[0], true
	}
	i, found := pos.simplestInference()
	if found && i.deduction == WhatIf {
		return pos.clearestWhatIf(), true
	}
	return i, found
}

// simpleChain returns the inferences as far as the first that leaves its letter one cell,
// or nil if that takes a WhatIf.
func (pos *position) simpleChain() []inference {
	var chain []inference
	for end := *pos; ; {
		i, found := end.simplestInference()
		if !found || i.deduction == WhatIf {
			return nil
		}
		chain = append(chain, i)
		if i.keeps.count() == 1 {
			return chain
		}
		end.apply(i)
	}
}

// write applies an inference as a player would, who places a letter as soon as it has one cell left.
func (pos *position) write(i inference) {
	if i.keeps.count() == 1 {
		pos.place(i.letter, i.keeps)
	} else {
		pos.candidates[i.letter] = i.keeps
	}
}

// describeWritten is describe for an inference that is about to be written.
func (pos *position) describeWritten(i inference) Step {
	step := pos.describe(i)
	step.Places = i.keeps.count() == 1
	return step
}

// attempt makes an inference other than a WhatIf afresh, from its deduction, letter and neighbour.
// It reports whether that tells something new here, by a deduction that is no harder.
func (pos *position) attempt(i inference) (inference, bool) {
	cells := pos.candidates[i.letter]
	switch i.deduction {
	case OnlyCell:
		i.keeps = cells
		return i, !pos.placed[i.letter] && cells.count() == 1
	case OnlyLetter:
		_, hiddenSingles := pos.candidates.coverage()
		needed := cells & hiddenSingles
		if pos.placed[i.letter] || needed == 0 {
			return i, false
		}
		i.keeps = setOf(needed.first())
		return i, true
	default:
		hardest := i.deduction
		i.deduction = touchOrReach(pos.candidates[i.neighbour])
		i.keeps = pos.cellsTouching(i.letter, i.neighbour)
		return i, i.keeps != cells && i.deduction <= hardest
	}
}

// follow attempts and writes each inference of a chain on a copy of the position, until a goal is
// reached. It returns those that it wrote.
func (pos *position) follow(chain []inference, goal func(*position) bool) (written []inference, reached bool) {
	end := *pos
	for _, planned := range chain {
		if goal(&end) {
			break
		}
		if i, ok := end.attempt(planned); ok {
			end.write(i)
			written = append(written, i)
		}
	}
	return written, goal(&end)
}

// shorten drops each inference without which a chain still reaches its goal, latest first.
func (pos *position) shorten(chain []inference, goal func(*position) bool) []inference {
	for i := len(chain) - 1; i >= 0; i-- {
		shorter := slices.Concat(chain[:i], chain[i+1:])
		if _, reached := pos.follow(shorter, goal); reached {
			chain = shorter
		}
	}
	written, _ := pos.follow(chain, goal)
	return written
}
