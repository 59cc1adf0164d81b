package abcpath

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
)

// Generate returns a puzzle that gives A and has exactly one solution, at exactly
// the given grade. The same random numbers give the same puzzle on any machine.
//
// It draws a path and a border for it until the deductions of that grade, and no
// simpler ones, finish the puzzle. That they finish it proves it unique.
func Generate(ctx context.Context, grade puzzle.Difficulty, rng *rand.Rand) (Puzzle, error) {
	if grade < puzzle.Easy || grade > puzzle.Hard {
		return Puzzle{}, errors.New("the difficulty of an ABC Path puzzle must be easy, medium or hard")
	}
	path := snake()
	for ctx.Err() == nil {
		wander(&path, rng)
		if p, ok := borderFor(path, rng); ok && gradeUpTo(p, grade) == grade {
			return p, nil
		}
	}
	return Puzzle{}, ctx.Err()
}

// snake returns the path that runs along the rows, to and fro.
func snake() (path [Letters]grid.Cell) {
	for i := range path {
		if path[i] = cellAt(i); path[i].Row%2 == 1 {
			path[i].Col = Side - 1 - path[i].Col
		}
	}
	return path
}

// wander shuffles a path by backbiting: an end joins a cell that it touches, and the loop that this makes is opened the other way.
func wander(path *[Letters]grid.Cell, rng *rand.Rand) {
	const attempts = 1000
	for range attempts {
		if i := rng.IntN(Letters); i == 0 {
			slices.Reverse(path[:])
		} else if Touch(path[0], path[i]) {
			slices.Reverse(path[:i])
		}
	}
}

// borderFor matches the letters after A to places on the border whose lines they lie on, by augmenting paths.
func borderFor(path [Letters]grid.Cell, rng *rand.Rand) (Puzzle, bool) {
	p, order := Puzzle{Given: First, At: path[0]}, rng.Perm(BorderCells)
	var lines [BorderCells]cellSet
	for i := range lines {
		for _, cell := range Line(i) {
			lines[i] |= setOf(cell)
		}
	}
	var tried [BorderCells]bool
	var seat func(letter Letter) bool
	seat = func(letter Letter) bool {
		for _, i := range order {
			if tried[i] || lines[i]&setOf(path[letter-First]) == 0 {
				continue
			}
			if tried[i] = true; p.Border[i] == 0 || seat(p.Border[i]) {
				p.Border[i] = letter
				return true
			}
		}
		return false
	}
	for _, i := range rng.Perm(BorderCells) {
		if tried = [BorderCells]bool{}; !seat(First + 1 + Letter(i)) {
			return Puzzle{}, false
		}
	}
	return p, true
}
