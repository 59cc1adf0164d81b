package abcpath

import (
	"fmt"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
)

// A Step is one deduction about one letter. It places it, or rules out some of its cells.
type Step struct {
	Deduction Deduction
	Letter    Letter
	Places    bool
	Cells     []grid.Cell // those that the letter has left afterwards
	RuledOut  []grid.Cell
	// Neighbour is the letter that it must touch, with the cells that that one has left.
	Neighbour      Letter
	NeighbourCells []grid.Cell
	Text           string // one sentence
}

// An Explanation is the steps from a position, as far as the deductions go.
type Explanation struct {
	Steps []Step
	// Difficulty is that of the hardest step, or Ungraded if the steps do not finish the puzzle.
	Difficulty puzzle.Difficulty
}

// Explain reasons from the letters placed, always by the simplest deduction that applies.
func Explain(p Puzzle, placed Board) (Explanation, error) {
	pos, err := newPosition(p, placed)
	if err != nil {
		return Explanation{}, err
	}
	var e Explanation
	e.Difficulty = pos.finish(func(i inference) bool {
		e.Steps = append(e.Steps, pos.describe(i))
		return true
	})
	return e, nil
}

// Hint returns the steps to the next letter that can be deduced, without those
// that it can do without. The last one places it. If no letter can be deduced there are none.
func Hint(p Puzzle, placed Board) ([]Step, error) {
	start, err := newPosition(p, placed)
	if err != nil {
		return nil, err
	}
	var chain []inference
	pos := start
	pos.finish(func(i inference) bool {
		chain = append(chain, i)
		return !i.places()
	})
	if len(chain) == 0 || !chain[len(chain)-1].places() {
		return nil, nil
	}
	for i := len(chain) - 2; i >= 0; i-- {
		if shorter := slices.Delete(slices.Clone(chain), i, i+1); start.replay(shorter) != nil {
			chain = shorter
		}
	}
	return start.replay(chain), nil
}

// replay draws each inference afresh from a position, and returns nil unless the last still follows.
func (pos position) replay(chain []inference) []Step {
	var steps []Step
	for _, i := range chain {
		cells := pos.left[i.letter]
		_, lonely := pos.left.coverage()
		switch i.deduction {
		case OnlyCell, OnlyLetter:
			if i.deduction == OnlyCell && cells != i.keeps || i.deduction == OnlyLetter && lonely&i.keeps == 0 {
				return nil
			}
		case WhatIf:
			var fails bool
			if i, _, fails = pos.suppose(i.letter, i.supposed, whatIfRounds); !fails {
				return nil
			}
		default:
			i.keeps = cells & pos.left[i.other].touching()
		}
		steps = append(steps, pos.describe(i))
		pos.apply(i)
	}
	return steps
}

func (pos *position) describe(i inference) Step {
	letter, other := First+Letter(i.letter), First+Letter(i.other)
	s := Step{Deduction: i.deduction, Letter: letter, Places: i.places(), Cells: i.keeps.cells(), RuledOut: (pos.left[i.letter] &^ i.keeps).cells()}
	leaves := fmt.Sprintf("%d cells", len(s.Cells))
	if len(s.Cells) == 1 {
		leaves = "only " + place(s.Cells[0])
	}
	switch i.deduction {
	case OnlyCell:
		s.Text = fmt.Sprintf("%v has only one cell left: %s.", letter, place(s.Cells[0]))
	case OnlyLetter:
		s.Text = fmt.Sprintf("%v is the only letter left that can go at %s.", letter, place(s.Cells[0]))
	case MustTouch, MustReach:
		target := other.String()
		if cells := pos.left[i.other].count(); cells > 1 {
			target = fmt.Sprintf("one of the %d cells where %v can still go", cells, other)
		}
		s.Text = fmt.Sprintf("%v must touch %s, which leaves it %s.", letter, target, leaves)
	default:
		outcome := other.String() + " would soon have nowhere to go"
		if i.other < 0 {
			outcome = "soon no letter could go at " + place(i.stranded.first())
		}
		s.Text = fmt.Sprintf("%v cannot go at %s, because %s.", letter, place(s.RuledOut[0]), outcome)
	}
	if i.deduction == MustTouch || i.deduction == MustReach {
		s.Neighbour, s.NeighbourCells = other, pos.left[i.other].cells()
	}
	return s
}

// Grade returns the difficulty of the hardest deduction that p needs. A puzzle
// that the deductions cannot finish is Ungraded; so is every one that is not unique.
func Grade(p Puzzle) puzzle.Difficulty { return gradeUpTo(p, puzzle.Hard) }

func gradeUpTo(p Puzzle, limit puzzle.Difficulty) puzzle.Difficulty {
	pos, err := newPosition(p, Board{})
	if err != nil {
		return puzzle.Ungraded
	}
	return pos.finish(func(i inference) bool { return i.deduction.Difficulty() <= limit })
}
