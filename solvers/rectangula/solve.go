package rectangula

import (
	"context"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/engine"
)

// A Result is what [Solve] found. Rectangles are in the reading order of their clues.
type Result struct {
	Verdict  puzzle.Verdict
	Solution []Rect // nil if none was found; a stopped search may still have one
	Other    []Rect // a different solution, if the verdict is Multiple
	// Fault is why the verdict is None, if the cause is a simple one. [Diagnose] finds the other causes.
	Fault *Fault
}

// Solve finds out whether b has no solution, one or several. If ctx ends first, the verdict is Unknown.
// It fails only for a board that is too open: see the package's description.
func Solve(ctx context.Context, b Board) (Result, error) { return SolveFrom(ctx, b, Position{}) }

// SolveFrom is [Solve] for the solutions that agree with everything written in p. See [Board.Agrees].
func SolveFrom(ctx context.Context, b Board, p Position) (Result, error) {
	found, err := engine.Solve(ctx, b.grid, p)
	return Result{
		Verdict:  found.Verdict,
		Solution: found.Solution,
		Other:    found.Other,
		Fault:    publicFault(b, found.Fault),
	}, err
}

// Common returns the rectangles that every solution of b has, in the reading order of their clues.
// The result is nil if there is no solution, and empty but not nil if the solutions share nothing.
// It fails if b is too open or ctx ends.
func Common(ctx context.Context, b Board) ([]Rect, error) {
	common, err := engine.Common(ctx, b.grid)
	if err != nil {
		return nil, err
	}
	return common, nil
}

// A Fault is why a board has no solution.
type Fault struct {
	Clues []Clue      // the clues to blame
	Cells []grid.Cell // the cells that must be covered and cannot be
	Text  string      // the cause in one sentence, without its capital and full stop
}

// Diagnose finds why b has no solution. It returns nil if b has one.
//
// A simple cause is, for example, a clue with no room. Otherwise the fault is a small set of clues that cannot
// coexist: whatever the other clues do, these cannot all have rectangles and, if the board must be covered,
// cover the cells that only they reach. Finding that set takes tens of searches, so call Diagnose only when
// the user asks. If ctx ends, it returns that error together with any larger set that it has found so far.
func Diagnose(ctx context.Context, b Board) (*Fault, error) {
	fault, err := engine.Diagnose(ctx, b.grid)
	return publicFault(b, fault), err
}

func publicFault(b Board, fault *engine.Fault) *Fault {
	if fault == nil {
		return nil
	}
	return &Fault{Clues: fault.Clues, Cells: fault.Cells, Text: faultText(b, fault)}
}
