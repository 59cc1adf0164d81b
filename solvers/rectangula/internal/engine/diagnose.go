package engine

// This file finds a small set of clues that cannot coexist, which SAT solvers call an unsatisfiable core. A set of
// clues is a core if it has no solution even when every other clue is relaxed: see clue.relaxed.
//
// All the clues together are a core. It is made smaller by keeping only the clues nearest to where the conflict
// appeared, and then by trying to leave out half of the rest at a time, then a quarter, and so on.

import (
	"context"
	"errors"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/sat"
)

// maxTrialSteps limits the search that tests each smaller set of clues. If the search runs out, the clues are
// kept, so the core is small but not always minimal.
const maxTrialSteps = 2_000_000

// Diagnose finds why g has no solution. It returns nil if g has one.
// If ctx ends it returns that error, with whatever fault it has found so far.
func Diagnose(ctx context.Context, g board.Grid) (*Fault, error) {
	s, fault, err := examine(ctx, g, leftoverAreas(g))
	if fault != nil || err != nil && !errors.Is(err, ErrTooOpen) {
		return fault, err
	}
	if isSparse(g, g.Totals()) || err == nil && s.isRoomy() {
		return diagnoseByCells(ctx, g)
	}
	if err != nil {
		return nil, err
	}

	core := allClues(len(s.clues))
	if len(core) == 0 || !s.unsatisfiable(core, unlimited) {
		return nil, ctx.Err()
	}

	core = s.keepNearest(core, s.conflictCell())
	core = dropRuns(ctx, core, func(rest []clueID) bool { return s.unsatisfiable(rest, maxTrialSteps) })
	slices.Sort(core)
	return &Fault{Kind: Incompatible, Clues: s.boardClues(core)}, ctx.Err()
}

func allClues(count int) []clueID {
	ids := make([]clueID, count)
	for i := range ids {
		ids[i] = clueID(i)
	}
	return ids
}

// diagnoseByCells is Diagnose by the cell model.
func diagnoseByCells(ctx context.Context, g board.Grid) (*Fault, error) {
	whole := wholeProblem(g, guillotine(g))
	m, err := newCellModel(ctx, whole)
	if err != nil {
		return nil, err
	}
	if fault := m.simpleFault(); fault != nil {
		return fault, nil
	}
	if m.Solve(ctx, sat.True, unlimited) != sat.Unsatisfiable {
		return nil, ctx.Err()
	}

	core := dropRuns(ctx, allClues(len(m.clues)), func(rest []clueID) bool {
		whole.relaxed = slices.Repeat([]bool{true}, len(m.clues))
		for _, id := range rest {
			whole.relaxed[id] = false
		}
		trial, err := newCellModel(ctx, whole)
		return err == nil && trial.Solve(ctx, sat.True, maxTrialSteps) == sat.Unsatisfiable
	})

	fault := &Fault{Kind: Incompatible}
	for _, id := range core {
		cell := m.clues[id].Cell
		fault.Clues = append(fault.Clues, board.Clue{Cell: cell, Area: g.At(cell)})
	}
	return fault, ctx.Err()
}

// simpleFault finds the faults that examine does, on a board that is too open for examine. The board must have a
// "?".
func (m *cellModel) simpleFault() *Fault {
	for _, c := range m.clues {
		if c.hasArea && len(c.shapes) == 0 {
			stuck := board.Clue{Cell: c.Cell, Area: m.board.At(c.Cell)}
			return &Fault{Kind: NoRoom, Clues: []board.Clue{stuck}, Area: stuck.Area}
		}
	}
	for i, owners := range m.owners {
		if len(owners) == 0 {
			return &Fault{Kind: Unreachable, Cells: []grid.Cell{m.board.Cell(i)}}
		}
	}
	return nil
}

// conflictCell returns where the conflict is.
func (s *state) conflictCell() grid.Cell {
	if s.conflict.cell != nowhere {
		return s.conflict.cell.topLeft()
	}
	return s.clues[s.conflict.clue].Cell
}

// keepNearest sorts a core by distance from a cell. It tries the nearest 2 clues, then 4, then 8 and so on, and
// returns the first such set that is a core too.
func (s *state) keepNearest(core []clueID, center grid.Cell) []clueID {
	squaredDistance := func(id clueID) int {
		rows, cols := s.clues[id].Row-center.Row, s.clues[id].Col-center.Col
		return rows*rows + cols*cols
	}
	slices.SortStableFunc(core, func(a, b clueID) int { return squaredDistance(a) - squaredDistance(b) })

	for n := 2; n < len(core); n *= 2 {
		if s.unsatisfiable(core[:n], maxTrialSteps) {
			return core[:n]
		}
	}
	return core
}

// dropRuns shrinks a core by leaving out runs of consecutive clues, whenever the rest are still a core. It works
// back from the end, with runs of half the core's length, then a quarter, and so on down to one clue.
func dropRuns(ctx context.Context, core []clueID, isCore func([]clueID) bool) []clueID {
	for run := len(core) / 2; run > 0; run /= 2 {
		for end := len(core); end > 0 && ctx.Err() == nil; end -= run {
			start := max(end-run, 0)
			rest := slices.Concat(core[:start], core[end:])
			if isCore(rest) {
				core = rest
			}
		}
	}
	return core
}

// unsatisfiable reports whether the given clues are a core, as far as a search of maxSteps can show. If they are,
// the state is left with a conflict near the trouble.
func (s *state) unsatisfiable(clues []clueID, maxSteps int) bool {
	if s.ctx.Err() != nil {
		return false
	}
	s.undo(0)
	s.coverImplied = false
	s.hasRelaxed = true
	for i := range s.clues {
		s.clues[i].relaxed = true
	}
	for _, id := range clues {
		c := &s.clues[id]
		c.relaxed = false
		c.claimed = cellBox(c.Row, c.Col)
		s.enqueue(id)
	}
	s.findSingles()
	if !s.propagate(CommonCells) {
		return s.conflict.found
	}

	m := newPlacementModel(s, maxCoverSteps)
	if m.solve(s.ctx, maxSteps) != sat.Unsatisfiable {
		return false
	}
	s.fail(conflict{cell: m.troubledCell()})
	return true
}

// isReachedByRelaxedClue reports whether a relaxed clue has a placement over a cell.
func (s *state) isReachedByRelaxedClue(cell box) bool {
	covers := func(p candidate) bool { return p.overlaps(cell) }
	return s.hasRelaxed && slices.ContainsFunc(s.cluesNear(cell), func(id clueID) bool {
		c := &s.clues[id]
		return c.relaxed && slices.ContainsFunc(s.live(c), covers)
	})
}
