package abcpath

import (
	"cmp"
	"context"
	"errors"

	"puzzlebench/solvers/backtrack"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
)

// The reasons for which the search rejects a cell.
var (
	ErrTaken = errors.New("the cell is taken")
	ErrApart = errors.New("it does not touch the letter before")
)

// A Path is the search's state: the first letters of the alphabet, placed by the rules.
// Going in that order lets every letter be checked against the one before it at once.
type Path struct {
	plan  *plan
	cells [Letters]uint8
	count uint8
	used  cellSet
}

// A plan is the part of the state that never changes.
type plan struct {
	moves [Letters][]grid.Cell
	fixed Board // letters that must stay where they are
}

// Solved implements [backtrack.State].
func (p Path) Solved() bool { return p.count == Letters }

// Next returns the letter to be placed next.
func (p Path) Next() Letter { return First + Letter(p.count) }

// Moves implements [backtrack.State]: the cells on the next letter's line.
func (p Path) Moves() []grid.Cell { return p.plan.moves[p.count] }

// Apply implements [backtrack.State].
func (p Path) Apply(cell grid.Cell) (Path, error) {
	if fixed := p.plan.fixed[cell.Row][cell.Col]; p.used&setOf(cell) != 0 || fixed != 0 && fixed != p.Next() {
		return p, ErrTaken
	}
	if p.count > 0 && !Touch(cell, cellAt(int(p.cells[p.count-1]))) {
		return p, ErrApart
	}
	p.cells[p.count], p.count, p.used = uint8(cell.Row*Side+cell.Col), p.count+1, p.used|setOf(cell)
	return p, nil
}

// Board returns the letters placed so far, with those that were there from the start.
func (p Path) Board() Board {
	b := p.plan.fixed
	for i, cell := range p.cells[:p.count] {
		b[cell/Side][cell%Side] = First + Letter(i)
	}
	return b
}

// An Event is one thing that the search did.
type Event = backtrack.Event[Path, grid.Cell]

// A Result is what a search found.
type Result struct {
	Verdict   puzzle.Verdict
	Solutions []Board // two at most
	Tries     int
}

// Solve finds out whether p has no solution, one or several. If ctx ends first
// the verdict is Unknown. An error comes from [Puzzle.Validate].
func Solve(ctx context.Context, p Puzzle) (Result, error) { return Complete(ctx, p, p.Start()) }

// Complete is [Solve] for the solutions that keep the letters already on a board.
func Complete(ctx context.Context, p Puzzle, placed Board) (Result, error) {
	return search(ctx, p, placed, backtrack.Solver[Path, grid.Cell]{Limit: 2})
}

// Watch searches as far as the first solution, and tells observe of every event on the way.
func Watch(ctx context.Context, p Puzzle, observe func(Event)) error {
	_, err := search(ctx, p, p.Start(), backtrack.Solver[Path, grid.Cell]{Limit: 1, Observe: observe})
	return cmp.Or(err, ctx.Err())
}

func search(ctx context.Context, p Puzzle, placed Board, solver backtrack.Solver[Path, grid.Cell]) (Result, error) {
	if err := p.Validate(); err != nil {
		return Result{}, err
	}
	start := Path{plan: &plan{fixed: placed}}
	for i, cells := range p.table().keeping(placed) {
		start.plan.moves[i] = cells.cells()
	}
	found, stopped := solver.Solve(ctx, start)
	result := Result{Tries: found.Tries}
	for _, path := range found.Solutions {
		result.Solutions = append(result.Solutions, path.Board())
	}
	if stopped == nil {
		result.Verdict = [...]puzzle.Verdict{puzzle.None, puzzle.Unique, puzzle.Multiple}[len(result.Solutions)]
	}
	return result, nil
}

// keeping confines each letter on a board to its cell there.
func (t table) keeping(placed Board) table {
	for i := range Letters {
		if letter := placed.At(cellAt(i)); letter.valid() {
			t[letter-First] &= 1 << i
		}
	}
	return t
}
