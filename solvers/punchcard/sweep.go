package punchcard

// The holes of a sturdy card are singles and pairs that touch no others. A sweep finds the most
// that can be chosen from a set of cells, by dynamic programming over a broken profile.
//
// The sweep visits the cells in reading order. Earlier choices affect later ones only through their profile: the
// set of cells in the next two rows that are still free. So the sweep keeps only the best choices for each profile.
// Its time is linear in the length of the set and exponential in its width, and much less where cells are sparse.

import (
	"cmp"
	"context"
	"slices"

	"puzzlebench/solvers/grid"
)

// Limits past which a sweep gives up.
const (
	maxSweepWidth = 29        // so that two padded rows fit in a profile's 64 bits
	maxPartials   = 100_000   // at any one cell
	maxPlacements = 8_000_000 // at 8 bytes each
)

// largestSturdySubset returns as many of the cells as can be holes of a sturdy card.
// It reports false if the set is too wide or too dense, or ctx has ended.
func largestSturdySubset(ctx context.Context, cells []grid.Cell) (holes []grid.Cell, ok bool) {
	if len(cells) == 0 {
		return nil, true
	}
	strip := newStrip(cells)
	if strip.width() > maxSweepWidth {
		return nil, false
	}

	s := sweep{
		strip:      strip,
		placements: make([]placement, 1),
		partials:   make([]partial, 1),
		nextIndex:  map[profile]int{},
	}
	// Starting one profile early lets the first cells enter it like all the others.
	for i := -s.profileLength(); i < len(s.allowed); i++ {
		s.step(i)
		if len(s.partials) > maxPartials || len(s.placements) > maxPlacements || ctx.Err() != nil {
			return nil, false
		}
		s.growPlacements()
	}

	best := slices.MaxFunc(s.partials, func(a, b partial) int { return cmp.Compare(a.holes, b.holes) })
	return s.holesOf(best), true
}

// A profile has a bit for each cell from the present one on, which is set if that cell is free.
type profile uint64

// A partial solution is the best way found to reach a profile.
type partial struct {
	free  profile
	holes int32
	last  int32 // the index of its latest placement, or 0 if it has none
}

// A piece is the holes that start at one cell.
type piece uint8

const (
	noPiece piece = iota
	single
	pairAcross
	pairDown
)

// A placement is a piece at a cell. Placements form linked lists, so partial solutions can share their beginnings.
type placement struct {
	previous int32
	cell     uint16 // a strip has at most grid.MaxSide × (maxSweepWidth + 1) cells
	piece    piece
}

type sweep struct {
	strip
	placements []placement // the first is unused
	partials   []partial   // before the present cell
	next       []partial   // after it
	nextIndex  map[profile]int
}

// growPlacements gives the list of placements its greatest capacity in one step, as soon as the list is long.
// Leaving that to append would take three times the memory, and its long copies would delay a cancellation.
func (s *sweep) growPlacements() {
	const (
		long    = 1 << 18
		longest = maxPlacements + 3*maxPartials // a step adds up to three for each partial solution
	)
	if len(s.placements) > long && cap(s.placements) < longest {
		s.placements = append(make([]placement, 0, longest), s.placements...)
	}
}

// profileLength is how far a piece's effect reaches: as far as the corner below a pair that goes down.
func (s *sweep) profileLength() int { return 2*s.stride + 2 }

// step extends each partial solution over cell i, with no piece and with each piece that fits.
func (s *sweep) step(i int) {
	// These are the cells that a hole at i uses up: itself, the next, and the three below it.
	blocked := profile(0b11) | profile(0b111)<<(s.stride-1)
	const here, right = profile(1), profile(2)
	below := here << s.stride

	var entering profile // the bit of the cell that comes into the profile, if it is allowed
	if j := i + s.profileLength(); j < len(s.allowed) && s.allowed[j] {
		entering = 1 << (s.profileLength() - 1)
	}
	extend := func(p partial, holes int32, used profile) partial {
		p.free = (p.free&^used)>>1 | entering
		p.holes += holes
		return p
	}

	clear(s.nextIndex)
	s.next = s.next[:0]
	for _, p := range s.partials {
		s.keepIfBest(extend(p, 0, 0), noPiece, i)
		if p.free&here == 0 {
			continue
		}
		s.keepIfBest(extend(p, 1, blocked), single, i)
		if p.free&right != 0 {
			s.keepIfBest(extend(p, 2, blocked|blocked<<1), pairAcross, i)
		}
		if p.free&below != 0 {
			s.keepIfBest(extend(p, 2, blocked|blocked<<s.stride), pairDown, i)
		}
	}
	s.partials, s.next = s.next, s.partials
}

// keepIfBest keeps a partial solution that ends with a piece at cell i, unless another solution with the same
// profile has at least as many holes.
func (s *sweep) keepIfBest(p partial, placed piece, i int) {
	rival, reached := s.nextIndex[p.free]
	if reached && s.next[rival].holes >= p.holes {
		return
	}

	if placed != noPiece {
		s.placements = append(s.placements, placement{previous: p.last, cell: uint16(i), piece: placed})
		p.last = int32(len(s.placements) - 1)
	}
	if reached {
		s.next[rival] = p
	} else {
		s.nextIndex[p.free] = len(s.next)
		s.next = append(s.next, p)
	}
}

// holesOf follows the placements of a solution back to the start.
func (s *sweep) holesOf(p partial) []grid.Cell {
	var holes []grid.Cell
	for at := p.last; at != 0; at = s.placements[at].previous {
		i := int(s.placements[at].cell)
		holes = append(holes, s.cell(i))
		switch s.placements[at].piece {
		case pairAcross:
			holes = append(holes, s.cell(i+1))
		case pairDown:
			holes = append(holes, s.cell(i+s.stride))
		}
	}
	return holes
}

// A strip is the bounding box of a set of cells, transposed if need be so that its rows are the shorter way.
// Each row ends in a cell of padding, so that no piece wraps round to the next.
type strip struct {
	origin     grid.Cell // the box's top-left corner on the card
	transposed bool
	stride     int    // the length of a row, with its padding
	allowed    []bool // in reading order: whether a cell is in the set
}

func newStrip(cells []grid.Cell) strip {
	low, high := cells[0], cells[0]
	for _, cell := range cells {
		low = grid.Cell{Row: min(low.Row, cell.Row), Col: min(low.Col, cell.Col)}
		high = grid.Cell{Row: max(high.Row, cell.Row), Col: max(high.Col, cell.Col)}
	}
	rows := high.Row - low.Row + 1
	cols := high.Col - low.Col + 1

	s := strip{origin: low, transposed: cols > rows, stride: min(rows, cols) + 1}
	s.allowed = make([]bool, max(rows, cols)*s.stride)
	for _, cell := range cells {
		s.allowed[s.index(cell)] = true
	}
	return s
}

func (s strip) width() int { return s.stride - 1 }

// index returns where a cell of the card is in the strip.
func (s strip) index(cell grid.Cell) int {
	row, col := cell.Row-s.origin.Row, cell.Col-s.origin.Col
	if s.transposed {
		row, col = col, row
	}
	return row*s.stride + col
}

// cell is the inverse of index.
func (s strip) cell(i int) grid.Cell {
	row, col := i/s.stride, i%s.stride
	if s.transposed {
		row, col = col, row
	}
	return s.origin.Add(grid.Cell{Row: row, Col: col})
}
