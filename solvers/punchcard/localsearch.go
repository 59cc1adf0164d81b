package punchcard

// A deck is designed by giving each code a cell. The card for a digit's value has a hole wherever a
// code has that value, so only sturdiness is left to arrange. Codes that share a value are in conflict
// if two of them touch at a corner, or three lie in a line. (Three in an L include a corner.)
//
// The search starts at random. It picks a cell that has a conflict and swaps it with any other, by
// the Metropolis rule: a swap that adds conflicts is kept only now and then.
//
// Users have cut decks that they know only by a seed, so the random numbers must be drawn in the same
// order in every release.

import (
	"context"
	"math/bits"
	"math/rand/v2"

	"puzzlebench/solvers/grid"
)

// padding is how many empty cells lie around the card, so that no neighbour is out of range.
// The cells between one row and the next serve both.
const padding = 2

// A localSearch moves codes between cells until none is in conflict. A cell is an index into codes.
type localSearch struct {
	plan    Plan
	packing packing
	random  rand.PCG

	stride int          // the step in codes from one row to the next
	codes  []packedCode // the code in each cell of the padded card, in reading order
	cells  []int        // the cells that are not padding

	worklist   []int // every conflict has at least one of its cells here
	inWorklist []bool
}

// newLocalSearch puts the codes of a valid plan in random cells.
func newLocalSearch(plan Plan, seed uint64) *localSearch {
	s := &localSearch{plan: plan, packing: newPacking(plan), stride: plan.Cols + padding}
	s.random.Seed(seed, 0)
	s.codes = make([]packedCode, (plan.Rows+2*padding)*s.stride)
	s.inWorklist = make([]bool, len(s.codes))
	for row := range plan.Rows {
		for col := range plan.Cols {
			s.cells = append(s.cells, (row+padding)*s.stride+col)
		}
	}

	order := rand.New(&s.random).Perm(len(s.cells))
	for n := range plan.Codes() {
		cell := s.cells[order[n]]
		s.codes[cell] = s.packing.nthCode(n)
		s.enqueue(cell)
	}
	return s
}

// A swap that adds n conflicts is kept with a chance of 1 in 2^(n × coldness). The search starts cold, almost never
// accepting a worse swap, because that is quickest when the card has plenty of spare cells. If that fails, it
// accepts worse swaps more often, which a nearly full card needs.
const (
	cold             = 10
	warm             = 6
	coldTriesPerCode = 200
)

// run reports whether it removed every conflict within maxTries swaps tried, and before ctx ended.
func (s *localSearch) run(ctx context.Context, maxTries int) bool {
	const (
		triesPerCell = 16
		triesPerPoll = 1024 * triesPerCell
	)
	coldTries := coldTriesPerCode * s.plan.Codes()

	tries := 0
	for len(s.worklist) > 0 {
		if tries >= maxTries {
			return false
		}
		if tries%triesPerPoll == 0 && ctx.Err() != nil {
			return false
		}

		i := s.randomBelow(len(s.worklist))
		cell := s.worklist[i]
		conflicts := s.conflicts(cell)
		if conflicts == 0 {
			s.dequeue(i)
			continue
		}

		coldness := warm
		if tries < coldTries {
			coldness = cold
		}
		for range triesPerCell {
			if s.trySwap(cell, conflicts, coldness) {
				break
			}
		}
		tries += triesPerCell
	}
	return true
}

// trySwap swaps a cell with a random other cell, and reports whether it kept the swap. The argument conflicts is
// the first cell's present count. A conflict between the two cells is counted twice, which does little harm.
func (s *localSearch) trySwap(cell, conflicts, coldness int) bool {
	other := s.cells[s.randomBelow(len(s.cells))]
	uphill := bits.LeadingZeros64(s.random.Uint64()) / coldness
	allowed := conflicts + s.conflicts(other) + uphill

	s.swap(cell, other)
	after := s.conflicts(cell)
	// Skip the second cell if the first already has too many conflicts. That saves up to a sixth of
	// BenchmarkDesign.
	if after <= allowed {
		after += s.conflicts(other)
	}
	if after > allowed {
		s.swap(cell, other)
		return false
	}

	s.enqueueAround(cell)
	s.enqueueAround(other)
	return true
}

func (s *localSearch) swap(a, b int) { s.codes[a], s.codes[b] = s.codes[b], s.codes[a] }

// conflicts counts the conflicts that the code in a cell is part of, over all its digits.
func (s *localSearch) conflicts(cell int) int {
	code := s.codes[cell]
	if code == noCode {
		return 0
	}
	shared := func(step int) digitSet { return s.packing.sharedDigits(code, s.codes[cell+step]) }

	down := s.stride
	above := shared(-down-1).count() + shared(-down+1).count()
	below := shared(down-1).count() + shared(down+1).count()
	inRow := countLines(shared(-2), shared(-1), shared(1), shared(2))
	inColumn := countLines(shared(-2*down), shared(-down), shared(down), shared(2*down))
	return above + below + inRow + inColumn
}

// countLines counts the lines of three holes that a code is part of, along one row or column. Its arguments are the
// digits that the code shares with the two cells on each side of it.
func countLines(farBefore, before, after, farAfter digitSet) int {
	asLast := farBefore & before
	asMiddle := before & after
	asFirst := after & farAfter
	return asLast.count() + asMiddle.count() + asFirst.count()
}

// enqueueAround adds a cell and its neighbours to the worklist, if the cell has a conflict.
func (s *localSearch) enqueueAround(cell int) {
	if s.conflicts(cell) == 0 {
		return
	}
	down := s.stride
	for _, step := range [...]int{0, 1, -1, down, -down, down + 1, down - 1, -down + 1, -down - 1} {
		s.enqueue(cell + step)
	}
}

// enqueue adds a cell to the worklist, unless it is empty or there already.
func (s *localSearch) enqueue(cell int) {
	if s.codes[cell] != noCode && !s.inWorklist[cell] {
		s.inWorklist[cell] = true
		s.worklist = append(s.worklist, cell)
	}
}

// dequeue removes the ith cell from the worklist, and moves the last into its place.
func (s *localSearch) dequeue(i int) {
	last := len(s.worklist) - 1
	s.inWorklist[s.worklist[i]] = false
	s.worklist[i] = s.worklist[last]
	s.worklist = s.worklist[:last]
}

// randomBelow returns a random number from 0 to n-1, by scaling a random fraction of 32 bits.
func (s *localSearch) randomBelow(n int) int {
	fraction := s.random.Uint64() >> 32
	return int((fraction * uint64(n)) >> 32)
}

// deck punches each code's cell in the cards for its values.
func (s *localSearch) deck(ctx context.Context) (Deck, error) {
	plan := s.plan
	holes := make([][]grid.Cell, plan.Digits*plan.Values)
	for i, cell := range s.cells {
		code := s.codes[cell]
		if code == noCode {
			continue
		}
		hole := grid.Cell{Row: i / plan.Cols, Col: i % plan.Cols}
		for position := range plan.Digits {
			card := plan.Index(position, s.packing.value(code, position))
			holes[card] = append(holes[card], hole)
		}
	}

	cards := make([]Card, len(holes))
	for i := range cards {
		if err := ctx.Err(); err != nil {
			return Deck{}, err
		}
		cards[i] = newCard(plan.Rows, plan.Cols, holes[i])
	}
	return Deck{Plan: plan, Cards: cards}, nil
}
