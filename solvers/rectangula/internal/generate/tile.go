package generate

import (
	"math/rand/v2"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/engine"
)

// A tile is a rectangle of the solution, with the cell that holds its clue.
type tile struct {
	board.Rect
	clue grid.Cell
}

// blockClueOnly makes the tile's clue the only obstacle inside it.
func (t tile) blockClueOnly(obstacles *engine.Obstacles) {
	obstacles.Clear(t.Rect)
	obstacles.Block(board.Span(t.clue, t.clue))
}

func randomCell(r board.Rect, rng *rand.Rand) grid.Cell { return r.Cell(rng.IntN(r.Area())) }

func withRandomClue(r board.Rect, rng *rand.Rand) tile {
	return tile{Rect: r, clue: randomCell(r, rng)}
}

// A goal reports whether it is better for a clue to have a placements than b.
type goal func(a, b int) bool

func fewestPlacements(a, b int) bool { return a < b }
func mostPlacements(a, b int) bool   { return a > b }

// withBestClue returns r with its clue in the cell that best meets a goal, and how many placements
// the clue has there. It breaks ties at random. It leaves r clear of obstacles.
func withBestClue(r board.Rect, obstacles *engine.Obstacles, better goal, rng *rand.Rand) (best tile, placements int) {
	obstacles.Clear(r)
	ties := 0
	for cell := range r.Cells() {
		count := obstacles.CountPlacements(cell, r.Area())
		if ties == 0 || better(count, placements) {
			placements = count
			ties = 0
		}
		if count != placements {
			continue
		}

		// This is reservoir sampling: each of the tied cells is as likely to be the last one taken.
		ties++
		if rng.IntN(ties) == 0 {
			best = tile{Rect: r, clue: cell}
		}
	}
	return best, placements
}
