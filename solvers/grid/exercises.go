package grid

import (
	"fmt"
	"slices"
)

// JumpDown moves each grain of sand in column x down by n squares, lowest first,
// over whatever lies between. A grain whose landing square is full or off the grid is lost.
func JumpDown(g Grid, x, n int) (Grid, error) {
	if err := g.checkPosition(x, 0); err != nil {
		return nil, err
	}
	if n < 1 {
		return nil, fmt.Errorf("the jump n is %d, and must be 1 or more", n)
	}
	n = min(n, len(g)) // so that y+n cannot overflow

	after := g.clone()
	for y, row := range slices.Backward(after) {
		if row[x] != Sand {
			continue
		}
		row[x] = Empty
		if after.holds(x, y+n, Empty) {
			after[y+n][x] = Sand
		}
	}
	return after, nil
}

// IsScared reports whether a person, yelling or not, is at x and y with a bear just to the right or just above.
func IsScared(g Grid, x, y int) (bool, error) {
	return g.isScared(x, y), g.checkPosition(x, y)
}

func (g Grid) isScared(x, y int) bool {
	isPerson := g.holds(x, y, Person) || g.holds(x, y, Yelling)
	seesBear := g.holds(x+1, y, Bear) || g.holds(x, y-1, Bear)
	return isPerson && seesBear
}

// RunAway makes every scared person yell, and step left if that square is empty.
// People move one at a time, in reading order.
func RunAway(g Grid) (Grid, error) {
	if err := g.Validate(); err != nil {
		return nil, err
	}

	after := g.clone()
	for y, row := range after {
		for x := range row {
			if !after.isScared(x, y) {
				continue
			}
			if after.holds(x-1, y, Empty) {
				row[x-1] = Yelling
				row[x] = Empty
			} else {
				row[x] = Yelling
			}
		}
	}
	return after, nil
}

// MinesAround counts the mines in the eight squares around x and y.
func MinesAround(g Grid, x, y int) (int, error) {
	return g.minesAround(x, y), g.checkPosition(x, y)
}

func (g Grid) minesAround(x, y int) int {
	mines := 0
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			isCentre := dx == 0 && dy == 0
			if !isCentre && g.holds(x+dx, y+dy, Mine) {
				mines++
			}
		}
	}
	return mines
}

// OnMine is the count that [MineCounts] gives to a square that is itself a mine.
const OnMine = -1

// MineCounts returns the number of mines around each square, or [OnMine] where the square is a mine.
func MineCounts(g Grid) ([][]int, error) {
	if err := g.Validate(); err != nil {
		return nil, err
	}

	counts := make([][]int, len(g))
	for y, row := range g {
		counts[y] = make([]int, len(row))
		for x, square := range row {
			if square == Mine {
				counts[y][x] = OnMine
			} else {
				counts[y][x] = g.minesAround(x, y)
			}
		}
	}
	return counts, nil
}
