package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/boardtest"
	"puzzlebench/solvers/rectangula/internal/notation"
)

// explainAll returns every step from the empty position, and the grade that those steps give.
func explainAll(ctx context.Context, g board.Grid) ([]*Step, puzzle.Difficulty, error) {
	e, err := NewExplainer(ctx, g, nil)
	if err != nil {
		return nil, puzzle.Ungraded, err
	}

	var steps []*Step
	grade := puzzle.Easy
	for step := e.Next(); step != nil; step = e.Next() {
		steps = append(steps, step)
		grade = max(grade, step.Deduction.Difficulty())
	}
	if !e.Finished() {
		grade = puzzle.Ungraded
	}
	return steps, grade, nil
}

// checkStep returns an error if a step says nothing, or contradicts one of the solutions.
func checkStep(step *Step, solutions [][]board.Rect) error {
	concludes := step.Place != nil || step.CountRuledOut() > 0
	if !concludes || len(step.Clues) == 0 || len(step.Cells) == 0 {
		return fmt.Errorf("the step %+v is incomplete", step)
	}
	for _, solution := range solutions {
		if step.Place != nil && !slices.Contains(solution, *step.Place) {
			return fmt.Errorf("%v is placed, but is not in %v", *step.Place, solution)
		}
		for r := range step.RuledOut() {
			if slices.Contains(solution, r) {
				return fmt.Errorf("%v is ruled out, but is in %v", r, solution)
			}
		}
	}
	return nil
}

func TestEveryDeductionHoldsInEverySolution(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := boardtest.Small(t)
		solutions := boardtest.Solutions(g, 100)
		steps, explained, err := explainAll(t.Context(), g)
		if errors.Is(err, ErrDeadPosition) && len(solutions) == 0 {
			return
		}
		if err != nil {
			t.Fatalf("%v on\n%s", err, notation.Plain(g))
		}
		for _, step := range steps {
			if err := checkStep(step, solutions); err != nil {
				t.Fatalf("%v on\n%s", err, notation.Plain(g))
			}
		}

		grade, err := Grade(t.Context(), g)
		if err != nil || grade != explained {
			t.Fatalf("graded %v, %v, but explained as %v:\n%s", grade, err, explained, notation.Plain(g))
		}
		if grade != puzzle.Ungraded && len(solutions) != 1 {
			t.Fatalf("graded %v, with %d solutions:\n%s", grade, len(solutions), notation.Plain(g))
		}
	})
}

func TestABoardThatSettlesWithACellUncoveredHasNoGrade(t *testing.T) {
	g := boardtest.Parse(t, "? 3 . . . .\n1 . . 6 . .\n3 . . . . .")
	if grade, err := Grade(t.Context(), g); err != nil || grade != puzzle.Ungraded {
		t.Errorf("got %v, %v", grade, err)
	}
}

func TestPublishedPuzzlesHaveTheirGrades(t *testing.T) {
	for _, row := range boardtest.Table(t, boardtest.Published) {
		if row.Verdict != puzzle.Unique.String() {
			continue
		}
		grade, err := Grade(t.Context(), row.Board)
		if err != nil || grade.String() != row.Grade {
			t.Errorf("%s: graded %v, %v, want %s", row.Name, grade, err, row.Grade)
		}
		_, explained, err := explainAll(t.Context(), row.Board)
		if err != nil || explained.String() != row.Grade {
			t.Errorf("%s: explained as %v, %v, want %s", row.Name, explained, err, row.Grade)
		}
	}
}
