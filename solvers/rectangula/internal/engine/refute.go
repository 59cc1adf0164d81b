package engine

// This file makes the steps of the two deductions that suppose a placement and find a conflict.

import (
	"slices"

	"puzzlebench/solvers/grid"
)

// A refutation is a placement that fails a probe, with the step that says why.
type refutation struct {
	placement placementID
	step      *Step
}

// refute rules out a placement that leads to a conflict. Among the first few that it finds, it
// takes the one whose argument involves the fewest clues.
func (e *Explainer) refute(by Deduction) *Step {
	found := e.findRefutations(by)
	if len(found) == 0 || e.stopped() { // a stop can leave an argument half described
		return nil
	}
	best := slices.MinFunc(found, func(a, b refutation) int { return len(a.step.involved) - len(b.step.involved) })
	e.discard(best.placement)
	return e.finish(best.step)
}

// findRefutations probes placements until a few have failed. It starts with the clues that have the fewest.
func (e *Explainer) findRefutations(by Deduction) []refutation {
	const (
		enough     = 12
		undoEffort = 4 // for each placement put back
	)
	var found []refutation
	for _, id := range e.openClues() {
		// A probe reorders the domain, so this ranges over a copy.
		for _, p := range slices.Clone(e.live(&e.clues[id])) {
			if len(found) == enough || e.stopped() || e.probedEnough() {
				return found
			}
			effortBefore := e.effort()
			start := len(e.trail)
			if e.suppose(p.id, by) {
				found = append(found, refutation{placement: p.id, step: e.describeConflict(by, id, start)})
			}
			removed := len(e.trail) - start
			e.undo(start)
			e.probeEffort += e.effort() - effortBefore + undoEffort*removed
		}
	}
	return found
}

// probedEnough reports whether to give up on the last two deductions. On a board that is half made
// they could rule out placements for hours and never finish. A puzzle with one solution has no limit.
func (e *Explainer) probedEnough() bool {
	const maxEffort = 15_000_000
	return e.probeEffort > maxEffort && e.isHopeless()
}

// openClues returns the open clues, those with the fewest placements first.
func (e *Explainer) openClues() []clueID {
	var open []clueID
	for i := range e.clues {
		if !e.clues[i].settled() {
			open = append(open, clueID(i))
		}
	}
	slices.SortStableFunc(open, func(a, b clueID) int { return int(e.clues[a].live - e.clues[b].live) })
	return open
}

// describeConflict begins a step about the conflict that supposing a placement of subject has
// just led to. The trail had length start before that.
func (e *Explainer) describeConflict(by Deduction, subject clueID, start int) *Step {
	step := &Step{Deduction: by, start: start, involved: []clueID{subject}}
	involve := func(id clueID, why cause) {
		step.involve(id)
		if why.kind == byClaim {
			step.involve(why.claimant())
		}
	}
	involve(e.conflict.clue, e.conflict.cause)
	e.walkReasons(e.conflictSet(e.appendReasons), start, func(id placementID) []placementID {
		involve(e.ownerOf(id), e.causeOf(id))
		return nil
	})

	if by == Chain {
		for _, id := range step.involved[1:] {
			if e.isForced(id) {
				step.Forced = append(step.Forced, e.firstLive(id).rect())
			}
		}
	}

	if cell := e.uncoveredCell(); cell != nowhere {
		step.Cells = []grid.Cell{cell.topLeft()}
	} else {
		stuck := e.boardClue(e.conflict.clue)
		step.NoRoom = &stuck
		step.Cells = []grid.Cell{stuck.Cell}
	}
	return step
}

// isForced reports whether a clue is settled at a conflict. The clue that has run out of
// placements is not, though the conflict leaves it one.
func (e *Explainer) isForced(id clueID) bool {
	ranOut := id == e.conflict.clue && e.conflict.cell == nowhere
	return e.clues[id].settled() && !ranOut
}

// uncoveredCell returns the cell that the conflict leaves no way to cover, or nowhere.
func (e *Explainer) uncoveredCell() box {
	if e.conflict.cause.kind == bySingle {
		return e.conflict.cause.single() // its owner has no placement over it
	}
	return e.conflict.cell
}
