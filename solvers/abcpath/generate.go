package abcpath

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
)

// Generate returns a puzzle of the given grade, with exactly one solution and with A as its given letter. The same
// random numbers give the same puzzle on any machine.
//
// It tries random paths, each with a random border, until the deductions finish a puzzle at that grade. A puzzle
// that deductions can finish has only one solution.
func Generate(ctx context.Context, grade puzzle.Difficulty, rng *rand.Rand) (Puzzle, error) {
	if grade < puzzle.Easy || grade > puzzle.Hard {
		return Puzzle{}, errors.New("the difficulty of an ABC Path puzzle must be easy, medium or hard")
	}

	path := zigzag()
	for ctx.Err() == nil {
		path.backbite(rng)
		if p, ok := puzzleFor(path, First, rng); ok && gradeUpTo(p, grade) == grade {
			return p, nil
		}
	}
	return Puzzle{}, ctx.Err()
}

// A hamiltonianPath visits every cell once, each touching the one before. It is a solution: the cell of each letter.
type hamiltonianPath [Letters]grid.Cell

// zigzag returns the path that runs along the rows, to and fro.
func zigzag() *hamiltonianPath {
	var path hamiltonianPath
	for i := range path {
		cell := cellAt(i)
		if cell.Row%2 == 1 {
			cell.Col = Side - 1 - cell.Col
		}
		path[i] = cell
	}
	return &path
}

// backbite shuffles the path by backbite moves. A move joins the first cell to another that it touches.
// That makes a loop, which is opened by cutting the old link into the other cell.
func (path *hamiltonianPath) backbite(rng *rand.Rand) {
	const attempts = 1000
	for range attempts {
		i := rng.IntN(Letters)
		switch {
		case i == 0: // work on the other end
			slices.Reverse(path[:])
		case Touch(path[0], path[i]):
			slices.Reverse(path[:i])
		}
	}
}

// puzzleFor returns a random puzzle that has the path as a solution. It reports false if no border fits the path.
func puzzleFor(path *hamiltonianPath, given Letter, rng *rand.Rand) (Puzzle, bool) {
	m := newBorderMatching(path, rng.Perm(BorderCells))
	for _, i := range rng.Perm(BorderCells) {
		letter := letterAt(i)
		if letter >= given {
			letter++
		}
		if !m.place(letter) {
			return Puzzle{}, false
		}
	}
	return Puzzle{Border: m.border, Given: given, At: path[given.index()]}, true
}

// A borderMatching is a bipartite matching of letters to places on the border.
// A letter can take a place whose line passes through the letter's cell.
type borderMatching struct {
	path    *hamiltonianPath
	lines   [BorderCells]cellSet
	order   []int // the order in which the places are tried
	border  [BorderCells]Letter
	visited [BorderCells]bool // the places that the current call of augment has tried
}

// newBorderMatching returns an empty matching that uses only some places, and tries them in their order.
func newBorderMatching(path *hamiltonianPath, places []int) *borderMatching {
	m := &borderMatching{path: path, order: places}
	for _, i := range places {
		m.lines[i] = lineSet(i)
	}
	return m
}

// place finds a place for a letter, moving others if need be, and reports whether it could.
func (m *borderMatching) place(letter Letter) bool {
	clear(m.visited[:])
	return m.augment(letter)
}

// augment is the recursive step of Kuhn's algorithm.
func (m *borderMatching) augment(letter Letter) bool {
	cell := m.path[letter.index()]
	for _, i := range m.order {
		if m.visited[i] || !m.lines[i].has(cell) {
			continue
		}
		m.visited[i] = true
		if m.border[i] == 0 || m.augment(m.border[i]) {
			m.border[i] = letter
			return true
		}
	}
	return false
}
