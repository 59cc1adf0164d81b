package rectangula

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/puzzle"
)

// checkSteps verifies that no step contradicts any of the solutions.
func checkSteps(steps []Step, solutions [][]Rect) error {
	for _, step := range steps {
		if step.Text == "" || len(step.Clues) == 0 || len(step.Cells) == 0 || step.Place == nil && len(step.RuledOut) == 0 {
			return fmt.Errorf("the step %+v is incomplete", step)
		}
		for _, solution := range solutions {
			if step.Place != nil && !slices.Contains(solution, *step.Place) ||
				slices.ContainsFunc(step.RuledOut, func(r Rect) bool { return slices.Contains(solution, r) }) {
				return fmt.Errorf("%q is not true of %v", step.Text, solution)
			}
		}
	}
	return nil
}

func TestEveryDeductionHoldsInEverySolution(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := smallBoard(t)
		solutions := allSolutions(b, 100)
		explanation, err := Explain(t.Context(), b, nil)
		if errors.Is(err, ErrDeadPosition) && len(solutions) == 0 {
			return
		}
		grade, _ := Grade(t.Context(), b)
		if err = errors.Join(err, checkSteps(explanation.Steps, solutions)); err != nil {
			t.Fatalf("%v\n%v", err, b)
		}
		if grade != explanation.Difficulty || grade != puzzle.Ungraded && len(solutions) != 1 {
			t.Fatalf("graded %v and explained as %v, with %d solutions\n%v", grade, explanation.Difficulty, len(solutions), b)
		}
	})
}

func TestABoardThatSettlesWithACellUncoveredHasNoGrade(t *testing.T) {
	if grade, _ := Grade(t.Context(), mustParse(t, "? 3 . . . .\n1 . . 6 . .\n3 . . . . .")); grade != puzzle.Ungraded {
		t.Errorf("got %v", grade)
	}
}

func generated(t *testing.T, rows, cols int, grade puzzle.Difficulty, seed uint64) Board {
	t.Helper()
	b, err := Generate(t.Context(), rows, cols, grade, rand.New(rand.NewPCG(seed, 0)))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestHintsFinishAPuzzleFromAnyRightPosition(t *testing.T) {
	used := map[Deduction]bool{}
	for seed := range uint64(24) {
		b := generated(t, 8, 9, puzzle.Easy+puzzle.Difficulty(seed%4), seed)
		result, _ := Solve(t.Context(), b)
		drawn := slices.Clone(result.Solution[len(result.Solution)-int(seed%3):])
		for b.Check(drawn) != nil {
			steps, err := Hint(t.Context(), b, drawn)
			if err = errors.Join(err, checkSteps(steps, [][]Rect{result.Solution})); err != nil || len(steps) == 0 {
				t.Fatalf("seed %d, after %v: %v", seed, drawn, err)
			}
			for _, step := range steps {
				used[step.Deduction] = true
			}
			next := *steps[len(steps)-1].Place
			if slices.Contains(drawn, next) {
				t.Fatalf("seed %d: %v is drawn already", seed, next)
			}
			drawn = append(drawn, next)
		}
	}
	if len(used) != 5 {
		t.Errorf("only these deductions came up: %v", used)
	}
}

func TestAWrongPositionIsNotCompleted(t *testing.T) {
	b := mustParse(t, sampleID)
	for _, drawn := range [][]Rect{{{0, 0, 1, 2}}, {{0, 0, 3, 1}}, {{9, 9, 1, 1}}} {
		if result, _ := Complete(t.Context(), b, drawn); result.Verdict != puzzle.None {
			t.Errorf("%v: %v", drawn, result.Verdict)
		}
	}
}

func TestGeneratedPuzzlesAreUniqueGradedAndVaried(t *testing.T) {
	sizes := map[puzzle.Difficulty][][2]int{
		puzzle.Easy: {{4, 4}, {2, 200}, {200, 3}, {9, 14}, {100, 100}}, puzzle.Medium: {{4, 4}, {4, 100}, {9, 14}, {100, 100}},
		puzzle.Hard: {{7, 7}, {30, 30}}, puzzle.Expert: {{7, 7}, {12, 15}},
	}
	for grade, list := range sizes {
		for _, size := range list {
			for seed := range uint64(3) {
				b := generated(t, size[0], size[1], grade, seed)
				result, _ := Solve(t.Context(), b)
				explanation, _ := Explain(t.Context(), b, nil)
				if result.Verdict != puzzle.Unique || explanation.Difficulty != grade || !b.addsUp() || slices.Contains(b.cells, 1) {
					t.Errorf("%v at %v with seed %d is %v and %v", grade, size, seed, result.Verdict, explanation.Difficulty)
				}
			}
		}
	}
}

func TestShapesAreVariedAndFavourNoDirection(t *testing.T) {
	for _, grade := range []puzzle.Difficulty{puzzle.Easy, puzzle.Medium} {
		result, _ := Solve(t.Context(), generated(t, 80, 80, grade, 1))
		wide, tall, small := 0, 0, 0
		for _, r := range result.Solution {
			wide, tall, small = wide+min(max(r.Width-r.Height, 0), 1), tall+min(max(r.Height-r.Width, 0), 1), small+min(max(4-r.Area(), 0), 1)
		}
		if max(wide, tall) > 2*min(wide, tall) || 10*small > 3*len(result.Solution) {
			t.Errorf("%v: %d wide, %d tall and %d small of %d", grade, wide, tall, small, len(result.Solution))
		}
	}
}

func TestAnImpossibleGradeEndsInAMessage(t *testing.T) {
	if _, err := Generate(t.Context(), 2, 3, puzzle.Expert, rand.New(rand.NewPCG(1, 0))); !errors.Is(err, ErrNotFound) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for side, grade := range map[int]puzzle.Difficulty{50: puzzle.Medium, 15: puzzle.Expert} {
		b.Run(fmt.Sprint(side, "/", grade), func(b *testing.B) {
			for rng := rand.New(rand.NewPCG(1, 0)); b.Loop(); {
				_, _ = Generate(b.Context(), side, side, grade, rng)
			}
		})
	}
}
