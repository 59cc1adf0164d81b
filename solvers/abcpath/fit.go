package abcpath

// This file gives a border to a path that a setter has drawn.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
)

// ErrNotFound is returned when [FitBorder] or [MakeUnique] gives up.
var ErrNotFound = errors.New("found no border")

var errNotAPath = errors.New("the board is not a whole path from A to Y")

// borderTries is how many borders are tried for one path. That takes some tenths of a second.
const borderTries = 5000

// FitBorder returns a puzzle of a grade whose only solution is a path. [puzzle.Ungraded] asks for any grade. The given
// letter is A, unless only another letter will do. Other random numbers give another border.
//
// Not every path has a border of each grade. If FitBorder finds none, its error wraps [ErrNotFound].
func FitBorder(ctx context.Context, solution Board, grade puzzle.Difficulty, rng *rand.Rand) (Puzzle, error) {
	path, err := pathOf(solution)
	if err != nil {
		return Puzzle{}, err
	}
	for try := 0; try < 2*borderTries && ctx.Err() == nil; try++ {
		given := First
		if try >= borderTries {
			given = letterAt(rng.IntN(Letters))
		}
		p, ok := puzzleFor(path, given, rng)
		if !ok {
			continue
		}
		found := gradeUpTo(p, cmp.Or(grade, puzzle.Hard))
		if found != puzzle.Ungraded && (found == grade || grade == puzzle.Ungraded) {
			return p, nil
		}
	}
	if grade == puzzle.Ungraded {
		return Puzzle{}, cmp.Or(ctx.Err(), fmt.Errorf("%w that leaves only this path: redraw a part of it", ErrNotFound))
	}
	return Puzzle{}, cmp.Or(ctx.Err(), fmt.Errorf("%w that makes this path %v: try another grade", ErrNotFound, grade))
}

// MakeUnique moves a few of a puzzle's border letters, so that one of its solutions becomes the only one and the
// deductions can find it. The error wraps [ErrNotFound] if no border with the same given letter is found to do that.
func MakeUnique(ctx context.Context, p Puzzle, solution Board, rng *rand.Rand) (Puzzle, error) {
	if !p.Solves(solution) {
		return Puzzle{}, errors.New("the board is not a solution of the puzzle")
	}
	path, _ := pathOf(solution) // a solution is a path

	// Two lines share at most one cell, so two letters can never just swap lines.
	const fewestMoved = 3
	for moved := fewestMoved; moved <= BorderCells; moved++ {
		for try := 0; try < borderTries && ctx.Err() == nil; try++ {
			revised := p.withLettersMoved(path, rng.Perm(BorderCells)[:moved])
			if revised != p && Grade(revised) != puzzle.Ungraded {
				return revised, nil
			}
		}
	}
	return Puzzle{}, cmp.Or(ctx.Err(), fmt.Errorf("%w that leaves only this path with %v given", ErrNotFound, p.Given))
}

// withLettersMoved shares out the letters in some places among those places again, so that the path still fits.
func (p Puzzle) withLettersMoved(path *hamiltonianPath, places []int) Puzzle {
	m := newBorderMatching(path, places)
	for i := len(places) - 1; i >= 0; i-- {
		m.place(p.Border[places[i]]) // this succeeds, since the letters came from these places
	}
	for _, i := range places {
		p.Border[i] = m.border[i]
	}
	return p
}

func pathOf(b Board) (*hamiltonianPath, error) {
	var path hamiltonianPath
	for i := range path {
		cell, found := b.Find(letterAt(i))
		if !found || i > 0 && !Touch(cell, path[i-1]) {
			return nil, errNotAPath
		}
		path[i] = cell
	}
	return &path, nil
}

// Candidates returns, for each letter that is not on b, the free cells in which it would break no rule. It makes no
// deduction beyond that.
func (p Puzzle) Candidates(b Board) Marks {
	marks := Marks{}
	for i := range Letters {
		cell := cellAt(i)
		for letter := First; letter <= Last && b.At(cell) == 0; letter++ {
			if p.allows(b, cell, letter) {
				marks[letter] = append(marks[letter], cell)
			}
		}
	}
	return marks
}

func (p Puzzle) allows(b Board, cell grid.Cell, letter Letter) bool {
	b.set(cell, letter)
	return p.flawAt(b, cell) == ""
}
