package rectangula

import (
	"context"
	"math"

	"puzzlebench/solvers/puzzle"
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
func Solve(ctx context.Context, b Board) (Result, error) { return Complete(ctx, b, nil) }

// Complete is [Solve] for the solutions that include the rectangles already drawn.
func Complete(ctx context.Context, b Board, drawn []Rect) (Result, error) {
	return new(Solver).complete(ctx, b, drawn)
}

// A Solver solves one board after another in the same memory, which makes a batch of small ones
// quicker. It keeps as much as its largest board needed. The zero Solver is ready for one goroutine's use.
type Solver struct{ field field }

// Solve gives the same result as the function [Solve].
func (s *Solver) Solve(ctx context.Context, b Board) (Result, error) { return s.complete(ctx, b, nil) }

func (s *Solver) complete(ctx context.Context, b Board, drawn []Rect) (Result, error) {
	if ctx.Err() != nil {
		return Result{}, nil //nolint:nilerr // being stopped is a verdict.
	}
	result, err := Result{Verdict: puzzle.None}, error(nil)
	if total, open := b.Sum(); total+open <= len(b.cells) {
		result, err = s.decide(ctx, b, drawn)
	}
	if result.Verdict == puzzle.None {
		_, result.Fault, err = examine(ctx, b, b.openAreas())
	}
	return result, err
}

func (s *Solver) decide(ctx context.Context, b Board, drawn []Rect) (Result, error) {
	f := &s.field
	if err := f.reset(ctx, b, b.openAreas(), listViable); err != nil {
		return Result{}, err
	}
	if f.broken.found || !f.impose(drawn) {
		return Result{Verdict: puzzle.None}, nil
	}
	if f.propagate(CommonCells) && f.unsettled == 0 {
		return Result{Verdict: puzzle.Unique, Solution: f.solution()}, nil
	}
	return findTwo(newSearch(f)), nil
}

func findTwo(s *search) Result {
	switch s.run(math.MaxInt) {
	case gaveUp:
		return Result{}
	case exhausted:
		return Result{Verdict: puzzle.None}
	}
	result := Result{Verdict: puzzle.Unique, Solution: s.solution()}
	if s.ruleOutSolution() {
		switch s.run(math.MaxInt) {
		case gaveUp:
			result.Verdict = puzzle.Unknown
		case solved:
			result.Verdict, result.Other = puzzle.Multiple, s.solution()
		}
	}
	return result
}
