package generate

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/engine"
)

// generateAndSolve returns the puzzle that a seed gives, and its solution, which must be unique.
func generateAndSolve(t *testing.T, options Options, seed uint64) (board.Grid, []board.Rect) {
	t.Helper()
	g, found := Puzzle(t.Context(), options, rand.New(rand.NewPCG(seed, 0)))
	if !found {
		t.Fatalf("%+v, seed %d: found no puzzle", options, seed)
	}
	result, err := new(engine.Solver).Solve(t.Context(), g, board.Position{})
	if err != nil || result.Verdict != puzzle.Unique {
		t.Fatalf("%+v, seed %d: got %v, %v", options, seed, result.Verdict, err)
	}
	return g, result.Solution
}

func TestPuzzlesAreUniqueAndHaveTheirGrade(t *testing.T) {
	tests := []Options{
		{Grade: puzzle.Easy, Rows: 4, Cols: 4},
		{Grade: puzzle.Easy, Rows: 2, Cols: 200},
		{Grade: puzzle.Easy, Rows: 200, Cols: 3},
		{Grade: puzzle.Easy, Rows: 9, Cols: 14},
		{Grade: puzzle.Easy, Rows: 100, Cols: 100},
		{Grade: puzzle.Medium, Rows: 4, Cols: 4},
		{Grade: puzzle.Medium, Rows: 4, Cols: 100},
		{Grade: puzzle.Medium, Rows: 9, Cols: 14},
		{Grade: puzzle.Medium, Rows: 100, Cols: 100},
		{Grade: puzzle.Hard, Rows: 7, Cols: 7},
		{Grade: puzzle.Hard, Rows: 30, Cols: 30},
		{Grade: puzzle.Expert, Rows: 7, Cols: 7},
		{Grade: puzzle.Expert, Rows: 12, Cols: 15},
	}
	for _, options := range tests {
		for seed := range uint64(3) {
			g, _ := generateAndSolve(t, options, seed)
			if grade, err := engine.Grade(t.Context(), g); err != nil || grade != options.Grade {
				t.Errorf("%+v, seed %d: graded %v, %v", options, seed, grade, err)
			}
			if !g.AddsUp() || slices.Contains(g.Cells, 1) {
				t.Errorf("%+v, seed %d: the clues do not add up, or one is a 1", options, seed)
			}
		}
	}
}

func TestShapesAreVariedAndFavourNoDirection(t *testing.T) {
	for _, grade := range []puzzle.Difficulty{puzzle.Easy, puzzle.Medium} {
		_, solution := generateAndSolve(t, Options{Rows: 80, Cols: 80, Grade: grade}, 1)
		var wide, tall, small int
		for _, r := range solution {
			if r.Width > r.Height {
				wide++
			}
			if r.Height > r.Width {
				tall++
			}
			if r.Area() <= maxSmallArea {
				small++
			}
		}

		if max(wide, tall) > 2*min(wide, tall) || 10*small > 3*len(solution) {
			t.Errorf("%v: %d wide, %d tall and %d small of %d", grade, wide, tall, small, len(solution))
		}
	}
}

func TestRecutsKeepTheSameCells(t *testing.T) {
	upright := board.Rect{Width: 1, Height: 2}
	tests := []struct {
		name  string
		other board.Rect
		want  []pair
	}{
		{
			name:  "a square",
			other: board.Rect{Col: 1, Width: 1, Height: 2},
			want:  []pair{{{Width: 2, Height: 1}, {Row: 1, Width: 2, Height: 1}}},
		},
		{
			name:  "an L",
			other: board.Rect{Col: 1, Width: 2, Height: 1},
			want:  []pair{{{Width: 3, Height: 1}, {Row: 1, Width: 1, Height: 1}}},
		},
		{
			name:  "an S",
			other: board.Rect{Row: 1, Col: 1, Width: 1, Height: 2},
			want:  nil,
		},
	}
	for _, test := range tests {
		p := pair{upright, test.other}
		if got := p.recuts(); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	tests := []Options{
		{Grade: puzzle.Medium, Rows: 50, Cols: 50},
		{Grade: puzzle.Expert, Rows: 15, Cols: 15},
	}
	for _, options := range tests {
		b.Run(fmt.Sprint(options.Rows, "/", options.Grade), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 0))
			for b.Loop() {
				if _, found := Puzzle(b.Context(), options, rng); !found {
					b.Fatal("found no puzzle")
				}
			}
		})
	}
}
