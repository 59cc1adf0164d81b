package engine

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/boardtest"
	"puzzlebench/solvers/rectangula/internal/notation"
	"puzzlebench/solvers/rectangula/internal/sat"
)

// solveAndCheck solves a board with a fresh solver, and checks the solutions that it gives.
func solveAndCheck(ctx context.Context, g board.Grid) (Result, error) {
	result, err := new(Solver).solve(ctx, g, board.Position{})
	if err != nil {
		return result, err
	}
	switch result.Verdict {
	case puzzle.Unique:
		return result, boardtest.Check(g, result.Solution)
	case puzzle.Multiple:
		if slices.Equal(result.Solution, result.Other) {
			return result, errors.New("the two solutions are the same")
		}
		return result, errors.Join(boardtest.Check(g, result.Solution), boardtest.Check(g, result.Other))
	}
	return result, nil
}

// modelOf returns the placement model of g, or nil if propagation finds that g has no solution.
func modelOf(ctx context.Context, g board.Grid) *placementModel {
	s, _, _ := examine(ctx, g, leftoverAreas(g))
	if s == nil || !s.propagate(CommonCells) {
		return nil
	}
	return newPlacementModel(s, maxCoverSteps)
}

func TestVerdictsAgreeWithBruteForce(t *testing.T) {
	verdicts := []puzzle.Verdict{puzzle.None, puzzle.Unique, puzzle.Multiple}
	rapid.Check(t, func(t *rapid.T) {
		g := boardtest.Small(t)
		want := verdicts[len(boardtest.Solutions(g, 2))]
		result, err := solveAndCheck(t.Context(), g)
		if err != nil || result.Verdict != want {
			t.Fatalf("got %v, %v, want %v for\n%s", result.Verdict, err, want, notation.Plain(g))
		}
	})
}

func TestAUsedSolverAgreesWithAFreshOne(t *testing.T) {
	var used Solver
	rapid.Check(t, func(t *rapid.T) {
		g := boardtest.Small(t)
		want, _ := new(Solver).solve(t.Context(), g, board.Position{})
		got, _ := used.solve(t.Context(), g, board.Position{})
		_, _ = used.solve(t.Context(), boardtest.Small(t), board.Position{}) // a result must not share the solver's memory
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, want %+v for\n%s", got, want, notation.Plain(g))
		}
	})
}

// Counting every solution makes the search learn and jump far more than one verdict does.
func TestSearchFindsEverySolutionOnce(t *testing.T) {
	const limit = 300
	rapid.Check(t, func(t *rapid.T) {
		g := boardtest.Small(t)
		m := modelOf(t.Context(), g)
		if m == nil {
			return
		}
		if rapid.Bool().Draw(t, "postpone every cell") {
			m = newPlacementModel(m.state, 0)
		}

		count := 0
		for count < limit && m.solve(t.Context(), unlimited) == sat.Satisfiable {
			count++
			m.forbidSolution()
		}
		if want := len(boardtest.Solutions(g, limit)); count != want {
			t.Fatalf("found %d solutions, want %d of\n%s", count, want, notation.Plain(g))
		}
	})
}

func TestOutsideBoardsHaveTheirVerdicts(t *testing.T) {
	for _, table := range []string{boardtest.Published, boardtest.Stress} {
		t.Run(table, func(t *testing.T) {
			for _, row := range boardtest.Table(t, table) {
				result, err := solveAndCheck(t.Context(), row.Board)
				if err != nil || result.Verdict.String() != row.Verdict {
					t.Errorf("%s: got %v, %v, want %s", row.Name, result.Verdict, err, row.Verdict)
				}
			}
		})
	}
}

// These boards are large enough for the solver to backtrack chronologically.
func TestLargeBoardsWithMistakesTakeLittleEffort(t *testing.T) {
	const effort = 50_000_000
	for _, mistake := range boardtest.Mistakes {
		for seed := range uint64(6) {
			recipe := boardtest.Recipe{Rows: 60, Cols: 60, Dominoes: seed%2 == 0, Mistake: mistake, Seed: seed}
			g := recipe.Board()
			result, _ := new(Solver).SolveWithin(t.Context(), g, effort)
			if result.Verdict == puzzle.Unknown {
				t.Errorf("%+v has no verdict", recipe)
			}
			if err := boardtest.Check(g, result.Solution); result.Solution != nil && err != nil {
				t.Errorf("%+v: %v", recipe, err)
			}
		}
	}
}

func TestAStoppedSearchIsUnknown(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	g := boardtest.Recipe{Rows: 100, Cols: 100, Mistake: boardtest.Loose, Seed: 1}.Board()
	started := modelOf(ctx, g)
	cancel()

	if result := findTwo(ctx, started, question{effort: unlimited}); result.Verdict != puzzle.Unknown {
		t.Errorf("stopped during the search: got %v", result.Verdict)
	}
	if result, err := solveAndCheck(ctx, g); err != nil || result.Verdict != puzzle.Unknown {
		t.Errorf("stopped before the search: got %v, %v", result.Verdict, err)
	}
}

func TestHugeCluesAreSolvedOrRefused(t *testing.T) {
	g := boardtest.Blank(256, 256)
	cells := []grid.Cell{{Row: 40, Col: 100}, {Row: 90, Col: 200}, {Row: 150, Col: 30}, {Row: 220, Col: 170}}
	for _, cell := range cells {
		g.Cells[g.Index(cell)] = 128 * 128
	}
	if result, err := solveAndCheck(t.Context(), g); err != nil || result.Verdict != puzzle.Multiple {
		t.Errorf("four quarters: got %v, %v", result.Verdict, err)
	}

	for _, cell := range cells[:2] {
		g.Cells[g.Index(cell)] = board.AnyArea
	}
	if _, err := solveAndCheck(t.Context(), g); !errors.Is(err, ErrTooOpen) {
		t.Errorf("two open clues: got %v", err)
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, table := range []string{boardtest.Published, boardtest.Stress} {
		b.Run(table, func(b *testing.B) {
			rows := boardtest.Table(b, table)
			for b.Loop() {
				for _, row := range rows {
					if _, err := Solve(b.Context(), row.Board, board.Position{}); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
