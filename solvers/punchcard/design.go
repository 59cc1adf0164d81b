package punchcard

// A deck is designed by giving each code a cell. The card for a digit's value has
// a hole wherever a code has that value, so only sturdiness is left to arrange:
// no two codes that share a value may touch at a corner, and no three may lie in
// a line. (Three in an L include a corner.) The search starts at random and swaps
// a cell that breaks those rules with any other, now and then even for the worse.

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"

	"puzzlebench/solvers/grid"
)

// A NotFoundError says that a search gave up, which does not show that there is no deck.
type NotFoundError struct {
	Plan Plan
	// Larger is a plan for which the same seed does give a deck, or the zero Plan if none was found.
	Larger Plan
}

func (e *NotFoundError) Error() string {
	text := fmt.Sprintf("the search found no deck of %d digits and %d values on %d×%d cards, though there may be one", e.Plan.Digits, e.Plan.Values, e.Plan.Rows, e.Plan.Cols)
	if e.Larger.Rows == 0 {
		return text + "; try fewer digits or more values"
	}
	return fmt.Sprintf("%s; %d×%d works", text, e.Larger.Rows, e.Larger.Cols)
}

// Design returns a deck that [Deck.Check] finds sound, or a [*NotFoundError].
// The same seed gives the same deck on any machine.
func Design(ctx context.Context, plan Plan, seed uint64) (Deck, error) {
	if err := plan.Validate(); err != nil {
		return Deck{}, err
	}
	// Effort is counted in swaps tried, not in time, so that giving up does not depend on the machine.
	patience := 12_000_000 + 2000*plan.Codes()
	if s := newDesigner(plan, seed); s.run(ctx, patience) {
		deck := s.deck()
		if !deck.Check().Sound() {
			return Deck{}, errors.New("the designed deck failed its check")
		}
		return deck, nil
	}
	failure := &NotFoundError{Plan: plan}
	for larger := plan; min(larger.Rows, larger.Cols) < grid.MaxSide && failure.Larger.Rows == 0 && ctx.Err() == nil; {
		larger.Rows, larger.Cols = min(larger.Rows+1+larger.Rows/12, grid.MaxSide), min(larger.Cols+1+larger.Cols/12, grid.MaxSide)
		if newDesigner(larger, seed).run(ctx, patience/8) {
			failure.Larger = larger
		}
	}
	if err := ctx.Err(); err != nil {
		return Deck{}, err
	}
	return Deck{}, failure
}

// A packedCode has a lane for each digit: its value from 0, under a guard bit. An empty cell is 0, with no guards.
type packedCode uint32

// margin is the empty cells around the card, so that no neighbour is out of range.
const margin = 2

type designer struct {
	Plan
	lane   int
	guards packedCode
	stride int
	codes  []packedCode // by cell, with the margin
	cells  []int32      // those on the card

	suspects  []int32 // every broken rule has a cell here
	suspected []bool
	random    rand.PCG
}

func newDesigner(plan Plan, seed uint64) *designer {
	s := &designer{Plan: plan, lane: bits.Len(uint(plan.Values-1)) + 1, stride: plan.Cols + margin}
	s.random.Seed(seed, 0)
	s.codes = make([]packedCode, (plan.Rows+2*margin)*s.stride)
	s.suspected = make([]bool, len(s.codes))
	for position := range plan.Digits {
		s.guards |= 1 << ((position+1)*s.lane - 1)
	}
	for i := range plan.Rows * plan.Cols {
		s.cells = append(s.cells, int32((i/plan.Cols+margin)*s.stride+i%plan.Cols))
	}
	for n, i := range rand.New(&s.random).Perm(len(s.cells))[:plan.Codes()] {
		code := s.guards
		for position := range plan.Digits {
			code, n = code|packedCode(n%plan.Values)<<(position*s.lane), n/plan.Values
		}
		s.codes[s.cells[i]] = code
		s.suspect(s.cells[i])
	}
	return s
}

// shared returns the guard bits of the digits in which two codes agree.
func (s *designer) shared(a, b packedCode) packedCode {
	return (s.guards - (a^b)&^s.guards) & a & b & s.guards
}

// cost counts the rules that the code in a cell breaks.
func (s *designer) cost(cell int32) int {
	at := int(cell)
	code := s.codes[at]
	if code == 0 {
		return 0
	}
	with := func(step int) packedCode { return s.shared(code, s.codes[at+step]) }
	// Guards are never in adjacent bits, so two sets of them fit one count.
	count := func(a, b packedCode) int { return bits.OnesCount32(uint32(a | b>>1)) }
	inLine := func(step int) int {
		before, after := with(-step), with(step)
		return count(before&with(-2*step), after&with(2*step)) + count(before&after, 0)
	}
	return count(with(-s.stride-1), with(-s.stride+1)) + count(with(s.stride-1), with(s.stride+1)) + inLine(1) + inLine(s.stride)
}

func (s *designer) suspect(cell int32) {
	if !s.suspected[cell] && s.codes[cell] != 0 {
		s.suspected[cell], s.suspects = true, append(s.suspects, cell)
	}
}

// below returns a random number under n.
func (s *designer) below(n int) int { return int(s.random.Uint64() >> 32 * uint64(n) >> 32) }

// run reports whether every rule came to be kept within so many tries.
func (s *designer) run(ctx context.Context, patience int) bool {
	const triesAtOnce = 16
	coldTries := 200 * s.Codes()
	for tries := 0; len(s.suspects) > 0; {
		if tries >= patience || tries%(1024*triesAtOnce) == 0 && ctx.Err() != nil {
			return false
		}
		pick := s.below(len(s.suspects))
		cell := s.suspects[pick]
		cost := s.cost(cell)
		if cost == 0 {
			last := len(s.suspects) - 1
			s.suspected[cell], s.suspects[pick], s.suspects = false, s.suspects[last], s.suspects[:last]
			continue
		}
		reluctance := warmReluctance
		if tries < coldTries {
			reluctance = coldReluctance
		}
		for range triesAtOnce {
			if s.trySwap(cell, cost, reluctance) {
				break
			}
		}
		tries += triesAtOnce
	}
	return true
}

// A reluctance is how many more leading zeros a random number needs for each further rule
// that a swap would break. A roomy deck is finished soonest by hardly ever going uphill; a tight one needs to.
const coldReluctance, warmReluctance = 10, 6

// trySwap swaps a cell with a random one, unless that breaks more rules than chance allows this time.
// Where the two cells are close their costs overlap a little, which the search can bear.
func (s *designer) trySwap(cell int32, cost, reluctance int) bool {
	other := s.cells[s.below(len(s.cells))]
	allowed := cost + s.cost(other) + bits.LeadingZeros64(s.random.Uint64())/reluctance
	s.codes[cell], s.codes[other] = s.codes[other], s.codes[cell]
	if here := s.cost(cell); here > allowed || here+s.cost(other) > allowed {
		s.codes[cell], s.codes[other] = s.codes[other], s.codes[cell]
		return false
	}
	for _, moved := range [...]int32{cell, other} {
		if s.cost(moved) == 0 {
			continue
		}
		for _, step := range [...]int{0, 1, -1, s.stride, -s.stride, s.stride + 1, s.stride - 1, -s.stride + 1, -s.stride - 1} {
			s.suspect(moved + int32(step))
		}
	}
	return true
}

func (s *designer) deck() Deck {
	holes := make([][]grid.Cell, s.Digits*s.Values)
	for i, cell := range s.cells {
		for position := 0; position < s.Digits && s.codes[cell] != 0; position++ {
			value := int((s.codes[cell]&^s.guards)>>(position*s.lane))&(1<<s.lane-1) + 1
			holes[s.Index(position, value)] = append(holes[s.Index(position, value)], grid.Cell{Row: i / s.Cols, Col: i % s.Cols})
		}
	}
	deck := Deck{Plan: s.Plan, Cards: make([]Card, len(holes))}
	for i := range holes {
		deck.Cards[i], _ = New(s.Rows, s.Cols, holes[i]...) // the plan is valid
	}
	return deck
}
