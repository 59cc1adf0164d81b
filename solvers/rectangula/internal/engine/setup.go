package engine

// This file sets a state up for a board.

import (
	"context"
	"fmt"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// maxPlacements keeps a solve well under 512 MB. Numbered clues that fit on a 256×256 board stay
// below it. Only "?" clues with a lot of room can pass it.
const maxPlacements = 3_000_000

// manyPlacements is as many as take a few milliseconds to list or copy. A loop over more than this checks whether
// its context has ended.
const manyPlacements = 1 << 17

// ErrTooOpen is returned for a board that would need too much memory to solve.
var ErrTooOpen = fmt.Errorf(
	"the clues have more than the limit of %d possible rectangles: add clues, or give a ? its number", maxPlacements)

// An areaRange is the areas that a clue may take.
type areaRange struct{ least, most int }

func exactly(area int) areaRange { return areaRange{least: area, most: area} }

// leftoverAreas returns the areas that a "?" can have, given the cells that the other clues need.
func leftoverAreas(g board.Grid) areaRange {
	total, unknown := g.Sum()
	left := len(g.Cells) - total
	if unknown == 1 {
		return exactly(left)
	}
	return areaRange{least: 1, most: left - (unknown - 1)}
}

// allAreas returns the areas that a "?" can have as a player sees it. A player is not expected to add up all the
// clues, so grades and hints allow any area.
func allAreas(g board.Grid) areaRange { return areaRange{least: 1, most: len(g.Cells)} }

// A setup says which placements a state starts with.
type setup struct {
	anyArea areaRange // the areas that a "?" may take
	// prune leaves out the placements that overlap the common cells of an earlier clue. That makes solving
	// quicker. Grades and hints do not prune, because ruling those placements out is a deduction.
	prune bool
}

// reset sets s up for a board, reusing the memory that s already has. The state starts with a conflict if a clue
// has no placement. The error is [ErrTooOpen] or that of ctx.
func (s *state) reset(ctx context.Context, g board.Grid, how setup) error {
	total, unknown := g.Sum()
	*s = state{
		board:        g,
		mustCover:    unknown > 0 || total >= len(g.Cells),
		coverImplied: unknown == 0,
		ctx:          ctx,

		clues:       s.clues[:0],
		placements:  s.placements[:0],
		domains:     s.domains[:0],
		nearby:      s.nearby,
		coverage:    s.coverage[:0],
		reach:       s.reach[:0],
		trail:       s.trail[:0],
		queue:       propagationQueue{clues: s.queue.clues[:0]},
		stale:       s.stale[:0],
		singles:     s.singles[:0],
		backtracker: s.backtracker,
		extents:     s.extents[:0],
		obstacles:   s.obstacles,
		clueCells:   s.clueCells,
		neighbours:  s.neighbours,
	}

	if err := s.addClues(how); err != nil {
		return err
	}
	if s.conflict.found {
		return nil
	}

	if err := s.fillDomains(); err != nil {
		return err
	}
	s.neighbours = zeroed(s.neighbours, len(s.clues))
	for i := range s.clues {
		s.extents = append(s.extents, s.clues[i].extent)
	}
	s.nearby.reset(s.board.Rows, s.board.Cols, s.extents)
	return nil
}

// fillDomains makes every placement live.
func (s *state) fillDomains() error {
	s.domains = emptied(s.domains, len(s.placements))
	for chunk := range slices.Chunk(s.placements, manyPlacements) {
		if len(s.domains) > 0 && s.ctx.Err() != nil {
			return s.ctx.Err()
		}
		for _, p := range chunk {
			s.domains = append(s.domains, candidate{box: p.box, id: placementID(len(s.domains))})
		}
	}
	return nil
}

// addClues adds every clue of the board, with its placements.
func (s *state) addClues(how setup) error {
	const typicalPlacements = 7 // of one clue
	cells := s.findClues()
	s.clues = slices.Grow(s.clues, len(cells))
	s.placements = slices.Grow(s.placements, typicalPlacements*len(cells))
	s.obstacles.reset(s.board)

	for _, index := range cells {
		areas := how.anyArea
		if area := s.board.Cells[index]; area != board.AnyArea {
			areas = exactly(int(area))
		}
		cell := s.board.Cell(int(index))

		first := placementID(len(s.placements))
		s.placements = s.obstacles.appendPlacements(s.ctx, s.placements, clueID(len(s.clues)), cell, areas)
		if len(s.placements) > maxPlacements {
			return ErrTooOpen
		}
		if len(s.placements) > manyPlacements && s.ctx.Err() != nil {
			return s.ctx.Err()
		}
		s.addClue(cell, first, how.prune)
	}
	return nil
}

// findClues returns the indexes of the cells that hold clues. It writes every index and advances only past a clue,
// so that the loop has no branch to mispredict.
func (s *state) findClues() []int32 {
	s.clueCells = zeroed(s.clueCells, len(s.board.Cells))
	indexes := s.clueCells
	count := 0
	for i, area := range s.board.Cells {
		indexes[count] = int32(i)
		count += oneIf(area != 0)
	}
	return indexes[:count]
}

// addClue adds the clue in a cell. Its placements must be the last ones listed, from first on.
func (s *state) addClue(cell grid.Cell, first placementID, prune bool) {
	own := cellBox(cell.Row, cell.Col)
	extent := own
	common := everywhere
	placements := s.placements[first:]
	for _, p := range placements {
		extent = extent.union(p.box)
		common = common.intersect(p.box)
	}

	id := clueID(len(s.clues))
	s.clues = append(s.clues, clue{
		Cell:    cell,
		first:   first,
		end:     placementID(len(s.placements)),
		live:    int32(len(placements)),
		extent:  extent,
		bounds:  extent,
		common:  own,
		claimed: own,
	})
	if len(placements) == 0 {
		s.fail(conflict{clue: id, cell: nowhere})
		return
	}
	if len(placements) > 1 {
		s.open++
	}

	switch {
	case !prune:
		s.enqueue(id)
	case common != own:
		s.obstacles.block(common.rect())
		s.enqueue(id)
	}
}
