package rectangula

import (
	"context"
	"errors"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/engine"
)

var (
	// ErrTooOpen is returned for a board that would need too much memory to solve.
	ErrTooOpen = engine.ErrTooOpen
	// ErrSolvable is returned by [Diagnose] for a board that has no fault.
	ErrSolvable = errors.New("the board has a solution")
)

// A Result is what [Solve] found. Rectangles are in the reading order of their clues.
type Result struct {
	Verdict  puzzle.Verdict
	Solution []Rect // nil if none was found; a stopped search may still have one
	Other    []Rect // a different solution, if the verdict is Multiple
	// Fault is why the verdict is None, if the cause is a simple one. [Diagnose] finds the others.
	Fault *Fault
}

// Solve finds out whether b has no solution, one or several. If ctx ends first
// the verdict is Unknown. The only error is [ErrTooOpen].
func Solve(ctx context.Context, b Board) (Result, error) { return CompleteFrom(ctx, b, Position{}) }

// CompleteFrom is [Solve] for the solutions that agree with all of p. See [Board.Agrees].
func CompleteFrom(ctx context.Context, b Board, p Position) (Result, error) {
	return new(Solver).complete(ctx, b, p)
}

// A Solver solves one board after another in the same memory, which makes a batch of small ones
// quicker. It keeps as much as its largest board needed. The zero Solver is ready for one goroutine's use.
type Solver struct{ engine engine.Solver }

// Solve gives the same result as the function [Solve].
func (s *Solver) Solve(ctx context.Context, b Board) (Result, error) {
	return s.complete(ctx, b, Position{})
}

func (s *Solver) complete(ctx context.Context, b Board, p Position) (Result, error) {
	found, err := s.engine.Solve(ctx, b.grid, p)
	result := Result{
		Verdict:  found.Verdict,
		Solution: found.Solution,
		Other:    found.Other,
	}
	if found.Fault != nil {
		fault := publicFault(b, found.Fault)
		result.Fault = &fault
	}
	return result, err
}

// A Fault is why a board has no solution.
type Fault struct {
	Clues []Clue      // those at fault
	Cells []grid.Cell // those that must be covered and cannot be
	Text  string      // the cause in one sentence, without its capital and full stop
}

// Diagnose finds why b has no solution. Unless the cause is simple, that is a
// small set of clues that cannot coexist: whatever the others do, these cannot
// all have rectangles and, if the board must be covered, cover the cells that
// only they reach. It takes some tens of searches, so call it only when asked.
func Diagnose(ctx context.Context, b Board) (Fault, error) {
	fault, err := engine.Diagnose(ctx, b.grid)
	if fault != nil {
		return publicFault(b, fault), err
	}
	if err != nil {
		return Fault{}, err
	}
	return Fault{}, ErrSolvable
}

func publicFault(b Board, fault *engine.Fault) Fault {
	return Fault{Clues: fault.Clues, Cells: fault.Cells, Text: faultText(b, fault)}
}
