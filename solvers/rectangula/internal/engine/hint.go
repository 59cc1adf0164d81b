package engine

// A hint is the steps up to the next rectangle, less those that have no bearing on it. To find
// which steps matter, it walks the reasons back from the placements that the rectangle's clue has lost.

import "slices"

// Hint takes steps until one places a rectangle. It returns that step last, after those that it
// rests on. If no rectangle can be deduced it returns none, as it does if the context ends.
func (e *Explainer) Hint() []*Step {
	var steps []*Step
	for {
		step := e.Next()
		if step == nil {
			return nil
		}
		if step.Place != nil {
			behind := e.stepsBehind(step, steps)
			if e.stopped() {
				return nil // some of the steps may be missing
			}
			return append(behind, step)
		}
		steps = append(steps, step)
	}
}

// stepsBehind returns those of the earlier steps that took away the other placements of last's
// clue, and the steps that those rest on.
func (e *Explainer) stepsBehind(last *Step, earlier []*Step) []*Step {
	if len(earlier) == 0 {
		return nil
	}

	needed := map[*Step]bool{}
	lost := e.removedBefore(last, last.involved[:1])
	e.walkReasons(lost, earlier[0].start, func(id placementID) []placementID {
		step := e.stepThatRemoved(id, earlier)
		needed[step] = true
		if step.Deduction < DeadEnd {
			return nil
		}
		// A discarded placement has no reasons on the trail. Its step rests on all that its clues had lost.
		return e.removedBefore(step, step.involved)
	})
	return slices.DeleteFunc(earlier, func(step *Step) bool { return !needed[step] })
}

// removedBefore returns the placements that some clues had lost before a step.
func (e *Explainer) removedBefore(step *Step, clues []clueID) []placementID {
	var set []placementID
	for _, id := range clues {
		set = e.appendRemoved(set, id)
	}
	return slices.DeleteFunc(set, func(id placementID) bool { return e.removedAt(id) > step.start })
}

// stepThatRemoved returns the last of the steps that began before a placement was removed.
func (e *Explainer) stepThatRemoved(id placementID, steps []*Step) *Step {
	next, _ := slices.BinarySearchFunc(steps, e.removedAt(id), func(step *Step, at int) int { return step.start - at })
	return steps[next-1]
}
