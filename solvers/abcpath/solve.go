package abcpath

// The search is plain backtracking. It places the letters in alphabetical order, trying each cell
// on a letter's line. That order lets every letter be checked at once against the one before it.

import (
	"cmp"
	"context"
	"errors"

	"puzzlebench/solvers/backtrack"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
)

// ErrTaken is the reason for which the search rejects a cell that holds another letter.
var ErrTaken = errors.New("the cell is taken")

var errApart = errors.New("it does not touch the letter before")

// A Path is the search's state: the first letters of the alphabet, placed by the rules.
// Paths come from the events of [Watch]. The zero Path has no board, and so no moves.
type Path struct {
	constraints *constraints

	// Every move copies the Path, so it is kept small. With grid.Cells, BenchmarkVerdict takes twice as long.
	cells  [Letters]uint8 // the index of each letter's cell
	length uint8          // how many letters are placed
	used   cellSet
}

// constraints are the part of the state that never changes.
type constraints struct {
	moves [Letters][]grid.Cell // the cells to try for each letter
	fixed Board                // letters that must stay where they are
}

// newPath returns the state from which to search a valid puzzle.
func newPath(p Puzzle, placed Board) Path {
	allowed := p.candidates()
	allowed.confine(placed)

	c := &constraints{fixed: placed}
	for letter, cells := range allowed {
		c.moves[letter] = cells.cells()
	}
	return Path{constraints: c}
}

// Solved implements [backtrack.State].
func (p Path) Solved() bool { return p.length == Letters }

// Next returns the letter to be placed next.
func (p Path) Next() Letter { return letterAt(int(p.length)) }

// Moves implements [backtrack.State]: the cells on the next letter's line. A solved Path has none.
func (p Path) Moves() []grid.Cell {
	if p.constraints == nil || p.length == Letters {
		return nil
	}
	return p.constraints.moves[p.length]
}

// Apply implements [backtrack.State]. It fails if the cell is off the board, holds another letter
// ([ErrTaken]), or does not touch the letter before.
func (p Path) Apply(cell grid.Cell) (Path, error) {
	if p.constraints == nil || !cell.In(Side, Side) {
		return p, errOffBoard
	}
	fixed := p.constraints.fixed[cell.Row][cell.Col]
	if p.used.has(cell) || fixed != 0 && fixed != p.Next() {
		return p, ErrTaken
	}
	if p.length > 0 {
		previous := cellAt(int(p.cells[p.length-1]))
		if !Touch(cell, previous) {
			return p, errApart
		}
	}

	p.cells[p.length] = uint8(indexOf(cell))
	p.length++
	p.used |= setOf(cell)
	return p, nil
}

// Board returns the letters placed so far, with those that were there from the start.
func (p Path) Board() Board {
	if p.constraints == nil {
		return Board{}
	}
	b := p.constraints.fixed
	for letter, index := range p.cells[:p.length] {
		b.set(cellAt(int(index)), letterAt(letter))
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

// Complete is like [Solve], but counts only the solutions that keep the letters already placed.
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
	found, stopped := solver.Solve(ctx, newPath(p, placed))

	result := Result{Tries: found.Tries}
	for _, path := range found.Solutions {
		result.Solutions = append(result.Solutions, path.Board())
	}
	switch {
	case stopped != nil:
		result.Verdict = puzzle.Unknown
	case len(result.Solutions) == 0:
		result.Verdict = puzzle.None
	case len(result.Solutions) == 1:
		result.Verdict = puzzle.Unique
	default:
		result.Verdict = puzzle.Multiple
	}
	return result, nil
}
