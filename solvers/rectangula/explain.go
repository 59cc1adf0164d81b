package rectangula

import (
	"cmp"
	"context"
	"errors"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/engine"
)

// Grade returns the difficulty of the hardest deduction that b needs. If the deductions cannot finish b,
// as when it has no solution or several, the result is Ungraded.
func Grade(ctx context.Context, b Board) (puzzle.Difficulty, error) { return engine.Grade(ctx, b.grid) }

// GradeWithin is [Grade] with a limit on the effort, which is roughly the number of placements visited.
// Unlike a time limit, it gives the same result on every machine. The result is also Ungraded if the
// effort runs out, if b is too open, or if ctx ends.
func GradeWithin(ctx context.Context, b Board, effort int) puzzle.Difficulty {
	result, _ := new(engine.Solver).SolveWithin(ctx, b.grid, effort)
	if result.Verdict != puzzle.Unique {
		return puzzle.Ungraded
	}
	return engine.GradeWithin(ctx, b.grid, effort)
}

// An Explanation is a board's grade, with the hints that solve the board from the start.
type Explanation struct {
	Difficulty puzzle.Difficulty
	// Hints finish the puzzle, unless it is Ungraded. Then they stop where only a search could go on.
	Hints []Suggestion
}

// Explain grades b and follows hints through it. The hints are like those of [Suggestions], except that
// each uses the simplest deductions that will do, even where a harder one would be shorter.
//
// An ambiguous board gets no hints if its possible rectangles are too many to list. If ctx ends, Explain
// returns the hints so far with that error. It returns [ErrDeadPosition] if b has no solution.
func Explain(ctx context.Context, b Board) (Explanation, error) {
	// On a board that is half made, probing could rule out placements for hours and never finish.
	const ambiguousEffort = 5_000_000
	result, err := Solve(ctx, b)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return Explanation{}, err
	}
	if result.Verdict == puzzle.None {
		return Explanation{}, ErrDeadPosition
	}
	isUnique := result.Verdict == puzzle.Unique

	grade := puzzle.Ungraded
	if isUnique {
		grade, err = Grade(ctx, b)
		if err != nil {
			return Explanation{}, err
		}
	}

	suggester, err := engine.NewSuggesterTowards(ctx, b.grid, result.Solution)
	if errors.Is(err, engine.ErrTooOpen) {
		return Explanation{Difficulty: grade}, nil
	}
	if err != nil {
		return Explanation{}, err
	}
	suggester.SimplestFirst = true
	if !isUnique {
		suggester.EffortLeft = ambiguousEffort
	}

	var hints []Suggestion
	for hint, err := range follow(b, suggester) {
		if err != nil {
			return Explanation{Hints: hints}, err
		}
		if grade == puzzle.Ungraded && hint.IsBySearch() {
			break
		}
		hints = append(hints, hint)
	}
	return Explanation{Difficulty: grade, Hints: hints}, nil
}
