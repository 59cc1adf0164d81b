package punchcard

// The holes of a sturdy card are singles and pairs that touch no others. A sweep
// finds the most that can be chosen from a set of cells, by dynamic programming.
//
// It passes over the cells in reading order. All that the past means for the
// future is which cells of the next two rows are still free, so it keeps just
// the best choice for each such pattern. The time is linear in the length of
// the set and exponential in its width, and much less where cells are sparse.

import (
	"context"
	"slices"

	"puzzlebench/solvers/grid"
)

const (
	widestSweep = 29        // so that two rows and their padding fit a word
	mostChoices = 8_000_000 // at 8 bytes each
)

type piece uint8

const (
	noPiece piece = iota
	single
	across
	down
)

// A choice is a piece placed at a cell, and the choice before it.
type choice struct {
	previous int32
	cell     int32 // the piece is in its low two bits
}

// A front is the best way found to a pattern of free cells.
type front struct {
	free   uint64 // a bit for each cell from the present one on
	holes  int32
	choice int32
}

// sweep returns a largest sturdy subset of cells. It reports false if the set is too wide or too dense, or ctx has ended.
func sweep(ctx context.Context, cells []grid.Cell) (kept []grid.Cell, ok bool) {
	if len(cells) == 0 {
		return nil, true
	}
	strip := stripOf(cells)
	if strip.stride-1 > widestSweep {
		return nil, false
	}
	s := sweeper{strip: strip, choices: []choice{{}}, index: map[uint64]int{}}
	last, ok := s.run(ctx)
	for at := last.choice; ok && at != 0; at = s.choices[at].previous {
		i, placed := int(s.choices[at].cell>>2), piece(s.choices[at].cell&3)
		kept = append(kept, strip.cell(i))
		if placed != single {
			kept = append(kept, strip.cell(i+map[piece]int{across: 1, down: strip.stride}[placed]))
		}
	}
	return kept, ok
}

// A strip is a set of cells laid out the narrow way, with an empty column at its edge.
type strip struct {
	corner  grid.Cell
	turned  bool
	stride  int
	allowed []bool
}

func stripOf(cells []grid.Cell) strip {
	low, high := cells[0], cells[0]
	for _, c := range cells {
		low, high = grid.Cell{Row: min(low.Row, c.Row), Col: min(low.Col, c.Col)}, grid.Cell{Row: max(high.Row, c.Row), Col: max(high.Col, c.Col)}
	}
	length, width := high.Row-low.Row+1, high.Col-low.Col+1
	s := strip{corner: low, turned: width > length, stride: min(length, width) + 1}
	s.allowed = make([]bool, max(length, width)*s.stride)
	for _, c := range cells {
		along, aside := c.Row-low.Row, c.Col-low.Col
		if s.turned {
			along, aside = aside, along
		}
		s.allowed[along*s.stride+aside] = true
	}
	return s
}

func (s strip) cell(i int) grid.Cell {
	if s.turned {
		return s.corner.Add(grid.Cell{Row: i % s.stride, Col: i / s.stride})
	}
	return s.corner.Add(grid.Cell{Row: i / s.stride, Col: i % s.stride})
}

type sweeper struct {
	strip
	choices []choice
	next    []front
	index   map[uint64]int // of next, by pattern
}

func (s *sweeper) run(ctx context.Context) (best front, ok bool) {
	const mostFronts = 100_000
	window := 2*s.stride + 2
	halo := uint64(0b11 | 0b111<<(s.stride-1)) // a hole, and the cells after it that touch it
	fronts := []front{{}}
	for i := -window; i < len(s.allowed); i++ {
		entering := uint64(0)
		if i+window < len(s.allowed) && s.allowed[i+window] {
			entering = 1 << (window - 1)
		}
		clear(s.index)
		for _, f := range fronts {
			s.offer(front{f.free>>1 | entering, f.holes, f.choice}, i, noPiece)
			if f.free&1 == 0 {
				continue
			}
			s.offer(front{f.free&^halo>>1 | entering, f.holes + 1, f.choice}, i, single)
			if f.free&2 != 0 {
				s.offer(front{f.free&^(halo|halo<<1)>>1 | entering, f.holes + 2, f.choice}, i, across)
			}
			if f.free>>s.stride&1 != 0 {
				s.offer(front{f.free&^(halo|halo<<s.stride)>>1 | entering, f.holes + 2, f.choice}, i, down)
			}
		}
		if fronts, s.next = s.next, fronts[:0]; len(fronts) > mostFronts || len(s.choices) > mostChoices || ctx.Err() != nil {
			return front{}, false
		}
	}
	return slices.MaxFunc(fronts, func(a, b front) int { return int(a.holes - b.holes) }), true
}

// offer keeps a front unless its pattern has been reached with as many holes.
func (s *sweeper) offer(f front, cell int, placed piece) {
	at, known := s.index[f.free]
	if known && s.next[at].holes >= f.holes {
		return
	}
	if placed != noPiece {
		s.choices = append(s.choices, choice{f.choice, int32(cell)<<2 | int32(placed)})
		f.choice = int32(len(s.choices) - 1)
	}
	if known {
		s.next[at] = f
	} else {
		s.index[f.free], s.next = len(s.next), append(s.next, f)
	}
}
