package engine

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/boardtest"
	"puzzlebench/solvers/rectangula/internal/notation"
)

// placementsOf returns every placement that a clue started with.
func placementsOf(s *state, id int) []board.Rect {
	var rects []board.Rect
	for _, p := range s.placements[s.clues[id].first:s.clues[id].end] {
		rects = append(rects, p.rect())
	}
	return rects
}

func sameRects(got, want []board.Rect) bool {
	isMissing := func(r board.Rect) bool { return !slices.Contains(got, r) }
	return len(got) == len(want) && !slices.ContainsFunc(want, isMissing)
}

// Obstacles are scanned eight cells at a time, so these boards are wider than that and mostly blank.
func TestPlacementsAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows := rapid.IntRange(1, 4).Draw(t, "rows")
		cols := rapid.IntRange(1, 28).Draw(t, "cols")
		g := boardtest.Scattered(t, rows, cols, 4, rapid.Int32Range(board.AnyArea, 24))
		var s state
		if err := s.reset(t.Context(), g, setup{anyArea: allAreas(g)}); err != nil {
			t.Fatal(err)
		}

		for id, clue := range slices.Collect(g.Clues()) {
			got := placementsOf(&s, id)
			want := boardtest.Placements(g, clue)
			if !sameRects(got, want) {
				t.Fatalf("%v has %v, want %v on\n%s", clue, got, want, notation.Plain(g))
			}
		}
	})
}

// The index keeps 64 clues to a word, so these boards have up to several words of them.
func TestClueIndexFindsExactlyTheCluesOverABox(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := boardtest.Recipe{
			Rows:     rapid.IntRange(2, 24).Draw(t, "rows"),
			Cols:     20,
			Dominoes: true,
			Mistake:  boardtest.Loose,
			Seed:     rapid.Uint64().Draw(t, "seed"),
		}.Board()
		var s state
		if err := s.reset(t.Context(), g, setup{}); err != nil {
			t.Fatal(err)
		}

		cell := rapid.Map(rapid.IntRange(0, len(g.Cells)-1), g.Cell)
		query := board.Span(cell.Draw(t, "from"), cell.Draw(t, "to"))
		var want []clueID
		for id, c := range s.clues {
			if c.extent.rect().Overlaps(query) {
				want = append(want, clueID(id))
			}
		}

		got := s.cluesNear(boxOf(query))
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v over %v on\n%s", got, want, query, notation.Plain(g))
		}
	})
}

func TestBoxesAgreeWithRects(t *testing.T) {
	largest := boardtest.Blank(lastLine+1, lastLine+1)
	cell := rapid.Map(rapid.IntRange(0, len(largest.Cells)-1), largest.Cell)
	rapid.Check(t, func(t *rapid.T) {
		a := board.Span(cell.Draw(t, "from"), cell.Draw(t, "to"))
		b := board.Span(cell.Draw(t, "from"), cell.Draw(t, "to"))
		if got := boxOf(a).overlaps(boxOf(b)); got != a.Overlaps(b) {
			t.Fatalf("%v overlaps %v: got %v", a, b, got)
		}
		if got := boxOf(a).union(boxOf(b)).rect(); got != a.Union(b) {
			t.Fatalf("the union of %v and %v: got %v", a, b, got)
		}
		if got := boxOf(a).intersect(boxOf(b)).rect(); a.Overlaps(b) && got != a.Intersect(b) {
			t.Fatalf("the intersection of %v and %v: got %v", a, b, got)
		}
	})
}
