package report

import (
	"math/rand/v2"
	"testing"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
)

// solutionOf returns the rectangles of a board as large as a typical published one.
func solutionOf(tb testing.TB, seed uint64) []rectangula.Rect {
	tb.Helper()
	rng := rand.New(rand.NewPCG(seed, 0))
	recipe := rectangula.Recipe{Rows: 15, Cols: 15, Grade: puzzle.Easy}
	board, err := rectangula.Compose(tb.Context(), recipe, rng)
	if err != nil {
		tb.Fatal(err)
	}
	result, err := rectangula.Solve(tb.Context(), board)
	if err != nil {
		tb.Fatal(err)
	}
	return result.Solution
}

func TestAppendRectsAgreesWithPackageJSON(t *testing.T) {
	rects := solutionOf(t, 1)
	got := string(appendRects(nil, rects)) + "\n"
	want := string(words.JSONLine(rects))
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func BenchmarkRectanglesAsJSON(b *testing.B) {
	rects := solutionOf(b, 1)
	b.Run("appendRects", func(b *testing.B) {
		for b.Loop() {
			appendRects(nil, rects)
		}
	})
	b.Run("encoding-json", func(b *testing.B) {
		for b.Loop() {
			words.JSONLine(rects)
		}
	})
}
