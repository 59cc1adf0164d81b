package abcpath

// This file explains a WhatIf. Grading only needs to know that a supposed letter leads to a contradiction, but a
// player needs to see how. So the letter is supposed again, and the simpler inferences are made breadth first until
// the contradiction appears. The inferences that the contradiction does not need are then dropped.

import (
	"math"

	"puzzlebench/solvers/grid"
)

// A Refutation shows why a letter cannot be in a cell: supposing it there leads to a contradiction.
type Refutation struct {
	// Steps are what would follow from the supposition. The last one may leave its letter no cell.
	Steps []Step
	// Stranded is the letter that is left with no cell. If it is 0, the contradiction is instead that no letter is
	// left for the cell Unfilled.
	Stranded Letter
	Unfilled grid.Cell
}

// clearestWhatIf returns the WhatIf that takes the fewest steps to explain. The position must have a WhatIf.
func (pos *position) clearestWhatIf() (best inference) {
	// A WhatIf that lets no letter be placed counts as this many steps longer, since a second WhatIf must follow.
	const detour = 3

	leastWork := math.MaxInt
	for letter, cells := range pos.candidates {
		if pos.placed[letter] {
			continue
		}
		for cell := range cells.singletons() {
			i, _, ok := pos.whatIf(letter, cell, maxWhatIfRounds)
			if !ok {
				continue
			}
			work := len(pos.suppose(i).refute())
			after := *pos
			after.apply(i)
			if after.simpleChain() == nil {
				work += detour
			}
			if work < leastWork {
				best = i
				leastWork = work
			}
		}
	}
	return best
}

// suppose returns a copy of the position with a WhatIf's letter in the cell that it rules out.
func (pos *position) suppose(whatIf inference) *position {
	trial := *pos
	trial.place(whatIf.letter, whatIf.supposed)
	return &trial
}

func (pos *position) contradictory() bool {
	_, found := pos.candidates.contradiction()
	return found
}

// refute returns a short chain of inferences that ends in a contradiction. Call it only after whatIf has shown that
// there is a contradiction.
func (pos *position) refute() []inference {
	var chain []inference
	for end := *pos; !end.contradictory(); {
		round, _ := end.follow(end.simpleInferences(), (*position).contradictory)
		if len(round) == 0 {
			break
		}
		for _, i := range round {
			end.write(i)
			chain = append(chain, i.allowingReach())
		}
	}
	return pos.shorten(chain, (*position).contradictory)
}

// simpleInferences returns every inference but a WhatIf that applies. Unlike simplestInference it
// also looks at placed letters, which under a supposition may fail to touch.
func (pos *position) simpleInferences() []inference {
	var all []inference
	consider := func(i inference) {
		if _, ok := pos.attempt(i); ok {
			all = append(all, i)
		}
	}
	for letter := 1; letter < Letters; letter++ {
		consider(inference{deduction: MustReach, letter: letter, neighbour: letter - 1})
		consider(inference{deduction: MustReach, letter: letter - 1, neighbour: letter})
	}
	for letter := range Letters {
		consider(inference{deduction: OnlyCell, letter: letter})
		consider(inference{deduction: OnlyLetter, letter: letter})
	}
	return all
}

// allowingReach turns a MustTouch into a MustReach, so that attempt still accepts the inference when shortening the
// chain has left the neighbour more than two cells.
func (i inference) allowingReach() inference {
	if i.deduction == MustTouch {
		i.deduction = MustReach
	}
	return i
}

// describeRefutation returns the refutation of a WhatIf, and the contradiction in which it ends.
func (pos *position) describeRefutation(whatIf inference) (*Refutation, contradiction) {
	trial := pos.suppose(whatIf)
	refutation := Refutation{Steps: trial.writeAndDescribe(trial.refute())}

	outcome, _ := trial.candidates.contradiction()
	if outcome.letter >= 0 {
		refutation.Stranded = letterAt(outcome.letter)
	} else {
		refutation.Unfilled = outcome.cells.first()
	}
	return &refutation, outcome
}
