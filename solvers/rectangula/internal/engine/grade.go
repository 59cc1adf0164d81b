package engine

// A board is graded by applying the deductions of each grade in turn, from easy to expert, until they settle every
// clue. The order of the deductions within a grade makes no difference, because a deduction that applies still
// applies after more placements are removed.

import (
	"context"
	"iter"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
)

// Grade returns the difficulty of the hardest deduction that g needs, or Ungraded if the deductions cannot finish it.
func Grade(ctx context.Context, g board.Grid) (puzzle.Difficulty, error) {
	// A half-made board can have millions of placements to probe, so first try to show that it has no grade.
	if !g.AddsUp() && lacksOneSolution(ctx, g) {
		return puzzle.Ungraded, ctx.Err()
	}
	s, fault, err := examine(ctx, g, allAreas(g))
	if err != nil || fault != nil {
		return puzzle.Ungraded, err
	}
	return s.rate(puzzle.Expert).Grade, ctx.Err()
}

// GradeWithin is Grade for a board that is known to be unique, with a limit on the effort as in
// [Solver.SolveWithin]. It returns Ungraded if the limit is reached, the board is too open or ctx ends.
func GradeWithin(ctx context.Context, g board.Grid, effort int) puzzle.Difficulty {
	s, fault, err := examine(ctx, g, allAreas(g))
	if err != nil || fault != nil {
		return puzzle.Ungraded
	}
	s.limit = max(effort, 1)
	return s.rate(puzzle.Expert).Grade
}

// A Rating is a grade, with a measure of how much the board depends on that grade's deductions.
type Rating struct {
	Grade puzzle.Difficulty
	// OpenBelow is how many clues were still open before the last grade's deductions were applied.
	// For a hard puzzle, it is the number of clues that the medium deductions cannot settle.
	OpenBelow int
}

// A Grader rates one draft of a puzzle after another in the same memory. The zero Grader is ready to use.
type Grader struct{ state state }

// Rate applies the deductions up to those of the grade limit. The board must have a solution, and no "?".
func (r *Grader) Rate(ctx context.Context, g board.Grid, limit puzzle.Difficulty) Rating {
	if r.state.reset(ctx, g, setup{}) != nil {
		return Rating{Grade: puzzle.Ungraded} // ctx has ended, since only a "?" can make a board too open
	}
	return r.state.rate(limit)
}

// Clues yields the cell of each clue that was last rated, in reading order, and whether the deductions settled it.
func (r *Grader) Clues() iter.Seq2[grid.Cell, bool] {
	return func(yield func(grid.Cell, bool) bool) {
		for i := range r.state.clues {
			c := &r.state.clues[i]
			if !yield(c.Cell, c.settled()) {
				return
			}
		}
	}
}

// hardestOfEachGrade lists the hardest deduction that each grade allows, from easy to expert.
var hardestOfEachGrade = [...]Deduction{OnlyPlacement, CommonCells, DeadEnd, Chain}

// rate applies the deductions of each grade up to limit, and stops when they settle every clue.
func (s *state) rate(limit puzzle.Difficulty) Rating {
	rating := Rating{Grade: puzzle.Ungraded}
	open := len(s.clues)
	for _, hardest := range hardestOfEachGrade {
		if hardest.Difficulty() > limit {
			break
		}
		if hardest == DeadEnd && s.ambiguous() {
			break
		}
		if !s.deduce(hardest) {
			break
		}

		rating.OpenBelow = open
		open = s.open
		if open == 0 {
			// The first deduction alone does not notice a cell that is left uncovered.
			if s.propagate(CommonCells) {
				rating.Grade = hardest.Difficulty()
			}
			break
		}
	}
	return rating
}

// ambiguous reports whether a short search finds two solutions. That costs far less than probing
// every placement in vain, as the last two deductions would.
func (s *state) ambiguous() bool {
	const effortPerPlacement = 400
	q := question{effort: effortPerPlacement * len(s.placements)}
	if s.limit > 0 {
		q = q.within(s.limit - s.effort())
	}
	result := s.backtrack(q)
	if !q.isAnsweredBy(result) {
		result = s.search(q)
	}
	return result.Verdict == puzzle.Multiple
}

// lacksOneSolution reports whether a search of a second or so shows that g has no solution or several.
func lacksOneSolution(ctx context.Context, g board.Grid) bool {
	const effort = 200_000_000
	result, _ := new(Solver).SolveWithin(ctx, g, effort)
	return result.Verdict == puzzle.None || result.Verdict == puzzle.Multiple
}

// deduce applies the deductions up to hardest until none applies. It reports whether it got there, rather than to
// a conflict or a stop.
func (s *state) deduce(hardest Deduction) bool {
	for i := range s.clues {
		s.enqueue(clueID(i))
	}
	if !s.propagate(min(hardest, CommonCells)) {
		return false
	}
	return hardest < DeadEnd || s.probeAll(hardest)
}
