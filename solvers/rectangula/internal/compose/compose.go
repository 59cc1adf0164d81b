// Package compose makes Shikaku puzzles. It starts from a pattern of clue cells, which is either random
// and symmetric or drawn by a setter, and looks for a tiling with one clue in each tile. The areas of
// the tiles are the puzzle's numbers.
//
// The method is local search. The first tiling comes from cutting the board between clues (cut.go).
// Two moves then change it (move.go): tile a small region again, or move a clue together with its
// partners, which are the clues that the symmetry ties to it. The search has three stages (search.go):
//
//  1. Shape improves the tiles, and gets rid of those whose area is not allowed.
//  2. Repair changes the draft until the deductions settle every clue, which proves the solution unique.
//  3. Harden changes the draft until the deductions of the grade below cannot finish it.
//
// A large board is repaired and hardened one window at a time (large.go), or by peeling if it is to be
// easy (peel.go).
//
// The same random numbers give the same puzzle on any machine. The daily puzzles rely on that, so a
// change must not alter which random numbers a 10×10 board draws, or what it does with them.
package compose

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
)

// Options says what puzzle to make.
type Options struct {
	Rows, Cols int                         // each from 2 to grid.MaxSide
	Grade      puzzle.Difficulty           // from Easy to Expert
	Areas      []int                       // those allowed, ascending; nil leaves the choice open
	Partners   func(grid.Cell) []grid.Cell // the other cells that have a clue if this one has
}

// Puzzle returns a puzzle that meets the options. It reports false if it gives up, or if ctx ends first.
func Puzzle(ctx context.Context, options Options, rng *rand.Rand) (board.Grid, bool) {
	// The search works in reading order. Transposing half of the puzzles cancels any bias from that.
	if rng.IntN(2) == 0 {
		return compose(ctx, options, rng)
	}
	g, found := compose(ctx, options.transposed(), rng)
	return transposed(g), found
}

func compose(ctx context.Context, options Options, rng *rand.Rand) (board.Grid, bool) {
	s := newSearch(ctx, options.Rows*options.Cols)
	for s.mayContinue() {
		s.draft = options.draft(rng)
		s.effortLeft -= len(s.board.Cells)
		if s.shape() && s.repair(min(options.Grade, puzzle.Medium)) && s.harden(options.Grade) {
			return s.board, true
		}
	}
	return board.Grid{}, false
}

// draft returns the first tiling of a random pattern.
func (o Options) draft(rng *rand.Rand) *draft {
	style := randomStyle(o, rng)
	d := newDraft(scatter(o, style.meanArea, rng), style, rng)
	d.partners = o.Partners
	d.cutUp(d.board.Bounds())
	return d
}

// A Pattern is a board whose "?" clues are to get numbers.
type Pattern struct {
	Board    board.Grid
	Solution []board.Rect // any solution of Board; it may be nil if every clue is "?"
	Areas    []int        // those that a "?" may take, ascending; nil allows any
	Effort   int          // the most cells that Fill may visit, or 0 for as many as a setter will wait for
}

// Fill returns a puzzle with the clues of a pattern, and its grade. That is the wanted grade if it finds
// one, or else the nearest that it found. It is Ungraded if Fill finds no puzzle.
func Fill(ctx context.Context, p Pattern, grade puzzle.Difficulty, rng *rand.Rand) (board.Grid, puzzle.Difficulty) {
	s := newSearch(ctx, len(p.Board.Cells))
	s.effortLeft = cmp.Or(p.Effort, s.effortLeft/2) // half the usual, since many patterns lack some grade

	var best board.Grid
	bestGrade := puzzle.Ungraded
	keepIfNearer := func() {
		reached := s.rate(puzzle.Expert).Grade
		isNearer := bestGrade == puzzle.Ungraded || abs(int(reached-grade)) < abs(int(bestGrade-grade))
		if reached != puzzle.Ungraded && isNearer {
			best = s.board
			best.Cells = slices.Clone(best.Cells)
			bestGrade = reached
		}
	}

	for attempt := 0; s.mayContinue(); attempt++ {
		s.draft = p.draft(rng)
		s.effortLeft -= len(s.board.Cells)

		// The cheap deductions usually do, but some patterns have only hard puzzles.
		limit := puzzle.Medium
		switch {
		case attempt%4 == 3 && (bestGrade == puzzle.Ungraded || grade > puzzle.Medium):
			limit = puzzle.Expert
		case grade == puzzle.Easy && (attempt == 0 || bestGrade != puzzle.Ungraded):
			limit = puzzle.Easy
		}
		if !s.shape() || !s.repair(limit) {
			continue
		}

		keepIfNearer() // before hardening too, since that can leave a large draft ambiguous
		if grade == puzzle.Ungraded {
			break
		}
		if s.harden(grade) {
			return s.board, grade
		}
		keepIfNearer()
	}
	return best, bestGrade
}

// draft returns the first tiling of the pattern.
func (p Pattern) draft(rng *rand.Rand) *draft {
	g := p.Board
	g.Cells = slices.Clone(g.Cells)
	d := newDraft(g, style{areas: p.Areas}, rng)
	d.fixed = p.Board.Cells
	if p.Solution == nil {
		d.cutUp(g.Bounds())
	}
	for _, r := range p.Solution {
		d.setTile(r)
	}
	return d
}

// transposed returns the options for the same puzzle with its rows and columns swapped.
func (o Options) transposed() Options {
	flipped := o
	flipped.Rows = o.Cols
	flipped.Cols = o.Rows
	flipped.Partners = func(cell grid.Cell) []grid.Cell {
		partners := o.Partners(grid.Cell{Row: cell.Col, Col: cell.Row})
		for i, p := range partners {
			partners[i] = grid.Cell{Row: p.Col, Col: p.Row}
		}
		return partners
	}
	return flipped
}

func transposed(g board.Grid) board.Grid {
	flipped := board.Grid{Rows: g.Cols, Cols: g.Rows, Cells: make([]int32, len(g.Cells))}
	for clue := range g.Clues() {
		flipped.Row(clue.Col)[clue.Row] = int32(clue.Area)
	}
	return flipped
}

func abs(n int) int { return max(n, -n) }
