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
}

// Solve finds out whether b has no solution, one or several. If ctx ends first
// the verdict is Unknown. The only error is [ErrTooOpen].
func Solve(ctx context.Context, b Board) (Result, error) {
	if ctx.Err() != nil {
		return Result{}, nil //nolint:nilerr // being stopped is a verdict.
	}
	if total, open := b.Sum(); total+open > len(b.cells) {
		return Result{Verdict: puzzle.None}, nil
	}
	f, err := newField(ctx, b)
	if err != nil {
		return Result{}, err
	}
	switch settled := f.propagate(CommonCells); {
	case f.broken.found:
		return Result{Verdict: puzzle.None}, nil
	case !settled:
		return Result{}, nil
	case f.unsettled() == 0:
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
