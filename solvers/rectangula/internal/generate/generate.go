// Package generate makes Shikaku puzzles that have one solution and a given grade.
//
// A puzzle is made in three stages. First the board is tiled at random, and each tile gets a clue.
// Then the draft is repaired: the clues that the deductions leave open are moved within their tiles
// until none is open. Deductions that settle every clue also prove that the solution is unique.
// Last the draft is hardened by hill climbing: random changes that keep it solvable are made until
// the grade below can no longer finish it. An easy puzzle needs only the first stage: see tiling.go.
//
// The same random numbers must always give the same puzzle, because people share seeds. So a new
// option must draw no random number unless it is switched on.
package generate

import (
	"context"
	"math/rand/v2"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/engine"
)

// Options says what puzzle to make.
type Options struct {
	Rows, Cols int               // each from 2 to grid.MaxSide
	Grade      puzzle.Difficulty // from Easy to Expert
}

// Effort is counted in ratings, not in time, so that giving up does not depend on the machine.
const (
	maxRatings    = 300_000
	maxCellsRated = 400_000_000
)

// Puzzle returns a puzzle that meets the options. It reports false if it gives up, or if ctx ends first.
func Puzzle(ctx context.Context, options Options, rng *rand.Rand) (board.Grid, bool) {
	g := generator{
		ctx:         ctx,
		grade:       options.Grade,
		ratingsLeft: min(maxRatings, maxCellsRated/(options.Rows*options.Cols)),
	}
	for g.mayContinue() {
		fresh, err := newDraft(ctx, options, rng)
		if err != nil {
			break
		}
		g.draft = fresh
		if g.repair() && g.harden() && g.isVaried() {
			return g.board, true
		}
	}
	return board.Grid{}, false
}

type generator struct {
	*draft
	ctx         context.Context //nolint:containedctx // a generator lives for one call.
	grade       puzzle.Difficulty
	grader      engine.Grader
	ratingsLeft int
}

func (g *generator) mayContinue() bool { return g.ratingsLeft > 0 && g.ctx.Err() == nil }

// rate rates the draft as it is now, with the deductions up to those of the grade limit.
func (g *generator) rate(limit puzzle.Difficulty) engine.Rating {
	g.ratingsLeft--
	return g.grader.Rate(g.ctx, g.board, limit)
}

// repair changes the draft until the deductions finish it, and reports whether they do.
// Hard and expert puzzles start out as medium ones.
func (g *generator) repair() bool {
	const maxRounds = 400
	limit := min(g.grade, puzzle.Medium)
	for round := 0; round < maxRounds && g.mayContinue(); round++ {
		if g.rate(limit).Grade != puzzle.Ungraded {
			return true
		}
		g.moveOpenClues()
	}
	return false
}

// moveOpenClues moves some of the clues that the last rating left open to where they have the
// fewest placements. The tiles of the settled clues count as obstacles.
func (g *generator) moveOpenClues() {
	obstacles := engine.NewObstacles(g.board)
	var moving []int
	for cell, settled := range g.grader.Clues() {
		index := g.tileAt(cell)
		if settled {
			obstacles.Block(g.tiles[index].Rect)
		} else if g.oneIn(3) { // not all, because one move often settles a whole cluster
			moving = append(moving, index)
		}
	}

	var stillOpen []int
	for _, index := range moving {
		if placements := g.moveClue(index, obstacles, fewestPlacements); placements != 1 {
			stillOpen = append(stillOpen, index)
		}
	}
	for _, index := range stillOpen {
		if g.oneIn(8) {
			g.recut(index)
		}
	}
}

// harden changes one tile at a time until the draft has the wanted grade, and reports whether it
// got there. It takes back each change that makes the puzzle too hard, ambiguous or easier.
//
// For a hard or expert puzzle it makes some extra tries after the grade is reached, so that the
// grade does not hang on one corner of the board.
func (g *generator) harden() bool {
	maxTries := 4000 + 4*len(g.tiles)
	extraTries := 0
	if g.grade >= puzzle.Hard {
		extraTries = min(4*len(g.tiles), 100)
	}

	current := g.rate(g.grade)
	for tries := 0; tries < maxTries && g.mayContinue(); tries++ {
		if current.Grade == g.grade {
			if extraTries == 0 {
				break
			}
			extraTries--
		}

		undo := g.mutate()
		if next := g.rate(g.grade); g.accepts(current, next) {
			current = next
		} else {
			undo()
		}
	}
	return current.Grade == g.grade
}

// accepts reports whether harden keeps a change from one rating to another. Below the wanted grade
// the draft may wander freely. At that grade, the grade below must leave no fewer clues open.
func (g *generator) accepts(current, next engine.Rating) bool {
	if next.Grade != current.Grade {
		return next.Grade > current.Grade
	}
	return current.Grade < g.grade || next.OpenBelow >= current.OpenBelow
}

// mutate makes a random change to a random tile, and returns a function that takes it back.
func (g *generator) mutate() (undo func()) {
	index := g.rng.IntN(len(g.tiles))
	was := g.tiles[index]

	switch g.rng.IntN(4) {
	case 0:
		if undo, ok := g.recut(index); ok {
			return undo
		}
		fallthrough
	case 1:
		g.put(index, withRandomClue(was.Rect, g.rng))
	default:
		g.moveClue(index, engine.NewObstacles(g.board), mostPlacements)
	}
	return func() { g.put(index, was) }
}
