package engine

import (
	"context"
	"errors"
	"slices"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A Result is what a [Solver] found. Rectangles are in the reading order of their clues.
type Result struct {
	Verdict  puzzle.Verdict
	Solution []board.Rect // nil if none was found; a stopped search may still have one
	Other    []board.Rect // a different solution, if the verdict is Multiple
	Fault    *Fault       // why the verdict is None, if that takes no reasoning to see
}

// A Solver solves one board after another in the same memory. The zero Solver is ready to use.
type Solver struct{ state state }

// Solve finds out whether g has no solution, one or several that agree with p.
// If ctx ends first the verdict is Unknown. The only error is [ErrTooOpen].
func (s *Solver) Solve(ctx context.Context, g board.Grid, p board.Position) (Result, error) {
	if ctx.Err() != nil {
		return Result{Verdict: puzzle.Unknown}, nil //nolint:nilerr // being stopped is a verdict.
	}
	if fault := checkTotal(g); fault != nil {
		return Result{Verdict: puzzle.None, Fault: fault}, nil
	}

	result, _, err := s.decide(ctx, g, p, unlimited)
	if result.Verdict != puzzle.None {
		return result, unlessStopped(err)
	}

	// Pruning may have left a clue without placements that has room by itself, so look afresh.
	// The verdict stands even if the board is too open for that.
	_, result.Fault, _ = examine(ctx, g, leftoverAreas(g))
	return result, nil
}

// SolveWithin is Solve with a limit on the effort, which is about the number of placements visited.
// It also returns the effort spent. The verdict is Unknown if that ran out, and None comes without a fault.
func (s *Solver) SolveWithin(ctx context.Context, g board.Grid, effort int) (Result, int) {
	const setupEffort = 50 // for each cell
	if checkTotal(g) != nil {
		return Result{Verdict: puzzle.None}, len(g.Cells)
	}
	result, spent, err := s.decide(ctx, g, board.Position{}, max(effort, 1))
	if err != nil {
		return result, effort
	}
	return result, spent + setupEffort*len(g.Cells)
}

// decide finds the verdict within some effort, and returns what it spent. The search over placements
// is much the quicker on a finished puzzle. The cell model takes over where a "?" has a lot of room,
// or that search makes slow progress on a board that has one.
func (s *Solver) decide(ctx context.Context, g board.Grid, p board.Position, effort int) (Result, int, error) {
	const placementEffort = 2_000_000
	if !slices.Contains(g.Cells, board.AnyArea) {
		return s.solveByPlacements(ctx, g, p, effort)
	}

	spentBefore := 0
	if !isSparse(g) {
		result, spent, err := s.solveByPlacements(ctx, g, p, min(effort, placementEffort))
		if result.Verdict != puzzle.Unknown || err != nil || ctx.Err() != nil {
			return result, spent, err
		}
		spentBefore = spent
	}

	result, spent, err := solveByCells(ctx, g, p, effort-spentBefore)
	if errors.Is(err, ErrTooOpen) {
		return s.solveByPlacements(ctx, g, p, effort)
	}
	return result, spentBefore + spent, err
}

// isSparse reports whether a board has several "?" and so few clues that it is not worth listing their placements.
func isSparse(g board.Grid) bool {
	const (
		cellsPerClue = 50
		// Beyond this the limit on placements decides whether a board is too open.
		maxCells = 200 * 200
	)
	clues := 0
	for range g.Clues() {
		clues++
	}
	_, unknown := g.Sum()
	return unknown > 1 && len(g.Cells) >= cellsPerClue*clues && len(g.Cells) <= maxCells
}

func (s *Solver) solveByPlacements(
	ctx context.Context, g board.Grid, p board.Position, effort int,
) (Result, int, error) {
	if err := s.state.reset(ctx, g, setup{anyArea: leftoverAreas(g), prune: true}); err != nil {
		return Result{Verdict: puzzle.Unknown}, 0, err
	}
	s.state.limit = effort
	result := s.state.solve(p)
	return result, s.state.effort() + len(s.state.placements), nil
}

// lacksOneSolution reports whether a search of a second or so shows that the solutions that agree
// with p are none or several. Then no deductions can finish the puzzle.
func lacksOneSolution(ctx context.Context, g board.Grid, p board.Position) bool {
	const effort = 200_000_000
	result, _, _ := new(Solver).decide(ctx, g, p, effort) // an error comes with the verdict Unknown
	return result.Verdict == puzzle.None || result.Verdict == puzzle.Multiple
}

// unlessStopped takes an error from reset, and returns nil if it is only that the context has ended.
func unlessStopped(err error) error {
	if errors.Is(err, ErrTooOpen) {
		return err
	}
	return nil
}

// solve searches only if propagation does not settle every clue, as it does for most published puzzles.
func (s *state) solve(p board.Position) Result {
	if s.conflict.found || !s.impose(p) {
		return Result{Verdict: puzzle.None}
	}
	if s.propagate(CommonCells) && s.open == 0 {
		return Result{Verdict: puzzle.Unique, Solution: s.solution()}
	}
	if s.conflict.found {
		return Result{Verdict: puzzle.None}
	}
	return newSearch(s).findTwo()
}

// findTwo looks for a solution, and then for another.
func (s *search) findTwo() Result {
	switch s.run(unlimited) {
	case gaveUp:
		return Result{Verdict: puzzle.Unknown}
	case exhausted:
		return Result{Verdict: puzzle.None}
	}

	first := s.solution()
	if !s.blockSolution() {
		return Result{Verdict: puzzle.Unique, Solution: first}
	}
	switch s.run(unlimited) {
	case gaveUp:
		return Result{Verdict: puzzle.Unknown, Solution: first}
	case exhausted:
		return Result{Verdict: puzzle.Unique, Solution: first}
	}
	return Result{Verdict: puzzle.Multiple, Solution: first, Other: s.solution()}
}
