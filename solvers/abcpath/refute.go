package abcpath

// Grading needs only to know that a WhatIf ends in a contradiction. A player needs to see how, so this
// file supposes the letter again, makes the simpler inferences breadth first until the contradiction
// comes, and drops those that it does not need.

import (
	"math"

	"puzzlebench/solvers/grid"
)

// A Refutation is what follows from supposing a letter in a cell where it cannot be.
type Refutation struct {
	// Steps hold only under the supposition. The last may leave its letter no cell.
	Steps []Step
	// Stranded is the letter that then has no cell. If it is 0, then Unfilled is a cell that has no letter.
	Stranded Letter
	Unfilled grid.Cell
}

// clearestWhatIf returns the WhatIf that is least work to follow. There must be one.
func (pos *position) clearestWhatIf() (best inference) {
	// One that leads to no placement counts as this many steps longer, since another has to follow it.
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

// refute returns a short chain of inferences that ends in a contradiction. Propagation must reach one.
func (pos *position) refute() []inference {
	var chain []inference
	for end := *pos; !end.contradictory(); {
		round, _ := end.follow(end.simpleInferences(), (*position).contradictory)
		if len(round) == 0 {
			break
		}
		for _, i := range round {
			end.write(i)
			chain = append(chain, i.loosened())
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

// loosened returns an inference that attempt will make however many cells its neighbour has.
func (i inference) loosened() inference {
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
