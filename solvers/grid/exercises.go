package grid

import (
	"fmt"
	"slices"
)

// A Square is what a cell holds in the exercises. Its value is the letter that they write it as.
type Square byte

// The squares.
const (
	Empty   Square = 0
	Sand    Square = 's'
	Rock    Square = 'r'
	Person  Square = 'p'
	Yelling Square = 'y'
	Bear    Square = 'b'
	Mine    Square = 'm'
)

// A Grid is rows of squares. As in the exercises, x is a column and y a row. No function changes the grid that it is given.
type Grid [][]Square

// Validate returns an error unless g is a rectangle within the limit.
func (g Grid) Validate() error { return CheckShape(g) }

// CheckShape returns an error unless rows all have one length, and their size is within the limit.
func CheckShape[Row ~[]T, T any](rows []Row) error {
	if len(rows) == 0 {
		return CheckSize(0, 0)
	}
	for y, row := range rows {
		if len(row) != len(rows[0]) {
			return fmt.Errorf("row %d has %d cells, but the rows above have %d", y+1, len(row), len(rows[0]))
		}
	}
	return CheckSize(len(rows), len(rows[0]))
}

// clone returns a copy that can be changed.
func (g Grid) clone() Grid {
	copied := make(Grid, len(g))
	for y := range g {
		copied[y] = slices.Clone(g[y])
	}
	return copied
}

func (g Grid) holds(x, y int, square Square) bool {
	return y >= 0 && y < len(g) && x >= 0 && x < len(g[y]) && g[y][x] == square
}

func (g Grid) check(x, y int) error {
	switch err := g.Validate(); {
	case err != nil:
		return err
	case x < 0 || x >= len(g[0]):
		return fmt.Errorf("column x = %d is off the grid, whose columns are 0 to %d", x, len(g[0])-1)
	case y < 0 || y >= len(g):
		return fmt.Errorf("row y = %d is off the grid, whose rows are 0 to %d", y, len(g)-1)
	}
	return nil
}

// JumpDown moves each grain of sand in column x down by n squares, lowest first,
// over whatever lies between. A grain whose landing square is full or off the grid is lost.
func JumpDown(g Grid, x, n int) (Grid, error) {
	if err := g.check(x, 0); err != nil {
		return nil, err
	}
	if n < 1 {
		return nil, fmt.Errorf("the jump n is %d, and must be 1 or more", n)
	}
	after := g.clone()
	for y, row := range slices.Backward(after) {
		if row[x] != Sand {
			continue
		}
		if row[x] = Empty; n < len(g) && after.holds(x, y+n, Empty) {
			after[y+n][x] = Sand
		}
	}
	return after, nil
}

// IsScared reports whether a person, yelling or not, is at x and y with a bear just to the right or just above.
func IsScared(g Grid, x, y int) (bool, error) { return g.scared(x, y), g.check(x, y) }

func (g Grid) scared(x, y int) bool {
	return (g.holds(x, y, Person) || g.holds(x, y, Yelling)) && (g.holds(x+1, y, Bear) || g.holds(x, y-1, Bear))
}

// RunAway makes everyone who is scared yell and, if that square is empty, step left. They go in reading order.
func RunAway(g Grid) (Grid, error) {
	if err := g.Validate(); err != nil {
		return nil, err
	}
	after := g.clone()
	for y, row := range after {
		for x := range row {
			if !after.scared(x, y) {
				continue
			}
			if row[x] = Yelling; after.holds(x-1, y, Empty) {
				row[x-1], row[x] = Yelling, Empty
			}
		}
	}
	return after, nil
}

// MinesAround counts the mines in the eight squares around x and y.
func MinesAround(g Grid, x, y int) (int, error) { return g.minesAround(x, y), g.check(x, y) }

func (g Grid) minesAround(x, y int) (mines int) {
	for i := range 9 {
		if dx, dy := i%3-1, i/3-1; (dx != 0 || dy != 0) && g.holds(x+dx, y+dy, Mine) {
			mines++
		}
	}
	return mines
}

// OnMine stands in [MineCounts] for a square that is itself a mine.
const OnMine = -1

// MineCounts returns the number of mines around every square that is not one.
func MineCounts(g Grid) ([][]int, error) {
	if err := g.Validate(); err != nil {
		return nil, err
	}
	counts := make([][]int, len(g))
	for y, row := range g {
		counts[y] = make([]int, len(row))
		for x, square := range row {
			if counts[y][x] = g.minesAround(x, y); square == Mine {
				counts[y][x] = OnMine
			}
		}
	}
	return counts, nil
}
