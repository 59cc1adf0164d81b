package rectangula

import (
	"cmp"
	"context"
	"slices"

	"puzzlebench/solvers/grid"
)

// A field is what is still possible on a board: for each clue, the placements
// that are live. Solving, explaining and generating all work by removing
// placements from a field, and take removals back in reverse order.
type field struct {
	board     Board
	mustCover bool
	// addsUp is true while settling every clue is sure to cover the board, so that the last tallies can be skipped.
	addsUp     bool
	unsettled  int // the clues that still have a choice
	clues      []clue
	placements []placement // grouped by clue; an index here is a placement's ID
	order      []entry     // the same, with each clue's live ones first
	atlas      atlas
	reach      []span  // for each clue, a span for each row of its extent
	cells      []tally // empty until it is needed

	surveyor surveyor // scratch
	indexes  []int32  // scratch, with room for every cell

	trail  []removal
	dirty  []int32 // clues that lost placements since they were last refreshed
	served int     // how many of dirty have been refreshed
	stale  []int32 // clues that lost placements since their reach was last traced
	lonely []box   // cells whose tally fell to one
	broken contradiction

	ctx  context.Context //nolint:containedctx // a field lives for one call.
	work int             // placements visited since ctx was last polled
}

type clue struct {
	row, col     int
	first, end   int32 // its placements
	live         int32 // how many of them are left, never less than one
	reachFrom    int32
	extent       box // around all of its placements
	bounds       box // around its live placements
	common       box // the cells in every live placement
	claimed      box // the part of common that its neighbours have been kept out of
	dirty, stale bool
	absent       bool // it neither moves nor blocks, and may cover any cell that it reaches
}

type placement struct {
	box
	owner   int32
	removed int32 // 1 + its index in the trail, or 0 while it is live
}

// An entry repeats a placement's box beside its ID, where a scan of live placements wants it.
type entry struct {
	box
	id int32
}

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
	cell  box   // nowhere if it is the clue that failed
	cause cause // why the clue's last placement would go
}

// cellRef packs a cell into the ref of a cause, and refCell unpacks it.
func cellRef(cell box) int32 { return int32(cell.top()<<8 | cell.left()) }
func refCell(ref int32) box  { return cellBox(int(ref>>8), int(ref&0xff)) }

// liveOf returns the clue's live placements. Removals reorder it.
func (f *field) liveOf(c *clue) []entry { return f.order[c.first : c.first+c.live] }

// appendLost appends the IDs of the clue's removed placements.
func (f *field) appendLost(ids []int32, c *clue) []int32 {
	for _, p := range f.order[c.first+c.live : c.end] {
		ids = append(ids, p.id)
	}
	return ids
}

func (f *field) clueAt(index int32) Clue {
	cell := grid.Cell{Row: f.clues[index].row, Col: f.clues[index].col}
	return Clue{cell, f.board.At(cell)}
}

// impose chooses the given rectangles, and reports whether each is a placement that is still live.
func (f *field) impose(rects []Rect) bool {
	for _, r := range rects {
		if f.board.Judge(r) != Sound {
			return false
		}
		live := f.liveOf(&f.clues[f.clueIn(r)])
		at := slices.IndexFunc(live, func(p entry) bool { return p.box == boxOf(r) })
		if at < 0 {
			return false
		}
		f.choose(live[at].id)
	}
	return true
}

// clueIn returns the clue of a sound rectangle.
func (f *field) clueIn(r Rect) int32 {
	index, _ := slices.BinarySearchFunc(f.clues, f.board.CluesIn(r)[0], func(c clue, want Clue) int {
		return cmp.Or(c.row-want.Row, c.col-want.Col)
	})
	return int32(index)
}

// solution returns each clue's first live placement.
func (f *field) solution() []Rect {
	rects := make([]Rect, len(f.clues))
	for i := range f.clues {
		rects[i] = f.order[f.clues[i].first].rect()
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
