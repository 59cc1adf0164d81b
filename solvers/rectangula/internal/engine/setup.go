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

// manyPlacements is as many as take a few milliseconds to list or copy. A longer loop looks at the context.
const manyPlacements = 1 << 17

// ErrTooOpen is returned for a board that would need too much memory to solve.
var ErrTooOpen = fmt.Errorf(
	"the clues have more than the limit of %d possible rectangles: add clues, or give a ? its number", maxPlacements)

// An areaRange is the areas that a clue may take.
type areaRange struct{ least, most int }

func exactly(area int) areaRange { return areaRange{least: area, most: area} }

// leftoverAreas returns what the other clues leave for any one "?".
func leftoverAreas(g board.Grid) areaRange {
	total, unknown := g.Sum()
	left := len(g.Cells) - total
	if unknown == 1 {
		return exactly(left)
	}
	return areaRange{least: 1, most: left - (unknown - 1)}
}

// allAreas returns what a "?" may be to a player, who does not add up the whole board.
func allAreas(g board.Grid) areaRange { return areaRange{least: 1, most: len(g.Cells)} }

// A setup says which placements a state starts with.
type setup struct {
	anyArea areaRange // the areas that a "?" may take
	// prune leaves out the placements on the common cells of an earlier clue. They are in no
	// solution, but an explanation or a grade has to see them go.
	prune bool
}

// reset makes s the first state of a board, in the memory that s already has.
// The state starts with a conflict if a clue has no placement. The error is [ErrTooOpen] or that of ctx.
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

// findClues returns the indexes of the cells that hold clues. It stores every index and keeps only
// some, which compiles to a loop with no branch to mispredict. With the like loop in cluesNear,
// that saves about 3% of the time to solve a board.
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

// addClue adds the clue that owns the placements from first on.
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
		s.obstacles.Block(common.rect())
		s.enqueue(id)
	}
}
