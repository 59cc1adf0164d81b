package engine

// This file finds a short chain of inferences from a supposed placement to a conflict.
//
// It propagates breadth first, one inference at a time, so that the first conflict it meets is the nearest. It
// then walks back along the trail, and keeps only the inferences that could have contributed to that conflict.
// Last, it tries leaving out each of those in turn.

import (
	"slices"

	"puzzlebench/solvers/grid"
)

// An inference is one link of a chain. A clue gives up its placements that miss a single, if one is given, and
// then claims its common cells.
type inference struct {
	clue   clueID
	single box // or nowhere
}

// A refutedPlacement is a placement with the chain that refutes it.
type refutedPlacement struct {
	id     placementID
	chain  []inference
	forced []box     // for each inference, the cells that its clue claims
	breaks grid.Cell // the clue or the cell of the conflict

	// round is 0 if the chain works on the board as it is. Otherwise the chain works only once its premises,
	// which are placements refuted in earlier rounds, have been removed.
	round    int
	premises []placementID
}

// infer applies an inference, and appends to pending the inferences that it makes possible. It does nothing if the
// inference needs a single that several clues still reach.
func (s *state) infer(i inference, pending []inference) []inference {
	if i.single != nowhere {
		if s.coverageOfRow(i.single.top())[i.single.left()].count != 1 {
			return pending
		}
		s.coverSingle(i.single)
		s.refresh(i.clue)
	}
	s.claim(i.clue)
	return s.appendPending(pending)
}

// appendPending brings the state up to date, and appends the inferences that the latest removals allow.
func (s *state) appendPending(pending []inference) []inference {
	for _, id := range s.queue.waiting() {
		before := s.clues[id].common
		s.refresh(id)
		if s.clues[id].common != before {
			pending = append(pending, inference{clue: id, single: nowhere})
		}
	}
	s.catchUp()

	if !s.conflict.found {
		for _, cell := range s.singles {
			if owner := s.ownerOfSingle(cell); !s.clues[owner].common.overlaps(cell) {
				pending = append(pending, inference{clue: owner, single: cell})
			}
		}
	}
	s.singles = s.singles[:0]
	return pending
}

// assume chooses a placement and claims its cells. It returns the inferences that this allows.
func (s *state) assume(id placementID) []inference {
	s.choose(id)
	s.refresh(s.ownerOf(id))
	return s.infer(inference{clue: s.ownerOf(id), single: nowhere}, nil)
}

// refute probes a placement by [DeadEnd] or [Chain]. It returns the refutation, or nil if it finds no conflict,
// and leaves the state as it was. The removals on the trail from base on must be the placements that earlier
// rounds refuted.
func (s *Suggester) refute(id placementID, by Deduction, base int) *refutedPlacement {
	start := len(s.trail)
	pending := s.assume(id)
	var starts []int // for each inference made, the trail's length before it
	for by == Chain && len(starts) < len(pending) && !s.conflict.found {
		starts = append(starts, len(s.trail))
		pending = s.infer(pending[len(starts)-1], pending)
	}
	s.spend(s.countRemovedSince(start))
	if !s.conflict.found {
		s.undo(start)
		return nil
	}

	chain, needs := s.relevantInferences(pending[:len(starts)], starts)
	r := &refutedPlacement{id: id, chain: chain}
	for _, earlier := range s.trail[base:start] {
		for _, p := range s.removed(earlier) {
			if needs.include(earlier.clue, p.box) {
				r.premises = append(r.premises, p.id)
			}
		}
	}
	s.undo(start)
	s.shorten(r)
	return r
}

// dependencies lists the clues and cells that a chain reasons about.
type dependencies struct {
	clues []clueID
	cells []box
}

// include reports whether removing a placement could matter to the chain.
func (d dependencies) include(owner clueID, placement box) bool {
	return slices.Contains(d.clues, owner) || slices.ContainsFunc(d.cells, placement.overlaps)
}

// relevantInferences picks out, from the inferences just made, those that the conflict may depend on. starts has
// the trail's length before each of them.
func (s *state) relevantInferences(made []inference, starts []int) ([]inference, dependencies) {
	needs := dependencies{clues: []clueID{s.conflict.clue}, cells: []box{s.conflict.cell}}
	isNeeded := func(r removal) bool {
		return slices.ContainsFunc(s.removed(r), func(p candidate) bool { return needs.include(r.clue, p.box) })
	}

	var chain []inference
	end := len(s.trail)
	for i, link := range slices.Backward(made) {
		if i == len(made)-1 || slices.ContainsFunc(s.trail[starts[i]:end], isNeeded) {
			chain = append(chain, link)
			needs.clues = append(needs.clues, link.clue)
			needs.cells = append(needs.cells, link.single)
		}
		end = starts[i]
	}
	slices.Reverse(chain)
	return chain, needs
}

// shorten drops the inferences that a refutation can do without, and records what the others force.
func (s *Suggester) shorten(r *refutedPlacement) {
	r.chain = minimize(r.chain, func(chain []inference) bool { return s.refutes(r.id, chain) })

	start := len(s.trail)
	s.assume(r.id)
	r.forced = nil
	for _, link := range r.chain {
		s.infer(link, nil)
		r.forced = append(r.forced, s.clues[link.clue].common)
	}
	r.breaks = s.clues[s.conflict.clue].Cell
	if s.conflict.cell != nowhere {
		r.breaks = s.conflict.cell.topLeft()
	}
	s.undo(start)
}

// refutes reports whether a chain leads from a placement to a conflict. It leaves the state as it was.
func (s *Suggester) refutes(id placementID, chain []inference) bool {
	start := len(s.trail)
	s.assume(id)
	for _, link := range chain {
		if !s.conflict.found {
			s.infer(link, nil)
		}
	}
	found := s.conflict.found
	s.spend(s.countRemovedSince(start))
	s.undo(start)
	return found
}

// minimize tries leaving out each item, the last first, and leaves it out if the rest are still enough.
func minimize[T any](items []T, enough func([]T) bool) []T {
	for i := len(items) - 1; i >= 0; i-- {
		if fewer := slices.Concat(items[:i], items[i+1:]); enough(fewer) {
			items = fewer
		}
	}
	return items
}
