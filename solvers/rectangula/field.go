package rectangula

import (
	"context"

	"puzzlebench/solvers/grid"
)

// A field is what is still possible on a board: for each clue, the placements
// that are live. Solving, explaining and generating all work by removing
// placements from a field, and take removals back in reverse order.
//
// No cell lists the placements that cover it: a few huge clues would need
// gigabytes. A clue's placements all hold the clue's cell, so together they
// reach one unbroken span in each row, and a cell only counts the clues that reach it.
type field struct {
	board      Board
	mustCover  bool
	clues      []clue
	placements []placement // grouped by clue; an index here is a placement's ID
	order      []int32     // placement IDs, each clue's live ones first
	neighbours []int32     // for each clue, those whose extents overlap its own
	reach      []span      // for each clue, a span for each row of its extent
	cells      []tally

	trail  []removal
	dirty  []int32 // clues that lost placements since they were last refreshed
	lonely []int32 // cells whose tally fell to one
	broken contradiction
	spans  [grid.MaxSide]span // scratch space for refresh

	ctx  context.Context //nolint:containedctx // a field lives for one call.
	work int             // placements visited since ctx was last polled
}

type clue struct {
	row, col       int
	first, end     int32 // its placements
	live           int32 // how many of them are left, never less than one
	neighboursFrom int32
	neighboursTo   int32
	reachFrom      int32
	extent         box // around all of its placements
	common         box // the cells in every live placement
	claimed        box // the part of common that its neighbours have been kept out of
	dirty          bool
	absent         bool // it neither moves nor blocks, and may cover any cell that it reaches
}

type placement struct {
	box
	owner   int32
	removed int32 // 1 + its index in the trail, or 0 while it is live
}

// A tally counts the clues that reach a cell. When there is one, sum is its index.
type tally struct{ count, sum int32 }

// A removal is an entry in the trail.
type removal struct {
	placement int32
	cause     cause
}

// A cause says why a placement went. What ref is depends on the kind.
type cause struct {
	kind causeKind
	ref  int32
}

type causeKind uint8

const (
	byChoice causeKind = iota
	byClaim            // it overlaps the common cells of clue ref
	byCell             // it misses cell ref, which no other clue reaches
	byLesson           // it is not in lesson ref, which no other clue can meet
)

// A contradiction is a clue that would lose its last placement, or a cell that no clue reaches.
type contradiction struct {
	found bool
	clue  int32 // the clue left with nothing, or the last one to reach the cell
	cell  int32 // noCell if it is the clue that failed
	cause cause // why the clue's last placement would go
}

const noCell = -1

// newField returns the field in which every placement is live. It is broken
// from the start if a clue has no placement or a cell to be covered is out of reach.
func newField(ctx context.Context, b Board) (*field, error) {
	f := &field{board: b, mustCover: b.MustCover(), ctx: ctx}
	if err := f.survey(); err != nil || f.broken.found {
		return f, err
	}
	f.order = make([]int32, len(f.placements))
	for id := range f.order {
		f.order[id] = int32(id)
	}
	f.trail = make([]removal, 0, len(f.placements))
	f.linkNeighbours()
	if f.mustCover {
		f.tallyCells()
	}
	f.touchAll()
	return f, nil
}

func (f *field) survey() error {
	count := 0
	for _, area := range f.board.cells {
		if area != 0 {
			count++
		}
	}
	const typicalPlacements = 8
	f.clues = make([]clue, 0, count)
	f.placements = make([]placement, 0, typicalPlacements*count)
	s := surveyor{board: f.board, open: f.board.openAreas()}
	for i, area := range f.board.cells {
		if area == 0 {
			continue
		}
		index, first := int32(len(f.clues)), len(f.placements)
		row, col := i/f.board.cols, i%f.board.cols
		if f.placements = s.survey(f.placements, index, row, col); len(f.placements) > maxPlacements {
			return ErrTooOpen
		}
		own := cellBox(row, col)
		c := clue{row: row, col: col, first: int32(first), end: int32(len(f.placements)), extent: own, common: own, claimed: own}
		for _, p := range f.placements[first:] {
			c.extent = c.extent.join(p.box)
		}
		if c.live = c.end - c.first; c.live == 0 {
			f.fail(contradiction{clue: index, cell: noCell})
		}
		f.clues = append(f.clues, c)
	}
	return nil
}

// linkNeighbours finds the pairs of clues whose extents overlap. Clues are in
// reading order, so those near one clue lie between two indexes known from its rows.
func (f *field) linkNeighbours() {
	var earliest, latest [grid.MaxSide]int32 // of the clues whose extents include each row
	extents := make([]box, len(f.clues))
	for i := range f.clues {
		extents[i] = f.clues[i].extent
		for row := int(extents[i].top); row <= int(extents[i].bottom); row++ {
			if latest[row] == 0 {
				earliest[row] = int32(i)
			}
			latest[row] = int32(i) + 1
		}
	}
	const typicalNeighbours = 8
	f.neighbours = make([]int32, 0, typicalNeighbours*len(f.clues))
	for i, extent := range extents {
		from, to := earliest[extent.top], latest[extent.bottom]
		f.clues[i].neighboursFrom = int32(len(f.neighbours))
		for other := from; other < to; other++ {
			if extent.overlaps(extents[other]) && other != int32(i) {
				f.neighbours = append(f.neighbours, other)
			}
		}
		f.clues[i].neighboursTo = int32(len(f.neighbours))
	}
}

func (f *field) tallyCells() {
	f.cells = make([]tally, len(f.board.cells))
	rows := 0
	for i := range f.clues {
		f.clues[i].reachFrom = int32(rows)
		rows += f.clues[i].extent.rect().Height
	}
	f.reach = make([]span, rows)
	for i := range f.clues {
		c := &f.clues[i]
		c.clearSpans(f.reachOf(c))
		f.refresh(int32(i))
	}
	f.lonely = make([]int32, 0, len(f.cells))
	for i, t := range f.cells {
		switch t.count {
		case 0:
			f.fail(contradiction{cell: int32(i)})
		case 1:
			f.lonely = append(f.lonely, int32(i))
		}
	}
}

// liveOf returns the IDs of the clue's live placements. Removals reorder it.
func (f *field) liveOf(c *clue) []int32 { return f.order[c.first : c.first+c.live] }

func (f *field) neighboursOf(c *clue) []int32 { return f.neighbours[c.neighboursFrom:c.neighboursTo] }

func (f *field) reachOf(c *clue) []span {
	return f.reach[c.reachFrom:][:int(c.extent.bottom-c.extent.top)+1]
}

func (f *field) boxOfCell(cell int32) box {
	return cellBox(int(cell)/f.board.cols, int(cell)%f.board.cols)
}

func (f *field) clueAt(index int32) Clue {
	cell := grid.Cell{Row: f.clues[index].row, Col: f.clues[index].col}
	return Clue{cell, f.board.At(cell)}
}

// unsettled counts the clues that still have a choice.
func (f *field) unsettled() int {
	count := 0
	for i := range f.clues {
		if f.clues[i].live > 1 {
			count++
		}
	}
	return count
}

// solution returns each clue's first live placement.
func (f *field) solution() []Rect {
	rects := make([]Rect, len(f.clues))
	for i := range f.clues {
		rects[i] = f.placements[f.order[f.clues[i].first]].rect()
	}
	return rects
}

func (f *field) fail(c contradiction) {
	if !f.broken.found {
		c.found = true
		f.broken = c
	}
}

// stopped polls the context once enough work has been done to be worth it.
func (f *field) stopped() bool {
	const pollEvery = 1 << 14
	if f.work < pollEvery {
		return false
	}
	if f.ctx.Err() != nil {
		return true
	}
	f.work = 0
	return false
}
