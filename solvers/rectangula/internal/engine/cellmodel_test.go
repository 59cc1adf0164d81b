package engine

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/boardtest"
	"puzzlebench/solvers/rectangula/internal/notation"
)

func TestTheCellModelAgreesWithBruteForce(t *testing.T) {
	verdicts := []puzzle.Verdict{puzzle.None, puzzle.Unique, puzzle.Multiple}
	rapid.Check(t, func(t *rapid.T) {
		g := boardtest.Small(t)
		want := verdicts[len(boardtest.Solutions(g, 2))]
		result, _, err := answerByCells(t.Context(), question{board: g, effort: unlimited})
		if err != nil || result.Verdict != want {
			t.Fatalf("got %v, %v, want %v for\n%s", result.Verdict, err, want, notation.Plain(g))
		}
		for _, solution := range [][]board.Rect{result.Solution, result.Other} {
			if err := boardtest.Check(g, solution); solution != nil && err != nil {
				t.Fatalf("%v on\n%s", err, notation.Plain(g))
			}
		}
	})
}

func TestBothModelsAgreeOnPositions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := boardtest.Small(t)
		edges := slices.Collect(g.Edges())
		if len(edges) == 0 || checkTotal(g) != nil {
			return
		}
		someEdges := rapid.SliceOfN(rapid.SampledFrom(edges), 0, 2)
		p := board.Position{Walls: someEdges.Draw(t, "walls"), Joins: someEdges.Draw(t, "joins")}
		if rapid.Bool().Draw(t, "drawn") {
			cell := rapid.Map(rapid.IntRange(0, len(g.Cells)-1), g.Cell)
			p.Rects = append(p.Rects, board.Span(cell.Draw(t, "from"), cell.Draw(t, "to")))
		}

		q := question{board: g, position: p, effort: unlimited}
		want, _, _ := new(Solver).answerByPlacements(t.Context(), q)
		got, _, err := answerByCells(t.Context(), q)
		if err != nil || got.Verdict != want.Verdict {
			t.Fatalf("got %v, %v, want %v for\n%s", got.Verdict, err, want.Verdict, notation.Plain(g))
		}
	})
}

func TestTheCellModelFindsCores(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := boardtest.Small(t)
		if !slices.Contains(g.Cells, board.AnyArea) {
			return
		}
		fault, err := diagnoseByCells(t.Context(), g)
		if err != nil || (fault == nil) != (len(boardtest.Solutions(g, 1)) == 1) {
			t.Fatalf("got %v, %v for\n%s", fault, err, notation.Plain(g))
		}

		// A lone "?" has a known area, which canCoexist does not use.
		_, unknown := g.Sum()
		isCore := fault != nil && fault.Kind == Incompatible
		if isCore && unknown > 1 && leftoverAreas(g).most > 1 && canCoexist(g, fault.Clues) {
			t.Fatalf("%v can coexist on\n%s", fault.Clues, notation.Plain(g))
		}
	})
}

func TestCommonAgreesWithBruteForce(t *testing.T) {
	const limit = 3000
	rapid.Check(t, func(t *rapid.T) {
		g := boardtest.Small(t)
		solutions := boardtest.Solutions(g, limit)
		if len(solutions) == limit {
			return
		}
		var want []board.Rect
		if len(solutions) > 0 {
			want = slices.Clone(solutions[0])
		}
		for _, solution := range solutions {
			want = slices.DeleteFunc(want, func(r board.Rect) bool { return !slices.Contains(solution, r) })
		}

		got, err := Common(t.Context(), g)
		if err != nil || !slices.Equal(got, want) || (got == nil) != (len(solutions) == 0) {
			t.Fatalf("got %v, %v, want %v for\n%s", got, err, want, notation.Plain(g))
		}
	})
}

// The windows of Common are only a part of boards of this size.
func TestCommonAgreesWithASearchForEachRectangle(t *testing.T) {
	for seed := range uint64(10) {
		g := boardtest.Recipe{Rows: 24, Cols: 20, Mistake: boardtest.Mistakes[seed%2*5], Seed: seed}.Board()
		result, _ := solveAndCheck(t.Context(), g)
		want := slices.DeleteFunc(result.Solution, func(r board.Rect) bool {
			s, _, _ := examine(t.Context(), g, leftoverAreas(g))
			s.discard(s.findLive(r))
			return s.answer(question{effort: unlimited, anyOne: true}).Solution != nil
		})
		if got, err := Common(t.Context(), g); err != nil || !slices.Equal(got, want) {
			t.Errorf("seed %d: got %v, %v, want %v", seed, got, err, want)
		}
	}
}

// Each clue of these boards has hundreds of placements.
func TestBoardsOfLargeCluesAreDecided(t *testing.T) {
	const (
		scale  = 6
		effort = 200_000_000
	)
	for seed := range uint64(3) {
		rng := rand.New(rand.NewPCG(seed, 0))
		small := boardtest.Recipe{Rows: 12, Cols: 12, Seed: seed}.Board()
		g := boardtest.Blank(scale*small.Rows, scale*small.Cols)
		for c := range small.Clues() {
			g.Row(scale*c.Row + rng.IntN(scale))[scale*c.Col+rng.IntN(scale)] = int32(scale * scale * c.Area)
		}

		result, _ := new(Solver).SolveWithin(t.Context(), g, effort)
		if err := boardtest.Check(g, result.Solution); err != nil || result.Verdict == puzzle.Unknown {
			t.Errorf("seed %d: got %v, %v", seed, result.Verdict, err)
		}
	}
}

func TestHalfMadeBoardsAreDecidedWithLittleEffort(t *testing.T) {
	const effort = 50_000_000
	for _, row := range slices.Concat(boardtest.HalfMade(15, 1), boardtest.HalfMade(50, 1)) {
		result, _ := new(Solver).SolveWithin(t.Context(), row.Board, effort)
		if result.Verdict == puzzle.Unknown {
			t.Errorf("%s has no verdict", row.Name)
		}
		if err := boardtest.Check(row.Board, result.Solution); result.Solution != nil && err != nil {
			t.Errorf("%s: %v", row.Name, err)
		}
	}
}
