package abcpath

// This file gives hints. A hint is a single step: the first on the way to the next letter that can be placed.
// The player writes each step down, as a letter or as pencil marks, and the next hint goes on from there.

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"puzzlebench/solvers/grid"
)

// Advice is a hint. If Places is true, the player should write Letter in its one remaining cell.
// Otherwise the player should pencil Letter in each of Cells.
type Advice struct {
	Step
	// Refutation is set for WhatIf. It shows why the letter cannot be in the cell that is ruled out.
	Refutation *Refutation
	// Unread lists, in alphabetical order, the letters whose marks were ignored because no deduction justifies them.
	Unread []Letter

	from   position // where the advice was given
	search Step     // what to give away when nothing can be deduced
}

// Advise returns the next hint for a player who has placed some letters and pencilled some marks.
// A deduced hint is true of every solution that keeps the placed letters, even if the marks are wrong.
// If nothing can be deduced, the hint is a [Search], which is true of at least one such solution.
//
// Advise returns nil if the board is full, and [ErrDeadPosition] if no solution keeps the placed letters.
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
	blank, hasBlank := placed.Find(0)
	if !hasBlank {
		return nil, nil
	}

	unread := pos.applyMarks(marks)
	search := searchStep(result.Solutions[0].At(blank), blank)
	advice := &Advice{Step: search, Unread: unread, from: pos, search: search}
	i, found := pos.nextInference()
	if !found {
		return advice, nil
	}
	if i.deduction == WhatIf {
		advice.Refutation, i.outcome = pos.describeRefutation(i)
	}
	advice.Step = pos.describeWritten(i)
	return advice, nil
}

// Hint is [Advise] for a player who keeps no pencil marks. It follows the advice as far as the first step that
// places a letter, and returns only the steps that this letter depends on. There are none if the board is full.
func Hint(p Puzzle, placed Board) ([]Step, error) {
	advice, err := Advise(context.Background(), p, placed, nil) // which takes a few milliseconds at most
	if advice == nil {
		return nil, err
	}
	chain := advice.from.chainToLetter((*position).nextInference)
	if chain == nil {
		return []Step{advice.search}, nil
	}
	pos := advice.from
	return pos.writeAndDescribe(pos.shortenToLetter(chain)), nil
}

// searchStep returns the step that gives away a letter of a solution.
func searchStep(letter Letter, cell grid.Cell) Step {
	text := fmt.Sprintf("No deduction applies here, but a search finds a solution with %v at %s.", letter, cellName(cell))
	return Step{Deduction: Search, Letter: letter, Places: true, Cells: []grid.Cell{cell}, Text: text}
}

// nextInference returns the first inference on the way to the next letter. If that letter needs a WhatIf,
// all the simpler inferences come first, because each one that is written down makes the WhatIf shorter.
func (pos *position) nextInference() (inference, bool) {
	if chain := pos.simpleChain(); chain != nil {
		return pos.shortenToLetter(chain)[0], true
	}
	i, found := pos.simplestInference()
	if found && i.deduction == WhatIf {
		return pos.clearestWhatIf(), true
	}
	return i, found
}

// simpleChain returns the inferences that lead to the next letter, or nil if that letter needs a WhatIf.
func (pos *position) simpleChain() []inference {
	return pos.chainToLetter(func(end *position) (inference, bool) {
		i, found := end.simplestInference()
		return i, found && i.deduction != WhatIf
	})
}

// chainToLetter makes the inferences that next chooses, on a copy of the position, until one leaves its
// letter a single cell. It returns them all, or nil if next runs out of inferences first.
func (pos *position) chainToLetter(next func(*position) (inference, bool)) []inference {
	var chain []inference
	for end := *pos; ; {
		i, found := next(&end)
		if !found {
			return nil
		}
		chain = append(chain, i)
		if i.keeps.count() == 1 {
			return chain
		}
		end.apply(i)
	}
}

// shortenToLetter drops the inferences of a chain that are not needed to place its last letter.
func (pos *position) shortenToLetter(chain []inference) []inference {
	letter := chain[len(chain)-1].letter
	return pos.shorten(chain, func(end *position) bool { return end.placed[letter] })
}

// write applies an inference as a player would: if the letter has one cell left, it is placed at once.
func (pos *position) write(i inference) {
	if i.keeps.count() == 1 {
		pos.place(i.letter, i.keeps)
	} else {
		pos.candidates[i.letter] = i.keeps
	}
}

// describeWritten returns the step for an inference that is about to be written. Unlike describe, it
// counts any inference that leaves one cell as placing the letter.
func (pos *position) describeWritten(i inference) Step {
	step := pos.describe(i)
	step.Places = i.keeps.count() == 1
	return step
}

// writeAndDescribe writes each inference of a chain in turn, and returns their steps.
func (pos *position) writeAndDescribe(chain []inference) []Step {
	var steps []Step
	for _, i := range chain {
		steps = append(steps, pos.describeWritten(i))
		pos.write(i)
	}
	return steps
}

// attempt repeats in this position an inference that was made in another, where the letters had other cells
// left. It reports whether the inference still tells something new, without needing a harder deduction.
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
	case WhatIf:
		again, _, isRefuted := pos.whatIf(i.letter, i.supposed, maxWhatIfRounds)
		return again, isRefuted && cells&i.supposed != 0
	default:
		hardest := i.deduction
		i.deduction = touchOrReach(pos.candidates[i.neighbour])
		i.keeps = pos.cellsTouching(i.letter, i.neighbour)
		return i, i.keeps != cells && i.deduction <= hardest
	}
}

// follow repeats a chain of inferences on a copy of the position, skipping those that do not apply, until
// the goal is reached. It returns the inferences that it made.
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

// shorten drops the inferences that a chain does not need to reach its goal. It tries the last one first.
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
