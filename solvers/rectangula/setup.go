package rectangula

// This file sets a field up for a board.

import (
	"context"
	"slices"
)

// A listing says which placements a field starts with.
type listing bool

const (
	listAll listing = false
	// listViable leaves out those on the common cells of an earlier clue. They are
	// in no solution, but an explanation or a grade has to see them go.
	listViable listing = true
)

// newField returns the field in which every placement is live. It is broken
// from the start if a clue has no placement.
func newField(ctx context.Context, b Board, open areaRange) (*field, error) {
	f := new(field)
	return f, f.reset(ctx, b, open, listAll)
}

// reset is newField in the memory of an old one.
func (f *field) reset(ctx context.Context, b Board, open areaRange, list listing) error {
	total, unknown := b.Sum()
	*f = field{
		board: b, mustCover: unknown > 0 || total >= len(b.cells), addsUp: unknown == 0, ctx: ctx,
		clues: f.clues[:0], placements: f.placements[:0], order: f.order[:0], reach: f.reach[:0], cells: f.cells[:0],
		trail: f.trail[:0], dirty: f.dirty[:0], stale: f.stale[:0], lonely: f.lonely[:0],
		atlas: f.atlas, surveyor: f.surveyor, indexes: zeroed(f.indexes, len(b.cells)),
	}
	if err := f.listPlacements(open, list); err != nil || f.broken.found {
		return err
	}
	f.order, f.trail = slices.Grow(f.order, len(f.placements)), slices.Grow(f.trail, len(f.placements))
	for id, p := range f.placements {
		f.order = append(f.order, entry{p.box, int32(id)})
	}
	f.atlas.reset(b.rows, b.cols, f.clues)
	return nil
}

// zeroed returns n zero values, in the memory of old if they fit.
func zeroed[T any](old []T, n int) []T { return append(old[:0], make([]T, n)...) }

// clueIndexes returns where the clues are among the cells, without a branch to mispredict at each.
func (f *field) clueIndexes() []int32 {
	count := 0
	for i, area := range f.board.cells {
		f.indexes[count] = int32(i)
		count += oneIf(area != 0)
	}
	return f.indexes[:count]
}

func (f *field) listPlacements(open areaRange, list listing) error {
	at := f.clueIndexes()
	const typicalPlacements = 7
	f.clues, f.placements = slices.Grow(f.clues, len(at)), slices.Grow(f.placements, typicalPlacements*len(at))
	f.surveyor.reset(f.board)
	for _, i := range at {
		index, first := int32(len(f.clues)), len(f.placements)
		row, col := quotient(int(i), f.board.cols), int(i%int32(f.board.cols))
		areas := open
		if area := int(f.board.cells[i]); area != AnyArea {
			areas = exactly(area)
		}
		if f.placements = f.surveyor.survey(f.placements, index, row, col, areas); len(f.placements) > maxPlacements {
			return ErrTooOpen
		}
		own := cellBox(row, col)
		c := clue{row: row, col: col, first: int32(first), end: int32(len(f.placements)), extent: own, common: own, claimed: own}
		common := everywhere
		for _, p := range f.placements[first:] {
			c.extent, common = c.extent.join(p.box), common.meet(p.box)
		}
		c.bounds = c.extent
		if c.live = c.end - c.first; c.live == 0 {
			f.fail(contradiction{clue: index, cell: nowhere})
		} else if list == listViable && common != own {
			f.surveyor.fill(common.rect(), wall)
		}
		if f.clues, f.unsettled = append(f.clues, c), f.unsettled+oneIf(c.live > 1); list == listAll || common != own {
			f.touch(index)
		}
	}
	return nil
}
