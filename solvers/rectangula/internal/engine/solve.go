package engine

// A board is solved by the first of these methods that finishes:
//
//   1. Backtracking over bit sets, if the board is small (backtrack.go).
//   2. Propagation (propagate.go).
//   3. The SAT solver, briefly, on the placements that propagation leaves (placementmodel.go).
//   4. The SAT solver on a formula about cells, which suits clues with a lot of room (cellmodel.go).

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/sat"
)

const (
	// unlimited is an effort that no search reaches.
	unlimited = math.MaxInt
	// stepEffort is how many placements can be visited in the time of one step of the SAT solver.
	stepEffort = 4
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

// idleSolvers lets a batch of boards reuse memory, which would otherwise take longer to allocate than to use.
var idleSolvers = sync.Pool{New: func() any { return new(Solver) }}

// Solve finds out whether g has no solution, one or several that agree with p.
// If ctx ends first the verdict is Unknown. The only error is [ErrTooOpen].
func Solve(ctx context.Context, g board.Grid, p board.Position) (Result, error) {
	s := idleSolvers.Get().(*Solver)
	result, err := s.solve(ctx, g, p)
	if cap(s.state.placements) <= manyPlacements { // a larger one would hold on to too much memory
		idleSolvers.Put(s)
	}
	return result, err
}

func (s *Solver) solve(ctx context.Context, g board.Grid, p board.Position) (Result, error) {
	if ctx.Err() != nil {
		return Result{Verdict: puzzle.Unknown}, nil //nolint:nilerr // being stopped is a verdict.
	}

	result, _, err := s.answer(ctx, question{board: g, position: p, effort: unlimited})
	if errors.Is(err, ErrTooOpen) {
		return result, err
	}
	if result.Verdict == puzzle.None {
		// Look for a simple cause. If the board is too open for that, the verdict stands without one.
		_, result.Fault, _ = examine(ctx, g, leftoverAreas(g))
	}
	return result, nil
}

// SolveWithin is Solve with a limit on the effort, which is roughly the number of placements visited.
// It also returns the effort spent. The verdict is Unknown if the effort ran out, and None comes without a fault.
func (s *Solver) SolveWithin(ctx context.Context, g board.Grid, effort int) (Result, int) {
	const setupEffort = 50 // for each cell
	result, spent, err := s.answer(ctx, question{board: g, effort: max(effort, 1)})
	if err != nil {
		return result, effort
	}
	return result, spent + setupEffort*len(g.Cells)
}

// A question asks for the solutions of a board that agree with a position.
type question struct {
	board    board.Grid
	position board.Position
	effort   int // the most that may be spent
	// anyOne ends the search at the first solution, with the verdict still Unknown.
	// Looking for a second solution can take far longer than finding the first.
	anyOne bool
	// unlessRoomy gives up after propagation if the cell model would be the better way to search.
	unlessRoomy bool
}

func (q question) isAnsweredBy(r Result) bool {
	return r.Verdict != puzzle.Unknown || q.anyOne && r.Solution != nil
}

// within returns the question with a lower limit on effort, if the given one is lower.
func (q question) within(effort int) question {
	q.effort = min(q.effort, effort)
	return q
}

// answer tries the methods at the top of this file in turn. It also returns the effort spent. The error is
// [ErrTooOpen] or that of ctx.
func (s *Solver) answer(ctx context.Context, q question) (Result, int, error) {
	clues := q.board.Totals()
	if clues.LeastArea() > len(q.board.Cells) {
		return Result{Verdict: puzzle.None}, 0, nil
	}

	spentBefore := 0
	if !isSparse(q.board, clues) {
		brief := q.within(briefEffort(clues))
		brief.unlessRoomy = true
		result, spent, err := s.answerByPlacements(ctx, brief)
		if q.isAnsweredBy(result) || err != nil || spent >= q.effort || ctx.Err() != nil {
			return result, spent, err
		}
		spentBefore = spent
	}

	result, spent, err := answerByCells(ctx, q.within(q.effort-spentBefore))
	if errors.Is(err, ErrTooOpen) {
		return s.answerByPlacements(ctx, q)
	}
	return result, spentBefore + spent, err
}

// briefEffort returns how much to spend on the placement model before turning to the cell model.
// Without "?" clues, the placement model is the better one for a board of many small clues, so it gets longer there.
func briefEffort(clues board.Totals) int {
	const (
		least   = 2_000_000
		perClue = 30_000
	)
	if clues.AnyAreas > 0 {
		return least
	}
	return least + perClue*clues.Count
}

// isSparse reports whether a board has several "?" and so few clues that it is not worth listing their placements.
func isSparse(g board.Grid, clues board.Totals) bool {
	const (
		cellsPerClue = 50
		// On a larger board the placements are always listed, and their number decides whether it is too open.
		maxCells = 200 * 200
	)
	return clues.AnyAreas > 1 && len(g.Cells) >= cellsPerClue*clues.Count && len(g.Cells) <= maxCells
}

// isRoomy reports whether some "?" has so many live placements that the cell model would be quicker to search.
func (s *state) isRoomy() bool {
	const manyForOneClue = 200
	return slices.ContainsFunc(s.clues, func(c clue) bool {
		return c.live > manyForOneClue && s.board.At(c.Cell) == board.AnyArea
	})
}

func (s *Solver) answerByPlacements(ctx context.Context, q question) (Result, int, error) {
	if err := s.state.reset(ctx, q.board, setup{anyArea: leftoverAreas(q.board), prune: true}); err != nil {
		return Result{Verdict: puzzle.Unknown}, 0, err
	}
	s.state.limit = q.effort
	result := s.state.answer(q)
	return result, s.state.effort() + len(s.state.placements), nil
}

// answer backtracks or propagates, and uses the SAT solver only if that leaves some clues open.
func (s *state) answer(q question) Result {
	if s.conflict.found || !s.impose(q.position) {
		return Result{Verdict: puzzle.None}
	}

	if result := s.backtrack(q); q.isAnsweredBy(result) {
		return result
	}

	finished := s.propagate(CommonCells)
	switch {
	case s.conflict.found:
		return Result{Verdict: puzzle.None}
	case !finished:
		return Result{Verdict: puzzle.Unknown}
	case s.open == 0:
		return Result{Verdict: puzzle.Unique, Solution: s.solution()}
	case q.unlessRoomy && s.isRoomy():
		return Result{Verdict: puzzle.Unknown}
	}
	return s.search(q.within(q.effort - s.effort()))
}

// search answers a question by the placement model. Propagation must have nothing more to do.
func (s *state) search(q question) Result {
	m := newPlacementModel(s, maxCoverSteps)
	result := findTwo(s.ctx, m, q)
	s.spent += stepEffort * m.solver.Effort
	return result
}

func answerByCells(ctx context.Context, q question) (Result, int, error) {
	const buildSteps = 10 // to state the clauses of one variable
	m, err := newCellModel(ctx, wholeProblem(q.board, guillotine(q.board)))
	if err != nil {
		return Result{Verdict: puzzle.Unknown}, 0, err
	}
	m.impose(q.position)
	result := findTwo(ctx, m, q)
	return result, stepEffort * (m.Effort + buildSteps*m.size), nil
}

// A model is a board stated as a formula for the SAT solver.
type model interface {
	// solve looks for a solution, until ctx ends or the solver has taken maxSteps steps in all.
	solve(ctx context.Context, maxSteps int) sat.Outcome
	// solution returns the rectangle of each clue in the solution that solve has just found.
	solution() []board.Rect
	// forbidSolution makes the next call of solve look for a different solution.
	forbidSolution()
}

// findTwo looks for a solution of a model, and then for another.
func findTwo(ctx context.Context, m model, q question) Result {
	maxSteps := q.effort / stepEffort
	switch m.solve(ctx, maxSteps) {
	case sat.Stopped:
		return Result{Verdict: puzzle.Unknown}
	case sat.Unsatisfiable:
		return Result{Verdict: puzzle.None}
	}

	first := m.solution()
	if q.anyOne {
		return Result{Verdict: puzzle.Unknown, Solution: first}
	}

	m.forbidSolution()
	switch m.solve(ctx, maxSteps) {
	case sat.Stopped:
		return Result{Verdict: puzzle.Unknown, Solution: first}
	case sat.Unsatisfiable:
		return Result{Verdict: puzzle.Unique, Solution: first}
	}
	return Result{Verdict: puzzle.Multiple, Solution: first, Other: m.solution()}
}
