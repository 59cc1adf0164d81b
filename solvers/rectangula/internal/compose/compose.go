// Package compose makes Shikaku puzzles around a pattern of clue cells: a random one with a symmetry,
// or one that a setter drew.
//
// It is a local search. Any pattern has a tiling with one clue in each tile, found by cutting the
// board between clues again and again. The search improves that tiling by two moves: tile a small
// region afresh, or move a clue along with its partners. It has three stages. First it makes the
// shapes good ones. Then it repairs the draft, until the deductions leave no clue open, which also
// proves the solution unique. Last it hardens the draft, until the grade below cannot finish it.
//
// The same random numbers must always give the same puzzle, so all arithmetic is on integers.
package compose

import (
	"context"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/engine"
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
	s := newSearch(ctx, options.Rows*options.Cols, rng)
	for s.mayContinue() {
		style := randomStyle(options, rng)
		s.draft = newDraft(scatter(options, style.meanArea, rng), style, rng)
		s.partners = options.Partners
		s.cut(s.board.Bounds())
		s.effortLeft -= len(s.board.Cells)
		if s.shape() && s.repair(min(options.Grade, puzzle.Medium)) && s.harden(options.Grade) {
			return s.board, true
		}
	}
	return board.Grid{}, false
}

// A Pattern is a board whose "?" clues are to get numbers.
type Pattern struct {
	Board    board.Grid
	Solution []board.Rect // any solution of Board; it may be nil if every clue is "?"
	Areas    []int        // those that a "?" may take, ascending; nil allows any
}

// Fill returns a puzzle with the clues of a pattern, and its grade. That is the wanted grade if it
// finds one, or else any other. It is Ungraded if Fill finds no puzzle, or if ctx ends first.
func Fill(ctx context.Context, p Pattern, grade puzzle.Difficulty, rng *rand.Rand) (board.Grid, puzzle.Difficulty) {
	var best board.Grid
	bestGrade := puzzle.Ungraded
	s := newSearch(ctx, len(p.Board.Cells), rng)
	s.effortLeft /= 2 // a setter is waiting, and many patterns lack some grade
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

		if grade == puzzle.Ungraded || s.harden(grade) {
			return s.board, s.rate(puzzle.Expert).Grade
		}
		reached := s.rate(puzzle.Expert).Grade
		if bestGrade == puzzle.Ungraded || abs(int(reached-grade)) < abs(int(bestGrade-grade)) {
			best = s.board
			bestGrade = reached
		}
	}
	return best, bestGrade
}

// draft returns a first tiling of the pattern.
func (p Pattern) draft(rng *rand.Rand) *draft {
	g := p.Board
	g.Cells = slices.Clone(g.Cells)
	d := newDraft(g, style{areas: p.Areas}, rng)
	d.fixed = p.Board.Cells
	if p.Solution == nil {
		d.cut(g.Bounds())
	}
	for _, r := range p.Solution {
		d.setTile(r)
	}
	return d
}

// A search improves one draft after another, within one budget.
type search struct {
	*draft
	ctx        context.Context //nolint:containedctx // a search lives for one call.
	rng        *rand.Rand
	grader     engine.Grader
	effortLeft int // in cells visited, not in time, so that giving up does not depend on the machine
}

func newSearch(ctx context.Context, cells int, rng *rand.Rand) *search {
	const effortPerCell, maxEffort = 400_000, 1_500_000_000
	return &search{ctx: ctx, rng: rng, effortLeft: min(cells, maxEffort/effortPerCell) * effortPerCell}
}

func (s *search) mayContinue() bool { return s.effortLeft > 0 && s.ctx.Err() == nil }

// rate rates the draft as it is now, with the deductions up to those of the grade limit.
func (s *search) rate(limit puzzle.Difficulty) engine.Rating {
	s.effortLeft -= len(s.board.Cells) * int(limit)
	return s.grader.Rate(s.ctx, s.board, limit)
}

// try makes a move at a cell. It takes the move back, and reports false, if it fails or adds to the faults.
func (s *search) try(move func(grid.Cell) bool, cell grid.Cell) bool {
	const effortPerMove = 100
	s.commit()
	done := move(cell)
	s.effortLeft -= effortPerMove + s.visited
	s.visited = 0
	if done && s.isNoWorse() {
		return true
	}
	s.rollBack()
	return false
}

// shape improves the tiles, and reports whether it got rid of every one that is not allowed.
func (s *search) shape() bool {
	const movesPerTile = 6
	for range movesPerTile * len(slices.Collect(s.board.Clues())) {
		if !s.mayContinue() {
			return false
		}
		s.try(s.retileNear, s.randomCell())
	}

	const maxIdle = 60 // rounds without progress
	fewest := s.faults
	for idle := 0; s.faults > 0 && idle < maxIdle; idle++ {
		for _, r := range s.faultyTiles() {
			if !s.mayContinue() {
				return false
			}
			s.try(s.mend, s.cellNear(r))
			s.try(s.mend, s.cellNear(r))
		}
		if s.faults < fewest {
			fewest = s.faults
			idle = 0
		}
	}
	return s.faults == 0
}

// repair changes the draft until the deductions up to limit finish it, and reports whether they do.
// It takes back a move that leaves more clues open.
func (s *search) repair(limit puzzle.Difficulty) bool {
	const maxIdle = 1000 // moves without progress
	switch {
	case len(s.board.Cells) < largeBoard:
	case limit == puzzle.Easy:
		s.peel()
	default:
		s.resample(limit)
	}

	open := s.openClues(limit)
	for idle := 0; len(open) > 0 && idle < maxIdle+len(open) && s.mayContinue(); idle++ {
		cell := open[s.rng.IntN(len(open))]
		if s.oneIn(4) {
			cell = s.cellNear(s.tileAt(cell).Rect)
		}
		if !s.try(s.change, cell) {
			continue
		}

		next := s.openClues(limit)
		if len(next) > len(open) {
			s.rollBack()
			continue
		}
		if len(next) < len(open) {
			idle = 0
		}
		open = next
	}
	return len(open) == 0 && s.ctx.Err() == nil
}

// openClues returns the clues that the deductions up to limit do not settle.
func (s *search) openClues(limit puzzle.Difficulty) []grid.Cell {
	s.rate(limit)
	var open []grid.Cell
	for cell, settled := range s.grader.Clues() {
		if !settled {
			open = append(open, cell)
		}
	}
	return open
}

// harden changes a finished draft until it has the wanted grade, and reports whether it got there.
// The draft stays finished. A few more moves follow, so that the grade does not hang on one corner.
func (s *search) harden(grade puzzle.Difficulty) bool {
	const maxMoves = 6000
	extraMoves := 0
	if grade >= puzzle.Hard {
		extraMoves = 100
	}

	current := s.rate(grade)
	if current.Grade == puzzle.Ungraded {
		return false
	}
	for moves := 0; moves < maxMoves+len(s.board.Cells) && s.mayContinue(); moves++ {
		if current.Grade == grade {
			if extraMoves == 0 {
				break
			}
			extraMoves--
		}
		if !s.try(s.change, s.randomCell()) {
			continue
		}

		next := s.rate(grade)
		noEasier := next.OpenBelow >= current.OpenBelow || current.Grade < grade && s.oneIn(4)
		if next.Grade > current.Grade || next.Grade == current.Grade && noEasier {
			current = next
		} else {
			s.rollBack()
		}
	}
	return current.Grade == grade
}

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
