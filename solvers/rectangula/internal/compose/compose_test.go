package compose

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/boardtest"
)

// randomSearch returns a search whose draft is the first tiling of a small board with half-turn symmetry.
func randomSearch(t *rapid.T) *search {
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	rows := rapid.IntRange(3, 8).Draw(t, "rows")
	cols := rapid.IntRange(3, 8).Draw(t, "cols")
	partners := func(cell grid.Cell) []grid.Cell {
		partner := grid.Cell{Row: rows - 1 - cell.Row, Col: cols - 1 - cell.Col}
		if partner == cell {
			return nil
		}
		return []grid.Cell{partner}
	}

	s := newSearch(t.Context(), rows*cols)
	s.draft = Options{Rows: rows, Cols: cols, Partners: partners}.draft(rng)
	return s
}

// tilesByClue returns the draft's tiles in the reading order of their clues.
func tilesByClue(d *draft) []board.Rect {
	var rects []board.Rect
	for clue := range d.board.Clues() {
		rects = append(rects, d.tileAt(clue.Cell).Rect)
	}
	return rects
}

// checkDraft checks that the tiles solve the board, that the clues are symmetric, and that the tally is right.
func checkDraft(t *rapid.T, d *draft) {
	if err := boardtest.Check(d.board, tilesByClue(d)); err != nil || !d.board.AddsUp() {
		t.Fatalf("the tiles do not solve %v: %v", d.board, err)
	}

	var want tally
	for clue := range d.board.Clues() {
		want.add(d.tileAt(clue.Cell), 1)
		for _, partner := range d.partners(clue.Cell) {
			if d.board.At(partner) == 0 {
				t.Fatalf("%v has no partner in %v", clue, d.board)
			}
		}
	}
	if d.tally != want {
		t.Fatalf("the tally is %+v, want %+v", d.tally, want)
	}
}

func TestMovesKeepTheDraftSolvedAndCanBeTakenBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := randomSearch(t)
		checkDraft(t, s.draft)
		for range 20 {
			cells := slices.Clone(s.board.Cells)
			tiles := slices.Clone(s.tiles)
			kept := s.try(s.mend, s.randomCell())
			checkDraft(t, s.draft)
			if kept && s.oneIn(2) {
				continue
			}

			s.rollBack()
			checkDraft(t, s.draft)
			if !slices.Equal(s.board.Cells, cells) || !slices.Equal(s.tiles, tiles) {
				t.Fatal("the move was not taken back")
			}
		}
	})
}

func TestAPeelerCountsPlacementsAsBruteForceDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := peeler{search: randomSearch(t)}
		var settled []board.Rect
		for _, r := range tilesByClue(p.draft) {
			if p.oneIn(3) {
				p.lay(tile{Rect: r, earliness: 1})
				settled = append(settled, r)
			}
		}

		isTaken := func(r board.Rect) bool { return slices.ContainsFunc(settled, r.Overlaps) }
		for clue := range p.board.Clues() {
			own := p.tileAt(clue.Cell)
			placements := slices.DeleteFunc(boardtest.Placements(p.board, clue), isTaken)
			if !own.isSettled() && p.hasOtherPlacement(own) != (len(placements) > 1) {
				t.Fatalf("wrong about %v, which has the placements %v", clue, placements)
			}
		}
	})
}

func TestPeelingAgreesWithTheGraderAndWithBruteForce(t *testing.T) {
	runs, finished := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		s := randomSearch(t)
		s.peel()
		checkDraft(t, s.draft)

		runs++
		if s.rate(puzzle.Easy).Grade != puzzle.Easy {
			return
		}
		finished++
		if solutions := boardtest.Solutions(s.board, 2); len(solutions) != 1 {
			t.Fatalf("%v has %d solutions", s.board, len(solutions))
		}
	})
	if 10*finished < 8*runs {
		t.Errorf("peeling made only %d of %d drafts easy", finished, runs)
	}
}

func TestAPartHasTheSolutionsThatLeaveTheOtherTilesAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const limit = 1 << 30
		s := randomSearch(t)
		window := board.Span(s.randomCell(), s.randomCell())

		want := 0
		tiles := tilesByClue(s.draft)
		mayReplace := func(old, r board.Rect) bool { return r == old || old.Overlaps(window) }
		for _, solution := range boardtest.Solutions(s.board, limit) {
			if slices.EqualFunc(tiles, solution, mayReplace) {
				want++
			}
		}
		if got := len(boardtest.Solutions(s.partIn(window).Grid, limit)); got != want {
			t.Fatalf("the part of %v in %v has %d solutions, want %d", s.board, window, got, want)
		}
	})
}
